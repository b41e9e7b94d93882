#include "patterns.h"

static GRegex *compiled(const char *pattern)
{
    static GMutex lock;
    static GHashTable *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!known)
        known = g_hash_table_new(NULL, NULL);
    GRegex *regex = g_hash_table_lookup(known, pattern);
    if (!regex) {
        g_autoptr(GError) error = NULL;
        regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, &error);
        g_assert_no_error(error);
        g_hash_table_insert(known, (char *)pattern, regex);
    }
    return regex;
}

static gboolean is_short(const char *text)
{
    return strnlen(text, GD_LONGEST_MATCHED + 1) <= GD_LONGEST_MATCHED;
}

gboolean gd_matches(const char *pattern, const char *text)
{
    return is_short(text) && g_regex_match(compiled(pattern), text, 0, NULL);
}

static GStrv find(const char *pattern, const char *text, int *start)
{
    GRegex *regex = compiled(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!is_short(text) || !g_regex_match(regex, text, 0, &match))
        return NULL;
    int count = g_regex_get_capture_count(regex) + 1;
    GStrv groups = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        char *group = g_match_info_fetch(match, i);
        groups[i] = group ? group : g_strdup("");
    }
    g_match_info_fetch_pos(match, 0, start, NULL);
    return groups;
}

GStrv gd_match(const char *pattern, const char *text)
{
    return find(pattern, text, NULL);
}

GStrv gd_match_cut(const char *pattern, GString *text, gsize *at)
{
    int start = 0;
    GStrv groups = find(pattern, text->str, &start);
    if (groups && groups[0])
        g_string_erase(text, start, (gssize)strlen(groups[0]));
    if (groups && at)
        *at = start;
    return groups;
}

void gd_match_replace(const char *pattern, GString *text, const char *replacement)
{
    if (!is_short(text->str))
        return;
    g_autofree char *replaced =
        g_regex_replace(compiled(pattern), text->str, -1, 0, replacement, 0, NULL);
    if (replaced)
        g_string_assign(text, replaced);
}
