#include "catalog.h"

#include "files.h"
#include "state.h"
#include "text.h"
#include "xml.h"

#define SHIPPED "resource:/org/guidon/Guidon/data/"

gboolean gd_node_is_shipped(const GdNode *node)
{
    return node->file && g_str_has_prefix(node->file, "resource:");
}

static void listing_free(gpointer data)
{
    GdListing *listing = data;
    g_free(listing->id);
    g_free(listing->title);
    g_free(listing->summary);
    g_free(listing->path);
    g_free(listing->problem);
    g_free(listing);
}

GPtrArray *gd_listings_new(void)
{
    return g_ptr_array_new_with_free_func(listing_free);
}

/* The built-in games lead each list. */
static gboolean is_featured(const char *path)
{
    static const char *const featured[] = {
        SHIPPED "scenarios/big-hole.xml", SHIPPED "scenarios/rio-grande.xml",
        SHIPPED "packs/edna.xml", SHIPPED "packs/rio-grande.xml", NULL};
    return g_strv_contains(featured, path);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    if (is_featured(first) != is_featured(second))
        return is_featured(first) ? -1 : 1;
    return strcmp(first, second);
}

static GPtrArray *files_in(const char *folder, gboolean shipped)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (shipped) {
        g_auto(GStrv) resources = gd_shipped_files(folder);
        for (char **path = resources; *path; path++)
            g_ptr_array_add(paths, g_strdup(*path));
    } else {
        g_autofree char *own = gd_user_folder(folder);
        g_autoptr(GDir) directory = g_dir_open(own, 0, NULL);
        for (const char *name; directory && (name = g_dir_read_name(directory));) {
            g_autofree char *lower = g_ascii_strdown(name, -1);
            if (g_str_has_suffix(lower, ".xml") && *name != '.')
                g_ptr_array_add(paths, g_build_filename(own, name, NULL));
        }
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

static GdListing *list(GPtrArray *listings, const char *path, const GdNode *node)
{
    gboolean is_scenario = node && g_str_equal(node->name, "scenario");
    const char *title = gd_node_get(node, is_scenario ? "title" : "name");
    const char *summary = gd_node_child_text(node, is_scenario ? "summary" : "about");
    g_autofree char *file = g_filename_display_basename(path);

    GdListing *listing = g_new0(GdListing, 1);
    listing->shipped = node && gd_node_is_shipped(node);
    listing->id = gd_node_get(node, "id") ? g_strdup(gd_node_get(node, "id"))
                                          : g_strndup(file, strlen(file) - strlen(".xml"));
    title = title ? title : listing->id;
    listing->title = g_strdup(listing->shipped ? gd_label(title) : title);
    listing->summary = g_strdup(listing->shipped || !summary ? gd_label(summary) : summary);
    listing->path = g_strdup(path);
    g_ptr_array_add(listings, listing);
    return listing;
}

static void list_folder(GPtrArray *listings, const char *folder, const char *schema,
                        gboolean shipped)
{
    g_autoptr(GPtrArray) paths = files_in(folder, shipped);
    GD_EACH (char, path, paths) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GdNode) node = gd_xml_load(path, shipped ? NULL : schema, &error);
        list(listings, path, node)->problem = error ? g_strdup(error->message) : NULL;
    }
}

GPtrArray *gd_catalog_scenarios(void)
{
    GPtrArray *listings = gd_listings_new();
    list_folder(listings, "scenarios", "scenario", TRUE);
    list_folder(listings, "scenarios", "scenario", FALSE);
    return listings;
}

GPtrArray *gd_catalog_rules(void)
{
    GPtrArray *listings = gd_listings_new();
    list_folder(listings, "packs", "rules", TRUE);
    list_folder(listings, "packs", "rules", FALSE);
    return listings;
}

/* A shipped file is named for its id, so the common case needs no listing. */
static char *find_path(const char *wanted, const char *folder, GPtrArray *(*list_all)(void),
                       char **suggestion)
{
    g_autofree char *shipped = g_strdup_printf(SHIPPED "%s/%s.xml", folder, wanted);
    g_autoptr(GBytes) bytes = gd_file_read(shipped, NULL);
    if (bytes)
        return g_steal_pointer(&shipped);
    if (strchr(wanted, '/') || strchr(wanted, '.'))
        return g_strdup(wanted);

    g_autoptr(GPtrArray) listings = list_all();
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    GD_EACH (GdListing, listing, listings) {
        if (g_ascii_strcasecmp(listing->id, wanted) == 0)
            return g_strdup(listing->path);
        g_ptr_array_add(ids, listing->id);
    }
    if (g_file_test(wanted, G_FILE_TEST_IS_REGULAR))
        return g_strdup(wanted);
    *suggestion = gd_text_suggest(wanted, ids);
    return NULL;
}

GdNode *gd_catalog_load_scenario(const char *id_or_path, GError **error)
{
    g_autofree char *suggestion = NULL;
    g_autofree char *path = find_path(id_or_path, "scenarios", gd_catalog_scenarios, &suggestion);
    if (!path)
        gd_fail(error, _("There is no scenario “%s”.%s"), id_or_path, suggestion);
    return path ? gd_xml_load(path, "scenario", error) : NULL;
}

GdNode *gd_catalog_load_rules(const char *id_or_path, GError **error)
{
    g_autofree char *suggestion = NULL;
    g_autofree char *path = find_path(id_or_path, "packs", gd_catalog_rules, &suggestion);
    if (!path)
        gd_fail(error, _("There are no rules “%s”.%s"), id_or_path, suggestion);
    return path ? gd_xml_load(path, "rules", error) : NULL;
}
