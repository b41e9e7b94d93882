/* Dice as values: D8, 2D6+1, or a <die>.
 *
 * A PACK_DICE value's `word` is its dice and its `top` is what is added to them, so a whole number
 * is such a value as it stands. */
#pragma once

#include "dice-notation.h"
#include "pack.h"

/* Reads dice, a whole number or the id of a <die>. The value lasts as long as the program. */
gboolean pack_dice_parse(const Pack *pack, const char *text, PackValue *value);
const char *pack_show_dice(GdRun *run, PackValue value);
/* As it would be typed. */
char *pack_spell_dice(PackValue value);
/* An input's dice. Refuses the run if what was typed is none. */
PackValue pack_given_dice(GdRun *run, const char *input);
/* A value's dice, to be rolled. A number has no terms. */
GdDiceNotation pack_dice_of(const Pack *pack, PackValue value);
/* Rolls a value and gives the total. `label` is a text. */
int pack_roll_value(PackFrame *frame, const GdNode *node, const char *label, PackValue value);

/* Notes the pack's <die>s. */
void pack_check_dice(Pack *pack);
/* The dice that a name or a text spells, as a constant; or NULL. */
PackExpr *pack_dice_named(Pack *pack, const GdNode *node, const char *text);
/* Takes dice that no name could spell, such as 2D6 or D6!, from the start of a text; or NULL. */
PackExpr *pack_take_dice(Pack *pack, const GdNode *node, const char **at);
/* a + b or a - b, if either is dice; otherwise NULL. */
PackExpr *pack_dice_sum(Pack *pack, const PackExpr *a, gboolean adds, const PackExpr *b,
                        const char *source);
/* Where a step wants a number, dice are rolled for it. Anything else comes back as it is. */
PackExpr *pack_roll_for_number(PackScope *scope, PackExpr *expr, PackKind wanted);
/* The function shift(dice, steps), and the property `sides`. */
PackValue pack_shift_dice(PackFrame *frame, const PackExpr *expr);
PackValue pack_dice_sides(PackFrame *frame, const PackExpr *expr);
