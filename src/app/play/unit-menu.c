#include "unit-menu.h"

#include "bases.h"
#include "calls.h"
#include "header-case.h"
#include "tally.h"
#include "widgets.h"

/* The others have a place of their own on the page. */
gboolean gd_procedure_has_form(const GdProcedure *procedure)
{
    return (procedure->group == GD_GROUP_PLAY || procedure->group == GD_GROUP_GM) &&
           !procedure->open_inputs && !g_str_equal(procedure->id, "next") &&
           !g_str_equal(procedure->id, "batch");
}

const char *gd_procedure_label(const GdProcedure *procedure)
{
    return procedure->label ? gd_header(procedure->label) : procedure->id;
}

GPtrArray *gd_offered_actions(const GdView *view, const GdThing *unit)
{
    GPtrArray *offered = g_ptr_array_new();
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    GD_EACH (const GdProcedure, procedure, view->rules->procedures) {
        gboolean has_subject = gd_procedure_subject(procedure) != NULL;
        if (procedure->group == GD_GROUP_PLAY && gd_procedure_has_form(procedure) &&
            (unit || !has_subject) && gd_probe_offers(probe, procedure, has_subject ? unit : NULL))
            g_ptr_array_add(offered, (gpointer)procedure);
    }
    return offered;
}

static void add_form(GMenu *menu, const GdProcedure *procedure, const char *units)
{
    g_autofree char *label = g_strdup_printf(_("%s…"), gd_procedure_label(procedure));
    g_autofree char *line = gd_line_of(procedure->id, "unit", units, NULL);
    gd_menu_add(menu, label, "play.compose", line);
}

void gd_menu_add_form(GMenu *menu, const GdRules *rules, const char *id, const char *units)
{
    g_autofree char *own = g_strconcat(GD_BUILT_IN, id, NULL);
    const GdProcedure *procedure = gd_rules_procedure(rules, own);
    if (procedure)
        add_form(menu, procedure, units);
}

/* Takes the line. With none there is no item. */
static void add_tally(GMenu *menu, const char *words, char *line)
{
    if (line)
        gd_menu_add(menu, words, "play.tally", line);
    g_free(line);
}

static void add_submenu(GMenu *menu, const char *label, GMenu *submenu)
{
    if (g_menu_model_get_n_items(G_MENU_MODEL(submenu)) > 0)
        g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

static void add_fields(GMenu *menu, const GdRules *rules, const GdThing *thing)
{
    g_autoptr(GMenu) markers = g_menu_new();
    g_autoptr(GMenu) counters = g_menu_new();
    GD_EACH (const GdField, field, rules->fields) {
        const char *label = gd_label(field->label);
        if (field->quiet || field->of != thing->kind ||
            gd_get_raw(thing, field->key).type == GD_VALUE_HIDDEN)
            continue;
        if (field->is_state) {
            g_autofree char *words =
                g_strconcat(gd_field_count(field, thing) > 0 ? "✓ " : "", label, NULL);
            add_tally(markers, words, gd_tally_toggle(thing, field));
        } else if (gd_has(thing, field->key) && (field->own || gd_field_is_number(field))) {
            g_autofree char *up = g_strconcat(label, " +1", NULL);
            g_autofree char *down = g_strconcat(label, " −1", NULL);
            add_tally(counters, up, gd_tally_step(thing, field, 1));
            add_tally(counters, down, gd_tally_step(thing, field, -1));
        }
    }
    gd_menu_add_form(markers, rules, "add-marker", NULL);
    gd_menu_add_form(counters, rules, "add-counter", NULL);
    add_submenu(menu, _("Markers"), markers);
    add_submenu(menu, _("Counters"), counters);
}

static void add_actions(GMenu *menu, const GdView *view, const GdThing *unit)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_autoptr(GPtrArray) offered = gd_offered_actions(view, unit);
    GD_EACH (const GdProcedure, procedure, offered)
        if (gd_procedure_subject(procedure))
            add_form(section, procedure, unit->id);
    gd_menu_add_section(menu, NULL, section);
}

static void add_losses(GMenu *menu, const GdRules *rules, const GdThing *unit, const char *units)
{
    if (gd_unit_figures(unit) == 0)
        return;
    add_tally(menu, _("Lose One Figure"), gd_tally_loss(unit, FALSE));
    if (gd_unit_base(rules, unit) > 1)
        add_tally(menu, _("Lose One Base"), gd_tally_loss(unit, TRUE));
    gd_menu_add_form(menu, rules, "lose", units);
}

static void add_changes(GMenu *menu, const GdRules *rules, const GdThing *unit, const char *units)
{
    g_autoptr(GMenu) reorganise = g_menu_new();
    if (gd_has(unit, FACT_HIDDEN))
        add_tally(menu, _("Reveal"), gd_line_of(GD_BUILT_IN "reveal", "unit", unit->id, NULL));
    else
        gd_menu_add_form(menu, rules, "hide", units);
    gd_menu_add_form(reorganise, rules, "split", unit->id);
    gd_menu_add_form(reorganise, rules, "merge", unit->id);
    gd_menu_add_form(reorganise, rules, "detach", unit->id);
    gd_menu_add_form(reorganise, rules, "change-sides", unit->id);
    add_submenu(menu, _("Reorganise"), reorganise);
}

void gd_unit_menu_fill(GMenu *menu, GdDesk *desk, const GdThing *thing)
{
    if (!gd_desk_has(desk, GD_WITH_WRITING))
        return;
    const GdView *view = gd_desk_view(desk);
    g_autoptr(GPtrArray) selection = gd_desk_selection(desk);
    g_autoptr(GMenu) tallies = g_menu_new();
    g_autoptr(GMenu) others = g_menu_new();
    gboolean is_unit = thing->kind == GD_KIND_UNIT;
    gboolean is_selected = g_ptr_array_find(selection, thing, NULL);
    g_autofree char *units = is_selected ? gd_things_ids(selection) : g_strdup(thing->id);

    if (is_unit) {
        add_actions(menu, view, thing);
        add_losses(tallies, view->rules, thing, units);
        add_changes(others, view->rules, thing, units);
    }
    add_fields(tallies, view->rules, thing);
    gd_menu_add(others, _("Correct…"), "play.correct", thing->id);
    if (!is_selected)
        gd_menu_add(others, is_unit ? _("Select This Too") : _("Select Its Units"),
                    is_unit ? "play.select-also" : "play.select", thing->id);
    gd_menu_add_section(menu, NULL, tallies);
    gd_menu_add_section(menu, NULL, others);
}
