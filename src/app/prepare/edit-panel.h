/* The roster editor's side panel: the form of a tool, or else the values of what is selected.
 *
 * Signals: "closed" () when the GM is done with it and the focus should go back. */
#pragma once

#include "desk.h"
#include "procedure-dialog.h"

#define GD_TYPE_EDIT_PANEL (gd_edit_panel_get_type())
G_DECLARE_FINAL_TYPE(GdEditPanel, gd_edit_panel, GD, EDIT_PANEL, GtkBox)

/* `done` follows each of its actions, with `data`. */
void gd_edit_panel_attach(GdEditPanel *self, GdDesk *desk, GdDone done, gpointer data);
/* Shows the values of the things that are of the last one's kind; with NULL or none, hides. */
void gd_edit_panel_inspect(GdEditPanel *self, const GPtrArray *things);
/* Shows a procedure's form and gives the focus to one of its inputs. */
void gd_edit_panel_open(GdEditPanel *self, const GdCall *call, const char *input);
/* Whether the GM is in the middle of something there. */
gboolean gd_edit_panel_is_busy(GdEditPanel *self);
/* Stores any values that he has changed. */
void gd_edit_panel_commit(GdEditPanel *self);
/* The same, and gives up a tool's form. */
void gd_edit_panel_leave(GdEditPanel *self);
