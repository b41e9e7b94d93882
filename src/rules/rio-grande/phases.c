/* The turn: orders, movement, fire, morale, melee, rally. */
#include "families.h"
#include "rio.h"

const char *const gd_rio_grande_phases[] = {"orders", "movement", "fire", "morale",
                                            "melee",  "rally",    NULL};

const char *rio_next_phase(const GdRun *run)
{
    const char *const *sequence = gd_rio_grande_phases;

    for (guint i = 0; gd_turn(run) > 0 && sequence[i + 1]; i++)
        if (gd_in_phase(run, sequence[i]))
            return sequence[i + 1];
    return sequence[0];
}

static const char *phase_name(GdRun *run, const char *phase)
{
    return gd_label_phrase(run, gd_rules_phase(gd_run_rules(run), phase)->label);
}

void rio_require_phase(GdRun *run, const char *phase)
{
    if (gd_turn(run) == 0)
        gd_warn_order(run, "In turn 0 the Americans move, and nothing else happens.");
    else if (!gd_in_phase(run, phase))
        gd_warn_order(run, "That belongs to another phase: %s.", phase_name(run, phase));
}

GPtrArray *rio_waiting(GdRun *run)
{
    GPtrArray *waiting = gd_list(run);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (rio_awaits_order(run, unit) || rio_awaits_move(run, unit) || rio_may_fire(run, unit) ||
            rio_may_fire_howitzer(run, unit) || rio_awaits_melee(run, unit) ||
            rio_awaits_rally(run, unit))
            g_ptr_array_add(waiting, unit);
    return waiting;
}

static void test_morale(GdRun *run)
{
    gboolean any = FALSE;

    GD_EACH (GdThing, unit, rio_units(run, TRUE))
        if (gd_has(unit, RIO_FACT_SHAKEN) && gd_unit_in_play(unit) &&
            !rio_has_order(unit, "rally")) {
            rio_fall_back(run, unit);
            any = TRUE;
        }
    if (!any)
        gd_say(run, GD_LINE_RESULT, "Nobody falls back.");
}

static void run_next(GdRun *run)
{
    const char *phase = rio_next_phase(run);
    const GPtrArray *idle = gd_in_phase(run, "orders") ? gd_list(run) : rio_waiting(run);
    gboolean new_turn = g_str_equal(phase, "orders");
    const char *unfinished = rio_unfinished_melee(run);

    gd_say(run, GD_LINE_HEAD, "Turn %d: %s", gd_turn(run) + new_turn, phase_name(run, phase));
    if (unfinished)
        gd_say(run, GD_LINE_NOTE, "%s", unfinished);
    if (new_turn)
        gd_begin_turn(run);
    gd_begin_phase(run, phase);
    if (idle->len > 0)
        gd_say(run, GD_LINE_WORKING, "Did not act in the last phase: %s.", rio_titles(run, idle));
    if (new_turn)
        rio_reinforce(run);
    else if (g_str_equal(phase, "movement"))
        rio_reveal_orders(run);
    else if (g_str_equal(phase, "morale"))
        test_morale(run);
    else if (g_str_equal(phase, "rally"))
        rio_catch_horses(run);
}

const GdProcedure rio_phase_procedures[] = {
    {.id = "next",
     .label = N_("Next phase"),
     .help = N_("End this phase. Shaken units fall back, unhorsed men try for a horse and "
                "reinforcements arrive as their time comes."),
     .key = "n",
     .inputs = (const GdInput[]){{NULL}},
     .weight = 6,
     .run = run_next},
    {NULL},
};
