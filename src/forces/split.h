/* An even split of a side among its players. */
#pragma once

#include "rules.h"

/* For each of `units`, which are in roster order, the index of its player. Each gets a run of
 * neighbours among those on the table, cut between commands where that costs little.
 * Reinforcements are spread among them, and count towards their shares. */
guint *gd_split_evenly(const GdRules *rules, const GPtrArray *units, guint players,
                       gboolean by_points);
