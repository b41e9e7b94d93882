/* Activation cards, and the key for a GM who would rather use ordinary playing cards. */
#include "cards.h"
#include "content.h"

typedef struct {
    const GdThing *thing; /* a unit or a side */
    int card;             /* GD_DECK_SIZE for none */
} Holder;

gboolean gd_has_activation_deck(const GdView *view)
{
    static const GdKind kinds[] = {GD_KIND_SIDE, GD_KIND_UNIT};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        GD_EACH (GdThing, thing, gd_state_all(view->state, kinds[i]))
            if (gd_get_text(thing, FACT_CARD))
                return TRUE;
    return FALSE;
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

gboolean gd_write_cards(GdSection *section, const GdView *view, const GdSheetJob *job,
                        GError **error)
{
    gboolean dealt = gd_has_activation_deck(view);
    g_autoptr(GArray) holders = g_array_new(FALSE, FALSE, sizeof(Holder));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_units_engaged(side);
        consider(holders, view, side, dealt);
        GD_EACH (GdThing, unit, units)
            consider(holders, view, unit, dealt);
    }
    section->to_cut = TRUE;
    /* With no title, the first page holds another row of cards. */
    if (dealt)
        g_ptr_array_set_size(section->blocks, 0);
    else
        gd_section_text(section, GD_STYLE_ASIDE,
                        _("These rules draw no cards to act. Use these to pick a unit at random, "
                          "or to settle who goes first."));
    GdBlock *cards = gd_section_add(section, GD_BLOCK_CARDS);
    for (guint i = 0; i < holders->len; i++)
        add_card(cards, view, &g_array_index(holders, Holder, i));
    add_key(section, holders);
    return TRUE;
}
