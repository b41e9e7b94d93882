/* Who has won, judged at the end of each turn. */
#include "hosted-parts.h"

void pack_check_victories(Pack *pack)
{
    g_autoptr(GPtrArray) nodes = pack_children(pack->rules->document, "victory");
    GD_EACH (GdNode, node, nodes) {
        PackScope game = pack_scope_of(pack, PACK_GAME);
        PackScope side = pack_scope_of(pack, PACK_SIDE);
        PackVictory *victory = PACK_NEW(pack, PackVictory, 1);
        victory->label = gd_node_label(node);
        victory->when = pack_optional(&game, node, "when", PACK_SWITCH);
        victory->wins = pack_optional(&side, node, "wins", PACK_SWITCH);
        victory->loses = pack_optional(&side, node, "loses", PACK_SWITCH);
        victory->score = pack_optional(&side, node, "score", PACK_FRACTION);
        victory->text = pack_text(&side, node, gd_node_get(node, "text"));
        int ways = !!victory->wins + !!victory->loses + !!victory->score;
        if (ways > 1 || (!victory->when && !victory->wins && !victory->loses))
            pack_mistake(
                pack, node,
                _("<victory> needs “wins”, or “loses”, or “when” with or without “score”."));
        g_ptr_array_add(pack->victories, victory);
    }
}

static const GPtrArray *best_scores(PackPlay *play, const PackExpr *score, const GPtrArray *sides)
{
    GPtrArray *best = gd_list(play->run);
    PackValue highest = PACK_ZERO;
    GD_EACH (GdThing, side, sides) {
        PackValue value = pack_eval_for(play, score, side);
        int order = best->len ? pack_compare(value, highest) : 1;
        if (order > 0) {
            g_ptr_array_set_size(best, 0);
            highest = value;
        }
        if (order >= 0)
            g_ptr_array_add(best, side);
    }
    return best;
}

static gboolean holds(PackPlay *play, const PackExpr *condition, GdThing *side)
{
    gboolean result = pack_eval_for(play, condition, side).top != 0;
    pack_set_audience(play, NULL);
    return result;
}

/* The sides that come out on top, or NULL while the battle goes on. */
static const GPtrArray *winners(PackPlay *play, const PackVictory *victory, const GPtrArray *sides)
{
    if (victory->when && !holds(play, victory->when, NULL))
        return NULL;
    if (victory->score)
        return best_scores(play, victory->score, sides);
    GPtrArray *top = gd_list(play->run);
    if (!victory->wins && !victory->loses)
        return top;
    if (victory->wins) {
        GD_EACH (GdThing, side, sides)
            if (holds(play, victory->wins, side))
                g_ptr_array_add(top, side);
        return top->len > 0 ? top : NULL;
    }
    GD_EACH (GdThing, side, sides)
        if (!holds(play, victory->loses, side))
            g_ptr_array_add(top, side);
    return top->len <= 1 && top->len < sides->len ? top : NULL;
}

void pack_judge(PackPlay *play)
{
    GdRun *run = play->run;
    const GPtrArray *sides = gd_state_all(gd_run_state(run), GD_KIND_SIDE);
    GD_EACH (PackVictory, victory, play->pack->victories) {
        const GPtrArray *top = winners(play, victory, sides);
        pack_set_audience(play, NULL);
        /* One that cannot be worked out for some side decides nothing. */
        if (!pack_recover(play) && top) {
            gd_end_battle(run, top->len == 1 ? top->pdata[0] : NULL,
                          gd_phrase(run, "%s.", gd_label_phrase(run, victory->label)));
            return;
        }
    }
    if (gd_node_is(play->pack->rules->document, "ends", "never") ||
        pack_hosted_by(play->pack->rules))
        return;
    GPtrArray *left = gd_list(run);
    GD_EACH (GdThing, side, sides)
        if (gd_side_fights_on(play->pack->rules, side))
            g_ptr_array_add(left, side);
    if (left->len <= 1 && left->len < sides->len)
        gd_end_battle(run, left->len ? left->pdata[0] : NULL,
                      gd_phrase(run, "No enemy is left on the table."));
}
