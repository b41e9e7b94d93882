/* The odds of a procedure's measures, found by running it over every class of its dice and cards,
 * or over a sample when those are too many. The game and its generator are left as they were. */
#pragma once

#include "view.h"

/* The action ended without reporting the measure. */
#define GD_ODDS_NONE "none"
/* The action stopped first, at a question with no default or at a refusal. */
#define GD_ODDS_UNKNOWN "unknown"

typedef struct {
    GdValue value;
    double chance;
} GdValueChance;

typedef struct {
    const char *id, *label;
    GArray *chances; /* GdValueChance: numbers in order, then words as first met; none is 0 */
    GArray *shown;   /* the same for a reader, to whom no number at all is a 0, if 0 can come up */
    guint samples;   /* 0 when exact */
    double margin;   /* no chance is further out than this, 19 times in 20; 0 when exact */
    double bound;    /* the chance that exact odds leave out, of what could go on and on */
} GdSpread;

#define GD_ODDS_MOST_BOUND 1e-6

/* A run that takes very long counts as several, which bounds the time. */
typedef struct {
    guint runs;     /* the most that one measure's exact odds may take */
    guint samples;  /* taken in their place */
    guint measures; /* only the first so many; 0 for all */
} GdOddsBudget;

#define GD_ODDS_THOROUGH ((GdOddsBudget){.runs = 50000, .samples = 10000})

typedef struct GdOdds GdOdds;

/* Typed dice and cards are ignored. Free it before the view goes or the game changes. */
GdOdds *gd_odds_new(const GdView *view, const GdCall *call, GdOddsBudget budget);
void gd_odds_free(GdOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdOdds, gd_odds_free)

/* Works for about that long. TRUE while there is more to do. */
gboolean gd_odds_step(GdOdds *odds, gint64 microseconds);
void gd_odds_finish(GdOdds *odds);

/* Why there are no odds (a warning, a refusal, or a secret in the way), or NULL. */
const GdOutcome *gd_odds_refusal(const GdOdds *odds);
/* The GdSpreads that are known so far, in the order declared. Those that the action never reports
 * or that depend on a secret are left out. A procedure that declares no measure gets "roll", the
 * reading of its first dice. Unref the array. */
GPtrArray *gd_odds_spreads(const GdOdds *odds);
/* Whether the action rolls or draws at all. */
gboolean gd_odds_has_chance(const GdOdds *odds);

/* The chance of one value, written as in JSON. */
double gd_spread_chance(const GdSpread *spread, const char *value);
/* FALSE unless every value shown is a number. */
gboolean gd_spread_mean(const GdSpread *spread, double *mean);
/* "exact", "exact to within 0.0001%" or "sampled, ±1.0%", in today's language. */
char *gd_spread_describe_margin(const GdSpread *spread);
/* A value in today's language. */
char *gd_value_chance_label(const GdValueChance *entry, const GdRules *rules);
/* 52.8%, and never 0% or 100% for what is not quite so. */
char *gd_chance_format(double chance);
