/* The steps that get a value without dice: <let>, <cards> and <ask>. */
#include "cards.h"
#include "roll-parts.h"

typedef struct {
    const PackExpr *is;
    const PackText *text; /* how the working says the value before its modifiers, or NULL */
} Let;

static void check_let(PackScope *scope, PackStep *step)
{
    Let *let = step->details;
    int earlier = pack_scope_find(scope, pack_need(scope->pack, step->node, "id"));
    PackType wanted = {PACK_ANY, earlier < 0 ? NULL : scope->types[earlier].words};
    let->is = pack_parse(scope, step->node, pack_need(scope->pack, step->node, "is"), wanted);
    pack_check_modifiers(scope, step);
    let->text = pack_text(scope, step->node, gd_node_get(step->node, "text"));
    PackType type = let->is->type;
    if (step->modifiers->len &&
        pack_expect(scope->pack, let->is, PACK_TYPE(PACK_FRACTION), step->label))
        type.kind = MAX(type.kind, PACK_WHOLE);
    pack_name_result(scope, step, type);
}

/* With a label it shows in the trace. */
static void run_let(PackFrame *frame, const PackStep *step)
{
    const Let *let = step->details;
    PackPlay *play = frame->play;
    PackValue start = pack_eval(frame, let->is);
    PackSum sum = pack_add_modifiers(frame, step, FALSE);
    PackValue value = start;
    if (sum.sum)
        value = pack_fraction(play, step->node, start.top + sum.sum * start.bottom, start.bottom);
    if (!pack_going(play))
        return;
    if (let->text && sum.list) {
        const char *working = gd_join(play->run, pack_fill(frame, let->text), sum.list);
        gd_say(play->run, GD_LINE_WORKING, "%s = %s.", working,
               pack_show(play->run, value, let->is->type));
    } else if (sum.list || gd_node_get(step->node, "label")) {
        PackType type = let->is->type;
        const char *first = pack_show(play->run, start, type);
        gd_say(play->run, GD_LINE_WORKING, "%s: %s", gd_label_phrase(play->run, step->label),
               pack_working(play->run, first, sum, pack_show(play->run, value, type)));
    }
    PackRoll *roll = frame->slots[step->slot].roll; /* a total that is changed keeps its dice */
    pack_store(frame, step->slot, value);
    if (roll && roll->parts)
        frame->slots[step->slot].roll = roll;
}

static int is_face(const char *card)
{
    return gd_card_rank(card) > 10;
}

static int is_ace(const char *card)
{
    return gd_card_rank(card) == 1;
}

static int is_red(const char *card)
{
    return gd_card_suit(card) == GD_HEARTS || gd_card_suit(card) == GD_DIAMONDS;
}

static int is_black(const char *card)
{
    return !is_red(card);
}

static int suit_of(const char *card)
{
    return gd_card_suit(card);
}

static const char *const card_readings[] = {"rank", "suit", "faces", "aces", "red", "black", NULL};
static int (*const card_readers[])(const char *) = {gd_card_rank, suit_of, is_face,
                                                    is_ace,       is_red,  is_black};

typedef struct {
    const PackExpr *count;
    int (*read)(const char *card);
    const PackParts *parts;
} Cards;

static void check_cards(PackScope *scope, PackStep *step)
{
    Cards *cards = step->details;
    cards->read = card_readers[pack_pick(scope->pack, step->node, "read", card_readings)];
    cards->count = pack_optional(scope, step->node, "count", PACK_WHOLE);
    gboolean by_suit = cards->read == suit_of;
    if (by_suit && cards->count)
        pack_mistake(
            scope->pack, step->node,
            _("A suit is read from one card. Leave out “count”, and use <repeat> for more."));
    pack_name_result(scope, step,
                     by_suit ? (PackType){PACK_WORD, pack_suits} : PACK_TYPE(PACK_WHOLE));
    cards->parts = pack_offer_parts(scope, step);
}

typedef int (*Classify)(const char *card);

/* All that is read of a card, or NULL if that is both its rank and its suit. */
static Classify classifier(const Cards *cards)
{
    gboolean by_suit = cards->read == suit_of || cards->read == is_red || cards->read == is_black;
    if (!pack_reads_parts(cards->parts))
        return cards->read;
    if (!by_suit && !pack_reads_suits(cards->parts))
        return gd_card_rank;
    return by_suit && !pack_reads_ranks(cards->parts) ? suit_of : NULL;
}

static void store_cards(PackFrame *frame, const PackStep *step, const GPtrArray *drawn)
{
    const Cards *cards = step->details;
    int *ranks = gd_keep(frame->play->run, g_new(int, drawn->len + 1), g_free), sum = 0;
    GD_EACH (char, card, drawn) {
        ranks[card_at] = gd_card_rank(card);
        sum += cards->read(card);
    }
    pack_store(frame, step->slot,
               cards->read == suit_of ? (PackValue){.word = pack_suits[sum].id} : PACK_NUMBER(sum));
    int count = gd_keep_faces(ranks, (int)drawn->len, 0);
    pack_store_parts(frame, step->slot,
                     (PackRoll){cards->parts, .faces = ranks, .count = count, .cards = drawn});
}

