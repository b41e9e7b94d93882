/* Opening a file that may be anything, and bringing it to today's format. */
#include "sql.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define APPLICATION_ID 0x4755444E /* "GUDN" */
#define FORMAT 1

/* Reading every page of a larger file would slow each launch. Its pages are checked as they are
 * read, and all at once by gd_store_verify(). */
#define CHECKED_WHOLE_BYTES (1024 * 1024)

GResource *gd_sql_get_resource(void);

static const char *const *format_scripts(void)
{
    static const char *scripts[FORMAT + 1];
    for (int i = 0; i < FORMAT && !scripts[i]; i++) {
        g_autofree char *path = g_strdup_printf("/org/guidon/Guidon/schema/game-%d.sql", i + 1);
        g_autoptr(GBytes) bytes = g_resource_lookup_data(gd_sql_get_resource(), path, 0, NULL);
        scripts[i] = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    }
    return scripts;
}

static gint64 pragma(GdStore *store, const char *sql)
{
    return gd_sql_run(store, gd_sql_query(store, sql, ""));
}

gboolean gd_store_migrate(GdStore *store, const char *const *scripts, GError **error)
{
    int newest = (int)g_strv_length((char **)scripts);
    int format = (int)pragma(store, "PRAGMA user_version");
    if (format >= newest)
        return gd_sql_report(store, error);

    g_autofree char *backup =
        store->path ? g_strdup_printf("%s.format-%d", store->path, format) : NULL;
    if (backup && !g_file_test(backup, G_FILE_TEST_EXISTS) && !gd_store_save(store, backup, error))
        return FALSE;

    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             APPLICATION_ID, newest);
    gd_store_begin(store, TRUE);
    /* Asked again under the lock: another program may have got here first. */
    for (format = (int)pragma(store, "PRAGMA user_version"); format < newest; format++)
        gd_sql_script(store, scripts[format]);
    gd_sql_script(store, stamp);
    return gd_store_end(store, TRUE, error);
}

GdStore *gd_store_new(void)
{
    GdStore *store = gd_sql_connect(NULL, FALSE);
    gboolean made = gd_store_migrate(store, format_scripts(), NULL);
    g_assert(made);
    return store;
}

/* The tables and their columns, and any index, as one string. */
static char *shape(GdStore *store)
{
    GString *text = g_string_new(NULL);
    sqlite3_stmt *row = gd_sql_query(
        store,
        "SELECT s.type || s.name || (s.rootpage > 0) || ifnull(c.name || c.type || c.pk || "
        "c.hidden, '') "
        "FROM sqlite_schema AS s LEFT JOIN pragma_table_xinfo(iif(s.rootpage > 0, s.name, '')) AS "
        "c "
        "WHERE s.type <> 'view' AND s.name NOT LIKE 'sqlite_stat%' ORDER BY s.name, c.cid",
        "");
    while (gd_sql_step(store, row))
        g_string_append_printf(text, "%s\n", sqlite3_column_text(row, 0));
    return g_string_free(text, FALSE);
}

static void check_shape(GdStore *store)
{
    g_autoptr(GdStore) model = gd_store_new();
    g_autofree char *expected = shape(model);
    g_autofree char *found = shape(store);
    if (!g_str_equal(expected, found))
        gd_store_mark_damaged(store, _("its tables are not those of a game"));
}

static void check_pages(GdStore *store, const char *sql)
{
    sqlite3_stmt *row = gd_sql_query(store, sql, "");
    while (gd_sql_step(store, row)) {
        const char *verdict = (const char *)sqlite3_column_text(row, 0);
        const char *last_line = verdict ? strrchr(verdict, '\n') : NULL;
        if (verdict && !g_str_equal(verdict, "ok"))
            gd_store_mark_damaged(store, last_line ? last_line + 1 : verdict);
    }
}

gboolean gd_store_verify(GdStore *store, GError **error)
{
    gd_store_begin(store, FALSE);
    check_pages(store, "PRAGMA integrity_check(1)");
    if (pragma(store, "SELECT count(*) FROM pragma_foreign_key_check") > 0)
        gd_store_mark_damaged(store, _("part of its journal is missing"));
    return gd_store_end(store, FALSE, error);
}

