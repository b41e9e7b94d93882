/* What a stand is, and what can befall it. */
#include "edna.h"

EdnaTroops edna_troops(const GdRun *run, const GdThing *unit)
{
    const char *troops = gd_get_text(unit, EDNA_FACT_TROOPS);
    if (!troops)
        return gd_unit_is_leader(gd_run_rules(run), unit) ? EDNA_LEADER : EDNA_SOLDIERS;
    if (g_str_equal(troops, "warriors"))
        return EDNA_WARRIORS;
    if (g_str_equal(troops, "scouts"))
        return EDNA_SCOUTS;
    return g_str_equal(troops, "commander") ? EDNA_COMMANDER : EDNA_SOLDIERS;
}

gboolean edna_is_irregular(const GdRun *run, const GdThing *unit)
{
    return edna_troops(run, unit) == EDNA_SCOUTS || edna_troops(run, unit) == EDNA_WARRIORS;
}

gboolean edna_is_stand(const GdRun *run, const GdThing *unit)
{
    return gd_unit_in_play(unit) && edna_troops(run, unit) != EDNA_LEADER;
}

/* The state shows from the moment of the hit, but bites only in the turn after. */
int edna_suppression(const GdRun *run, const GdThing *unit)
{
    gboolean bites =
        gd_has(unit, EDNA_FACT_SUPPRESSED) && !gd_has(unit, EDNA_FACT_NEWLY_SUPPRESSED);
    return bites ? gd_number(run, "suppression") : 0;
}

void edna_suppress(GdRun *run, GdThing *unit)
{
    if (!gd_has(unit, EDNA_FACT_SUPPRESSED))
        gd_set_flag(run, unit, EDNA_FACT_NEWLY_SUPPRESSED, TRUE);
    gd_set_flag(run, unit, EDNA_FACT_SUPPRESSED, TRUE);
    gd_set_flag(run, unit, EDNA_FACT_HIT, TRUE);
    gd_say(run, GD_LINE_RESULT, "%s is suppressed: %+d on its dice next turn.", gd_title(run, unit),
           gd_number(run, "suppression"));
}

void edna_lose_edna(GdRun *run, GdThing *unit, int points)
{
    gd_set_int(run, unit, EDNA_FACT_EDNA, MAX(gd_get_int(unit, EDNA_FACT_EDNA) - points, 0));
    gd_say(run, GD_LINE_RESULT, "%s falls to EDNA %d.", gd_title(run, unit),
           gd_get_int(unit, EDNA_FACT_EDNA));
}

void edna_kill(GdRun *run, GdThing *unit, int men)
{
    GdThing *leader = edna_leader(unit);
    if (leader && men > 0) {
        men -= gd_lose(run, leader, 1, GD_LOSS_DEAD);
        gd_tally(run, unit, EDNA_FACT_DROPPED, gd_get_int(leader, EDNA_FACT_AMMO));
        if (gd_has(leader, EDNA_FACT_AMMO))
            gd_set_int(run, leader, EDNA_FACT_AMMO, 0);
        gd_unset(run, unit, EDNA_FACT_LED);
        gd_say(run, GD_LINE_EVENT, "%s is killed at the head of %s.", gd_title(run, leader),
               gd_title(run, unit));
        gd_say(run, GD_LINE_TABLE, "Take %s off the table.", gd_title(run, leader));
    }
    const GPtrArray *named = gd_named_figures(run, unit);
    int lost = gd_lose(run, unit, men, GD_LOSS_DEAD);
    if (lost == 0)
        return;
    if (edna_troops(run, unit) == EDNA_COMMANDER && gd_unit_figures(unit) == 0) {
        gd_say(run, GD_LINE_RESULT, "%s is killed.", gd_title(run, unit));
        gd_say(run, GD_LINE_TABLE, "Take %s off the table.", gd_title(run, unit));
        return;
    }
    const char *figures = gd_plural(run, "%d figure", "%d figures", lost);
    gd_say(run, GD_LINE_RESULT, "%s loses %s, and has %d left.", gd_title(run, unit), figures,
           gd_unit_figures(unit));
    gd_say(run, GD_LINE_TABLE, "Take %s off %s.", gd_fallen_phrase(run, lost, named),
           gd_title(run, unit));
}

