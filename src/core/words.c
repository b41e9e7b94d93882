/* Making sense of what people type. */
#include "text.h"

/* Longer strings are compared by their starts, which keeps the cost bounded. */
#define MAX_COMPARED 200

char *gd_text_clean(const char *typed)
{
    g_autofree char *valid = g_utf8_make_valid(typed ? typed : "", -1);
    GString *clean = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean outside_xml = c == 0xFFFE || c == 0xFFFF;
        if (c == '\n' || c == '\t' || (!g_unichar_iscntrl(c) && !outside_xml))
            g_string_append_unichar(clean, c);
    }
    return g_string_free(clean, FALSE);
}

/* Letters that Unicode does not take apart into a plain one and an accent. */
static gunichar without_stroke(gunichar c)
{
    switch (c) {
    case 0x142:
        return 'l';
    case 0xF8:
        return 'o';
    case 0x111:
        return 'd';
    case 0x2019:
        return '\'';
    default:
        return c;
    }
}

char *gd_text_fold(const char *words)
{
    if (!words || g_str_is_ascii(words))
        return g_ascii_strdown(words ? words : "", -1);

    g_autofree char *valid = g_utf8_make_valid(words, -1);
    g_autofree char *lower = g_utf8_casefold(valid, -1);
    g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *folded = g_string_new(NULL);
    for (const char *at = apart; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_ismark(c))
            g_string_append_unichar(folded, without_stroke(c));
    }
    return g_string_free(folded, FALSE);
}

guint gd_text_difference(const char *a, const char *b)
{
    guint a_length = strnlen(a, MAX_COMPARED), b_length = strnlen(b, MAX_COMPARED);
    guint rows[3][MAX_COMPARED + 1] = {{0}};
    for (guint j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (guint i = 1; i <= a_length; i++) {
        guint *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (guint j = 1; j <= b_length; j++) {
            row[j] = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + 1); /* two letters swapped */
        }
    }
    return rows[a_length % 3][b_length];
}

const char *gd_text_nearest(const char *word, const GPtrArray *candidates)
{
    g_autofree char *folded = gd_text_fold(word);
    guint least = strlen(folded) / 3 + 2;
    const char *nearest = NULL;
    if (gd_parse_int(word, &(int){0}))
        return NULL;
    for (guint i = 0; i < candidates->len; i++) {
        g_autofree char *candidate = gd_text_fold(candidates->pdata[i]);
        guint difference = gd_text_difference(folded, candidate);
        if (difference < least && difference < strlen(candidate)) {
            least = difference;
            nearest = candidates->pdata[i];
        }
    }
    return nearest;
}

char *gd_text_suggest(const char *word, const GPtrArray *candidates)
{
    const char *nearest = gd_text_nearest(word, candidates);
    if (!nearest)
        return g_strdup("");
    g_autofree char *question = g_strdup_printf(_("Did you mean “%s”?"), nearest);
    return g_strconcat(" ", question, NULL);
}

gboolean gd_parse_int(const char *typed, int *number)
{
    if (!typed)
        return FALSE;
    char *end;
    gint64 value = g_ascii_strtoll(typed, &end, 10);
    if (end == typed || end[strspn(end, " \t")] || value > GD_MAX_NUMBER || value < -GD_MAX_NUMBER)
        return FALSE;
    *number = (int)value;
    return TRUE;
}

gboolean gd_parse_switch(const char *typed, gboolean *on)
{
    const char *const words[] = {"no",    "yes",  "n", "y", "off",   "on",
                                 "false", "true", "0", "1", _("no"), _("yes")};
    for (guint i = 0; typed && i < G_N_ELEMENTS(words); i++) {
        if (g_ascii_strcasecmp(typed, words[i]) == 0) {
            *on = i % 2 == 1;
            return TRUE;
        }
    }
    return FALSE;
}
