/* The GM's own modifier or extra dice on a roll (GdBend), in every rule set.
 *
 * gd_roll() bends a request by itself: the number needed moves, or a total is added to. A rule that
 * has arithmetic of its own to show, that wants a low total, or that reads single faces takes the
 * bend first and works it in. */
#pragma once

#include "call.h"
#include "request.h"

/* The bend of the next gd_roll(), which then leaves it alone; all zero if there is none. The trace
 * says that the GM made it. The reason lasts as long as the run. */
GdBend gd_take_bend(GdRun *run);
/* For gd_roll(): changes the request, and returns what to add to its total. */
int gd_bend_dice(GdRun *run, GdDice *dice);
