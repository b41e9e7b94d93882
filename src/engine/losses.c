/* Figures lost, recovered and corrected, with the tallies kept in step. */
#include "damage.h"
#include "play.h"

static void count_loss(GdRun *run, GdThing *unit, GdLoss loss, int change)
{
    const char *keys[] = {gd_loss_kinds[loss].total_key, gd_loss_kinds[loss].turn_key};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gd_tally(run, unit, keys[i], MAX(change, -gd_get_int(unit, keys[i])));
    if (change > 0)
        gd_damage_credit_action(run, unit, change);
}

/* A unit's figures in one condition (-1 is able), in the order they go: the nameless first. */
static GPtrArray *figures_in(GdRun *run, const GdThing *unit, int loss)
{
    GPtrArray *figures = gd_list(run);
    const GPtrArray *all = gd_thing_children(unit);
    for (int notable = FALSE; notable <= TRUE; notable++) {
        for (guint i = all->len; i > 0; i--) {
            GdThing *figure = all->pdata[i - 1];
            if (gd_loss_find(gd_get_text(figure, FACT_STATUS)) == loss &&
                (gd_has(figure, FACT_NAME) || gd_has(figure, FACT_ROLE)) == notable)
                g_ptr_array_add(figures, figure);
        }
    }
    return figures;
}

/* Moves up to `count` rank and file out of a condition, back to the ranks. */
static int recover_men(GdRun *run, GdThing *unit, int count, GdLoss loss)
{
    int men = MAX(MIN(count, gd_get_int(unit, gd_loss_kinds[loss].away_key)), 0);
    gd_tally(run, unit, gd_loss_kinds[loss].away_key, -men);
    gd_set_int(run, unit, FACT_MEN, gd_get_int(unit, FACT_MEN) + men);
    return men;
}

void gd_lose_figure(GdRun *run, GdThing *figure, GdLoss loss)
{
    gd_set_text(run, figure, FACT_STATUS, gd_loss_kinds[loss].id);
    gd_set_int(run, figure, FACT_FELL, gd_turn(run));
    count_loss(run, figure->parent, loss, 1);
}

int gd_lose(GdRun *run, GdThing *unit, int count, GdLoss loss)
{
    int lost = MAX(MIN(count, gd_get_int(unit, FACT_MEN)), 0);
    gd_set_int(run, unit, FACT_MEN, gd_get_int(unit, FACT_MEN) - lost);
    gd_tally(run, unit, gd_loss_kinds[loss].away_key, lost);
    count_loss(run, unit, loss, lost);
    GD_EACH (GdThing, figure, lost < count ? figures_in(run, unit, -1) : NULL) {
        if (lost++ == count)
            return count;
        gd_lose_figure(run, figure, loss);
    }
    return lost;
}

int gd_recover(GdRun *run, GdThing *unit, int count, GdLoss loss)
{
    int recovered = recover_men(run, unit, count, loss);
    GD_EACH (GdThing, figure, recovered < count ? figures_in(run, unit, loss) : NULL) {
        if (recovered++ == count)
            return count;
        gd_unset(run, figure, FACT_STATUS);
        gd_unset(run, figure, FACT_FELL);
    }
    return recovered;
}

void gd_correct_figure(GdRun *run, GdThing *figure, int loss)
{
    int before = gd_loss_find(gd_get_text(figure, FACT_STATUS));
    if (before == loss)
        return;
    if (before >= 0)
        count_loss(run, figure->parent, before, -1);
    gd_unset(run, figure, FACT_STATUS);
    gd_unset(run, figure, FACT_FELL);
    if (loss >= 0)
        gd_lose_figure(run, figure, loss);
}

void gd_correct_away(GdRun *run, GdThing *unit, GdLoss loss, int figures)
{
    int change = figures - gd_unit_away(unit, loss);
    if (change > gd_unit_figures(unit))
        gd_refuse(run, "%s has only %s.", gd_title(run, unit),
                  gd_plural(run, "%d figure", "%d figures", gd_unit_figures(unit)));
    if (change > 0)
        gd_lose(run, unit, change, loss);
    else
        count_loss(run, unit, loss, -gd_recover(run, unit, -change, loss));
}

static void resize_draft(GdRun *run, GdThing *unit, int change)
{
    int men = gd_get_int(unit, FACT_MEN) + change;
    gd_set_int(run, unit, FACT_MEN, MAX(men, 0));
    GD_EACH (GdThing, figure, figures_in(run, unit, -1)) {
        if (men++ < 0)
            gd_remove(run, figure);
    }
}

void gd_correct_figures(GdRun *run, GdThing *unit, int figures)
{
    int change = figures - gd_unit_figures(unit);
    gd_unset(run, unit, FACT_UNSETTLED);
    if (gd_state_is_draft(gd_run_state(run))) {
        resize_draft(run, unit, change);
    } else if (change < 0) {
        gd_lose(run, unit, -change, GD_LOSS_DEAD);
    } else {
        for (int loss = 0; loss < GD_N_LOSSES; loss++) {
            int recovered = gd_recover(run, unit, change, loss);
            count_loss(run, unit, loss, -recovered);
            change -= recovered;
        }
        gd_set_int(run, unit, FACT_MEN, gd_get_int(unit, FACT_MEN) + change);
        gd_tally(run, unit, FACT_REPLACEMENTS, change);
    }
}
