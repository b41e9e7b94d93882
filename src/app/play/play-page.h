/* The page on which a battle is run. */
#pragma once

#include "action.h"
#include "desk.h"

#define GD_TYPE_PLAY_PAGE (gd_play_page_get_type())
G_DECLARE_FINAL_TYPE(GdPlayPage, gd_play_page, GD, PLAY_PAGE, GtkBox)

GtkWidget *gd_play_page_new(GdDesk *desk);
/* A key pressed while no entry has the focus. An order's key gives the order, a procedure's key
 * opens its form, and a digit begins a search of the roster. */
gboolean gd_play_page_take_key(GdPlayPage *self, guint keyval, GdkModifierType modifiers);

/* They take the page. */
extern const GdAction gd_play_actions[];
extern const GdAction gd_table_actions[];
extern const GdAction gd_list_actions[];
