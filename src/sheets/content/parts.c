#include "content.h"
#include "tracks.h"
#include "worked-out.h"

#include "colours.h"
#include "handouts.h"

void gd_list_add(GString *list, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *item = g_strdup_vprintf(format, args);
    va_end(args);
    if (*item)
        g_string_append_printf(list, "%s%s", list->len ? " · " : "", item);
}

void gd_list_add_value(GString *list, const GdField *field, const GdThing *thing)
{
    g_autofree char *value = gd_field_words(field, thing);
    if (value)
        gd_list_add(list, _("%s: %s"), gd_label(field->label), value);
}

char *gd_list_finish(GString *list)
{
    return g_string_free(list, !list->len);
}

char *gd_render_and_free(char *text)
{
    char *words = gd_text_render(text);
    g_free(text);
    return words;
}

char *gd_fact_words(const GdThing *thing, const char *key)
{
    const char *value = gd_get_text(thing, key);
    return value && *value ? gd_render_and_free(gd_thing_text(thing, key)) : NULL;
}

char *gd_field_words(const GdField *field, const GdThing *thing)
{
    if (!gd_has(thing, field->key))
        return NULL;
    return gd_render_and_free(gd_field_reading(field, thing));
}

char *gd_figure_words(const GdThing *figure)
{
    char *name = gd_fact_words(figure, FACT_NAME);
    return name ? name : gd_fact_words(figure, FACT_ROLE);
}

char *gd_arrival_words(const GdThing *unit)
{
    if (!gd_is(unit, FACT_PLACE, "held"))
        return NULL;
    GString *list = g_string_new(NULL);
    g_autofree char *enters = gd_fact_words(unit, FACT_ENTERS);
    if (gd_has(unit, FACT_ARRIVES))
        gd_list_add(list, _("Arrives on turn %d"), gd_get_int(unit, FACT_ARRIVES));
    else
        gd_list_add(list, "%s", _("Off the table"));
    gd_list_add(list, "%s", enters ? enters : "");
    return gd_list_finish(list);
}

void gd_list_add_worked_out(GString *list, const GdView *view, const GdThing *thing,
                            GdWorkedOutParts parts)
{
    g_autoptr(GArray) items = gd_view_worked_out(view, thing);
    for (guint i = 0; i < items->len; i++) {
        const GdWorkedOut *item = &g_array_index(items, GdWorkedOut, i);
        if (item->is_secret && (parts & GD_WORKED_OPENLY))
            continue;
        if (item->value && (parts & GD_WORKED_VALUES))
            gd_list_add(list, _("%s: %s"), item->label, item->value);
        else if (!item->value && (parts & GD_WORKED_MARKERS))
            gd_list_add(list, "%s", item->label);
    }
}

void gd_list_add_fields(GString *list, const GdView *view, const GdThing *thing)
{
    GD_EACH (GdField, field, view->rules->fields) {
        g_autofree char *value =
            field->of == thing->kind && !field->quiet ? gd_field_words(field, thing) : NULL;
        if (value && field->is_state)
            gd_list_add(list, "%s", gd_label(field->label));
        else if (value)
            gd_list_add(list, _("%s: %s"), gd_label(field->label), value);
    }
    gd_list_add_worked_out(list, view, thing, GD_WORKED_VALUES | GD_WORKED_MARKERS);
    g_autofree char *break_point = gd_view_break_point_words(view, thing);
    if (break_point)
        gd_list_add(list, _("%s: %s"), _("Break point"), break_point);
}

const char *gd_unit_type_label(const GdView *view, const GdThing *unit)
{
    const char *id = gd_get_text(unit, FACT_TYPE);
    const GdUnitType *type = id ? gd_rules_type(view->rules, id) : NULL;
    return type ? gd_label(type->label) : "";
}

guint32 gd_side_rgb(const GdThing *thing)
{
    return (guint32)g_ascii_strtoull(gd_side_colour(gd_thing_side(thing))->rgb + 1, NULL, 16);
}

gboolean gd_unit_is_engaged(const GdThing *unit)
{
    return gd_unit_in_battle(unit) && !gd_has(unit, FACT_IS_BLIND) && !gd_has(unit, FACT_DUMMY);
}

GPtrArray *gd_units_engaged(const GdThing *thing)
{
    g_autoptr(GPtrArray) all = gd_thing_units(thing);
    GPtrArray *units = g_ptr_array_new();
    GD_EACH (GdThing, unit, all)
        if (gd_unit_is_engaged(unit))
            g_ptr_array_add(units, unit);
    return units;
}

