/* From a scenario's XML to a game's state. The steps of a new game, in order. */
#pragma once

#include "play.h"

/* Stores the run's rules in the game, and the scenario's title, briefing and options in place of
 * any earlier ones. `options` are NAME=VALUE. */
void gd_setup_scenario(GdRun *run, const GdNode *scenario, const char *const *options);
/* Sets one option. A mistake is refused with the file and line of `node`, which may be NULL. */
void gd_setup_option(GdRun *run, const GdNode *node, const char *id, const char *typed);
/* Adds the scenario's sides, players, commands and units. One whose id the game has already is
 * left as it is. Returns every unit that the scenario names. */
const GPtrArray *gd_setup_forces(GdRun *run, const GdNode *scenario);
/* Counts one more "battle", rolls for secret arrivals, and lets the family start. */
void gd_setup_begin(GdRun *run);
