/* The report after the battle. */
#include "content.h"
#include "damage.h"
#include "luck.h"
#include "score.h"
#include "story.h"
#include "strength.h"

#define MOST_TURNING_POINTS 16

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

static void add_sides(GdSection *section, const GdView *view, const GPtrArray *turn_ends)
{
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, _("Side"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Start"));
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        gd_table_column(table, GD_COLUMN_CENTRE, gd_label(gd_loss_kinds[loss].label));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Arrived or back"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Now"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        const GdTurnEnd *start = turn_ends->pdata[0];
        const GdTurnEnd *end = turn_ends->pdata[turn_ends->len - 1];
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_take(row, gd_thing_name(side));
        gint64 left = start->sides[side_at].on_table;
        gd_row_count(row, left);
        for (int loss = 0; loss < GD_N_LOSSES; loss++) {
            gint64 lost = gd_losses_of(side, gd_loss_kinds[loss].total_key);
            gd_row_count(row, lost);
            left -= lost;
        }
        gd_row_count(row, end->sides[side_at].on_table - left);
        gd_row_printf(row, "%" G_GINT64_FORMAT, end->sides[side_at].on_table);
    }
}

typedef struct {
    const GdDeed *deed;
    char *words;
    int weight; /* the lightest are left out of a long list */
} Moment;

static void moment_clear(gpointer data)
{
    g_free(((Moment *)data)->words);
}

static int heaviest_first(gconstpointer a, gconstpointer b)
{
    const Moment *one = a, *other = b;
    return (one->weight < other->weight) - (one->weight > other->weight);
}

static int oldest_first(gconstpointer a, gconstpointer b)
{
    return ((const Moment *)a)->deed->entry->id > ((const Moment *)b)->deed->entry->id ? 1 : -1;
}

static gboolean is_arrival(const GdDeed *deed, const GdLine *line)
{
    GD_EACH (GdThing, unit, deed->arrived)
        if (gd_line_names(line, unit))
            return TRUE;
    return FALSE;
}

/* The rules mark what is worth remembering: a leader's fall, a rout, an objective taken. */
static char *events_of(const GdDeed *deed)
{
    GString *events = g_string_new(NULL);
    GD_EACH (GdLine, line, deed->entry->trace) {
        if (line->kind != GD_LINE_EVENT || is_arrival(deed, line))
            continue;
        g_autofree char *words = gd_line_render(line);
        g_string_append_printf(events, "%s%s", events->len ? " " : "", words);
    }
    return gd_list_finish(events);
}

static const GdDeed *heaviest_blow(const GPtrArray *deeds)
{
    const GdDeed *heaviest = NULL;
    GD_EACH (GdDeed, deed, deeds)
        if (deed->target && deed->advantage > (heaviest ? heaviest->advantage : 0))
            heaviest = deed;
    return heaviest;
}

static void add_turning_points(GdSection *section, const GPtrArray *deeds)
{
    g_autoptr(GArray) moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    g_array_set_clear_func(moments, moment_clear);
    const GdDeed *heaviest = heaviest_blow(deeds);
    GD_EACH (GdDeed, deed, deeds) {
        Moment moment = {deed, .weight = deed->target ? deed->losses : G_MAXINT};
        if (deed == heaviest) {
            g_autofree char *words = gd_deed_words(deed);
            moment = (Moment){deed, g_strdup_printf(_("The heaviest blow: %s"), words), G_MAXINT};
        } else {
            moment.words = events_of(deed);
        }
        if (deed_at + 1 == deeds->len)
            moment.weight = G_MAXINT;
        if (moment.words)
            g_array_append_val(moments, moment);
    }
    g_array_sort(moments, heaviest_first);
    g_array_set_size(moments, MIN(moments->len, MOST_TURNING_POINTS));
    g_array_sort(moments, oldest_first);

    gd_section_text(section, GD_STYLE_HEADING, _("Turning points"));
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_CENTRE, _("Turn"));
    gd_table_column(table, GD_COLUMN_WIDE, _("What happened"));
    for (guint i = 0; i < moments->len; i++) {
        const Moment *moment = &g_array_index(moments, Moment, i);
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_printf(row, "%d", moment->deed->entry->turn);
        gd_row_text(row, moment->words);
    }
    if (!moments->len)
        gd_section_text(section, GD_STYLE_ASIDE, _("There were none."));
}

static void add_fluke(GdSection *section, const GdDeed *deed, char *heading)
{
    g_autofree char *words = gd_deed_words(deed);
    gd_section_text(section, GD_STYLE_STRONG, heading)->with_next = TRUE;
    gd_section_text(section, GD_STYLE_BODY, words);
    g_free(heading);
}

