/* Trying rules out on two sample units. A trial shares nothing, so any thread can run it. */
#pragma once

#include "examples.h"
#include "odds.h"
#include "workshop.h"

#include <gio/gio.h>

#define GD_N_SAMPLES 2

typedef struct {
    char *type;   /* NULL, or one that the rules lack, takes the likeliest */
    int figures;  /* 0 for as many as its type has */
    char *marker; /* a state that it is in, a stat and its value as "fatigue=3", or NULL */
} GdSample;

typedef struct {
    /* What to try. The trial owns these. */
    char *text;
    GdSample samples[GD_N_SAMPLES];
    GdCall *wanted; /* what it lacks is made up; if the rules lack it, their first action */
    guint64 seed;

    /* What came of it. Each may be NULL. */
    GPtrArray *diagnostics;
    GdGame *game;
    char *problem; /* why there is no game or no result, or the warning that was overruled */
    GdCall *call;
    GPtrArray *spreads; /* GdSpread */
    GdOutcome *result;  /* not applied to the game */
    GdNode *example;    /* that would play it again */

    /* private */
    GdView *view;
    GdOdds *odds;
} GdTrial;

GdTrial *gd_trial_new(const char *text);
void gd_trial_free(GdTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdTrial, gd_trial_free)

void gd_trial_run(GdTrial *trial, GCancellable *cancellable);
/* Whether it is an action to try, as moving on and the GM's tools are not. */
gboolean gd_trial_suits(const GdProcedure *procedure);
/* The spreads go with it. */
GdGame *gd_trial_steal_game(GdTrial *trial);

/* A game in memory with `count` units a side, or NULL and the cause. With one a side they are the
 * samples, whose ids are those of gd_sample_id(). */
GdGame *gd_sample_game(const GdRules *rules, const GdSample *samples, guint count, guint64 seed,
                       GError **error);
const char *gd_sample_id(guint index);
/* A copy of a call for a game, with something likely for each input that it needs and lacks. */
GdCall *gd_sample_call(GdGame *game, const GdCall *wanted);

/* verdict.c */

/* What the random player finds in a few whole battles: lines in today's language, the first of
 * which sums up. NULL if it was cancelled. */
GStrv gd_random_verdict(const char *text, gboolean *all_well, GCancellable *cancellable);
/* The same for the worked examples. With none there are no lines. */
GStrv gd_examples_verdict(const char *text, gboolean *all_well, GCancellable *cancellable);
/* Makes the worked examples expect what the rules now give, as one edit. FALSE if one of them
 * fails all the same. */
gboolean gd_accept_new_results(GdWorkshop *workshop);
