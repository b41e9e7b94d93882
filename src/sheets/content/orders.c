/* Slips on which the players circle their orders, and the list of those given. */
#include "content.h"

#define MOST_ON_A_TEAR_OFF 10 /* units; a larger command gets a slip of full width */

static gboolean takes_orders(const GdView *view, const GdThing *unit)
{
    return gd_unit_figures(unit) > 0 && !gd_has(unit, FACT_OUT) &&
           (view->rules->orders->len || !gd_unit_is_leader(view->rules, unit));
}

static void add_choices(GdRow *row, const GdView *view, GdRun *probe, const GdThing *unit)
{
    GdCell *cell = gd_row_text(row, NULL);
    GD_EACH (GdOrder, order, view->rules->orders)
        if (gd_probe_may_order(probe, unit, order))
            gd_cell_choice(cell, gd_label(order->label));
    if (!cell->choices) /* room to write */
        gd_cell_choice(cell, "");
}

/* `commander` is in the view's state. */
static GPtrArray *units_to_order(const GdView *view, const GdThing *commander)
{
    g_autoptr(GPtrArray) all = gd_units_engaged(commander);
    GPtrArray *units = g_ptr_array_new();
    GD_EACH (GdThing, unit, all)
        if (takes_orders(view, unit) &&
            (commander->kind == GD_KIND_PLAYER || !gd_thing_player(unit)))
            g_ptr_array_add(units, unit);
    return units;
}

static void add_slip(GdSection *section, const GdView *view, const GdThing *commander)
{
    guint first = section->blocks->len;
    g_autofree char *name = gd_thing_name(commander);
    gboolean listed = view->rules->orders->len > 0;
    gd_section_text(section, GD_STYLE_SUBHEADING, name);
    gd_section_text(section, GD_STYLE_BODY,
                    listed ? _("Circle one order for each unit, for turn ______")
                           : _("Write what each unit will do, for turn ______"));
    GdBlock *table = gd_unit_table(section, NULL);
    gd_table_column(table, listed ? GD_COLUMN_WIDE : GD_COLUMN_BLANK, _("Order"));
    if (listed)
        gd_table_column(table, GD_COLUMN_BLANK, _("Where, or at whom"));

    GdContext game = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&game, NULL);
    g_autoptr(GPtrArray) units = units_to_order(view, commander);
    GD_EACH (GdThing, unit, units) {
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_unit_cells(row, unit)->detail = gd_arrival_words(unit);
        add_choices(row, view, probe, unit);
    }
    if (table->items->len)
        gd_section_add(section, GD_BLOCK_CUT);
    else
        g_ptr_array_set_size(section->blocks, (int)first);
}

static void add_orders_to_circle(GdBlock *table, const GdView *view, const GPtrArray *units)
{
    gd_table_column(table, GD_COLUMN_NUMBER, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    GdContext game = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&game, NULL);
    GD_EACH (GdThing, unit, units) {
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_printf(row, "%d", gd_get_int(unit, FACT_NUMBER))->strong = TRUE;
        add_choices(row, view, probe, unit);
    }
}

void gd_add_tear_off_slip(GdSection *section, const GdView *view)
{
    g_autoptr(GPtrArray) units = units_to_order(view, view->viewer);
    gboolean listed = view->rules->orders->len > 0;
    if (!units->len)
        return;
    if (listed && units->len > MOST_ON_A_TEAR_OFF) {
        gd_section_add(section, GD_BLOCK_CUT);
        add_slip(section, view, view->viewer);
        return;
    }
    guint first = section->blocks->len;
    g_autofree char *name = gd_view_name(view);
    gd_section_printf(section, GD_STYLE_STRONG, _("%s: orders for turn ____"), name);
    GdBlock *table = gd_section_table(section, NULL);
    if (listed)
        add_orders_to_circle(table, view, units);
    else
        gd_table_column(table, GD_COLUMN_BLANK, NULL);
    /* A line for where, or at whom. */
    gd_cell_choice(gd_row_text(gd_table_row(table, GD_ROW_PLAIN), NULL), "");
    gd_section_place(section, first, GD_PLACE_SLIP, 0);
}

/* The GM hands slips out, so each is made from what its own player knows. */
static gboolean add_slips(GdSection *section, const GdView *view, GError **error)
{
    g_autoptr(GPtrArray) commanders = gd_commanders(view);
    section->to_cut = TRUE;
    guint first = section->blocks->len;
    GD_EACH (GdThing, commander, commanders) {
        if (!view->is_gm) {
            add_slip(section, view, commander);
            continue;
        }
        g_autoptr(GdView) own = gd_view_new(view->game, commander->id, error);
        if (!own)
            return FALSE;
        add_slip(section, own, own->viewer ? own->viewer : commander);
    }
    if (section->blocks->len == first)
        gd_section_text(section, GD_STYLE_ASIDE, _("There are no units."));
    return TRUE;
}

static char *describe_order(const GdView *view, const GdField *field, const GdThing *unit)
{
    if (!gd_view_hears(view, gd_field_audience(view->rules, field, unit)))
        return g_strdup(_("Hidden"));
    const char *id = gd_get_text(unit, field->key);
    const GdOrder *order = id ? gd_rules_order(view->rules, id) : NULL;
    return g_strdup(order ? gd_label(order->label) : "–");
}

static void add_given(GdSection *section, const GdView *view, const GdField *field)
{
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        g_autoptr(GPtrArray) units = gd_units_engaged(side);
        GdBlock *table = gd_unit_table(section, name);
        gd_table_column(table, GD_COLUMN_WIDE, _("Order"));
        GD_EACH (GdThing, unit, units) {
            if (!takes_orders(view, unit) && !gd_has(unit, field->key))
                continue;
            GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
            gd_unit_cells(row, unit);
            gd_row_take(row, describe_order(view, field, unit));
        }
    }
}

/* Where the rules have no orders, the nearest thing is what each unit was told to do. */
static gboolean add_actions(GdSection *section, const GdView *view, GError **error)
{
    const GdThing *game = gd_state_game(view->state);
    g_autoptr(GPtrArray) entries = gd_view_log(
        view, (GdSpan){gd_get_int(game, FACT_BATTLE), gd_get_int(game, FACT_TURN)}, error);
    if (!entries)
        return FALSE;
    gd_section_text(section, GD_STYLE_ASIDE,
                    _("These rules have no written orders. This is what was done in the turn."));
    GD_EACH (GdEntry, entry, entries) {
        GD_EACH (GdLine, line, entry->trace) {
            if (entry->standing != GD_ENTRY_IN_FORCE || line->kind != GD_LINE_HEAD)
                continue;
            g_autofree char *words = gd_line_render(line);
            gd_section_text(section, GD_STYLE_BODY, words)->depth = 1;
        }
    }
    return TRUE;
}

gboolean gd_write_orders(GdSection *section, const GdView *view, const GdSheetJob *job,
                         GError **error)
{
    if (!job->given)
        return add_slips(section, view, error);
    const GdField *field = gd_rules_field(view->rules, FACT_ORDER);
    if (!field || !view->rules->orders->len)
        return add_actions(section, view, error);
    add_given(section, view, field);
    return TRUE;
}
