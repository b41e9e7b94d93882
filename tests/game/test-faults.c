/* Fails each write, sync and removal in turn, as a full disk or a pulled stick would. */
#include "support.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

static struct {
    const char *path; /* only this game and its journal are on the failing disk */
    int countdown;    /* operations until the failure */
    gboolean lasting; /* whether all later ones fail too */
    gboolean struck;
} fault;

static sqlite3_vfs *real_vfs;

/* The real file follows this in memory. */
typedef struct {
    sqlite3_file base;
    const char *name;
} File;

#define REAL(file) ((sqlite3_file *)((File *)(file) + 1))

static gboolean is_on_disk(const char *name)
{
    return fault.path && name && g_str_has_prefix(name, fault.path);
}

static gboolean fails(const char *name)
{
    if (!is_on_disk(name) || (fault.countdown-- != 0 && !(fault.struck && fault.lasting)))
        return FALSE;
    return fault.struck = TRUE;
}

static int file_read(sqlite3_file *file, void *data, int size, sqlite3_int64 offset)
{
    if (fault.struck && fault.lasting && is_on_disk(((File *)file)->name))
        return SQLITE_IOERR_READ;
    return REAL(file)->pMethods->xRead(REAL(file), data, size, offset);
}

static int file_write(sqlite3_file *file, const void *data, int size, sqlite3_int64 offset)
{
    if (!fails(((File *)file)->name))
        return REAL(file)->pMethods->xWrite(REAL(file), data, size, offset);
    return fault.lasting ? SQLITE_IOERR_WRITE : SQLITE_FULL;
}

static int file_sync(sqlite3_file *file, int flags)
{
    return fails(((File *)file)->name) ? SQLITE_IOERR_FSYNC
                                       : REAL(file)->pMethods->xSync(REAL(file), flags);
}

#define FORWARD(method, parameters, ...)                                                           \
    static int forward_##method parameters                                                         \
    {                                                                                              \
        return REAL(file)->pMethods->method(REAL(file), ##__VA_ARGS__);                            \
    }

FORWARD(xClose, (sqlite3_file * file))
FORWARD(xTruncate, (sqlite3_file * file, sqlite3_int64 size), size)
FORWARD(xFileSize, (sqlite3_file * file, sqlite3_int64 *size), size)
FORWARD(xLock, (sqlite3_file * file, int level), level)
FORWARD(xUnlock, (sqlite3_file * file, int level), level)
FORWARD(xCheckReservedLock, (sqlite3_file * file, int *held), held)
FORWARD(xFileControl, (sqlite3_file * file, int operation, void *data), operation, data)
FORWARD(xSectorSize, (sqlite3_file * file))
FORWARD(xDeviceCharacteristics, (sqlite3_file * file))

static int vfs_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                    int *out_flags)
{
    static const sqlite3_io_methods methods = {
        1,
        forward_xClose,
        file_read,
        file_write,
        forward_xTruncate,
        file_sync,
        forward_xFileSize,
        forward_xLock,
        forward_xUnlock,
        forward_xCheckReservedLock,
        forward_xFileControl,
        forward_xSectorSize,
        forward_xDeviceCharacteristics,
    };
    int result = real_vfs->xOpen(real_vfs, name, REAL(file), flags, out_flags);
    *(File *)file = (File){{result == SQLITE_OK ? &methods : NULL}, name};
    return result;
}

/* Removing the journal is the commit; the folder is synced after it. */
static int vfs_delete(sqlite3_vfs *vfs, const char *name, int sync_folder)
{
    if (fails(name))
        return SQLITE_IOERR_DELETE;
    int result = real_vfs->xDelete(real_vfs, name, sync_folder);
    return sync_folder && !fault.lasting && fails(name) ? SQLITE_IOERR_DIR_FSYNC : result;
}

static void install_vfs(void)
{
    static sqlite3_vfs vfs;
    if (real_vfs)
        return;
    vfs = *(real_vfs = sqlite3_vfs_find(NULL));
    vfs.zName = "faulty";
    vfs.szOsFile += (int)sizeof(File);
    vfs.xOpen = vfs_open;
    vfs.xDelete = vfs_delete;
    sqlite3_vfs_register(&vfs, TRUE);
}

static void assert_file_agrees(GdGame *game, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) reopened = gd_game_open(path, &error);
    g_assert_no_error(error);
    g_assert_true(gd_game_verify(reopened, NULL));
    g_autofree char *on_screen = gd_state_dump(gd_game_state(game));
    g_autofree char *on_disk = gd_state_dump(gd_game_state(reopened));
    g_assert_cmpstr(on_screen, ==, on_disk);
}

static GdOutcome *fire(GdGame *game)
{
    g_autoptr(GdCall) call = gd_call_parse("fire unit=a1 target=np1 range=30 --force", NULL);
    return gd_game_do(game, call);
}

/* Returns whether the fault was reached. */
static gboolean fail_once(GdOutcome *(*action)(GdGame *game), int operation, gboolean lasting)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autofree char *path = g_strdup(gd_game_path(game));
    g_autofree char *elsewhere =
        g_strdup_printf("%s-%d-%d-%d", test_path("elsewhere"), operation, lasting, action == fire);
    test_do(game, "set unit=a1 ammo=5");
    fault = (typeof(fault)){path, operation, lasting};
    g_autoptr(GdOutcome) outcome = action(game);
    gboolean struck = fault.struck;

    g_assert_cmpint(test_fact(game, "a1", "ammo") != 5, ==, outcome->verdict == GD_DONE);
    if (outcome->verdict != GD_DONE) {
        test_assert_contains(outcome->message, path);
        test_assert_contains(outcome->message, "Nothing was changed");
        g_assert_nonnull(gd_game_fault(game));
        g_assert_true(gd_game_save_as(game, elsewhere, NULL));
        assert_file_agrees(game, elsewhere);
    }
    fault.path = NULL;
    assert_file_agrees(game, path);
    test_do(game, "next");
    return struck;
}

static void fail_each(GdOutcome *(*action)(GdGame *game), gboolean lasting)
{
    install_vfs();
    int operations = 0;
    while (fail_once(action, operations, lasting))
        operations++;
    g_test_message("%d writes, syncs and removals failed in turn", operations);
    g_assert_cmpint(operations, >, 10);
}

static void test_a_full_disk(void)
{
    fail_each(fire, FALSE);
}

static void test_a_pulled_stick(void)
{
    fail_each(fire, TRUE);
}

static void test_undo_on_a_full_disk(void)
{
    fail_each(gd_game_undo, FALSE);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/faults/a-full-disk", test_a_full_disk);
    test_add("/faults/a-pulled-stick", test_a_pulled_stick);
    test_add("/faults/undo-on-a-full-disk", test_undo_on_a_full_disk);
    return g_test_run();
}
