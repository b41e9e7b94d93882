/* The colours of sides and markers: few, named, and each dark enough to carry white text. */
#pragma once

#include "facts.h"

typedef struct {
    const char *id, *label;
    const char *rgb; /* "#c01c28" */
} GdColour;

/* Ends with a NULL id. */
extern const GdColour gd_colours[];

/* NULL if there is none of that id. */
const GdColour *gd_colour_find(const char *id);
/* The one chosen for it, or the one that its id names, or else the first that no other side has. */
const GdColour *gd_side_colour(const GdThing *side);
