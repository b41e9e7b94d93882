/* The GM's own modifier or extra dice for one roll, with his reason. It starts hidden.
 *
 * Signals: "changed" () as he edits, and "activate" () for Enter. */
#pragma once

#include "call.h"

#include <gtk/gtk.h>

#define GD_TYPE_BEND_BOX (gd_bend_box_get_type())
G_DECLARE_FINAL_TYPE(GdBendBox, gd_bend_box, GD, BEND_BOX, GtkBox)

/* Shows the call's bend of that roll, or hides if it has none. With a `roll` of 0 it shows the
 * first bend, and lets the GM say which roll. */
void gd_bend_box_set(GdBendBox *self, const GdCall *call, int roll);
/* Shows it and gives it the focus; or, if it shows, empties and hides it. */
void gd_bend_box_toggle(GdBendBox *self);
/* Puts its bend in the call, in place of the one that it was set to. Fails for a wrong number. */
gboolean gd_bend_box_apply(GdBendBox *self, GdCall *call, GError **error);
