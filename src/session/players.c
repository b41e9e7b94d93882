#include "players.h"

GdOutcome *gd_player_refusal(void)
{
    return gd_outcome_refusal(_("Only the game master can do that."));
}

GdView *gd_player_view(GdGame *game, const char *player)
{
    const GdThing *thing = gd_state_find(gd_game_state(game), player);
    if (!thing || thing->kind != GD_KIND_PLAYER)
        return NULL;
    g_autoptr(GdView) view = gd_view_new(game, player, NULL);
    if (!view || !view->viewer || !g_str_equal(view->viewer->id, player))
        return NULL;
    return g_steal_pointer(&view);
}

gboolean gd_call_is_order(const GdRules *rules, const GdCall *call)
{
    return g_str_equal(call->procedure, "order") && rules->orders->len > 0;
}

static gboolean waives(const GdCall *call)
{
    return call->force || call->overrule || call->waived != 0 || call->reroll ||
           call->bends->len > 0;
}

static gboolean is_plain_order(const GdRules *rules, const GdCall *call)
{
    gboolean supplies = call->dice->len > 0 || call->cards->len > 0 || call->answers->len > 0;
    return gd_call_is_order(rules, call) && !waives(call) && !supplies;
}

gboolean gd_player_may_ask(const GdRules *rules, const GdProcedure *procedure)
{
    const GdInput *subject = procedure ? gd_procedure_subject(procedure) : NULL;
    if (!subject || subject->type != GD_INPUT_THING)
        return FALSE;
    gboolean is_order = g_str_equal(procedure->id, "order") && rules->orders->len > 0;
    return procedure->group == GD_GROUP_PLAY && !procedure->open_inputs && !is_order;
}

/* Whether the rules, as far as he can see, stop the call before any dice are rolled for it. */
static GdCall *rehearse(const GdView *view, const GdCall *call, char **objection)
{
    g_autoptr(GdCall) trial = gd_call_copy(call);
    gd_call_set_asking(trial, TRUE);
    GdContext context = gd_view_context(view);
    gd_state_take_peeked(view->state);
    g_autoptr(GdOutcome) outcome = gd_engine_run(&context, trial);
    /* What turns on a value that is hidden from him is for the GM to judge. */
    gboolean unsure = gd_state_take_peeked(view->state) && !outcome->out_of_order;
    if (outcome->verdict != GD_DONE && outcome->verdict != GD_NEEDS && !unsure) {
        *objection = g_strdup(outcome->message);
        return NULL;
    }
    return g_steal_pointer(&trial);
}

/* A name could mean another unit in the whole game than it does in his view of it. */
static void name_by_ids(GdRun *probe, GdCall *call)
{
    for (const GdInput *input = gd_run_procedure(probe)->inputs; input->id; input++) {
        if (!gd_call_get(call, input->id))
            continue;
        if (input->type == GD_INPUT_THING && gd_in_thing(probe, input->id)) {
            gd_call_set(call, input->id, gd_in_thing(probe, input->id)->id);
        } else if (input->type == GD_INPUT_THINGS) {
            g_autofree char *ids = gd_things_ids(gd_in_things(probe, input->id));
            gd_call_set(call, input->id, ids);
        }
    }
}

GdCall *gd_player_vet(const GdView *view, const GdCall *call, char **objection)
{
    g_return_val_if_fail(view->viewer && objection, NULL);
    const GdProcedure *procedure = gd_rules_procedure(view->rules, call->procedure);
    if (!gd_player_may_ask(view->rules, procedure) || waives(call) || call->cards->len > 0 ||
        call->answers->len > 0) {
        *objection = gd_msg("Only the game master can do that.");
        return NULL;
    }
    GD_EACH (char, name, call->names) {
        if (!gd_procedure_input(procedure, name)) {
            *objection = gd_msg("A player’s command cannot have “%s”.", name);
            return NULL;
        }
    }
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    const GdThing *unit = gd_in_thing(probe, "unit");
    gboolean is_his = unit && gd_thing_player(unit) == view->viewer;
    if (!is_his || !gd_call_get(call, "unit")) {
        *objection = unit && !is_his ? gd_msg("That unit is not yours.")
                                     : gd_msg("Choose one of your units.");
        return NULL;
    }
    GdCall *vetted = rehearse(view, call, objection);
    if (vetted) {
        gd_call_set_asking(vetted, FALSE);
        name_by_ids(probe, vetted);
    }
    return vetted;
}

static gboolean is_friends(const GdView *view, const GdThing *thing)
{
    return thing && gd_thing_side(thing) == gd_thing_side(view->viewer) &&
           gd_thing_player(thing) != view->viewer;
}

gboolean gd_player_involves_friends(const GdView *view, const GdCall *call)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    for (const GdInput *input = gd_run_procedure(probe)->inputs; input->id; input++) {
        if (input->type == GD_INPUT_THING && is_friends(view, gd_in_thing(probe, input->id)))
            return TRUE;
        if (input->type != GD_INPUT_THINGS)
            continue;
        GD_EACH (GdThing, thing, gd_in_things(probe, input->id)) {
            if (is_friends(view, thing))
                return TRUE;
        }
    }
    return FALSE;
}

/* Why he may not give this order, or NULL. What is wrong with its inputs is for the run to say. */
static const char *objection(const GdView *view, const GdCall *call)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    const GdThing *unit = gd_in_thing(probe, "unit");
    if (unit && gd_thing_player(unit) != view->viewer)
        return _("That unit is not yours.");
    if (unit && !gd_probe_offers(probe, gd_run_procedure(probe), unit))
        return _("That unit cannot be given an order now.");
    return NULL;
}

GdOutcome *gd_player_try(GdGame *game, const char *player, const GdCall *call)
{
    g_autoptr(GdView) view = gd_player_view(game, player);
    if (!view)
        return gd_outcome_refusal(_("You are not a player in this game."));
    if (!is_plain_order(view->rules, call))
        return gd_player_refusal();
    const char *cause = objection(view, call);
    if (cause)
        return gd_outcome_refusal(cause);

    /* With nothing asked of him, no action of his is ever left waiting. */
    g_autoptr(GdCall) order = gd_call_copy(call);
    gd_call_set_asking(order, FALSE);
    GdContext context = gd_view_context(view);
    GdOutcome *outcome = gd_engine_run(&context, order);
    g_autoptr(GPtrArray) whole = outcome->trace;
    outcome->trace = gd_view_trace(view, whole);
    return outcome;
}

GdOutcome *gd_player_outcome(GdGame *game, const char *player, const GdOutcome *real)
{
    g_autoptr(GdView) view = gd_player_view(game, player);
    /* It went through on his copy, so what stopped it is the file, or something hidden from him. */
    if (!view || real->verdict != GD_DONE)
        return gd_outcome_refusal(_("The order was not taken. Give it to the game master."));
    GdOutcome *outcome = gd_outcome_new();
    g_ptr_array_unref(outcome->trace);
    outcome->trace = gd_view_trace(view, real->trace);
    return outcome;
}
