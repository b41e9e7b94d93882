/* The column "Guidon data" of an exported table: what the other columns cannot say, such as ids,
 * cards and each figure's own state. A cell is one line of an army's XML: any <player>s, then the
 * row's <unit> inside its <command>s, all without what the other columns hold. */
#pragma once

#include "grid.h"
#include "node.h"

/* Appends an element and all it holds. */
void gd_row_data_write(GString *cell, const GdNode *node);
/* Appends only its start tag. */
void gd_row_data_open(GString *cell, const GdNode *node);

/* An <army> with a <side> for each row from `first` on, checked against the schema. */
GdNode *gd_row_data_read(const GdGrid *sheet, guint first, int column, const char *file,
                         GError **error);

/* The names of a <unit>'s able named figures, as the column "Named figures" has them. */
char *gd_row_named_figures(const GdNode *unit);
/* How many of a <unit>'s <figure>s have that status. */
int gd_row_count_figures(const GdNode *unit, const char *status);
/* The child of that name whose `attribute` is `value`, or NULL. */
GdNode *gd_row_find_child(const GdNode *unit, const char *name, const char *attribute,
                          const char *value);
