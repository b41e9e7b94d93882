/* The steps that draw from a deck, and deal to and play from a hand. */
#include "turns.h"

#define MAX_DEALT 100 /* or played, in one step */

typedef struct {
    const PackDeck *deck;
    const PackExpr *holder, *count, *up_to, *card;
} Cards;

static void check_cards(PackScope *scope, PackStep *step, const char *holder)
{
    Cards *cards = step->details;
    cards->deck = pack_need_deck(scope->pack, step->node);
    PackType words = cards->deck ? (PackType){PACK_WORD, cards->deck->words} : PACK_TYPE(PACK_ANY);
    cards->holder = pack_optional_actor(scope, step->node, holder);
    cards->count = pack_optional(scope, step->node, "count", PACK_WHOLE);
    cards->up_to = pack_optional(scope, step->node, "up-to", PACK_WHOLE);
    if (gd_node_get(step->node, "card"))
        cards->card = pack_parse(scope, step->node, gd_node_get(step->node, "card"), words);
    if (gd_node_get(step->node, "id"))
        pack_name_result(scope, step, words);
}

static void check_draw(PackScope *scope, PackStep *step)
{
    check_cards(scope, step, "for");
}

static void check_deal(PackScope *scope, PackStep *step)
{
    check_cards(scope, step, "to");
    pack_need(scope->pack, step->node, "to");
    if (gd_node_get(step->node, "count") && gd_node_get(step->node, "up-to"))
        pack_mistake(scope->pack, step->node, _("Give “count” or “up-to”, not both."));
    scope->pack->turns->has_hands = TRUE;
}

static void check_play(PackScope *scope, PackStep *step)
{
    check_cards(scope, step, "from");
    pack_need(scope->pack, step->node, "from");
}

static int count_of(PackFrame *frame, const PackStep *step, int count)
{
    if (count > MAX_DEALT)
        pack_fail(frame->play, step->node,
                  gd_phrase(frame->play->run, "%d cards are too many; the most is %d.", count,
                            MAX_DEALT));
    return count;
}

/* Nobody's tokens, and those of `holder`; or all of them if there is no holder. */
static GPtrArray *contents_for(PackPlay *play, const PackDeck *deck, const GdThing *holder,
                               gboolean shuffled, gboolean *any)
{
    GPtrArray *tokens = gd_list(play->run);
    *any = FALSE;
    GD_EACH (GdToken, token, pack_deck_contents(play, deck, shuffled)) {
        if (holder && token->owner && token->owner != holder)
            continue;
        g_ptr_array_add(tokens, token);
        *any |= token->count > 0;
    }
    return tokens;
}

static const GdToken *draw_one(PackPlay *play, const PackDeck *deck, const GdThing *holder,
                               const char *label)
{
    gboolean any = FALSE;
    const GPtrArray *tokens = contents_for(play, deck, holder, FALSE, &any);
    if (!any && deck->shuffle == PACK_SHUFFLE_EMPTY) {
        tokens = contents_for(play, deck, holder, TRUE, &any);
        if (any && pack_going(play))
            pack_shuffle_aloud(play, deck);
    }
    if (!pack_going(play))
        return NULL;
    if (!any)
        gd_say(play->run, GD_LINE_RESULT, "%s: there is nothing left to draw.",
               gd_label_phrase(play->run, deck->label));
    return gd_draw_token(play->run, label, tokens);
}

static void store_token(PackFrame *frame, const PackStep *step, const PackToken *token)
{
    if (step->slot >= 0)
        pack_store(frame, step->slot, (PackValue){.word = token ? token->id : ""});
}

static void run_draw(PackFrame *frame, const PackStep *step)
{
    const Cards *cards = step->details;
    PackPlay *play = frame->play;
    GdThing *holder = cards->holder ? pack_eval(frame, cards->holder).thing : NULL;
    pack_set_audience(play, NULL);
    const GdToken *drawn =
        draw_one(play, cards->deck, holder, gd_label_phrase(play->run, cards->deck->label));
    const PackToken *token = drawn ? drawn->data : NULL;
    store_token(frame, step, token);
    if (!token)
        return;
    pack_take_token(play, drawn);
    if (!holder)
        holder = gd_active(play->run);
    if (!token->keep)
        pack_run_token(play, token, drawn->owner ? drawn->owner : holder, NULL);
}

static void run_deal(PackFrame *frame, const PackStep *step)
{
    const Cards *cards = step->details;
    PackPlay *play = frame->play;
    GdRun *run = play->run;
    GdThing *holder = pack_eval(frame, cards->holder).thing;
    int count = pack_int(frame, cards->count, 1);
    if (cards->up_to)
        count = pack_int(frame, cards->up_to, 0) - pack_hand_size(play->pack, holder, cards->deck);
    if (!holder || count_of(frame, step, count) <= 0)
        return;
    const char *label = gd_phrase(run, "%s for %s", gd_label_phrase(run, cards->deck->label),
                                  gd_title(run, holder));
    pack_set_audience(play, pack_hand_audience(play->pack, holder, NULL));
    int dealt = 0;
    for (; dealt < count; dealt++) {
        const GdToken *drawn = draw_one(play, cards->deck, holder, label);
        if (!drawn)
            break;
        pack_change_hand(run, holder, drawn->data, 1);
    }
    pack_set_audience(play, NULL);
    if (dealt > 0)
        gd_say(run, GD_LINE_RESULT, "Dealt to %s: %s.", gd_title(run, holder),
               gd_plural(run, "%d card", "%d cards", dealt));
}

