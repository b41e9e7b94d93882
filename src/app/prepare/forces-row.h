/* The widget that shows one row of the outline, and the headings above them. */
#pragma once

#include "forces-rows.h"

#include <gtk/gtk.h>

typedef enum {
    GD_CELL_NAME,
    GD_CELL_ARRIVAL,
    GD_CELL_SECRET,
    GD_CELL_GENERAL,
    GD_CELL_DETAILS,
    GD_CELL_PLAYER,
    GD_CELL_FIGURES,
    GD_CELL_POINTS,
    GD_N_CELLS,
} GdCell;

/* The columns that are left out when there is nothing in them, or no room. */
typedef struct {
    gboolean players, points;
} GdColumns;

/* Its arrow activates "forces.toggle" with the thing's id. */
GtkWidget *gd_forces_row_new(void);
void gd_forces_row_show(GtkWidget *widget, const GdForcesRow *row, const GdView *view,
                        GdColumns columns, gboolean selected);
GtkWidget *gd_forces_row_cell(GtkWidget *widget, GdCell cell);
void gd_forces_headings_fill(GtkWidget *box, GdColumns columns);
