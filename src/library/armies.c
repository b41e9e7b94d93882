#include "armies.h"

#include "files.h"
#include "own-files.h"
#include "scenario.h"
#include "totals.h"
#include "xml.h"

static GdNode *load_file(const char *path, GError **error)
{
    g_autoptr(GdNode) army = gd_xml_load(path, "scenario", error);
    if (army && !g_str_equal(army->name, "army")) {
        gd_node_fail(army, error, _("This is not an army."));
        return NULL;
    }
    return g_steal_pointer(&army);
}

static void add_up(const GdNode *node, GdTotals *totals)
{
    if (g_str_equal(node->name, "unit")) {
        totals->units++;
        totals->figures += gd_node_int(node, "figures", 0);
        totals->points += gd_node_int(node, "points", 0);
    }
    GD_EACH (GdNode, child, node->children)
        add_up(child, totals);
}

static gboolean describe_army(GdListing *listing, GError **error)
{
    g_autoptr(GdNode) army = load_file(listing->path, error);
    GdTotals totals = {0};
    if (!army)
        return FALSE;
    add_up(army, &totals);
    g_autofree char *text = gd_totals_describe(totals);
    listing->title = g_strdup(gd_node_get(army, "name"));
    listing->summary = gd_text_render(text);
    return TRUE;
}

GPtrArray *gd_army_listings(void)
{
    return gd_own_files_list("armies", ".xml", describe_army);
}

GdNode *gd_army_load(const char *name_or_path, GError **error)
{
    if (g_file_test(name_or_path, G_FILE_TEST_EXISTS))
        return load_file(name_or_path, error);
    g_autoptr(GPtrArray) listings = gd_army_listings();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    GD_EACH (GdListing, listing, listings) {
        if (g_str_equal(listing->id, name_or_path))
            return load_file(listing->path, error);
        g_ptr_array_add(names, listing->id);
    }
    g_autofree char *hint = gd_text_suggest(name_or_path, names);
    gd_fail(error, _("There is no file or army called “%s”.%s"), name_or_path, hint);
    return NULL;
}

char *gd_army_keep(GdGame *game, const GdThing *part, const char *name, GError **error)
{
    g_autoptr(GdNode) army = gd_army_write(gd_game_rules(game), gd_game_state(game), part);
    g_autofree char *clean = g_strstrip(gd_text_clean(name ? name : ""));
    if (*clean)
        gd_node_set(army, "name", clean);
    /* Its units may be of types that were made on the spot. */
    g_autoptr(GdNode) rules = gd_scenario_write_rules(gd_game_rules(game)->document);
    if (!gd_node_get(rules, "extends"))
        gd_node_insert(army, 0, g_steal_pointer(&rules));
    g_autofree char *folder = gd_user_folder("armies");
    g_autofree char *path = gd_file_fresh_path(folder, gd_node_get(army, "name"), "xml");
    return gd_own_file_write(path, army, error) ? g_steal_pointer(&path) : NULL;
}
