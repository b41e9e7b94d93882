#include "split.h"

/* A player's share may be this far out, as a fraction, before one more command is cut in two. */
#define WORTH_OF_A_COMMAND 0.125

typedef struct {
    const GPtrArray *units;
    double *figures_before; /* for each place between units, and both ends */
    guint *troops_before;   /* units that are not leaders, likewise */
} Line;

static int commands_cut_at(const Line *line, guint at)
{
    const GdThing *left = line->units->pdata[at - 1], *right = line->units->pdata[at];
    int cut = 0;
    for (const GdThing *above = left->parent; above; above = above->parent)
        cut += above->kind == GD_KIND_COMMAND && gd_thing_is_within(right, above);
    return cut;
}

/* Everybody gets more than leaders, for as long as there are other units. */
static guint best_cut(const Line *line, guint start, guint players)
{
    guint end = line->units->len, best = end;
    guint troops = line->troops_before[end] - line->troops_before[start];
    guint for_others = troops ? MIN(players, troops) - 1 : 0;
    double share = MAX((line->figures_before[end] - line->figures_before[start]) / players, 1);
    double lowest = G_MAXDOUBLE;
    for (guint at = start + 1; at < end; at++) {
        guint taken = line->troops_before[at] - line->troops_before[start];
        double excess = (line->figures_before[at] - line->figures_before[start]) / share - 1;
        if (troops - taken < MAX(for_others, 1) || excess > lowest)
            break;
        double cost = ABS(excess) + WORTH_OF_A_COMMAND * commands_cut_at(line, at);
        if (taken > 0 && cost < lowest) {
            lowest = cost;
            best = at;
        }
    }
    return best;
}

guint *gd_split_evenly(const GdRules *rules, const GPtrArray *units, guint players)
{
    g_autofree double *figures = g_new0(double, units->len + 1);
    g_autofree guint *troops = g_new0(guint, units->len + 1);
    for (guint i = 0; i < units->len; i++) {
        const GdThing *unit = units->pdata[i];
        int able = gd_unit_in_battle(unit) ? gd_unit_figures(unit) : 0;
        figures[i + 1] = figures[i] + able;
        troops[i + 1] = troops[i] + (able > 0 && !gd_unit_is_leader(rules, unit));
    }
    Line line = {units, figures, troops};
    guint *ends = g_new(guint, players), start = 0;
    for (guint i = 0; i < players; i++)
        start = ends[i] = i + 1 == players ? units->len : best_cut(&line, start, players - i);
    return ends;
}
