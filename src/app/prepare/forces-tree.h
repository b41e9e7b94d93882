/* The roster editor's tree, with its search. Several rows can be selected.
 *
 * Signals: "selected" () when the selection changes, and "activated" () for Enter. */
#pragma once

#include "view.h"

#include <gtk/gtk.h>

#define GD_TYPE_FORCES_TREE (gd_forces_tree_get_type())
G_DECLARE_FINAL_TYPE(GdForcesTree, gd_forces_tree, GD, FORCES_TREE, GtkBox)

/* Reads the view again, which may be NULL. Call it after every change: the old one is gone. */
void gd_forces_tree_show(GdForcesTree *self, const GdView *view);
/* Forgets the search, the selection and what is open, for another game. */
void gd_forces_tree_reset(GdForcesTree *self);
/* The selected GdThings in roster order. Unref the array. */
GPtrArray *gd_forces_tree_selection(GdForcesTree *self);
/* Selects things and brings them into sight. */
void gd_forces_tree_select(GdForcesTree *self, const GPtrArray *things);
void gd_forces_tree_search(GdForcesTree *self);
/* The widget with the rows, where plain keys can be shortcuts. */
GtkWidget *gd_forces_tree_list(GdForcesTree *self);
