/* Figures who change units or sides, while their losses stay where they were taken. */
#pragma once

#include "run.h"

/* A new unit beside this one and like it, with no figures, no losses and none of its baggage. */
GdThing *gd_add_twin(GdRun *run, const GdThing *unit, const char *name);
/* Moves this battle's fallen, and its tallies of losses taken and caused. */
void gd_hand_over_losses(GdRun *run, GdThing *from, GdThing *to);
/* Puts it last under another parent. If that is on another side, in a battle each unit with losses
 * leaves an empty one in its place that holds them. */
void gd_transfer(GdRun *run, GdThing *thing, GdThing *parent);
