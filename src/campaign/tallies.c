#include "tallies.h"

const char *const gd_lost_keys[GD_N_LOSSES] = {
    FACT_CAMPAIGN_DEAD,
    FACT_CAMPAIGN_WOUNDED,
    FACT_CAMPAIGN_FLED,
    FACT_CAMPAIGN_CAPTURED,
};

gboolean gd_campaign_is_between(const GdState *state)
{
    const GdThing *game = gd_state_game(state);
    return gd_has(game, FACT_CAMPAIGN_SETTLED) &&
           gd_get_int(game, FACT_CAMPAIGN_SETTLED) == gd_get_int(game, FACT_BATTLE);
}

char *gd_campaign_title(const GdState *state)
{
    const char *title = gd_get_text(gd_state_game(state), FACT_CAMPAIGN_TITLE);
    return title ? g_strdup(title) : gd_thing_name(gd_state_game(state));
}

int gd_thing_experience(const GdThing *thing)
{
    return gd_get_int(thing, FACT_CAMPAIGN_EXPERIENCE);
}

int gd_side_points(const GdThing *side)
{
    return gd_get_int(side, FACT_CAMPAIGN_POINTS);
}

static gboolean is_lasting_unit(const GdThing *thing)
{
    return thing && thing->kind == GD_KIND_UNIT && !gd_has(thing, FACT_TEMPORARY);
}

gboolean gd_unit_is_enrolled(const GdThing *unit)
{
    return is_lasting_unit(unit) && !gd_is(unit, FACT_PLACE, GD_PLACE_DISBANDED);
}

gboolean gd_unit_took_part(const GdThing *unit)
{
    return !gd_is(unit, FACT_PLACE, GD_PLACE_RESERVE) &&
           !gd_is(unit, FACT_PLACE, GD_PLACE_DISBANDED);
}

gboolean gd_thing_is_absent_figure(const GdThing *thing)
{
    return thing->kind == GD_KIND_RECORD && gd_has(thing, FACT_CAMPAIGN_UNIT);
}

gboolean gd_thing_is_named_figure(const GdThing *thing)
{
    return (thing->kind == GD_KIND_FIGURE || gd_thing_is_absent_figure(thing)) &&
           gd_has(thing, FACT_NAME);
}

static GdThing *lasting_unit(const GdThing *thing, const char *key)
{
    GdThing *unit = gd_state_find(thing->state, gd_get_text(thing, key));
    return is_lasting_unit(unit) ? unit : NULL;
}

GdThing *gd_unit_successor(GdThing *unit)
{
    for (int hops = 0; unit && hops < GD_MAX_NESTING && lasting_unit(unit, FACT_CAMPAIGN_MERGED);
         hops++)
        unit = lasting_unit(unit, FACT_CAMPAIGN_MERGED);
    return unit;
}

/* Men that the GM added to a temporary unit go where their comrades go. */
static GdThing *home_of_temporary(const GdThing *unit)
{
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        if (lasting_unit(figure, FACT_HOME))
            return lasting_unit(figure, FACT_HOME);
    }
    g_autoptr(GPtrArray) units = gd_thing_units(gd_thing_side(unit));
    GD_EACH (GdThing, other, units) {
        if (gd_unit_is_enrolled(other) && gd_unit_took_part(other))
            return other;
    }
    return (GdThing *)unit;
}

GdThing *gd_thing_home(const GdThing *thing)
{
    if (!thing)
        return NULL;
    if (thing->kind == GD_KIND_UNIT)
        return is_lasting_unit(thing) ? (GdThing *)thing : home_of_temporary(thing);
    if (thing->kind == GD_KIND_RECORD)
        return lasting_unit(thing, FACT_CAMPAIGN_UNIT);
    if (thing->kind != GD_KIND_FIGURE)
        return NULL;
    return lasting_unit(thing, FACT_HOME) ? lasting_unit(thing, FACT_HOME)
                                          : gd_thing_home(thing->parent);
}

const char *gd_figure_status(const GdThing *figure)
{
    if (gd_has(figure, FACT_CAMPAIGN_RESTING))
        return "resting";
    if (gd_get_text(figure, FACT_STATUS))
        return gd_get_text(figure, FACT_STATUS);
    return figure->kind == GD_KIND_FIGURE ? "able" : "discharged";
}

const char *gd_thing_whereabouts(const GdThing *thing)
{
    int loss = gd_loss_find(gd_get_text(thing, FACT_STATUS));
    if (gd_thing_is_absent_figure(thing) && gd_has(thing, FACT_CAMPAIGN_RESTING))
        return N_("Resting");
    if (loss >= 0)
        return gd_loss_kinds[loss].label;
    const GdThing *unit = gd_thing_home(thing);
    if (gd_has(unit, FACT_CAMPAIGN_MERGED))
        return N_("Merged");
    if (gd_is(unit, FACT_PLACE, GD_PLACE_DISBANDED) || gd_thing_is_absent_figure(thing))
        return N_("Disbanded");
    if (gd_campaign_is_between(thing->state))
        return unit && gd_unit_figures(unit) > 0 ? N_("Ready") : N_("No figures");
    return gd_unit_took_part(unit) ? N_("In the battle") : N_("In reserve");
}

GHashTable *gd_tallies_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static gpointer ensure(GHashTable *table, const char *id, gsize size)
{
    gpointer value = g_hash_table_lookup(table, id);
    if (!value) {
        value = g_malloc0(size);
        g_hash_table_insert(table, g_strdup(id), value);
    }
    return value;
}

