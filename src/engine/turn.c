/* Turns, phases, and the end of a battle. */
#include "play.h"

gboolean gd_state_is_draft(const GdState *state)
{
    return gd_is(gd_state_game(state), FACT_STAGE, "draft");
}

gboolean gd_state_is_over(const GdState *state)
{
    return gd_is(gd_state_game(state), FACT_STAGE, "over");
}

static gboolean has_run_out(const GdRun *run, const char *key, gboolean turn_ends)
{
    GdLasts lasts = gd_rules_fact(gd_run_rules(run), key)->lasts;
    return lasts == GD_LASTS_PHASE || (turn_ends && lasts == GD_LASTS_TURN);
}

/* The GM's own markers lie on the table, so somebody has to pick them up. */
static void take_off(GdRun *run, GdThing *thing, const GdField *field)
{
    const char *audience = gd_audience(run, gd_field_audience(gd_run_rules(run), field, thing));
    if (gd_has(thing, field->key))
        gd_say(run, GD_LINE_TABLE, "%s is no longer marked %s.", gd_title(run, thing),
               gd_label_phrase(run, field->label));
    gd_audience(run, audience);
    gd_unset(run, thing, field->key);
}

static void age_markers(GdRun *run, gboolean turn_ends)
{
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        gboolean ends = field->own && has_run_out(run, field->key, turn_ends);
        gboolean ages = turn_ends && field->turns > 0 && gd_turn(run) > 0;
        if (!field->is_state || (!ends && !ages))
            continue;
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), field->of)) {
            int age = gd_get_int(thing, field->key);
            if (ends || age >= field->turns)
                take_off(run, thing, field);
            else if (age > 0)
                gd_set_int(run, thing, field->key, age + 1);
        }
    }
}

static void expire(GdRun *run, gboolean turn_ends)
{
    age_markers(run, turn_ends);
    for (int kind = GD_KIND_GAME; kind <= GD_KIND_FIGURE; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind)) {
            for (guint i = thing->n_facts; i > 0; i--) {
                if (has_run_out(run, thing->facts[i - 1].key, turn_ends))
                    gd_unset(run, thing, thing->facts[i - 1].key);
            }
        }
    }
}

void gd_unit_arrives(GdRun *run, GdThing *unit)
{
    gd_unset(run, unit, FACT_PLACE);
    gd_say(run, GD_LINE_EVENT, "%s arrives.", gd_title(run, unit));
    if (gd_get_text(unit, FACT_ENTERS))
        gd_say(run, GD_LINE_TABLE, "Put %s on the table: %s.", gd_title(run, unit),
               gd_get_text(unit, FACT_ENTERS));
    else
        gd_say(run, GD_LINE_TABLE, "Put %s on the table.", gd_title(run, unit));
}

void gd_begin_turn(GdRun *run)
{
    const GPtrArray *units = gd_state_all(gd_run_state(run), GD_KIND_UNIT);
    GD_EACH (GdThing, unit, units)
        gd_set(run, unit, FACT_LAST_ORDER, gd_get(unit, FACT_ORDER));
    expire(run, TRUE);
    gd_set_int(run, gd_run_game(run), FACT_TURN, gd_turn(run) + 1);

    GD_EACH (GdThing, unit, units) {
        if (!gd_is(unit, FACT_PLACE, "held") || !gd_has(unit, FACT_ARRIVES) ||
            gd_get_int(unit, FACT_ARRIVES) > gd_turn(run))
            continue;
        gd_unit_arrives(run, unit);
    }
}

void gd_begin_phase(GdRun *run, const char *phase)
{
    expire(run, FALSE);
    gd_set_text(run, gd_run_game(run), FACT_PHASE, phase);
}

/* The GM who plays on past nightfall would otherwise be stopped by it again and again. If the cause
 * has been put right, the verdict does not come up in that phase, and counts again afterwards. */
static gboolean is_set_aside(GdRun *run, const char *verdict)
{
    GdThing *game = gd_run_game(run);
    const GdProcedure *procedure = gd_run_procedure(run);
    if (procedure && g_str_equal(procedure->id, gd_rules_builtin(gd_run_rules(run), "end")))
        return FALSE;
    if (gd_is(game, FACT_DOUBTED_VERDICT, verdict)) {
        gd_unset(run, game, FACT_DOUBTED_VERDICT);
        gd_set_text(run, game, FACT_OVERRULED_VERDICT, verdict);
        gd_say(run, GD_LINE_OVERRULE, "The GM overrules: %s", verdict);
    }
    return gd_is(game, FACT_OVERRULED_VERDICT, verdict);
}

void gd_resume_battle(GdRun *run)
{
    GdThing *game = gd_run_game(run);
    if (!gd_state_is_over(gd_run_state(run)))
        gd_refuse(run, "The battle is not over.");
    if (gd_in_phase(run, GD_PHASE_BETWEEN))
        gd_refuse(run, "This battle has had its aftermath. Undo that to play on.");
    gd_set(run, game, FACT_DOUBTED_VERDICT, gd_get(game, FACT_VERDICT));
    gd_unset(run, game, FACT_STAGE);
    gd_unset(run, game, FACT_WINNER);
    gd_unset(run, game, FACT_VERDICT);
    gd_say(run, GD_LINE_EVENT, "The battle goes on.");
}

void gd_end_battle(GdRun *run, GdThing *winner, const char *why)
{
    GdThing *game = gd_run_game(run);
    const char *result = winner ? gd_phrase(run, "Victory: %s.", gd_title(run, winner))
                                : gd_phrase(run, "Neither side wins.");
    const char *verdict = why && *why ? gd_format(run, "%s %s", why, result) : result;
    if (is_set_aside(run, verdict))
        return;
    gd_set_text(run, game, FACT_STAGE, "over");
    gd_set_text(run, game, FACT_WINNER, winner ? winner->id : NULL);
    gd_set_text(run, game, FACT_VERDICT, verdict);
    gd_unset(run, game, FACT_ACTIVE);
    const char *audience = gd_audience(run, NULL);
    gd_say(run, GD_LINE_EVENT, "%s", verdict);
    gd_audience(run, audience);
}

gboolean gd_side_fights_on(const GdRules *rules, const GdThing *side)
{
    GD_EACH (GdThing, thing, gd_thing_children(side)) {
        if (thing->kind == GD_KIND_COMMAND && gd_side_fights_on(rules, thing))
            return TRUE;
        if (thing->kind != GD_KIND_UNIT || gd_unit_is_leader(rules, thing))
            continue;
        if (gd_unit_in_play(thing) ||
            (gd_is(thing, FACT_PLACE, "held") && gd_unit_figures(thing) > 0))
            return TRUE;
    }
    return FALSE;
}

gboolean gd_require_in_play(GdRun *run, const char *input)
{
    return gd_require_unit_in_play(run, gd_in_thing(run, input), input);
}

gboolean gd_require_unit_in_play(GdRun *run, const GdThing *unit, const char *input)
{
    if (!unit || gd_unit_in_play(unit))
        return gd_is_running(run);
    gd_blame(run, input);
    if (gd_unit_figures(unit) <= 0)
        return gd_refuse(run, "%s has no figures left.", gd_title(run, unit));
    if (gd_has(unit, FACT_PLACE))
        return gd_warn(run, "%s is not on the table.", gd_title(run, unit));
    return gd_warn(run, "%s is out of the fight.", gd_title(run, unit));
}
