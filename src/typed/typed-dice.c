/* The real dice and cards after the "/" of a typed line.
 *
 * Whether "12" is a 1 and a 2 depends on the dice asked for, so the procedure is run, without
 * changing anything, to learn each batch in turn. */
#include "cards.h"
#include "typed-private.h"

typedef struct {
    GdParse *parse;
    GQueue dice, cards; /* GdWord, not yet used */
    GPtrArray *owned;
} Real;

static GdWord *piece_new(Real *real, int start, int length)
{
    GdWord *piece = g_new0(GdWord, 1);

    *piece = (GdWord){.value = g_strndup(real->parse->line + start, length),
                      .start = start,
                      .end = start + length};
    g_ptr_array_add(real->owned, piece);
    g_ptr_array_add(real->owned, piece->value);
    return piece;
}

static void sort_pieces(Real *real)
{
    GdParse *parse = real->parse;
    const char *gaps = " \t\n,/";
    const char *at = parse->line + ((GdWord *)parse->words->pdata[parse->real_from - 1])->end;

    while (*(at += strspn(at, gaps))) {
        GdWord *piece = piece_new(real, (int)(at - parse->line), (int)strcspn(at, gaps));

        at += strlen(piece->value);
        if (g_str_equal(piece->value, "!"))
            parse->typed->call->overrule = TRUE;
        else if (gd_card_parse(piece->value) >= 0 || *piece->value == '#')
            g_queue_push_tail(&real->cards, piece);
        else
            g_queue_push_tail(&real->dice, piece);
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

static GdWord *take_face(Real *real, gboolean one_digit)
{
    GdWord *piece = g_queue_pop_head(&real->dice);
    int length = piece->end - piece->start;

    if (!one_digit || length == 1 || !is_digits(piece->value))
        return piece;
    g_queue_push_head(&real->dice, piece_new(real, piece->start + 1, length - 1));
    return piece_new(real, piece->start, 1);
}

static gboolean stands_for_batch(const char *word)
{
    return g_str_equal(word, "-") || g_ascii_isalpha(word[strlen(word) - 1]);
}

/* Moves the next batch into the call, and sets `batch` to where it was typed. */
static gboolean take_batch(Real *real, const GdNeed *need, GdWord *batch)
{
    gboolean is_dice = need->kind == GD_NEED_DICE;
    GQueue *queue = is_dice ? &real->dice : &real->cards;
    GdCall *call = real->parse->typed->call;

    for (int i = 0; i < (is_dice ? need->dice.count : need->draw.count); i++) {
        if (g_queue_is_empty(queue))
            return gd_parse_fail(real->parse, NULL, gd_need_describe(need));

        const GdWord *piece =
            is_dice ? take_face(real, has_one_digit_faces(&need->dice)) : g_queue_pop_head(queue);
        batch->start = i == 0 ? piece->start : batch->start;
        batch->end = piece->end;
        (is_dice ? gd_call_add_dice : gd_call_add_cards)(call, piece->value);
        if (is_dice && i == 0 && stands_for_batch(piece->value))
            break;
    }
    return TRUE;
}

/* Past a roll that is left to the program, nobody may know yet what will be asked for. */
static void take_the_rest(Real *real)
{
    GdCall *call = real->parse->typed->call;

    for (GList *each = real->dice.head; each; each = each->next)
        gd_call_add_dice(call, ((GdWord *)each->data)->value);
    for (GList *each = real->cards.head; each; each = each->next)
        gd_call_add_cards(call, ((GdWord *)each->data)->value);
}

static GdOutcome *rehearse(const GdParse *parse)
{
    g_autoptr(GdCall) call = gd_call_copy(parse->typed->call);

    call->overrule = call->ask_dice = call->ask_cards = TRUE;
    return gd_engine_run(&parse->context, call);
}

static gboolean can_answer(const Real *real, const GdOutcome *outcome)
{
    if (outcome->verdict != GD_NEEDS || outcome->need->kind == GD_NEED_ANSWER)
        return FALSE;

    const GList *next = outcome->need->kind == GD_NEED_DICE ? real->dice.head : real->cards.head;
    return next && !g_str_equal(((GdWord *)next->data)->value, "-");
}

static gboolean take_batches(Real *real)
{
    GdWord batch = {0};

    for (;;) {
        g_autoptr(GdOutcome) outcome = rehearse(real->parse);
        const GdWord *spare = g_queue_peek_head(real->dice.head ? &real->dice : &real->cards);

        if (outcome->verdict == GD_REFUSED && batch.end && outcome->culprit &&
            g_str_has_prefix(outcome->culprit, "--"))
            return gd_parse_fail(real->parse, &batch, gd_text_render(outcome->message));
        if (outcome->verdict == GD_DONE && spare)
            return gd_parse_fail(
                real->parse, spare,
                g_strdup_printf(_("“%s” is more than this action asks for."), spare->value));
        if (!can_answer(real, outcome))
            break;
        if (!take_batch(real, outcome->need, &batch))
            return FALSE;
    }
    take_the_rest(real);
    return TRUE;
}

static void mark(GdParse *parse, const char *culprit, const GQueue *pieces)
{
    if (pieces->head)
        gd_parse_mark(parse, culprit, ((GdWord *)pieces->head->data)->start,
                      ((GdWord *)pieces->tail->data)->end);
}

gboolean gd_parse_real(GdParse *parse)
{
    if (parse->real_from >= parse->words->len)
        return TRUE;

    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    Real real = {parse, G_QUEUE_INIT, G_QUEUE_INIT, owned};

    sort_pieces(&real);
    mark(parse, "--dice", &real.dice);
    mark(parse, "--cards", &real.cards);

    gboolean whole = take_batches(&real);
    g_queue_clear(&real.dice);
    g_queue_clear(&real.cards);
    return whole;
}
