#include "system.h"

#ifdef G_OS_UNIX

#include <arpa/inet.h>
#include <errno.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <ifaddrs.h>
#include <langinfo.h>
#include <locale.h>
#include <net/if.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/random.h>
#include <unistd.h>

void gd_system_start(void)
{
    setlocale(LC_ALL, "");
    /* Scripts often run in the C locale, and still pass names such as Łódź. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_CTYPE, "C.UTF-8");
}

/* A program that runs from the build folder uses the translations built beside it. */
char *gd_system_translations(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (program) {
        g_autofree char *folder = g_path_get_dirname(program);
        g_autofree char *marker = g_build_filename(folder, "..", "..", "build.ninja", NULL);
        if (g_file_test(marker, G_FILE_TEST_EXISTS))
            return g_build_filename(folder, "..", "..", "po", NULL);
    }
    return g_strdup(GD_LOCALEDIR);
}

gpointer gd_system_translating_locale(void)
{
    static locale_t translating;
    if (!translating)
        translating = newlocale(LC_ALL_MASK, "C.UTF-8", NULL);
    return uselocale(translating);
}

void gd_system_restore_locale(gpointer before)
{
    uselocale(before);
}

gboolean gd_system_uses_letter_paper(void)
{
#ifdef __GLIBC__
    /* The locale's paper width in millimetres comes back in place of a pointer. */
    union {
        const char *pointer;
        unsigned int number;
    } width = {nl_langinfo(_NL_PAPER_WIDTH)};
    return width.number == 216;
#else
    return FALSE;
#endif
}

void gd_system_on_stop(GSourceFunc stop, gpointer data)
{
    g_unix_signal_add(SIGTERM, stop, data);
    g_unix_signal_add(SIGINT, stop, data);
}

gboolean gd_system_random(void *bytes, gsize size)
{
    return getentropy(bytes, size) == 0;
}

char *gd_system_real_path(const char *path)
{
    return realpath(path, NULL);
}

gboolean gd_system_reserves_name(const char *name)
{
    return FALSE;
}

gboolean gd_system_rename_new(const char *from, const char *to)
{
    /* Some file systems cannot promise not to replace; the caller's test has to do for those. */
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) != 0 &&
        (errno == EEXIST || g_rename(from, to) != 0))
        return FALSE;

    g_autofree char *folder = g_path_get_dirname(to);
    int descriptor = g_open(folder, O_RDONLY | GD_O_PLAIN, 0);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return TRUE;
}

gboolean gd_system_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

static GdLink link_of(const struct ifaddrs *interface)
{
    if (interface->ifa_flags & IFF_LOOPBACK)
        return GD_LINK_LOOPBACK;
    return g_str_has_prefix(interface->ifa_name, "wl") ? GD_LINK_WIRELESS : GD_LINK_OTHER;
}

void gd_system_interfaces(GdLink link, GdEachInterface each, gpointer data)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return;
    for (const struct ifaddrs *at = interfaces; at; at = at->ifa_next) {
        const struct sockaddr_in *own = (gconstpointer)at->ifa_addr;
        char address[INET_ADDRSTRLEN];
        if (own && own->sin_family == AF_INET && (at->ifa_flags & IFF_RUNNING) &&
            link_of(at) == link)
            each(link, at->ifa_name, inet_ntop(AF_INET, &own->sin_addr, address, sizeof address),
                 data);
    }
    freeifaddrs(interfaces);
}

int gd_system_copy_socket(int socket)
{
    return dup(socket);
}

#endif
