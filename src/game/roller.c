/* Dice and cards for whatever the rules did not foresee. */
#include "cards.h"
#include "dice-notation.h"
#include "gm.h"
#include "request.h"
#include "run.h"

#define DECK "spare"

static gboolean read_formula(GdRun *run, GdDiceNotation *formula)
{
    const char *typed = gd_in_text(run, "dice");
    int count;

    gd_blame(run, "dice");
    if (gd_parse_int(typed, &count)) /* so many D6 */
        *formula =
            (GdDiceNotation){.terms = {{.sign = 1, .count = count, .sides = 6}}, .n_terms = 1};
    else if (!gd_dice_notation_parse(typed, formula))
        return gd_refuse(run, "“%s” is no roll. Write it as 3d6+2, d20 or 2d6+d8.", typed);
    for (int i = 0; i < formula->n_terms; i++) {
        const GdDiceTerm *term = &formula->terms[i];

        if (!gd_dice_term_is_rollable(term))
            return gd_refuse(run, "Roll 1 to %d dice, of 2 to %d sides.", GD_MAX_DICE,
                             GD_MAX_SIDES);
        if (term->sign < 0 && gd_in_given(run, "at"))
            return gd_refuse(run, "Dice that are counted cannot be taken away.");
    }
    gd_blame(run, NULL);
    return TRUE;
}

/* When dice are counted, the bonus goes to each of them. */
static int roll_term(GdRun *run, const GdDiceTerm *term, int bonus)
{
    GdDice dice = {
        .label = gd_label_phrase(run, N_("Roll")), .count = term->count, .sides = term->sides};

    if (gd_in_given(run, "at")) {
        dice.reading = GD_READ_COUNT;
        dice.low = MAX(1, gd_in_int(run, "at") - bonus);
    }
    return term->sign * gd_roll(run, &dice).value;
}

static void begin(GdRun *run, const char *heading)
{
    const char *purpose = gd_in_text(run, "for");

    if (gd_in_int(run, "secret"))
        gd_audience(run, GD_AUDIENCE_GM);
    if (purpose && *purpose)
        gd_say(run, GD_LINE_HEAD, "%s: %s", purpose, heading);
    else
        gd_say(run, GD_LINE_HEAD, "%s", heading);
}

static void run_roll(GdRun *run)
{
    GdDiceNotation formula;
    int value = 0;

    if (!read_formula(run, &formula))
        return;
    begin(run, gd_phrase(run, "The game master rolls %s.", gd_in_text(run, "dice")));
    for (int i = 0; i < formula.n_terms; i++)
        value += roll_term(run, &formula.terms[i], formula.bonus);
    if (gd_in_given(run, "at")) {
        gd_measure(run, "hits", GD_NUMBER(value));
        gd_say(run, GD_LINE_RESULT, "At %d or over: %d", gd_in_int(run, "at"), value);
        return;
    }
    gd_measure(run, "total", GD_NUMBER(value + formula.bonus));
    if (formula.bonus)
        gd_say(run, GD_LINE_WORKING, "%d on the dice, %+d", value, formula.bonus);
    gd_say(run, GD_LINE_RESULT, "Total: %d", value + formula.bonus);
}

static int suit_of(const char *card)
{
    return (int)gd_card_suit(card);
}

/* Everyone can tell what has left the spare deck, so a secret draw takes a whole one. */
static const GPtrArray *draw_cards(GdRun *run)
{
    GdDraw draw = {gd_label_phrase(run, N_("Cards")), gd_in_int(run, "count"), NULL, suit_of};

    if (!gd_in_int(run, "secret")) {
        if (gd_in_int(run, "shuffle")) {
            gd_shuffle_deck(run, DECK);
            gd_say(run, GD_LINE_WORKING, "The deck is shuffled.");
        }
        return gd_draw_from_deck(run, DECK, draw.label, draw.count, suit_of);
    }

    GPtrArray *whole = gd_list(run);
    for (int i = 0; i < GD_DECK_SIZE; i++)
        g_ptr_array_add(whole, (gpointer)gd_card_name(i));
    draw.cards = whole;
    return gd_draw(run, &draw);
}

static void run_draw(GdRun *run)
{
    static const char *const suits[] = {N_("spades"), N_("hearts"), N_("clubs"), N_("diamonds")};
    const char *drawn = NULL;
    int red = 0;

    begin(run, gd_plural(run, "The game master draws %d card.", "The game master draws %d cards.",
                         gd_in_int(run, "count")));

    const GPtrArray *cards = draw_cards(run);
    if (cards->len == 0)
        return;
    GD_EACH (const char, card, cards) {
        red += gd_card_suit(card) == GD_HEARTS || gd_card_suit(card) == GD_DIAMONDS;
        drawn = gd_join(run, drawn, gd_keep(run, gd_card_pretty(card), g_free));
    }
    gd_measure(run, "suit", GD_TEXT(suits[gd_card_suit(cards->pdata[0])]));
    gd_measure(run, "red", GD_NUMBER(red));
    gd_say(run, GD_LINE_RESULT, "Drawn: %s", drawn);
}

static const GdInput roll_inputs[] = {
    {"dice", N_("Dice"), N_("Such as 3d6+2, d20 or 2d6+d8"), GD_INPUT_TEXT, .fallback = "2d6"},
    {"at", N_("Count at or over"), N_("Counts the dice that reach this, rather than adding them"),
     GD_INPUT_NUMBER, .min = 1, .max = GD_MAX_NUMBER},
    {"for", N_("What for"), NULL, GD_INPUT_TEXT},
    {"secret", N_("Secret"), N_("Only the game master sees it"), GD_INPUT_SWITCH},
    {NULL},
};

static const GdInput draw_inputs[] = {
    {"count", N_("Cards"), NULL, GD_INPUT_NUMBER, .fallback = "1", .min = 1, .max = GD_DECK_SIZE},
    {"for", N_("What for"), NULL, GD_INPUT_TEXT},
    {"shuffle", N_("Shuffle first"), NULL, GD_INPUT_SWITCH},
    {"secret", N_("Secret"), N_("Only the game master sees it"), GD_INPUT_SWITCH},
    {NULL},
};

static const GdChoice roll_measures[] = {{"total", N_("Total")}, {"hits", N_("Hits")}, {NULL}};
static const GdChoice draw_measures[] = {
    {"suit", N_("First suit")}, {"red", N_("Red cards")}, {NULL}};

const GdProcedure gd_roller_procedures[] = {
    {"roll", N_("Roll dice"), N_("Any dice, for whatever the rules did not foresee"), GD_GROUP_GM,
     .inputs = roll_inputs, .measures = roll_measures, .run = run_roll},
    {"draw", N_("Draw cards"), N_("From a spare deck of 52 that the rules do not use"), GD_GROUP_GM,
     .inputs = draw_inputs, .measures = draw_measures, .run = run_draw},
    {NULL},
};