void edna_leave_position(GdRun *run, GdThing *unit)
{
    if (gd_get_int(unit, EDNA_FACT_DROPPED) > 0)
        gd_say(run, GD_LINE_WORKING, "%s leaves its dead, and %s with them.", gd_title(run, unit),
               gd_plural(run, "%d round", "%d rounds", gd_get_int(unit, EDNA_FACT_DROPPED)));
    gd_unset(run, unit, EDNA_FACT_DROPPED);
    gd_unset(run, unit, EDNA_FACT_COVER);
    edna_disengage(run, unit);
}

GdThing *edna_require_stand(GdRun *run, const char *input)
{
    GdThing *unit = gd_in_thing(run, input);
    if (unit && edna_troops(run, unit) == EDNA_LEADER) {
        gd_blame(run, input);
        gd_refuse(run, "%s is a leader. He acts, and is hit, only with the stand he leads.",
                  gd_title(run, unit));
    }
    return gd_require_in_play(run, input) ? unit : NULL;
}

GdThing *edna_require_target(GdRun *run)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    GdThing *target = edna_require_stand(run, "target");
    gd_blame(run, "target");
    if (target == unit)
        gd_refuse(run, "%s cannot be its own target.", gd_title(run, unit));
    else if (target && gd_thing_side(target) == gd_thing_side(unit))
        gd_warn(run, "%s is on the same side.", gd_title(run, target));
    gd_blame(run, NULL);
    return gd_is_running(run) ? target : NULL;
}

gboolean edna_accepts_target(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return gd_accepts_enemy(run, input, thing) && edna_is_stand(run, thing);
}

gboolean edna_offered_to_stand(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return edna_is_stand(run, unit);
}

int edna_stands_left(const GdRun *run, const GdThing *side)
{
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    int stands = 0;
    GD_EACH (GdThing, unit, units) {
        gboolean to_come = gd_is(unit, FACT_PLACE, "held") && gd_unit_figures(unit) > 0;
        stands += (gd_unit_in_play(unit) || to_come) && edna_troops(run, unit) < EDNA_COMMANDER;
    }
    return stands;
}

static gboolean is_spent(const GdRun *run, const GdThing *unit)
{
    return gd_unit_figures(unit) <= 0 ||
           (edna_troops(run, unit) != EDNA_LEADER &&
            gd_get_int(unit, EDNA_FACT_EDNA) <= gd_number(run, "out-at"));
}

/* "broken" says that the rules put it out, and so may bring it back. The GM's own "out" stays. */
static void set_broken(GdRun *run, GdThing *unit, gboolean broken)
{
    gd_set_flag(run, unit, EDNA_FACT_BROKEN, broken);
    gd_set_flag(run, unit, FACT_OUT, broken);
}

/* Readies a unit for a battle, whatever an earlier one left on it. */
void edna_enlist(GdRun *run, GdThing *unit)
{
    edna_disengage(run, unit);
    gd_unset(run, unit, EDNA_FACT_DEAD_COUNTED);
    gd_tally(run, unit, EDNA_FACT_DEAD_COUNTED, gd_unit_away(unit, GD_LOSS_DEAD));
    set_broken(run, unit, is_spent(run, unit));
    if (edna_troops(run, unit) != EDNA_LEADER)
        gd_deal_card(run, unit);
}

/* However a man died, by the dice or by the GM's word, his rounds lie where he fell. */
static void drop_rounds(GdRun *run, GdThing *unit)
{
    int newly_dead = gd_unit_away(unit, GD_LOSS_DEAD) - gd_get_int(unit, EDNA_FACT_DEAD_COUNTED);
    gint64 rounds = (gint64)newly_dead * gd_get_int(unit, EDNA_FACT_AMMO);
    gd_tally(run, unit, EDNA_FACT_DEAD_COUNTED, newly_dead);
    gd_tally(run, unit, EDNA_FACT_DROPPED,
             (int)CLAMP(rounds, -gd_get_int(unit, EDNA_FACT_DROPPED), GD_MAX_NUMBER));
}

