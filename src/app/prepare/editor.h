/* The page where forces, players and the scenario are prepared. */
#pragma once

#include "desk.h"

#define GD_TYPE_EDITOR (gd_editor_get_type())
G_DECLARE_FINAL_TYPE(GdEditor, gd_editor, GD, EDITOR, GtkBox)

GtkWidget *gd_editor_new(GdDesk *desk);
GdDesk *gd_editor_desk(GdEditor *self);
/* Stores whatever has been typed into it and not applied yet. */
void gd_editor_commit(GdEditor *self);
/* The side or command that holds the selection, or NULL. */
const GdThing *gd_editor_part(GdEditor *self);
/* Selects what an action has added. */
void gd_editor_follow(GdEditor *self, const GdOutcome *outcome);
