/* The rosters on the page. */
#include "colours.h"
#include "commands.h"
#include "cues.h"
#include "page.h"
#include "players.h"
#include "tracks.h"
#include "worked-out.h"

void gd_page_take_text(JsonBuilder *json, const char *name, char *text)
{
    gd_json_text(json, name, text && *text ? text : NULL);
    g_free(text);
}

void gd_page_add_values(JsonBuilder *json, const GdView *view, const GdThing *thing)
{
    gd_json_begin_array(json, "values");
    GD_EACH (GdField, field, view->rules->fields) {
        gboolean shown_as_chip = field->is_state && thing->kind == GD_KIND_UNIT;
        if (field->quiet || shown_as_chip || !gd_has(thing, field->key))
            continue;
        gd_json_string(json_builder_begin_object(json), "id", field->id);
        gd_json_string(json, "label", gd_label(field->label));
        gd_page_take_text(json, "value", gd_field_reading(field, thing));
        gd_json_bool(json, "secret", gd_field_audience(view->rules, field, thing) != NULL);
        json_builder_end_object(json);
    }
    g_autoptr(GArray) items = gd_view_worked_out(view, thing);
    for (guint i = 0; i < items->len; i++) {
        const GdWorkedOut *item = &g_array_index(items, GdWorkedOut, i);
        if (!item->value && thing->kind == GD_KIND_UNIT)
            continue;
        gd_json_string(json_builder_begin_object(json), "id", item->id);
        gd_json_string(json, "label", item->label);
        gd_json_string(json, "value", item->value ? item->value : _("yes"));
        gd_json_bool(json, "secret", item->is_secret);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_chip(JsonBuilder *json, const char *words, gboolean bad)
{
    gd_json_string(json_builder_begin_object(json), "label", words);
    gd_json_bool(json, "bad", bad);
    json_builder_end_object(json);
}

/* The page has no headings for commands. So each unit shows its command's states, and the general
 * its stats and break point. */
static void add_command_chips(JsonBuilder *json, const GdView *view, const GdThing *unit)
{
    const GdThing *command = unit->parent;
    if (command->kind != GD_KIND_COMMAND)
        return;
    gboolean leads = gd_general_of(view->rules, command) == unit;
    g_autofree char *name = gd_thing_name(command);
    GD_EACH (GdField, field, view->rules->fields) {
        if (field->quiet || !gd_has(command, field->key) || (!field->is_state && !leads))
            continue;
        g_autofree char *reading = gd_field_reading(field, command);
        g_autofree char *value = gd_text_render(reading);
        const char *label = gd_label(field->label);
        g_autofree char *words = field->is_state ? g_strdup_printf(_("%s: %s"), name, label)
                                                 : g_strdup_printf(_("%s: %s"), label, value);
        add_chip(json, words, gd_field_news(field) == GD_NEWS_BAD);
    }
    g_autofree char *break_point = leads ? gd_view_break_point_words(view, command) : NULL;
    if (!break_point)
        return;
    g_autofree char *words = g_strdup_printf(_("%s: %s"), _("Break point"), break_point);
    add_chip(json, words, FALSE);
}

static void add_chips(JsonBuilder *json, const GdView *view, const GdThing *unit)
{
    gd_json_begin_array(json, "chips");
    if (gd_has(unit, FACT_IS_BLIND))
        add_chip(json, _("Blind"), FALSE);
    else if (gd_has(unit, FACT_DUMMY))
        add_chip(json, _("Dummy"), FALSE);
    else if (gd_has(unit, FACT_PLACE))
        add_chip(json, _("Off the table"), FALSE);
    if (gd_has(unit, FACT_HIDDEN))
        add_chip(json, _("Hidden"), FALSE);
    GD_EACH (GdField, field, view->rules->fields) {
        g_autofree char *words = field->quiet ? NULL : gd_field_chip(field, unit);
        if (words)
            add_chip(json, words, gd_field_news(field) == GD_NEWS_BAD);
    }
    g_autoptr(GArray) items = gd_view_worked_out(view, unit);
    for (guint i = 0; i < items->len; i++) {
        const GdWorkedOut *item = &g_array_index(items, GdWorkedOut, i);
        if (!item->value)
            add_chip(json, item->label, item->news == GD_NEWS_BAD);
    }
    add_command_chips(json, view, unit);
    json_builder_end_array(json);
}

/* Leaves the unit's object open. */
static void begin_unit(JsonBuilder *json, const GdView *view, const GdThing *unit)
{
    gd_json_string(json_builder_begin_object(json), "id", unit->id);
    gd_page_take_text(json, "name", gd_thing_text(unit, FACT_NAME));
    gd_json_value(json, "number", gd_get(unit, FACT_NUMBER));
    if (!gd_has(unit, FACT_IS_BLIND) && !gd_has(unit, FACT_DUMMY)) {
        gd_json_int(json, "figures", gd_unit_figures(unit));
        gd_json_int(json, "strength", gd_unit_strength(unit));
    }
    add_chips(json, view, unit);
    gd_page_add_values(json, view, unit);
}

static void add_offers(JsonBuilder *json, GdRun *probe, const GdThing *unit)
{
    const GdRules *rules = gd_run_rules(probe);
    const GdProcedure *ordering = gd_rules_procedure(rules, "order");
    gboolean takes_orders = ordering && gd_probe_offers(probe, ordering, unit);
    gd_json_string(json, "order", gd_get_text(unit, FACT_ORDER));
    gd_json_begin_array(json, "orders");
    GD_EACH (GdOrder, order, rules->orders) {
        if (takes_orders && gd_probe_may_order(probe, unit, order))
            json_builder_add_string_value(json, order->id);
    }
    gd_json_begin_array(json_builder_end_array(json), "actions");
    GD_EACH (GdProcedure, procedure, rules->procedures) {
        if (gd_player_may_ask(rules, procedure) && gd_probe_offers(probe, procedure, unit))
            json_builder_add_string_value(json, procedure->id);
    }
    json_builder_end_array(json);
}

void gd_page_add_own_units(JsonBuilder *json, const GdView *view, const GdStatus *status)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    g_autoptr(GPtrArray) units = gd_thing_units(view->viewer);
    gd_json_begin_array(json, "units");
    GD_EACH (GdThing, unit, units) {
        if (!gd_unit_in_battle(unit) && !gd_has(unit, FACT_DUMMY))
            continue;
        begin_unit(json, view, unit);
        gd_page_take_text(json, "notes", gd_thing_text(unit, FACT_NOTES));
        gd_json_string(json, "where", gd_get_text(unit, FACT_WHERE));
        gd_json_text(json, "move", gd_get_text(unit, FACT_MOVE));
        gd_json_bool(json, "active", unit == status->active);
        add_offers(json, probe, unit);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

void gd_page_add_sides(JsonBuilder *json, const GdView *view)
{
    gd_json_begin_array(json, "sides");
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        gd_page_take_text(json_builder_begin_object(json), "name", gd_thing_text(side, FACT_NAME));
        gd_json_string(json, "colour", gd_side_colour(side)->rgb);
        gd_page_add_values(json, view, side);
        g_autoptr(GPtrArray) units = gd_thing_units(side);
        gd_json_begin_array(json, "units");
        GD_EACH (GdThing, unit, units) {
            if (!gd_unit_in_battle(unit))
                continue;
            begin_unit(json, view, unit);
            json_builder_end_object(json);
        }
        json_builder_end_object(json_builder_end_array(json));
    }
    json_builder_end_array(json);
}
