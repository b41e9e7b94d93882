/* Dice as players write them: 3d6+2, 2d6+d8-1, d%, d66, 2dA, 4d6kh3, 3d6!, 2d6r1, 10d6 4+.
 *
 * This is the only reader of the notation, and engine/roll-notation.h rolls it. */
#pragma once

#include "error.h"

#define GD_MAX_DICE_TERMS 10
#define GD_REROLL_MISSES (-1)

/* Some dice of one kind: the "2d6" of 2d6+d8. */
typedef struct {
    int sign; /* 1, or -1 for dice that are taken away */
    int count, sides;
    const int *listed; /* the faces of a D66 or an average die, lowest first; otherwise NULL */
    int keep;          /* so many of the highest, or if negative of the lowest; 0 keeps all */
    int reroll;        /* faces up to this one are rolled again, once; or GD_REROLL_MISSES */
    gboolean explodes; /* each that shows its highest face brings another die */
} GdDiceTerm;

typedef struct {
    GdDiceTerm terms[GD_MAX_DICE_TERMS];
    int n_terms;
    int bonus;        /* all the plain numbers, added up; when dice are counted, it goes to each */
    gboolean counted; /* how many reach `target`, rather than their total */
    gboolean or_less;
    int target;
} GdDiceNotation;

/* FALSE unless it is dice. A bare number is not: its meaning is the caller's to choose. */
gboolean gd_dice_notation_parse(const char *typed, GdDiceNotation *notation);
/* Whether it has 1 to GD_MAX_DICE dice, of 2 to GD_MAX_SIDES sides. */
gboolean gd_dice_term_is_rollable(const GdDiceTerm *term);
/* Whether each die is rolled once, and counts. */
gboolean gd_dice_term_is_plain(const GdDiceTerm *term);
/* Fails with the cause if it cannot be rolled as written. */
gboolean gd_dice_notation_check(const GdDiceNotation *notation, GError **error);
/* A total as Guidon writes it: 2D6+1. The target of dice that are counted is left out. */
char *gd_dice_notation_spell(const GdDiceNotation *notation);
/* The same for dice to add up, or a whole number, as typed. NULL if it is neither. */
char *gd_dice_spell(const char *typed);
/* How many bytes of a text are dice of one kind with their sides given, such as 4d6kh3; or 0. */
gsize gd_dice_term_length(const char *text);
