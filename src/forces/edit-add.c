/* Adding sides, commands, units and figures. */
#include "edits.h"
#include "forces.h"
#include "names.h"

static GdMuster *new_muster(GdRun *run)
{
    return gd_muster_new(run, GD_MUSTER_ARMY, NULL);
}

static const char *required_name(GdRun *run)
{
    const char *name = gd_edit_words(run, "name");
    gd_blame(run, "name");
    if (!name)
        gd_refuse(run, "A name is needed.");
    gd_blame(run, NULL);
    return name;
}

static void say_added(GdRun *run, const GdThing *parent, const GPtrArray *things)
{
    if (gd_is_running(run))
        gd_say(run, GD_LINE_HEAD, "Added to %s: %s.", gd_title(run, parent),
               gd_edit_titles(run, things));
}

void gd_edit_add_side(GdRun *run)
{
    const char *name = required_name(run);
    if (!name || !gd_edit_may_add(run, GD_KIND_SIDE))
        return;
    GdThing *side = gd_muster_named(new_muster(run), GD_KIND_SIDE, name, NULL);
    if (side)
        gd_say(run, GD_LINE_HEAD, "A new side: %s.", gd_title(run, side));
}

/* A typed name for one thing stands as it is, even if another has it. Several are numbered. */
static const char *nth_name(GdRun *run, GdRegister *taken, const char *unnamed)
{
    const char *typed = gd_edit_words(run, "name");
    if (typed && gd_in_int(run, "count") == 1)
        return typed;
    const char *name = typed ? typed : unnamed;
    return gd_register_claim_name(taken,
                                  gd_name_is_numbered(name) ? name : gd_format(run, "%s 1", name));
}

void gd_edit_add_command(GdRun *run)
{
    GdThing *parent = gd_in_thing(run, "to");
    GdMuster *muster = new_muster(run);
    GdRegister *taken = gd_register_of(run);
    GPtrArray *added = gd_list(run);
    for (int i = 0; i < gd_in_int(run, "count") && gd_is_running(run); i++)
        g_ptr_array_add(added, gd_muster_named(muster, GD_KIND_COMMAND,
                                               nth_name(run, taken, _("Command")), parent));
    say_added(run, parent, added);
}

void gd_edit_add_unit(GdRun *run)
{
    GdThing *parent = gd_in_thing(run, "to");
    const char *type_id = gd_in_text(run, "type");
    const GdUnitType *type = type_id ? gd_rules_type(gd_run_rules(run), type_id) : NULL;
    GdMuster *muster = new_muster(run);
    GdRegister *taken = gd_register_of(run);
    g_autoptr(GdNode) node = gd_node_new("unit");
    gd_node_set(node, "type", type ? type->id : NULL);
    if (gd_in_given(run, "figures"))
        gd_node_set_int(node, "figures", gd_in_int(run, "figures"));
    for (int i = 0; i < gd_in_int(run, "count") && gd_is_running(run); i++) {
        gd_node_set(node, "name", nth_name(run, taken, type ? gd_label(type->label) : _("Unit")));
        gd_muster_part(muster, node, parent);
    }
    say_added(run, parent, gd_muster_units(muster));
    gd_muster_finish(muster);
}

/* One who has been singled out for a fact of his own, such as a lost horse. */
static GdThing *nameless_figure(GdThing *unit)
{
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        if (gd_figure_is_able(figure) && !gd_has(figure, FACT_NAME) && !gd_has(figure, FACT_ROLE))
            return figure;
    return NULL;
}

void gd_edit_add_figure(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    const char *name = required_name(run);
    if (gd_in_int(run, "extra") || (gd_get_int(unit, FACT_MEN) <= 0 && !nameless_figure(unit))) {
        gd_set_int(run, unit, FACT_MEN, gd_get_int(unit, FACT_MEN) + 1);
        if (!gd_state_is_draft(gd_run_state(run)))
            gd_tally(run, unit, FACT_REPLACEMENTS, 1);
    }
    GdThing *figure = gd_get_int(unit, FACT_MEN) > 0 ? NULL : nameless_figure(unit);
    if (!figure && gd_is_running(run))
        figure = gd_single_out(run, unit, gd_keep(run, gd_id_from_words(name, "figure"), g_free));
    if (!figure)
        return;
    gd_set_text(run, figure, FACT_NAME, name);
    gd_set_text(run, figure, FACT_ROLE, gd_edit_words(run, "role"));
    gd_say(run, GD_LINE_HEAD, "Added to %s: %s.", gd_title(run, unit), gd_title(run, figure));
}

/* A copy shares no id, number or card with its model, and numbered names go on counting. */
static void make_anonymous(GdNode *node, GdRegister *taken, gboolean top)
{
    gboolean is_part = g_str_equal(node->name, "unit") || g_str_equal(node->name, "command");
    const char *name = gd_node_get(node, "name");
    if (!is_part && !g_str_equal(node->name, "figure"))
        return;
    if (is_part && (top || gd_name_is_numbered(name)))
        gd_node_set(node, "name", gd_register_next_name(taken, name));
    gd_node_set(node, "id", NULL);
    gd_node_set(node, "number", NULL);
    gd_node_set(node, "card", NULL);
    GD_EACH (GdNode, child, node->children)
        make_anonymous(child, taken, FALSE);
}

/* A copy is of the figures who stand: it has fought no battle, so it has no fallen. */
static void drop_fallen(GdNode *node)
{
    for (guint i = node->children->len; i > 0; i--) {
        GdNode *child = node->children->pdata[i - 1];
        if (g_str_equal(child->name, "loss") || gd_node_get(child, "status")) {
            g_ptr_array_remove_index(node->children, i - 1);
            gd_node_set(node, "exact", "yes");
        } else {
            drop_fallen(child);
        }
    }
}

static gint64 count_things(const GdThing *thing)
{
    gint64 count = thing->kind != GD_KIND_FIGURE;
    GD_EACH (GdThing, child, gd_thing_children(thing))
        count += count_things(child);
    return count;
}

void gd_edit_duplicate(GdRun *run)
{
    const GPtrArray *models = gd_edit_chosen(run);
    GdMuster *muster = new_muster(run);
    GdRegister *taken = gd_register_of(run);
    GPtrArray *copies = gd_list(run);
    gint64 things = 0;
    GD_EACH (GdThing, model, models)
        things += count_things(model) * gd_in_int(run, "count");
    if (things > GD_MAX_UNITS)
        gd_refuse(run, "A game holds %d units at most.", GD_MAX_UNITS);
    for (int i = 0; i < gd_in_int(run, "count") && gd_is_running(run); i++) {
        GD_EACH (GdThing, model, models) {
            g_autoptr(GdNode) holder = gd_node_new("side");
            GdNode *node = gd_forces_write_part(holder, gd_run_rules(run), model, GD_FORCES_FRESH);
            drop_fallen(node);
            make_anonymous(node, taken, TRUE);
            g_ptr_array_add(copies, gd_muster_part(muster, node, model->parent));
        }
    }
    if (!gd_is_running(run))
        return;
    gd_say(run, GD_LINE_HEAD, "Added like %s: %s.", gd_edit_titles(run, models),
           gd_edit_titles(run, copies));
    gd_muster_finish(muster);
}
