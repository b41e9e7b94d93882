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

void gd_store_put_facts(GdStore *store, const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i);
        if (effect->after.type == GD_VALUE_NONE)
            gd_sql_run(store, gd_sql_query(store, "DELETE FROM fact WHERE thing = ? AND key = ?",
                                           "ss", effect->thing, effect->key));
        else
            gd_sql_run(store, gd_sql_query(store, "REPLACE INTO fact VALUES (?, ?, ?)", "ssv",
                                           effect->thing, effect->key, effect->after));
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
    const char *sql = "INSERT INTO entry VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, random())";
    gd_sql_run(store,
               gd_sql_query(store, sql, "iiisszs", (int)entry->standing, entry->battle, entry->turn,
                            entry->phase, entry->call, entry->amends, entry->actor));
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
    gd_sql_script(store,
                  "DELETE FROM waiting; "
                  "UPDATE entry SET stamp = random() WHERE id = (SELECT max(id) FROM entry)");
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

/* A removed player's id may be given to a new one, and so may a side's or a unit's. A line is for
 * an earlier holder if the thing has been made again since. It is for one who is gone if it was
 * written between a making that is now undone and the undoing of that. */
static void read_trace(GdStore *store, GdEntry *entry)
{
    const char *sql =
        "SELECT kind, iif(audience IS NOT NULL AND EXISTS ("
        "    SELECT 1 FROM effect INDEXED BY making JOIN entry AS made ON made.id = effect.entry "
        "    WHERE thing = audience AND key = 'kind' AND old IS NULL AND iif(made.standing = 0, "
        "        made.id > ?1, "
        "        made.id <= ?1 AND EXISTS ("
        "            SELECT 1 FROM entry WHERE standing = 3 AND amends = made.id AND id >= ?1))"
        "), ?2, audience), text, sides, faces FROM line WHERE entry = ?1 ORDER BY position";
    sqlite3_stmt *row = gd_sql_query(store, sql, "ls", entry->id, GD_AUDIENCE_GM);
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
    entry->actor = g_strdup(gd_sql_text(store, row, 7));
    return entry;
}

GPtrArray *gd_store_entries(GdStore *store, GdSpan span)
{
    const char *sql =
        "SELECT id, standing, battle, turn, phase, call, amends, actor FROM entry "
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

GHashTable *gd_store_touched(GdStore *store, GHashTable *things, gint64 after, gint64 last)
{
    const char *sql =
        "SELECT thing, effect.entry FROM effect JOIN entry ON entry.id = effect.entry "
        "WHERE effect.entry > ? AND effect.entry <= ? AND standing = 0 ORDER BY 2";
    GHashTable *touched =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    sqlite3_stmt *row = gd_sql_query(store, sql, "ll", after, last);
    while (gd_sql_step(store, row)) {
        const char *thing = gd_sql_text(store, row, 0);
        gint64 id = sqlite3_column_int64(row, 1);
        if (!thing || !g_hash_table_contains(things, thing))
            continue;
        GArray *ids = g_hash_table_lookup(touched, thing);
        if (!ids) {
            ids = g_array_new(FALSE, FALSE, sizeof(gint64));
            g_hash_table_insert(touched, g_strdup(thing), ids);
        }
        if (ids->len == 0 || g_array_index(ids, gint64, ids->len - 1) != id)
            g_array_append_val(ids, id);
    }
    return touched;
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

GPtrArray *gd_store_waiting(GdStore *store)
{
    GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)gd_waiting_free);
    sqlite3_stmt *row = gd_sql_query(store, "SELECT actor, call FROM waiting ORDER BY id", "");
    while (gd_sql_step(store, row)) {
        const char *actor = gd_sql_text(store, row, 0), *line = gd_sql_text(store, row, 1);
        GdCall *call = actor && line ? gd_call_parse(line, NULL) : NULL;
        if (call)
            g_ptr_array_add(all, g_memdup2(&(GdWaiting){g_strdup(actor), call}, sizeof(GdWaiting)));
    }
    return all;
}

void gd_store_set_waiting(GdStore *store, const char *actor, const GdCall *call)
{
    g_autofree char *line = call ? gd_call_to_line(call) : NULL;
    gd_sql_run(store, gd_sql_query(store, "DELETE FROM waiting WHERE actor = ?", "s", actor));
    if (line)
        gd_sql_run(store, gd_sql_query(store, "INSERT INTO waiting VALUES (NULL, ?, ?)", "ss",
                                       actor, line));
}
