/* Painting a widget in the colour of a side or a marker. */
#pragma once

#include "colours.h"

#include <gtk/gtk.h>

/* Fills its background, and makes its words white. NULL takes the colour off. */
void gd_set_colour(gpointer widget, const GdColour *colour);
/* The colour of the side that a thing belongs to, or NULL if it belongs to none. */
const GdColour *gd_thing_colour(const GdThing *thing);
