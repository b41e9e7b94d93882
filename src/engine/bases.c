#include "bases.h"

int gd_unit_base(const GdRules *rules, const GdThing *unit)
{
    if (gd_get_int(unit, FACT_BASE) > 0)
        return gd_get_int(unit, FACT_BASE);
    const GdUnitType *type = gd_rules_type(rules, gd_get_text(unit, FACT_TYPE));
    return type ? type->base : 0;
}
