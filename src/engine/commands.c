#include "commands.h"

GdThing *gd_general_of(const GdRules *rules, const GdThing *formation)
{
    GD_EACH (GdThing, child, gd_thing_children(formation)) {
        if (gd_unit_in_play(child) && gd_unit_is_leader(rules, child))
            return child;
    }
    return NULL;
}

gboolean gd_unit_is_lost(const GdThing *unit)
{
    return gd_unit_figures(unit) == 0 || (gd_has(unit, FACT_OUT) && !gd_has(unit, FACT_WITHDRAWN));
}

GdBreakPoint gd_plain_break_point(const GdRules *rules, const GdThing *formation)
{
    GdBreakPoint point = {.at = gd_get_int(formation, FACT_BREAK_POINT)};
    g_autoptr(GPtrArray) units = gd_thing_units(formation);
    GD_EACH (GdThing, unit, units) {
        point.lost += gd_unit_in_battle(unit) && !gd_has(unit, FACT_IS_BLIND) &&
                      !gd_unit_is_leader(rules, unit) && gd_unit_is_lost(unit);
    }
    return point;
}

void gd_award(GdRun *run, GdThing *side, int points, const char *why)
{
    const char *count = gd_plural(run, "%d point", "%d points", ABS(points));
    gd_tally(run, side, points < 0 ? FACT_SCORE_TAKEN : FACT_SCORE_GIVEN, ABS(points));
    if (points < 0 && why)
        gd_say(run, GD_LINE_EVENT, "%s forfeits %s: %s", gd_title(run, side), count, why);
    else if (points < 0)
        gd_say(run, GD_LINE_EVENT, "%s forfeits %s.", gd_title(run, side), count);
    else if (why)
        gd_say(run, GD_LINE_EVENT, "%s is awarded %s: %s", gd_title(run, side), count, why);
    else
        gd_say(run, GD_LINE_EVENT, "%s is awarded %s.", gd_title(run, side), count);
}
