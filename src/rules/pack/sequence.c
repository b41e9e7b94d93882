/* `next`: from go to go, from phase to phase, and from turn to turn.
 *
 * A round of one phase begins and ends once, however many have a go in it. The phases of a longer
 * round begin and end for each of them. */
#include "groups.h"
#include "turns.h"

static gboolean is_on(const PackPlay *play)
{
    return pack_going(play) && !gd_state_is_over(gd_run_state(play->run));
}

/* Whom a step has named for the next go, unless he has been wiped out since. */
static GdThing *named_next(const PackPlay *play)
{
    GdThing *actor =
        gd_state_find(gd_run_state(play->run), gd_get_text(gd_run_game(play->run), PACK_FACT_NEXT));
    if (!actor || !gd_thing_side(actor) || (actor->kind == GD_KIND_UNIT && !gd_unit_in_play(actor)))
        return NULL;
    return actor;
}

/* Those who have yet to play this round. */
static const GPtrArray *still_to_act(PackPlay *play)
{
    const PackPhase *head = pack_round_of_goes(play);
    GPtrArray *named = gd_list(play->run);
    if (!head || pack_ending(play) ||
        (head->until && !gd_has(gd_run_game(play->run), PACK_FACT_GRANTED) &&
         pack_holds_for(play, head->until, NULL, FALSE)))
        return named;
    if (!named_next(play))
        return head->order->waiting(play, head);
    g_ptr_array_add(named, named_next(play));
    return named;
}

int pack_count_goes_left(PackPlay *play)
{
    const GPtrArray *actors = play->foreseen ? play->foreseen : still_to_act(play);
    GD_EACH (GdThing, actor, actors)
        pack_count_in(play, actor);
    return (int)actors->len;
}

/* Returns whether anybody has been given a go. */
static gboolean choose(PackPlay *play, const PackPhase *head, const GPtrArray *actors)
{
    if (actors->len == 0)
        return FALSE;
    GdThing *named = named_next(play);
    gd_unset(play->run, gd_run_game(play->run), PACK_FACT_NEXT);
    gd_unset(play->run, gd_run_game(play->run), PACK_FACT_GRANTED);
    if (!named)
        return head->order->choose(play, head, actors) || pack_go_is_on(play);
    pack_give_go(play, head, named);
    return TRUE;
}

static void next_go(PackPlay *play, const PackPhase *head, const GPtrArray *actors)
{
    if (!choose(play, head, actors))
        return;
    if (!head->draws_first && pack_round_is_long(play))
        pack_run_events(play, "start", head->declared->id);
    pack_start_go(play);
}

static void name_phase(PackPlay *play, const PackPhase *phase, GdThing *active)
{
    gd_begin_phase(play->run, phase->declared->id);
    gd_set_text(play->run, gd_run_game(play->run), FACT_ACTIVE, active ? active->id : NULL);
    /* A turn of one phase needs no heading, but the logs of older packs have it. */
    gboolean is_only = play->pack->phases->len == 1 && !phase->draws_first;
    if (!is_only && !gd_node_is(phase->declared->node, "quiet", "yes"))
        gd_say(play->run, GD_LINE_HEAD, "%s", gd_label_phrase(play->run, phase->declared->label));
}

static void forget_goes(PackPlay *play, const PackPhase *head)
{
    for (GdKind kind = GD_KIND_SIDE; kind <= GD_KIND_UNIT; kind++)
        if (!head->draws_first || kind == head->of)
            GD_EACH (GdThing, actor, gd_state_all(gd_run_state(play->run), kind))
                gd_unset(play->run, actor, FACT_DRAWN);
    pack_forget_round(play);
    if (head->deck && head->deck->shuffle == PACK_SHUFFLE_PHASE)
        pack_shuffle(play, head->deck);
}

/* Whether the next go is known without dice or cards. */
static gboolean is_certain(const PackPlay *play, const PackPhase *head)
{
    if (head->order == &pack_alternately)
        return !head->rolls_first || gd_has(gd_run_game(play->run), PACK_FACT_LAST_SIDE);
    return head->order == &pack_in_order;
}

