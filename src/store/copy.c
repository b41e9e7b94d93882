/* Copying a whole store with SQLite's backup API. */
#include "sql.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

static gboolean copy_pages(GdStore *from, GdStore *to, GError **error)
{
    sqlite3_backup *backup =
        to->failure ? NULL : sqlite3_backup_init(to->db, "main", from->db, "main");
    if (backup) {
        int result = sqlite3_backup_step(backup, -1);
        sqlite3_backup_finish(backup);
        gd_sql_check(to, result);
    } else {
        gd_sql_check(to, SQLITE_CANTOPEN);
    }
    return gd_sql_report(to, error);
}

GdStore *gd_store_copy_to_memory(GdStore *store, GError **error)
{
    g_autoptr(GdStore) copy = gd_sql_connect(NULL, FALSE);
    return copy_pages(store, copy, error) ? g_steal_pointer(&copy) : NULL;
}

static gboolean fail_to_write(const char *path, int cause, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    if (cause == EEXIST)
        return gd_fail(error, _("%s already exists. Guidon never overwrites a file with a game."),
                       name);
    g_set_error(error, GD_ERROR, GD_ERROR_IO, _("Cannot write %s: %s."), name, g_strerror(cause));
    return FALSE;
}

static gboolean publish(const char *draft, const char *path, GError **error)
{
    /* A journal left by an earlier file of this name would be played into the new one. */
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return fail_to_write(path, EEXIST, error);
    g_unlink(journal);

    /* Some file systems cannot promise not to replace; the test above has to do for those. */
    if (renameat2(AT_FDCWD, draft, AT_FDCWD, path, RENAME_NOREPLACE) != 0 &&
        (errno == EEXIST || g_rename(draft, path) != 0))
        return fail_to_write(path, errno, error);

    g_autofree char *folder = g_path_get_dirname(path);
    int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return TRUE;
}

gboolean gd_store_save(GdStore *store, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return fail_to_write(path, EEXIST, error);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = g_build_filename(folder, ".guidon-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(draft, O_RDWR | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return fail_to_write(path, errno, error);
    close(descriptor);

    GdStore *copy = gd_sql_connect(draft, FALSE);
    g_free(copy->path);
    copy->path = g_strdup(path); /* for messages */
    gd_sql_script(copy, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL;");
    gboolean copied = copy_pages(store, copy, error);
    gd_store_free(copy);

    if (copied && publish(draft, path, error))
        return TRUE;
    g_unlink(draft);
    return FALSE;
}
