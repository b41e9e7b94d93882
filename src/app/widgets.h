/* Small things that every page needs. */
#pragma once

#include <gtk/gtk.h>

/* A label at the start of its line that wraps. `classes` are CSS classes with spaces between, or
 * NULL. Besides libadwaita's there are "chip" and "panel-title". */
GtkWidget *gd_wrapped_label(const char *words, const char *classes);
/* The same on one line, cut short with an ellipsis. */
GtkWidget *gd_short_label(const char *words, const char *classes);
/* Gives a control its accessible name. */
void gd_name_widget(gpointer widget, const char *name);
void gd_set_css_class(gpointer widget, const char *name, gboolean on);
/* Removes every child of a GtkBox. */
void gd_box_clear(gpointer box);