static const PackToken *ask_card(PackPlay *play, const PackStep *step, const GdThing *holder)
{
    const Cards *cards = step->details;
    GdRun *run = play->run;
    GdItem *items = gd_keep(run, g_new0(GdItem, cards->deck->tokens->len), g_free);
    GdQuestion question = {.kind = GD_ASK_CHOICE, .items = items};
    GD_EACH (PackToken, token, cards->deck->tokens) {
        const char *help = gd_node_get(token->node, "help");
        if (gd_get_int(holder, token->held_key) > 0)
            items[question.n_items++] =
                (GdItem){token->id, gd_label_phrase(run, gd_node_label(token->node)),
                         help ? gd_label_phrase(run, help) : NULL};
    }
    if (question.n_items == 0)
        return NULL;
    question.fallback = items[0].id;
    question.prompt = pack_step_is(step, "play")
                          ? gd_phrase(run, "Which card is played by %s?", gd_title(run, holder))
                          : gd_phrase(run, "Which card is given up by %s?", gd_title(run, holder));
    pack_set_audience(play, pack_hand_audience(play->pack, holder, NULL));
    const char *id = question.n_items > 1 ? gd_ask(run, &question) : items[0].id;
    pack_set_audience(play, NULL);
    return pack_find_token(play->pack, id);
}

/* Players who hold real cards may have others than Guidon dealt them. The GM's word then goes, and
 * the card takes the place of one in the hand. */
static void give_up(PackPlay *play, GdThing *holder, const PackToken *token)
{
    GdRun *run = play->run;
    const PackToken *held = token;
    if (gd_get_int(holder, token->held_key) <= 0) {
        pack_set_audience(play, pack_hand_audience(play->pack, holder, token));
        gd_warn(run, "The hand of %s has no “%s”.", gd_title(run, holder),
                gd_label_phrase(run, gd_node_label(token->node)));
        pack_set_audience(play, NULL);
        held = NULL;
        GD_EACH (PackToken, other, token->deck->tokens)
            if (!token->keep && !other->keep && gd_get_int(holder, other->held_key) > 0)
                held = other;
    }
    if (held)
        pack_change_hand(run, holder, held, -1);
    gd_tally(run, token->owners >= PACK_FOR_SIDE ? holder : gd_run_game(run), token->drawn_key, 1);
}

static void run_play(PackFrame *frame, const PackStep *step)
{
    const Cards *cards = step->details;
    PackPlay *play = frame->play;
    GdRun *run = play->run;
    GdThing *holder = pack_eval(frame, cards->holder).thing;
    const char *named = cards->card ? pack_eval(frame, cards->card).word : NULL;
    int count = count_of(frame, step, pack_int(frame, cards->count, 1));
    gboolean plays = pack_step_is(step, "play");
    store_token(frame, step, NULL);
    for (int i = 0; holder && i < count && pack_work(play, step->node, 1); i++) {
        pack_set_audience(play, NULL);
        const PackToken *token =
            cards->card ? pack_find_token(play->pack, named) : ask_card(play, step, holder);
        if (!token && !cards->card && plays)
            gd_warn(run, "The hand of %s is empty.", gd_title(run, holder));
        if (!token || token->deck != cards->deck)
            return;
        give_up(play, holder, token);
        const char *label = gd_label_phrase(run, gd_node_label(token->node));
        if (plays)
            gd_say(run, GD_LINE_RESULT, "Played by %s: “%s”.", gd_title(run, holder), label);
        else
            gd_say(run, GD_LINE_RESULT, "Given up by %s: “%s”.", gd_title(run, holder), label);
        store_token(frame, step, token);
        if (plays)
            pack_run_token(play, token, holder, NULL);
    }
}

static void run_shuffle(PackFrame *frame, const PackStep *step)
{
    const Cards *cards = step->details;
    guint units = gd_state_all(gd_run_state(frame->play->run), GD_KIND_UNIT)->len;
    if (pack_work(frame->play, step->node, (int)(cards->deck->tokens->len * (units / 8 + 1))))
        pack_shuffle_aloud(frame->play, cards->deck);
}

void pack_list_hand(GdRun *run, const GdInput *declared, GArray *choices)
{
    const PackInput *input = declared->data;
    const Pack *pack = gd_run_rules(run)->data;
    const GdThing *holder = gd_active(run);
    GD_EACH (PackInput, earlier, input->procedure->inputs)
        if (earlier_at == 0 && earlier != input && gd_in_thing(run, earlier->id))
            holder = gd_in_thing(run, earlier->id);
    for (; holder && choices->len == 0; holder = holder->parent)
        for (const GdChoice *word = input->type.words; word && word->id; word++) {
            const PackToken *token = pack_find_token(pack, word->id);
            if (token && gd_get_int(holder, token->held_key) > 0)
                g_array_append_val(choices, *word);
        }
}

const PackStepKind pack_deck_steps[] = {
    {"draw", sizeof(Cards), check_draw, run_draw},
    {"deal", sizeof(Cards), check_deal, run_deal},
    {"play", sizeof(Cards), check_play, run_play},
    {"discard", sizeof(Cards), check_play, run_play},
    {"shuffle", sizeof(Cards), check_draw, run_shuffle},
    {NULL},
};
