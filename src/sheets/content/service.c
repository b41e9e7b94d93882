/* Service records. */
#include "campaign-cells.h"

static const char *figure_fate(const GdBattle *battle, const GdTally *tally)
{
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        if (tally->fallen[loss] > 0)
            return gd_label(gd_loss_kinds[loss].label);
    }
    return battle->over ? _("Came through") : _("In the battle");
}

static void write_battles(GdSection *section, const GdCampaign *campaign, const GdThing *thing)
{
    gboolean is_figure = gd_thing_is_named_figure(thing);
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_NUMBER, _("No."));
    gd_table_column(table, GD_COLUMN_WIDE, _("Battle"));
    gd_table_column(table, GD_COLUMN_TEXT, _("Result"));
    gd_table_column(table, is_figure ? GD_COLUMN_TEXT : GD_COLUMN_NUMBER,
                    is_figure ? _("Fate") : _("Fielded"));
    if (!is_figure)
        gd_loss_columns(table);

    GD_EACH (GdBattle, battle, campaign->chronicle->battles) {
        const GdTally *tally = gd_battle_tally(battle, thing);
        if (tally->fielded == 0)
            continue;
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_battle_cells(row, battle);
        gd_row_take(row, gd_battle_result(battle, campaign->view->state));
        if (is_figure) {
            gd_row_text(row, figure_fate(battle, tally));
        } else {
            gd_row_count(row, tally->fielded);
            gd_loss_cells(row, tally->fallen);
        }
    }
}

static void add_part(GString *line, char *part)
{
    if (part && *part)
        g_string_append_printf(line, "%s%s", line->len ? " · " : "", part);
    g_free(part);
}

static char *rendered_title(const GdThing *thing)
{
    g_autofree char *text = gd_thing_title(thing);
    return gd_text_render(text);
}

static char *describe(const GdCampaign *campaign, const GdThing *thing)
{
    GString *line = g_string_new(NULL);
    const GdThing *home = gd_thing_home(thing);
    const GdArmy *army = gd_army_of(campaign->armies, thing);
    if (thing->kind == GD_KIND_SIDE) {
        add_part(line, g_strdup_printf(_("Victory points %d"), gd_side_points(thing)));
    } else {
        add_part(line, rendered_title(home == thing ? gd_thing_side(thing) : home));
        add_part(line, g_strdup(gd_label(gd_thing_whereabouts(thing))));
        add_part(line, g_strdup_printf(_("Experience %d"), gd_thing_experience(thing)));
    }
    if (!gd_thing_is_named_figure(thing))
        add_part(line,
                 g_strdup_printf(_("Began with %d, added %d, present %d, resting %d, lost %d"),
                                 (int)army->start, (int)army->replacements, (int)army->present,
                                 (int)army->resting, (int)gd_losses_sum(army->losses)));
    if (gd_unit_is_enrolled(thing))
        add_part(line, gd_unit_condition(campaign->view, thing, TRUE));
    return g_string_free(line, FALSE);
}

void gd_write_service(GdSection *section, const GdCampaign *campaign, const GdThing *thing)
{
    g_autofree char *title = rendered_title(thing);
    g_autofree char *summary = describe(campaign, thing);
    gd_section_text(
        section, gd_thing_is_named_figure(thing) ? GD_STYLE_SUBHEADING : GD_STYLE_HEADING, title);
    gd_section_text(section, GD_STYLE_BODY, summary)->with_next = TRUE;
    write_battles(section, campaign, thing);
    const GPtrArray *deeds = gd_chronicle_deeds(campaign->chronicle, thing);
    gd_write_deeds(section, _("Honours"), deeds, GD_DEED_HONOUR);
    gd_write_deeds(section, _("Events"), deeds, GD_DEED_EVENT);
}

void gd_write_services(GdSection *section, const GdCampaign *campaign, const GdThing *within)
{
    if (within->kind == GD_KIND_SIDE)
        gd_write_service(section, campaign, within);
    g_autoptr(GPtrArray) subjects = gd_service_subjects(within);
    GD_EACH (GdThing, thing, subjects)
        gd_write_service(section, campaign, thing);
}