static void run_cards(PackFrame *frame, const PackStep *step)
{
    const Cards *cards = step->details;
    GdRun *run = frame->play->run;
    const char *deck = gd_node_get(step->node, "deck");
    int count = pack_int(frame, cards->count, 1);
    if (count > GD_MAX_DICE)
        pack_fail(frame->play, step->node,
                  gd_phrase(run, "%d cards are too many; the most is %d.", count, GD_MAX_DICE));
    GPtrArray *drawn = gd_list(run);
    for (; count > 0 && pack_work(frame->play, step->node, GD_DECK_SIZE); count -= GD_DECK_SIZE)
        GD_EACH (char, card,
                 gd_draw_from_deck(run, deck ? deck : "cards", gd_label_phrase(run, step->label),
                                   MIN(count, GD_DECK_SIZE), classifier(cards)))
            g_ptr_array_add(drawn, card);
    store_cards(frame, step, drawn);
}

typedef struct {
    PackType type;
    const PackText *prompt;
    const PackExpr *fallback, *min, *max;
} Ask;

static void check_ask(PackScope *scope, PackStep *step)
{
    Ask *ask = step->details;
    static const char *const types[] = {"switch", "number", "choice", NULL};
    const GdNode *node = step->node;
    const GdChoice *choices = pack_choices(scope->pack, node, "choice");
    int picked = pack_pick(scope->pack, node, "type", types);
    PackType type = {picked ? PACK_WHOLE : PACK_SWITCH, choices};
    if (choices)
        type.kind = PACK_WORD;
    else if (gd_node_is(node, "type", "choice"))
        pack_mistake(scope->pack, node, _("List what can be chosen, each as a <choice>."));
    ask->type = type;
    ask->prompt = pack_text(scope, node, pack_need(scope->pack, node, "prompt"));
    if (gd_node_get(node, "default"))
        ask->fallback = pack_parse(scope, node, gd_node_get(node, "default"), type);
    ask->min = pack_optional(scope, node, "min", PACK_WHOLE);
    ask->max = pack_optional(scope, node, "max", PACK_WHOLE);
    pack_name_result(scope, step, type);
}

static PackValue ask_number(PackFrame *frame, const PackStep *step, GdQuestion *question)
{
    const Ask *ask = step->details;
    question->kind = GD_ASK_NUMBER;
    question->min = pack_int(frame, ask->min, 0);
    question->max = pack_int(frame, ask->max, GD_MAX_NUMBER);
    if (question->max <= question->min)
        return PACK_NUMBER(question->min);
    int number = pack_int(frame, ask->fallback, 0);
    if (ask->fallback)
        question->fallback =
            gd_format(frame->play->run, "%d", CLAMP(number, question->min, question->max));
    gd_parse_int(gd_ask(frame->play->run, question), &number);
    return PACK_NUMBER(number);
}

static PackValue ask_choice(PackFrame *frame, const PackStep *step, GdQuestion *question)
{
    const Ask *ask = step->details;
    GdRun *run = frame->play->run;
    question->kind = GD_ASK_CHOICE;
    question->items = pack_items(run, ask->type.words, &question->n_items);
    const char *fallback =
        ask->fallback ? pack_word(ask->type.words, pack_eval(frame, ask->fallback).word) : "";
    question->fallback = *fallback ? fallback : NULL;
    return (PackValue){.word = pack_word(ask->type.words, gd_ask(run, question))};
}

static void run_ask(PackFrame *frame, const PackStep *step)
{
    const Ask *ask = step->details;
    GdRun *run = frame->play->run;
    GdQuestion question = {.prompt = pack_fill(frame, ask->prompt)};
    if (!pack_going(frame->play))
        return;
    PackValue answer;
    if (ask->type.kind == PACK_SWITCH)
        answer = PACK_NUMBER(
            gd_ask_yes(run, question.prompt, ask->fallback && pack_holds(frame, ask->fallback)));
    else if (ask->type.kind == PACK_WORD)
        answer = ask_choice(frame, step, &question);
    else
        answer = ask_number(frame, step, &question);
    gd_say(run, GD_LINE_WORKING, "%s %s", question.prompt, pack_show(run, answer, ask->type));
    pack_store(frame, step->slot, answer);
}

const PackStepKind pack_asking_steps[] = {
    {"let", sizeof(Let), check_let, run_let},
    {"cards", sizeof(Cards), check_cards, run_cards},
    {"ask", sizeof(Ask), check_ask, run_ask},
    {NULL},
};