/* With `by_hand`, cards and dice wait for the GM's first `next`. */
static void open_round(PackPlay *play, const PackPhase *head, gboolean by_hand)
{
    forget_goes(play, head);
    name_phase(play, head, NULL);
    gboolean waits = by_hand && (!is_certain(play, head) || play->pack->turns->has_go_steps);
    if (head->draws_first) {
        gboolean chosen = !waits && choose(play, head, still_to_act(play));
        pack_run_events(play, "start", head->declared->id);
        if (chosen)
            pack_start_go(play);
        return;
    }
    if (!pack_round_is_long(play) || !pack_round_of_goes(play))
        pack_run_events(play, "start", head->declared->id);
    if (!waits && is_on(play) && pack_count_interrupts(play) == 0)
        next_go(play, head, still_to_act(play));
}

/* The first phase from `index` on that is played: one of this round, or the head of another. */
static const PackPhase *find_phase(PackPlay *play, int index, gboolean same_round)
{
    for (const PackPhase *phase; (phase = pack_phase_at(play, index)); index++) {
        if (same_round && !phase->continues)
            break;
        if (phase->continues == same_round && pack_holds_for(play, phase->when, NULL, TRUE))
            return phase;
    }
    return NULL;
}

/* In a long round of tokens, an event or the wait for the first draw is nobody's go. */
static gboolean is_between_goes(PackPlay *play)
{
    const PackPhase *head = pack_round_of_goes(play);
    return head && !head->draws_first && pack_round_is_long(play) && !pack_go_is_on(play);
}

static const PackPhase *rest_of_go(PackPlay *play)
{
    if (pack_go_is_over(play) || is_between_goes(play))
        return NULL;
    return find_phase(play, pack_phase_index(play) + 1, TRUE);
}

static const PackPhase *next_round(PackPlay *play)
{
    if (g_strcmp0(pack_ending(play), "turn") == 0)
        return NULL;
    return find_phase(play, pack_phase_index(play) + 1, FALSE);
}

static void open_turn(PackPlay *play, gboolean by_hand)
{
    gd_begin_turn(play->run);
    if (!by_hand)
        pack_shuffle_for_turn(play);
    pack_run_events(play, "start", "turn");
    const PackPhase *first = find_phase(play, 0, FALSE);
    if (is_on(play))
        open_round(play, first ? first : pack_phase_at(play, 0), by_hand);
}

static void close_turn(PackPlay *play)
{
    play->closing = TRUE;
    pack_run_events(play, "end", "turn");
    play->closing = FALSE;
    if (is_on(play))
        pack_judge(play);
    if (is_on(play))
        open_turn(play, FALSE);
}

/* Whether `next` only passes the present phase to another. */
static gboolean stays(PackPlay *play, const GPtrArray *actors)
{
    return actors->len && (!pack_go_is_on(play) || !pack_round_is_long(play));
}

/* The GM can do without an action that fails, but not without the next turn. */
static PackPlay overrulable_play(GdRun *run)
{
    PackPlay play = pack_play(run, FALSE);
    play.overruled = gd_list(run);
    return play;
}

static void next_go_of_long_round(PackPlay *play, const PackPhase *head, const GPtrArray *actors)
{
    name_phase(play, head, NULL);
    if (!head->draws_first) {
        next_go(play, head, actors);
        return;
    }
    choose(play, head, actors);
    pack_run_events(play, "start", head->declared->id);
    pack_start_go(play);
}

static void leave_phase(PackPlay *play, const PackPhase *head)
{
    gboolean is_long = pack_round_is_long(play);
    const char *unfinished = pack_unfinished(play->run);
    if (unfinished)
        gd_say(play->run, GD_LINE_NOTE, "%s", unfinished);
    play->closing = TRUE;
    if (head && !is_between_goes(play))
        pack_run_events(play, "end", pack_phase_now(play)->declared->id);
    play->closing = FALSE;
    if (!is_on(play))
        return;
    const PackPhase *phase = rest_of_go(play);
    if (phase) {
        name_phase(play, phase, gd_active(play->run));
        pack_run_events(play, "start", phase->declared->id);
        return;
    }
    if (is_long)
        pack_close_go(play);
    if (!is_on(play))
        return;
    const GPtrArray *actors = is_long ? still_to_act(play) : NULL;
    if (head && actors && actors->len)
        next_go_of_long_round(play, head, actors);
    else if ((phase = next_round(play)))
        open_round(play, phase, FALSE);
    else
        close_turn(play);
}

