/* Turns, phases, and the end of a battle. */
#include "play.h"

gboolean gd_state_is_draft(const GdState *state)
{
    return gd_is(gd_state_game(state), "stage", "draft");
}

gboolean gd_state_is_over(const GdState *state)
{
    return gd_is(gd_state_game(state), "stage", "over");
}

static gboolean ends_now(const char *key, GHashTable *fields, gboolean turn_ends)
{
    if (g_hash_table_contains(fields, key) || g_str_has_prefix(key, "phase."))
        return TRUE;
    return turn_ends && (g_str_has_prefix(key, "turn.") || g_str_has_prefix(key, "turn-loss.") ||
                         g_str_equal(key, "drawn") || g_str_equal(key, "active"));
}

static void expire(GdRun *run, gboolean turn_ends)
{
    g_autoptr(GHashTable) fields = g_hash_table_new(NULL, NULL);
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->lasts == GD_LASTS_PHASE || (turn_ends && field->lasts == GD_LASTS_TURN))
            g_hash_table_add(fields, (gpointer)g_intern_string(field->id));
    }
    for (int kind = GD_KIND_GAME; kind <= GD_KIND_FIGURE; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind)) {
            for (guint i = thing->n_facts; i > 0; i--) {
                if (ends_now(thing->facts[i - 1].key, fields, turn_ends))
                    gd_unset(run, thing, thing->facts[i - 1].key);
            }
        }
    }
}

void gd_begin_turn(GdRun *run)
{
    const GPtrArray *units = gd_state_all(gd_run_state(run), GD_KIND_UNIT);
    GD_EACH (GdThing, unit, units)
        gd_set(run, unit, "last-order", gd_get(unit, "order"));
    expire(run, TRUE);
    gd_set_int(run, gd_run_game(run), "turn", gd_turn(run) + 1);

    GD_EACH (GdThing, unit, units) {
        if (!gd_is(unit, "place", "held") || !gd_has(unit, "arrives") ||
            gd_get_int(unit, "arrives") > gd_turn(run))
            continue;
        gd_unset(run, unit, "place");
        gd_say(run, GD_LINE_EVENT, "%s arrives.", gd_title(run, unit));
        gd_say(run, GD_LINE_TABLE, "Put %s on the table.", gd_title(run, unit));
    }
}

void gd_begin_phase(GdRun *run, const char *phase)
{
    expire(run, FALSE);
    gd_set_text(run, gd_run_game(run), "phase", phase);
}

void gd_end_battle(GdRun *run, GdThing *winner, const char *why)
{
    GdThing *game = gd_run_game(run);
    const char *result = winner ? gd_words(run, "Victory: %s.", gd_title(run, winner))
                                : gd_words(run, "Neither side wins.");
    const char *verdict = why && *why ? gd_format(run, "%s %s", why, result) : result;
    gd_set_text(run, game, "stage", "over");
    gd_set_text(run, game, "winner", winner ? winner->id : NULL);
    gd_set_text(run, game, "verdict", verdict);
    gd_unset(run, game, "active");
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
        if (gd_unit_in_play(thing) || (gd_is(thing, "place", "held") && gd_unit_figures(thing) > 0))
            return TRUE;
    }
    return FALSE;
}

gboolean gd_require_in_play(GdRun *run, const char *input)
{
    const GdThing *unit = gd_in_thing(run, input);
    if (!unit || gd_unit_in_play(unit))
        return gd_going(run);
    gd_blame(run, input);
    if (gd_unit_figures(unit) <= 0)
        return gd_refuse(run, "%s has no figures left.", gd_title(run, unit));
    if (gd_has(unit, "place"))
        return gd_warn(run, "%s is not on the table.", gd_title(run, unit));
    return gd_warn(run, "%s is out of the fight.", gd_title(run, unit));
}
