/* The real dice and cards after the "/" of a typed line.
 *
 * Whether "12" is a 1 and a 2 depends on the dice asked for, so the procedure is run, without
 * changing anything, to learn each batch in turn. */
#include "cards.h"
#include "typed-private.h"

typedef struct {
    GdParse *parse;
    GQueue dice, cards; /* GdTypedWord, not yet used */
    GPtrArray *owned;
} Pieces;

static GdTypedWord *piece_new(Pieces *pieces, int start, int length)
{
    GdTypedWord *piece = g_new0(GdTypedWord, 1);

    *piece = (GdTypedWord){.value = g_strndup(pieces->parse->line + start, length),
                           .start = start,
                           .end = start + length};
    g_ptr_array_add(pieces->owned, piece);
    g_ptr_array_add(pieces->owned, piece->value);
    return piece;
}

static void sort_pieces(Pieces *pieces)
{
    GdParse *parse = pieces->parse;
    const char *gaps = " \t\n,/";
    const char *at = parse->line + ((GdTypedWord *)parse->words->pdata[parse->real_from - 1])->end;

    while (*(at += strspn(at, gaps))) {
        GdTypedWord *piece = piece_new(pieces, (int)(at - parse->line), (int)strcspn(at, gaps));

        at += strlen(piece->value);
        if (g_str_equal(piece->value, "!"))
            parse->typed->call->overrule = TRUE;
        else if (gd_card_parse(piece->value) >= 0 || *piece->value == '#')
            g_queue_push_tail(&pieces->cards, piece);
        else
            g_queue_push_tail(&pieces->dice, piece);
    }
}

static gboolean is_digits(const char *word)
{
    return !word[strspn(word, "0123456789")];
}

static gboolean has_one_digit_faces(const GdDice *dice)
{
    for (int i = 0; dice->listed && i < dice->sides; i++)
        if (dice->listed[i] > 9)
            return FALSE;
    return dice->listed || dice->sides <= 9;
}

static GdTypedWord *take_face(Pieces *pieces, gboolean one_digit)
{
    GdTypedWord *piece = g_queue_pop_head(&pieces->dice);
    int length = piece->end - piece->start;

    if (!one_digit || length == 1 || !is_digits(piece->value))
        return piece;
    g_queue_push_head(&pieces->dice, piece_new(pieces, piece->start + 1, length - 1));
    return piece_new(pieces, piece->start, 1);
}

static gboolean stands_for_batch(const char *word)
{
    return g_str_equal(word, "-") || g_ascii_isalpha(word[strlen(word) - 1]);
}

static gboolean is_face(const GdDice *dice, const char *typed)
{
    int face;

    if (!gd_parse_int(typed, &face))
        return FALSE;
    for (int i = 0; i < dice->sides; i++)
        if (face == (dice->listed ? dice->listed[i] : i + 1))
            return TRUE;
    return face == 0 && (dice->sides == 10 || dice->sides == 100);
}

/* Whether what is left of the line begins with a whole batch of faces. */
static gboolean has_faces_for(const Pieces *pieces, const GdDice *dice)
{
    Pieces trial = *pieces;
    g_autoptr(GQueue) left = g_queue_copy((GQueue *)&pieces->dice);
    int found = 0;

    trial.dice = *left;
    while (found < dice->count && trial.dice.head &&
           is_face(dice, take_face(&trial, has_one_digit_faces(dice))->value))
        found++;
    *left = trial.dice;
    return found == dice->count;
}

/* A number on its own is the hits or the total, wherever it cannot begin the faces. */
static gboolean take_reading(Pieces *pieces, const GdNeed *need, GdTypedWord *batch)
{
    const GdTypedWord *piece = g_queue_peek_head(&pieces->dice);
    gboolean is_whole_word = !g_ascii_isdigit(pieces->parse->line[piece->start - 1]);
    int number, least, most;

    if (!is_whole_word || !is_digits(piece->value) || (piece->value[0] == '0' && piece->value[1]) ||
        !gd_parse_int(piece->value, &number) || !gd_dice_takes_number(&need->dice, &least, &most) ||
        number < least || number > most || has_faces_for(pieces, &need->dice))
        return FALSE;
    gd_need_answer_number(need, pieces->parse->typed->call, number);
    *batch = *(GdTypedWord *)g_queue_pop_head(&pieces->dice);
    return TRUE;
}

