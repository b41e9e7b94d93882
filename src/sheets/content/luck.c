#include "luck.h"

#include <math.h>

#define MOST_ATTACKS 24
#define TRIALS 200
#define REMARKABLE 25 /* percent, or fewer */

/* How far its dice were from their average, in standard deviations, and a little for its toll. It
 * only picks the attacks that are worth trying. */
static double promise_of(const GdDeed *deed)
{
    double furthest = 0;
    GD_EACH (GdLine, line, deed->entry->trace) {
        if (line->kind != GD_LINE_DICE || !line->faces || line->sides < 2)
            continue;
        g_auto(GStrv) faces = g_strsplit(line->faces, " ", -1);
        double over = 0;
        for (char **face = faces; *face; face++)
            over += g_ascii_strtod(*face, NULL) - (line->sides + 1) / 2.0;
        double variance = g_strv_length(faces) * ((double)line->sides * line->sides - 1) / 12;
        if (variance > 0)
            furthest = MAX(furthest, fabs(over) / sqrt(variance));
    }
    return furthest + ABS(deed->advantage) / 2.0;
}

typedef struct {
    const GdDeed *deed;
    double promise;
} Attack;

static int by_promise(gconstpointer a, gconstpointer b)
{
    double one = ((const Attack *)a)->promise;
    double other = ((const Attack *)b)->promise;
    return (one < other) - (one > other);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return ((const Attack *)a)->deed->entry->id < ((const Attack *)b)->deed->entry->id ? 1 : -1;
}

static gboolean rolled(const GdDeed *deed)
{
    GD_EACH (GdLine, line, deed->entry->trace)
        if (line->kind == GD_LINE_DICE || line->kind == GD_LINE_CARDS)
            return TRUE;
    return FALSE;
}

static GArray *choose_attacks(const GPtrArray *deeds)
{
    GArray *attacks = g_array_new(FALSE, FALSE, sizeof(Attack));
    GD_EACH (GdDeed, deed, deeds)
        if (deed->actor && deed->target && rolled(deed))
            g_array_append_val(attacks, ((Attack){deed, promise_of(deed)}));
    g_array_sort(attacks, by_promise);
    g_array_set_size(attacks, MIN(attacks->len, MOST_ATTACKS));
    g_array_sort(attacks, newest_first);
    return attacks;
}

/* The same inputs, with every die, card and answer left to the program. */
static GdCall *fresh_call(const GdCall *call)
{
    GdCall *fresh = gd_call_new(call->procedure);
    for (guint i = 0; i < call->names->len; i++)
        gd_call_set(fresh, call->names->pdata[i], call->values->pdata[i]);
    fresh->force = fresh->overrule = TRUE;
    return fresh;
}

static void consider(GdFluke *fluke, const GdDeed *deed, int times, int trials)
{
    int percent = MAX((times * 100 + trials / 2) / trials, 1);
    if (percent <= REMARKABLE && (!fluke->deed || percent <= fluke->percent))
        *fluke = (GdFluke){deed, percent};
}

static void try_again(const GdView *view, GdState *state, const GdDeed *deed, GdFluke *best,
                      GdFluke *worst)
{
    g_autoptr(GdCall) call = fresh_call(deed->call);
    int trials = 0, as_good = 0, as_bad = 0;
    for (int i = 0; i < TRIALS; i++) {
        g_autofree char *seed = g_strdup_printf("%x", i + 1);
        gd_state_put(state, "game", FACT_GENERATOR, GD_TEXT(seed));
        g_autoptr(GdOutcome) outcome = gd_engine_run(&(GdContext){view->rules, state}, call);
        if (outcome->verdict != GD_DONE)
            continue;
        int advantage = gd_advantage(outcome->effects, state, gd_thing_side(deed->actor));
        trials++;
        as_good += advantage >= deed->advantage;
        as_bad += advantage <= deed->advantage;
    }
    /* Odds that leave out the tries that stopped at a question would be slanted. */
    if (trials < TRIALS)
        return;
    consider(best, deed, as_good, trials);
    consider(worst, deed, as_bad, trials);
}

gboolean gd_find_luck(const GdView *view, const GPtrArray *deeds, GdFluke *best, GdFluke *worst,
                      GError **error)
{
    *best = *worst = (GdFluke){0};
    g_autoptr(GArray) attacks = choose_attacks(deeds);
    g_autoptr(GdState) whole = gd_state_copy(gd_game_state(view->game));
    gint64 at = gd_game_revision(view->game);
    for (guint i = 0; i < attacks->len; i++) {
        const GdDeed *deed = g_array_index(attacks, Attack, i).deed;
        if (!gd_game_rewind(view->game, whole, at, deed->entry->id - 1, error))
            return FALSE;
        at = deed->entry->id - 1;
        g_autoptr(GdState) known = gd_view_filter(view, whole);
        try_again(view, known, deed, best, worst);
    }
    return TRUE;
}
