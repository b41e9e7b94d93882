/* Able figures out of all: a pip each, hollow for those lost, or a bar when there are many. */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_STRENGTH (gd_strength_get_type())
G_DECLARE_FINAL_TYPE(GdStrength, gd_strength, GD, STRENGTH, GtkWidget)

void gd_strength_set(GdStrength *self, int able, int all);
