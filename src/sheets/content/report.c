/* The report after the battle. */
#include "content.h"
#include "strength.h"

static void add_result(GdSection *section, const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    const char *winner_id = gd_get_text(game, FACT_WINNER);
    const GdThing *winner = winner_id ? gd_state_find(view->state, winner_id) : NULL;
    g_autofree char *name = winner ? gd_thing_name(winner) : NULL;
    g_autofree char *verdict = gd_text_render(gd_get_text(game, FACT_VERDICT));
    g_autofree char *date = gd_fact_words(game, FACT_DATE);
    g_autofree char *summary = gd_fact_words(game, FACT_SUMMARY);

    gd_section_text(section, GD_STYLE_HEADING, section->game);
    if (!gd_state_is_over(view->state))
        gd_section_text(section, GD_STYLE_LEAD, _("The battle is still being fought."));
    else if (name)
        gd_section_printf(section, GD_STYLE_LEAD, _("Winner: %s"), name);
    else
        gd_section_text(section, GD_STYLE_LEAD, _("The battle ended with no winner."));
    gd_section_prose(section, verdict);

    g_autoptr(GString) about = g_string_new(date);
    gd_list_add(about, "%s", summary ? summary : "");
    if (about->len)
        gd_section_text(section, GD_STYLE_QUIET, about->str);
}

static void add_sides(GdSection *section, const GdView *view, const GdPlot *strength)
{
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, _("Side"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Start"));
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        gd_table_column(table, GD_COLUMN_CENTRE, gd_label(gd_loss_kinds[loss].label));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Back or added"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Now"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        const GdSeries *series = strength->series->pdata[side_at];
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_text(row, series->name);
        gint64 left = g_array_index(series->values, gint64, 0);
        gd_row_count(row, left);
        for (int loss = 0; loss < GD_N_LOSSES; loss++) {
            gint64 lost = gd_losses_of(side, gd_loss_kinds[loss].total_key);
            gd_row_count(row, lost);
            left -= lost;
        }
        gd_row_count(row, gd_strength_of(side) - left);
        gd_row_printf(row, "%" G_GINT64_FORMAT, gd_strength_of(side));
    }
}

static void add_turning_points(GdSection *section, const GPtrArray *entries)
{
    gd_section_text(section, GD_STYLE_HEADING, _("Turning points"));
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_CENTRE, _("Turn"));
    gd_table_column(table, GD_COLUMN_WIDE, _("What happened"));
    GD_EACH (GdEntry, entry, entries) {
        GD_EACH (GdLine, line, entry->trace) {
            if (entry->standing != GD_ENTRY_IN_FORCE || line->kind != GD_LINE_EVENT)
                continue;
            GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
            gd_row_printf(row, "%d", entry->turn);
            gd_row_take(row, gd_line_render(line));
        }
    }
    if (!table->items->len)
        gd_section_text(section, GD_STYLE_ASIDE, _("There were none."));
}

gboolean gd_write_report(GdSection *section, const GdView *view, const GdSheetJob *job,
                         GError **error)
{
    GdSpan battle = {gd_get_int(gd_state_game(view->state), FACT_BATTLE), GD_ANY_TURN};
    g_autoptr(GPtrArray) entries = gd_view_log(view, battle, error);
    GdPlot *strength = entries ? gd_strength_by_turn(view, error) : NULL;
    if (!strength)
        return FALSE;
    g_autoptr(GdStatus) status = gd_view_status(view);
    add_result(section, view);
    add_sides(section, view, strength);
    gd_section_text(section, GD_STYLE_HEADING, _("Strength by turn"));
    gd_section_plot(section, strength);
    add_turning_points(section, entries);
    if (status->victory->len)
        gd_section_text(section, GD_STYLE_HEADING, _("Victory"));
    gd_add_standings(section, NULL, status->victory);

    gd_section_text(section, GD_STYLE_HEADING, _("Losses"));
    gd_add_losses(section, view, FALSE);
    gd_add_fates(section, view);
    return TRUE;
}
