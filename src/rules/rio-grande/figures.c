/* Who is who: sides, ranks, horses and names. */
#include "rio.h"

gboolean rio_is_french(const GdThing *thing)
{
    const GdThing *side = thing ? gd_thing_side(thing) : NULL;
    return side && g_str_equal(side->id, RIO_FRENCH);
}

gboolean rio_is_officer(const GdThing *figure)
{
    return rio_is_french(figure) &&
           (gd_is(figure, FACT_ROLE, "officer") || gd_is(figure, FACT_ROLE, "commander") ||
            gd_is(figure, FACT_ROLE, "leader"));
}

gboolean rio_is_character(const GdThing *figure)
{
    return !rio_is_french(figure) && (gd_has(figure, FACT_NAME) || gd_has(figure, FACT_ROLE));
}

gboolean rio_is_notable(const GdThing *figure)
{
    return rio_is_officer(figure) || rio_is_character(figure);
}

gboolean rio_is_mounted(const GdThing *figure)
{
    return gd_has(figure, RIO_FACT_MOUNTED);
}

gboolean rio_counts(const GdThing *figure)
{
    return !gd_has(figure, RIO_FACT_LOST_EARLIER);
}

const GdThing *rio_home(const GdThing *figure)
{
    const char *id = gd_get_text(figure, FACT_HOME);
    const GdThing *home = id ? gd_state_find(figure->state, id) : NULL;
    return home && home->kind == GD_KIND_UNIT ? home : figure->parent;
}

GPtrArray *rio_able(GdRun *run, const GdThing *unit, RioTest test)
{
    GPtrArray *figures = gd_list(run);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        if (gd_figure_is_able(figure) && (!test || test(figure)))
            g_ptr_array_add(figures, figure);
    return figures;
}

int rio_count(const GdThing *unit, RioTest test)
{
    int count = 0;
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        count += gd_figure_is_able(figure) && test(figure);
    return count;
}

static gboolean leads_his_horse(const GdThing *figure)
{
    return !rio_is_mounted(figure) && !gd_has(figure, RIO_FACT_UNHORSED);
}

gboolean rio_is_dismounted(const GdThing *unit)
{
    return rio_count(unit, rio_is_mounted) == 0 && rio_count(unit, leads_his_horse) > 0;
}

GPtrArray *rio_units(GdRun *run, gboolean french)
{
    GPtrArray *units = gd_list(run);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (rio_is_french(unit) == french && gd_unit_in_battle(unit))
            g_ptr_array_add(units, unit);
    return units;
}

GdThing *rio_commander(GdRun *run, gboolean french)
{
    GD_EACH (GdThing, figure, gd_state_all(gd_run_state(run), GD_KIND_FIGURE))
        if (gd_is(figure, FACT_ROLE, "commander") && rio_is_french(figure) == french &&
            gd_figure_is_able(figure) && gd_unit_in_play(figure->parent))
            return figure;
    return NULL;
}

const char *rio_short_name(GdRun *run, const GdThing *figure)
{
    guint place = 0;

    if (gd_has(figure, FACT_NAME))
        return gd_title(run, figure);
    if (rio_is_officer(figure))
        return gd_phrase(run, "Officer");
    g_ptr_array_find((GPtrArray *)gd_thing_children(figure->parent), figure, &place);
    return gd_phrase(run, "Man %d", (int)place + 1);
}

const char *rio_name(GdRun *run, const GdThing *figure)
{
    if (gd_has(figure, FACT_NAME) &&
        (rio_is_character(figure) || gd_is(figure, FACT_ROLE, "commander")))
        return gd_title(run, figure);
    return gd_phrase(run, "%s of %s", rio_short_name(run, figure), gd_title(run, figure->parent));
}

const char *rio_figures(GdRun *run, int count)
{
    return gd_plural(run, "%d figure", "%d figures", count);
}

void rio_list_add(GString *list, const char *item)
{
    if (list->len && *item)
        g_string_append(list, ", ");
    g_string_append(list, item);
}

const char *rio_titles(GdRun *run, const GPtrArray *units)
{
    GString *titles = g_string_new(NULL);
    GD_EACH (GdThing, unit, units)
        rio_list_add(titles, gd_title(run, unit));
    return gd_keep(run, g_string_free(titles, FALSE), g_free);
}

void rio_transfer(GdRun *run, GdThing *figure, GdThing *unit)
{
    const GdThing *home = rio_home(figure);

    if (!unit)
        return;
    gd_set_text(run, figure, FACT_HOME, home == unit ? NULL : home->id);
    gd_unset(run, figure, FACT_STATUS);
    gd_unset(run, figure, FACT_FELL);
    if (figure->parent != unit)
        gd_move(run, figure, unit);
}

GdThing *rio_new_group(GdRun *run, const GdThing *beside, const char *stem, const char *label)
{
    const GdUnitType *type = gd_rules_type(gd_run_rules(run), "mixed");
    int serial = 1;

    while (gd_state_find(gd_run_state(run), gd_format(run, "%s%d", stem, serial)))
        serial++;
    GdThing *unit = gd_add_unit(run, beside->parent, gd_format(run, "%s%d", stem, serial),
                                gd_format(run, "%s %d", label, serial), type, 0);
    if (!unit)
        return NULL;
    gd_set_flag(run, unit, FACT_SHIPPED, TRUE);
    gd_set_flag(run, unit, FACT_TEMPORARY, TRUE);
    gd_set_text(run, unit, FACT_PLAYER, gd_get_text(beside, FACT_PLAYER));
    return unit;
}
