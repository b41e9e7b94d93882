/* Transactions, each of which first makes sure that the file is still the game that was opened.
 *
 * A sync tool or a `cp` can take a file away in two ways, and SQLite is safe from neither.
 *
 * It may be renamed, and another put at its name. SQLite finds a file's rollback journal by name,
 * so it would take the other's journal for its own, play it into ours and delete it. Once the name
 * leads elsewhere, nothing is asked of SQLite at all. Windows lets nobody rename an open game.
 *
 * Or another may be copied over it in place. If both have had as many commits, SQLite would go on
 * trusting the pages that it has cached. So they are dropped, and the newest entry that we have
 * seen must still be there with its stamp. A later copy of the same game passes, as it should. */
#include "sql.h"

gboolean gd_sql_has_moved(GdStore *store)
{
    int moved = FALSE;
    if (store->db)
        sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

gboolean gd_store_is_replaced(GdStore *store)
{
    return g_atomic_int_get(&store->replaced);
}

static void fail_as_replaced(GdStore *store)
{
    g_atomic_int_set(&store->replaced, TRUE);
    gd_sql_fail(store, GD_ERROR_IO,
                _("Another file has taken this game's place. Nothing was changed."));
}

static void check_name(GdStore *store)
{
    if (!gd_sql_has_moved(store))
        return;
    if (g_file_test(store->path, G_FILE_TEST_EXISTS))
        fail_as_replaced(store);
    else
        gd_sql_fail(store, GD_ERROR_IO,
                    _("The file has been moved or deleted. Nothing was changed."));
}

static gboolean holds_stamp(GdStore *store, GdStamp stamp)
{
    if (gd_sql_format(store) != GD_FORMAT)
        return FALSE;
    const char *sql = "SELECT 1 FROM entry WHERE id = ? AND ifnull(stamp, 0) = ?";
    return gd_sql_run(store, gd_sql_query(store, sql, "ll", stamp.entry, stamp.number)) == 1;
}

static void check_contents(GdStore *store)
{
    if (holds_stamp(store, store->seen) || store->failure)
        return;
    if (gd_sql_run(store, gd_sql_query(store, "PRAGMA page_count", "")) <= 1)
        gd_sql_fail_as_damaged(store, _("it has been cut off"));
    else
        fail_as_replaced(store);
}

static GdStamp newest_stamp(GdStore *store)
{
    GdStamp stamp = {0};
    sqlite3_stmt *row =
        gd_sql_query(store, "SELECT id, stamp FROM entry ORDER BY id DESC LIMIT 1", "");
    while (gd_sql_step(store, row))
        stamp = (GdStamp){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
    return stamp;
}

static void begin_outermost(GdStore *store, gboolean writing)
{
    g_atomic_int_set(&store->replaced, FALSE);
    check_name(store);
    if (store->watched)
        sqlite3_db_release_memory(store->db);
    gd_sql_run(store, gd_sql_query(store, writing ? "BEGIN IMMEDIATE" : "BEGIN", ""));
    if (store->seen.entry > 0)
        check_contents(store);
    if (!store->watched)
        return;
    GdStamp newest = newest_stamp(store);
    if (!store->failure)
        store->seen = newest;
}

void gd_store_begin(GdStore *store, gboolean writing)
{
    g_rec_mutex_lock(&store->lock);
    if (store->depth++ == 0)
        begin_outermost(store, writing && !store->read_only);
    if (writing && store->damage && !store->failure)
        store->failure = g_error_copy(store->damage);
    if (writing && store->read_only)
        gd_sql_fail(store, GD_ERROR_READ_ONLY, _("The file is read-only. Nothing was changed."));
}

/* The folder is synced after the commit has taken hold. If only that fails, it stands. */
static void commit(GdStore *store)
{
    if (store->failure)
        return;
    int result = sqlite3_exec(store->db, "COMMIT", NULL, NULL, NULL);
    if (sqlite3_extended_errcode(store->db) != SQLITE_IOERR_DIR_FSYNC ||
        !gd_sql_is_within_reach(store))
        gd_sql_check(store, result);
}

static void end_outermost(GdStore *store, gboolean keep)
{
    GdStamp newest = store->watched && keep ? newest_stamp(store) : store->seen;
    if (keep)
        commit(store);
    if (store->db && !sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    if (!store->failure)
        store->seen = newest;
}

gboolean gd_store_end(GdStore *store, gboolean keep, GError **error)
{
    gboolean whole = !store->failure;
    if (--store->depth == 0) {
        end_outermost(store, keep);
        whole = gd_sql_report(store, error);
    } else if (!whole) {
        g_propagate_error(error, g_error_copy(store->failure));
    }
    g_rec_mutex_unlock(&store->lock);
    return whole;
}
