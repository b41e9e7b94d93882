/* What the steps of a house rule mean in this game, where that is more than a correction means. */
#include "rio.h"

/* The only way off the field is into Texas, and the French take whoever gives up the fight. */
static void take_out(GdRun *run, GdThing *unit)
{
    if (rio_is_french(unit) || !gd_has(unit, FACT_OUT) || gd_has(unit, RIO_FACT_SAFE))
        return;
    if (gd_has(unit, FACT_WITHDRAWN)) {
        gd_unset(run, unit, FACT_WITHDRAWN);
        gd_set_flag(run, unit, RIO_FACT_SAFE, TRUE);
        gd_say(run, GD_LINE_EVENT, "%s is safe in Texas.", gd_title(run, unit));
    } else if (gd_lose(run, unit, gd_unit_figures(unit), GD_LOSS_CAPTURED) > 0) {
        gd_say(run, GD_LINE_EVENT, "The French take the men of %s prisoner.", gd_title(run, unit));
    }
}

void rio_follow_house_steps(GdRun *run)
{
    const GdProcedure *procedure = gd_run_procedure(run);
    if (!procedure || gd_state_is_over(gd_run_state(run)))
        return;
    gboolean is_fire = gd_in_phase(run, "fire") &&
                       (procedure->group == GD_GROUP_PLAY || g_str_equal(procedure->id, "batch"));
    GPtrArray *removed = gd_list(run), *shot = gd_list(run);
    GD_EACH_EFFECT (change, gd_run_changes(run)) {
        GdThing *thing = gd_state_find(gd_run_state(run), change->thing);
        if (g_str_equal(change->key, FACT_PHASE))
            g_ptr_array_set_size(shot, 0);
        if (!thing || change->before.type != GD_VALUE_NONE)
            continue;
        if (thing->kind == GD_KIND_UNIT && g_str_equal(change->key, FACT_OUT))
            g_ptr_array_add(removed, thing);
        if (is_fire && thing->kind == GD_KIND_FIGURE && g_str_equal(change->key, FACT_STATUS))
            g_ptr_array_add(shot, thing);
    }
    GD_EACH (GdThing, figure, shot)
        if (!gd_figure_is_able(figure) && !gd_is(figure, FACT_STATUS, "captured"))
            gd_set_flag(run, figure, RIO_FACT_SHOT, TRUE);
    GD_EACH (GdThing, unit, removed)
        take_out(run, unit);
}
