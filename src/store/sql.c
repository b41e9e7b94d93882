#include "sql.h"

#define BUSY_MILLISECONDS 20000

static void finalize(gpointer statement)
{
    sqlite3_finalize(statement);
}

GdStore *gd_sql_connect(const char *path, gboolean read_only)
{
    GdStore *store = g_new0(GdStore, 1);
    store->path = g_strdup(path);
    store->read_only = read_only;
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
    g_rec_mutex_init(&store->lock);

    /* An absolute path can never be taken for ":memory:" or a "file:" URI. */
    g_autofree char *name = path ? g_canonicalize_filename(path, NULL) : g_strdup(":memory:");
    int flags = (read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) | SQLITE_OPEN_NOMUTEX;
    if (!gd_sql_check(store, sqlite3_open_v2(name, &store->db, flags, NULL)))
        return store;

    /* The file may be a stranger's: none of its own SQL is ever run. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    sqlite3_limit(store->db, SQLITE_LIMIT_LENGTH, (int)GD_MAX_FILE_BYTES);
    sqlite3_busy_timeout(store->db, BUSY_MILLISECONDS);
    gd_sql_script(store, "PRAGMA cell_size_check = ON");
    return store;
}

void gd_store_free(GdStore *store)
{
    if (!store)
        return;
    g_hash_table_unref(store->statements);
    sqlite3_close(store->db);
    g_rec_mutex_clear(&store->lock);
    g_clear_error(&store->failure);
    g_clear_error(&store->damage);
    g_free(store->path);
    g_free(store);
}

gboolean gd_store_is_read_only(const GdStore *store)
{
    return store->read_only;
}

gboolean gd_store_is_outdated(const GdStore *store)
{
    return store->outdated;
}

gboolean gd_store_failed(const GdStore *store)
{
    return store->failure != NULL;
}

void gd_sql_fail(GdStore *store, GdErrorCode code, const char *format, ...)
{
    if (store->failure)
        return;
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *message =
        g_strdup_printf("%s: %s", store->path ? store->path : "Guidon", cause);
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_set_error_literal(&store->failure, GD_ERROR, code, valid);
}

void gd_sql_fail_as_damaged(GdStore *store, const char *cause)
{
    gd_sql_fail(store, GD_ERROR_DAMAGED, _("The file is damaged, and has been left as it is (%s)."),
                cause);
}

void gd_store_mark_damaged(GdStore *store, const char *cause)
{
    if (store->failure)
        return;
    gd_sql_fail_as_damaged(store, cause);
    if (!store->damage)
        store->damage = g_error_copy(store->failure);
}

gboolean gd_sql_is_within_reach(GdStore *store)
{
    sqlite3_file *file = NULL;
    char first = 0;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    return !file || !file->pMethods || file->pMethods->xRead(file, &first, 1, 0) == SQLITE_OK;
}

/* Only what SQLite has found wrong in the file's own bytes is damage. Anything else may pass. */
gboolean gd_sql_check(GdStore *store, int result)
{
    const char *cause = sqlite3_errstr(result);
    switch (result & 0xFF) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return TRUE;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        /* SQLite says the same of a stick that was pulled in the middle of a commit. */
        if (store->watched && !gd_sql_is_within_reach(store)) {
            cause = sqlite3_errstr(SQLITE_IOERR);
            break;
        }
        gd_store_mark_damaged(store, sqlite3_errmsg(store->db));
        return FALSE;
    case SQLITE_FULL:
        gd_sql_fail(store, GD_ERROR_IO, _("The disk is full. Nothing was changed."));
        return FALSE;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        gd_sql_fail(store, GD_ERROR_IO,
                    _("Another program is holding the file. Nothing was changed."));
        return FALSE;
    case SQLITE_NOMEM:
        gd_sql_fail(store, GD_ERROR_IO, _("The computer is out of memory. Nothing was changed."));
        return FALSE;
    case SQLITE_READONLY:
        gd_sql_fail(store, GD_ERROR_READ_ONLY, _("The file is read-only. Nothing was changed."));
        return FALSE;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        if (sqlite3_system_errno(store->db) != 0)
            cause = g_strerror(sqlite3_system_errno(store->db));
        break;
    default:
        cause = sqlite3_errmsg(store->db);
    }
    gd_sql_fail(store, GD_ERROR_IO,
                _("The file cannot be read or written (%s). Nothing was changed."), cause);
    return FALSE;
}

