/* Copying a whole store with SQLite's backup API. */
#include "sql.h"
#include "system.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* How much is copied while the store is held: a few milliseconds' worth. */
#define PAGES_AT_ONCE 256
/* Each commit by another program starts a copy again. After this many, the rest goes in one step.
 */
#define MOST_RESTARTS 3

struct GdSaving {
    GdStore *from, *to;
    char *path, *draft;
    int descriptor;         /* of the draft */
    sqlite3_backup *backup; /* NULL once all is copied, or has failed */
    int remaining, restarts;
    int sync_errno;
    GError *error;
};

/* Copies some pages, or with -1 the rest. */
static void copy_pages(GdSaving *saving, int pages)
{
    GdStore *from = saving->from, *to = saving->to;
    gd_store_begin(from, FALSE);
    gd_sql_format(from); /* if the source cannot be read, the message then names the right file */
    if (!saving->backup && !from->failure && !to->failure)
        saving->backup = sqlite3_backup_init(to->db, "main", from->db, "main");

    int result = SQLITE_CANTOPEN;
    if (saving->backup && !from->failure)
        result = sqlite3_backup_step(saving->backup, pages);
    if (result == SQLITE_OK) {
        int remaining = sqlite3_backup_remaining(saving->backup);
        saving->restarts += saving->remaining > 0 && remaining >= saving->remaining;
        saving->remaining = remaining;
    } else {
        sqlite3_backup_finish(g_steal_pointer(&saving->backup));
        gd_sql_check(to, result);
    }
    /* The backup is part of the source's connection, so it ends under the source's lock. */
    if (from->failure)
        sqlite3_backup_finish(g_steal_pointer(&saving->backup));
    if (gd_store_end(from, FALSE, &saving->error))
        gd_sql_report(to, &saving->error);
}

/* Reads the bytes through SQLite's handle, but behind its back: see transaction.c. */
static gboolean read_moved_file(GdStore *store, GdStore *copy, GError **error)
{
    sqlite3_file *file = NULL;
    sqlite3_int64 size = 0;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    gd_sql_check(copy, file->pMethods->xLock(file, SQLITE_LOCK_SHARED));
    gd_sql_check(copy, file->pMethods->xFileSize(file, &size));

    guint8 *bytes = sqlite3_malloc64(size);
    gd_sql_check(copy, bytes ? SQLITE_OK : SQLITE_NOMEM);
    const int chunk = 1 << 16;
    for (sqlite3_int64 at = 0; at < size && !copy->failure; at += chunk)
        gd_sql_check(copy, file->pMethods->xRead(file, bytes + at, MIN(chunk, size - at), at));
    file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);

    unsigned flags = SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE;
    if (bytes)
        gd_sql_check(copy, sqlite3_deserialize(copy->db, "main", bytes, size, size, flags));
    return gd_sql_report(copy, error);
}

GdStore *gd_store_copy_to_memory(GdStore *store, GError **error)
{
    g_autoptr(GdStore) copy = gd_sql_connect(NULL, FALSE);
    GdSaving saving = {.from = store, .to = copy};
    g_rec_mutex_lock(&store->lock);
    if (gd_sql_has_moved(store))
        read_moved_file(store, copy, &saving.error);
    else
        copy_pages(&saving, -1);
    g_rec_mutex_unlock(&store->lock);
    if (!saving.error)
        return g_steal_pointer(&copy);
    g_propagate_error(error, saving.error);
    return NULL;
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
    return gd_system_rename_new(draft, path) || fail_to_write(path, errno, error);
}

GdSaving *gd_store_begin_saving(GdStore *store, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    GdSaving *saving = g_new0(GdSaving, 1);
    saving->from = store;
    saving->path = g_strdup(path);
    saving->draft = g_build_filename(folder, ".guidon-XXXXXX", NULL);
    saving->descriptor = g_mkstemp_full(saving->draft, O_RDWR | GD_O_PLAIN, 0666);
    if (saving->descriptor < 0) {
        fail_to_write(path, errno, &saving->error);
        return saving;
    }
    saving->to = gd_sql_connect(saving->draft, FALSE);
    g_free(saving->to->path);
    saving->to->path = g_strdup(path); /* for messages */
    /* SQLite would sync while it holds the source. The draft is synced once that is free. */
    gd_sql_script(saving->to, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;");
    copy_pages(saving, PAGES_AT_ONCE);
    return saving;
}

void gd_store_save_gently(GdSaving *saving)
{
    while (saving->backup && saving->restarts < MOST_RESTARTS) {
        /* A commit's own sync would wait for all that is on its way to the disk. */
        if (g_fsync(saving->descriptor) != 0 && !saving->sync_errno)
            saving->sync_errno = errno;
        g_usleep(1000); /* or a thread that waits for the store might never get it */
        copy_pages(saving, PAGES_AT_ONCE);
    }
}

gboolean gd_store_finish_saving(GdSaving *saving, GError **error)
{
    if (saving->backup)
        copy_pages(saving, -1);
    gd_store_free(saving->to);
    if (!saving->error && g_fsync(saving->descriptor) != 0)
        saving->sync_errno = errno;
    if (!saving->error && saving->sync_errno)
        fail_to_write(saving->path, saving->sync_errno, &saving->error);
    if (saving->descriptor >= 0)
        close(saving->descriptor); /* Windows cannot rename an open file */
    gboolean saved = !saving->error && publish(saving->draft, saving->path, &saving->error);

    if (!saved && saving->descriptor >= 0)
        g_unlink(saving->draft);
    if (!saved)
        g_propagate_error(error, saving->error);
    g_free(saving->draft);
    g_free(saving->path);
    g_free(saving);
    return saved;
}

gboolean gd_store_save(GdStore *store, const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return fail_to_write(path, EEXIST, error);
    return gd_store_finish_saving(gd_store_begin_saving(store, path), error);
}
