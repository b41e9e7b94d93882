/* Planning the import of Guidon's own XML: an army, or a scenario's forces. */
#include "names.h"
#include "planner.h"

static void plan_unit(GdPlanner *planner, GdNode *node, const char *side, GdImportUnit *unit)
{
    const char *type = gd_node_get(node, "type");
    gpointer count = NULL;
    unit->name = gd_node_get(node, "name");
    unit->figures = gd_node_int(node, "figures", -1);
    gd_planner_type(planner, unit, side, type ? type : "");
    if (g_hash_table_lookup_extended(planner->choices->counts, GINT_TO_POINTER(unit->row), NULL,
                                     &count))
        unit->figures = GPOINTER_TO_INT(count);
    if (unit->figures >= 0)
        gd_node_set_int(node, "figures", unit->figures);
    else
        unit->figures = unit->type ? unit->type->figures : 1;
    gd_node_set(node, "type", unit->type ? unit->type->id : NULL);
}

static void plan_parts(GdPlanner *planner, GdNode *parent, const char *side)
{
    GdImportPlan *plan = planner->plan;
    for (guint i = 0; i < parent->children->len; i++) {
        GdNode *child = parent->children->pdata[i];
        if (g_str_equal(child->name, "command")) {
            g_hash_table_insert(plan->parents, child, parent);
            plan_parts(planner, child, side);
        } else if (g_str_equal(child->name, "unit")) {
            GdImportUnit unit = {.row = (int)plan->units->len + 1, .parent = parent};
            unit.skipped =
                g_hash_table_contains(planner->choices->skipped, GINT_TO_POINTER(unit.row));
            plan_unit(planner, child, side, &unit);
            gd_planner_add(planner, &unit, (GdImportLine){0});
            if (unit.skipped)
                g_ptr_array_add(plan->skipped, g_ptr_array_steal_index(parent->children, i--));
        }
    }
}

static const GdThing *side_meant(const GdPlanner *planner, const GdNode *side)
{
    const GdThing *found = gd_planner_side(planner, gd_node_get(side, "id"));
    return found ? found : gd_planner_side(planner, gd_node_get(side, "name"));
}

/* Of several sides, a chosen side takes only its own. */
static GPtrArray *sides_to_take(GdPlanner *planner)
{
    GPtrArray *taken = g_ptr_array_new();
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    const GdNode *document = planner->plan->file->document;
    guint count = 0;
    GD_EACH (GdNode, child, document->children)
        count += g_str_equal(child->name, "side");
    GD_EACH (GdNode, child, document->children) {
        if (!g_str_equal(child->name, "side"))
            continue;
        if (!planner->side || count == 1 ||
            (!taken->len && side_meant(planner, child) == planner->side))
            g_ptr_array_add(taken, child);
        else
            g_ptr_array_add(left, (char *)gd_node_get(child, "name"));
    }
    g_autofree char *list = gd_remark_list(left);
    if (left->len && !taken->len)
        gd_planner_fail(planner, 0,
                        _("The file holds several sides, and none is the chosen one: %s."), list);
    else if (left->len)
        gd_remark(planner->plan->remarks, _("Left out the other sides: %s."), list);
    return taken;
}

/* The chosen player gets whatever the army gives to nobody. */
static void give_to_player(GdNode *side, const char *name)
{
    g_autofree char *id = gd_id_from_words(name, "player");
    GD_EACH (GdNode, part, side->children)
        if ((g_str_equal(part->name, "unit") || g_str_equal(part->name, "command")) &&
            !gd_node_get(part, "player"))
            gd_node_set(part, "player", id);
    GdNode *player = gd_node_add(side, "player");
    gd_node_set(player, "id", id);
    gd_node_set(player, "name", name);
}

void gd_plan_army(GdPlanner *planner)
{
    GdImportPlan *plan = planner->plan;
    g_autoptr(GPtrArray) sides = sides_to_take(planner);
    planner->exported = TRUE;
    gd_node_set(plan->army, "rules", gd_node_get(plan->file->document, "rules"));
    if (g_str_equal(plan->file->document->name, "scenario"))
        gd_remark(plan->remarks, _("Only the forces are taken from a scenario."));
    GD_EACH (GdNode, written, sides) {
        const GdThing *target = planner->side ? planner->side : side_meant(planner, written);
        GdNode *side = gd_node_copy(written);
        g_ptr_array_add(plan->army->children, side);
        plan->lacks_side = plan->lacks_side || !target;
        if (target)
            gd_node_set(side, "id", target->id);
        if (planner->choices->player && *planner->choices->player)
            give_to_player(side, planner->choices->player);
        plan_parts(planner, side, gd_node_get(side, "id"));
    }
}
