/* Hand to hand, a round at a time. Two stands that have fought each hold "engaged.OTHER". */
#include "edna.h"

/* The first by id. The release took the first among the unit's facts, whose order is the same only
 * in a game that has just been opened. */
static const char *engagement(const GdThing *unit)
{
    const char *first = NULL;
    for (guint i = 0; i < unit->n_facts; i++) {
        const char *key = unit->facts[i].key;
        if (g_str_has_prefix(key, EDNA_FACT_ENGAGED_PREFIX) && (!first || strcmp(key, first) < 0))
            first = key;
    }
    return first;
}

GdThing *edna_opponent(const GdThing *unit)
{
    const char *key = engagement(unit);
    return key ? gd_state_find(unit->state, key + strlen(EDNA_FACT_ENGAGED_PREFIX)) : NULL;
}

static void set_engaged(GdRun *run, GdThing *unit, const char *other, gboolean engaged)
{
    if (!unit)
        return;
    gd_set_flag(run, unit, gd_format(run, EDNA_FACT_ENGAGED_PREFIX "%s", other), engaged);
    gd_set_flag(run, unit, EDNA_FACT_MELEE, engagement(unit) != NULL);
}

void edna_disengage(GdRun *run, GdThing *unit)
{
    for (const char *key; gd_is_running(run) && (key = engagement(unit));) {
        set_engaged(run, edna_opponent(unit), unit->id, FALSE);
        set_engaged(run, unit, key + strlen(EDNA_FACT_ENGAGED_PREFIX), FALSE);
    }
}

const char *edna_remark_on_melee(GdRun *run, const GdInput *input)
{
    const GdThing *unit = gd_in_thing(run, input->id);
    if (!unit || !edna_opponent(unit))
        return NULL;
    return gd_phrase(run, "%s is in melee with %s.", gd_title(run, unit),
                     gd_title(run, edna_opponent(unit)));
}

void edna_note_melee(GdRun *run, const GdThing *unit)
{
    if (edna_opponent(unit))
        gd_say(run, GD_LINE_NOTE,
               "%s is in melee with %s. By the rules it fights on, or pulls out on a failed test.",
               gd_title(run, unit), gd_title(run, edna_opponent(unit)));
}

static void pull_out(GdRun *run, GdThing *unit)
{
    edna_leave_position(run, unit);
    gd_say(run, GD_LINE_RESULT, "%s pulls out of the melee.", gd_title(run, unit));
    gd_say(run, GD_LINE_TABLE, "Move %s more than %s from the enemy.", gd_title(run, unit),
           gd_length(run, GD_DISTANCE(gd_number(run, "melee-range"))));
}

static gboolean both_stay(GdRun *run, GdThing *attacker, GdThing *defender)
{
    gboolean attacker_stays = edna_test(run, attacker, (EdnaSum){0});
    gboolean defender_stays = edna_test(run, defender, (EdnaSum){0});
    if (!attacker_stays)
        pull_out(run, attacker);
    if (!defender_stays)
        pull_out(run, defender);
    return attacker_stays && defender_stays;
}

static EdnaHarm strike(GdRun *run, const GdThing *unit, const GdThing *enemy, const char *measure)
{
    static const char *const results[] = {N_("miss"), N_("edna"), N_("kill"), N_("two-killed")};
    int basic = edna_basic_dice(run, unit);
    EdnaSum dice = {basic, gd_plural(run, "%d die", "%d dice", basic)}, modifier = {0};
    edna_add(run, &dice, edna_leader(unit) ? gd_number(run, "leader-dice") : 0, N_("leader"));
    edna_add(run, &dice, MAX(gd_unit_figures(unit) - gd_unit_figures(enemy), 0),
             N_("outnumbering"));
    edna_add(run, &dice, MAX(2 - dice.value, 0), N_("to make a pair"));
    edna_add(run, &modifier, edna_suppression(run, unit), N_("suppressed"));
    if (dice.value != basic)
        gd_say(run, GD_LINE_WORKING, "%s = %d.", dice.working, dice.value);

    GdDice request = {gd_phrase(run, "Melee for %s", gd_title(run, unit)), dice.value,
                      .whose = unit};
    EdnaHarm harm = edna_roll_pair(run, request, modifier, gd_get_int(unit, EDNA_FACT_EDNA), FALSE);
    gd_measure(run, measure, GD_TEXT(results[harm]));
    return harm;
}

static void suffer(GdRun *run, GdThing *unit, EdnaHarm harm)
{
    if (harm == EDNA_MISS) {
        gd_say(run, GD_LINE_RESULT, "%s is unharmed.", gd_title(run, unit));
        return;
    }
    edna_lose_edna(run, unit, 1);
    edna_kill(run, unit, (int)harm - EDNA_HIT);
}

static void fight(GdRun *run, GdThing *attacker, GdThing *defender)
{
    EdnaHarm dealt = strike(run, attacker, defender, "result");
    EdnaHarm taken = strike(run, defender, attacker, "reply");
    set_engaged(run, attacker, defender->id, TRUE);
    set_engaged(run, defender, attacker->id, TRUE);
    suffer(run, defender, dealt);
    suffer(run, attacker, taken);
    if (dealt <= EDNA_HIT && taken <= EDNA_HIT)
        gd_say(run, GD_LINE_TABLE, "No figure comes off.");
}

void edna_melee(GdRun *run)
{
    GdThing *attacker = edna_require_stand(run, "unit");
    GdThing *defender = edna_require_target(run);
    if (!attacker || !defender)
        return;
    gboolean later_round =
        gd_has(attacker, gd_format(run, EDNA_FACT_ENGAGED_PREFIX "%s", defender->id));
    if (later_round)
        gd_say(run, GD_LINE_HEAD, "%s fights on against %s.", gd_title(run, attacker),
               gd_title(run, defender));
    else
        gd_say(run, GD_LINE_HEAD, "%s closes with %s.", gd_title(run, attacker),
               gd_title(run, defender));
    edna_act(run, attacker);

    int reach = GD_DISTANCE(gd_number(run, "melee-range"));
    if (gd_in_int(run, "range") > reach) {
        gd_blame(run, "range");
        gd_warn(run, "A melee is fought within %s.", gd_length(run, reach));
    }
    edna_attach(run, "leader", attacker);
    edna_attach(run, "target-leader", defender);
    if (!later_round || both_stay(run, attacker, defender)) {
        fight(run, attacker, defender);
        return;
    }
    gd_measure(run, "result", GD_TEXT(N_("broken-off")));
    gd_measure(run, "reply", GD_TEXT(N_("broken-off")));
}