static void add_luck(GdSection *section, GdFluke best, GdFluke worst)
{
    if (best.deed || worst.deed)
        gd_section_text(section, GD_STYLE_HEADING, _("Luck"));
    if (best.deed)
        add_fluke(section, best.deed,
                  g_strdup_printf(_("The best luck, in turn %d: about %d in 100 would do as well"),
                                  best.deed->entry->turn, best.percent));
    if (worst.deed)
        add_fluke(
            section, worst.deed,
            g_strdup_printf(_("The worst luck, in turn %d: about %d in 100 would do as badly"),
                            worst.deed->entry->turn, worst.percent));
}

static void add_notes(GdSection *section, const GdView *view, const GPtrArray *deeds)
{
    guint first = section->blocks->len;
    gd_section_text(section, GD_STYLE_HEADING, _("From the GM"));
    GD_EACH (GdDeed, deed, deeds) {
        g_autofree char *turn = g_strdup_printf(_("Turn %d"), deed->entry->turn);
        g_autofree char *words = gd_deed_is(deed, "note") ? gd_deed_words(deed) : NULL;
        if (words)
            gd_section_printf(section, GD_STYLE_BODY, "%s · %s", turn, words);
    }
    gd_add_pictures(section, gd_state_game(view->state), FACT_PHOTO_PREFIX);
    if (section->blocks->len == first + 1)
        g_ptr_array_set_size(section->blocks, (int)first);
}

/* Each of its victims once, with the figures that it cost them. */
static char *list_victims(const GdThing *unit, const GPtrArray *losers)
{
    GString *list = g_string_new(NULL);
    GD_EACH (GdThing, victim, losers) {
        int figures = gd_damage_dealt(unit, victim);
        g_autofree char *name = figures > 0 ? gd_thing_name(victim) : NULL;
        if (name)
            gd_list_add(list, _("%s: %d"), name, figures);
    }
    return gd_list_finish(list);
}

static void add_units(GdSection *section, const GdThing *side, const GPtrArray *losers)
{
    g_autofree char *name = gd_thing_name(side);
    GdBlock *table = gd_unit_table(section, name);
    table->colour = gd_side_rgb(side);
    gd_table_column(table, GD_COLUMN_CENTRE, _("Lost"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Now"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Took off"));
    gd_table_column(table, GD_COLUMN_WIDE, _("From whom"));
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    GD_EACH (GdThing, unit, units) {
        int dealt = gd_damage_dealt(unit, NULL);
        if (!dealt && !gd_unit_losses(unit))
            continue;
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_unit_cells(row, unit);
        gd_row_count(row, gd_unit_losses(unit));
        gd_row_printf(row, "%d", gd_unit_figures(unit));
        gd_row_count(row, dealt);
        gd_row_text(row, NULL)->detail = dealt ? list_victims(unit, losers) : NULL;
    }
}

static void add_deeds(GdSection *section, const GdView *view)
{
    g_autoptr(GPtrArray) losers = g_ptr_array_new();
    GD_EACH (GdThing, unit, gd_state_all(view->state, GD_KIND_UNIT))
        if (gd_unit_losses(unit))
            g_ptr_array_add(losers, unit);
    if (losers->len)
        gd_section_text(section, GD_STYLE_HEADING, _("Deeds and losses"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        add_units(section, side, losers);
    gd_add_fates(section, view);
}

gboolean gd_write_report(GdSection *section, const GdView *view, const GdSheetJob *job,
                         GError **error)
{
    GdSpan battle = {gd_get_int(gd_state_game(view->state), FACT_BATTLE), GD_ANY_TURN};
    g_autoptr(GPtrArray) deeds = gd_deeds(view, battle, error);
    g_autoptr(GPtrArray) turn_ends = deeds ? gd_turn_ends(view, error) : NULL;
    GdFluke best, worst;
    if (!turn_ends || !gd_find_luck(view, deeds, &best, &worst, error))
        return FALSE;
    g_autoptr(GdStatus) status = gd_view_status(view);
    add_result(section, view);
    add_sides(section, view, turn_ends);
    gd_add_standings(section, _("Victory"), status->victory);
    gd_section_text(section, GD_STYLE_HEADING, _("Strength by turn"));
    gd_section_plot(section, gd_strength_by_turn(view, turn_ends));
    if (gd_score_is_kept(view->state)) {
        gd_section_text(section, GD_STYLE_HEADING, _("Score by turn"));
        gd_section_plot(section, gd_score_by_turn(view, turn_ends));
    }
    add_turning_points(section, deeds);
    add_luck(section, best, worst);
    add_notes(section, view, deeds);
    add_deeds(section, view);
    return TRUE;
}
