#include "files.h"

#include "system.h"
#include "text.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define RESOURCE_PREFIX "resource:"
#define MAX_NAME_CHARACTERS 60 /* four bytes each still fit a file name */

/* Made by glib-compile-resources. A static library's resources must be asked for by name. */
GResource *gd_data_get_resource(void);
GResource *gd_xsd_get_resource(void);

static gboolean fail_io(GError **error, const char *path, const char *cause, gboolean writing)
{
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, GD_ERROR, GD_ERROR_IO,
                writing ? _("Cannot write %s: %s.") : _("Cannot read %s: %s."), name, cause);
    return FALSE;
}

static GBytes *read_resource(const char *path, GError **error)
{
    const char *inside = path + strlen(RESOURCE_PREFIX);
    GBytes *bytes = g_resource_lookup_data(gd_data_get_resource(), inside, 0, NULL);
    if (!bytes && !(bytes = g_resource_lookup_data(gd_xsd_get_resource(), inside, 0, NULL)))
        fail_io(error, path, g_strerror(ENOENT), FALSE);
    return bytes;
}

char **gd_shipped_files(const char *folder)
{
    g_autofree char *inside = g_strconcat("/org/guidon/Guidon/data/", folder, "/", NULL);
    char **names = g_resource_enumerate_children(gd_data_get_resource(), inside, 0, NULL);
    for (char **name = names; name && *name; name++) {
        g_autofree char *bare = *name;
        *name = g_strconcat(RESOURCE_PREFIX, inside, bare, NULL);
    }
    return names ? names : g_new0(char *, 1);
}

/* Reads to the end, since a pipe or a device has no size to ask for. */
static GBytes *read_all(int descriptor, gsize size, const char *path, GError **error)
{
    g_autoptr(GByteArray) data = g_byte_array_new();
    guint8 block[16384];
    ssize_t got = 0;
    while (MAX(size, data->len) <= GD_MAX_FILE_BYTES &&
           (got = read(descriptor, block, sizeof block)) > 0)
        g_byte_array_append(data, block, got);
    if (got < 0)
        fail_io(error, path, g_strerror(errno), FALSE);
    else if (MAX(size, data->len) > GD_MAX_FILE_BYTES)
        fail_io(error, path, _("it is over the limit of 50 MB"), FALSE);
    else
        return g_byte_array_free_to_bytes(g_steal_pointer(&data));
    return NULL;
}

GBytes *gd_file_read(const char *path, GError **error)
{
    if (g_str_has_prefix(path, RESOURCE_PREFIX))
        return read_resource(path, error);

    int descriptor = g_open(path, O_RDONLY | GD_O_PLAIN, 0);
    if (descriptor < 0) {
        fail_io(error, path, g_strerror(errno), FALSE);
        return NULL;
    }
    struct stat status;
    GBytes *bytes =
        read_all(descriptor, fstat(descriptor, &status) == 0 ? status.st_size : 0, path, error);
    close(descriptor);
    return bytes;
}

gboolean gd_file_is_database(const char *path)
{
    static const char magic[] = "SQLite format 3";
    char start[sizeof magic];
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (!file)
        return FALSE;
    gboolean matches =
        fread(start, sizeof start, 1, file) == 1 && memcmp(start, magic, sizeof magic) == 0;
    fclose(file);
    return matches;
}

static const char *why_not_replace(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return NULL;
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? g_strerror(EISDIR) : _("it is not an ordinary file");
    if (!(status.st_mode & 0222) || g_access(path, W_OK) != 0)
        return _("it is read-only");
    return gd_file_is_database(path) ? _("it holds a game, which would be lost") : NULL;
}

gboolean gd_file_write(const char *path, const void *data, gsize size, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *own = gd_user_folder("");
    if (g_str_has_prefix(folder, own))
        g_mkdir_with_parents(folder, 0700);

    const char *obstacle = why_not_replace(path);
    if (!obstacle && g_access(folder, W_OK) != 0)
        obstacle = g_strerror(errno);
    if (obstacle)
        return fail_io(error, path, obstacle, TRUE);

    g_autoptr(GError) cause = NULL;
    GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    return g_file_set_contents_full(path, data, (gssize)size, flags, 0666, &cause) ||
           fail_io(error, path, cause->message, TRUE);
}

char *gd_user_folder(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "guidon", name, NULL);
}

char *gd_file_name_for(const char *title)
{
    g_autofree char *clean = gd_text_clean(title);
    g_strdelimit(clean, "/\\:*?\"<>|\n\t", ' ');
    const char *start = clean + strspn(clean, ". -");
    g_autofree char *name =
        g_strstrip(g_utf8_substring(start, 0, MIN(g_utf8_strlen(start, -1), MAX_NAME_CHARACTERS)));
    if (gd_system_reserves_name(name))
        return g_strconcat("_", name, NULL);
    return g_strdup(*name ? name : "Guidon");
}

char *gd_file_fresh_path(const char *folder, const char *title, const char *extension)
{
    g_autofree char *name = gd_file_name_for(title);
    extension += *extension == '.';
    char *path = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s.%s", folder, name, extension);
    for (int copy = 2; g_file_test(path, G_FILE_TEST_EXISTS); copy++) {
        g_free(path);
        path = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s %d.%s", folder, name, copy, extension);
    }
    return path;
}
