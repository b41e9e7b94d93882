#include "own-files.h"
#include "files.h"
#include "xml.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

static int compare_listings(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate((*(GdListing *const *)a)->id, (*(GdListing *const *)b)->id);
}

static GdListing *list_file(const char *folder, const char *name, const char *suffix,
                            GdDescribeFile describe)
{
    g_autoptr(GError) error = NULL;
    GdListing *listing = g_new0(GdListing, 1);
    listing->id = g_utf8_make_valid(name, (gssize)(strlen(name) - strlen(suffix)));
    listing->path = g_build_filename(folder, name, NULL);
    if (!describe(listing, &error))
        listing->problem = g_strdup(error->message);
    if (!listing->title)
        listing->title = g_strdup(listing->id);
    return listing;
}

GPtrArray *gd_own_files_list(const char *folder, const char *suffix, GdDescribeFile describe)
{
    GPtrArray *listings = gd_listings_new();
    g_autofree char *path = gd_user_folder(folder);
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(listings, list_file(path, name, suffix, describe));
    g_ptr_array_sort(listings, compare_listings);
    return listings;
}

static gboolean leave_unread(GdListing *listing, GError **error)
{
    return TRUE;
}

guint gd_own_files_count(const char *folder, const char *suffix)
{
    g_autoptr(GPtrArray) listings = gd_own_files_list(folder, suffix, leave_unread);
    return listings->len;
}

gboolean gd_own_file_discard(const char *path, GError **error)
{
    return g_unlink(path) == 0 ||
           gd_fail(error, _("%s cannot be deleted: %s"), path, g_strerror(errno));
}

gboolean gd_own_file_write(const char *path, const GdNode *document, GError **error)
{
    g_autofree char *xml = gd_xml_write(document);
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    if (g_bytes_get_size(bytes) > GD_MAX_FILE_BYTES)
        return gd_fail(error, _("%s would be too large to read again."), path);
    g_autoptr(GdNode) checked = gd_xml_parse(bytes, path, "scenario", error);
    return checked && gd_file_write(path, xml, strlen(xml), error);
}
