/* The rows of the roster editor's tree, and the widget that shows one. */
#pragma once

#include "totals.h"
#include "view.h"

#include <gtk/gtk.h>

typedef struct {
    GdThing *thing;
    GdTotals totals;
    int depth;
    gboolean matches; /* the search; other rows only lead to those that do */
    gboolean has_more, open;
} GdForcesRow;

/* Refills an array of GdForcesRow. Units start closed and all else open; `toggled` holds the ids
 * of those that are the other way. A search opens whatever holds a match. */
void gd_forces_rows_fill(GArray *rows, const GdView *view, GHashTable *toggled, const char *search);

/* Its arrow activates "forces.toggle" with the thing's id. */
GtkWidget *gd_forces_row_new(void);
void gd_forces_row_show(GtkWidget *widget, const GdForcesRow *row, const GdView *view,
                        gboolean selected);
