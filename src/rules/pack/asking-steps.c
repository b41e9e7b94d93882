/* The steps that get a value without dice: <let>, <cards> and <ask>. */
#include "cards.h"
#include "steps.h"

static void check_let(PackScope *scope, PackStep *step)
{
    int earlier = pack_scope_find(scope, pack_need(scope->pack, step->node, "id"));
    PackType wanted = {PACK_ANY, earlier < 0 ? NULL : scope->types[earlier].words};
    step->value = pack_parse(scope, step->node, pack_need(scope->pack, step->node, "is"), wanted);
    pack_check_modifiers(scope, step);
    PackType type = step->value->type;
    if (step->modifiers->len &&
        pack_expect(scope->pack, step->value, PACK_TYPE(PACK_FRACTION), step->label))
        type.kind = MAX(type.kind, PACK_WHOLE);
    pack_name_result(scope, step, type);
}

/* With a label it shows in the trace, and that line bears any mark of a house value. */
static void run_let(PackFrame *frame, const PackStep *step)
{
    PackPlay *play = frame->play;
    PackValue start = pack_eval(frame, step->value);
    PackSum sum = pack_add_modifiers(frame, step, FALSE);
    PackValue value =
        sum.sum ? pack_fraction(play, step->node, start.top + sum.sum * start.bottom, start.bottom)
                : start;
    if (sum.list || gd_node_get(step->node, "label")) {
        PackType type = step->value->type;
        const char *first = pack_mark(play->run, pack_show(play->run, start, type), play->house);
        gd_say(play->run, GD_LINE_WORKING, "%s: %s", gd_label_phrase(play->run, step->label),
               pack_working(play->run, first, sum, pack_show(play->run, value, type)));
        play->house = FALSE;
    }
    pack_store(frame, step->slot, value);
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
static const GdChoice suits[] = {{"spades", N_("Spades")},
                                 {"hearts", N_("Hearts")},
                                 {"clubs", N_("Clubs")},
                                 {"diamonds", N_("Diamonds")},
                                 {NULL}};

static void check_cards(PackScope *scope, PackStep *step)
{
    step->mode = pack_pick(scope->pack, step->node, "read", card_readings);
    step->value = pack_optional(scope, step->node, "count", PACK_WHOLE);
    gboolean by_suit = card_readers[step->mode] == suit_of;
    if (by_suit && step->value)
        pack_mistake(
            scope->pack, step->node,
            _("A suit is read from one card. Leave out “count”, and use <repeat> for more."));
    pack_name_result(scope, step, by_suit ? (PackType){PACK_WORD, suits} : PACK_TYPE(PACK_WHOLE));
}

static void run_cards(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    const char *deck = gd_node_get(step->node, "deck");
    int (*read)(const char *) = card_readers[step->mode];
    int count = pack_int(frame, step->value, 1);
    if (count > GD_MAX_DICE)
        pack_fail(frame->play, step->node,
                  gd_phrase(run, "%d cards are too many; the most is %d.", count, GD_MAX_DICE));
    int sum = 0;
    for (; count > 0 && pack_work(frame->play, step->node, GD_DECK_SIZE); count -= GD_DECK_SIZE)
        GD_EACH (char, card,
                 gd_draw_from_deck(run, deck ? deck : "cards", gd_label_phrase(run, step->label),
                                   MIN(count, GD_DECK_SIZE), read))
            sum += read(card);
    pack_store(frame, step->slot,
               read == suit_of ? (PackValue){.word = suits[sum].id} : PACK_NUMBER(sum));
}

static void check_ask(PackScope *scope, PackStep *step)
{
    static const char *const types[] = {"switch", "number", "choice", NULL};
    const GdNode *node = step->node;
    step->data = pack_choices(scope->pack, node, "choice");
    int picked = pack_pick(scope->pack, node, "type", types);
    PackType type = {picked ? PACK_WHOLE : PACK_SWITCH, step->data};
    if (step->data)
        type.kind = PACK_WORD;
    else if (picked == 2)
        pack_mistake(scope->pack, node, _("List what can be chosen, each as a <choice>."));
    step->mode = type.kind;
    step->text = pack_text(scope, node, pack_need(scope->pack, node, "prompt"));
    if (gd_node_get(node, "default"))
        step->value = pack_parse(scope, node, gd_node_get(node, "default"), type);
    step->subject = pack_optional(scope, node, "min", PACK_WHOLE);
    step->limit = pack_optional(scope, node, "max", PACK_WHOLE);
    pack_name_result(scope, step, type);
}

static PackValue ask_number(PackFrame *frame, const PackStep *step, GdQuestion *question)
{
    question->kind = GD_ASK_NUMBER;
    question->min = pack_int(frame, step->subject, 0);
    question->max = pack_int(frame, step->limit, GD_MAX_NUMBER);
    if (question->max <= question->min)
        return PACK_NUMBER(question->min);
    int number = pack_int(frame, step->value, 0);
    if (step->value)
        question->fallback =
            gd_format(frame->play->run, "%d", CLAMP(number, question->min, question->max));
    gd_parse_int(gd_ask(frame->play->run, question), &number);
    return PACK_NUMBER(number);
}

static PackValue ask_choice(PackFrame *frame, const PackStep *step, GdQuestion *question)
{
    GdRun *run = frame->play->run;
    question->kind = GD_ASK_CHOICE;
    question->items = pack_items(run, step->data, &question->n_items);
    const char *fallback =
        step->value ? pack_word(step->data, pack_eval(frame, step->value).word) : "";
    question->fallback = *fallback ? fallback : NULL;
    return (PackValue){.word = pack_word(step->data, gd_ask(run, question))};
}

static void run_ask(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    GdQuestion question = {.prompt = pack_fill(frame, step->text)};
    PackValue answer;
    if (step->mode == PACK_SWITCH)
        answer = PACK_NUMBER(
            gd_ask_yes(run, question.prompt, step->value && pack_holds(frame, step->value)));
    else
        answer = (step->mode == PACK_WORD ? ask_choice : ask_number)(frame, step, &question);
    gd_say(run, GD_LINE_WORKING, "%s %s", question.prompt,
           pack_show(run, answer, (PackType){step->mode, step->data}));
    frame->play->house = FALSE;
    pack_store(frame, step->slot, answer);
}

const PackStepKind pack_asking_steps[] = {
    {"let", check_let, run_let},
    {"cards", check_cards, run_cards},
    {"ask", check_ask, run_ask},
    {NULL},
};
