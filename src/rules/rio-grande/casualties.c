/* The casualty deck: what a card does to the figure that was hit. */
#include "cards.h"
#include "rio.h"

void rio_add_hit(GdRun *run, GPtrArray *hits, GdThing *figure, GdThing *striker)
{
    RioHit *hit = gd_keep(run, g_new0(RioHit, 1), g_free);

    hit->figure = figure;
    hit->striker = striker;
    g_ptr_array_add(hits, hit);
}

RioHarm rio_read_suit(GdRun *run, int suit, gboolean french, RioCause cause)
{
    if (suit == GD_HEARTS)
        return RIO_DEAD;
    if (suit == GD_DIAMONDS)
        return RIO_WOUNDED;
    if (french)
        return RIO_FLED;
    if (cause == RIO_BY_MELEE && (suit == GD_SPADES || !gd_setting_on(run, "spades-only")))
        return RIO_UNHORSED;
    return RIO_UNHURT;
}

static RioHarm lighten(RioHarm harm)
{
    if (harm == RIO_DEAD)
        return RIO_WOUNDED;
    return harm == RIO_WOUNDED ? RIO_UNHORSED : RIO_UNHURT;
}

static const char *describe(GdRun *run, const RioHit *hit)
{
    const char *name = rio_name(run, hit->figure);

    switch (hit->harm) {
    case RIO_DEAD:
        return gd_phrase(run, "%s is killed.", name);
    case RIO_WOUNDED:
        return gd_phrase(run, "%s is wounded and out of the fight.", name);
    case RIO_SENT_BACK:
        return gd_phrase(run, "%s goes back, to enter again next turn.", name);
    case RIO_FLED:
        return gd_phrase(run, "%s flees to the rear.", name);
    case RIO_UNHORSED:
        return gd_phrase(run, "%s is unhorsed.", name);
    case RIO_SHRUGGED:
        return gd_phrase(run, "%s is wounded, but shrugs off this first wound.", name);
    default:
        return gd_phrase(run, "%s is unhurt.", name);
    }
}

static GdLineKind importance(const RioHit *hit)
{
    if (!rio_is_notable(hit->figure))
        return GD_LINE_WORKING;
    return hit->harm >= RIO_WOUNDED ? GD_LINE_EVENT : GD_LINE_RESULT;
}

static RioHarm worst_harm(const GPtrArray *hits, const GdThing *figure)
{
    RioHarm worst = RIO_UNHURT;
    GD_EACH (RioHit, hit, hits)
        if (hit->figure == figure)
            worst = MAX(worst, hit->harm);
    return worst;
}

static void read_card(GdRun *run, RioHit *hit, const char *card, RioHarm so_far, RioCause cause)
{
    g_autofree char *pretty = gd_card_pretty(card);

    hit->harm = rio_read_suit(run, gd_card_suit(card), rio_is_french(hit->figure), cause);
    if (hit->quoted)
        hit->harm = lighten(hit->harm);
    if (hit->harm == RIO_UNHORSED && !rio_is_mounted(hit->figure))
        hit->harm = RIO_UNHURT;
    if (hit->harm == RIO_WOUNDED && rio_is_character(hit->figure) &&
        !gd_has(hit->figure, RIO_FACT_GRAZED)) {
        hit->harm = RIO_SHRUGGED;
        gd_set_flag(run, hit->figure, RIO_FACT_GRAZED, TRUE);
    }
    if (so_far >= RIO_FLED && hit->harm <= so_far)
        gd_say(run, GD_LINE_WORKING, "%s: %s is already out of the fight.", pretty,
               rio_name(run, hit->figure));
    else if (hit->quoted)
        gd_say(run, importance(hit), "%s, one step lighter: %s", pretty, describe(run, hit));
    else if (cause == RIO_BY_MELEE || rio_is_notable(hit->figure) || !rio_is_french(hit->figure))
        gd_say(run, importance(hit), "%s: %s", pretty, describe(run, hit));
}

