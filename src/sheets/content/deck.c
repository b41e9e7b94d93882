/* Activation cards, and the key for a GM who would rather use ordinary playing cards. */
#include "cards.h"
#include "content.h"
#include "tokens.h"

#define MOST_TOKENS 400 /* on one sheet */

typedef struct {
    const GdThing *thing; /* a unit or a side */
    int card;             /* GD_DECK_SIZE for none */
} Holder;

static gboolean has_playing_cards(const GdView *view)
{
    static const GdKind kinds[] = {GD_KIND_SIDE, GD_KIND_UNIT};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        GD_EACH (GdThing, thing, gd_state_all(view->state, kinds[i]))
            if (gd_get_text(thing, FACT_CARD))
                return TRUE;
    return FALSE;
}

/* GdTokens that last as long as the probe. */
static GPtrArray *list_tokens(const GdView *view, GdRun *probe)
{
    GPtrArray *tokens = gd_list(probe);
    if (view->rules->family->tokens)
        view->rules->family->tokens(probe, tokens);
    return tokens;
}

gboolean gd_has_activation_deck(const GdView *view)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    return has_playing_cards(view) || list_tokens(view, probe)->len > 0;
}

/* Rules with no deck get a card for each unit all the same, dealt in roster order. */
static void consider(GArray *holders, const GdView *view, const GdThing *thing, gboolean dealt)
{
    const char *card = gd_get_text(thing, FACT_CARD);
    int index = card ? gd_card_parse(card) : (int)holders->len;
    if (dealt ? card != NULL
              : thing->kind == GD_KIND_UNIT && !gd_unit_is_leader(view->rules, thing))
        g_array_append_val(holders,
                           ((Holder){thing, index < 0 ? GD_DECK_SIZE : MIN(index, GD_DECK_SIZE)}));
}

static char *playing_card(const Holder *holder)
{
    return holder->card < GD_DECK_SIZE ? gd_card_pretty(gd_card_name(holder->card)) : NULL;
}

static void add_card(GdBlock *cards, const GdView *view, const Holder *holder)
{
    const GdThing *thing = holder->thing;
    GdCard *card = gd_cards_add(cards);
    card->index = playing_card(holder);
    card->side = gd_thing_name(gd_thing_side(thing));
    card->name = gd_thing_name(thing);
    card->colour = gd_side_rgb(thing);
    if (thing->kind != GD_KIND_UNIT)
        return;
    card->number = g_strdup_printf("%d", gd_get_int(thing, FACT_NUMBER));
    GString *detail = g_string_new(gd_unit_type_label(view, thing));
    g_autofree char *player = gd_thing_player(thing) ? gd_thing_name(gd_thing_player(thing)) : NULL;
    gd_list_add(detail, "%s", player ? player : "");
    card->detail = gd_list_finish(detail);
}

static int compare_cards(gconstpointer a, gconstpointer b)
{
    return ((const Holder *)a)->card - ((const Holder *)b)->card;
}

static void add_key(GdSection *section, GArray *holders)
{
    g_array_sort(holders, compare_cards);
    guint count = 0;
    while (count < holders->len && g_array_index(holders, Holder, count).card < GD_DECK_SIZE)
        count++;
    GdBlock *table = gd_section_table(section, _("With ordinary playing cards"));
    for (int half = 0; half < 2; half++) {
        gd_table_column(table, GD_COLUMN_CENTRE, _("Card"));
        gd_table_column(table, GD_COLUMN_WIDE, _("Stands for"));
    }
    for (guint rows = (count + 1) / 2, i = 0; i < rows; i++) {
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        for (guint at = i; at < count; at += rows) {
            const Holder *holder = &g_array_index(holders, Holder, at);
            gd_row_take(row, playing_card(holder))->strong = TRUE;
            gd_row_take(row, gd_render_and_free(gd_thing_title(holder->thing)));
        }
    }
    if (count < holders->len)
        table->note =
            g_strdup(_("There are too few playing cards for the rest: use the printed ones."));
}

static void add_token(GdBlock *cards, const GdView *view, const GdToken *token)
{
    const GdThing *owner = token->owner;
    if (owner)
        add_card(cards, view, &(Holder){owner, GD_DECK_SIZE});
    GdCard *card = owner ? cards->items->pdata[cards->items->len - 1] : gd_cards_add(cards);
    if (!owner)
        card->side = gd_text_render(token->deck);
    if (token->kind && (!owner || owner->kind == GD_KIND_SIDE)) {
        g_free(card->name);
        card->name = gd_text_render(token->kind);
    }
    GString *detail = g_string_new(NULL);
    gboolean is_named = token->kind && owner && owner->kind != GD_KIND_SIDE;
    g_autofree char *kind = gd_text_render(is_named ? token->kind : NULL);
    g_autofree char *help = token->help ? gd_text_render(token->help) : g_strdup(card->detail);
    gd_list_add(detail, "%s", kind);
    gd_list_add(detail, "%s", help ? help : "");
    g_free(card->detail);
    card->detail = gd_list_finish(detail);
}

