/* Opening a file that may be anything, and bringing it to today's format. */
#include "sql.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* Reading every page of a larger file would slow each launch. Its pages are checked as they are
 * read, and all at once by gd_store_verify(). */
#define CHECKED_WHOLE_BYTES (1024 * 1024)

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
    if (gd_sql_run(store, gd_sql_query(store, "SELECT 1 FROM pragma_foreign_key_check", "")))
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
    else if (status->st_size >= HEADER && big_endian(header + APPLICATION, 4) != GD_APPLICATION_ID)
        gd_sql_fail(store, GD_ERROR_NOT_GAME,
                    _("This is not a Guidon game, but another program's database."));
    else if (big_endian(header + USER_VERSION, 4) > GD_FORMAT)
        gd_sql_fail(
            store, GD_ERROR_TOO_NEW,
            _("A newer version of Guidon wrote this game (format %u; this one reads up to %d)."),
            big_endian(header + USER_VERSION, 4), GD_FORMAT);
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

static GdStore *connect_to_file(const char *path, GStatBuf *status, GError **error)
{
    const char *cause = NULL;
    if (g_stat(path, status) != 0 || g_access(path, R_OK) != 0)
        cause = g_strerror(errno);
    else if (S_ISDIR(status->st_mode))
        cause = g_strerror(EISDIR);
    else if (!S_ISREG(status->st_mode))
        cause = _("it is not an ordinary file");
    if (cause) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(error, GD_ERROR, GD_ERROR_IO, _("Cannot read %s: %s."), name, cause);
        return NULL;
    }
    g_autoptr(GdStore) store = gd_sql_connect(path, !is_writable(path, status));
    if (!store->failure)
        check_header(store, status);
    return gd_sql_report(store, error) ? g_steal_pointer(&store) : NULL;
}

/* A program died while writing, and its journal must be rolled back before anything is read. */
static gboolean cannot_roll_back(GdStore *store)
{
    return store->read_only &&
           sqlite3_exec(store->db, "PRAGMA user_version", NULL, NULL, NULL) != SQLITE_OK &&
           sqlite3_extended_errcode(store->db) == SQLITE_READONLY_ROLLBACK;
}

static gboolean copy_file(const char *from, const char *to, GError **error)
{
    g_autofree char *contents = NULL;
    gsize length = 0;
    g_autoptr(GError) failure = NULL;
    if (g_file_get_contents(from, &contents, &length, &failure) &&
        g_file_set_contents_full(to, contents, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600,
                                 &failure))
        return TRUE;
    g_set_error_literal(error, GD_ERROR, GD_ERROR_IO, failure->message);
    return FALSE;
}

/* Lets SQLite roll back copies of the file and its journal, and reads the result into memory. */
static GdStore *recover_in_memory(GdStore *file, GError **error)
{
    g_autofree char *folder = g_build_filename(g_get_tmp_dir(), "guidon-XXXXXX", NULL);
    if (!g_mkdtemp(folder)) {
        gd_sql_check(file, SQLITE_CANTOPEN);
        gd_sql_report(file, error);
        return NULL;
    }
    g_autofree char *copy = g_build_filename(folder, "game", NULL);
    g_autofree char *journal = g_strconcat(copy, "-journal", NULL);
    const char *original = sqlite3_db_filename(file->db, "main");
    GdStore *recovered = NULL;
    if (copy_file(sqlite3_filename_journal(original), journal, error) &&
        copy_file(original, copy, error)) {
        g_autoptr(GdStore) store = gd_sql_connect(copy, FALSE);
        g_free(store->path);
        store->path = g_strdup(file->path); /* for messages */
        recovered = gd_store_copy_to_memory(store, error);
    }
    g_unlink(journal);
    g_unlink(copy);
    g_rmdir(folder);
    return recovered;
}

/* Returns its format, or 0. */
static int check_tables(GdStore *store, const GStatBuf *status, GError **error)
{
    gd_store_begin(store, FALSE);
    int format = gd_sql_format(store);
    if (!gd_sql_has_shape(store, format))
        gd_store_mark_damaged(store, _("its tables are not those of a game"));
    if (status->st_size <= CHECKED_WHOLE_BYTES)
        check_pages(store, "PRAGMA quick_check(1)");
    return gd_store_end(store, FALSE, error) ? format : 0;
}

/* Takes a copy in memory, or NULL, and makes it stand in for a file that is left as it is. */
static GdStore *stand_in(GdStore *taken, const char *path, const GStatBuf *status, GError **error)
{
    g_autoptr(GdStore) copy = taken;
    if (!copy)
        return NULL;
    copy->path = g_strdup(path);
    if (!check_tables(copy, status, error) || !gd_sql_migrate(copy, GD_FORMAT, error))
        return NULL;
    copy->read_only = TRUE;
    return g_steal_pointer(&copy);
}

GdStore *gd_store_open(const char *path, GError **error)
{
    GStatBuf status;
    g_autoptr(GdStore) file = connect_to_file(path, &status, error);
    if (!file)
        return NULL;
    if (cannot_roll_back(file))
        return stand_in(recover_in_memory(file, error), path, &status, error);

    int format = check_tables(file, &status, error);
    if (format == 0)
        return NULL;
    if (format < GD_FORMAT) {
        GdStore *copy = stand_in(gd_store_copy_to_memory(file, error), path, &status, error);
        if (copy)
            copy->outdated = !file->read_only;
        return copy;
    }
    if (!file->read_only)
        gd_sql_script(file, GD_STORE_SETTINGS);
    file->watched = TRUE;
    return gd_sql_report(file, error) ? g_steal_pointer(&file) : NULL;
}

gboolean gd_store_migrate(const char *path, GError **error)
{
    GStatBuf status;
    g_autoptr(GdStore) file = connect_to_file(path, &status, error);
    int format = file ? check_tables(file, &status, error) : 0;
    if (format == 0)
        return FALSE;
    if (format == GD_FORMAT)
        return TRUE;

    /* Another program may be making the same copy at this moment. */
    g_autofree char *original = g_strdup_printf("%s.format-%d", path, format);
    g_autoptr(GError) failure = NULL;
    if (!gd_store_save(file, original, &failure) && !g_file_test(original, G_FILE_TEST_EXISTS)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    gd_sql_script(file, GD_STORE_SETTINGS);
    return gd_sql_migrate(file, GD_FORMAT, error);
}
