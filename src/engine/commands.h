/* Questions about a command or a side as a body of troops. */
#pragma once

#include "rules.h"

/* The first leader in play who is directly under it, or NULL. */
GdThing *gd_general_of(const GdRules *rules, const GdThing *formation);
/* Wiped out, or out of the fight. One that merely left the table is not. */
gboolean gd_unit_is_lost(const GdThing *unit);
/* Whether a unit is in this battle and is no leader. */
gboolean gd_unit_is_troops(const GdRules *rules, const GdThing *unit);
