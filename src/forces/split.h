/* An even split of a side among its players. */
#pragma once

#include "rules.h"

/* Cuts `units`, which are in roster order, into `players` runs of about as many figures each, and
 * cuts between commands where that costs little. Returns where each run ends. With too few units
 * the last runs are empty. */
guint *gd_split_evenly(const GdRules *rules, const GPtrArray *units, guint players);
