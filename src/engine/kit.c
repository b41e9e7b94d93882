#include "kit.h"

#include "text.h"

#define NOTHING "-"

static int total_of(const GArray *kit)
{
    int total = 0;
    for (guint i = 0; i < kit->len; i++)
        total += g_array_index(kit, GdKitEntry, i).count;
    return total;
}

static guint place_of(const GArray *kit, const GdChoice *item)
{
    guint at = 0;
    while (at < kit->len && g_array_index(kit, GdKitEntry, at).item != item)
        at++;
    return at;
}

int gd_kit_count(const GArray *kit, const GdChoice *item)
{
    guint at = place_of(kit, item);
    return at < kit->len ? g_array_index(kit, GdKitEntry, at).count : 0;
}

int gd_kit_add(GArray *kit, const GdChoice *item, int count)
{
    guint at = place_of(kit, item);
    if (at == kit->len)
        g_array_append_vals(kit, &(GdKitEntry){item, 0}, 1);
    GdKitEntry *entry = &g_array_index(kit, GdKitEntry, at);
    int room = GD_MAX_KIT - total_of(kit);
    int change = CLAMP(count, -entry->count, room);
    entry->count += change;
    if (entry->count == 0)
        g_array_remove_index(kit, at);
    return change;
}

/* So that the 12 of "12 pounder" is not taken for a count. */
static const GdChoice *find_whole(const GdChoice *items, const char *typed)
{
    const GdChoice *found = gd_choice_find(items, typed);
    for (const GdChoice *item = items; !found && item && item->id; item++) {
        if (g_ascii_strcasecmp(item->label, typed) == 0 ||
            g_ascii_strcasecmp(gd_label(item->label), typed) == 0)
            found = item;
    }
    return found;
}

/* Takes the count out of "8 rifle", "8 x rifle", "rifle ×8", "tough 3" or "tough (3)". */
static char *take_count(const char *typed, int *count)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(
            &pattern,
            g_regex_new("^(?<count>\\d{1,6})(?:\\s*[×*]\\s*|\\s*x\\s+|\\s+)(?<name>.+)$|"
                        "^(?<name>.+?)(?:\\s*[×*(]\\s*|\\s+x\\s*|\\s+)(?<count>\\d{1,6})\\+?\\)?$",
                        G_REGEX_DUPNAMES, 0, NULL));
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, typed, 0, &match))
        return g_strdup(typed);
    g_autofree char *digits = g_match_info_fetch_named(match, "count");
    gd_parse_int(digits, count);
    return g_match_info_fetch_named(match, "name");
}

static gboolean read_entry(GArray *kit, const GdChoice *items, const char *typed, GError **error)
{
    int count = 1;
    const GdChoice *item = find_whole(items, typed);
    if (!item) {
        g_autofree char *name = take_count(typed, &count);
        item = gd_choice_parse(items, name, error);
    }
    if (!item)
        return FALSE;
    return gd_kit_add(kit, item, count) == count ||
           gd_fail(error, _("The numbers in one list can add up to %d at most."), GD_MAX_KIT);
}

GArray *gd_kit_parse(const GdChoice *items, const char *typed, GError **error)
{
    g_autoptr(GArray) kit = g_array_new(FALSE, FALSE, sizeof(GdKitEntry));
    g_autoptr(GString) clean = g_string_new(NULL);
    g_autofree char *safe = gd_text_clean(typed);
    g_string_replace(g_string_append(clean, safe), "\u00a0", " ", 0);
    g_auto(GStrv) entries = g_strsplit_set(clean->str, ",;\n", -1);
    for (char **entry = entries; *entry; entry++) {
        if (*g_strstrip(*entry) && !g_str_equal(*entry, NOTHING) && !g_str_equal(*entry, "–") &&
            !read_entry(kit, items, *entry, error))
            return NULL;
    }
    return g_steal_pointer(&kit);
}

/* An id has no space, so this needs none of the guesses that typing does. */
GArray *gd_kit_read(const GdChoice *items, const char *stored)
{
    GArray *kit = g_array_new(FALSE, FALSE, sizeof(GdKitEntry));
    g_auto(GStrv) entries = g_strsplit(stored ? stored : "", ", ", -1);
    for (char **entry = entries; *entry; entry++) {
        char *second = strchr(*entry, ' ');
        if (second)
            *second++ = '\0';
        int count = 1;
        gboolean leads = second && gd_choice_find(items, second) && gd_parse_int(*entry, &count);
        const GdChoice *item = gd_choice_find(items, leads ? second : *entry);
        if (item && (!second || leads || gd_parse_int(second, &count)))
            gd_kit_add(kit, item, count);
    }
    return kit;
}

char *gd_kit_spell(const GArray *kit, gboolean keywords)
{
    GString *text = g_string_new(kit->len ? NULL : NOTHING);
    for (guint i = 0; i < kit->len; i++) {
        const GdKitEntry *entry = &g_array_index(kit, GdKitEntry, i);
        g_string_append(text, i ? ", " : "");
        if (entry->count == 1)
            g_string_append(text, entry->item->id);
        else if (keywords)
            g_string_append_printf(text, "%s %d", entry->item->id, entry->count);
        else
            g_string_append_printf(text, "%d %s", entry->count, entry->item->id);
    }
    return g_string_free(text, FALSE);
}

char *gd_kit_describe(const GArray *kit, gboolean keywords)
{
    GString *text = g_string_new(kit->len ? NULL : "–");
    for (guint i = 0; i < kit->len; i++) {
        const GdKitEntry *entry = &g_array_index(kit, GdKitEntry, i);
        g_autofree char *label = gd_msg_label(entry->item->label);
        g_string_append(text, i ? ", " : "");
        if (entry->count == 1)
            g_string_append(text, label);
        else if (keywords)
            g_string_append_printf(text, "%s\u00a0%d", label, entry->count);
        else
            g_string_append_printf(text, "%d\u00a0×\u00a0%s", entry->count, label);
    }
    return g_string_free(text, FALSE);
}
