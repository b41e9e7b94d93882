/* The campaign at a glance. */
#include "campaign-cells.h"
#include "content.h"

GdCampaign *gd_campaign_read(const GdView *view, GError **error)
{
    GdChronicle *chronicle = gd_chronicle_read(view, error);
    if (!chronicle)
        return NULL;
    GdCampaign *campaign = g_new(GdCampaign, 1);
    *campaign = (GdCampaign){view, chronicle, gd_campaign_armies(view->state)};
    return campaign;
}

void gd_campaign_free(GdCampaign *campaign)
{
    if (!campaign)
        return;
    gd_chronicle_free(campaign->chronicle);
    g_hash_table_unref(campaign->armies);
    g_free(campaign);
}

static const GPtrArray *sides(const GdCampaign *campaign)
{
    return gd_state_all(campaign->view->state, GD_KIND_SIDE);
}

void gd_write_standings(GdSection *section, const GdCampaign *campaign)
{
    GdBlock *table = gd_section_table(section, _("Standings"));
    gd_table_column(table, GD_COLUMN_WIDE, _("Side"));
    gd_table_column(table, GD_COLUMN_NUMBER, _("Points"));
    gd_army_columns(table);
    GD_EACH (GdThing, side, sides(campaign)) {
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_take(row, gd_thing_name(side));
        gd_row_count(row, gd_side_points(side));
        gd_army_cells(row, gd_army_of(campaign->armies, side));
    }
}

static void add_battle(GdBlock *table, const GdCampaign *campaign, const GdBattle *battle)
{
    GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
    gd_battle_cells(row, battle);
    GdCell *result = gd_row_take(row, gd_battle_result(battle, campaign->view->state));
    result->detail = g_strdup_printf(
        battle->corrected ? _("Turn %d; corrected since") : _("Turn %d"), battle->turns);
    gboolean first = TRUE;
    GD_EACH (GdThing, side, sides(campaign)) {
        const GdTally *tally = gd_battle_tally(battle, side);
        if (tally->fielded == 0)
            continue;
        if (!first)
            gd_row_text(row = gd_table_row(table, GD_ROW_PART), NULL)->span = 3;
        first = FALSE;
        gd_row_take(row, gd_thing_name(side));
        gd_row_count(row, tally->fielded);
        gd_loss_cells(row, tally->fallen);
    }
}

void gd_write_battles(GdSection *section, const GdCampaign *campaign)
{
    GdBlock *table = gd_section_table(section, _("Battles"));
    gd_table_column(table, GD_COLUMN_NUMBER, _("No."));
    gd_table_column(table, GD_COLUMN_WIDE, _("Battle"));
    gd_table_column(table, GD_COLUMN_TEXT, _("Result"));
    gd_table_column(table, GD_COLUMN_TEXT, _("Side"));
    gd_table_column(table, GD_COLUMN_NUMBER, _("Fielded"));
    gd_loss_columns(table);
    table->note = g_strdup(_("Each figure counts once, by its condition at the battle’s end."));
    GD_EACH (GdBattle, battle, campaign->chronicle->battles)
        add_battle(table, campaign, battle);
}

GdPlot *gd_campaign_plot(const GdCampaign *campaign)
{
    gboolean between = gd_campaign_is_between(campaign->view->state);
    GdPlot *plot = gd_plot_new(_("Battle, from start to end"), _("Figures"));
    GD_EACH (GdBattle, battle, campaign->chronicle->battles) {
        g_autofree char *number = g_strdup_printf("%d", battle->number);
        gd_plot_add_step(plot, number);
        gd_plot_add_step(plot, "");
    }
    if (between)
        gd_plot_add_step(plot, _("Now"));
    GD_EACH (GdThing, side, sides(campaign)) {
        g_autofree char *name = gd_thing_name(side);
        GdSeries *series = gd_plot_add_series(plot, name);
        series->colour = gd_side_rgb(side);
        GD_EACH (GdBattle, battle, campaign->chronicle->battles) {
            const GdTally *tally = gd_battle_tally(battle, side);
            gd_series_add(series, tally->strength - tally->joined);
            gd_series_add(series,
                          tally->strength - gd_losses_sum(tally->fallen) + tally->recovered);
        }
        if (between)
            gd_series_add(series, gd_army_of(campaign->armies, side)->present);
    }
    return plot;
}

