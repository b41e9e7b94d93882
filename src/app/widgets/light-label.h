/* A label for words that change at every action. It has Pango lay them out once, or twice if they
 * do not fit on a line. GtkLabel does so four or five times, once of them a word to a line, and
 * that was most of the work between Enter and the result.
 *
 * gd_label_show() and its kin take it as they take a GtkLabel, and so do style sheets. With the
 * property "yields" it asks for no room, and shows only where there is enough left to read it. */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_LIGHT_LABEL (gd_light_label_get_type())
G_DECLARE_FINAL_TYPE(GdLightLabel, gd_light_label, GD, LIGHT_LABEL, GtkWidget)

/* One that does not wrap ends in an ellipsis, as does one that a template makes. */
GtkWidget *gd_light_label_new(gboolean wraps);
void gd_light_label_set(GdLightLabel *self, const char *words, gboolean is_markup);
