/* The figures that a unit began with, which stays the same as men fall, come back or serve with
 * another unit. */
#pragma once

#include "roster.h"

/* Works out, for a whole state at once, who serves away from his own unit. */
GHashTable *gd_loans_new(const GdState *state);
/* A unit that was made up of others' figures is at full strength with those that it was given. */
int gd_unit_full_strength(const GdThing *unit, GHashTable *loans);
/* Of a unit, or of all that are in the battle under a side or a command. */
void gd_thing_strength(const GdThing *thing, GHashTable *loans, gint64 *able, gint64 *full);
