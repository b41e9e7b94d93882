#include "strength.h"

#include "content.h"
#include "score.h"

gint64 gd_strength_of(const GdThing *thing)
{
    g_autoptr(GPtrArray) units = gd_units_engaged(thing);
    gint64 figures = 0;
    GD_EACH (GdThing, unit, units)
        figures += gd_unit_figures(unit);
    return figures;
}

/* The GdTurnMarks of the view's battle. */
static GArray *battle_turns(const GdView *view, GError **error)
{
    int battle = gd_get_int(gd_state_game(view->state), FACT_BATTLE);
    g_autoptr(GArray) all = gd_game_turns(view->game, error);
    if (!all)
        return NULL;
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(GdTurnMark));
    for (guint i = 0; i < all->len; i++)
        if (g_array_index(all, GdTurnMark, i).battle == battle)
            g_array_append_val(marks, g_array_index(all, GdTurnMark, i));
    return marks;
}

gint64 gd_battle_first_entry(const GdView *view, GError **error)
{
    if (gd_get_int(gd_state_game(view->state), FACT_BATTLE) <= 1)
        return 1;
    g_autoptr(GArray) marks = battle_turns(view, error);
    if (!marks || !marks->len)
        return marks ? gd_game_revision(view->game) : 0;
    GdTurnMark mark = g_array_index(marks, GdTurnMark, 0);
    g_autoptr(GPtrArray) entries =
        gd_game_journal(view->game, (GdSpan){mark.battle, mark.turn}, error);
    if (!entries)
        return 0;
    GD_EACH (GdEntry, entry, entries)
        if (entry->standing == GD_ENTRY_IN_FORCE)
            return entry->id;
    return mark.last_entry;
}

static void turn_end_free(gpointer data)
{
    GdTurnEnd *end = data;
    g_free(end->sides);
    g_hash_table_unref(end->losses);
    g_free(end);
}

int gd_turn_end_losses(const GdTurnEnd *end, const GdThing *unit)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(end->losses, unit->id));
}

static GdSideTotals count_side(GdTurnEnd *end, const GdThing *side, const GArray *scores)
{
    GdSideTotals totals = {0};
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    GD_EACH (GdThing, unit, units) {
        int lost = gd_unit_losses(unit);
        if (lost)
            g_hash_table_insert(end->losses, g_strdup(unit->id), GINT_TO_POINTER(lost));
        totals.lost += lost;
        if (gd_unit_is_engaged(unit) && !gd_has(unit, FACT_PLACE))
            totals.on_table += gd_unit_figures(unit);
    }
    for (guint i = 0; i < scores->len; i++)
        if (g_array_index(scores, GdScore, i).side == side)
            totals.score = g_array_index(scores, GdScore, i).total;
    return totals;
}

static GdTurnEnd *turn_end_new(const GdView *view, const GdState *whole, int turn, gboolean ended)
{
    g_autoptr(GdState) filtered = view->is_gm ? NULL : gd_view_filter(view, whole);
    const GdState *state = filtered ? filtered : whole;
    g_autoptr(GArray) scores = ended ? gd_scores_after_turn(state) : gd_scores(state);
    GdTurnEnd *end = g_new(GdTurnEnd, 1);
    *end = (GdTurnEnd){turn, g_new0(GdSideTotals, gd_state_count(view->state, GD_KIND_SIDE)),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        const GdThing *then = gd_state_find(state, side->id);
        if (then)
            end->sides[side_at] = count_side(end, then, scores);
    }
    return end;
}

/* Units that are typed in before anything is played were there from the start. Returns the entry
 * before play began, or `first` if that is later than `last`; 0 with an error. */
static gint64 end_of_mustering(GdGame *game, gint64 first, gint64 last, GError **error)
{
    for (gint64 entry = first + 1; entry <= MIN(last + 1, gd_game_revision(game)); entry++) {
        g_autoptr(GArray) effects = gd_game_effects(game, entry, error);
        if (!effects)
            return 0;
        GD_EACH_EFFECT (effect, effects)
            if (g_str_equal(effect->key, FACT_PLAYED) ||
                g_str_has_prefix(effect->key, FACT_LOSS_PREFIX))
                return entry - 1;
    }
    return first;
}

/* One copy of the whole state is rewound, since a view of each turn would read the journal again
 * and again. */
GPtrArray *gd_turn_ends(const GdView *view, GError **error)
{
    gint64 first = gd_battle_first_entry(view, error);
    g_autoptr(GArray) marks = first ? battle_turns(view, error) : NULL;
    if (!marks)
        return NULL;
    if (marks->len)
        first = end_of_mustering(view->game, first, g_array_index(marks, GdTurnMark, 0).last_entry,
                                 error);
    if (!first)
        return NULL;
    g_array_prepend_val(marks, ((GdTurnMark){.turn = GD_ANY_TURN, .last_entry = first}));
    g_autoptr(GPtrArray) ends = g_ptr_array_new_with_free_func(turn_end_free);
    g_autoptr(GdState) state = gd_state_copy(gd_game_state(view->game));
    gint64 at = gd_game_revision(view->game);
    for (guint i = marks->len; i-- > 0;) {
        GdTurnMark mark = g_array_index(marks, GdTurnMark, i);
        if (!gd_game_rewind(view->game, state, at, mark.last_entry, error))
            return NULL;
        at = mark.last_entry;
        /* A past game is one that stands at the end of its turn. */
        gboolean ended = i > 0 && (i + 1 < marks->len || gd_game_is_past(view->game));
        g_ptr_array_insert(ends, 0, turn_end_new(view, state, mark.turn, ended));
    }
    return g_steal_pointer(&ends);
}

static GdPlot *plot_by_turn(const GdView *view, const GPtrArray *turn_ends, gboolean score)
{
    GdPlot *plot = gd_plot_new(_("End of turn"), score ? _("Score") : _("Figures on the table"));
    GD_EACH (GdTurnEnd, end, turn_ends) {
        g_autofree char *turn = g_strdup_printf("%d", end->turn);
        gd_plot_add_step(plot, end->turn == GD_ANY_TURN ? _("Start") : turn);
    }
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        GdSeries *series = gd_plot_add_series(plot, name);
        series->colour = gd_side_rgb(side);
        GD_EACH (GdTurnEnd, end, turn_ends)
            gd_series_add(series, score ? end->sides[side_at].score : end->sides[side_at].on_table);
    }
    return plot;
}

GdPlot *gd_strength_by_turn(const GdView *view, const GPtrArray *turn_ends)
{
    return plot_by_turn(view, turn_ends, FALSE);
}

GdPlot *gd_score_by_turn(const GdView *view, const GPtrArray *turn_ends)
{
    return plot_by_turn(view, turn_ends, TRUE);
}
