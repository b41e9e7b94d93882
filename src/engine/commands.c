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
    return gd_unit_figures(unit) == 0 || gd_has(unit, FACT_OUT);
}

gboolean gd_unit_is_troops(const GdRules *rules, const GdThing *unit)
{
    return gd_unit_in_battle(unit) && !gd_unit_is_leader(rules, unit);
}
