/* The rows of the roster editor's outline. */
#pragma once

#include "totals.h"
#include "view.h"

typedef struct {
    GdThing *thing;
    GdTotals totals;
    int depth;
    gboolean matches; /* the search; other rows only lead to those that do */
    gboolean has_more, open;
    gboolean unsettled;        /* a unit's size in it is a guess */
    const GdThing *arrives_as; /* a unit of it, if no row above says how all arrive; or NULL */
} GdForcesRow;

/* Refills an array of GdForcesRow. Units start closed and all else open; `toggled` holds the ids
 * of those that are the other way. A search opens whatever holds a match. */
void gd_forces_rows_fill(GArray *rows, const GdView *view, GHashTable *toggled, const char *search);
