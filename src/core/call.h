/* What the GM asks for: a procedure, its inputs, and the dice, cards and answers given so far. */
#pragma once

#include "error.h"

/* The GM's own change to one roll of an action. A plus always helps the roller. */
typedef struct {
    int roll; /* which, counted from 1 */
    int modifier, extra_dice;
    char *reason; /* or NULL */
} GdBend;

typedef struct {
    char *procedure;
    GPtrArray *names, *values; /* the inputs as typed, side by side */
    /* Queues of strings, used in the order the procedure asks. "-" leaves one whole batch or
     * question to the program. Among dice, "7hits" or "11total" stands for a whole batch. */
    GPtrArray *dice, *cards, *answers;
    GPtrArray *bends;  /* GdBend */
    gboolean force;    /* waives the order of play */
    gboolean overrule; /* waives every warning */
    int waived;        /* waives this many other warnings, as they come */
    /* When its queue is empty, stop with GD_NEEDS rather than roll, draw or take the default. */
    gboolean ask_dice, ask_cards, ask_answers;
    gboolean reroll;   /* the trace says that this is a second try */
    gboolean handfuls; /* dice that each have an owner come by the handful, not one by one */
} GdCall;

GdCall *gd_call_new(const char *procedure);
GdCall *gd_call_copy(const GdCall *call);
void gd_call_free(GdCall *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdCall, gd_call_free)

/* Replaces any earlier value; NULL removes it. */
void gd_call_set(GdCall *call, const char *name, const char *value);
void gd_call_set_int(GdCall *call, const char *name, int value);
const char *gd_call_get(const GdCall *call, const char *name);
/* These split at commas and spaces. */
void gd_call_add_dice(GdCall *call, const char *typed);
void gd_call_add_cards(GdCall *call, const char *typed);
void gd_call_add_answer(GdCall *call, const char *typed);
/* Replaces any earlier bend of the same roll. One that changes nothing removes it. */
void gd_call_bend(GdCall *call, GdBend bend);
/* NULL if that roll is left as the rules have it. */
const GdBend *gd_call_find_bend(const GdCall *call, int roll);
/* For dice, cards and answers alike. */
void gd_call_set_asking(GdCall *call, gboolean asking);

/* One line, quoted as for a shell, that gd_call_parse() reads back whole:
 * fire unit=a1 target=np1 range=30 --dice 3,4 --force --on-roll 1 --modifier -1 */
char *gd_call_to_line(const GdCall *call);
GdCall *gd_call_parse(const char *line, GError **error);
