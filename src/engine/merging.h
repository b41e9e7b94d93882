/* Merging units and detaching figures from them. Nobody who moves is counted as a loss. */
#pragma once

#include "run.h"

/* The "place" of a unit that was disbanded or merged away. */
#define GD_PLACE_DISBANDED "disbanded"

/* How many figures with no name or role it could give up, and keep one. */
int gd_unit_can_spare(const GdThing *unit);
void gd_add_men(GdRun *run, GdThing *unit, int change);
/* Moves up to `count` able figures with no name or role, or with a NULL `to` removes them. Returns
 * how many. */
int gd_move_rank_and_file(GdRun *run, GdThing *from, GdThing *to, int count);
/* A disbanded unit stays in the state for the sake of its service record and its side's totals. */
void gd_strike_off(GdRun *run, GdThing *unit);
/* Whether a stat or state goes on into a campaign's next battle. */
gboolean gd_field_carries(const GdField *field, const GdState *state);

/* Call it before figures pass between two units that both exist already. */
void gd_prepare_exchange(GdRun *run, GdThing *unit, GdThing *other);
/* Puts all of a unit into another of its side. Returns a text that says so. */
const char *gd_merge_units(GdRun *run, GdThing *unit, GdThing *into);
/* Call it once `count` figures have left a unit of that strength: their share of its worth and of
 * its full strength goes with them. */
void gd_follow_detachment(GdRun *run, GdThing *from, GdThing *to, int count, int strength);
/* An empty unit to take figures from this one. `name` may be NULL or empty. */
GdThing *gd_add_detachment(GdRun *run, const GdThing *unit, const char *name);
/* A text that says that it is formed. */
const char *gd_detachment_text(GdRun *run, const GdThing *detachment, const GdThing *unit);
