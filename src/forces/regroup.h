/* Figures who change units or sides, while their losses stay where they were taken. */
#pragma once

#include "run.h"

/* A new unit beside this one and like it, with no figures, no losses and none of its baggage. */
GdThing *gd_add_twin(GdRun *run, const GdThing *unit, const char *name);
/* Moves this battle's fallen, and its tallies of losses taken and caused. */
void gd_hand_over_losses(GdRun *run, GdThing *from, GdThing *to);
/* Call it before a unit or a command goes to another side in a battle. Each unit with losses leaves
 * an empty one in its place that holds them. */
void gd_leave_losses_behind(GdRun *run, GdThing *thing);
