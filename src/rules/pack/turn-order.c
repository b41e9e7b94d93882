/* The ways of saying whose go is next: in order, by initiative, alternately, or by a draw. */
#include "turns.h"

#define MAX_TIES 50

static gboolean has_troops(PackPlay *play, const PackPhase *head, const GdThing *force)
{
    g_autoptr(GPtrArray) units = gd_thing_units(force);
    GD_EACH (GdThing, unit, units)
        if (pack_takes_part(play, head, unit))
            return TRUE;
    return FALSE;
}

/* Each command that has units of its own. A unit that is in none stands for itself. */
static void add_commands(PackPlay *play, const PackPhase *head, const GdThing *force,
                         GPtrArray *actors)
{
    gboolean added = FALSE;
    GD_EACH (GdThing, thing, gd_thing_children(force)) {
        if (thing->kind == GD_KIND_COMMAND)
            add_commands(play, head, thing, actors);
        const GdThing *actor = force->kind == GD_KIND_COMMAND ? force : thing;
        if (thing->kind != GD_KIND_UNIT || added || gd_has(actor, FACT_DRAWN) ||
            !pack_takes_part(play, head, thing))
            continue;
        g_ptr_array_add(actors, (gpointer)actor);
        added = actor == force;
    }
}

static GPtrArray *yet_to_go(PackPlay *play, const PackPhase *head)
{
    GPtrArray *actors = gd_list(play->run);
    GdKind kind = head->of == GD_KIND_UNIT ? GD_KIND_UNIT : GD_KIND_SIDE;
    GD_EACH (GdThing, thing, gd_state_all(gd_run_state(play->run), kind)) {
        if (head->of == GD_KIND_COMMAND)
            add_commands(play, head, thing, actors);
        else if (!gd_has(thing, FACT_DRAWN) &&
                 (kind == GD_KIND_SIDE ? !pack_is_stopped(thing)
                                       : pack_takes_part(play, head, thing)))
            g_ptr_array_add(actors, thing);
    }
    return actors;
}

typedef struct {
    GdThing *actor;
    PackValue rank;
} Ranked;

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    return pack_compare(((const Ranked *)b)->rank, ((const Ranked *)a)->rank);
}

/* The highest first. Ties keep their order. */
static GPtrArray *rank(PackPlay *play, const PackPhase *head, GPtrArray *actors)
{
    if (!head->by)
        return actors;
    const char *audience = play->audience;
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
    GD_EACH (GdThing, actor, actors) {
        Ranked one = {actor, pack_eval_for(play, head->by, actor->kind == head->of ? actor : NULL)};
        pack_recover(play);
        g_array_append_val(ranked, one);
    }
    pack_set_audience(play, audience);
    g_array_sort(ranked, compare_ranks);
    for (guint i = 0; i < ranked->len; i++)
        actors->pdata[i] = g_array_index(ranked, Ranked, i).actor;
    return actors;
}

static GPtrArray *waiting_in_order(PackPlay *play, const PackPhase *head)
{
    return rank(play, head, yet_to_go(play, head));
}

static GdThing *choose_first(PackPlay *play, const PackPhase *head, const GPtrArray *waiting)
{
    pack_give_go(play, head, waiting->pdata[0]);
    return waiting->pdata[0];
}

const PackOrder pack_in_order = {waiting_in_order, choose_first};

static int roll_for_side(PackPlay *play, const PackPhase *head, GdThing *side)
{
    GdRun *run = play->run;
    int bonus = head->bonus ? (int)pack_eval_for(play, head->bonus, side).top : 0;
    pack_recover(play);
    GdDice dice = {.label = gd_phrase(run, "Initiative of %s", gd_title(run, side)),
                   .count = head->die.count,
                   .sides = head->die.sides,
                   .listed = head->die.listed,
                   .whose = side};
    int roll = gd_roll(run, &dice).value;
    bonus += head->die.bonus;
    if (bonus)
        gd_say(run, GD_LINE_WORKING, "%s: %d %+d = %d", dice.label, roll, bonus, roll + bonus);
    pack_set_audience(play, NULL);
    return roll + bonus;
}

/* The highest roll among some sides; those who tie for it roll again. */
static GdThing *win_initiative(PackPlay *play, const PackPhase *head, const GPtrArray *sides)
{
    for (int ties = 0; sides->len > 1 && ties < MAX_TIES && pack_going(play); ties++) {
        if (ties)
            gd_say(play->run, GD_LINE_WORKING, "A tie: roll again.");
        GPtrArray *best = gd_list(play->run);
        int highest = G_MININT;
        GD_EACH (GdThing, side, sides) {
            int roll = roll_for_side(play, head, side);
            if (roll > highest)
                g_ptr_array_set_size(best, 0);
            if (roll >= highest)
                g_ptr_array_add(best, side);
            highest = MAX(highest, roll);
        }
        sides = best;
    }
    return sides->pdata[0];
}

/* The order is rolled for once a turn, and kept for its later phases. */
static GdThing *choose_by_initiative(PackPlay *play, const PackPhase *head, const GPtrArray *sides)
{
    GdThing *first = NULL;
    GD_EACH (GdThing, side, sides)
        if (gd_has(side, PACK_FACT_INITIATIVE) &&
            (!first ||
             gd_get_int(side, PACK_FACT_INITIATIVE) < gd_get_int(first, PACK_FACT_INITIATIVE)))
            first = side;
    if (!first) {
        first = win_initiative(play, head, sides);
        gd_set_int(play->run, first, PACK_FACT_INITIATIVE,
                   (int)(gd_state_all(gd_run_state(play->run), GD_KIND_SIDE)->len - sides->len));
    }
    pack_give_go(play, head, first);
    return first;
}

const PackOrder pack_by_initiative = {yet_to_go, choose_by_initiative};

