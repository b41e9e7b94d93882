/* Questions about sides, units and figures that mean the same in every rule set.
 *
 * A unit's rank and file are a count, "men". A figure that needs facts of its own, such as a name
 * or a horse, is a thing under its unit. These functions count both. */
#pragma once

#include "facts.h"

typedef enum { GD_LOSS_DEAD, GD_LOSS_WOUNDED, GD_LOSS_FLED, GD_LOSS_CAPTURED, GD_N_LOSSES } GdLoss;

typedef struct {
    const char *id; /* "dead": a figure's "status"; an able figure has none */
    const char *label;
    const char *away_key;  /* "away.dead": rank and file who are in that condition now */
    const char *total_key; /* "loss.dead": losses in this battle, even those who came back */
    const char *turn_key;  /* "turn-loss.dead": losses in this turn */
} GdLossKind;

extern const GdLossKind gd_loss_kinds[GD_N_LOSSES];

/* The loss with that id, or -1. */
int gd_loss_find(const char *id);

GdThing *gd_thing_side(const GdThing *thing);
/* The thing's own player, or that of the nearest command above it. */
GdThing *gd_thing_player(const GdThing *thing);
/* Who may know that it exists: NULL for everyone, its FACT_AUDIENCE, or a hidden unit's side. */
const char *gd_thing_audience(const GdThing *thing);
gboolean gd_thing_is_within(const GdThing *thing, const GdThing *ancestor);
/* The units at or under a thing, depth first; for a player, those he commands. Unref the array. */
GPtrArray *gd_thing_units(const GdThing *thing);
/* Their ids with commas between, as an input of several things takes them. */
char *gd_things_ids(const GPtrArray *things);

/* A fact such as "name" or "briefing" as a text, translatable if it came with Guidon. */
char *gd_thing_text(const GdThing *thing, const char *key);
/* As a text: "Company A, right (2)" for a unit, otherwise the name. That of a hidden unit is
 * marked as a secret, so no line that names it reaches another side. */
char *gd_thing_title(const GdThing *thing);
/* The name alone, in today's language. */
char *gd_thing_name(const GdThing *thing);

gboolean gd_figure_is_able(const GdThing *figure);
/* The able figures with the unit now. */
int gd_unit_figures(const GdThing *unit);
/* Its figures that are in one condition now. */
int gd_unit_away(const GdThing *unit, GdLoss loss);
/* Able and away together. */
int gd_unit_strength(const GdThing *unit);
/* "place" is absent on the table, "held" until the turn "arrives", and anything else for a unit
 * that takes no part in this battle. */
gboolean gd_unit_in_battle(const GdThing *unit);
/* On the table, with figures, and not "out". */
gboolean gd_unit_in_play(const GdThing *unit);

/* Among `kinds`, adds the figures whom a campaign keeps as records, if nothing else is meant. */
#define GD_ABSENT_FIGURES GD_KIND_BIT(GD_N_KINDS)

/* The things of those kinds that `typed` could mean: the one with that id or unit number, else
 * those with that whole name, else those with it in their name. Unref the array. */
GPtrArray *gd_state_match(const GdState *state, guint kinds, const char *typed);
/* The one match, or an error that lists the candidates or suggests the near id. */
GdThing *gd_state_resolve(const GdState *state, guint kinds, const char *typed, GError **error);
/* An id that nothing has, made from a name or a stem. It never looks like a unit's number. */
char *gd_state_fresh_id(const GdState *state, const char *stem);
/* One more than the highest unit number, leaving out those that hidden units were given. */
int gd_state_next_number(const GdState *state);
