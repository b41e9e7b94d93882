/* Able figures out of all: a bar, which changes colour as a unit wastes away. */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_STRENGTH (gd_strength_get_type())
G_DECLARE_FINAL_TYPE(GdStrength, gd_strength, GD, STRENGTH, GtkWidget)

void gd_strength_set(GdStrength *self, int able, int all);
