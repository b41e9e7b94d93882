/* A deck with a card for each unit or side. */
#include "cards.h"
#include "play.h"
#include "run-private.h"

static const GdKind holder_kinds[] = {GD_KIND_SIDE, GD_KIND_UNIT};

/* A bit for each playing card that is held, and the top bit to show that they have been counted. */
static guint64 cards_held(const GdState *state)
{
    guint64 held = G_GUINT64_CONSTANT(1) << 63;
    for (guint i = 0; i < G_N_ELEMENTS(holder_kinds); i++) {
        GD_EACH (GdThing, holder, gd_state_all(state, holder_kinds[i])) {
            const char *card = gd_get_text(holder, FACT_CARD);
            int index = card ? gd_card_parse(card) : -1;
            if (index >= 0)
                held |= G_GUINT64_CONSTANT(1) << index;
        }
    }
    return held;
}

void gd_deal_card(GdRun *run, GdThing *holder)
{
    if (gd_get_text(holder, FACT_CARD))
        return;
    guint64 held = run->cards_dealt ? run->cards_dealt : cards_held(gd_run_state(run));
    int index = 0;
    while (index < GD_DECK_SIZE && (held >> index & 1))
        index++;
    if (index < GD_DECK_SIZE)
        gd_set_text(run, holder, FACT_CARD, gd_card_name(index));
    else if (holder->kind == GD_KIND_UNIT)
        gd_set_text(run, holder, FACT_CARD, gd_format(run, "#%d", gd_get_int(holder, FACT_NUMBER)));
    else
        gd_set_text(run, holder, FACT_CARD, holder->id);
    run->cards_dealt = held | G_GUINT64_CONSTANT(1) << index;
}

GdThing *gd_card_holder(const GdState *state, const char *card)
{
    for (guint i = 0; i < G_N_ELEMENTS(holder_kinds); i++) {
        GD_EACH (GdThing, holder, gd_state_all(state, holder_kinds[i])) {
            if (gd_is(holder, FACT_CARD, card))
                return holder;
        }
    }
    return NULL;
}

static const char *explain(GdRun *run, const char *card)
{
    const GdThing *holder = gd_card_holder(gd_run_state(run), card);
    if (!holder)
        return gd_phrase(run, "The card %s is not in the deck: no unit has it.", card);
    if (gd_has(holder, FACT_DRAWN))
        return gd_phrase(run, "The card %s has been drawn already, for %s.", card,
                         gd_title(run, holder));
    return gd_phrase(run, "The card %s is not in the deck: %s is not in play.", card,
                     gd_title(run, holder));
}

GdThing *gd_draw_holder(GdRun *run, const GPtrArray *holders)
{
    GPtrArray *cards = gd_list(run);
    GD_EACH (GdThing, holder, holders) {
        gd_deal_card(run, holder);
        g_ptr_array_add(cards, (gpointer)gd_get_text(holder, FACT_CARD));
    }
    const GPtrArray *drawn =
        gd_draw(run, &(GdDraw){gd_label_phrase(run, N_("Next card")), 1, cards, NULL, explain});
    guint at;
    if (drawn->len == 0 ||
        !g_ptr_array_find_with_equal_func(cards, drawn->pdata[0], g_str_equal, &at))
        return NULL;
    GdThing *holder = holders->pdata[at];
    /* A card that belongs to nobody on the table would give a hidden unit away. */
    GPtrArray *trace = run->outcome->trace;
    if (gd_thing_audience(holder) && trace->len > 0) {
        GdLine *card = trace->pdata[trace->len - 1];
        g_free(card->audience);
        card->audience = g_strdup(gd_thing_audience(holder));
        gd_audience(run, card->audience);
    }
    gd_set_flag(run, holder, FACT_DRAWN, TRUE);
    gd_set_text(run, gd_run_game(run), FACT_ACTIVE, holder->id);
    return holder;
}

GdThing *gd_active(const GdRun *run)
{
    return gd_state_find(gd_run_state(run), gd_get_text(gd_run_game(run), FACT_ACTIVE));
}
