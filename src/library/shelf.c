#include "shelf.h"

#include "catalog.h"
#include "files.h"
#include "load-rules.h"
#include "overlay.h"
#include "xml.h"

static GdRules *make_rules(const GdNode *written, GError **error)
{
    GdNode *resolved = written ? gd_overlay_resolve(written, error) : NULL;
    return resolved ? gd_load_rules(resolved, error) : NULL;
}

GdRules *gd_shelf_rules(const char *id_or_path, GError **error)
{
    g_autoptr(GdNode) written = gd_catalog_load_rules(id_or_path, error);
    return make_rules(written, error);
}

static gboolean can_be_shelved(const GdNode *written, GError **error)
{
    const char *id = gd_node_get(written, "id");
    const char *base = gd_node_get(written, "extends");
    if (!id)
        return gd_node_fail(written, error, _("<%s> needs the attribute “%s”."), "rules", "id");
    if (base && (strpbrk(base, "./") || g_str_equal(base, id)))
        return gd_node_fail(
            written, error,
            _("An installed pack extends another by its id. Install that one first."));
    g_autoptr(GPtrArray) listings = gd_catalog_rules();
    GD_EACH (GdListing, listing, listings)
        if (listing->shipped && g_str_equal(listing->id, id))
            return gd_node_fail(
                written, error,
                _("The id “%s” belongs to rules that come with Guidon. Choose another."), id);
    return TRUE;
}

static gboolean write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return gd_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

char *gd_shelf_install(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = gd_file_read(path, error);
    return bytes ? gd_shelf_install_bytes(bytes, path, error) : NULL;
}

char *gd_shelf_install_bytes(GBytes *bytes, const char *path, GError **error)
{
    g_autofree char *root = gd_xml_root_name(bytes);
    if (root && !g_str_equal(root, "rules")) {
        gd_fail(error, _("%s is not a rule pack: it does not begin with <rules>."), path);
        return NULL;
    }
    g_autoptr(GdNode) written = gd_xml_parse(bytes, path, "rules", error);
    g_autoptr(GdRules) rules = make_rules(written, error);
    if (!rules || !can_be_shelved(written, error))
        return NULL;
    g_autofree char *folder = gd_user_folder("packs");
    g_autofree char *name = gd_file_name_for(gd_node_get(written, "id"));
    g_autofree char *target = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s.xml", folder, name);
    g_autofree char *spare = g_strconcat(target, ".old", NULL);
    g_autoptr(GBytes) old = gd_file_read(target, NULL);
    if (old && !g_bytes_equal(old, bytes) && !write_bytes(spare, old, error))
        return NULL;
    return write_bytes(target, bytes, error) ? g_strdup(rules->name) : NULL;
}
