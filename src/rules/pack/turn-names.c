/* What an expression can read of goes, decks and hands. */
#include "groups.h"
#include "turns.h"

static PackValue read_active(PackFrame *frame, const PackExpr *expr)
{
    GdKind kind = expr->type.kind == PACK_UNIT ? GD_KIND_UNIT : GD_KIND_COMMAND;
    GdThing *thing = gd_active(frame->play->run);
    while (thing && thing->kind != kind)
        thing = thing->parent;
    return (PackValue){.thing = thing};
}

static PackValue read_token(PackFrame *frame, const PackExpr *expr)
{
    const PackToken *token = pack_token_now(frame->play);
    return (PackValue){.word = token ? token->id : ""};
}

static PackValue read_goes(PackFrame *frame, const PackExpr *expr)
{
    return PACK_NUMBER(gd_get_int(gd_run_game(frame->play->run), PACK_FACT_GOES));
}

static PackValue read_goes_left(PackFrame *frame, const PackExpr *expr)
{
    PackPlay *play = frame->play;
    int units = (int)gd_state_all(gd_run_state(play->run), GD_KIND_UNIT)->len;
    if (!pack_work(play, expr->node, units) || !pack_nest(play, expr->node))
        return PACK_ZERO;
    int count = pack_count_goes_left(play);
    play->nesting--;
    return PACK_NUMBER(count);
}

static PackValue read_provoker(PackFrame *frame, const PackExpr *expr)
{
    return (PackValue){.thing = pack_provoker(frame->play)};
}

/* A count of who is yet to act is as secret as any hidden unit among them. */
static void count_in_waiting(PackPlay *play, const GdThing *force)
{
    g_autoptr(GPtrArray) units = gd_thing_units(force);
    GD_EACH (GdThing, unit, units)
        if (gd_unit_in_play(unit) && !pack_has_acted(pack_round_now(play), unit))
            pack_count_in(play, unit);
}

static PackValue read_left(PackFrame *frame, const PackExpr *expr)
{
    PackPlay *play = frame->play;
    if (!pack_nest(play, expr->node))
        return PACK_ZERO;
    const GPtrArray *contents = pack_deck_contents(play, expr->data, FALSE);
    int left = pack_count_left(play, expr->data, contents);
    play->nesting--;
    GD_EACH (GdToken, token, contents) {
        const PackToken *kind = token->data;
        if (token->count > 0 && kind->per_unit)
            count_in_waiting(play, token->owner);
        else if (token->count > 0)
            pack_count_in(play, token->owner);
    }
    return PACK_NUMBER(left);
}

static PackValue read_acted(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *thing = pack_eval(frame, expr->args[0]).thing;
    return PACK_NUMBER(thing && pack_has_acted(pack_round_now(frame->play), thing));
}

static PackValue read_to_act(PackFrame *frame, const PackExpr *expr)
{
    PackPlay *play = frame->play;
    const GdThing *force = pack_eval(frame, expr->args[0]).thing;
    int units = (int)gd_state_all(gd_run_state(play->run), GD_KIND_UNIT)->len;
    if (!force || !pack_work(play, expr->node, units) || !pack_nest(play, expr->node))
        return PACK_ZERO;
    int count = pack_count_to_act(play, pack_round_now(play), force);
    play->nesting--;
    count_in_waiting(play, force);
    return PACK_NUMBER(count);
}

static PackValue read_hand_size(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *holder = pack_eval(frame, expr->args[0]).thing;
    return PACK_NUMBER(pack_hand_size(frame->play->pack, holder, NULL));
}

/* A viewer's copy has the size of another's hand, and none of its cards. */
static gboolean is_hand_seen(const GdThing *holder, const PackDeck *deck)
{
    GD_EACH (PackToken, token, deck->tokens)
        if (!token->keep && gd_has(holder, token->held_key))
            return TRUE;
    return !gd_has(holder, deck->size_key);
}

static PackValue read_held(PackFrame *frame, const PackExpr *expr)
{
    PackPlay *play = frame->play;
    const PackToken *token = expr->data;
    const GdThing *holder = pack_eval(frame, expr->args[0]).thing;
    if (!holder)
        return PACK_ZERO;
    pack_narrow_audience(play, pack_hand_audience(play->pack, holder, token));
    if (!token->keep && !is_hand_seen(holder, token->deck)) {
        play->unknown |= play->looking;
        gd_state_note_peek(holder->state);
    }
    return PACK_NUMBER(gd_get_int(holder, token->held_key));
}

static PackExpr *reader(PackScope *scope, const GdNode *node, PackOperation operation,
                        PackKind kind, gconstpointer data)
{
    PackExpr *expr = pack_expr_new(scope->pack, node, operation, PACK_TYPE(kind));
    expr->data = data;
    /* Those two are known without any of the facts of goes. */
    scope->pack->turns->programmed |= operation != read_active && operation != read_goes_left;
    return expr;
}

PackExpr *pack_turn_name(PackScope *scope, const GdNode *node, const char *name)
{
    PackTurns *turns = scope->pack->turns;
    if (g_str_equal(name, "active-unit"))
        return reader(scope, node, read_active, PACK_UNIT, NULL);
    if (g_str_equal(name, "active-command"))
        return reader(scope, node, read_active, PACK_COMMAND, NULL);
    if (g_str_equal(name, "provoker"))
        return reader(scope, node, read_provoker, PACK_UNIT, NULL);
    if (g_str_equal(name, "goes-left"))
        return reader(scope, node, read_goes_left, PACK_WHOLE, NULL);
    if (g_str_equal(name, "goes")) {
        turns->counts_goes = TRUE;
        return reader(scope, node, read_goes, PACK_WHOLE, NULL);
    }
    if (g_str_equal(name, "token") && turns->tokens->len > 0) {
        PackExpr *token = reader(scope, node, read_token, PACK_WORD, NULL);
        token->type.words = turns->token_words;
        return token;
    }
    GD_EACH (PackDeck, deck, turns->decks)
        if (g_str_has_prefix(name, "left-in-") && g_str_equal(name + strlen("left-in-"), deck->id))
            return reader(scope, node, read_left, PACK_WHOLE, deck);
    return NULL;
}

PackExpr *pack_turn_property(PackScope *scope, const PackExpr *owner, const char *name)
{
    PackKind of = owner->type.kind;
    if (of != PACK_UNIT && of != PACK_COMMAND && of != PACK_SIDE)
        return NULL;
    const PackToken *token = g_str_has_prefix(name, "holds-")
                                 ? pack_find_token(scope->pack, name + strlen("holds-"))
                                 : NULL;
    PackExpr *expr = NULL;
    if (token)
        expr = reader(scope, owner->node, read_held, PACK_WHOLE, token);
    else if (g_str_equal(name, "cards") && scope->pack->turns->tokens->len > 0)
        expr = reader(scope, owner->node, read_hand_size, PACK_WHOLE, NULL);
    else if (g_str_equal(name, "acted"))
        expr = reader(scope, owner->node, read_acted, PACK_SWITCH, NULL);
    else if (g_str_equal(name, "to-act") && of != PACK_UNIT)
        expr = reader(scope, owner->node, read_to_act, PACK_WHOLE, NULL);
    if (expr)
        expr->args[0] = owner;
    return expr;
}
