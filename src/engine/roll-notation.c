#include "roll-notation.h"

#include "bend.h"

/* Odds are quickest, and a GM can type "7hits", when the engine knows how dice are read. */
static int roll_plain(GdRun *run, const GdDiceNotation *notation, GdDice dice)
{
    int limit = notation->target - notation->bonus;
    if (notation->counted) {
        dice.reading = GD_READ_COUNT;
        dice.low = MAX(limit, 1);
    }
    if (notation->counted && notation->or_less) {
        dice.low = limit > 0 ? 1 : GD_MAX_NUMBER;
        dice.high = MAX(limit, 0);
    }
    return gd_roll(run, &dice).value;
}

GdHandful gd_term_handful(const GdDiceTerm *term, const char *label)
{
    GdHandful handful = gd_handful_of((GdDice){label, term->count, term->sides, term->listed});
    handful.keep = term->keep;
    if (term->reroll > 0)
        handful.again = (GdFaces){0, term->reroll};
    if (term->explodes)
        handful.explode = (GdFaces){gd_dice_highest(&handful.dice), GD_MAX_NUMBER};
    return handful;
}

static int roll_term(GdRun *run, const char *label, const GdDiceNotation *notation,
                     const GdDiceTerm *term)
{
    GdHandful handful = gd_term_handful(term, label);
    if (gd_dice_term_is_plain(term))
        return roll_plain(run, notation, handful.dice);
    handful.counted = notation->counted;
    gd_handful_aim(&handful, notation->target - notation->bonus, notation->or_less);
    if (term->reroll == GD_REROLL_MISSES)
        handful.again = gd_handful_misses(&handful);
    return gd_throw(run, &handful).value;
}

int gd_roll_notation(GdRun *run, const char *label, const GdDiceNotation *written)
{
    GError *error = NULL;
    if (!gd_dice_notation_check(written, &error))
        return gd_refuse_error(run, error);
    GdDiceNotation notation = *written;
    GdBend bend = gd_take_bend(run);
    notation.bonus += notation.or_less ? -bend.modifier : bend.modifier;
    notation.terms[0].count = MAX(notation.terms[0].count + bend.extra_dice, 0);

    int value = 0;
    for (const GdDiceTerm *term = notation.terms; term < notation.terms + notation.n_terms; term++)
        value += term->sign * roll_term(run, label, &notation, term);
    if (notation.counted)
        return value;
    if (notation.bonus)
        gd_say(run, GD_LINE_WORKING, "%d on the dice, %+d", value, notation.bonus);
    return value + notation.bonus;
}
