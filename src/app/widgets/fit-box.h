/* Draws its child at the largest size at which all of it fits, for a screen that nobody scrolls.
 *
 * Properties: "child", and "most-zoom". */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_FIT_BOX (gd_fit_box_get_type())
G_DECLARE_FINAL_TYPE(GdFitBox, gd_fit_box, GD, FIT_BOX, GtkWidget)
