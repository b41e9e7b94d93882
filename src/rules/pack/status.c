/* How things stand, for the panels. */
#include "groups.h"
#include "hosted-parts.h"
#include "panels.h"
#include "turns.h"

#define FEW 4 /* tokens or units that are named one by one */

const char *pack_status_line(PackPlay *play, const PackExpr *when, const PackText *text,
                             GdThing *thing)
{
    GdState *state = gd_run_state(play->run);
    gd_state_take_peeked(state);
    const char *line =
        pack_holds_for(play, when, thing, FALSE) ? pack_fill_for(play, text, thing) : NULL;
    return gd_state_take_peeked(state) ? NULL : line;
}

static void add_notices(PackPlay *play, const PackReminder *reminder, GdStatus *status)
{
    GD_EACH (GdThing, thing, gd_state_all(gd_run_state(play->run), pack_thing_kind(reminder->of))) {
        if (reminder->of == PACK_UNIT && !gd_unit_in_play(thing))
            continue;
        const char *line = pack_status_line(play, reminder->when, reminder->text, thing);
        if (line)
            g_ptr_array_add(status->notices, g_strdup(line));
    }
}

static void add_standing(PackPlay *play, const PackVictory *victory, GdStatus *status)
{
    GdRun *run = play->run;
    const char *last = NULL;
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE)) {
        const char *line = victory->text ? pack_status_line(play, NULL, victory->text, side) : NULL;
        if (line && g_strcmp0(line, last) != 0)
            gd_standing_add(status->victory, gd_label_phrase(run, victory->label), line);
        last = line;
    }
}

static gboolean is_waiting(PackPlay *play, const PackPhase *phase, const GdThing *unit)
{
    if (pack_waiting_condition(play))
        return gd_unit_in_play(unit) &&
               pack_holds_for(play, pack_waiting_condition(play), unit, FALSE);
    if (gd_node_is(phase->declared->node, "orders", "yes"))
        return gd_unit_in_play(unit) && !gd_has(unit, FACT_ORDER);
    GD_EACH (PackProcedure, procedure, play->pack->procedure_list)
        if (procedure->declared.run && procedure->has_unit && procedure->done_key &&
            procedure->phases->len && !procedure->reaction && pack_offers(play, procedure, unit))
            return TRUE;
    return FALSE;
}

static gboolean has_had_go(const PackPhase *head, const GdThing *unit)
{
    if ((!head->draws_first || head->takers) && pack_has_acted(head, unit))
        return TRUE;
    return head->draws_first &&
           gd_has(head->of == GD_KIND_UNIT ? unit : gd_thing_side(unit), FACT_DRAWN);
}

/* Those that are to act now, and with a card for each unit those whose card is yet to come. */
static gboolean is_awaited(PackPlay *play, const PackPhase *head, const GdThing *unit)
{
    const PackPhase *phase = pack_phase_now(play);
    const GdThing *active = gd_active(play->run);
    if (play->pack->turns->programmed && (pack_ending(play) || pack_is_stopped(unit)))
        return FALSE;
    gboolean by_units = head && head->of == GD_KIND_UNIT;
    if (by_units ? unit == active : pack_go_is_on(play)) {
        if (!pack_is_turn_of(play, unit))
            return FALSE;
        if (head && head->takers == GD_KIND_UNIT && unit != active &&
            !gd_has(unit, PACK_FACT_ACTING))
            return pack_takes_part(play, head, unit);
    } else if (head && has_had_go(head, unit)) {
        return FALSE;
    }
    return is_waiting(play, phase, unit);
}

static const char *describe_prompt(PackPlay *play, const PackPhase *phase, const GdThing *active)
{
    GdRun *run = play->run;
    const PackToken *token = pack_token_now(play);
    const char *help = token ? gd_node_get(token->node, "help") : NULL;
    const char *name = active ? gd_title(run, active) : NULL;
    if (token && !active)
        name = gd_label_phrase(run, gd_node_label(token->node));
    const char *words = NULL;
    if (g_strcmp0(pack_ending(play), "turn") == 0)
        words = gd_phrase(run, "The turn is over.");
    else if (pack_ending(play))
        words = gd_phrase(run, "This phase is over.");
    else if (pack_go_is_over(play))
        words = gd_phrase(run, "This go is over.");
    else if (pack_count_interrupts(play) > 0)
        words = gd_phrase(run, "It acts now, out of turn.");
    else if (help)
        words = gd_label_phrase(run, help);
    else if (token && !pack_go_is_on(play))
        return name;
    else
        words = gd_label_phrase(run, phase->declared->help ? phase->declared->help
                                                           : phase->declared->label);
    return name ? gd_phrase(run, "%s: %s", name, words) : words;
}

static void describe_phase(PackPlay *play, const PackPhase *phase, GdStatus *status)
{
    GdRun *run = play->run;
    const PackPhase *head = pack_round_of_goes(play);
    const PackToken *token = pack_token_now(play);
    status->active = head || pack_count_interrupts(play) ? gd_active(run) : NULL;
    if (head && head->order == &pack_by_playing_cards)
        status->card = g_strdup(gd_get_text(status->active, FACT_CARD));
    if (token && (!status->active || gd_node_get(token->node, "label")))
        status->token = gd_msg_label(gd_node_label(token->node));
    status->prompt = g_strdup(describe_prompt(play, phase, status->active));
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (is_awaited(play, head, unit))
            g_ptr_array_add(status->waiting, unit);
}

