/* Making units and figures, and giving them their values. */
#include "play.h"
#include "run-private.h"

void gd_set_field(GdRun *run, GdThing *thing, const GdField *field, GdValue value)
{
    gd_set(run, thing, field->key, value);
    if (!thing || field->of != GD_KIND_FIGURE)
        return;
    GD_EACH (GdThing, figure, gd_thing_children(thing))
        gd_set(run, figure, field->key, value);
}

static void set_typed(GdRun *run, GdThing *thing, const GdField *field, const char *typed,
                      const GdNode *node)
{
    g_autoptr(GError) cause = NULL;
    GError *error = NULL;
    GdValue value;
    if (gd_field_parse(field, typed, &value, &cause)) {
        gd_set_field(run, thing, field, value);
        gd_value_clear(&value);
    } else {
        gd_node_fail(node, &error, "%s", cause->message);
        gd_refuse_error(run, error);
    }
}

void gd_apply_values(GdRun *run, GdThing *thing, const GdNode *node)
{
    GD_EACH (GdNode, child, node->children) {
        if (!g_str_equal(child->name, "value") || !gd_is_running(run))
            continue;
        const char *id = gd_node_get(child, "of");
        const GdField *field = gd_rules_field(gd_run_rules(run), id);
        if (field) {
            set_typed(run, thing, field, gd_node_get(child, "is"), child);
            continue;
        }
        GError *error = NULL;
        g_autofree char *suggestion = gd_rules_suggest(gd_run_rules(run)->fields, id);
        gd_node_fail(child, &error, _("There is no stat or state “%s”.%s"), id, suggestion);
        gd_refuse_error(run, error);
    }
}

void gd_apply_defaults(GdRun *run, GdThing *thing)
{
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        GdKind holder = field->of == GD_KIND_FIGURE ? GD_KIND_UNIT : field->of;
        if (thing && field->fallback && holder == thing->kind && !gd_has(thing, field->key))
            set_typed(run, thing, field, field->fallback, field->node);
    }
}

GdThing *gd_single_out(GdRun *run, GdThing *unit, const char *id)
{
    if (!unit)
        return NULL;
    g_autofree char *numbered =
        id ? NULL : g_strdup_printf("%s-%u", unit->id, gd_thing_children(unit)->len + 1);
    GdThing *figure = gd_create(run, GD_KIND_FIGURE, id ? id : numbered, unit);
    if (gd_get_int(unit, FACT_MEN) > 0)
        gd_set_int(run, unit, FACT_MEN, gd_get_int(unit, FACT_MEN) - 1);
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->of == GD_KIND_FIGURE)
            gd_set(run, figure, field->key, gd_get(unit, field->key));
    }
    return figure;
}

/* Singles out a figure for each <figure> child of a node, with its name, role and values. */
static void apply_figures(GdRun *run, GdThing *unit, const GdNode *node)
{
    GD_EACH (GdNode, child, node->children) {
        if (!g_str_equal(child->name, "figure") || !gd_is_running(run))
            continue;
        const char *id = gd_node_get(child, "id");
        /* A type's figure appears in many units, so its id says whose it is. */
        gboolean of_type = g_str_equal(node->name, "type");
        GdThing *figure =
            gd_single_out(run, unit, id && of_type ? gd_format(run, "%s-%s", unit->id, id) : id);
        gd_set_text(run, figure, FACT_NAME, gd_node_get(child, "name"));
        gd_set_text(run, figure, FACT_ROLE, gd_node_get(child, "role"));
        gd_set_flag(run, figure, FACT_SHIPPED,
                    gd_has(figure, FACT_NAME) && (of_type || gd_has(unit, FACT_SHIPPED)));
        gd_apply_values(run, figure, child);
    }
}

GdThing *gd_add_unit(GdRun *run, GdThing *parent, const char *id, const char *name,
                     const GdUnitType *type, int number)
{
    if (number == 0 && run->next_number == 0)
        run->next_number = gd_state_next_number(gd_run_state(run));
    g_autofree char *made_up =
        id ? NULL : gd_state_fresh_id(gd_run_state(run), name ? name : "unit");
    GdThing *unit = gd_create(run, GD_KIND_UNIT, id ? id : made_up, parent);
    if (!unit)
        return NULL;
    gd_set_text(run, unit, FACT_NAME, name);
    gd_set_int(run, unit, FACT_NUMBER, number ? number : run->next_number);
    gd_set_int(run, unit, FACT_MEN, type ? type->figures : 0);
    gd_apply_defaults(run, unit);
    if (type) {
        gd_set_text(run, unit, FACT_TYPE, type->id);
        gd_apply_values(run, unit, type->node);
        apply_figures(run, unit, type->node);
    }
    return unit;
}
