/* One line of the roster: a side, a command or a unit. */
#pragma once

#include "view.h"

#include <gtk/gtk.h>

#define GD_TYPE_ROSTER_ROW (gd_roster_row_get_type())
G_DECLARE_FINAL_TYPE(GdRosterRow, gd_roster_row, GD, ROSTER_ROW, GtkBox)

GtkWidget *gd_roster_row_new(void);
/* Only what differs from the last time is touched. `loans` is the state's gd_loans_new(). */
void gd_roster_row_show(GdRosterRow *self, const GdView *view, const GdThing *thing,
                        GHashTable *loans, gboolean folded);
/* The markup for a unit's named figures, or for those of them who have fallen. */
char *gd_figures_markup(const GdView *view, const GdThing *unit, gboolean only_fallen);
