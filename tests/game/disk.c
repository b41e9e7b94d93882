#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static struct {
    const char *prefix; /* NULL while all is well */
    DiskMishap mishap;
    int countdown;
    gboolean struck;
    int file, writes; /* the present run of writes */
} fault;

static gboolean syncs;

void disk_arm(DiskMishap mishap, int operations, const char *prefix)
{
    fault = (typeof(fault)){prefix, mishap, operations};
}

gboolean disk_disarm(void)
{
    fault.prefix = NULL;
    return fault.struck;
}

gboolean disk_kills(void (*work)(gconstpointer data), gconstpointer data)
{
    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
        work(data);
        _exit(0);
    }
    disk_disarm();
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}

gboolean disk_is_thorough(void)
{
    return g_strcmp0(g_getenv("GUIDON_FAULTS"), "all") == 0;
}

void disk_sync_for_real(gboolean on)
{
    syncs = on;
}

static gboolean holds_path(const char *path)
{
    return fault.prefix && g_str_has_prefix(path, fault.prefix);
}

static gboolean holds_file(int descriptor)
{
    char link[32], path[PATH_MAX] = "";
    if (!fault.prefix)
        return FALSE;
    g_snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return readlink(link, path, sizeof path - 1) > 0 && holds_path(path);
}

static gboolean is_gone(void)
{
    return fault.struck && fault.mishap == DISK_PULLED;
}

static gboolean strikes(gboolean on_this_disk)
{
    fault.writes = 0;
    if (!on_this_disk || (fault.countdown-- != 0 && !is_gone()))
        return FALSE;
    return fault.struck = TRUE;
}

static gboolean strikes_write(int file)
{
    int earlier = file == fault.file ? fault.writes : 0;
    gboolean counts = earlier == 0 || earlier == 2 || is_gone() || disk_is_thorough();
    gboolean fails = counts && strikes(holds_file(file));
    fault.file = file;
    fault.writes = earlier + 1;
    return fails;
}

static int fail(void)
{
    if (fault.mishap == DISK_KILLS)
        kill(getpid(), SIGKILL);
    errno = fault.mishap == DISK_FULL ? ENOSPC : EIO;
    return -1;
}

/* Defines what the linker will know by the C library's name, whatever its headers make of that. */
#define STAND_IN(type, name, ...)                                                                  \
    type disk_##name(__VA_ARGS__) __asm__(#name);                                                  \
    type disk_##name(__VA_ARGS__)

/* Half of a write that fails reaches the file. */
STAND_IN(ssize_t, write, int file, const void *data, size_t size)
{
    gboolean fails = strikes_write(file);
    ssize_t written = syscall(SYS_write, file, data, fails ? size / 2 : size);
    return fails ? fail() : written;
}

STAND_IN(ssize_t, pwrite64, int file, const void *data, size_t size, off64_t at)
{
    if (is_gone() && holds_file(file))
        return fail();
    gboolean fails = strikes_write(file);
    ssize_t written = syscall(SYS_pwrite64, file, data, fails ? size / 2 : size, at);
    return fails ? fail() : written;
}

STAND_IN(ssize_t, pread64, int file, void *data, size_t size, off64_t at)
{
    return is_gone() && holds_file(file) ? fail() : syscall(SYS_pread64, file, data, size, at);
}

STAND_IN(int, open64, const char *path, int flags, int mode)
{
    if (strikes((flags & O_CREAT) && holds_path(path)))
        return fail();
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

STAND_IN(int, fsync, int file)
{
    if (strikes(holds_file(file)))
        return fail();
    return syncs ? (int)syscall(SYS_fsync, file) : 0;
}

STAND_IN(int, fdatasync, int file)
{
    return disk_fsync(file);
}

STAND_IN(int, ftruncate64, int file, off64_t size)
{
    return strikes(holds_file(file)) ? fail() : (int)syscall(SYS_ftruncate, file, size);
}

STAND_IN(int, renameat2, int from_folder, const char *from, int to_folder, const char *to,
         unsigned flags)
{
    if (strikes(holds_path(to)))
        return fail();
    return (int)syscall(SYS_renameat2, from_folder, from, to_folder, to, flags);
}

STAND_IN(int, rename, const char *from, const char *to)
{
    return disk_renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

STAND_IN(int, unlink, const char *path)
{
    return strikes(holds_path(path)) ? fail() : (int)syscall(SYS_unlinkat, AT_FDCWD, path, 0);
}
