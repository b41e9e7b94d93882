#include "players.h"

GdOutcome *gd_player_refusal(void)
{
    return gd_outcome_refusal(_("Only the game master can do that."));
}

/* By his id alone: a viewer may also be a side, a name or the GM. */
static GdView *view_of(GdGame *game, const char *player)
{
    const GdThing *thing = gd_state_find(gd_game_state(game), player);
    if (!thing || thing->kind != GD_KIND_PLAYER)
        return NULL;
    g_autoptr(GdView) view = gd_view_new(game, player, NULL);
    if (!view || !view->viewer || !g_str_equal(view->viewer->id, player))
        return NULL;
    return g_steal_pointer(&view);
}

static gboolean is_plain_order(const GdRules *rules, const GdCall *call)
{
    gboolean waives =
        call->force || call->overrule || call->waived != 0 || call->reroll || call->bends->len > 0;
    gboolean supplies = call->dice->len > 0 || call->cards->len > 0 || call->answers->len > 0;
    return g_str_equal(call->procedure, "order") && rules->orders->len > 0 && !waives && !supplies;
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
    g_autoptr(GdView) view = view_of(game, player);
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
    g_autoptr(GdView) view = view_of(game, player);
    /* It went through on his copy, so what stopped it is the file, or something hidden from him. */
    if (!view || real->verdict != GD_DONE)
        return gd_outcome_refusal(_("The order was not taken. Give it to the game master."));
    GdOutcome *outcome = gd_outcome_new();
    g_ptr_array_unref(outcome->trace);
    outcome->trace = gd_view_trace(view, real->trace);
    return outcome;
}
