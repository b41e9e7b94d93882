/* The size of forces, and how it stands against the limits. */
#pragma once

#include "rules.h"

typedef struct {
    int units;
    gint64 figures, points;
} GdTotals;

/* Of the units at or under a thing, or those that a player commands. */
GdTotals gd_totals_of(const GdThing *thing);
void gd_totals_add(GdTotals *totals, const GdThing *unit);
/* As a text: "3 units, 18 figures", and their points if they cost any. */
char *gd_totals_describe(GdTotals totals);
/* The same, with the points set against the thing's limit: "3 units, 18 figures, 90 of 100 points".
 */
char *gd_totals_describe_for(GdTotals totals, const GdThing *thing);
gboolean gd_totals_exceed(GdTotals totals, const GdThing *thing);

/* A limit that the forces break. It is only ever a warning. */
typedef struct {
    const GdUnitType *type; /* NULL for a limit of points */
    char *text;
} GdBreach;

/* An array that owns its GdBreaches. */
GPtrArray *gd_limits_check(const GdRules *rules, const GdState *state);
