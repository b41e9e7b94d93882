/* The turn: its phases, and who acts in each.
 *
 * A phase and the "same" phases after it make a round, which each side or unit plays through in
 * its turn. A round of one phase begins and ends once, however many act in it. */
#include "steps.h"

#define MAX_TIES 50

static void put_in_place(Pack *pack, GdPhase *phase)
{
    GPtrArray *phases = pack->rules->phases;
    const char *id = gd_node_get(phase->node, "before");
    const GdPhase *later = id ? gd_rules_phase(pack->rules, id) : NULL;
    guint at = 0;
    if (later && later != phase) {
        g_ptr_array_find(phases, phase, &at);
        g_ptr_array_steal_index(phases, at);
        g_ptr_array_find(phases, later, &at);
        g_ptr_array_insert(phases, (int)at, phase);
    } else if (id) {
        g_autoptr(GPtrArray) known = pack_choice_ids(pack->phase_words);
        pack_unknown(pack, phase->node, _("There is no phase “%s”."), id, known);
    }
}

static void check_phase(Pack *pack, const GdPhase *declared)
{
    static const char *const sequences[] = {"together",   "sides", "initiative", "unit-cards",
                                            "side-cards", "same",  NULL};
    const GdNode *node = declared->node;
    PackScope game = pack_scope_of(pack, PACK_GAME);
    PackScope unit = pack_scope_of(pack, PACK_UNIT);
    PackScope side = pack_scope_of(pack, PACK_SIDE);
    PackPhase *phase = PACK_NEW(pack, PackPhase, 1);
    phase->declared = declared;
    phase->sequence = pack_pick(pack, node, "sequence", sequences);
    phase->when = pack_optional(&game, node, "when", PACK_SWITCH);
    phase->together_if = pack_optional(&game, node, "together-if", PACK_SWITCH);
    phase->who = pack_optional(&unit, node, "who", PACK_SWITCH);
    phase->bonus = pack_optional(&side, node, "bonus", PACK_WHOLE);
    phase->die = pack_check_die(pack, node);
    if (phase->sequence == PACK_SAME && pack->phases->len == 0)
        pack_mistake(pack, node, _("The first phase has no phase before it to be the same as."));
    pack->unit_cards |= phase->sequence == PACK_UNIT_CARDS;
    pack->side_cards |= phase->sequence == PACK_SIDE_CARDS;
    g_ptr_array_add(pack->phases, phase);
}

void pack_check_phases(Pack *pack)
{
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_ptr_array_extend(written, pack->rules->phases, NULL, NULL);
    GD_EACH (GdPhase, phase, written)
        put_in_place(pack, phase);
    GD_EACH (GdPhase, phase, pack->rules->phases)
        check_phase(pack, phase);
    if (written->len == 0)
        pack_mistake(pack, pack->rules->document, _("The rules need at least one <phase>."));
}

static const PackPhase *nth_phase(const PackPlay *play, int index)
{
    if (index < 0 || index >= (int)play->pack->phases->len)
        return NULL;
    return play->pack->phases->pdata[index];
}

static int index_now(const PackPlay *play)
{
    GD_EACH (PackPhase, phase, play->pack->phases)
        if (gd_in_phase(play->run, phase->declared->id))
            return (int)phase_at;
    return -1;
}

const PackPhase *pack_phase_now(const PackPlay *play)
{
    return nth_phase(play, index_now(play));
}

static gboolean continues(const PackPlay *play, int index)
{
    return nth_phase(play, index) && nth_phase(play, index)->sequence == PACK_SAME;
}

static int head_of(const PackPlay *play, int index)
{
    while (continues(play, index))
        index--;
    return index;
}

static PackSequence sequence_of(PackPlay *play, const PackPhase *head)
{
    if (!head || (head->together_if && pack_holds_for(play, head->together_if, NULL, FALSE)))
        return PACK_TOGETHER;
    return head->sequence;
}

PackSequence pack_sequence_now(PackPlay *play)
{
    return sequence_of(play, nth_phase(play, head_of(play, index_now(play))));
}

gboolean pack_is_turn_of(PackPlay *play, const GdThing *unit)
{
    PackSequence sequence = pack_sequence_now(play);
    if (sequence == PACK_TOGETHER ||
        (sequence == PACK_UNIT_CARDS && gd_unit_is_leader(play->pack->rules, unit)))
        return TRUE;
    return gd_active(play->run) == (sequence == PACK_UNIT_CARDS ? unit : gd_thing_side(unit));
}

