/* Rolling dice as players write them, with real dice, odds and the trace as for any roll. */
#pragma once

#include "dice-notation.h"
#include "handful.h"
#include "run.h"

/* The total with its bonus, or how many dice reach the target. `label` is a text. Refuses the run
 * if the dice fail gd_dice_notation_check(). */
int gd_roll_notation(GdRun *run, const char *label, const GdDiceNotation *written);
/* One term, to be added up. */
GdHandful gd_term_handful(const GdDiceTerm *term, const char *label);
