/* What Guidon needs of the operating system and GLib does not offer. system-unix.c and
 * system-windows.c each give all of it. Those that can fail set errno. */
#pragma once

#include <fcntl.h>
#include <glib.h>

/* For g_open(): bytes pass unchanged, and no program that we start inherits the file. */
#ifdef G_OS_WIN32
#define GD_O_PLAIN (O_BINARY | O_NOINHERIT)
#else
#define GD_O_PLAIN O_CLOEXEC
#endif

/* Takes the user's locale, with UTF-8 for arguments and output. No thread may be running yet. */
void gd_system_start(void);
/* The folder of the catalogues. */
char *gd_system_translations(void);
/* Until gd_system_restore_locale(), which takes what this gives, gettext heeds $LANGUAGE on this
 * thread even if the user's locale is plain C. */
gpointer gd_system_translating_locale(void);
void gd_system_restore_locale(gpointer before);
gboolean gd_system_uses_letter_paper(void);

/* Has the main loop call `stop` at Ctrl+C, or when the program is asked to end. Call it once. */
void gd_system_on_stop(GSourceFunc stop, gpointer data);
/* Fit for secrets. At most 256 bytes. */
gboolean gd_system_random(void *bytes, gsize size);

/* The one spelling of an existing file's path, with no links in it, or NULL. */
char *gd_system_real_path(const char *path);
/* Whether a file of this name would be a device, as "Aux.pdf" is on Windows. */
gboolean gd_system_reserves_name(const char *name);
/* Renames a closed file so that a power cut cannot undo it. It never replaces another. */
gboolean gd_system_rename_new(const char *from, const char *to);
/* Does not wait. The lock lasts until the file is closed or the program dies. */
gboolean gd_system_lock(int descriptor);

typedef enum { GD_LINK_WIRELESS, GD_LINK_OTHER, GD_LINK_LOOPBACK, GD_N_LINKS } GdLink;
typedef void (*GdEachInterface)(GdLink link, const char *name, const char *address, gpointer data);
/* Calls `each` for every IPv4 address of every working network interface of one kind. */
void gd_system_interfaces(GdLink link, GdEachInterface each, gpointer data);
/* A second handle on a socket, which is closed separately, or -1. */
int gd_system_copy_socket(int socket);
