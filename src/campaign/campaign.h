/* A campaign: one live state, and battles that are spans of one journal. */
#pragma once

#include "merging.h"
#include "view.h"

/* The "place" of a unit that sits this battle out. */
#define GD_PLACE_RESERVE "reserve"

/* Whether the newest battle has had its aftermath. */
gboolean gd_campaign_is_between(const GdState *state);
/* The GM's name for it, or else the newest battle's, in today's language. */
char *gd_campaign_title(const GdState *state);
/* Whether a unit belongs on the campaign's rolls: not disbanded, nor formed for one battle. */
gboolean gd_unit_is_enrolled(const GdThing *unit);
/* The unit that a figure or a temporary unit goes back to, or that an absent figure left. */
GdThing *gd_thing_home(const GdThing *thing);
/* A figure with a name, whether with its unit, resting or lost. */
gboolean gd_thing_is_named_figure(const GdThing *thing);
/* "able", "resting", "discharged" or a kind of loss. */
const char *gd_figure_status(const GdThing *figure);
/* Where a unit or a named figure is now, as a label. */
const char *gd_thing_whereabouts(const GdThing *thing);

/* A unit's or a side's figures over the whole campaign. They always balance:
 * start + replacements = present + resting + discharged + losses. */
typedef struct {
    gint64 start, replacements, present, resting, discharged;
    gint64 losses[GD_N_LOSSES]; /* for good, and those down in a battle that awaits its aftermath */
} GdArmy;

/* A GdArmy by id for each side, and each unit that is not temporary. */
GHashTable *gd_campaign_armies(const GdState *state);
/* Never NULL. */
const GdArmy *gd_army_of(GHashTable *armies, const GdThing *thing);
gint64 gd_losses_sum(const gint64 losses[GD_N_LOSSES]);
int gd_thing_experience(const GdThing *thing);
int gd_side_points(const GdThing *side);

/* Does a call of `battle`. A battle still being fought is ended by an entry of its own, so that it
 * prints as it ended, but only when the call is known to be good. Never NULL. */
GdOutcome *gd_campaign_next_battle(GdGame *game, const GdCall *call);
/* The first half of that, for a front end that does the call itself. NULL means go on. */
GdOutcome *gd_campaign_make_way(GdGame *game, const GdCall *call);
/* Whom a <scenario> calls for: the campaign's units that it names, and how many it adds. Fails if
 * it is for other rules. Unref the array. */
GPtrArray *gd_campaign_veterans(const GdRules *rules, const GdState *state, const GdNode *scenario,
                                guint *newcomers, GError **error);
/* The rules that the next battle is played by, or NULL: with an error if the scenario is for other
 * rules, and without one if the campaign keeps its own. */
GdRules *gd_rules_for_battle(const GdRules *own, const GdState *state, const GdNode *scenario,
                             const char *const *overlays, GError **error);
/* What a <scenario> chooses for an option, or NULL. */
const char *gd_scenario_choice(const GdNode *scenario, const GdOption *option);
/* The value that the last battle set, or NULL if it set none that the option still allows. */
char *gd_campaign_carried_option(const GdState *state, const GdOption *option);

/* The aftermath, and what is done between battles. Ends with a NULL id. */
extern const GdProcedure gd_campaign_procedures[];
