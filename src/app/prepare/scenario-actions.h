/* Saving the open game as a scenario, and keeping and using armies. */
#pragma once

#include "action.h"

/* They take the GdEditor. */
extern const GdAction gd_scenario_actions[];
