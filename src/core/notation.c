#include "notation.h"

#include "text.h"

static gboolean is_fraction(const char *at)
{
    return g_str_has_prefix(at, "¼") || g_str_has_prefix(at, "½") || g_str_has_prefix(at, "¾");
}

char *gd_notation_plain(const char *text)
{
    static const char *const signs[][2] = {
        {"−", "-"},      {"–", "-"},      {"—", "-"},   {"‑", "-"},  {"×", "*"},
        {"÷", "/"},      {"≤", "<="},     {"≥", ">="},  {"≠", "!="}, {"″", "\""},
        {"\u00A0", " "}, {"\u202F", " "}, {"¼", ".25"}, {"½", ".5"}, {"¾", ".75"},
    };
    GString *plain = g_string_new(text);
    if (g_str_is_ascii(plain->str))
        return g_string_free(plain, FALSE);
    /* A hyphen between letters would join two names. */
    for (gsize i = 1; i < plain->len; i++)
        if (g_ascii_isalpha(plain->str[i - 1]) && g_str_has_prefix(plain->str + i, "−"))
            g_string_insert_c(plain, (gssize)i, ' ');
    for (gsize i = 0; i < plain->len; i++)
        if (is_fraction(plain->str + i) && (i == 0 || !g_ascii_isdigit(plain->str[i - 1])))
            g_string_insert_c(plain, (gssize)i++, '0');
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++)
        g_string_replace(plain, signs[i][0], signs[i][1], 0);
    return g_string_free(plain, FALSE);
}

/* A word processor curls the inch mark. "in" must touch its number, since it is a word too. */
gsize gd_notation_mark_length(const char *at)
{
    static const char *const marks[] = {"\"",  "”",      "''", "in",  " inches", " inch",
                                        " cm", " yards", "cm", "yds", "yd"};
    for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
        gsize length = strlen(marks[i]);
        if (strncmp(at, marks[i], length) == 0 && !g_ascii_isalnum(at[length]))
            return length;
    }
    return 0;
}

gboolean gd_parse_number(const char *text, int *number)
{
    if (!text || gd_parse_int(text, number))
        return text != NULL;
    g_autofree char *plain = g_strstrip(gd_notation_plain(text));
    char *end = plain + strspn(plain, "+-");
    end += strspn(end, "0123456789");
    if (end[*end == '+' ? 1 : gd_notation_mark_length(end)])
        return FALSE;
    *end = '\0';
    return gd_parse_int(plain, number);
}

/* Takes the first of `words` that comes next. */
static gboolean take(const char **at, const char *const *words)
{
    *at += strspn(*at, " \t");
    for (; *words; words++) {
        if (g_str_has_prefix(*at, *words)) {
            *at += strlen(*words);
            return TRUE;
        }
    }
    return FALSE;
}

#define TAKE(at, ...) take((at), (const char *const[]){__VA_ARGS__, NULL})

static gboolean take_bound(const char **at, char *bound, gsize size)
{
    *at += strspn(*at, " \t");
    const char *digits = *at + (**at == '-' || **at == '+');
    const char *end = digits + strspn(digits, "0123456789");
    if (end == digits)
        return FALSE;
    if ((*end == '.' || *end == ':') && g_ascii_isdigit(end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    if ((gsize)(end - *at) >= size)
        return FALSE;
    g_strlcpy(bound, *at, end - *at + 1);
    *at = end + gd_notation_mark_length(end);
    return TRUE;
}

/* "over 12" begins at 13. */
static gboolean take_neighbour(const char **at, char *bound, gsize size, int step)
{
    int number = 0;
    if (!take_bound(at, bound, size) || !gd_parse_int(bound, &number))
        return FALSE;
    g_snprintf(bound, size, "%d", number + step);
    return TRUE;
}

static gboolean take_range(const char **at, GdRange *range)
{
    gsize size = sizeof range->from;
    if (TAKE(at, "up to", "at most", "<="))
        return take_bound(at, range->to, size);
    if (TAKE(at, "at least", ">="))
        return take_bound(at, range->from, size);
    if (TAKE(at, "under", "below", "less than", "<"))
        return take_neighbour(at, range->to, size, -1);
    if (TAKE(at, "over", "above", "more than", ">"))
        return take_neighbour(at, range->from, size, 1);
    if (!take_bound(at, range->from, size))
        return FALSE;
    if (TAKE(at, "+", "or more", "or higher", "or above", "and over", "and up")) {
        *at += gd_notation_mark_length(*at);
        return TRUE;
    }
    g_strlcpy(range->to, range->from, size);
    if (TAKE(at, "or less", "or fewer", "or lower", "or below", "and under"))
        *range->from = '\0';
    else if (TAKE(at, "-", "to", "..") && !take_bound(at, range->to, size))
        return FALSE;
    /* As percentile dice show a hundred. */
    if (g_str_equal(range->to, "00") && strlen(range->from) == 2) {
        if (g_str_equal(range->from, "00"))
            g_strlcpy(range->from, "100", size);
        g_strlcpy(range->to, "100", size);
    }
    return TRUE;
}

gboolean gd_parse_range(const char *text, GdRange *range)
{
    g_autofree char *plain = g_strstrip(gd_notation_plain(text));
    g_autofree char *lower = g_ascii_strdown(plain, -1);
    const char *at = lower;
    *range = (GdRange){0};
    return take_range(&at, range) && !*at;
}
