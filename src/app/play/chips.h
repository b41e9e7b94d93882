/* What there is to say of a unit, a side or the game in a word or two: stats and markers. */
#pragma once

#include "colours.h"
#include "cues.h"
#include "view.h"

typedef struct {
    char *words;            /* "Shaken", or a stat's label; may be NULL for a stat */
    char *value;            /* of a stat; NULL for a marker */
    const GdField *field;   /* NULL for one of Guidon's own, such as "In reserve" */
    const GdColour *colour; /* of the GM's own marker */
    GdNews news;
    gboolean is_secret;
    gboolean is_off; /* one of the GM's markers that the thing does not have */
} GdChip;

typedef enum {
    GD_CHIPS_BRIEF, /* for a row: nothing that is as usual */
    GD_CHIPS_ALL,   /* and the GM's markers that are off */
} GdChipsWanted;

/* An array that owns its GdChips. */
GArray *gd_chips_of(const GdView *view, const GdThing *thing, GdChipsWanted wanted);
/* "Dead", "Wounded" and so on in today's language, or NULL for an able figure. */
const char *gd_figure_fate(const GdThing *figure);
