/* An entry over one cell of the outline. Enter stores it, Escape gives up, and Tab or an arrow
 * stores it and goes on in the same column. */
#pragma once

#include "desk.h"
#include "forces-tree.h"

typedef struct GdCellEditor GdCellEditor;

/* Lasts as long as the tree. */
GdCellEditor *gd_cell_editor_new(GdForcesTree *tree, GdDesk *desk);
/* In the cursor's row. FALSE if that has no such cell to edit. */
gboolean gd_cell_editor_open(GdCellEditor *self, GdCell cell);
/* Stores what has been typed, and closes. */
void gd_cell_editor_commit(GdCellEditor *self);
