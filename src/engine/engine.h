/* Running procedures: the side of a run that the game sees. */
#pragma once

#include "request.h"

typedef enum {
    GD_DONE,
    GD_NEEDS,  /* dice, cards or an answer: see `need` */
    GD_WARNED, /* against the rules: add one to the call's `waived` to go on */
    GD_REFUSED,
    GD_CUT_SHORT, /* an oracle had seen enough */
} GdVerdict;

typedef enum { GD_NEED_DICE, GD_NEED_CARDS, GD_NEED_ANSWER } GdNeedKind;

/* What a stopped run waits for. The hooks of its requests are NULL. */
typedef struct {
    GdNeedKind kind;
    GdDice dice;
    GdDraw draw;
    GdQuestion question;
    const char *audience;
} GdNeed;

typedef struct {
    GdVerdict verdict;
    char *message;         /* text: the warning or refusal */
    char *culprit;         /* the input at fault, or "--dice", "--cards", "--answer"; or NULL */
    gboolean out_of_order; /* the warning is one that `force` waives */
    GdNeed *need;
    GPtrArray *trace; /* GdLine; also what came before a stop */
    GArray *effects;  /* GdEffect, at most one for each fact; empty unless done */
    GArray *measures; /* GdFact */
    GHashTable *learned;
    GdCall *call; /* as understood: ids for names, and defaults filled in */
    guint steps;  /* of a pack's work, by which odds bound their time */
    gint64 amends;
    gint64 entry;    /* in the journal, once stored */
    GPtrArray *kept; /* private */
} GdOutcome;

/* Done, with nothing in it. */
GdOutcome *gd_outcome_new(void);
void gd_outcome_free(GdOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdOutcome, gd_outcome_free)
GdValue gd_outcome_measure(const GdOutcome *outcome, const char *id);
/* An outcome that only says no. */
GdOutcome *gd_outcome_refusal(const char *message);

/* "Roll 3 D6 for Fire", in today's language. */
char *gd_need_describe(const GdNeed *need);
/* Adds one batch or answer to a call; "" or "-" leaves it to the program. Too many or too few
 * dice or cards are an error here. D6 faces may be run together: 352. */
gboolean gd_need_answer(const GdNeed *need, GdCall *call, const char *typed, GError **error);

/* Stands in for the generator, to work out odds. With an oracle a run keeps no trace, takes each
 * question's default, and ends before `settle`. A hook returns FALSE to cut the run short. */
typedef struct {
    gboolean (*roll)(gpointer data, const GdDice *dice, int *faces);
    gboolean (*draw)(gpointer data, const GdDraw *draw, int *indexes);
    gboolean (*lot)(gpointer data, int bound, int *lot);
    gboolean (*measured)(gpointer data, const char *id, GdValue value);
    gpointer data;
} GdOracle;

typedef struct {
    const GdRules *rules;
    GdState *state;
    const GdProcedure *procedure; /* NULL looks up the call's */
    const GdOracle *oracle;
    gpointer host;
} GdContext;

/* Leaves the state as it was: the outcome's effects say what would change. */
GdOutcome *gd_engine_run(const GdContext *context, const GdCall *call);

/* A run that only looks, for the hooks of declarations. It holds those inputs of `call` that are
 * valid so far. `call` may be NULL. */
GdRun *gd_probe_new(const GdContext *context, const GdCall *call);
void gd_probe_free(GdRun *probe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdRun, gd_probe_free)

/* Whether the rules allow a procedure now, for that unit if it takes one. */
gboolean gd_probe_offers(GdRun *probe, const GdProcedure *procedure, const GdThing *unit);
/* What a form starts with, as it would be typed, or NULL: the unit's last value, or the default. */
const char *gd_probe_likely(GdRun *probe, const GdInput *input);
/* The things that a pick list offers. */
const GPtrArray *gd_probe_things(GdRun *probe, const GdInput *input);
/* Ends with a NULL id. */
const GdChoice *gd_probe_choices(GdRun *probe, const GdInput *input);
gboolean gd_probe_applies(GdRun *probe, const GdInput *input);
/* Reads one typed value and spells it out in today's language, or fails with the cause. */
char *gd_probe_spell(GdRun *probe, const GdInput *input, const char *typed, GError **error);
gboolean gd_probe_may_order(GdRun *probe, const GdThing *unit, const GdOrder *order);
/* Whether a hook refused the probe, and why. */
const GdOutcome *gd_probe_outcome(const GdRun *probe);
