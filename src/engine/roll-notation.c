#include "roll-notation.h"

#include "bend.h"

#define MAX_EXPLOSIONS 20 /* rounds of them */

typedef struct {
    GdRun *run;
    const GdDiceNotation *notation;
    const GdDiceTerm *term;
    GdDice dice;
    GArray *faces; /* the ints that stand so far */
} Handful;

static gboolean is_hit(const GdDiceNotation *notation, int face)
{
    int value = face + notation->bonus;
    return notation->or_less ? value <= notation->target : value >= notation->target;
}

/* Odds are quickest, and a GM can type "7hits", when the engine knows how dice are read. */
static int roll_plain(Handful *handful)
{
    const GdDiceNotation *notation = handful->notation;
    int limit = notation->target - notation->bonus;
    if (notation->counted) {
        handful->dice.reading = GD_READ_COUNT;
        handful->dice.low = MAX(limit, 1);
    }
    if (notation->counted && notation->or_less) {
        handful->dice.low = limit > 0 ? 1 : GD_MAX_NUMBER;
        handful->dice.high = MAX(limit, 0);
    }
    return gd_roll(handful->run, &handful->dice).value;
}

static void throw_more(Handful *handful, const char *label, int count)
{
    GdDice dice = handful->dice;
    dice.label = label;
    dice.count = count;
    dice.reading = GD_READ_FACES;
    GdRoll roll = gd_roll(handful->run, &dice);
    if (gd_is_running(handful->run))
        g_array_append_vals(handful->faces, roll.faces, count);
}

static void roll_again(Handful *handful)
{
    int again = 0, reroll = handful->term->reroll;
    for (guint i = handful->faces->len; i > 0; i--) {
        int face = g_array_index(handful->faces, int, i - 1);
        if (reroll == GD_REROLL_MISSES ? !is_hit(handful->notation, face) : face <= reroll) {
            g_array_remove_index_fast(handful->faces, i - 1);
            again++;
        }
    }
    throw_more(handful, gd_phrase(handful->run, "%s, again", handful->dice.label), again);
}

static void explode(Handful *handful)
{
    const GdDiceTerm *term = handful->term;
    int highest = term->listed ? term->listed[term->sides - 1] : term->sides;
    guint seen = 0;
    for (int round = 0; round < MAX_EXPLOSIONS && seen < handful->faces->len; round++) {
        int more = 0;
        for (; seen < handful->faces->len; seen++)
            more += g_array_index(handful->faces, int, seen) == highest;
        throw_more(handful, gd_phrase(handful->run, "Another die for each %d", highest), more);
    }
}

static int lowest_first(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

static void keep_some(Handful *handful)
{
    GArray *faces = handful->faces;
    guint kept = MIN((guint)ABS(handful->term->keep), faces->len);
    g_array_sort(faces, lowest_first);
    g_array_remove_range(faces, handful->term->keep > 0 ? 0 : kept, faces->len - kept);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < faces->len; i++)
        g_string_append_printf(list, i > 0 ? " %d" : "%d", g_array_index(faces, int, i));
    gd_say(handful->run, GD_LINE_WORKING, "Kept: %s", list->str);
}

static int roll_term(Handful *handful)
{
    const GdDiceTerm *term = handful->term;
    if (gd_dice_term_is_plain(term))
        return roll_plain(handful);

    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));
    handful->faces = faces;
    throw_more(handful, handful->dice.label, term->count);
    if (term->reroll)
        roll_again(handful);
    if (term->explodes)
        explode(handful);
    if (term->keep)
        keep_some(handful);
    int value = 0;
    for (guint i = 0; i < faces->len; i++) {
        int face = g_array_index(faces, int, i);
        value += handful->notation->counted ? is_hit(handful->notation, face) : face;
    }
    return value;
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
    for (const GdDiceTerm *term = notation.terms; term < notation.terms + notation.n_terms;
         term++) {
        GdDice dice = {label, term->count, term->sides, term->listed};
        value += term->sign * roll_term(&(Handful){run, &notation, term, dice});
    }
    if (notation.counted)
        return value;
    if (notation.bonus)
        gd_say(run, GD_LINE_WORKING, "%d on the dice, %+d", value, notation.bonus);
    return value + notation.bonus;
}
