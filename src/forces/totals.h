/* The size of forces, and how it stands against the rules' limits. */
#pragma once

#include "rules.h"

typedef struct {
    int units;
    gint64 figures;
} GdTotals;

/* Of the units at or under a thing, or those that a player commands. */
GdTotals gd_totals_of(const GdThing *thing);
/* As a text: "3 units, 18 figures". */
char *gd_totals_describe(GdTotals totals);

/* A limit that the forces break. It is only ever a warning. */
typedef struct {
    const GdUnitType *type;
    char *text;
} GdBreach;

/* An array that owns its GdBreaches. */
GPtrArray *gd_limits_check(const GdRules *rules, const GdState *state);
