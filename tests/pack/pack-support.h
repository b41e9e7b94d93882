/* What the tests of packs share. */
#pragma once

#include "support.h"

/* A scenario file whose rules hold `parts`, beginning on line 2. Units a and b of the side red,
 * and z of the side blue, have ten figures each. */
const char *pack_scenario(const char *parts);
/* Calls `next` until that phase begins. */
void go_to_phase(GdGame *game, const char *phase);
/* How many dice with that many sides an action rolled. */
int dice_rolled(const GdOutcome *outcome, int sides);
/* The notices that a viewer is shown, a line each. */
char *notices(GdGame *game, const char *viewer);
/* The reference tables in English. */
char *reference(GdGame *game, const char *viewer);

#define assert_measure(outcome, id, expected)                                                      \
    g_assert_cmpint(gd_outcome_measure((outcome), (id)).number, ==, (expected))
#define assert_result(outcome, expected)                                                           \
    g_assert_cmpstr(gd_outcome_measure((outcome), "result").text, ==, (expected))
