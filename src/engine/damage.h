/* Who caused whose losses in this battle. */
#pragma once

#include "run.h"

/* The figures that `victim` has lost to `unit`; with a NULL victim, all that it has taken off. */
int gd_damage_dealt(const GdThing *unit, const GdThing *victim);
void gd_damage_credit(GdRun *run, GdThing *unit, const GdThing *victim, int figures);
/* Rules do not say who causes a loss. In an action of play it is the first enemy among the inputs:
 * the firer, or in a melee the opponent. */
void gd_damage_credit_action(GdRun *run, const GdThing *victim, int figures);
