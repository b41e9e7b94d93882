/* Reading and writing the rows of a game. */
#include "sql.h"

/* Reads "thing, key" from two columns. FALSE if the row is damaged. */
static gboolean read_place(GdStore *store, sqlite3_stmt *row, const char **thing, const char **key)
{
    *thing = gd_sql_text(store, row, 0);
    *key = gd_sql_text(store, row, 1);
    if (!*thing || !*key)
        gd_store_mark_damaged(store, _("it holds a value that is out of range"));
    return *thing && *key;
}

static void read_facts(GdStore *store, sqlite3_stmt *row, GdState *state)
{
    const char *thing, *key;
    while (gd_sql_step(store, row)) {
        if (read_place(store, row, &thing, &key))
            gd_state_put(state, thing, key, gd_sql_value(store, row, 2));
    }
}

GdState *gd_store_load(GdStore *store)
{
    GdState *state = gd_state_new();
    read_facts(store, gd_sql_query(store, "SELECT thing, key, value FROM fact", ""), state);
    return state;
}

void gd_store_rewind(GdStore *store, GdState *state, gint64 from, gint64 to)
{
    const char *sql = "SELECT thing, key, old FROM effect JOIN entry ON entry.id = effect.entry "
                      "WHERE effect.entry > ? AND effect.entry <= ? AND standing = 0 "
                      "ORDER BY effect.entry DESC, position DESC";
    read_facts(store, gd_sql_query(store, sql, "ll", to, from), state);
}

void gd_store_put_facts(GdStore *store, const GArray *effects, gboolean backwards)
{
    for (guint i = 0; i < effects->len; i++) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i);
        GdValue value = backwards ? effect->before : effect->after;
        if (value.type == GD_VALUE_NONE)
            gd_sql_run(store, gd_sql_query(store, "DELETE FROM fact WHERE thing = ? AND key = ?",
                                           "ss", effect->thing, effect->key));
        else
            gd_sql_run(store, gd_sql_query(store, "REPLACE INTO fact VALUES (?, ?, ?)", "ssv",
                                           effect->thing, effect->key, value));
    }
}

gint64 gd_store_revision(GdStore *store)
{
    gint64 revision = gd_sql_run(store, gd_sql_query(store, "SELECT max(id) FROM entry", ""));
    if (revision >= 0 && revision < G_MAXINT)
        return revision;
    gd_store_mark_damaged(store, _("it holds a value that is out of range"));
    return 0;
}

gint64 gd_store_append(GdStore *store, const GdEntry *entry, const GArray *effects)
{
    gd_sql_run(store, gd_sql_query(store, "INSERT INTO entry VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                                   "iiissz", (int)entry->standing, entry->battle, entry->turn,
                                   entry->phase, entry->call, entry->amends));
    gint64 id = sqlite3_last_insert_rowid(store->db);
    for (guint i = 0; effects && i < effects->len; i++) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i);
        gd_sql_run(store,
                   gd_sql_query(store, "INSERT INTO effect VALUES (?, ?, ?, ?, ?, ?)", "lissvv", id,
                                (int)i, effect->thing, effect->key, effect->before, effect->after));
    }
    for (guint i = 0; i < entry->trace->len; i++) {
        const GdLine *line = entry->trace->pdata[i];
        gd_sql_run(store,
                   gd_sql_query(store, "INSERT INTO line VALUES (?, ?, ?, ?, ?, ?, ?)", "lissszs",
                                id, (int)i, gd_line_kind_name(line->kind), line->audience,
                                line->text, (gint64)line->sides, line->faces));
    }
    return id;
}

void gd_store_set_standing(GdStore *store, gint64 entry, GdEntryStanding standing)
{
    gd_sql_run(store, gd_sql_query(store, "UPDATE entry SET standing = ? WHERE id = ?", "il",
                                   (int)standing, entry));
}

void gd_store_abandon(GdStore *store, gint64 after)
{
    gd_sql_run(store,
               gd_sql_query(store, "UPDATE entry SET standing = 2 WHERE id > ? AND standing = 1",
                            "l", after));
}

