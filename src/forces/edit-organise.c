/* Generals, colours, points and numbers. */
#include "colours.h"
#include "edits.h"
#include "totals.h"

void gd_edit_appoint(GdRun *run)
{
    GdThing *part = gd_in_thing(run, "unit");
    const char *typed = gd_edit_words(run, "general");
    g_autofree char *general = typed ? g_strdelimit(g_strdup(typed), "\n\t", ' ') : NULL;
    gd_set_text(run, part, FACT_GENERAL, general);
    if (general)
        gd_say(run, GD_LINE_HEAD, "%s leads %s.", general, gd_title(run, part));
    else
        gd_say(run, GD_LINE_HEAD, "%s has no general.", gd_title(run, part));
}

void gd_edit_colour(GdRun *run)
{
    GdThing *side = gd_in_thing(run, "side");
    const GdColour *colour = gd_colour_find(gd_in_text(run, "colour"));
    const GdColour *old = gd_side_colour(side);
    /* Colours that were only given out would shift along, so each side's is settled first. */
    GPtrArray *present = gd_list(run);
    const GPtrArray *sides = gd_state_all(gd_run_state(run), GD_KIND_SIDE);
    GD_EACH (GdThing, each, sides)
        g_ptr_array_add(present, (gpointer)gd_side_colour(each));
    for (guint i = 0; i < sides->len; i++) {
        const GdColour *own = present->pdata[i] == colour ? old : present->pdata[i];
        gd_set_text(run, sides->pdata[i], FACT_COLOUR, own->id);
    }
    gd_set_text(run, side, FACT_COLOUR, colour->id);
    gd_say(run, GD_LINE_HEAD, "The colour of %s: %s.", gd_title(run, side),
           gd_label_phrase(run, colour->label));
}

static void set_points(GdRun *run, const GPtrArray *things, const char *key)
{
    GdValue points = GD_NO_VALUE;
    if (gd_in_given(run, "points"))
        points = GD_NUMBER(gd_in_int(run, "points"));
    GD_EACH (GdThing, thing, things)
        gd_set(run, thing, key, points);
    gd_edit_note_limits(run, gd_edit_types(run, gd_list(run)));
}

static const char *typed_points(GdRun *run)
{
    if (!gd_in_given(run, "points"))
        return "–";
    return gd_plural(run, "%d point", "%d points", gd_in_int(run, "points"));
}

void gd_edit_price(GdRun *run)
{
    const GPtrArray *units = gd_edit_chosen(run);
    gd_say(run, GD_LINE_HEAD, "The cost of %s: %s.", gd_edit_titles(run, units), typed_points(run));
    set_points(run, units, FACT_POINTS);
}

void gd_edit_limit_points(GdRun *run)
{
    const GPtrArray *things = gd_in_things(run, "unit");
    gd_say(run, GD_LINE_HEAD, "The limit for %s: %s.", gd_edit_titles(run, things),
           typed_points(run));
    set_points(run, things, FACT_POINTS_LIMIT);
}

/* The numbers of the units that keep theirs. */
static GHashTable *other_numbers(GdRun *run, const GPtrArray *units)
{
    GHashTable *numbers = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        g_hash_table_add(numbers, GINT_TO_POINTER(gd_get_int(unit, FACT_NUMBER)));
    GD_EACH (GdThing, unit, units)
        g_hash_table_remove(numbers, GINT_TO_POINTER(gd_get_int(unit, FACT_NUMBER)));
    return numbers;
}

static void give_number(GdRun *run, GdThing *unit, int number)
{
    const char *card = gd_get_text(unit, FACT_CARD);
    if (card && *card == '#') /* it stands in for a playing card, and bears the unit's number */
        gd_set_text(run, unit, FACT_CARD, gd_format(run, "#%d", number));
    gd_set_int(run, unit, FACT_NUMBER, number);
}

/* The first of 1, 11, 21... or 1, 101, 201... that is no lower. */
static int start_of_block(int number, int block)
{
    return (number + block - 2) / block * block + 1;
}

void gd_edit_renumber(GdRun *run)
{
    const GPtrArray *parts = gd_edit_chosen(run);
    if (parts->len == 0)
        parts = gd_state_all(gd_run_state(run), GD_KIND_SIDE);
    GPtrArray *units = gd_list(run);
    GD_EACH (GdThing, unit, gd_edit_units(run, parts))
        if (!gd_has(unit, FACT_UNNUMBERED))
            g_ptr_array_add(units, unit);
    g_autoptr(GHashTable) taken = other_numbers(run, units);
    const char *style = gd_in_text(run, "style");
    int number = gd_in_int(run, "from");
    const GdThing *last = NULL;
    GD_EACH (GdThing, unit, units) {
        if (last && g_str_equal(style, "commands") && unit->parent != last->parent)
            number = start_of_block(number, 10);
        if (last && g_str_equal(style, "sides") && gd_thing_side(unit) != gd_thing_side(last))
            number = start_of_block(number, 100);
        while (g_hash_table_contains(taken, GINT_TO_POINTER(number)))
            number++;
        if (number > GD_MAX_NUMBER) {
            gd_refuse(run, "A unit's number is %d at most.", GD_MAX_NUMBER);
            return;
        }
        give_number(run, unit, number++);
        last = unit;
    }
    if (!last)
        gd_refuse(run, "There are no units to number.");
    else
        gd_say(run, GD_LINE_HEAD, "Renumbered from %d to %d: %s.",
               gd_get_int(units->pdata[0], FACT_NUMBER), number - 1, gd_edit_titles(run, parts));
}