gboolean gd_sql_report(GdStore *store, GError **error)
{
    if (!store->failure)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&store->failure));
    return FALSE;
}

static void bind_value(sqlite3_stmt *statement, int index, GdValue value)
{
    if (value.type == GD_VALUE_NUMBER)
        sqlite3_bind_int(statement, index, value.number);
    else
        sqlite3_bind_text(statement, index, value.text, -1, SQLITE_STATIC);
}

static void bind_id(sqlite3_stmt *statement, int index, gint64 id, gboolean zero_is_null)
{
    if (id == 0 && zero_is_null)
        sqlite3_bind_null(statement, index);
    else
        sqlite3_bind_int64(statement, index, id);
}

sqlite3_stmt *gd_sql_query(GdStore *store, const char *sql, const char *types, ...)
{
    if (store->failure)
        return NULL;
    sqlite3_stmt *statement = g_hash_table_lookup(store->statements, sql);
    if (!statement) {
        if (!gd_sql_check(store, sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT,
                                                    &statement, NULL)))
            return NULL;
        g_hash_table_insert(store->statements, (gpointer)sql, statement);
    }
    va_list args;
    va_start(args, types);
    for (int i = 0; types[i]; i++) {
        if (types[i] == 'l' || types[i] == 'z')
            bind_id(statement, i + 1, va_arg(args, gint64), types[i] == 'z');
        else if (types[i] == 'i')
            sqlite3_bind_int(statement, i + 1, va_arg(args, int));
        else if (types[i] == 's')
            sqlite3_bind_text(statement, i + 1, va_arg(args, const char *), -1, SQLITE_STATIC);
        else
            bind_value(statement, i + 1, va_arg(args, GdValue));
    }
    va_end(args);
    return statement;
}

gboolean gd_sql_step(GdStore *store, sqlite3_stmt *statement)
{
    if (!statement)
        return FALSE;
    int result = store->failure ? SQLITE_DONE : sqlite3_step(statement);
    if (result == SQLITE_ROW)
        return TRUE;
    gd_sql_check(store, result);
    sqlite3_reset(statement);
    return FALSE;
}

gint64 gd_sql_run(GdStore *store, sqlite3_stmt *statement)
{
    gint64 number = 0;
    while (gd_sql_step(store, statement))
        number = sqlite3_column_int64(statement, 0);
    return number;
}

void gd_sql_script(GdStore *store, const char *sql)
{
    if (!store->failure)
        gd_sql_check(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}

const char *gd_sql_text(GdStore *store, sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    if (!text || g_utf8_validate(text, -1, NULL))
        return text;
    gd_store_mark_damaged(store, _("it holds text that is not UTF-8"));
    return NULL;
}

GdValue gd_sql_value(GdStore *store, sqlite3_stmt *row, int column)
{
    int type = sqlite3_column_type(row, column);
    const char *text = type == SQLITE_TEXT ? gd_sql_text(store, row, column) : NULL;
    gint64 number = type == SQLITE_INTEGER ? sqlite3_column_int64(row, column) : G_MAXINT;
    if (text)
        return GD_TEXT(text);
    if (number >= -GD_MAX_FACT && number <= GD_MAX_FACT)
        return GD_NUMBER((int)number);
    if (type != SQLITE_NULL)
        gd_store_mark_damaged(store, _("it holds a value that is out of range"));
    return GD_NO_VALUE;
}