static void run_next(GdRun *run)
{
    PackPlay play = overrulable_play(run);
    while (pack_count_interrupts(&play) > 0 && gd_is_running(run)) {
        pack_resume(&play);
        if (!pack_ending(&play))
            return;
    }
    const PackPhase *head = pack_round_now(&play);
    gboolean was_over = gd_state_is_over(gd_run_state(run));
    if (!pack_round_is_long(&play) || !pack_go_is_on(&play))
        pack_close_go(&play);
    if (!was_over && !is_on(&play))
        return;
    const GPtrArray *actors = still_to_act(&play);
    if (stays(&play, actors))
        next_go(&play, head, actors);
    else
        leave_phase(&play, head);
}

static const char *describe_go(PackPlay *play, const PackPhase *head, const GdThing *actor)
{
    GdRun *run = play->run;
    if (head->order == &pack_alternately && gd_has(gd_active(run), PACK_FACT_GO_UNUSED))
        return gd_phrase(run, "Pass this go");
    if (actor)
        return gd_phrase(run, "Over to %s", gd_title(run, actor));
    if (head->deck && g_str_equal(head->deck->node->name, "bag"))
        return gd_phrase(run, "Draw from the bag");
    if (head->deck || head->order == &pack_by_playing_cards)
        return gd_phrase(run, "Next card");
    return gd_active(run) ? gd_phrase(run, "Next side") : gd_phrase(run, "Roll for initiative");
}

PackNext pack_foresee(PackPlay *play)
{
    GdRun *run = play->run;
    if (pack_count_interrupts(play) > 0 && !pack_ending(play)) {
        GdThing *earlier = pack_interrupted(play);
        return (PackNext){earlier ? gd_phrase(run, "Back to %s", gd_title(run, earlier))
                                  : gd_phrase(run, "End the interruption"),
                          earlier};
    }
    const PackPhase *head = pack_round_now(play);
    const GPtrArray *actors = still_to_act(play);
    play->foreseen = play->looking ? actors : NULL;
    PackNext next = {.ends_phase = !stays(play, actors)};
    if (actors->len && play->pack->turns->programmed &&
        (named_next(play) || is_certain(play, head)))
        next.actor = actors->pdata[0];
    const PackPhase *phase = next.ends_phase ? rest_of_go(play) : NULL;
    if (!phase && actors->len) {
        next.label = describe_go(play, head, next.actor);
        return next;
    }
    if (!phase)
        phase = next_round(play);
    next.label = phase ? gd_phrase(run, "On to %s", gd_label_phrase(run, phase->declared->label))
                       : gd_phrase(run, "End the turn");
    return next;
}

void pack_settle(GdRun *run, const GPtrArray *units)
{
    const Pack *pack = gd_run_rules(run)->data;
    if (!pack->turns->unit_cards)
        return;
    /* Packs of the first version have always dealt to a campaign's absent units as well. */
    gboolean deals_to_all = gd_rules_version(pack->rules->document) == 1;
    GD_EACH (GdThing, unit, units)
        if (unit->kind == GD_KIND_UNIT && !gd_has(unit, FACT_CARD) &&
            (gd_unit_in_battle(unit) || deals_to_all) && !gd_unit_is_leader(pack->rules, unit))
            gd_deal_card(run, unit);
}

void pack_start(GdRun *run)
{
    PackPlay play = overrulable_play(run);
    play.starting = TRUE;
    pack_settle(run, gd_state_all(gd_run_state(run), GD_KIND_UNIT));
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE))
        if (play.pack->turns->side_cards && !gd_has(side, FACT_CARD))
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
