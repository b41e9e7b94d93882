/* Moving figures into, out of and between units, whether they are a count or things. */
#include "campaign-procedures.h"

const GPtrArray *gd_snapshot(GdRun *run, const GPtrArray *things)
{
    GPtrArray *copy = gd_list(run);
    g_ptr_array_extend(copy, (GPtrArray *)things, NULL, NULL);
    return copy;
}

const char *gd_figures_text(GdRun *run, int count)
{
    return gd_plural(run, "%d figure", "%d figures", count);
}

const char *gd_full_title(GdRun *run, const GdThing *thing)
{
    const GdThing *unit = gd_thing_home(thing);
    if (!unit || thing->kind == GD_KIND_UNIT)
        return gd_title(run, thing);
    if (gd_has(thing, FACT_NAME))
        return gd_phrase(run, "%s of %s", gd_title(run, thing), gd_title(run, unit));
    return gd_has(thing, FACT_ROLE) ? gd_phrase(run, "The leader of %s", gd_title(run, unit))
                                    : gd_title(run, thing);
}

void gd_figure_leave(GdRun *run, GdThing *figure, GdLoss loss, gboolean rests)
{
    GdThing *unit = gd_thing_home(figure);
    if (!unit)
        return;
    if (!rests && gd_has(figure, FACT_ROLE))
        gd_set(run, unit, FACT_CAMPAIGN_VACANT, gd_get(figure, FACT_ROLE));
    if (!gd_has(figure, FACT_NAME) && !(rests && gd_has(figure, FACT_ROLE))) {
        gd_tally(run, unit, FACT_CAMPAIGN_RESTING, rests ? 1 : 0);
        gd_remove(run, figure);
        return;
    }
    gd_set_text(run, figure, FACT_STATUS, gd_loss_kinds[loss].id);
    gd_set_flag(run, figure, FACT_CAMPAIGN_RESTING, rests);
    gd_set_text(run, figure, FACT_CAMPAIGN_UNIT, unit->id);
    gd_unset(run, figure, FACT_HOME);
    gd_unset(run, figure, FACT_PARENT);
    gd_set_text(run, figure, FACT_KIND, gd_kind_name(GD_KIND_RECORD));
    gd_set_text(run, figure, FACT_TYPE, "absent");
}

void gd_figure_return(GdRun *run, GdThing *absent)
{
    GdThing *unit = gd_unit_successor(gd_thing_home(absent));
    if (!unit)
        return;
    static const char *const keys[] = {"type", "status", "fell", FACT_CAMPAIGN_RESTING,
                                       FACT_CAMPAIGN_UNIT};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        gd_unset(run, absent, keys[i]);
    gd_set_text(run, absent, FACT_KIND, gd_kind_name(GD_KIND_FIGURE));
    gd_set_text(run, absent, FACT_PARENT, unit->id);
    if (gd_is(unit, FACT_CAMPAIGN_VACANT, gd_get_text(absent, FACT_ROLE)))
        gd_unset(run, unit, FACT_CAMPAIGN_VACANT);
}

int gd_take_rank_and_file(GdRun *run, GdThing *unit, int count)
{
    return gd_move_rank_and_file(run, unit, NULL, count);
}

const GdNode *gd_type_figure(GdRun *run, const GdThing *unit, const char *role)
{
    const char *type_id = gd_get_text(unit, FACT_TYPE);
    const GdUnitType *type = type_id ? gd_rules_type(gd_run_rules(run), type_id) : NULL;
    for (guint i = 0; type && i < type->node->children->len; i++) {
        const GdNode *node = type->node->children->pdata[i];
        if (g_str_equal(node->name, "figure") &&
            (role ? gd_node_is(node, "role", role) : gd_node_get(node, "role") != NULL))
            return node;
    }
    return NULL;
}

/* Rosters list figures by name, so a leader without one would be lost among the men. */
static void name_by_role(GdRun *run, GdThing *figure, const char *role, const GdNode *model)
{
    const char *name = gd_node_get(model, "name");
    if (name) {
        gd_set_text(run, figure, FACT_NAME, name);
        gd_set_flag(run, figure, FACT_SHIPPED, TRUE);
    } else if (role && *role) {
        g_autofree char *initial = g_utf8_strup(role, g_utf8_next_char(role) - role);
        gd_set_text(run, figure, FACT_NAME,
                    gd_format(run, "%s%s", initial, g_utf8_next_char(role)));
    }
}

void gd_give_role(GdRun *run, GdThing *figure, const char *role)
{
    if (!figure)
        return;
    GdThing *unit = figure->parent;
    const GdNode *model = gd_type_figure(run, unit, role);
    gd_set_text(run, figure, FACT_ROLE, role);
    if (!gd_has(figure, FACT_NAME))
        name_by_role(run, figure, role, model);
    if (model)
        gd_apply_values(run, figure, model);
    if (gd_is(unit, FACT_CAMPAIGN_VACANT, role))
        gd_unset(run, unit, FACT_CAMPAIGN_VACANT);
}
