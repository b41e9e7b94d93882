/* What takes one click or one key: a loss, a step of a counter, a marker on or off. Each gives the
 * line of a call, for the action "play.tally". */
#pragma once

#include "view.h"

char *gd_tally_loss(const GdThing *unit, gboolean whole_base);
/* NULL if the stat can go no further that way. */
char *gd_tally_step(const GdThing *thing, const GdField *stat, int step);
char *gd_tally_toggle(const GdThing *thing, const GdField *state);

/* The letter for one of the GM's own counters or markers of units: the first of its name that
 * nothing else on the page has. 0 if there is none. */
gunichar gd_tally_key(const GdRules *rules, const GdField *field);
/* What a key does to a unit, or NULL. A capital letter steps a counter down. */
char *gd_tally_for_key(const GdRules *rules, const GdThing *unit, gunichar key);
