/* One line of the roster: a side, a command or a unit. */
#pragma once

#include "view.h"

#include <gtk/gtk.h>

#define GD_TYPE_ROSTER_ROW (gd_roster_row_get_type())
G_DECLARE_FINAL_TYPE(GdRosterRow, gd_roster_row, GD, ROSTER_ROW, GtkBox)

GtkWidget *gd_roster_row_new(void);
/* Only what differs from the last time is touched. */
void gd_roster_row_show(GdRosterRow *self, const GdView *view, const GdThing *thing,
                        gboolean folded);
/* "Dead", "Wounded" and so on in today's language, or NULL for an able figure. */
const char *gd_figure_fate(const GdThing *figure);