static gboolean can_act(PackPlay *play, const PackPhase *head, const GdThing *force)
{
    return head->takers ? pack_count_to_act(play, head, force) > 0 : has_troops(play, head, force);
}

/* A go that is used wipes out the passes before it. */
static gboolean has_passed(const PackPlay *play, const PackPhase *head, const GdThing *side)
{
    if (head->passing == PACK_PASS_IS_FINAL)
        return pack_count_passes(side) > 0;
    const GdThing *active = gd_active(play->run);
    gboolean is_used = active && pack_count_passes(gd_thing_side(active)) == 0;
    return head->passing != PACK_PASS_FREELY && !is_used && pack_count_passes(side) > 0;
}

static GPtrArray *waiting_alternately(PackPlay *play, const PackPhase *head)
{
    GdRun *run = play->run;
    GPtrArray *sides = gd_list(run), *waiting = gd_list(run);
    g_ptr_array_extend(sides, (GPtrArray *)gd_state_all(gd_run_state(run), GD_KIND_SIDE), NULL,
                       NULL);
    const char *last = gd_get_text(gd_run_game(run), PACK_FACT_LAST_SIDE);
    guint at = 0;
    if (g_ptr_array_find(rank(play, head, sides), gd_state_find(gd_run_state(run), last), &at))
        at++;
    for (guint i = 0; i < sides->len; i++) {
        GdThing *side = sides->pdata[(at + i) % sides->len];
        if (!has_passed(play, head, side) && can_act(play, head, side))
            g_ptr_array_add(waiting, side);
    }
    return waiting;
}

static GdThing *choose_alternately(PackPlay *play, const PackPhase *head, const GPtrArray *waiting)
{
    if (head->rolls_first && !gd_has(gd_run_game(play->run), PACK_FACT_LAST_SIDE))
        return choose_by_initiative(play, head, waiting);
    return choose_first(play, head, waiting);
}

const PackOrder pack_alternately = {waiting_alternately, choose_alternately};

static GdThing *choose_by_card(PackPlay *play, const PackPhase *head, const GPtrArray *waiting)
{
    GdThing *actor = gd_draw_holder(play->run, waiting);
    if (actor)
        pack_give_go(play, head, actor);
    return actor;
}

const PackOrder pack_by_playing_cards = {yet_to_go, choose_by_card};

/* A go that is drawn and not used costs a unit's go all the same, so that the GM need not enter a
 * plain move. */
static gboolean has_use_for_go(PackPlay *play, const PackPhase *head, const GdThing *owner)
{
    if (!owner)
        return TRUE;
    if (owner->kind == GD_KIND_UNIT && gd_unit_is_leader(play->pack->rules, owner))
        return !pack_is_stopped(owner);
    if (owner->kind == GD_KIND_UNIT)
        return pack_takes_part(play, head, owner) && !(head->takers && pack_has_acted(head, owner));
    if (!head->takers)
        return has_troops(play, head, owner);
    return pack_count_to_act(play, head, owner) > pack_count_passes(owner);
}

/* The tokens of those who could do nothing with them are left out. */
GPtrArray *pack_tokens_in_play(PackPlay *play, const PackPhase *head, gboolean shuffled)
{
    GPtrArray *tokens = pack_deck_contents(play, head->deck, shuffled);
    pack_recover(play);
    GD_EACH (GdToken, token, tokens) {
        if (token->count == 0 || !pack_token_gives_go(token->data) ||
            has_use_for_go(play, head, token->owner))
            continue;
        token->count = 0;
        token->why_none = gd_phrase(play->run, "%s can do no more in this phase.",
                                    gd_title(play->run, token->owner));
    }
    return tokens;
}

static GPtrArray *owners_of(PackPlay *play, const GPtrArray *tokens)
{
    GPtrArray *owners = gd_list(play->run);
    GD_EACH (GdToken, token, tokens)
        if (token->count > 0 && pack_token_gives_go(token->data))
            g_ptr_array_add(owners, token->owner ? token->owner : gd_run_game(play->run));
    return owners;
}

static GPtrArray *waiting_for_tokens(PackPlay *play, const PackPhase *head)
{
    GPtrArray *owners = owners_of(play, pack_tokens_in_play(play, head, FALSE));
    if (owners->len == 0 && head->deck->shuffle == PACK_SHUFFLE_EMPTY)
        return owners_of(play, pack_tokens_in_play(play, head, TRUE));
    return owners;
}

static GdThing *choose_by_token(PackPlay *play, const PackPhase *head, const GPtrArray *waiting)
{
    GdRun *run = play->run;
    const GPtrArray *tokens = pack_tokens_in_play(play, head, FALSE);
    if (owners_of(play, tokens)->len == 0) {
        pack_shuffle_aloud(play, head->deck);
        tokens = pack_tokens_in_play(play, head, FALSE);
    }
    const GdToken *drawn = gd_draw_token(run, gd_label_phrase(run, head->deck->label), tokens);
    if (!drawn)
        return NULL;
    const PackToken *token = drawn->data;
    GdThing *actor = pack_token_gives_go(token) ? drawn->owner : NULL;
    pack_take_token(play, drawn);
    gd_unset(run, gd_run_game(run), FACT_ACTIVE);
    gd_set_text(run, actor ? actor : gd_run_game(run), PACK_FACT_GO_TOKEN, token->id);
    if (actor)
        pack_give_go(play, head, actor);
    if (!token->keep)
        pack_run_token(play, token, drawn->owner,
                       drawn->owner ? gd_thing_audience(drawn->owner) : NULL);
    pack_recover(play);
    pack_set_audience(play, NULL);
    return actor;
}

const PackOrder pack_by_tokens = {waiting_for_tokens, choose_by_token};
