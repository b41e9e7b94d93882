#include "log-index.h"

#define ENTRIES_AT_ONCE 16

/* Entries are numbered in the order that they were read. */
typedef struct {
    GByteArray *gaps; /* between those numbers, seven bits to a byte */
    guint last;       /* the newest number + 1 */
} Uses;

struct GdLogIndex {
    GdGame *game;
    /* Each audience ("" for all) has its own table of words to Uses, so that one index serves
     * every viewer. */
    GHashTable *audiences;
    GArray *ids;           /* gint64: the entry that has each number */
    gint64 origin;         /* the newest entry when reading began */
    gint64 oldest, newest; /* read so far */
    gboolean reached_first;
};

typedef void (*WordFunc)(const char *word, gpointer data);

static void end_word(GString *word, gboolean plain, WordFunc func, gpointer data)
{
    g_autofree char *folded = word->len && !plain ? gd_text_fold(word->str) : NULL;

    if (word->len)
        func(folded ? folded : word->str, data);
    g_string_truncate(word, 0);
}

/* Scripts that use no spaces, and signs such as ♥, give a word for each character. */
static void each_word(const char *text, WordFunc func, gpointer data)
{
    g_autoptr(GString) word = g_string_sized_new(32);
    gboolean plain = TRUE;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (g_ascii_isalnum(*at)) {
            g_string_append_c(word, g_ascii_tolower(*at));
            continue;
        }

        gunichar c = g_utf8_get_char(at);
        gboolean alone =
            c > 0x7f && (g_unichar_iswide(c) || g_unichar_type(c) == G_UNICODE_OTHER_SYMBOL);
        gboolean joins = c > 0x7f && !alone && (g_unichar_isalnum(c) || g_unichar_ismark(c));
        if (!joins)
            end_word(word, plain, func, data);
        if (joins || alone)
            g_string_append_unichar(word, c);
        if (alone)
            end_word(word, FALSE, func, data);
        plain = !joins;
    }
    end_word(word, plain, func, data);
}

static void uses_free(gpointer data)
{
    g_byte_array_unref(((Uses *)data)->gaps);
    g_free(data);
}

static void start_reading(GdLogIndex *index)
{
    g_hash_table_remove_all(index->audiences);
    g_array_set_size(index->ids, 0);
    index->origin = index->newest = MIN(gd_game_revision(index->game), G_MAXINT64 - 1);
    index->oldest = index->origin + 1;
    index->reached_first = FALSE;
}

GdLogIndex *gd_log_index_new(GdGame *game)
{
    GdLogIndex *index = g_new0(GdLogIndex, 1);

    index->game = game;
    index->audiences =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    index->ids = g_array_new(FALSE, FALSE, sizeof(gint64));
    start_reading(index);
    return index;
}

void gd_log_index_free(GdLogIndex *index)
{
    if (!index)
        return;
    g_hash_table_unref(index->audiences);
    g_array_unref(index->ids);
    g_free(index);
}

typedef struct {
    GHashTable *words;
    guint number; /* + 1 */
} Reading;

static void note_use(const char *word, gpointer data)
{
    const Reading *reading = data;
    Uses *uses = g_hash_table_lookup(reading->words, word);

    if (!uses) {
        uses = g_new0(Uses, 1);
        uses->gaps = g_byte_array_new();
        g_hash_table_insert(reading->words, g_strdup(word), uses);
    }
    for (guint gap = reading->number - uses->last; gap; gap >>= 7) {
        guint8 byte = (gap & 0x7f) | (gap > 0x7f ? 0x80 : 0);

        g_byte_array_append(uses->gaps, &byte, 1);
    }
    uses->last = reading->number;
}

static void read_entry(GdLogIndex *index, const GdEntry *entry)
{
    g_array_append_val(index->ids, entry->id);
    GD_EACH (GdLine, line, entry->trace) {
        const char *audience = line->audience ? line->audience : "";
        Reading reading = {g_hash_table_lookup(index->audiences, audience), index->ids->len};
        g_autofree char *rendered = gd_line_render(line);
        g_autofree char *text = g_utf8_make_valid(rendered, -1);

        if (!reading.words) {
            reading.words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, uses_free);
            g_hash_table_insert(index->audiences, g_strdup(audience), reading.words);
        }
        each_word(text, note_use, &reading);
    }
}

/* Whether an entry makes, or unmakes by undoing, a thing that lines read so far are for. Whose
 * those lines are has then changed: see gd_store_entries(). */
static gboolean passes_on_an_audience(GdLogIndex *index, const GdEntry *entry)
{
    gint64 source = entry->standing == GD_ENTRY_REMARK ? entry->amends : entry->id;
    g_autoptr(GArray) effects = gd_game_effects(index->game, source, NULL);
    for (guint i = 0; effects && i < effects->len; i++) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i);
        if (g_str_equal(effect->key, FACT_KIND) && effect->before.type == GD_VALUE_NONE &&
            g_hash_table_contains(index->audiences, effect->thing))
            return TRUE;
    }
    return FALSE;
}

