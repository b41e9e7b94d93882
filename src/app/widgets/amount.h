/* An entry for a number or a distance, with buttons by which the pointer can fill it: the rules'
 * range bands, or digits, or one more and one less. */
#pragma once

#include "engine.h"

#include <gtk/gtk.h>

#define GD_TYPE_AMOUNT (gd_amount_get_type())
G_DECLARE_FINAL_TYPE(GdAmount, gd_amount, GD, AMOUNT, GtkBox)

/* Takes the entry. The input must last as long as the widget is in use. */
GtkWidget *gd_amount_new(GtkWidget *entry, const GdInput *input, const char *label);
/* Offers the bands for the inputs that the probe holds, and marks the one that the value is in. */
void gd_amount_follow(GdAmount *self, GdRun *probe);
/* The label gives the unit, so 60yd shows as 60 when that means the same. */
char *gd_bare_distance(const char *value, GdScale scale);
