/* Counting figures: by the unit they belong to, and by the condition they are in now. */
#pragma once

#include "campaign.h"

#define GD_FORMATIONS                                                                              \
    (GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND) | GD_KIND_BIT(GD_KIND_UNIT))

/* What one battle did to a side, a unit or a named figure. Each figure counts once, by the
 * condition it ended in, and for the unit it began with. */
typedef struct {
    gint64 strength; /* before its losses, reserves included */
    gint64 fielded;  /* of those, the ones who took part */
    gint64 joined;   /* of those, the ones added during the battle */
    gint64 fallen[GD_N_LOSSES];
    gint64 recovered;            /* of those, how many were back in the fight before it ended */
    gint64 lost[GD_N_LOSSES];    /* of the fallen, those gone for good */
    gint64 resting[GD_N_LOSSES]; /* and those who sit out the next battle */
} GdTally;

/* The facts that count a unit's figures lost for good. */
extern const char *const gd_lost_keys[GD_N_LOSSES];

/* Battle's GdTally by id for sides, units and named figures, as things stand. */
GHashTable *gd_muster(const GdState *state);
/* The same for a battle's record, where `fallen` also counts those who came back during it. */
GHashTable *gd_muster_casualties(const GdState *state);
GHashTable *gd_tallies_new(void);
/* Adds a zeroed one if need be. */
GdTally *gd_tally_for(GHashTable *tallies, const char *id);
void gd_tally_add(GdTally *sum, const GdTally *more);
gboolean gd_thing_is_absent_figure(const GdThing *thing);
gboolean gd_unit_took_part(const GdThing *unit);
/* Follows merges to the unit that holds this one's men now. */
GdThing *gd_unit_successor(GdThing *unit);
