#include "dice-notation.h"

/* A number that is too large comes back as one over the limit. */
static int read_number(const char **at, int fallback)
{
    if (!g_ascii_isdigit(**at))
        return fallback;
    int number = 0;
    for (; g_ascii_isdigit(**at); (*at)++)
        number = MIN(number * 10 + g_ascii_digit_value(**at), GD_MAX_NUMBER + 1);
    return number;
}

static gboolean take(const char **at, const char *any_of)
{
    if (!**at || !strchr(any_of, **at))
        return FALSE;
    (*at)++;
    return TRUE;
}

/* What follows the "d". */
static void read_dice(const char **at, GdDiceTerm *term)
{
    term->sides = take(at, "%") ? 100 : read_number(at, 6);
}

static gboolean read_term(const char **at, int sign, GdDiceNotation *notation)
{
    gboolean has_number = g_ascii_isdigit(**at);
    int number = read_number(at, 1);
    if (!take(at, "dDwW")) { /* W as in Würfel */
        notation->bonus += sign * number;
        return has_number && ABS(notation->bonus) <= GD_MAX_NUMBER;
    }
    if (notation->n_terms == GD_MAX_DICE_TERMS)
        return FALSE;
    GdDiceTerm *term = &notation->terms[notation->n_terms++];
    *term = (GdDiceTerm){.sign = sign, .count = number};
    read_dice(at, term);
    return TRUE;
}

gboolean gd_dice_notation_parse(const char *typed, GdDiceNotation *notation)
{
    g_return_val_if_fail(typed && notation, FALSE);

    *notation = (GdDiceNotation){0};
    const char *at = typed;
    for (int sign = 1; read_term(&at, sign, notation);) {
        if (!*at)
            return notation->n_terms > 0;
        at += strspn(at, " ");
        sign = *at == '-' ? -1 : 1;
        if (!take(&at, "+-"))
            return FALSE;
        at += strspn(at, " ");
    }
    return FALSE;
}

gboolean gd_dice_term_is_rollable(const GdDiceTerm *term)
{
    return term->count >= 1 && term->count <= GD_MAX_DICE && term->sides >= 2 &&
           term->sides <= GD_MAX_SIDES;
}
