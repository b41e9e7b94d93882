/* Officers and NCOs, who each lead one stand of their company a turn. */
#include "edna.h"

GdThing *edna_leader(const GdThing *unit)
{
    if (!gd_has(unit, EDNA_FACT_LED))
        return NULL;
    GdThing *leader = gd_state_find(unit->state, gd_get_text(unit, EDNA_FACT_LEADER));
    return leader && gd_unit_in_play(leader) ? leader : NULL;
}

static GdThing *stand_led_by(const GdThing *leader)
{
    GdThing *unit = gd_state_find(leader->state, gd_get_text(leader, EDNA_FACT_LEADS));
    return unit && edna_leader(unit) == leader ? unit : NULL;
}

static gboolean is_free_to_lead(const GdRun *run, const GdThing *leader, const GdThing *unit)
{
    return unit && leader->parent == unit->parent && gd_unit_in_play(leader) &&
           edna_troops(run, leader) == EDNA_LEADER && !stand_led_by(leader) && !edna_leader(unit);
}

void edna_attach(GdRun *run, const char *input, GdThing *unit)
{
    GdThing *leader = gd_in_thing(run, input);
    if (!leader || !unit || edna_leader(unit) == leader)
        return;
    const char *title = gd_title(run, leader);
    gd_require_in_play(run, input);
    gd_blame(run, input);
    if (edna_troops(run, leader) != EDNA_LEADER)
        gd_refuse(run, "%s is not an officer or an NCO.", title);
    if (leader->parent != unit->parent)
        gd_warn(run, "%s is not of the same company as %s.", title, gd_title(run, unit));
    if (stand_led_by(leader) &&
        gd_warn(run, "%s leads %s this turn.", title, gd_title(run, stand_led_by(leader))))
        gd_unset(run, stand_led_by(leader), EDNA_FACT_LED);
    if (edna_leader(unit))
        gd_warn(run, "%s leads %s this turn.", gd_title(run, edna_leader(unit)),
                gd_title(run, unit));
    gd_blame(run, NULL);

    gd_set_flag(run, unit, EDNA_FACT_LED, TRUE);
    gd_set_text(run, unit, EDNA_FACT_LEADER, leader->id);
    gd_set_text(run, leader, EDNA_FACT_LEADS, unit->id);
    gd_say(run, GD_LINE_RESULT, "%s leads %s this turn.", title, gd_title(run, unit));
}

void edna_lead(GdRun *run)
{
    GdThing *unit = edna_require_stand(run, "unit");
    if (unit && edna_leader(unit) == gd_in_thing(run, "leader"))
        gd_say(run, GD_LINE_RESULT, "%s leads %s this turn.", gd_title(run, edna_leader(unit)),
               gd_title(run, unit));
    edna_attach(run, "leader", unit);
    gd_say(run, GD_LINE_TABLE, "Put %s with %s.", gd_title(run, gd_in_thing(run, "leader")),
           gd_title(run, unit));
}

gboolean edna_accepts_leader(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return is_free_to_lead(run, thing, gd_in_thing(run, input->data));
}

gboolean edna_offered_lead(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    if (!unit || !edna_is_stand(run, unit))
        return FALSE;
    GD_EACH (GdThing, comrade, gd_thing_children(unit->parent)) {
        if (is_free_to_lead(run, comrade, unit))
            return TRUE;
    }
    return FALSE;
}

gboolean edna_leader_applies(GdRun *run, const GdInput *input)
{
    return edna_offered_lead(run, NULL, gd_in_thing(run, input->data));
}