GdTally *gd_tally_for(GHashTable *tallies, const char *id)
{
    return ensure(tallies, id, sizeof(GdTally));
}

void gd_tally_add(GdTally *sum, const GdTally *more)
{
    sum->strength += more->strength;
    sum->fielded += more->fielded;
    sum->joined += more->joined;
    sum->recovered += more->recovered;
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        sum->fallen[loss] += more->fallen[loss];
        sum->lost[loss] += more->lost[loss];
        sum->resting[loss] += more->resting[loss];
    }
}

gint64 gd_losses_sum(const gint64 losses[GD_N_LOSSES])
{
    gint64 sum = 0;
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        sum += losses[loss];
    return sum;
}

static void credit(GHashTable *tallies, const GdThing *thing, const GdTally *tally)
{
    const GdThing *home = gd_thing_home(thing), *side = gd_thing_side(home);
    if (home)
        gd_tally_add(gd_tally_for(tallies, home->id), tally);
    if (side)
        gd_tally_add(gd_tally_for(tallies, side->id), tally);
    if (gd_thing_is_named_figure(thing))
        gd_tally_add(gd_tally_for(tallies, thing->id), tally);
}

static void muster_unit(GHashTable *tallies, const GdThing *unit)
{
    gboolean took_part = gd_unit_took_part(unit);
    GdTally men = {.joined = gd_get_int(unit, FACT_REPLACEMENTS)};
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        men.fallen[loss] = gd_get_int(unit, gd_loss_kinds[loss].away_key);
    men.strength = gd_get_int(unit, FACT_MEN) + gd_losses_sum(men.fallen);
    men.fielded = took_part ? men.strength : 0;
    credit(tallies, unit, &men);

    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        GdTally one = {.strength = 1, .fielded = took_part};
        int loss = gd_loss_find(gd_get_text(figure, FACT_STATUS));
        if (loss >= 0)
            one.fallen[loss] = 1;
        credit(tallies, figure, &one);
    }
}

GHashTable *gd_muster(const GdState *state)
{
    GHashTable *tallies = gd_tallies_new();
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT))
        muster_unit(tallies, unit);
    return tallies;
}

/* A unit's losses stay on its count when the figures rally or return with another. One who is sent
 * back as he returns lies with a temporary unit that never lost him, and is not counted twice. */
static void credit_recovered(GHashTable *tallies, const GdThing *unit)
{
    GdTally back = {0};
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        int count = gd_get_int(unit, gd_loss_kinds[loss].total_key) - gd_unit_away(unit, loss);
        back.fallen[loss] = gd_has(unit, FACT_TEMPORARY) ? count : MAX(count, 0);
    }
    back.recovered = gd_losses_sum(back.fallen);
    credit(tallies, unit, &back);
}

GHashTable *gd_muster_casualties(const GdState *state)
{
    GHashTable *tallies = gd_muster(state);
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT))
        credit_recovered(tallies, unit);
    return tallies;
}

static void army_add(GHashTable *armies, const GdThing *unit, const GdArmy *more)
{
    const GdThing *holders[] = {unit, gd_thing_side(unit)};
    for (gsize i = 0; i < G_N_ELEMENTS(holders) && holders[i]; i++) {
        GdArmy *army = ensure(armies, holders[i]->id, sizeof(GdArmy));
        army->start += more->start;
        army->replacements += more->replacements;
        army->present += more->present;
        army->resting += more->resting;
        army->discharged += more->discharged;
        for (int loss = 0; loss < GD_N_LOSSES; loss++)
            army->losses[loss] += more->losses[loss];
    }
}

static GdArmy army_of_unit(const GdThing *unit, const GdTally *now)
{
    GdArmy army = {
        .start = gd_has(unit, FACT_CAMPAIGN_START) ? gd_get_int(unit, FACT_CAMPAIGN_START)
                                                   : now->strength - now->joined,
        .replacements = gd_get_int(unit, FACT_CAMPAIGN_REPLACEMENTS) + now->joined,
        .present = now->strength - gd_losses_sum(now->fallen),
        .resting = gd_get_int(unit, FACT_CAMPAIGN_RESTING),
        .discharged = gd_get_int(unit, FACT_CAMPAIGN_DISCHARGED),
    };
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        army.losses[loss] = gd_get_int(unit, gd_lost_keys[loss]) + now->fallen[loss];
    return army;
}

GHashTable *gd_campaign_armies(const GdState *state)
{
    g_autoptr(GHashTable) tallies = gd_muster(state);
    GHashTable *armies = gd_tallies_new();
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT)) {
        if (gd_thing_home(unit) != unit)
            continue;
        GdArmy army = army_of_unit(unit, gd_tally_for(tallies, unit->id));
        army_add(armies, unit, &army);
    }
    GD_EACH (GdThing, record, gd_state_all(state, GD_KIND_RECORD)) {
        if (gd_thing_is_absent_figure(record) && gd_has(record, FACT_CAMPAIGN_RESTING))
            army_add(armies, gd_thing_home(record), &(GdArmy){.resting = 1});
    }
    return armies;
}

const GdArmy *gd_army_of(GHashTable *armies, const GdThing *thing)
{
    static const GdArmy none;
    const GdArmy *army = g_hash_table_lookup(armies, thing->id);
    return army ? army : &none;
}
