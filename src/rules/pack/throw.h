/* What <roll>, <test>, <pool> and <save> throw: as written, and with every number worked out. */
#pragma once

#include "dice-values.h"
#include "roll-parts.h"

typedef enum {
    PACK_REROLL_NONE,
    PACK_REROLL_MISSES,
    PACK_REROLL_HITS,
    PACK_REROLL_ONES
} PackReroll;

typedef struct {
    const PackExpr *die, *dice, *plus, *needs, *keep, *watch, *reroll_if;
    const PackExpr *explode, *fails_on, *passes_on;
    const PackText *title; /* in place of its label, or NULL */
    gboolean quiet;        /* the pack shows the arithmetic itself */
    gboolean low;          /* `needs` or less */
    gboolean worst;
    gboolean counted;     /* each die passes or fails by itself */
    int easiest, hardest; /* 0 for no limit */
    PackReroll reroll;
    const PackParts *parts;
    int watch_slot;
    int roller_slot; /* of the unit whose dice they are, or -1 */
} PackThrow;

/* All numbers are worked out first, so that a secret among them hides the dice as well. */
typedef struct {
    const PackThrow *throw;
    GdDice dice;        /* what to ask for, if `plain` */
    GdDiceNotation die; /* which is thrown `dice.count` times over */
    gboolean single;    /* it is one die, so `dice.count` counts dice */
    gboolean plain;     /* and each is rolled once */
    int bonus;          /* that comes with the die: for the total, or for each that is counted */
    int fails_on, passes_on; /* or 0 */
    int explode;             /* the least face that brings another die, or 0 */
    int keep;                /* so many; or -1 for all */
    gboolean worst;          /* the dice kept are the lowest */
    int plus;
    int needs;       /* on the dice themselves */
    int margin_from; /* the same before any face that always passes or fails */
    const char *needs_shown;
    PackSum modifiers;
} PackReady;

/* The check of those four steps, whose details are a PackThrow. */
void pack_check_throw(PackScope *scope, PackStep *step);
/* A save, and the second of two opposed rolls, are the target's: they answer. */
int pack_find_roller(const PackScope *scope, gboolean answers);
PackReady pack_prepare_throw(PackFrame *frame, const PackStep *step);
gboolean pack_explodes(const PackReady *ready);
/* One kind of the dice, thrown so many times over. */
GdHandful pack_handful(const PackReady *ready, int term, int times);
/* Throws the die so many times over. The roll's total is returned; its parts go to `roll`. */
int pack_throw_total(PackPlay *play, const PackStep *step, const PackReady *ready, int times,
                     PackRoll *roll);
