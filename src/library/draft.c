#include "files.h"
#include "games.h"
#include "overlay.h"
#include "own-files.h"
#include "scenario.h"
#include "totals.h"
#include "xml.h"

static void add_side(GdNode *scenario, const char *id, const char *name)
{
    if (!id || gd_node_child(scenario, "side", id))
        return;
    GdNode *side = gd_node_add(scenario, "side");
    gd_node_set(side, "id", id);
    gd_node_set(side, "name", name);
}

/* The shipped scenario that is played by these rules, or NULL. */
static GdNode *load_starter(const char *rules_id)
{
    g_auto(GStrv) paths = gd_shipped_files("scenarios");
    for (char **path = paths; *path; path++) {
        g_autoptr(GdNode) scenario = gd_xml_load(*path, NULL, NULL);
        if (gd_node_is(gd_node_child(scenario, "rules", NULL), "extends", rules_id))
            return g_steal_pointer(&scenario);
    }
    return NULL;
}

static int own_first(gconstpointer a, gconstpointer b)
{
    return (*(GdListing *const *)a)->shipped - (*(GdListing *const *)b)->shipped;
}

GPtrArray *gd_draft_rule_sets(void)
{
    GPtrArray *listings = gd_catalog_rules();
    for (guint i = listings->len; i > 0; i--) {
        const GdListing *listing = listings->pdata[i - 1];
        g_autoptr(GdNode) starter = load_starter(listing->id);
        if (listing->shipped && !starter)
            g_ptr_array_remove_index(listings, i - 1);
    }
    g_ptr_array_sort(listings, own_first);
    return listings;
}

/* The scenario that comes with these rules, or with the nearest that they build on; or NULL. */
static GdNode *load_model(const GdNode *rules)
{
    g_auto(GStrv) ids = gd_node_words(rules, "lineage");
    GdNode *model = NULL;
    for (guint i = g_strv_length(ids); i > 0 && !model; i--)
        model = load_starter(ids[i - 1]);
    return model;
}

/* Rules may speak of sides by id: those of the scenario that they came with, and of their types. */
static void add_sides(GdNode *scenario, const GdNode *rules)
{
    g_autoptr(GdNode) model = load_model(rules);
    if (model)
        GD_EACH (GdNode, side, model->children)
            if (g_str_equal(side->name, "side"))
                add_side(scenario, gd_node_get(side, "id"), gd_label(gd_node_get(side, "name")));
    GD_EACH (GdNode, type, rules->children)
        if (g_str_equal(type->name, "type"))
            add_side(scenario, gd_node_get(type, "side"), gd_node_get(type, "side"));
    if (!gd_node_child(scenario, "side", NULL)) {
        add_side(scenario, "blue", _("Blue"));
        add_side(scenario, "red", _("Red"));
    }
}

static GdNode *empty_scenario(const char *rules_id_or_path, GError **error)
{
    g_autoptr(GdNode) written = gd_catalog_load_rules(rules_id_or_path, error);
    g_autoptr(GdNode) resolved = written ? gd_overlay_resolve(written, error) : NULL;
    if (!resolved)
        return NULL;
    GdNode *scenario = gd_node_new("scenario");
    gd_node_set(scenario, "title", _("New scenario"));
    g_ptr_array_add(scenario->children, g_steal_pointer(&written));
    add_sides(scenario, resolved);
    return scenario;
}

/* Only the GM's own listed file may be replaced by saving, never another with the same id. */
static gboolean is_own_scenario(const GdNode *scenario)
{
    g_autoptr(GPtrArray) listings = gd_catalog_scenarios();
    g_autofree char *path = g_canonicalize_filename(scenario->file, NULL);
    GD_EACH (GdListing, listing, listings)
        if (gd_node_is(scenario, "id", listing->id))
            return !listing->shipped && g_str_equal(listing->path, path);
    return FALSE;
}

GdGame *gd_draft_create(const char *path, const GdDraftSetup *setup, GError **error)
{
    g_autoptr(GdNode) scenario = setup->scenario ? gd_catalog_load_scenario(setup->scenario, error)
                                                 : empty_scenario(setup->rules, error);
    if (!scenario)
        return NULL;
    if (setup->scenario && !is_own_scenario(scenario))
        gd_node_set(scenario, "id", NULL);
    g_autofree char *title = g_strstrip(gd_text_clean(setup->title ? setup->title : ""));
    if (*title)
        gd_node_set(scenario, "title", title);

    g_autofree char *folder = gd_user_folder("drafts");
    g_autofree char *fresh = gd_file_fresh_path(folder, gd_node_get(scenario, "title"), "guidon");
    if (!path)
        g_mkdir_with_parents(folder, 0777);
    return gd_game_create(path ? path : fresh, &(GdSetup){.document = scenario, .draft = TRUE},
                          error);
}

static gboolean describe_draft(GdListing *listing, GError **error)
{
    g_autoptr(GdGame) game = gd_game_open_to_read(listing->path, error);
    if (!game)
        return FALSE;
    const GdThing *top = gd_state_game(gd_game_state(game));
    g_autofree char *text = gd_totals_describe(gd_totals_of(top));
    g_autofree char *totals = gd_text_render(text);
    listing->title = gd_thing_name(top);
    listing->summary = g_strdup_printf("%s · %s", gd_label(gd_game_rules(game)->name), totals);
    return TRUE;
}

GPtrArray *gd_draft_listings(void)
{
    return gd_own_files_list("drafts", ".guidon", describe_draft);
}

static gboolean is_among_drafts(const char *path)
{
    g_autofree char *drafts = gd_user_folder("drafts");
    g_autofree char *whole = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_autofree char *folder = whole ? g_path_get_dirname(whole) : NULL;
    return g_strcmp0(folder, drafts) == 0;
}

gboolean gd_draft_is_spent(GdGame *game)
{
    if (!gd_state_is_draft(gd_game_state(game)) || !is_among_drafts(gd_game_path(game)))
        return FALSE;
    g_autoptr(GdEntry) last = gd_game_entry(game, gd_game_revision(game), NULL);
    if (!last || last->id == 1)
        return last != NULL;
    if (g_strcmp0(last->call, GD_DRAFT_SAVED) != 0)
        return FALSE;
    const char *id = gd_get_text(gd_state_game(gd_game_state(game)), FACT_SCENARIO);
    g_autoptr(GdNode) saved = gd_catalog_load_scenario(id, NULL);
    return saved != NULL;
}