static gboolean read_newer(GdLogIndex *index)
{
    gint64 revision = gd_game_revision(index->game);
    GdSpan span = GD_WHOLE_JOURNAL;

    if (revision <= index->newest)
        return FALSE;
    span.after = index->newest;

    g_autoptr(GPtrArray) entries = gd_game_journal(index->game, span, NULL);
    index->newest = revision;
    for (guint i = 0; entries && i < entries->len; i++) {
        const GdEntry *entry = entries->pdata[i];

        if (passes_on_an_audience(index, entry)) {
            start_reading(index);
            break;
        }
        read_entry(index, entry);
        index->newest = MAX(index->newest, entry->id);
    }
    return TRUE;
}

static gboolean read_older(GdLogIndex *index)
{
    GdSpan span = {.turn = GD_ANY_TURN, .before = index->oldest, .newest = ENTRIES_AT_ONCE};

    if (index->reached_first)
        return FALSE;

    g_autoptr(GPtrArray) entries = gd_game_journal(index->game, span, NULL);
    for (guint i = entries ? entries->len : 0; i-- > 0;) {
        const GdEntry *entry = entries->pdata[i];

        read_entry(index, entry);
        index->oldest = entry->id;
    }
    index->reached_first = !entries || entries->len == 0 || index->oldest <= 1;
    return TRUE;
}

gboolean gd_log_index_step(GdLogIndex *index, gint64 microseconds)
{
    gint64 deadline = g_get_monotonic_time() + microseconds;

    while (read_newer(index) || read_older(index))
        if (g_get_monotonic_time() >= deadline)
            return TRUE;
    return FALSE;
}

typedef struct {
    GPtrArray *heard; /* the word tables that the viewer may read */
    guint8 *matched;  /* for each entry, how many words of the query it has had so far */
    guint8 words;
} Search;

static void mark_uses(const Search *search, const Uses *uses)
{
    guint number = 0, gap = 0, shift = 0;

    for (guint i = 0; i < uses->gaps->len; i++) {
        gap |= (uses->gaps->data[i] & 0x7fU) << shift;
        shift += 7;
        if (uses->gaps->data[i] & 0x80)
            continue;
        number += gap;
        gap = shift = 0;
        search->matched[number - 1] += search->matched[number - 1] == search->words;
    }
}

static void mark_word(const char *wanted, gpointer data)
{
    Search *search = data;
    gsize length = strlen(wanted);
    gsize compared = strspn(wanted, "0123456789") == length ? length + 1 : length;

    if (search->words == G_MAXUINT8)
        return;
    GD_EACH (GHashTable, words, search->heard) {
        GHashTableIter iter;
        gpointer word, uses;

        g_hash_table_iter_init(&iter, words);
        while (g_hash_table_iter_next(&iter, &word, &uses))
            if (strncmp(word, wanted, compared) == 0)
                mark_uses(search, uses);
    }
    search->words++;
}

static GPtrArray *tables_heard(const GdLogIndex *index, const GdView *view)
{
    GPtrArray *heard = g_ptr_array_new();
    GHashTableIter iter;
    gpointer audience, words;

    g_hash_table_iter_init(&iter, index->audiences);
    while (g_hash_table_iter_next(&iter, &audience, &words))
        if (gd_view_hears(view, *(char *)audience ? audience : NULL))
            g_ptr_array_add(heard, words);
    return heard;
}

/* Entries after the origin were read oldest first, and the rest newest first. */
static GArray *matching_ids(const GdLogIndex *index, const Search *search, guint most, guint *total)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(gint64));
    const gint64 *ids = (const gint64 *)index->ids->data;

    *total = 0;
    for (guint i = index->ids->len; search->words && i-- > 0;)
        if (search->matched[i] == search->words && ids[i] > index->origin && ++*total <= most)
            g_array_append_val(found, ids[i]);
    for (guint i = 0; search->words && i < index->ids->len; i++)
        if (search->matched[i] == search->words && ids[i] <= index->origin && ++*total <= most)
            g_array_append_val(found, ids[i]);
    return found;
}

GPtrArray *gd_log_index_find(GdLogIndex *index, const GdView *view, const char *query, guint most,
                             guint *total, GError **error)
{
    read_newer(index);

    g_autoptr(GPtrArray) heard = tables_heard(index, view);
    g_autofree guint8 *matched = g_new0(guint8, index->ids->len + 1);
    g_autofree char *clean = gd_text_clean(query);
    Search search = {heard, matched};
    each_word(clean, mark_word, &search);

    g_autoptr(GArray) ids = matching_ids(index, &search, most, total);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)gd_entry_free);
    for (guint i = 0; i < ids->len; i++) {
        gint64 id = g_array_index(ids, gint64, i);
        GdSpan span = {.turn = GD_ANY_TURN, .after = id - 1, .before = id + (id < G_MAXINT64)};
        GPtrArray *entries = gd_view_log(view, span, error);

        if (!entries)
            return NULL;
        g_ptr_array_extend_and_steal(found, entries);
    }
    return g_steal_pointer(&found);
}
