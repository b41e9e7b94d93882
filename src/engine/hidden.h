/* Hiding units and revealing them, for the GM and for rules alike. */
#pragma once

#include "run.h"

/* A number well clear of those of the units that all can see. */
int gd_first_hidden_number(const GdState *state);
/* Says nothing. `blind` is the name that other sides see in its place, or NULL. */
void gd_hide_unit(GdRun *run, GdThing *unit, const char *blind);
void gd_say_hidden(GdRun *run, const GdThing *unit);
/* Numbers the others as if the hidden units had never been there. Only before play: later, everyone
 * has seen them, and the numbers are on the table. */
void gd_close_gaps(GdRun *run);
/* Brings those that are hidden into the open, and says so. Returns how many. */
guint gd_reveal_units(GdRun *run, const GPtrArray *units);
