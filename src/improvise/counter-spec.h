/* A counter as the GM jots it down: "Fatigue 0-6" counts up and "Ammunition 8-0" down, and
 * "Morale: Steady/Shaken" is a ladder. */
#pragma once

#include "call.h"

/* The call of `add-counter` that makes it, which is what finds any mistake. Never NULL. */
GdCall *gd_counter_spec_parse(const char *typed);
