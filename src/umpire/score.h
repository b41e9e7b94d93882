/* The score: what each side would have if the battle ended now. It is worked out from the state
 * that it is given, so a viewer's copy gives the score as that viewer knows it. */
#pragma once

#include "run.h"

/* score and scoring. */
extern const GdProcedure gd_score_procedures[];

typedef struct {
    const GdThing *side;
    int objectives; /* held now, of those that are scored at the end */
    int turns;      /* from those that are scored each turn */
    int losses;     /* for what the other sides have lost */
    int by_hand;
    int total;
} GdScore;

/* Whether this battle is played for points at all. */
gboolean gd_score_is_kept(const GdState *state);
/* A GdScore for each side, in order. Unref the array. */
GArray *gd_scores(const GdState *state);
/* The same once the present turn has ended, and paid for the objectives that are held. */
GArray *gd_scores_after_turn(const GdState *state);
/* One side's total. */
int gd_score_of(const GdThing *side);
/* The one side that has the most points, or NULL. */
const GdThing *gd_score_leader(const GdState *state);
/* As a text: "objectives 5, enemy losses 7". Empty if no part counts. */
char *gd_score_describe(const GdScore *score);
/* As a text: "1 point a figure, 5 points a unit". NULL if losses give no points. */
char *gd_scoring_describe(const GdState *state);
