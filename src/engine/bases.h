/* Units whose figures stand, and fall, by the base. */
#pragma once

#include "rules.h"

/* Figures to a base, by the unit's own word or else its type's. 0 if it is not based. */
int gd_unit_base(const GdRules *rules, const GdThing *unit);