static void shake_commanders(GdRun *run, const GdThing *side, GPtrArray *unsettled)
{
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    GD_EACH (GdThing, unit, units) {
        if (edna_troops(run, unit) == EDNA_COMMANDER && gd_unit_in_play(unit)) {
            edna_lose_edna(run, unit, 1);
            g_ptr_array_add(unsettled, unit);
        }
    }
}

static void go_out(GdRun *run, GdThing *unit, GPtrArray *unsettled)
{
    set_broken(run, unit, TRUE);
    edna_disengage(run, unit);
    if (edna_troops(run, unit) >= EDNA_COMMANDER)
        return;
    if (gd_unit_figures(unit) > 0)
        gd_say(run, GD_LINE_EVENT, "%s is out: its EDNA is down to %d.", gd_title(run, unit),
               gd_get_int(unit, EDNA_FACT_EDNA));
    else
        gd_say(run, GD_LINE_EVENT, "%s is out: it has no men left.", gd_title(run, unit));
    gd_say(run, GD_LINE_TABLE, "Take %s off the table, and its card out of the deck.",
           gd_title(run, unit));
    if (gd_setting_on(run, "commander-loses"))
        shake_commanders(run, gd_thing_side(unit), unsettled);
}

/* Why a unit's going out beats its side, or NULL if it does not. */
static const char *defeat_by(GdRun *run, const GdThing *unit)
{
    const GdThing *side = gd_thing_side(unit);
    if (edna_troops(run, unit) == EDNA_COMMANDER && gd_unit_figures(unit) <= 0)
        return gd_phrase(run, "%s is dead, and the army withdraws.", gd_title(run, unit));
    if (edna_troops(run, unit) == EDNA_COMMANDER)
        return gd_phrase(run, "%s has had enough, and orders the army to withdraw.",
                         gd_title(run, unit));
    if (edna_troops(run, unit) != EDNA_LEADER && edna_stands_left(run, side) == 0)
        return gd_phrase(run, "No stand is left on this side: %s.", gd_title(run, side));
    return NULL;
}

static void judge(GdRun *run, const GPtrArray *gone)
{
    GPtrArray *standing = gd_list(run);
    g_ptr_array_extend(standing, (GPtrArray *)gd_state_all(gd_run_state(run), GD_KIND_SIDE), NULL,
                       NULL);
    const char *why = NULL;
    GD_EACH (GdThing, unit, gone) {
        const char *defeat = defeat_by(run, unit);
        if (defeat && g_ptr_array_remove(standing, gd_thing_side(unit)))
            why = why ? gd_format(run, "%s %s", why, defeat) : defeat;
    }
    if (why && !gd_state_is_over(gd_run_state(run)))
        gd_end_battle(run, standing->len == 1 ? standing->pdata[0] : NULL, why);
}

static void settle_unit(GdRun *run, GdThing *unit, GPtrArray *unsettled, GPtrArray *gone)
{
    if (edna_troops(run, unit) != EDNA_LEADER) {
        gd_deal_card(run, unit);
        drop_rounds(run, unit);
    }
    if (!gd_has(unit, EDNA_FACT_SUPPRESSED)) {
        gd_unset(run, unit, EDNA_FACT_HIT);
        gd_unset(run, unit, EDNA_FACT_NEWLY_SUPPRESSED);
    }
    if (!gd_has(unit, EDNA_FACT_MELEE))
        edna_disengage(run, unit);

    if (is_spent(run, unit) && !gd_has(unit, EDNA_FACT_BROKEN)) {
        go_out(run, unit, unsettled);
        g_ptr_array_add(gone, unit);
    } else if (!is_spent(run, unit) && gd_has(unit, EDNA_FACT_BROKEN)) {
        set_broken(run, unit, FALSE);
        gd_say(run, GD_LINE_RESULT, "%s is back in the fight.", gd_title(run, unit));
    }
}

void edna_settle(GdRun *run, const GPtrArray *units)
{
    GPtrArray *unsettled = gd_list(run), *gone = gd_list(run);
    g_ptr_array_extend(unsettled, (GPtrArray *)units, NULL, NULL);
    GD_EACH (GdThing, unit, unsettled) {
        if (gd_is_running(run) && gd_unit_in_battle(unit))
            settle_unit(run, unit, unsettled, gone);
    }
    if (gone->len > 0)
        judge(run, gone);
}
