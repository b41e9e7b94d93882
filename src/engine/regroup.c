#include "regroup.h"

#include "play.h"

#define HIDDEN_NUMBERS_AHEAD 900

static GdFactFlags flags_of(const GdRun *run, const char *key)
{
    return gd_rules_fact(gd_run_rules(run), key)->flags;
}

static gboolean is_battle_tally(const GdRun *run, const char *key)
{
    GdFactFlags flags = flags_of(run, key);
    if (flags & GD_FACT_HEADS)
        return !g_str_equal(key, FACT_MEN);
    return g_str_equal(key, FACT_REPLACEMENTS) ||
           ((flags & GD_FACT_CLAMPED) && !(flags & GD_FACT_CARRIED));
}

static gboolean is_any_tally(const GdRun *run, const char *key)
{
    return is_battle_tally(run, key) || (flags_of(run, key) & GD_FACT_TALLY);
}

/* Of what a family keeps for itself, only the passing is copied: that the unit has moved or fired
 * holds of each half, but whom it fights and what it brought do not. */
static gboolean is_copied(const GdRun *run, const char *key)
{
    const GdFactType *fact = gd_rules_fact(gd_run_rules(run), key);
    const GdField *field = gd_rules_field_by_key(gd_run_rules(run), key);
    if ((fact->flags & GD_FACT_NOT_COPIED) || is_battle_tally(run, key))
        return FALSE;
    if (field)
        return !field->baggage;
    gboolean of_family = gd_fact_index_find(NULL, key) != fact;
    if (!of_family || gd_state_is_over(gd_run_state(run)))
        return TRUE;
    return fact->lasts != GD_LASTS_BATTLE && !(fact->flags & GD_FACT_NAMES_THING);
}

/* One that is hidden is numbered well clear of the others, so that it leaves no gap among them. */
static int number_for_twin(const GdThing *unit)
{
    int number = gd_state_next_number(unit->state);
    if (!gd_has(unit, FACT_HIDDEN))
        return number;
    number += HIDDEN_NUMBERS_AHEAD;
    GD_EACH (GdThing, other, gd_state_all(unit->state, GD_KIND_UNIT))
        number = MAX(number, gd_get_int(other, FACT_NUMBER) + 1);
    return number;
}

GdThing *gd_add_twin(GdRun *run, const GdThing *unit, const char *name)
{
    int number = number_for_twin(unit);
    g_autofree char *id = gd_state_fresh_id(unit->state, unit->id);
    GdThing *twin = gd_create(run, GD_KIND_UNIT, id, unit->parent);
    if (!twin)
        return NULL;
    for (guint i = 0; i < unit->n_facts; i++) {
        if (is_copied(run, unit->facts[i].key))
            gd_set(run, twin, unit->facts[i].key, unit->facts[i].value);
    }
    gd_set_text(run, twin, FACT_NAME, name);
    gd_set_int(run, twin, FACT_NUMBER, number);
    gd_set_flag(run, twin, FACT_UNNUMBERED, gd_has(unit, FACT_HIDDEN));
    gd_set_int(run, twin, FACT_MEN, 0);
    if (gd_has(unit, FACT_CAMPAIGN_START))
        gd_set_int(run, twin, FACT_CAMPAIGN_START, 0);
    if (!gd_state_is_over(unit->state) && !gd_has(twin, FACT_SPLIT_FROM))
        gd_set_text(run, twin, FACT_SPLIT_FROM, unit->id);
    return twin;
}

typedef gboolean (*KeyTest)(const GdRun *run, const char *key);

static GPtrArray *keys_where(GdRun *run, const GdThing *unit, KeyTest test)
{
    GPtrArray *keys = gd_list(run);
    for (guint i = 0; i < unit->n_facts; i++) {
        if (test(run, unit->facts[i].key))
            g_ptr_array_add(keys, (gpointer)unit->facts[i].key);
    }
    return keys;
}

static GPtrArray *fallen_figures(GdRun *run, const GdThing *unit)
{
    GPtrArray *fallen = gd_list(run);
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        if (!gd_figure_is_able(figure))
            g_ptr_array_add(fallen, figure);
    }
    return fallen;
}

static void hand_over(GdRun *run, GdThing *from, GdThing *to, KeyTest test)
{
    GD_EACH (const char, key, keys_where(run, from, test)) {
        gd_tally(run, to, key, gd_get_int(from, key));
        gd_unset(run, from, key);
    }
    GD_EACH (GdThing, figure, fallen_figures(run, from))
        gd_move(run, figure, to);
}

void gd_hand_over_losses(GdRun *run, GdThing *from, GdThing *to)
{
    hand_over(run, from, to, is_battle_tally);
}