/* Moves the next batch into the call, and sets `batch` to where it was typed. */
static gboolean take_batch(Pieces *pieces, const GdNeed *need, GdTypedWord *batch)
{
    gboolean is_dice = need->kind == GD_NEED_DICE;
    GQueue *queue = is_dice ? &pieces->dice : &pieces->cards;
    GdCall *call = pieces->parse->typed->call;

    if (is_dice && take_reading(pieces, need, batch))
        return TRUE;
    for (int i = 0; i < (is_dice ? need->dice.count : need->draw.count); i++) {
        if (g_queue_is_empty(queue))
            return gd_parse_fail(pieces->parse, NULL, gd_need_describe(need));

        const GdTypedWord *piece =
            is_dice ? take_face(pieces, has_one_digit_faces(&need->dice)) : g_queue_pop_head(queue);
        if (i == 0)
            batch->start = piece->start;
        batch->end = piece->end;
        if (is_dice)
            gd_call_add_dice(call, piece->value);
        else
            gd_call_add_cards(call, piece->value);
        if (is_dice && i == 0 && stands_for_batch(piece->value))
            break;
    }
    return TRUE;
}

/* Past a roll that is left to the program, nobody may know yet what will be asked for. */
static void take_the_rest(Pieces *pieces)
{
    GdCall *call = pieces->parse->typed->call;

    for (GList *each = pieces->dice.head; each; each = each->next)
        gd_call_add_dice(call, ((GdTypedWord *)each->data)->value);
    for (GList *each = pieces->cards.head; each; each = each->next)
        gd_call_add_cards(call, ((GdTypedWord *)each->data)->value);
}

static GdOutcome *rehearse(const GdParse *parse)
{
    g_autoptr(GdCall) call = gd_call_copy(parse->typed->call);

    call->overrule = call->ask_dice = call->ask_cards = TRUE;
    return gd_engine_run(&parse->context, call);
}

static gboolean can_answer(const Pieces *pieces, const GdOutcome *outcome)
{
    if (outcome->verdict != GD_NEEDS || outcome->need->kind == GD_NEED_ANSWER)
        return FALSE;

    const GList *next =
        outcome->need->kind == GD_NEED_DICE ? pieces->dice.head : pieces->cards.head;
    return next && !g_str_equal(((GdTypedWord *)next->data)->value, "-");
}

/* A token is called by a word or a unit's number, which looks like dice until one is asked for. */
static void expect_token(Pieces *pieces, const GdOutcome *outcome)
{
    const GdTypedWord *word = g_queue_peek_head(&pieces->dice);
    const GdTypedWord *card = g_queue_peek_head(&pieces->cards);
    if (outcome->verdict == GD_NEEDS && outcome->need->draw.labels && word &&
        (!card || word->start < card->start))
        g_queue_push_head(&pieces->cards, g_queue_pop_head(&pieces->dice));
}

static gboolean take_batches(Pieces *pieces)
{
    GdTypedWord batch = {0};

    for (;;) {
        g_autoptr(GdOutcome) outcome = rehearse(pieces->parse);
        const GdTypedWord *spare =
            g_queue_peek_head(pieces->dice.head ? &pieces->dice : &pieces->cards);

        if (outcome->verdict == GD_REFUSED && batch.end && outcome->culprit &&
            g_str_has_prefix(outcome->culprit, "--"))
            return gd_parse_fail(pieces->parse, &batch, gd_text_render(outcome->message));
        if (outcome->verdict == GD_DONE && spare)
            return gd_parse_fail(
                pieces->parse, spare,
                g_strdup_printf(_("“%s” is more than this action asks for."), spare->value));
        expect_token(pieces, outcome);
        if (!can_answer(pieces, outcome))
            break;
        if (!take_batch(pieces, outcome->need, &batch))
            return FALSE;
    }
    take_the_rest(pieces);
    return TRUE;
}

static void mark(GdParse *parse, const char *culprit, const GQueue *pieces)
{
    if (pieces->head)
        gd_parse_mark(parse, culprit, ((GdTypedWord *)pieces->head->data)->start,
                      ((GdTypedWord *)pieces->tail->data)->end);
}

gboolean gd_parse_real_dice(GdParse *parse)
{
    if (parse->real_from >= parse->words->len)
        return TRUE;

    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    Pieces pieces = {parse, G_QUEUE_INIT, G_QUEUE_INIT, owned};

    sort_pieces(&pieces);
    mark(parse, "--dice", &pieces.dice);
    mark(parse, "--cards", &pieces.cards);

    gboolean whole = take_batches(&pieces);
    g_queue_clear(&pieces.dice);
    g_queue_clear(&pieces.cards);
    return whole;
}
