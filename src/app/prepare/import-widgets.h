/* The lists of the import preview. */
#pragma once

#include "import.h"

#include <gtk/gtk.h>

/* Makes Left and Right step through a GtkDropDown without opening it. */
void gd_drop_down_add_keys(gpointer drop_down);
/* What one of those keys does. FALSE for any other. */
gboolean gd_drop_down_step(gpointer drop_down, guint key);
void gd_add_choice(GArray *choices, const char *id, const char *label);
/* Gives it these GdChoices, whose labels are translated already, and selects the one with `id`. */
void gd_drop_down_offer(gpointer drop_down, const GArray *choices, const char *id);
/* The sides, and last a choice with a NULL id if there is a `rest` to label it. */
void gd_drop_down_offer_sides(gpointer drop_down, const GdState *state, const char *rest,
                              const char *id);
/* The unit types, after a first choice that is selected. */
void gd_drop_down_offer_types(gpointer drop_down, const GdRules *rules, const char *first_id,
                              const char *first_label);
void gd_drop_down_select(gpointer drop_down, const char *id);
/* The selected choice's id; NULL if that is NULL. */
const char *gd_drop_down_id(gpointer drop_down);

/* For a GtkGrid with a label and a control in each row. `name` is the control's accessible name. */
void gd_form_grid_add(GtkWidget *grid, int place, const char *label, const char *name,
                      GtkWidget *control);
void gd_form_grid_clear(GtkWidget *grid);

/* A row of the list of units. */
GtkWidget *gd_import_row_new(void);
void gd_import_row_show(GtkWidget *row, const GdImportPlan *plan, const GdImportLine *line);
void gd_import_row_show_headings(GtkWidget *row, const GdImportPlan *plan);
