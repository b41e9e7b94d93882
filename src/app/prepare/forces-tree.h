/* The roster editor's tree, with its search. Several rows can be selected.
 *
 * Signals: "selected" () when the selection changes, "activated" () for Enter, and
 * "cell-activated" (int cell) for a double click on a GdCell of the cursor's row. */
#pragma once

#include "forces-row.h"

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
/* Leaves out the columns that names need the room of. */
void gd_forces_tree_set_compact(GdForcesTree *self, gboolean compact);
/* The row at a height in the list, with its widget; or NULL. */
const GdForcesRow *gd_forces_tree_row_at(GdForcesTree *self, double y, GtkWidget **widget);
/* Selects that row, unless it is among those selected. FALSE if there is none. */
gboolean gd_forces_tree_take_row_at(GdForcesTree *self, double y);
/* The cursor's thing, or NULL. `widget`, which may be NULL, gets its row while that is in sight. */
const GdThing *gd_forces_tree_cursor(GdForcesTree *self, GtkWidget **widget);
/* Goes up (-1) or down (1) to the next thing of those GD_KIND_BITs. FALSE if there is none. */
gboolean gd_forces_tree_step(GdForcesTree *self, int step, guint kinds);
/* The row that holds the search. */
GtkBox *gd_forces_tree_toolbar(GdForcesTree *self);
/* For widgets that lie over the rows. */
GtkOverlay *gd_forces_tree_overlay(GdForcesTree *self);
/* The widget with the rows, where plain keys can be shortcuts. */
GtkWidget *gd_forces_tree_list(GdForcesTree *self);
