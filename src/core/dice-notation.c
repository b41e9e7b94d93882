#include "dice-notation.h"

#include "text.h"

static const int average_faces[] = {2, 3, 3, 4, 4, 5};
static const int tens_and_units[] = {
    11, 12, 13, 14, 15, 16, 21, 22, 23, 24, 25, 26, 31, 32, 33, 34, 35, 36,
    41, 42, 43, 44, 45, 46, 51, 52, 53, 54, 55, 56, 61, 62, 63, 64, 65, 66,
};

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

static gboolean take_word(const char **at, const char *word)
{
    if (g_ascii_strncasecmp(*at, word, strlen(word)) != 0)
        return FALSE;
    *at += strlen(word);
    return TRUE;
}

static void read_sides(const char **at, GdDiceTerm *term)
{
    if (take_word(at, "average") || take_word(at, "avg") || take_word(at, "av") || take(at, "aA")) {
        term->listed = average_faces;
        term->sides = G_N_ELEMENTS(average_faces);
        return;
    }
    term->sides = take(at, "%") ? 100 : read_number(at, 6);
    if (term->sides == 66) {
        term->listed = tens_and_units;
        term->sides = G_N_ELEMENTS(tens_and_units);
    }
}

/* What follows the "d". FALSE if it keeps no dice. */
static gboolean read_dice(const char **at, GdDiceTerm *term)
{
    read_sides(at, term);
    for (;;) {
        if (!term->explodes && take(at, "!")) {
            term->explodes = TRUE;
        } else if (!term->reroll && take(at, "rR")) {
            term->reroll = read_number(at, GD_REROLL_MISSES);
        } else if (!term->keep && take(at, "kK")) {
            gboolean lowest = take(at, "lL");
            if (!lowest)
                take(at, "hH");
            term->keep = read_number(at, 1) * (lowest ? -1 : 1);
            if (term->keep == 0)
                return FALSE;
        } else {
            return TRUE;
        }
    }
}

/* " 4+", " 3-", ">=4" or "<=3", and then the end. */
static gboolean read_target(const char *at, GdDiceNotation *notation)
{
    gboolean spaced = *at == ' ';
    at += strspn(at, " ");
    gboolean or_less = take_word(&at, "<="), compared = or_less || take_word(&at, ">=");
    at += strspn(at, " ");
    int target = read_number(&at, 0);
    if (!compared)
        or_less = *at == '-';
    if (target == 0 || (!compared && !(spaced && take(&at, "+-"))) || *at)
        return FALSE;
    notation->counted = TRUE;
    notation->or_less = or_less;
    notation->target = target;
    return TRUE;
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
    return read_dice(at, term);
}

gboolean gd_dice_notation_parse(const char *typed, GdDiceNotation *notation)
{
    g_return_val_if_fail(typed && notation, FALSE);

    *notation = (GdDiceNotation){0};
    g_autoptr(GString) plain = g_string_new(typed);
    g_string_replace(plain, "−", "-", 0);
    const char *at = g_strstrip(plain->str);
    for (int sign = 1; read_term(&at, sign, notation);) {
        if (!*at || read_target(at, notation))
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

gboolean gd_dice_term_is_plain(const GdDiceTerm *term)
{
    return !term->keep && !term->reroll && !term->explodes;
}

gboolean gd_dice_notation_check(const GdDiceNotation *notation, GError **error)
{
    for (const GdDiceTerm *term = notation->terms; term < notation->terms + notation->n_terms;
         term++) {
        if (!gd_dice_term_is_rollable(term))
            return gd_fail(error, _("Roll 1 to %d dice, of 2 to %d sides."), GD_MAX_DICE,
                           GD_MAX_SIDES);
        if (term->sign < 0 && notation->counted)
            return gd_fail(error, _("Dice that are counted cannot be taken away."));
        if (ABS(term->keep) > term->count)
            return gd_fail(error, _("More dice are kept than are rolled."));
        if (term->reroll == GD_REROLL_MISSES && !notation->counted)
            return gd_fail(
                error, _("Say which dice to roll again: 2d6r1 for ones, or 10d6r 4+ for misses."));
    }
    return TRUE;
}

static void spell_term(GString *text, const GdDiceTerm *term)
{
    if (term->sign < 0 || text->len > 0)
        g_string_append_c(text, term->sign < 0 ? '-' : '+');
    if (term->count != 1)
        g_string_append_printf(text, "%d", term->count);
    if (term->listed == average_faces)
        g_string_append(text, "DA");
    else
        g_string_append_printf(text, "D%d", term->listed ? 66 : term->sides);
    if (term->reroll)
        g_string_append_printf(text, "r%.0d", MAX(term->reroll, 0));
    if (term->explodes)
        g_string_append_c(text, '!');
    if (term->keep)
        g_string_append_printf(text, term->keep < 0 ? "kl%d" : "kh%d", ABS(term->keep));
}

char *gd_dice_notation_spell(const GdDiceNotation *notation)
{
    GString *text = g_string_new(NULL);
    gboolean number_first = notation->n_terms == 0 || notation->terms[0].sign < 0;
    if (number_first)
        g_string_append_printf(text, "%d", notation->bonus);
    for (int i = 0; i < notation->n_terms; i++)
        spell_term(text, &notation->terms[i]);
    if (notation->bonus && !number_first)
        g_string_append_printf(text, "%+d", notation->bonus);
    return g_string_free(text, FALSE);
}

char *gd_dice_spell(const char *typed)
{
    GdDiceNotation notation = {0};
    if (gd_parse_int(typed, &notation.bonus))
        return ABS(notation.bonus) <= GD_MAX_NUMBER ? gd_dice_notation_spell(&notation) : NULL;
    if (!gd_dice_notation_parse(typed, &notation) || notation.counted ||
        !gd_dice_notation_check(&notation, NULL))
        return NULL;
    return gd_dice_notation_spell(&notation);
}

gsize gd_dice_term_length(const char *text)
{
    const char *at = text;
    GdDiceTerm term = {0};
    read_number(&at, 1);
    if (!take(&at, "dDwW") || !*at || !strchr("0123456789%aA", *at) || !read_dice(&at, &term))
        return 0;
    return g_ascii_isalnum(*at) || *at == '_' ? 0 : (gsize)(at - text);
}