void gd_store_cut(GdStore *store, gint64 last)
{
    /* With foreign keys on, each entry deleted would search all the rest for its corrections. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 0, NULL);
    gd_sql_script(store, "PRAGMA secure_delete = ON");
    gd_sql_run(store, gd_sql_query(store, "DELETE FROM line WHERE entry > ?", "l", last));
    gd_sql_run(store, gd_sql_query(store, "DELETE FROM effect WHERE entry > ?", "l", last));
    gd_sql_run(store, gd_sql_query(store, "DELETE FROM entry WHERE id > ?", "l", last));
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
}

gint64 gd_store_head(GdStore *store)
{
    return gd_sql_run(
        store, gd_sql_query(
                   store, "SELECT id FROM entry WHERE standing = 0 ORDER BY id DESC LIMIT 1", ""));
}

gint64 gd_store_next_undone(GdStore *store, gint64 head)
{
    return gd_sql_run(
        store, gd_sql_query(
                   store, "SELECT id FROM entry WHERE id > ? AND standing = 1 ORDER BY id LIMIT 1",
                   "l", head));
}

static int read_count(sqlite3_stmt *row, int column, int max)
{
    gint64 number = sqlite3_column_int64(row, column);
    return (int)CLAMP(number, 0, max);
}

static void read_trace(GdStore *store, GdEntry *entry)
{
    sqlite3_stmt *row = gd_sql_query(
        store,
        "SELECT kind, audience, text, sides, faces FROM line WHERE entry = ? ORDER BY position",
        "l", entry->id);
    while (gd_sql_step(store, row)) {
        const char *text = gd_sql_text(store, row, 2);
        GdLine *line = gd_trace_add(entry->trace, gd_line_kind_parse(gd_sql_text(store, row, 0)),
                                    gd_sql_text(store, row, 1), text ? text : "");
        line->sides = read_count(row, 3, GD_MAX_SIDES);
        line->faces = g_strdup(gd_sql_text(store, row, 4));
    }
}

static GdEntry *read_entry(GdStore *store, sqlite3_stmt *row)
{
    GdEntry *entry = gd_entry_new();
    const char *call = gd_sql_text(store, row, 5);
    entry->id = sqlite3_column_int64(row, 0);
    entry->standing = read_count(row, 1, GD_ENTRY_REMARK);
    entry->battle = read_count(row, 2, GD_MAX_FACT);
    entry->turn = read_count(row, 3, GD_MAX_FACT);
    entry->phase = g_strdup(gd_sql_text(store, row, 4));
    entry->call = g_strdup(call ? call : "");
    entry->amends = sqlite3_column_int64(row, 6);
    return entry;
}

GPtrArray *gd_store_entries(GdStore *store, GdSpan span)
{
    const char *sql =
        "SELECT id, standing, battle, turn, phase, call, amends FROM entry "
        "WHERE id > ?1 AND id < ?2 AND (?3 = 0 OR battle = ?3) AND (?4 < 0 OR turn = ?4) "
        "ORDER BY id DESC LIMIT ?5";
    sqlite3_stmt *row =
        gd_sql_query(store, sql, "lliii", span.after, span.before ? span.before : G_MAXINT64,
                     span.battle, span.turn, span.newest ? span.newest : -1);
    g_autoptr(GPtrArray) newest_first = g_ptr_array_new();
    while (gd_sql_step(store, row))
        g_ptr_array_add(newest_first, read_entry(store, row));

    GPtrArray *entries = g_ptr_array_new_full(newest_first->len, (GDestroyNotify)gd_entry_free);
    for (guint i = newest_first->len; i > 0; i--) {
        read_trace(store, newest_first->pdata[i - 1]);
        g_ptr_array_add(entries, newest_first->pdata[i - 1]);
    }
    return entries;
}

GArray *gd_store_effects(GdStore *store, gint64 entry)
{
    GArray *effects = gd_effects_new();
    sqlite3_stmt *row = gd_sql_query(
        store, "SELECT thing, key, old, new FROM effect WHERE entry = ? ORDER BY position", "l",
        entry);
    const char *thing, *key;
    while (gd_sql_step(store, row)) {
        if (read_place(store, row, &thing, &key))
            gd_effects_add(effects, thing, key, gd_sql_value(store, row, 2),
                           gd_sql_value(store, row, 3));
    }
    return effects;
}

GArray *gd_store_entries_touching(GdStore *store, const char *thing, gint64 after, gint64 last)
{
    const char *sql =
        "SELECT DISTINCT effect.entry FROM effect JOIN entry ON entry.id = effect.entry "
        "WHERE effect.entry > ? AND effect.entry <= ? AND thing = ? AND standing = 0 ORDER BY 1";
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(gint64));
    sqlite3_stmt *row = gd_sql_query(store, sql, "lls", after, last, thing);
    while (gd_sql_step(store, row)) {
        gint64 id = sqlite3_column_int64(row, 0);
        g_array_append_val(ids, id);
    }
    return ids;
}

GArray *gd_store_turns(GdStore *store, gint64 last, const char *without_phase)
{
    const char *sql =
        "SELECT battle, turn, max(id) FROM entry WHERE id <= ? AND standing = 0 AND phase IS NOT ? "
        "GROUP BY battle, turn ORDER BY 3";
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(GdTurnMark));
    sqlite3_stmt *row = gd_sql_query(store, sql, "ls", last, without_phase);
    while (gd_sql_step(store, row)) {
        GdTurnMark mark = {read_count(row, 0, GD_MAX_FACT), read_count(row, 1, GD_MAX_FACT),
                           sqlite3_column_int64(row, 2)};
        g_array_append_val(marks, mark);
    }
    return marks;
}

char *gd_store_pending(GdStore *store)
{
    char *call = NULL;
    sqlite3_stmt *row = gd_sql_query(store, "SELECT call FROM pending LIMIT 1", "");
    while (gd_sql_step(store, row))
        call = g_strdup(gd_sql_text(store, row, 0));
    return call;
}

void gd_store_set_pending(GdStore *store, const char *call)
{
    if (call)
        gd_sql_run(store, gd_sql_query(store, "REPLACE INTO pending VALUES (1, ?)", "s", call));
    else /* the WHERE keeps SQLite from rewriting a page that is empty already */
        gd_sql_run(store, gd_sql_query(store, "DELETE FROM pending WHERE id = 1", ""));
}
