/* How a run ended, and what it waits for if it has stopped short. */
#pragma once

#include "call.h"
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
    const char *side; /* the id of the side whose dice they are, or NULL */
} GdNeed;

typedef struct {
    GdVerdict verdict;
    char *message;         /* text: the warning or refusal */
    char *culprit;         /* the input at fault, or "--dice", "--cards", "--answer"; or NULL */
    gboolean out_of_order; /* the warning is one that `force` waives */
    GdNeed *need;
    int roll; /* the number of the roll that it needs, or else of its last, for a GdBend */
    const char *exposed; /* the id of a hidden unit that has acted in the open, or NULL */
    GPtrArray *trace;    /* GdLine; also what came before a stop */
    GArray *effects;     /* GdEffect, at most one for each fact; empty unless done */
    GArray *measures;    /* GdFact */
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

/* "Fire: roll 3 D6, needing 5 or more", in today's language. */
char *gd_need_describe(const GdNeed *need);
/* What may be typed for dice or cards, in today's language. */
char *gd_need_hint(const GdNeed *need);
/* Adds one batch or answer to a call; "" or "-" leaves it to the program. Too many or too few
 * dice or cards are an error here. D6 faces may be run together: 352. One number that cannot be
 * faces is the hits or the total. */
gboolean gd_need_answer(const GdNeed *need, GdCall *call, const char *typed, GError **error);
/* Adds the hits or the total for dice that gd_dice_takes_number(). */
void gd_need_answer_number(const GdNeed *need, GdCall *call, int number);
