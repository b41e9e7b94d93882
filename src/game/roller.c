/* Dice and cards for whatever the rules did not foresee. */
#include "cards.h"
#include "gm.h"
#include "request.h"
#include "roll-notation.h"

#define DECK "spare"

#define MAX_NAMED_ROLLS 24

static gboolean read_dice(GdRun *run, const char *typed, GdDiceNotation *dice)
{
    /* A number alone is so many D6, as in "3" or "10 4+". */
    gsize digits = strspn(typed, "0123456789");
    const char *whole = typed;
    if (digits > 0 && (!typed[digits] || typed[digits] == ' '))
        whole = gd_format(run, "%.*sd6%s", (int)digits, typed, typed + digits);
    gd_blame(run, "dice");
    if (!gd_dice_notation_parse(whole, dice))
        return gd_refuse(run, "“%s” is no roll. Write it as 3d6+2, d20 or 2d6+d8.", typed);
    if (gd_in_given(run, "at")) {
        dice->counted = TRUE;
        dice->or_less = FALSE;
        dice->target = gd_in_int(run, "at");
    }
    GError *error = NULL;
    if (!gd_dice_notation_check(dice, &error))
        return gd_refuse_error(run, error);
    gd_blame(run, NULL);
    return TRUE;
}

static const char *roll_key(GdRun *run, const char *prefix, const char *name)
{
    g_autofree char *folded = g_strstrip(gd_text_fold(name));
    return gd_format(run, "%s%s", prefix, folded);
}

static int by_name(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(((const GdChoice *)a)->label, ((const GdChoice *)b)->label);
}

GArray *gd_named_rolls(const GdState *state)
{
    const GdThing *game = gd_state_game(state);
    GArray *rolls = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    for (const GdFact *fact = game->facts; fact < game->facts + game->n_facts; fact++) {
        if (!g_str_has_prefix(fact->key, FACT_ROLL_NAME_PREFIX) || !fact->value.text)
            continue;
        g_autofree char *key =
            g_strconcat(FACT_ROLL_DICE_PREFIX, fact->key + strlen(FACT_ROLL_NAME_PREFIX), NULL);
        g_array_append_vals(rolls, &(GdChoice){gd_get_text(game, key), fact->value.text}, 1);
    }
    g_array_sort(rolls, by_name);
    return rolls;
}

static void run_name_roll(GdRun *run)
{
    GdThing *game = gd_run_game(run);
    const char *name = g_strstrip(gd_keep(run, g_strdup(gd_in_text(run, "name")), g_free));
    const char *typed = gd_in_text(run, "dice");
    const char *name_key = roll_key(run, FACT_ROLL_NAME_PREFIX, name);
    g_autoptr(GArray) rolls = gd_named_rolls(gd_run_state(run));
    GdDiceNotation dice;
    gboolean forgets = !typed || !*typed;
    gd_blame(run, "name");
    if (!*name || strlen(name) > 80 || gd_dice_notation_parse(name, &dice) ||
        g_ascii_isdigit(*name))
        gd_refuse(run, "Give the roll a short name in words, such as “Morale”.");
    else if (forgets && !gd_has(game, name_key))
        gd_refuse(run, "There is no roll called “%s”.", name);
    else if (!gd_has(game, name_key) && rolls->len >= MAX_NAMED_ROLLS)
        gd_refuse(run, "A game keeps %d named rolls at most.", MAX_NAMED_ROLLS);
    if (!forgets)
        read_dice(run, typed, &dice);

    gd_set_text(run, game, name_key, forgets ? NULL : name);
    gd_set_text(run, game, roll_key(run, FACT_ROLL_DICE_PREFIX, name), forgets ? NULL : typed);
    gd_audience(run, GD_AUDIENCE_GM);
    if (forgets)
        gd_say(run, GD_LINE_NOTE, "The roll “%s” is forgotten.", name);
    else
        gd_say(run, GD_LINE_NOTE, "The roll “%s” is %s.", name, typed);
}

/* `purpose` serves if the GM gives none, and may be NULL. */
static void begin(GdRun *run, const char *purpose, const char *heading)
{
    if (gd_in_given(run, "for"))
        purpose = gd_in_text(run, "for");

    if (gd_in_int(run, "secret"))
        gd_audience(run, GD_AUDIENCE_GM);
    if (purpose && *purpose)
        gd_say(run, GD_LINE_HEAD, "%s: %s", purpose, heading);
    else
        gd_say(run, GD_LINE_HEAD, "%s", heading);
}

static void run_roll(GdRun *run)
{
    const char *typed = gd_in_text(run, "dice");
    const char *name = gd_get_text(gd_run_game(run), roll_key(run, FACT_ROLL_NAME_PREFIX, typed));
    const char *kept = gd_get_text(gd_run_game(run), roll_key(run, FACT_ROLL_DICE_PREFIX, typed));
    GdDiceNotation dice;
    if (!read_dice(run, kept ? kept : typed, &dice))
        return;
    begin(run, name, gd_phrase(run, "The game master rolls %s.", kept ? kept : typed));
    int value = gd_roll_notation(run, gd_label_phrase(run, N_("Roll")), &dice);
    gd_measure(run, dice.counted ? "hits" : "total", GD_NUMBER(value));
    if (!dice.counted)
        gd_say(run, GD_LINE_RESULT, "Total: %d", value);
    else if (dice.or_less)
        gd_say(run, GD_LINE_RESULT, "At %d or under: %d", dice.target, value);
    else
        gd_say(run, GD_LINE_RESULT, "At %d or over: %d", dice.target, value);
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

    begin(run, NULL,
          gd_plural(run, "The game master draws %d card.", "The game master draws %d cards.",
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
    {"dice", N_("Dice"), N_("Such as 2d6+1, 10d6 4+, d66, 4d6kh3 or 3d6!"), GD_INPUT_TEXT,
     .fallback = "2d6"},
    {"at", N_("Count at or over"), N_("Counts the dice that reach this, rather than adding them"),
     GD_INPUT_NUMBER, .min = 1, .max = GD_MAX_NUMBER},
    {"for", N_("What for"), NULL, GD_INPUT_TEXT},
    {"secret", N_("Secret"), N_("Only the game master sees it"), GD_INPUT_SWITCH},
    {NULL},
};

static const GdInput name_inputs[] = {
    {"name", N_("Name"), N_("Such as Morale"), GD_INPUT_TEXT, .required = TRUE},
    {"dice", N_("Dice"), N_("Leave it empty to forget the roll"), GD_INPUT_TEXT},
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
    {"name-roll", N_("Keep a roll"), N_("Gives dice that you roll often a name and a button"),
     GD_GROUP_GM, .inputs = name_inputs, .run = run_name_roll},
    {NULL},
};
