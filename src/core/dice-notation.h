/* Dice as players write them: 3d6+2, D20, 2d6+d8-1, d%.
 *
 * This is the only reader of the notation. Each user then refuses what it has no use for, so a new
 * way of writing dice is a new field of GdDiceTerm and a few lines of read_dice(). */
#pragma once

#include "error.h"

#define GD_MAX_DICE_TERMS 10

/* Some dice of one kind: the "2d6" of 2d6+d8. */
typedef struct {
    int sign; /* 1, or -1 for dice that are taken away */
    int count, sides;
} GdDiceTerm;

typedef struct {
    GdDiceTerm terms[GD_MAX_DICE_TERMS];
    int n_terms;
    int bonus; /* all the plain numbers, added up */
} GdDiceNotation;

/* FALSE unless it is dice. A bare number is not: its meaning is the caller's to choose. */
gboolean gd_dice_notation_parse(const char *typed, GdDiceNotation *notation);
/* Whether it has 1 to GD_MAX_DICE dice, of 2 to GD_MAX_SIDES sides. */
gboolean gd_dice_term_is_rollable(const GdDiceTerm *term);
