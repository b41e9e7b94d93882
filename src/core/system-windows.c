/* The programs' manifest (windows/guidon.manifest) makes UTF-8 their code page, so arguments and
 * the paths that libraries open are UTF-8, as they are elsewhere. */
#include "system.h"

#ifdef G_OS_WIN32

#include <winsock2.h> /* before windows.h, which the others need */

#include <windows.h>
#include <ws2tcpip.h>

#include <bcrypt.h>
#include <errno.h>
#include <io.h>
#include <iphlpapi.h>
#include <libintl.h> /* its setlocale() heeds $LANG */
#include <locale.h>
#include <stdio.h>

#define RENAME_TRIES 40
#define RENAME_PAUSE_MILLISECONDS 50

static UINT console_code_page;

static void restore_console(void)
{
    (void)fflush(stdout);
    SetConsoleOutputCP(console_code_page);
}

void gd_system_start(void)
{
    g_setenv("GSK_RENDERER", "cairo", FALSE); /* needs nothing of the laptop's graphics driver */
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", FALSE); /* or GLib would start a bus */
    g_setenv("CHARSET", "UTF-8", TRUE); /* or GLib would believe the C library's old code page */
    setlocale(LC_ALL, "");
    setlocale(LC_CTYPE, "C"); /* in which the C library leaves bytes alone */
    _setmode(_fileno(stdout), O_BINARY);
    _setmode(_fileno(stderr), O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (console_code_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

char *gd_system_translations(void)
{
    g_autofree char *folder = g_win32_get_package_installation_directory_of_module(NULL);
    return g_build_filename(folder, "share", "locale", NULL);
}

/* Windows always has a locale of the user's. */
gpointer gd_system_translating_locale(void)
{
    return NULL;
}

void gd_system_restore_locale(gpointer before)
{
}

gboolean gd_system_uses_letter_paper(void)
{
    enum { LETTER = 1 };
    DWORD paper = 0;
    GetLocaleInfoW(LOCALE_USER_DEFAULT, LOCALE_IPAPERSIZE | LOCALE_RETURN_NUMBER, (WCHAR *)&paper,
                   sizeof paper / sizeof(WCHAR));
    return paper == LETTER;
}

static GSourceFunc stopper;
static gpointer stopper_data;

static gboolean stop_once(gpointer unused)
{
    stopper(stopper_data);
    return G_SOURCE_REMOVE;
}

/* On a thread of its own. If the console is closing, the program dies as soon as this returns. */
static BOOL WINAPI on_console_event(DWORD event)
{
    g_idle_add(stop_once, NULL);
    if (event == CTRL_CLOSE_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void gd_system_on_stop(GSourceFunc stop, gpointer data)
{
    stopper = stop;
    stopper_data = data;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

gboolean gd_system_random(void *bytes, gsize size)
{
    errno = EIO;
    return BCryptGenRandom(NULL, bytes, size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

static WCHAR *widen(const char *text)
{
    return g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
}

static char *narrow(const WCHAR *text)
{
    return g_utf16_to_utf8(text, -1, NULL, NULL, NULL);
}

char *gd_system_real_path(const char *path)
{
    g_autofree WCHAR *wide = widen(path);
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
    g_autofree WCHAR *final = g_new0(WCHAR, size);
    DWORD length = GetFinalPathNameByHandleW(file, final, size, 0);
    CloseHandle(file);
    g_autofree char *real = length > 0 && length < size ? narrow(final) : NULL;
    if (!real)
        return NULL;
    /* Spelt as any other path, so that a game's backups are found when its stick is gone. */
    if (g_str_has_prefix(real, "\\\\?\\UNC\\"))
        return g_strconcat("\\\\", real + strlen("\\\\?\\UNC\\"), NULL);
    return g_strdup(real + (g_str_has_prefix(real, "\\\\?\\") ? strlen("\\\\?\\") : 0));
}

gboolean gd_system_reserves_name(const char *name)
{
    return g_regex_match_simple("^(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\\.|$)", name,
                                G_REGEX_CASELESS, 0);
}

static int errno_for(DWORD failure)
{
    switch (failure) {
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    default:
        return EIO;
    }
}

gboolean gd_system_rename_new(const char *from, const char *to)
{
    g_autofree WCHAR *wide_from = widen(from);
    g_autofree WCHAR *wide_to = widen(to);
    for (int tries = 1; !MoveFileExW(wide_from, wide_to, MOVEFILE_WRITE_THROUGH); tries++) {
        errno = errno_for(GetLastError());
        if (errno != EACCES || tries == RENAME_TRIES)
            return FALSE;
        Sleep(RENAME_PAUSE_MILLISECONDS); /* a virus scanner holds each new file for a moment */
    }
    return TRUE;
}

gboolean gd_system_lock(int descriptor)
{
    errno = EAGAIN;
    return LockFile((HANDLE)_get_osfhandle(descriptor), 0, 0, 1, 0);
}

static GdLink link_of(const IP_ADAPTER_ADDRESSES *adapter)
{
    if (adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
        return GD_LINK_LOOPBACK;
    return adapter->IfType == IF_TYPE_IEEE80211 ? GD_LINK_WIRELESS : GD_LINK_OTHER;
}

void gd_system_interfaces(GdLink link, GdEachInterface each, gpointer data)
{
    g_autofree IP_ADAPTER_ADDRESSES *adapters = NULL;
    ULONG size = 16384;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        adapters = g_realloc(adapters, size);
        result = GetAdaptersAddresses(AF_INET, GAA_FLAG_SKIP_DNS_SERVER, NULL, adapters, &size);
    }
    if (result != NO_ERROR)
        return;
    for (const IP_ADAPTER_ADDRESSES *at = adapters; at; at = at->Next) {
        if (at->OperStatus != IfOperStatusUp || link_of(at) != link)
            continue;
        g_autofree char *name = narrow(at->FriendlyName);
        for (IP_ADAPTER_UNICAST_ADDRESS *own = at->FirstUnicastAddress; own; own = own->Next) {
            struct sockaddr_in *place = (gpointer)own->Address.lpSockaddr;
            char address[INET_ADDRSTRLEN];
            each(link, name ? name : at->AdapterName,
                 inet_ntop(AF_INET, &place->sin_addr, address, sizeof address), data);
        }
    }
}

int gd_system_copy_socket(int socket)
{
    WSAPROTOCOL_INFOW details;
    if (WSADuplicateSocketW(socket, GetCurrentProcessId(), &details) != 0)
        return -1;
    return (int)WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &details, 0,
                           WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
}

#endif
