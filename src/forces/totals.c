#include "totals.h"
#include "text.h"

GdTotals gd_totals_of(const GdThing *thing)
{
    g_autoptr(GPtrArray) units = gd_thing_units(thing);
    GdTotals totals = {(int)units->len, 0};
    GD_EACH (GdThing, unit, units)
        totals.figures += gd_unit_figures(unit);
    return totals;
}

char *gd_totals_describe(GdTotals totals)
{
    g_autofree char *units = gd_msg_count("%d unit", "%d units", totals.units);
    g_autofree char *figures =
        gd_msg_count("%d figure", "%d figures", (int)CLAMP(totals.figures, 0, G_MAXINT));
    return g_strconcat(units, ", ", figures, NULL);
}

static void breach_free(gpointer data)
{
    g_free(((GdBreach *)data)->text);
    g_free(data);
}

static void add_breach(GPtrArray *breaches, const GdUnitType *type, char *text)
{
    GdBreach *breach = g_new(GdBreach, 1);
    *breach = (GdBreach){type, text};
    g_ptr_array_add(breaches, breach);
}

typedef struct {
    int units, oversized;
    const GdThing *first_oversized;
} Census;

static Census count_type(const GPtrArray *units, const GdUnitType *type)
{
    Census census = {0};
    GD_EACH (GdThing, unit, units) {
        if (!gd_is(unit, FACT_TYPE, type->id) || !gd_unit_in_battle(unit))
            continue;
        census.units++;
        if (type->max_figures && gd_unit_figures(unit) > type->max_figures && !census.oversized++)
            census.first_oversized = unit;
    }
    return census;
}

static char *describe_oversized(Census census, const GdUnitType *type)
{
    g_autofree char *title = gd_thing_title(census.first_oversized);
    g_autofree char *all = census.oversized == 1
                               ? g_strdup(title)
                               : gd_msg("%s and %d more", title, census.oversized - 1);
    return gd_msg("%s: more figures than the %d that the rules allow.", all, type->max_figures);
}

static void check_type(GPtrArray *breaches, const GdThing *side, const GPtrArray *units,
                       const GdUnitType *type)
{
    Census census = count_type(units, type);
    g_autofree char *who = gd_thing_title(side);
    g_autofree char *what = gd_msg_label(type->label);
    gboolean its_own = !type->side || g_str_equal(type->side, side->id);
    if (!its_own && census.units > 0)
        add_breach(breaches, type,
                   gd_msg("%s, %s: the rules give this type to another side.", who, what));
    if (its_own && census.units < type->min_units)
        add_breach(breaches, type,
                   gd_msg("%s, %s: %d, and the rules ask for at least %d.", who, what, census.units,
                          type->min_units));
    if (type->max_units && census.units > type->max_units)
        add_breach(breaches, type,
                   gd_msg("%s, %s: %d, and the rules allow at most %d.", who, what, census.units,
                          type->max_units));
    if (census.oversized)
        add_breach(breaches, type, describe_oversized(census, type));
}

GPtrArray *gd_limits_check(const GdRules *rules, const GdState *state)
{
    GPtrArray *breaches = g_ptr_array_new_with_free_func(breach_free);
    GD_EACH (GdThing, side, gd_state_all(state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_thing_units(side);
        GD_EACH (GdUnitType, type, rules->types)
            check_type(breaches, side, units, type);
    }
    return breaches;
}
