/* Moving, rushing, mounting, and the bare test. */
#include "edna.h"

/* In yards. */
static int roll_distance(GdRun *run, const GdThing *unit, int leader_dice)
{
    int dice = gd_number(run, "move-dice") + leader_dice;
    int rolled = gd_roll_sum(run, gd_phrase(run, "Distance for %s", gd_title(run, unit)), dice);
    int yards = CLAMP(gd_get_int(unit, EDNA_FACT_EDNA) + rolled, 0, GD_MAX_NUMBER);
    gd_say(run, GD_LINE_WORKING, "EDNA %d + %d = %s.", gd_get_int(unit, EDNA_FACT_EDNA), rolled,
           gd_length(run, GD_DISTANCE(yards)));
    gd_measure(run, "distance", GD_NUMBER(yards));
    return yards;
}

static void stay(GdRun *run, const GdThing *unit)
{
    gd_measure(run, "distance", GD_NUMBER(0));
    gd_say(run, GD_LINE_TABLE, "%s stays where it is.", gd_title(run, unit));
}

gboolean edna_offered_move(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return (gd_has(unit, EDNA_FACT_MAY_RIDE) && edna_is_stand(run, unit)) ||
           edna_offered_on_card(run, procedure, unit);
}

void edna_move(GdRun *run)
{
    GdThing *unit = edna_require_stand(run, "unit");
    if (!unit)
        return;
    gd_say(run, GD_LINE_HEAD, "%s moves.", gd_title(run, unit));
    if (gd_has(unit, EDNA_FACT_MAY_RIDE))
        gd_unset(run, unit, EDNA_FACT_MAY_RIDE);
    else
        edna_act(run, unit);
    edna_attach(run, "leader", unit);
    edna_note_melee(run, unit);

    if (gd_in_int(run, "from-cover") && !edna_test(run, unit, (EdnaSum){0})) {
        gd_set_flag(run, unit, EDNA_FACT_COVER, TRUE);
        stay(run, unit);
        return;
    }
    const char *distance = gd_length(run, GD_DISTANCE(roll_distance(run, unit, 0)));
    edna_leave_position(run, unit);
    gd_set_flag(run, unit, EDNA_FACT_COVER, gd_in_int(run, "to-cover"));
    gd_keep_move(run, unit, distance);
    gd_say(run, GD_LINE_RESULT, "It can go %s.", distance);
    gd_say(run, GD_LINE_TABLE, "Move %s up to %s.", gd_title(run, unit), distance);
}

static void face_rush(GdRun *run, const GdThing *rusher, GdThing *target)
{
    EdnaSum modifier = {0};
    int outnumbered = gd_unit_figures(rusher) - gd_unit_figures(target);
    if (edna_troops(run, target) == EDNA_SOLDIERS)
        edna_add(run, &modifier, outnumbered,
                 outnumbered > 0 ? N_("outnumbered") : N_("outnumbering"));

    gboolean stands = edna_test(run, target, modifier);
    gd_measure(run, "result", GD_TEXT(stands ? N_("stands") : N_("falls-back")));
    if (stands) {
        gd_say(run, GD_LINE_RESULT, "%s stands its ground.", gd_title(run, target));
        return;
    }
    edna_leave_position(run, target);
    gd_set_flag(run, target, EDNA_FACT_COVER, TRUE);
    gd_say(run, GD_LINE_RESULT, "%s falls back.", gd_title(run, target));
    gd_say(run, GD_LINE_TABLE, "Move %s back to the next cover.", gd_title(run, target));
}

void edna_rush(GdRun *run)
{
    GdThing *unit = edna_require_stand(run, "unit");
    GdThing *target = edna_require_target(run);
    if (!unit || !target)
        return;
    gd_say(run, GD_LINE_HEAD, "%s rushes %s.", gd_title(run, unit), gd_title(run, target));
    edna_act(run, unit);
    edna_attach(run, "leader", unit);
    edna_attach(run, "target-leader", target);
    edna_note_melee(run, unit);

    EdnaSum modifier = {0};
    if (edna_troops(run, unit) == EDNA_WARRIORS)
        edna_add(run, &modifier, MAX(gd_unit_figures(target) - gd_unit_figures(unit), 0),
                 N_("outnumbered"));
    if (!edna_test(run, unit, modifier)) {
        gd_measure(run, "result", GD_TEXT(N_("balks")));
        stay(run, unit);
        return;
    }
    int distance = GD_DISTANCE(
        roll_distance(run, unit, edna_leader(unit) ? gd_number(run, "leader-dice") : 0));
    edna_leave_position(run, unit);
    gd_keep_move(run, unit, gd_length(run, distance));
    gd_say(run, GD_LINE_TABLE, "Move %s up to %s toward %s.", gd_title(run, unit),
           gd_length(run, distance), gd_title(run, target));
    if (distance < gd_in_int(run, "range")) {
        gd_measure(run, "result", GD_TEXT(N_("short")));
        gd_say(run, GD_LINE_RESULT, "The rush falls short by %s.",
               gd_length(run, gd_in_int(run, "range") - distance));
        return;
    }
    face_rush(run, unit, target);
}

static gboolean is_mounting(const GdProcedure *procedure)
{
    return g_str_equal(procedure->id, "mount");
}

gboolean edna_offered_mount(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    gboolean can = is_mounting(procedure)
                       ? gd_has(unit, EDNA_FACT_HORSE) && !gd_has(unit, EDNA_FACT_MOUNTED)
                       : gd_has(unit, EDNA_FACT_MOUNTED);
    return can && edna_offered_on_card(run, procedure, unit);
}

void edna_mount(GdRun *run)
{
    GdThing *unit = edna_require_stand(run, "unit");
    gboolean mounting = is_mounting(gd_run_procedure(run));
    const char *title = gd_title(run, unit);
    if (mounting && gd_has(unit, EDNA_FACT_MOUNTED))
        gd_refuse(run, "%s is mounted already.", title);
    else if (!mounting && !gd_has(unit, EDNA_FACT_MOUNTED))
        gd_refuse(run, "%s is on foot already.", title);
    else if (mounting && !gd_has(unit, EDNA_FACT_HORSE))
        gd_warn(run, "%s has no horse.", title);
    if (!gd_is_running(run))
        return;

    if (mounting)
        gd_say(run, GD_LINE_HEAD, "%s mounts.", title);
    else
        gd_say(run, GD_LINE_HEAD, "%s dismounts.", title);
    edna_act(run, unit);
    gd_set_flag(run, unit, EDNA_FACT_MOUNTED, mounting);
    gd_set_flag(run, unit, EDNA_FACT_HORSE, TRUE);
    gd_unset(run, unit, EDNA_FACT_MAY_RIDE);
    if (mounting)
        gd_say(run, GD_LINE_TABLE, "Put %s in the saddle.", title);
    else
        gd_say(run, GD_LINE_TABLE, "Put %s on foot.", title);
}

void edna_take_test(GdRun *run)
{
    GdThing *unit = edna_require_stand(run, "unit");
    if (!unit)
        return;
    EdnaSum modifier = {0};
    gd_say(run, GD_LINE_HEAD, "%s tests its EDNA.", gd_title(run, unit));
    edna_attach(run, "leader", unit);
    edna_add(run, &modifier, gd_in_int(run, "modifier"), N_("by the GM"));
    gd_measure(run, "result", GD_TEXT(edna_test(run, unit, modifier) ? N_("pass") : N_("fail")));
}
