/* Answering a request for cards, and the 52-card deck. */
#include "cards.h"
#include "run-private.h"

/* A playing card, or the card of the unit with that id or number. */
static const char *card_meant(GdRun *run, const char *typed)
{
    int index = gd_card_parse(typed);
    if (index >= 0)
        return gd_card_name(index);
    guint holders = GD_KIND_BIT(GD_KIND_UNIT) | GD_KIND_BIT(GD_KIND_SIDE);
    return gd_get_text(gd_state_resolve(run->context.state, holders, typed, NULL), FACT_CARD);
}

static guint take_typed(GdRun *run, const GdDraw *draw, GPtrArray *left)
{
    const char *typed = run->call->cards->pdata[run->cards_used++];
    const char *card = draw->explain || gd_card_parse(typed) >= 0 ? card_meant(run, typed) : NULL;
    guint at = 0;
    if (g_ptr_array_find_with_equal_func(left, card ? card : typed, g_str_equal, &at))
        return at;

    const char *why = card && draw->explain ? draw->explain(run, card) : NULL;
    if (why)
        gd_run_stop(run, GD_REFUSED, g_strdup(why));
    else if (card)
        gd_refuse(run, "The card %s has been drawn already.", card);
    else
        gd_refuse(run, "“%s” is not a card. Give its rank and suit, such as KH or 10S.", typed);
    return 0;
}

static void obtain(GdRun *run, const GdDraw *draw, GPtrArray *drawn)
{
    const GPtrArray *queue = run->call->cards;
    int queued = (int)(queue->len - run->cards_used);
    gboolean typed = queued > 0 && !g_str_equal(queue->pdata[run->cards_used], "-");
    run->blamed = "--cards";
    if (queued == 0 && run->call->ask_cards)
        gd_run_need(run, &(GdNeed){GD_NEED_CARDS, .draw = *draw});
    else if (typed && queued < draw->count)
        gd_refuse(run, "Too few cards for “%s”: it takes %d, and got %d.", draw->label, draw->count,
                  queued);
    run->cards_used += queued > 0 && !typed;

    GPtrArray *left = gd_list(run);
    g_ptr_array_extend(left, (GPtrArray *)draw->cards, NULL, NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < draw->count && gd_is_running(run); i++) {
        guint at = typed ? take_typed(run, draw, left) : (guint)gd_run_random(run, (int)left->len);
        const char *card = gd_run_copy(run, g_ptr_array_steal_index_fast(left, at));
        g_ptr_array_add(drawn, (gpointer)card);
        g_string_append_printf(names, "%s%s", i > 0 ? " " : "", card);
    }
    gd_run_show(run, GD_LINE_CARDS, draw->label, 0, names->str);
    run->blamed = NULL;
}

static void consult_oracle(GdRun *run, const GdDraw *draw, GPtrArray *drawn)
{
    g_autofree int *indexes = g_new0(int, draw->count);
    if (!run->context.oracle->draw(run->context.oracle->data, draw, indexes))
        gd_run_stop(run, GD_CUT_SHORT, NULL);
    for (int i = 0; i < draw->count && gd_is_running(run); i++)
        g_ptr_array_add(drawn, (gpointer)gd_run_copy(run, draw->cards->pdata[indexes[i]]));
}

const GPtrArray *gd_draw(GdRun *run, const GdDraw *draw)
{
    GPtrArray *drawn = gd_list(run);
    if (draw->count > (int)draw->cards->len)
        gd_refuse(run, "There are not enough cards left in the deck.");
    if (gd_is_running(run) && draw->count > 0)
        (run->context.oracle ? consult_oracle : obtain)(run, draw, drawn);
    if (!gd_is_running(run))
        g_ptr_array_set_size(drawn, 0);
    return drawn;
}

static void mark_drawn(const char *pile, gboolean *gone)
{
    g_auto(GStrv) names = g_strsplit(pile ? pile : "", " ", -1);
    for (char **name = names; *name; name++) {
        int index = gd_card_parse(*name);
        if (index >= 0)
            gone[index] = TRUE;
    }
}

static const char *pile_key(GdRun *run, const char *deck, gboolean secret)
{
    return gd_format(run, "%s%s", secret ? FACT_SECRET_DECK_PREFIX : FACT_DECK_PREFIX, deck);
}

static GPtrArray *cards_left(GdRun *run, const char *deck)
{
    gboolean gone[GD_DECK_SIZE] = {FALSE};
    mark_drawn(gd_get_text(gd_run_game(run), pile_key(run, deck, FALSE)), gone);
    mark_drawn(gd_get_text(gd_run_game(run), pile_key(run, deck, TRUE)), gone);
    GPtrArray *left = gd_list(run);
    for (int index = 0; index < GD_DECK_SIZE; index++) {
        if (!gone[index])
            g_ptr_array_add(left, (gpointer)gd_card_name(index));
    }
    return left;
}

void gd_shuffle_deck(GdRun *run, const char *deck)
{
    gd_unset(run, gd_run_game(run), pile_key(run, deck, FALSE));
    gd_unset(run, gd_run_game(run), pile_key(run, deck, TRUE));
}

const GPtrArray *gd_draw_from_deck(GdRun *run, const char *deck, const char *label, int count,
                                   int (*classify)(const char *card))
{
    GdThing *game = gd_run_game(run);
    const char *key = pile_key(run, deck, gd_run_line_audience(run, NULL) != NULL);
    GPtrArray *drawn = gd_list(run);
    if (count > GD_MAX_DICE)
        gd_refuse(run, "That is %d cards; one draw takes %d at most.", count, GD_MAX_DICE);
    while ((int)drawn->len < count && gd_is_running(run)) {
        const GPtrArray *left = cards_left(run, deck);
        if (left->len == 0) {
            gd_say(run, GD_LINE_WORKING, "The deck has run out, and is shuffled.");
            gd_shuffle_deck(run, deck);
            continue;
        }
        GdDraw draw = {label, MIN(count - (int)drawn->len, (int)left->len), left, classify};
        g_autoptr(GString) pile = g_string_new(gd_get_text(game, key));
        GD_EACH (char, card, gd_draw(run, &draw)) {
            g_ptr_array_add(drawn, card);
            g_string_append_printf(pile, "%s%s", pile->len ? " " : "", card);
        }
        gd_set_text(run, game, key, pile->str);
    }
    if (!gd_is_running(run))
        g_ptr_array_set_size(drawn, 0);
    return drawn;
}
