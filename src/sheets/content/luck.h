/* The attacks that went furthest from their odds. */
#pragma once

#include "deeds.h"

typedef struct {
    const GdDeed *deed; /* NULL if none was far enough out to mention */
    int percent;        /* how often it goes that well, or that badly; at least 1 */
} GdFluke;

/* Each likely attack is fought again many times on the viewer's copy of its moment, and judged by
 * the figures that the enemy lost, less its own. The same game always gives the same answer. */
gboolean gd_find_luck(const GdView *view, const GPtrArray *deeds, GdFluke *best, GdFluke *worst,
                      GError **error);