/* What lasts a go is there to be spent, so it shows for whoever has the go and those above him. */
static void add_points(PackPlay *play, const GdThing *thing, GdStatus *status)
{
    GdRun *run = play->run;
    GD_EACH (GdField, field, play->pack->turns->go_fields) {
        if (field->is_state || field->quiet || field->of != thing->kind ||
            !gd_has(thing, field->key))
            continue;
        gd_standing_add(status->go, gd_label_phrase(run, field->label),
                        pack_show(run, pack_field_value(field, thing), pack_field_type(field)));
    }
}

/* A bag of a few kinds is told kind by kind, as players count the dice that are left. */
static const char *describe_deck(PackPlay *play, const PackPhase *head)
{
    GdRun *run = play->run;
    const GPtrArray *tokens = pack_tokens_in_play(play, head, FALSE);
    gboolean is_few = tokens->len <= FEW && !play->pack->turns->has_hands;
    const char *list = NULL;
    int left = pack_count_left(play, head->deck, tokens);
    for (guint i = 0; is_few && i < tokens->len; i++) {
        const GdToken *token = tokens->pdata[i];
        const char *name = token->owner && pack_token_gives_go(token->data)
                               ? gd_title(run, token->owner)
                               : gd_token_title(run, token);
        if (token->count > 0)
            list = gd_join(run, list, gd_format(run, "%s %d", name, token->count));
    }
    return list ? list : gd_plural(run, "%d left", "%d left", left);
}

static void add_hand(PackPlay *play, const GdThing *holder, GdStatus *status)
{
    GdRun *run = play->run;
    int unseen = pack_hand_size(play->pack, holder, NULL);
    if (unseen == 0)
        return;
    const char *list = NULL;
    GD_EACH (PackToken, token, play->pack->turns->tokens) {
        int count = gd_get_int(holder, token->held_key);
        const char *label = gd_label_phrase(run, gd_node_label(token->node));
        if (count > 0)
            list = gd_join(run, list, count > 1 ? gd_format(run, "%s ×%d", label, count) : label);
        unseen -= count;
    }
    if (unseen > 0)
        list = gd_join(run, list, gd_plural(run, "%d card", "%d cards", unseen));
    gd_standing_add(status->hands, gd_phrase(run, "Hand of %s", gd_title(run, holder)), list);
}

static void add_hands(PackPlay *play, GdStatus *status)
{
    for (GdKind kind = GD_KIND_SIDE; kind <= GD_KIND_UNIT && play->pack->turns->decks->len; kind++)
        GD_EACH (GdThing, holder, gd_state_all(gd_run_state(play->run), kind))
            add_hand(play, holder, status);
}

static void describe_go(PackPlay *play, const PackNext *next, GdStatus *status)
{
    GdRun *run = play->run;
    const PackPhase *head = pack_round_of_goes(play);
    for (const GdThing *thing = status->active; thing; thing = thing->parent)
        add_points(play, thing, status);
    add_points(play, gd_run_game(run), status);
    int room = pack_count_room(play, head);
    if (room > 0 && head->limit && (head->limit->operation || head->limit->constant.top > 1))
        gd_standing_add(status->go, gd_phrase(run, "May still act"), gd_format(run, "%d", room));
    if (next->actor)
        gd_standing_add(status->go, gd_phrase(run, "Up next"), gd_title(run, next->actor));
    if (head && head->deck && !pack_ending(play))
        gd_standing_add(status->go, gd_label_phrase(run, head->deck->label),
                        describe_deck(play, head));
    add_hands(play, status);
}

/* A unit whose chance rests on something that this viewer may not know is left out. */
static void add_reaction(PackPlay *play, const PackProcedure *reaction, GdStatus *status)
{
    GdRun *run = play->run;
    const char *list = NULL;
    int count = 0;
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        gd_state_take_peeked(gd_run_state(run));
        if (!pack_offers(play, reaction, unit) || gd_state_take_peeked(gd_run_state(run)))
            continue;
        if (++count <= FEW + 1)
            list = gd_join(run, list, count <= FEW ? gd_title(run, unit) : "…");
    }
    if (list)
        g_ptr_array_add(status->notices, gd_msg("%s against %s is open to: %s.",
                                                gd_label_phrase(run, reaction->declared.label),
                                                gd_title(run, pack_provoker(play)), list));
}

void pack_status(GdRun *run, GdStatus *status)
{
    PackPlay play = pack_play(run, TRUE);
    GD_EACH (PackVictory, victory, play.pack->victories)
        add_standing(&play, victory, status);
    pack_add_standings(&play, status);
    const PackPhase *phase = pack_phase_now(&play);
    if (!phase || gd_state_is_over(gd_run_state(run)))
        return;
    describe_phase(&play, phase, status);
    gd_state_take_peeked(gd_run_state(run));
    PackNext next = pack_foresee(&play);
    if (gd_state_take_peeked(gd_run_state(run)))
        next.actor = NULL;
    status->next = g_strdup(next.label);
    if (next.ends_phase)
        status->unfinished = g_strdup(pack_unfinished(run));
    pack_word_status(&play, status);
    describe_go(&play, &next, status);
    GD_EACH (PackProcedure, reaction, play.pack->turns->reactions)
        if (pack_may_react(&play, reaction, NULL))
            add_reaction(&play, reaction, status);
    GD_EACH (PackReminder, reminder, play.pack->reminders)
        add_notices(&play, reminder, status);
}

void pack_status_beside_host(GdRun *run, GdStatus *status)
{
    PackPlay play = pack_play(run, TRUE);
    pack_status(run, status);
    if (gd_state_is_over(gd_run_state(run)))
        return;
    if (!status->unfinished)
        status->unfinished = g_strdup(pack_unfinished(run));
    add_hands(&play, status);
    GD_EACH (PackReminder, reminder, play.pack->reminders)
        add_notices(&play, reminder, status);
}