/* A whole suit is its sign alone. */
static char *playing_cards(guint64 cards)
{
    static const char *const suits[] = {"♠", "♥", "♣", "♦"};
    const guint64 suit = (1 << 13) - 1;
    GString *list = g_string_new(NULL);
    for (int card = 0; card < GD_DECK_SIZE; card++) {
        gboolean whole = (cards >> (card / 13 * 13) & suit) == suit;
        g_autofree char *pretty = gd_card_pretty(gd_card_name(card));
        if (whole ? card % 13 == 0 : (cards >> card & 1) != 0)
            gd_list_add(list, "%s", whole ? suits[card / 13] : pretty);
    }
    if (cards >> GD_JOKER & 1)
        gd_list_add(list, "%s", _("Joker"));
    return gd_list_finish(list);
}

/* Tokens that playing cards stand for need only a key. */
static void add_tokens(GdSection *section, const GdView *view, GdRun *probe,
                       const GPtrArray *tokens)
{
    GdBlock *cards = NULL, *key = NULL;
    int count = 0;
    GD_EACH (GdToken, token, tokens) {
        for (int i = 0; !token->cards && i < token->count && ++count <= MOST_TOKENS; i++) {
            if (!cards)
                cards = gd_section_add(section, GD_BLOCK_CARDS);
            add_token(cards, view, token);
        }
    }
    if (count > MOST_TOKENS)
        gd_section_printf(section, GD_STYLE_ASIDE, _("Only the first %d cards are printed."),
                          MOST_TOKENS);
    GD_EACH (GdToken, token, tokens) {
        if (!token->cards)
            continue;
        if (!key) {
            key = gd_section_table(section, _("With ordinary playing cards"));
            gd_table_column(key, GD_COLUMN_TEXT, _("Card"));
            gd_table_column(key, GD_COLUMN_WIDE, _("Stands for"));
        }
        GdRow *row = gd_table_row(key, GD_ROW_PLAIN);
        gd_row_take(row, playing_cards(token->cards))->strong = TRUE;
        gd_row_take(row, gd_text_render(gd_token_title(probe, token)));
    }
}

/* Each kind once, for the reference sheet. */
void gd_add_token_help(GdSection *section, const GdView *view)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    const GdToken *last = NULL;
    GdBlock *table = NULL;
    GD_EACH (GdToken, token, list_tokens(view, probe)) {
        if (!token->kind || !token->help || (last && last->data == token->data))
            continue;
        if (!last || !g_str_equal(last->deck, token->deck)) {
            g_autofree char *title = gd_text_render(token->deck);
            table = gd_section_table(section, title);
            gd_table_column(table, GD_COLUMN_TEXT, NULL);
            gd_table_column(table, GD_COLUMN_WIDE, NULL);
        }
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_take(row, gd_text_render(token->kind))->strong = TRUE;
        gd_row_take(row, gd_text_render(token->help));
        last = token;
    }
}

gboolean gd_write_cards(GdSection *section, const GdView *view, const GdSheetJob *job,
                        GError **error)
{
    gboolean dealt = has_playing_cards(view);
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    const GPtrArray *tokens = list_tokens(view, probe);
    g_autoptr(GArray) holders = g_array_new(FALSE, FALSE, sizeof(Holder));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_units_engaged(side);
        consider(holders, view, side, dealt);
        GD_EACH (GdThing, unit, units)
            consider(holders, view, unit, dealt);
    }
    section->to_cut = TRUE;
    /* With no title, the first page holds another row of cards. */
    if (dealt || tokens->len > 0)
        g_ptr_array_set_size(section->blocks, 0);
    else
        gd_section_text(section, GD_STYLE_ASIDE,
                        _("These rules draw no cards to act. Use these to pick a unit at random, "
                          "or to settle who goes first."));
    add_tokens(section, view, probe, tokens);
    if (!dealt && tokens->len > 0)
        return TRUE;
    GdBlock *cards = gd_section_add(section, GD_BLOCK_CARDS);
    for (guint i = 0; i < holders->len; i++)
        add_card(cards, view, &g_array_index(holders, Holder, i));
    add_key(section, holders);
    return TRUE;
}
