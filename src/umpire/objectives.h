/* Places and tasks that are worth points to the side that holds them. */
#pragma once

#include "records.h"

#define GD_MAX_POINTS 100000

/* add-objective, claim, change-objective and remove-objective. */
extern const GdProcedure gd_objective_procedures[];

/* The records, oldest first, and the secret ones last. Unref the array. */
GPtrArray *gd_objectives(const GdState *state);
/* A side, or NULL. */
GdThing *gd_objective_holder(const GdThing *objective);
/* The only side that can score it, or NULL if any can. */
GdThing *gd_objective_owner(const GdThing *objective);
/* What it is worth to a side as things stand: nothing, unless that side holds it and may score. */
int gd_objective_worth(const GdThing *objective, const GdThing *side);
/* Whether it is still to pay for a turn. The GM may end a battle, and then play on in that turn. */
gboolean gd_objective_owes(const GdThing *objective, int turn);
/* What it has given a side at the ends of turns. */
int gd_objective_earned(const GdThing *objective, const GdThing *side);
/* As a text: "3 points each turn". */
char *gd_objective_terms(const GdThing *objective);
/* As a text: "3 points". */
char *gd_points_text(int points);

typedef struct {
    const char *name;
    int points;
    gboolean each_turn;
    const GdThing *owner, *holder; /* sides, or NULL */
    gboolean secret;               /* only its owner knows of it */
} GdObjective;

/* Says nothing. NULL on an error, or once the run has stopped. */
GdThing *gd_objective_add(GdRun *run, const GdObjective *objective, GError **error);
/* A turn has ended: those that are scored each turn pay their holders. */
void gd_objectives_pay(GdRun *run, int turn);