static guint32 big_endian(const guint8 *bytes, int size)
{
    guint32 number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* Read before SQLite sees the file, so that a foreign or newer one is never touched. */
static void check_header(GdStore *store, const GStatBuf *status)
{
    enum { PAGE_SIZE = 16, PAGES = 28, USER_VERSION = 60, APPLICATION = 68, HEADER = 100 };
    static const char magic[] = "SQLite format 3";
    guint8 header[HEADER] = {0};
    /* Through SQLite's own handle: closing another would drop this process's locks on the file. */
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (file && file->pMethods)
        file->pMethods->xRead(file, header, HEADER, 0);

    g_autofree char *journal = g_strconcat(store->path, "-journal", NULL);
    gint64 whole = (gint64)big_endian(header + PAGE_SIZE, 2) * big_endian(header + PAGES, 4);
    if (status->st_size == 0)
        gd_sql_fail(store, GD_ERROR_NOT_GAME, _("This is not a Guidon game: the file is empty."));
    else if (memcmp(header, magic, sizeof magic) != 0)
        gd_sql_fail(store, GD_ERROR_NOT_GAME, _("This is not a Guidon game."));
    else if (status->st_size >= HEADER && big_endian(header + APPLICATION, 4) != APPLICATION_ID)
        gd_sql_fail(store, GD_ERROR_NOT_GAME,
                    _("This is not a Guidon game, but another program's database."));
    else if (big_endian(header + USER_VERSION, 4) > FORMAT)
        gd_sql_fail(
            store, GD_ERROR_TOO_NEW,
            _("A newer version of Guidon wrote this game (format %u; this one reads up to %d)."),
            big_endian(header + USER_VERSION, 4), FORMAT);
    else if (status->st_size < MAX(whole, HEADER) && !g_file_test(journal, G_FILE_TEST_EXISTS)) {
        GStatBuf now; /* another program may just have finished writing */
        if (g_stat(store->path, &now) != 0 || now.st_size < MAX(whole, HEADER))
            gd_store_mark_damaged(store, _("it has been cut off"));
    }
}

static gboolean is_writable(const char *path, const GStatBuf *status)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return (status->st_mode & 0222) && g_access(path, W_OK) == 0 && g_access(folder, W_OK) == 0;
}

/* An older file that cannot be written is migrated as a copy in memory. */
static GdStore *bring_up_to_date(GdStore *opened, GError **error)
{
    g_autoptr(GdStore) store = opened;
    if (store->read_only && pragma(store, "PRAGMA user_version") < FORMAT) {
        g_autoptr(GdStore) file = g_steal_pointer(&store);
        store = gd_store_copy_to_memory(file, error);
        if (!store || !gd_store_migrate(store, format_scripts(), error))
            return NULL;
        store->path = g_strdup(file->path);
        store->read_only = TRUE;
    }
    if (!gd_store_migrate(store, format_scripts(), error))
        return NULL;
    check_shape(store);
    if (!store->read_only)
        gd_sql_script(store, GD_STORE_SETTINGS);
    return gd_sql_report(store, error) ? g_steal_pointer(&store) : NULL;
}

GdStore *gd_store_open(const char *path, GError **error)
{
    GStatBuf status;
    int problem = g_stat(path, &status) != 0 || g_access(path, R_OK) != 0 ? errno : 0;
    if (problem || !S_ISREG(status.st_mode)) {
        g_autofree char *name = g_filename_display_name(path);
        const char *other = S_ISDIR(problem ? 0 : status.st_mode) ? g_strerror(EISDIR)
                                                                  : _("it is not an ordinary file");
        g_set_error(error, GD_ERROR, GD_ERROR_IO, _("Cannot read %s: %s."), name,
                    problem ? g_strerror(problem) : other);
        return NULL;
    }
    g_autoptr(GdStore) store = gd_sql_connect(path, !is_writable(path, &status));
    if (!store->failure)
        check_header(store, &status);
    if (pragma(store, "PRAGMA user_version") < 1)
        gd_store_mark_damaged(store, _("its tables are not those of a game"));
    if (status.st_size <= CHECKED_WHOLE_BYTES)
        check_pages(store, "PRAGMA quick_check(1)");
    return gd_sql_report(store, error) ? bring_up_to_date(g_steal_pointer(&store), error) : NULL;
}