void gd_write_journal(GdSection *section, const GdCampaign *campaign)
{
    gd_write_deeds(section, _("Journal"), campaign->chronicle->journal, GD_DEED_JOURNAL);
}

static GdBlock *side_table(GdSection *section, const GdThing *side)
{
    g_autofree char *name = gd_thing_name(side);
    GdBlock *table = gd_section_table(section, name);
    gd_table_column(table, GD_COLUMN_NUMBER, _("No."));
    gd_table_column(table, GD_COLUMN_WIDE, _("Unit"));
    return table;
}

static GdRow *unit_row(GdBlock *table, const GdThing *unit)
{
    GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
    gd_row_printf(row, "%d", gd_get_int(unit, FACT_NUMBER));
    gd_row_take(row, gd_thing_name(unit));
    return row;
}

static void write_army(GdSection *section, const GdCampaign *campaign, const GdThing *side)
{
    GdBlock *table = side_table(section, side);
    gd_table_column(table, GD_COLUMN_TEXT, _("Where"));
    const char *headings[] = {_("Present"), _("Resting"), _("Lost"), _("Experience")};
    for (gsize i = 0; i < G_N_ELEMENTS(headings); i++)
        gd_table_column(table, GD_COLUMN_NUMBER, headings[i]);
    gd_table_column(table, GD_COLUMN_TEXT, _("Carries"));
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    GD_EACH (GdThing, unit, units) {
        if (gd_thing_home(unit) != unit)
            continue;
        const GdArmy *army = gd_army_of(campaign->armies, unit);
        GdRow *row = unit_row(table, unit);
        gd_row_text(row, gd_label(gd_thing_whereabouts(unit)));
        gd_row_count(row, army->present);
        gd_row_count(row, army->resting);
        gd_row_count(row, gd_losses_sum(army->losses));
        gd_row_count(row, gd_thing_experience(unit));
        if (gd_unit_is_enrolled(unit))
            gd_row_take(row, gd_unit_condition(campaign->view, unit, TRUE));
    }
}

void gd_write_campaign(GdSection *section, const GdCampaign *campaign)
{
    g_autofree char *title = gd_campaign_title(campaign->view->state);
    gd_section_text(section, GD_STYLE_LEAD, title);
    gd_write_standings(section, campaign);
    gd_write_battles(section, campaign);
    gd_section_plot(section, gd_campaign_plot(campaign));
    gd_write_journal(section, campaign);
    GD_EACH (GdThing, side, sides(campaign))
        write_army(section, campaign, side);
}

static void add_roster_row(GdBlock *table, const GdView *view, const GdThing *unit)
{
    GdRow *row = unit_row(table, unit);
    gint64 away[GD_N_LOSSES];
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        away[loss] = gd_unit_away(unit, loss);
    gd_row_printf(row, "%d", gd_unit_figures(unit));
    gd_loss_cells(row, away);
    gd_row_take(row, gd_unit_condition(view, unit, FALSE));
}

void gd_write_rosters(GdSection *section, const GdView *view)
{
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        GdBlock *table = side_table(section, side);
        gd_table_column(table, GD_COLUMN_NUMBER, _("Figures"));
        gd_loss_columns(table);
        gd_table_column(table, GD_COLUMN_TEXT, _("Condition"));
        g_autoptr(GPtrArray) units = gd_thing_units(side);
        GD_EACH (GdThing, unit, units) {
            if (gd_unit_in_battle(unit))
                add_roster_row(table, view, unit);
        }
    }
}
