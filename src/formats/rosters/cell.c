#include "cell.h"

#include "text.h"

#define BYTE_ORDER_MARK 0xFEFF
#define ZERO_WIDTH_SPACE 0x200B
#define MOST_MARKS 30 /* in a row; composing takes the square of their number */

static char *even_spaces(const char *valid, gboolean *composable)
{
    GString *even = g_string_sized_new(strlen(valid));
    int marks = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || (c == '\r' && at[1] == '\n'))
            continue;
        marks = g_unichar_ismark(c) ? marks + 1 : 0;
        *composable = *composable && marks <= MOST_MARKS;
        if (c == '\r')
            c = '\n';
        else if (g_unichar_type(c) == G_UNICODE_SPACE_SEPARATOR)
            c = ' ';
        g_string_append_unichar(even, c);
    }
    return g_string_free(even, FALSE);
}

char *gd_cell_tidy(const char *raw)
{
    gboolean composable = !g_str_is_ascii(raw);
    g_autofree char *valid = g_utf8_make_valid(raw, -1);
    g_autofree char *even = even_spaces(valid, &composable);
    g_autofree char *composed = composable ? g_utf8_normalize(even, -1, G_NORMALIZE_NFC) : NULL;
    return g_strstrip(gd_text_clean(composed ? composed : even));
}

/* Whether some letters can be part of a number, a date or a time. */
static gboolean is_numeric_word(const char *word, gsize length)
{
    static const char *const short_words[] = {"e", "a", "p", "t", "am", "pm", NULL};
    static const char *const months[] = {"january",  "february", "march",  "april",     "may",
                                         "june",     "july",     "august", "september", "october",
                                         "november", "december", NULL};
    for (const char *const *known = length < 3 ? short_words : months; *known; known++)
        if (g_ascii_strncasecmp(word, *known, length) == 0)
            return TRUE;
    return FALSE;
}

static gboolean looks_numeric(const char *text)
{
    gboolean digits = FALSE;
    for (const char *at = text; *at;) {
        gunichar c = g_utf8_get_char(at);
        gsize letters = 0;
        while (g_ascii_isalpha(at[letters]))
            letters++;
        if (letters ? !is_numeric_word(at, letters) : g_unichar_isalpha(c))
            return FALSE;
        if (letters && letters < 3 && !digits)
            return FALSE;
        digits = digits || g_unichar_isdigit(c);
        at = letters ? at + letters : g_utf8_next_char(at);
    }
    return digits;
}

/* A name such as 't Hooft needs no guard, so its own apostrophe is never taken for one. */
static gboolean needs_guard(const char *text)
{
    text += strspn(text, "'");
    if (!*text || !g_utf8_validate(text, -1, NULL))
        return FALSE;
    if (strchr("=+-@#", *text) || g_ascii_strcasecmp(text, "true") == 0 ||
        g_ascii_strcasecmp(text, "false") == 0 || looks_numeric(text))
        return TRUE;
    g_autofree char *tidy = gd_cell_tidy(text);
    return !g_str_equal(tidy, text);
}

char *gd_cell_guard(const char *text)
{
    return g_strconcat(needs_guard(text) ? "'" : "", text, NULL);
}

char *gd_cell_read(const char *raw)
{
    return *raw == '\'' && needs_guard(raw + 1) ? gd_text_clean(raw + 1) : gd_cell_tidy(raw);
}

/* Drops the marks between thousands, if they stand as such marks do. */
static void ungroup(GString *number)
{
    char *digits = number->str + strspn(number->str, "+-");
    gsize lead = strspn(digits, "0123456789");
    char mark = digits[lead];
    if (lead < 1 || lead > 3 || *digits == '0' || !mark || !strchr(",. '", mark))
        return;
    gsize at = digits + lead - number->str;
    while (number->str[at] == mark && strspn(number->str + at + 1, "0123456789") == 3) {
        g_string_erase(number, at, 1);
        at += 3;
    }
}

gboolean gd_cell_number(const char *cell, int *number)
{
    g_autofree char *plain =
        strlen(cell) < 64 ? g_utf8_normalize(cell, -1, G_NORMALIZE_NFKC) : NULL;
    if (!plain)
        return FALSE;
    g_autoptr(GString) typed = g_string_new(plain);
    g_string_replace(typed, "−", "-", 0);
    g_string_replace(typed, "’", "'", 0);
    if (!strpbrk(typed->str, "eE"))
        ungroup(typed);
    g_strdelimit(typed->str, ",", '.');
    if (!typed->len || strspn(typed->str, "0123456789+-.eE") != typed->len)
        return FALSE;
    char *end = NULL;
    double value = g_ascii_strtod(typed->str, &end);
    if (*end || ABS(value) > GD_MAX_NUMBER || value != (int)value)
        return FALSE;
    *number = (int)value;
    return TRUE;
}

gboolean gd_cell_is_number(const char *cell)
{
    int number = 0;
    return gd_cell_number(cell, &number);
}

char *gd_cell_from_number(const char *stored)
{
    char *end = NULL;
    double value = g_ascii_strtod(stored, &end);
    if (end == stored || *end)
        return gd_cell_tidy(stored);
    char shown[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(shown, sizeof shown, "%.15g", value);
    const char *point = strchr(shown, '.');
    /* Three decimals would read as thousands. */
    return g_strconcat(shown, point && strlen(point) == 4 ? "0" : "", NULL);
}
