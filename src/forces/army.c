#include "army.h"
#include "edits.h"
#include "forces.h"
#include "own-types.h"
#include "totals.h"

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

/* Rules built on the army's own are the same game. */
static gboolean is_foreign(const GdNode *army, const GdRules *rules)
{
    const char *made_for = gd_node_get(army, "rules");
    return made_for && g_strcmp0(made_for, rules->id) != 0;
}

static GPtrArray *sides_of(GdRun *run, const GdNode *army)
{
    GPtrArray *sides = gd_list(run);
    GD_EACH (GdNode, node, army->children)
        if (g_str_equal(node->name, "side"))
            g_ptr_array_add(sides, node);
    return sides;
}

static const GdNode *side_for(GdRun *run, const GdNode *army, const GdThing *side)
{
    g_autofree char *name = gd_thing_name(side);
    const GdNode *same = gd_node_child(army, "side", side->id);
    const char *names = NULL;
    GPtrArray *sides = sides_of(run, army);
    if (same || sides->len == 1)
        return same ? same : sides->pdata[0];
    GD_EACH (GdNode, node, sides) {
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
    for (guint i = first; i < units->len; i++)
        gd_totals_add(&totals, units->pdata[i]);
    if (!parent && units->len > first)
        parent = gd_thing_side(units->pdata[first]);
    g_autofree char *size = gd_totals_describe(totals);
    if (parent)
        gd_say(run, GD_LINE_HEAD, "Added to %s: %s.", gd_title(run, parent), size);
}

const GPtrArray *gd_army_add(GdRun *run, const GdNode *army, GdThing *parent)
{
    GdMusterMode mode = is_foreign(army, gd_run_rules(run)) ? GD_MUSTER_FOREIGN : GD_MUSTER_ARMY;
    if (mode == GD_MUSTER_ARMY && gd_node_child(army, "rules", NULL))
        gd_own_types_adopt(run, gd_node_child(army, "rules", NULL));
    const GdNode *only = parent ? side_for(run, army, gd_thing_side(parent)) : NULL;
    GdMuster *muster = gd_muster_new(run, mode, only ? only : army);
    GD_EACH (GdNode, side, sides_of(run, army))
        if (gd_is_running(run) && (!parent || side == only))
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