/* The sides or units that have yet to play this round. */
static const GPtrArray *still_to_act(PackPlay *play, const PackPhase *head)
{
    GPtrArray *actors = gd_list(play->run);
    PackSequence sequence = sequence_of(play, head);
    if (sequence == PACK_TOGETHER)
        return actors;
    gboolean units = sequence == PACK_UNIT_CARDS;
    GD_EACH (GdThing, actor,
             gd_state_all(gd_run_state(play->run), units ? GD_KIND_UNIT : GD_KIND_SIDE)) {
        if (gd_has(actor, FACT_DRAWN))
            continue;
        if (!units || (gd_unit_in_play(actor) && !gd_unit_is_leader(play->pack->rules, actor) &&
                       pack_holds_for(play, head->who, actor, TRUE)))
            g_ptr_array_add(actors, actor);
    }
    return actors;
}

static int roll_for_side(PackPlay *play, const PackPhase *head, GdThing *side)
{
    GdRun *run = play->run;
    int bonus = head->bonus ? (int)pack_eval_for(play, head->bonus, side).top : 0;
    pack_recover(play);
    GdDice dice = {.label = gd_phrase(run, "Initiative of %s", gd_title(run, side)),
                   .count = 1,
                   .sides = head->die.sides,
                   .listed = head->die.listed,
                   .whose = side};
    int roll = gd_roll(run, &dice).value;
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
static GdThing *by_initiative(PackPlay *play, const PackPhase *head, const GPtrArray *sides)
{
    GdThing *first = NULL;
    GD_EACH (GdThing, side, sides)
        if (gd_has(side, PACK_FACT_INITIATIVE) &&
            (!first ||
             gd_get_int(side, PACK_FACT_INITIATIVE) < gd_get_int(first, PACK_FACT_INITIATIVE)))
            first = side;
    if (first)
        return first;
    first = win_initiative(play, head, sides);
    gd_set_int(play->run, first, PACK_FACT_INITIATIVE,
               (int)(gd_state_all(gd_run_state(play->run), GD_KIND_SIDE)->len - sides->len));
    return first;
}

static void pick_actor(PackPlay *play, const PackPhase *head, const GPtrArray *actors)
{
    GdRun *run = play->run;
    if (actors->len == 0)
        return;
    GdThing *actor = actors->pdata[0];
    if (head->sequence == PACK_UNIT_CARDS || head->sequence == PACK_SIDE_CARDS) {
        actor = gd_draw_holder(run, actors);
    } else {
        if (head->sequence == PACK_INITIATIVE)
            actor = by_initiative(play, head, actors);
        gd_set_flag(run, actor, FACT_DRAWN, TRUE);
        gd_set_text(run, gd_run_game(run), FACT_ACTIVE, actor->id);
    }
    if (actor)
        gd_say(run, GD_LINE_RESULT, "To act: %s.", gd_title(run, actor));
}

static void name_phase(PackPlay *play, const PackPhase *phase, GdThing *active)
{
    gd_begin_phase(play->run, phase->declared->id);
    gd_set_text(play->run, gd_run_game(play->run), FACT_ACTIVE, active ? active->id : NULL);
    gd_say(play->run, GD_LINE_HEAD, "%s", gd_label_phrase(play->run, phase->declared->label));
}

/* With `by_hand`, cards and initiative dice wait for the GM's first `next`. */
static void open_round(PackPlay *play, const PackPhase *head, gboolean by_hand)
{
    if (head->sequence != PACK_TOGETHER)
        GD_EACH (GdThing, actor,
                 gd_state_all(gd_run_state(play->run),
                              head->sequence == PACK_UNIT_CARDS ? GD_KIND_UNIT : GD_KIND_SIDE))
            gd_unset(play->run, actor, FACT_DRAWN);
    name_phase(play, head, NULL);
    if (!by_hand || head->sequence == PACK_SIDES)
        pick_actor(play, head, still_to_act(play, head));
    pack_run_events(play, "start", head->declared->id);
}

/* The first phase from `index` on that is played: one of this round, or the head of another. */
static const PackPhase *find_phase(PackPlay *play, int index, gboolean same_round)
{
    for (; nth_phase(play, index) && (!same_round || continues(play, index)); index++)
        if (continues(play, index) == same_round &&
            pack_holds_for(play, nth_phase(play, index)->when, NULL, TRUE))
            return nth_phase(play, index);
    return NULL;
}

static gboolean is_on(const PackPlay *play)
{
    return pack_going(play) && !gd_state_is_over(gd_run_state(play->run));
}

static void open_turn(PackPlay *play, gboolean by_hand)
{
    gd_begin_turn(play->run);
    pack_run_events(play, "start", "turn");
    const PackPhase *first = find_phase(play, 0, FALSE);
    if (is_on(play))
        open_round(play, first ? first : nth_phase(play, 0), by_hand);
}

static void close_turn(PackPlay *play)
{
    pack_run_events(play, "end", "turn");
    if (is_on(play))
        pack_judge(play);
    if (is_on(play))
        open_turn(play, FALSE);
}

/* Whether `next` only passes the present phase to another side or unit. */
static gboolean stays(PackPlay *play, int now, const GPtrArray *actors)
{
    return actors->len && (!gd_active(play->run) || !continues(play, head_of(play, now) + 1));
}

/* The GM can do without an action that fails, but not without the next turn. */
static PackPlay overrulable_play(GdRun *run)
{
    PackPlay play = pack_play(run, FALSE);
    play.overruled = gd_list(run);
    return play;
}

gboolean pack_next_ends_phase(PackPlay *play)
{
    int now = index_now(play);
    return !stays(play, now, still_to_act(play, nth_phase(play, head_of(play, now))));
}

static void run_next(GdRun *run)
{
    PackPlay play = overrulable_play(run);
    int now = index_now(&play);
    const PackPhase *head = nth_phase(&play, head_of(&play, now));
    const GPtrArray *actors = still_to_act(&play, head);
    if (stays(&play, now, actors)) {
        pick_actor(&play, head, actors);
        return;
    }
    const char *unfinished = pack_unfinished(run);
    if (unfinished)
        gd_say(run, GD_LINE_NOTE, "%s", unfinished);
    if (head)
        pack_run_events(&play, "end", nth_phase(&play, now)->declared->id);
    if (!is_on(&play))
        return;
    const PackPhase *phase = find_phase(&play, now + 1, TRUE);
    actors = still_to_act(&play, head);
    if (phase) {
        name_phase(&play, phase, gd_active(run));
        pack_run_events(&play, "start", phase->declared->id);
    } else if (head && actors->len && continues(&play, head_of(&play, now) + 1)) {
        name_phase(&play, head, NULL);
        pick_actor(&play, head, actors);
        pack_run_events(&play, "start", head->declared->id);
    } else {
        const PackPhase *next_head = find_phase(&play, now + 1, FALSE);
        if (next_head)
            open_round(&play, next_head, FALSE);
        else
            close_turn(&play);
    }
}

const char *pack_describe_next(PackPlay *play)
{
    GdRun *run = play->run;
    int now = index_now(play);
    const PackPhase *head = nth_phase(play, head_of(play, now));
    const GPtrArray *actors = still_to_act(play, head);
    const PackPhase *phase = stays(play, now, actors) ? NULL : find_phase(play, now + 1, TRUE);
    if (!phase && head && actors->len) {
        if (head->sequence == PACK_UNIT_CARDS || head->sequence == PACK_SIDE_CARDS)
            return gd_phrase(run, "Next card");
        return gd_active(run) ? gd_phrase(run, "Next side") : gd_phrase(run, "Roll for initiative");
    }
    if (!phase)
        phase = find_phase(play, now + 1, FALSE);
    if (!phase)
        return gd_phrase(run, "End the turn");
    return gd_phrase(run, "On to %s", gd_label_phrase(run, phase->declared->label));
}

void pack_settle(GdRun *run, const GPtrArray *units)
{
    const Pack *pack = gd_run_rules(run)->data;
    if (!pack->unit_cards)
        return;
    GD_EACH (GdThing, unit, units)
        if (unit->kind == GD_KIND_UNIT && !gd_has(unit, FACT_CARD) &&
            !gd_unit_is_leader(pack->rules, unit))
            gd_deal_card(run, unit);
}

void pack_start(GdRun *run)
{
    PackPlay play = overrulable_play(run);
    play.starting = TRUE;
    pack_settle(run, gd_state_all(gd_run_state(run), GD_KIND_UNIT));
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE))
        if (play.pack->side_cards && !gd_has(side, FACT_CARD))
            gd_deal_card(run, side);
    pack_run_events(&play, "start", "battle");
    open_turn(&play, TRUE);
}

const GdProcedure pack_next[] = {
    {.id = "next",
     .label = N_("Next"),
     .help = N_("Goes on to the next card, side or phase."),
     .key = "n",
     .inputs = (const GdInput[]){{NULL}},
     .weight = 3,
     .run = run_next},
    {NULL},
};