static void suffer(GdRun *run, GdThing *figure, RioHarm harm, RioCause cause)
{
    if (harm == RIO_UNHORSED) {
        gd_unset(run, figure, RIO_FACT_MOUNTED);
        gd_set_flag(run, figure, RIO_FACT_UNHORSED, TRUE);
    } else if (harm == RIO_SENT_BACK) {
        /* He is no new loss: he is back in the pool as he was. */
        gd_set_text(run, figure, FACT_STATUS,
                    gd_is(figure, RIO_FACT_RETURNED, "dead") ? "dead" : "wounded");
        gd_set_int(run, figure, FACT_FELL, gd_turn(run));
    } else if (harm == RIO_FLED) {
        gd_lose_figure(run, figure, GD_LOSS_FLED);
    } else if (harm >= RIO_WOUNDED) {
        gd_lose_figure(run, figure, harm == RIO_DEAD ? GD_LOSS_DEAD : GD_LOSS_WOUNDED);
    }
    if (harm >= RIO_FLED && cause == RIO_BY_FIRE)
        gd_set_flag(run, figure, RIO_FACT_SHOT, TRUE);
}

static void tell_losses(GdRun *run, const GdThing *unit, const int *counts, const GPtrArray *named)
{
    const char *kinds = "";
    int gone = counts[RIO_DEAD] + counts[RIO_WOUNDED] + counts[RIO_FLED] + counts[RIO_SENT_BACK];

    if (counts[RIO_DEAD])
        kinds = gd_join(run, kinds, gd_plural(run, "%d dead", "%d dead", counts[RIO_DEAD]));
    if (counts[RIO_WOUNDED])
        kinds =
            gd_join(run, kinds, gd_plural(run, "%d wounded", "%d wounded", counts[RIO_WOUNDED]));
    if (counts[RIO_FLED])
        kinds = gd_join(run, kinds, gd_plural(run, "%d fled", "%d fled", counts[RIO_FLED]));
    if (counts[RIO_SENT_BACK])
        kinds = gd_join(run, kinds,
                        gd_plural(run, "%d sent back", "%d sent back", counts[RIO_SENT_BACK]));
    if (gone > 0) {
        gd_say(run, GD_LINE_RESULT, "%s: %s. It has %d left.", gd_title(run, unit), kinds,
               gd_unit_figures(unit));
        gd_say(run, GD_LINE_TABLE, "Take %s off %s.", gd_fallen_phrase(run, gone, named),
               gd_title(run, unit));
    }
    if (counts[RIO_UNHORSED])
        gd_say(run, GD_LINE_TABLE, "Put %s of %s on foot.", rio_figures(run, counts[RIO_UNHORSED]),
               gd_title(run, unit));
}

/* A figure with several cards suffers the worst of them. */
static void apply_harm(GdRun *run, const GPtrArray *hits, RioCause cause)
{
    GPtrArray *units = gd_list(run);

    GD_EACH (RioHit, hit, hits)
        if (!g_ptr_array_find(units, hit->figure->parent, NULL))
            g_ptr_array_add(units, hit->figure->parent);
    GD_EACH (GdThing, unit, units) {
        int counts[RIO_DEAD + 1] = {0};
        const GPtrArray *named = gd_named_figures(run, unit);
        GD_EACH (GdThing, figure, rio_able(run, unit, NULL)) {
            RioHarm harm = worst_harm(hits, figure);
            counts[harm]++;
            suffer(run, figure, harm, cause);
        }
        tell_losses(run, unit, counts, named);
        rio_check_morale(run, unit);
    }
}

static int suit_of(const char *card)
{
    return (int)gd_card_suit(card);
}

void rio_turn_cards(GdRun *run, const GPtrArray *hits, RioCause cause)
{
    GPtrArray *carded = gd_list(run);
    int notables = 0;

    GD_EACH (RioHit, hit, hits) {
        if (gd_has(hit->figure->parent, RIO_FACT_ARRIVING)) {
            hit->harm = RIO_SENT_BACK;
            gd_say(run, importance(hit), "%s", describe(run, hit));
        } else if (!hit->quoted || cause == RIO_BY_MELEE) {
            g_ptr_array_insert(carded, rio_is_notable(hit->figure) ? notables++ : -1, hit);
        }
    }
    if (carded->len > 0) {
        gboolean french = rio_is_french(((RioHit *)carded->pdata[0])->figure);
        const char *label =
            french ? gd_phrase(run, "French casualties") : gd_phrase(run, "American casualties");
        const GPtrArray *cards =
            gd_draw_from_deck(run, "casualties", label, (int)carded->len, suit_of);
        for (guint i = 0; i < MIN(cards->len, carded->len); i++) {
            RioHit *hit = carded->pdata[i];
            read_card(run, hit, cards->pdata[i], worst_harm(hits, hit->figure), cause);
        }
    }
    apply_harm(run, hits, cause);
}
