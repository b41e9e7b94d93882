#include "strength.h"

#include "content.h"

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

/* Walking back, each point goes in front of those found so far. */
static void prepend_point(GdPlot *plot, const GdView *view, const GdState *whole, char *label)
{
    GdState *filtered = view->is_gm ? NULL : gd_view_filter(view, whole);
    const GdState *state = filtered ? filtered : whole;
    g_ptr_array_insert(plot->steps, 0, label);
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        const GdThing *then = gd_state_find(state, side->id);
        gint64 figures = then ? gd_strength_of(then) : 0;
        g_array_prepend_val(((GdSeries *)plot->series->pdata[side_at])->values, figures);
    }
    g_clear_pointer(&filtered, gd_state_free);
}

/* One copy of the whole state is rewound, since a view of each turn would read the journal again
 * and again. Each point is counted in what the viewer may know of it. */
GdPlot *gd_strength_by_turn(const GdView *view, GError **error)
{
    gint64 first = gd_battle_first_entry(view, error);
    g_autoptr(GArray) marks = first ? battle_turns(view, error) : NULL;
    if (!marks)
        return NULL;
    g_autoptr(GdPlot) plot = gd_plot_new(_("End of turn"), _("Figures"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        gd_plot_add_series(plot, name);
    }
    g_autoptr(GdState) state = gd_state_copy(gd_game_state(view->game));
    gint64 at = gd_game_revision(view->game);
    for (guint i = marks->len; i-- > 0;) {
        GdTurnMark mark = g_array_index(marks, GdTurnMark, i);
        if (!gd_game_rewind(view->game, state, at, mark.last_entry, error))
            return NULL;
        at = mark.last_entry;
        prepend_point(plot, view, state, g_strdup_printf("%d", mark.turn));
    }
    if (!gd_game_rewind(view->game, state, at, first, error))
        return NULL;
    prepend_point(plot, view, state, g_strdup(_("Start")));
    return g_steal_pointer(&plot);
}