/* To its new side it is a unit that joined at its present strength. */
static void leave_history(GdRun *run, GdThing *unit, GdThing *remnant)
{
    int able = gd_unit_figures(unit);
    if (!gd_has(unit, FACT_CAMPAIGN_START))
        return;
    gd_set_int(run, remnant, FACT_CAMPAIGN_START, gd_get_int(unit, FACT_CAMPAIGN_START) - able);
    gd_set_int(run, remnant, FACT_CAMPAIGN_FULL,
               MAX(gd_get_int(unit, FACT_CAMPAIGN_FULL) - able, 0));
    gd_set_int(run, unit, FACT_CAMPAIGN_START, able);
    gd_set_int(run, unit, FACT_CAMPAIGN_FULL, able);
    GD_EACH (GdThing, record, gd_state_all(unit->state, GD_KIND_RECORD)) {
        if (gd_is(record, FACT_CAMPAIGN_UNIT, unit->id))
            gd_set_text(run, record, FACT_CAMPAIGN_UNIT, remnant->id);
    }
}

static void add_to_start(GdRun *run, GdThing *unit, int change)
{
    if (gd_has(unit, FACT_CAMPAIGN_START))
        gd_set_int(run, unit, FACT_CAMPAIGN_START, gd_get_int(unit, FACT_CAMPAIGN_START) + change);
}

/* Those who serve with it from other units go over too, and will not be sent home. */
static void adopt_guests(GdRun *run, GdThing *unit)
{
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        if (!gd_figure_is_able(figure) || !gd_has(figure, FACT_HOME))
            continue;
        add_to_start(run, gd_state_find(unit->state, gd_get_text(figure, FACT_HOME)), -1);
        add_to_start(run, unit, 1);
        gd_unset(run, figure, FACT_HOME);
    }
}

/* Its own figures who serve with other units. */
static GPtrArray *strays_of(GdRun *run, const GdThing *unit)
{
    GPtrArray *strays = gd_list(run);
    GD_EACH (GdThing, figure, gd_state_all(unit->state, GD_KIND_FIGURE)) {
        if (gd_is(figure, FACT_HOME, unit->id))
            g_ptr_array_add(strays, figure);
    }
    return strays;
}

static void leave_remnant(GdRun *run, GdThing *unit)
{
    g_autofree char *name = gd_thing_name(unit);
    GdThing *remnant = gd_add_twin(run, unit, gd_format(run, _("%s, left behind"), name));
    if (!remnant)
        return;
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->own && field->is_state)
            gd_unset(run, remnant, field->key);
    }
    hand_over(run, unit, remnant, is_any_tally);
    leave_history(run, unit, remnant);
    GD_EACH (GdThing, figure, strays_of(run, unit))
        gd_set_text(run, figure, FACT_HOME, remnant->id);
    /* A command that goes over takes all that is under it. */
    gd_move(run, remnant, gd_thing_side(unit));
    gd_say(run, GD_LINE_NOTE, "The losses of %s stay with %s.", gd_title(run, unit),
           gd_title(run, gd_thing_side(unit)));
}

/* A detachment's figures are still in the starting strength of the unit that they came from. */
static void take_start_along(GdRun *run, GdThing *unit)
{
    GdThing *origin = gd_state_find(unit->state, gd_get_text(unit, FACT_SPLIT_FROM));
    if (!gd_has(unit, FACT_CAMPAIGN_START) || !gd_has(origin, FACT_CAMPAIGN_START) ||
        gd_thing_side(origin) != gd_thing_side(unit))
        return;
    int owed = gd_unit_strength(unit) - gd_get_int(unit, FACT_CAMPAIGN_START);
    add_to_start(run, origin, -owed);
    add_to_start(run, unit, owed);
}

static gboolean leaves_anything(GdRun *run, const GdThing *unit)
{
    if (gd_has(unit, FACT_CAMPAIGN_START) &&
        gd_get_int(unit, FACT_CAMPAIGN_START) != gd_unit_figures(unit))
        return TRUE;
    return keys_where(run, unit, is_any_tally)->len > 0 || fallen_figures(run, unit)->len > 0 ||
           strays_of(run, unit)->len > 0;
}

static void leave_losses_behind(GdRun *run, GdThing *thing)
{
    if (gd_state_is_draft(thing->state) || gd_in_phase(run, GD_PHASE_BETWEEN))
        return;
    g_autoptr(GPtrArray) units = gd_thing_units(thing);
    GD_EACH (GdThing, unit, units) {
        adopt_guests(run, unit);
        take_start_along(run, unit);
    }
    GD_EACH (GdThing, unit, units) {
        if (leaves_anything(run, unit))
            leave_remnant(run, unit);
        gd_set_flag(run, unit, FACT_TURNCOAT, TRUE);
        gd_set_flag(run, unit, FACT_TEMPORARY, gd_has(unit, FACT_DUMMY));
    }
}

static void drop_players(GdRun *run, GdThing *thing)
{
    gd_unset(run, thing, FACT_PLAYER);
    GD_EACH (GdThing, child, gd_thing_children(thing))
        drop_players(run, child);
}

void gd_transfer(GdRun *run, GdThing *thing, GdThing *parent)
{
    if (gd_thing_side(thing) != gd_thing_side(parent)) {
        leave_losses_behind(run, thing);
        drop_players(run, thing);
    }
    gd_move(run, thing, parent);
}
