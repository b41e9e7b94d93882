#include "campaign-cells.h"

#include "content.h"

void gd_loss_columns(GdBlock *table)
{
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        gd_table_column(table, GD_COLUMN_NUMBER, gd_label(gd_loss_kinds[loss].label));
}

void gd_loss_cells(GdRow *row, const gint64 losses[GD_N_LOSSES])
{
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        gd_row_count(row, losses[loss]);
}

void gd_army_columns(GdBlock *table)
{
    const char *headings[] = {_("Start"), _("Added"), _("Present"), _("Resting"), _("Discharged")};
    for (gsize i = 0; i < G_N_ELEMENTS(headings); i++)
        gd_table_column(table, GD_COLUMN_NUMBER, headings[i]);
    gd_loss_columns(table);
}

void gd_army_cells(GdRow *row, const GdArmy *army)
{
    gint64 counts[] = {army->start, army->replacements, army->present, army->resting,
                       army->discharged};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        gd_row_count(row, counts[i]);
    gd_loss_cells(row, army->losses);
}

void gd_battle_cells(GdRow *row, const GdBattle *battle)
{
    gd_row_printf(row, "%d", battle->number);
    GdCell *cell = gd_row_take(row, gd_text_render(battle->title));
    if (battle->date && *battle->date)
        cell->detail = gd_text_render(battle->date);
}

void gd_write_deeds(GdSection *section, const char *title, const GPtrArray *deeds, GdDeedKind kind)
{
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_NUMBER, _("Battle"));
    gd_table_column(table, GD_COLUMN_WIDE, title);
    GD_EACH (GdDeed, deed, deeds) {
        if (deed->kind != kind)
            continue;
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_printf(row, "%d", deed->battle);
        gd_row_take(row, gd_text_render(deed->text));
    }
}

static char *field_words(const GdField *field, const GdThing *unit)
{
    if (field->is_state)
        return gd_field_chip(field, unit);
    g_autofree char *value = gd_field_words(field, unit);
    return value ? g_strdup_printf("%s %s", gd_label(field->label), value) : NULL;
}

char *gd_unit_condition(const GdView *view, const GdThing *unit, gboolean carried_only)
{
    GString *list = g_string_new(NULL);
    GD_EACH (GdField, field, view->rules->fields) {
        if (field->quiet || (field->of != GD_KIND_UNIT && field->of != GD_KIND_FIGURE) ||
            (carried_only && !gd_field_carries(field, view->state)))
            continue;
        g_autofree char *words = field_words(field, unit);
        if (words)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", words);
    }
    return g_string_free(list, FALSE);
}
