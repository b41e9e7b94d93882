#include "totals.h"
#include "text.h"

void gd_totals_add(GdTotals *totals, const GdThing *unit)
{
    totals->units++;
    totals->figures += gd_unit_figures(unit);
    if (gd_unit_in_battle(unit))
        totals->points += gd_get_int(unit, FACT_POINTS);
}

GdTotals gd_totals_of(const GdThing *thing)
{
    g_autoptr(GPtrArray) units = gd_thing_units(thing);
    GdTotals totals = {0};
    GD_EACH (GdThing, unit, units)
        gd_totals_add(&totals, unit);
    return totals;
}

static int as_int(gint64 total)
{
    return (int)CLAMP(total, 0, G_MAXINT);
}

char *gd_totals_describe_for(GdTotals totals, const GdThing *thing)
{
    g_autofree char *units = gd_msg_count("%d unit", "%d units", totals.units);
    g_autofree char *figures = gd_msg_count("%d figure", "%d figures", as_int(totals.figures));
    g_autofree char *points = NULL;
    if (gd_has(thing, FACT_POINTS_LIMIT))
        points =
            gd_msg("%d of %d points", as_int(totals.points), gd_get_int(thing, FACT_POINTS_LIMIT));
    else if (totals.points)
        points = gd_msg_count("%d point", "%d points", as_int(totals.points));
    return g_strjoin(", ", units, figures, points, NULL);
}

char *gd_totals_describe(GdTotals totals)
{
    return gd_totals_describe_for(totals, NULL);
}

gboolean gd_totals_exceed(GdTotals totals, const GdThing *thing)
{
    return gd_has(thing, FACT_POINTS_LIMIT) && totals.points > gd_get_int(thing, FACT_POINTS_LIMIT);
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

static void check_points(GPtrArray *breaches, const GdState *state, GdKind kind)
{
    GD_EACH (GdThing, thing, gd_state_all(state, kind)) {
        if (!gd_has(thing, FACT_POINTS_LIMIT))
            continue;
        GdTotals totals = gd_totals_of(thing);
        int limit = gd_get_int(thing, FACT_POINTS_LIMIT);
        g_autofree char *who = gd_thing_title(thing);
        if (gd_totals_exceed(totals, thing))
            add_breach(breaches, NULL,
                       gd_msg("%s: %d over the limit of %d points.", who,
                              as_int(totals.points - limit), limit));
    }
}

GPtrArray *gd_limits_check(const GdRules *rules, const GdState *state)
{
    GPtrArray *breaches = g_ptr_array_new_with_free_func(breach_free);
    GD_EACH (GdThing, side, gd_state_all(state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_thing_units(side);
        GD_EACH (GdUnitType, type, rules->types)
            check_type(breaches, side, units, type);
    }
    check_points(breaches, state, GD_KIND_SIDE);
    check_points(breaches, state, GD_KIND_COMMAND);
    check_points(breaches, state, GD_KIND_PLAYER);
    return breaches;
}
