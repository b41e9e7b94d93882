#include "improvise-private.h"

static gboolean has_own(const GdRun *run, gboolean is_state)
{
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->own && field->is_state == is_state)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_counters(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return has_own(run, FALSE);
}

static gboolean has_markers(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return has_own(run, TRUE);
}

static gboolean can_lose(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return !gd_state_is_draft(gd_run_state(run)) &&
           (gd_figure_is_able(unit) || gd_unit_figures(unit) > 0);
}

static gboolean can_play_on(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_state_is_over(gd_run_state(run)) && !gd_in_phase(run, GD_PHASE_BETWEEN);
}

/* The window has the workshop for this, and no form that asks for a file's name. */
static gboolean is_never_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return FALSE;
}

const GdProcedure gd_improvise_procedures[] = {
    {"lose", N_("Losses"), N_("Take figures or bases off, and say who caused it."), GD_GROUP_GM,
     .inputs = gd_lose_inputs, .run = gd_lose_by_hand, .offered = can_lose},
    {"adjust", N_("Adjust"), N_("Step counters up or down, as in fatigue=+1."), GD_GROUP_GM,
     .inputs = gd_adjust_inputs, .open_inputs = TRUE, .run = gd_adjust},
    {"mark", N_("Marker"), N_("Put a marker on, or take it off."), GD_GROUP_GM,
     .inputs = gd_mark_inputs, .run = gd_mark},
    {"add-counter", N_("Add a counter"),
     N_("A number such as Fatigue, or a ladder of words such as Steady, Shaken, Routed."),
     GD_GROUP_GM, .inputs = gd_add_counter_inputs, .run = gd_add_counter},
    {"add-marker", N_("Add a marker"), N_("Something that is on or off, such as Disordered."),
     GD_GROUP_GM, .inputs = gd_add_marker_inputs, .run = gd_add_marker},
    {"change-counter", N_("Change a counter"), N_("Rename it, or change its limits or secrecy."),
     GD_GROUP_GM, .inputs = gd_change_counter_inputs, .run = gd_change_field,
     .offered = has_counters},
    {"change-marker", N_("Change a marker"),
     N_("Rename it, or change its colour or how long it lasts."), GD_GROUP_GM,
     .inputs = gd_change_marker_inputs, .run = gd_change_field, .offered = has_markers},
    {"remove-counter", N_("Remove a counter"), N_("Its values go with it."), GD_GROUP_GM,
     .inputs = gd_remove_counter_inputs, .run = gd_remove_field, .offered = has_counters},
    {"remove-marker", N_("Remove a marker"), N_("It comes off everything."), GD_GROUP_GM,
     .inputs = gd_remove_marker_inputs, .run = gd_remove_field, .offered = has_markers},
    {"remind", N_("Reminders of losses"), N_("Be told when your rules call for a test."),
     GD_GROUP_GM, .inputs = gd_remind_inputs, .run = gd_remind},
    {"phases", N_("Phases of the turn"), N_("List them as your rule book does."), GD_GROUP_GM,
     .inputs = gd_phases_inputs, .run = gd_set_phases, .offered = gd_phases_offered},
    {"change-rules", N_("Change the rules"), N_("Play on by another rule pack."), GD_GROUP_GM,
     .inputs = gd_change_rules_inputs, .run = gd_change_rules, .offered = is_never_offered},
    {"play-on", N_("Play on"), N_("Set the result aside, and go on with the battle."), GD_GROUP_GM,
     .inputs = (const GdInput[]){{NULL}}, .run = gd_resume_battle, .offered = can_play_on},
    {NULL},
};
