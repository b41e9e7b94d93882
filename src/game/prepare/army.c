#include "army.h"
#include "edits.h"
#include "files.h"
#include "forces.h"
#include "own-files.h"
#include "totals.h"
#include "xml.h"

GdNode *gd_army_write(const GdRules *rules, const GdState *state, const GdThing *part)
{
    GdNode *army = gd_node_new("army");
    g_autofree char *name = gd_thing_name(part ? part : gd_state_game(state));
    gd_node_set(army, "name", name);
    gd_node_set(army, "rules", rules->id);
    GD_EACH (GdThing, side, gd_state_all(state, GD_KIND_SIDE))
        if (!part || gd_thing_side(part) == side)
            gd_forces_write_side(army, rules, side, part == side ? NULL : part, GD_FORCES_WHOLE);
    return army;
}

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
    g_autofree char *folder = gd_user_folder("armies");
    g_autofree char *path = gd_file_fresh_path(folder, gd_node_get(army, "name"), "xml");
    return gd_own_file_write(path, army, error) ? g_steal_pointer(&path) : NULL;
}

/* Rules built on the army's own are the same game. */
static gboolean is_foreign(const GdNode *army, const GdRules *rules)
{
    const char *made_for = gd_node_get(army, "rules");
    return made_for && g_strcmp0(made_for, rules->id) != 0;
}

static const GdNode *side_for(GdRun *run, const GdNode *army, const GdThing *side)
{
    g_autofree char *name = gd_thing_name(side);
    const GdNode *same = gd_node_child(army, "side", side->id);
    const char *names = NULL;
    if (same || army->children->len == 1)
        return same ? same : army->children->pdata[0];
    GD_EACH (GdNode, node, army->children) {
        if (gd_node_is(node, "name", name))
            return node;
        names = gd_join(run, names, gd_keep(run, gd_text_clean(gd_node_get(node, "name")), g_free));
    }
    gd_refuse(run, "The file holds several sides (%s), and none of them is %s.", names,
              gd_title(run, side));
    return NULL;
}

static void add_side(GdRun *run, GdMuster *muster, const GdNode *side, GdThing *parent)
{
    const GPtrArray *units = gd_muster_units(muster);
    guint first = units->len;
    GdTotals totals = {0};
    gd_muster_side(muster, side, parent);
    for (guint i = first; i < units->len; i++, totals.units++)
        totals.figures += gd_unit_figures(units->pdata[i]);
    if (!parent && units->len > first)
        parent = gd_thing_side(units->pdata[first]);
    g_autofree char *size = gd_totals_describe(totals);
    if (parent)
        gd_say(run, GD_LINE_HEAD, "Added to %s: %s.", gd_title(run, parent), size);
}

const GPtrArray *gd_army_add(GdRun *run, const GdNode *army, GdThing *parent)
{
    GdMusterMode mode = is_foreign(army, gd_run_rules(run)) ? GD_MUSTER_FOREIGN : GD_MUSTER_ARMY;
    const GdNode *only = parent ? side_for(run, army, gd_thing_side(parent)) : NULL;
    GdMuster *muster = gd_muster_new(run, mode, only ? only : army);
    GD_EACH (GdNode, side, army->children)
        if (gd_going(run) && (!parent || side == only))
            add_side(run, muster, side, parent);
    gd_muster_finish(muster);
    return gd_muster_units(muster);
}

static void use_army(GdRun *run)
{
    gd_army_add(run, gd_run_procedure(run)->data, gd_in_thing(run, "to"));
}

GdOutcome *gd_army_use(GdGame *game, const GdNode *army, const char *parent)
{
    static const GdInput inputs[] = {
        {"to", N_("Into"), .type = GD_INPUT_THING,
         .kinds = GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND)},
        {NULL},
    };
    GdProcedure procedure = {"use-army",       N_("Use an army"), .group = GD_GROUP_ROSTER,
                             .inputs = inputs, .run = use_army,   .data = army};
    g_autoptr(GdCall) call = gd_call_new(procedure.id);
    gd_call_set(call, "to", parent);
    return gd_game_perform(game, &procedure, call);
}