GPtrArray *gd_units_own(const GdView *view, const GdThing *side)
{
    if (view->viewer && gd_thing_side(view->viewer) != side)
        return g_ptr_array_new();
    return gd_units_engaged(view->viewer ? view->viewer : side);
}

GPtrArray *gd_units_known(const GdView *view, const GdThing *side)
{
    const GdThing *own = view->viewer ? gd_thing_side(view->viewer) : NULL;
    GPtrArray *all = gd_units_engaged(side);
    if (view->is_gm || own == side || gd_side_knows(own) == GD_KNOWS_ALL)
        return all;
    GPtrArray *seen = g_ptr_array_new();
    GD_EACH (GdThing, unit, all)
        if (!gd_has(unit, FACT_PLACE))
            g_ptr_array_add(seen, unit);
    g_ptr_array_unref(all);
    return seen;
}

GPtrArray *gd_commanders(const GdView *view)
{
    GPtrArray *commanders = g_ptr_array_new();
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_units_own(view, side);
        g_autoptr(GHashTable) busy = g_hash_table_new(NULL, NULL);
        GD_EACH (GdThing, unit, units) {
            GdThing *player = gd_thing_player(unit);
            g_hash_table_add(busy, player ? player : side);
        }
        if (g_hash_table_contains(busy, side))
            g_ptr_array_add(commanders, side);
        GD_EACH (GdThing, child, gd_thing_children(side))
            if (g_hash_table_contains(busy, child))
                g_ptr_array_add(commanders, child);
    }
    return commanders;
}

int gd_outline_depth(const GdThing *thing)
{
    int depth = 0;
    for (thing = thing->parent; thing && thing->kind == GD_KIND_COMMAND && depth < GD_MAX_NESTING;
         thing = thing->parent)
        depth++;
    return depth;
}

GPtrArray *gd_outline(const GPtrArray *units)
{
    GPtrArray *outline = g_ptr_array_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, unit, units) {
        int at = (int)outline->len;
        for (GdThing *above = unit->parent;
             above && above->kind == GD_KIND_COMMAND && g_hash_table_add(listed, above);
             above = above->parent)
            g_ptr_array_insert(outline, at, above);
        g_ptr_array_add(outline, unit);
    }
    return outline;
}

GdBlock *gd_unit_table(GdSection *section, const char *title)
{
    GdBlock *table = gd_section_table(section, title);
    gd_table_column(table, GD_COLUMN_NUMBER, _("No."));
    gd_table_column(table, GD_COLUMN_WIDE, _("Unit"));
    return table;
}

GdCell *gd_unit_cells(GdRow *row, const GdThing *unit)
{
    gd_row_printf(row, "%d", gd_get_int(unit, FACT_NUMBER));
    return gd_row_take(row, gd_thing_name(unit));
}

GdRow *gd_command_row(GdBlock *table, const GdThing *command)
{
    GdRow *row = gd_table_row(table, GD_ROW_GROUP);
    row->depth = gd_outline_depth(command);
    gd_row_text(row, NULL);
    gd_row_take(row, gd_thing_name(command));
    return row;
}

void gd_add_muster(GdSection *section, const char *title, const GPtrArray *units)
{
    GdBlock *table = gd_section_table(section, title);
    table->colour = units->len ? gd_side_rgb(units->pdata[0]) : 0;
    for (guint half = 0; half < MIN(units->len, 2); half++) {
        gd_table_column(table, GD_COLUMN_NUMBER, _("No."));
        gd_table_column(table, GD_COLUMN_WIDE, _("Unit"));
        gd_table_column(table, GD_COLUMN_CENTRE, _("Figures"));
    }
    for (guint rows = (units->len + 1) / 2, i = 0; i < rows; i++) {
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        for (guint at = i; at < units->len; at += rows) {
            const GdThing *unit = units->pdata[at];
            gd_unit_cells(row, unit)->detail = gd_arrival_words(unit);
            gd_row_printf(row, "%d/%d", gd_unit_figures(unit), gd_unit_strength(unit));
        }
    }
}

void gd_add_standings(GdSection *section, const char *title, const GPtrArray *standings)
{
    GdBlock *table = gd_section_table(section, title);
    gd_table_column(table, GD_COLUMN_TEXT, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    GD_EACH (GdStanding, standing, standings) {
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_take(row, gd_text_render(standing->label));
        gd_row_take(row, gd_text_render(standing->value));
    }
}
