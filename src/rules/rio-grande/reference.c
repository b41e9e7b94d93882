/* The charts, made from the numbers and switches in force. */
#include "cards.h"
#include "rio.h"

static const char *number(GdRun *run, const char *id)
{
    return gd_format(run, "%d", gd_number(run, id));
}

static const char *distance(GdRun *run, const char *id)
{
    return gd_length(run, GD_DISTANCE(gd_number(run, id)));
}

static const char *at_least(GdRun *run, int need)
{
    return gd_format(run, "%d+", need);
}

static const char *rate_text(GdRun *run, RioRate rate)
{
    return rate.bonus ? gd_phrase(run, "%dD6%+d", rate.dice, rate.bonus)
                      : gd_phrase(run, "%dD6", rate.dice);
}

static GPtrArray *carriers(GdRun *run, const char *weapon)
{
    GPtrArray *units = gd_list(run);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (g_strcmp0(rio_weapon_of(unit), weapon) == 0 ||
            (g_str_equal(weapon, RIO_FACT_HOWITZER) && gd_has(unit, RIO_FACT_HOWITZER)))
            g_ptr_array_add(units, unit);
    return units;
}

static void add_rate(GdRun *run, GdChart *chart, const char *label, const char *row)
{
    gd_chart_row(chart, label, rate_text(run, rio_rate(run, row, FALSE)),
                 rate_text(run, rio_rate(run, row, TRUE)), NULL);
    if (!g_str_equal(row, "foot") || !gd_setting_on(run, "french-dismount"))
        gd_chart_row_is_for(chart, rio_units(run, g_str_equal(row, "french")));
}

static void add_movement(GdRun *run, GPtrArray *charts)
{
    GdChart *chart = gd_chart_add(
        charts, gd_phrase(run, "Movement"),
        gd_phrase(
            run,
            "In inches. Halve for mounting, dismounting or limbering; each inch of river then "
            "costs %d. Shaken French fall back %dD6. The French may not climb into Texas.",
            gd_number(run, "river-cost"), gd_number(run, "fall-back")));

    gd_chart_row(chart, gd_phrase(run, "Unit"), gd_phrase(run, "Move"), gd_phrase(run, "Charge"),
                 NULL);
    add_rate(run, chart, gd_phrase(run, "French"), "french");
    add_rate(run, chart, gd_phrase(run, "Americans, mounted"),
             gd_setting_on(run, "plain-row") ? "american" : "mounted");
    add_rate(run, chart, gd_phrase(run, "With mules or the howitzer"), "train");
    add_rate(run, chart, gd_phrase(run, "On foot"), "foot");
}

static void add_small_arm(GdRun *run, GdChart *chart, const char *label, const char *weapon)
{
    gd_chart_row(chart, label,
                 gd_phrase(run, "%d for %s", gd_number(run, gd_format(run, "%s-dice", weapon)),
                           rio_figures(run, gd_number(run, gd_format(run, "%s-men", weapon)))),
                 distance(run, gd_format(run, "%s-short", weapon)),
                 distance(run, gd_format(run, "%s-long", weapon)), NULL);
    gd_chart_row_is_for(chart, carriers(run, weapon));
}

static void add_weapons(GdRun *run, GPtrArray *charts)
{
    GdChart *chart = gd_chart_add(charts, gd_phrase(run, "Weapons"), NULL);

    gd_chart_row(chart, gd_phrase(run, "Weapon"), gd_phrase(run, "Dice"), gd_phrase(run, "Short"),
                 gd_phrase(run, "Long"), NULL);
    add_small_arm(run, chart, gd_phrase(run, "Henry rifles"), "henry");
    add_small_arm(run, chart, gd_phrase(run, "Rifle muskets"), "musket");
    gd_chart_row(chart, gd_phrase(run, "Case"),
                 gd_phrase(run, "%s a shot", number(run, "case-dice")), distance(run, "case-short"),
                 distance(run, "case-long"), NULL);
    gd_chart_row_is_for(chart, carriers(run, RIO_FACT_HOWITZER));
    gd_chart_row(
        chart, gd_phrase(run, "Shell"), gd_phrase(run, "%s a shot", number(run, "shell-dice")),
        gd_phrase(run, "%s to %s", distance(run, "shell-least"), distance(run, "shell-short")),
        distance(run, "shell-long"), NULL);
    gd_chart_row_is_for(chart, carriers(run, RIO_FACT_HOWITZER));
}

static void add_to_hit(GdRun *run, GPtrArray *charts)
{
    GdChart *chart = gd_chart_add(charts, gd_phrase(run, "To hit"),
                                  gd_phrase(run,
                                            "Then roll a D6 for each full %d hits. Each 1 moves a "
                                            "hit onto an officer or named character.",
                                            gd_number(run, "hits-per-officer-die")));

    gd_chart_row(chart, gd_phrase(run, "Firer"), gd_phrase(run, "Short"), gd_phrase(run, "Long"),
                 NULL);
    for (int mounted = 0; mounted <= 1; mounted++)
        gd_chart_row(chart, mounted ? gd_phrase(run, "Mounted") : gd_phrase(run, "On foot"),
                     at_least(run, rio_fire_need(run, mounted, FALSE)),
                     at_least(run, rio_fire_need(run, mounted, TRUE)), NULL);
    gd_chart_row(chart, gd_phrase(run, "Howitzer"), at_least(run, gd_number(run, "gun-need-short")),
                 at_least(run, gd_number(run, "gun-need-long")), NULL);
    gd_chart_row_is_for(chart, carriers(run, RIO_FACT_HOWITZER));
}

static void add_cards(GdRun *run, GPtrArray *charts)
{
    static const char *const harms[] = {[RIO_UNHURT] = N_("nothing"),
                                        [RIO_UNHORSED] = N_("unhorsed"),
                                        [RIO_FLED] = N_("flees"),
                                        [RIO_WOUNDED] = N_("wounded"),
                                        [RIO_DEAD] = N_("killed")};
    static const struct {
        GdSuit suit;
        const char *label;
    } suits[] = {{GD_HEARTS, N_("♥ Hearts")},
                 {GD_DIAMONDS, N_("♦ Diamonds")},
                 {GD_SPADES, N_("♠ Spades")},
                 {GD_CLUBS, N_("♣ Clubs")}};
    GdChart *chart = gd_chart_add(
        charts, gd_phrase(run, "A card for each hit"),
        gd_phrase(
            run,
            "A named American shrugs off his first wound. A film line, good once, cancels a hit "
            "from fire or makes a melee card one step lighter. An unhorsed man catches a horse on "
            "%d+, a named one on %d+. French dead and wounded return as reinforcements.",
            gd_number(run, "remount-need"), gd_number(run, "remount-need-named")));

    gd_chart_row(chart, gd_phrase(run, "Suit"), gd_phrase(run, "French"),
                 gd_phrase(run, "American, by fire"), gd_phrase(run, "American, in melee"), NULL);
    for (guint i = 0; i < G_N_ELEMENTS(suits); i++)
        gd_chart_row(
            chart, gd_label_phrase(run, suits[i].label),
            gd_label_phrase(run, harms[rio_read_suit(run, suits[i].suit, TRUE, RIO_BY_FIRE)]),
            gd_label_phrase(run, harms[rio_read_suit(run, suits[i].suit, FALSE, RIO_BY_FIRE)]),
            gd_label_phrase(run, harms[rio_read_suit(run, suits[i].suit, FALSE, RIO_BY_MELEE)]),
            NULL);
}

static void add_melee(GdRun *run, GPtrArray *charts)
{
    GdChart *chart = gd_chart_add(
        charts, gd_phrase(run, "Melee"),
        gd_phrase(run,
                  "A die hits on 6, and on one more face for each +1. An American may share his "
                  "faces among several dice. French who are rallying or have fallen back roll half "
                  "their dice. A French officer killed or wounded shoots any American on %d+.",
                  gd_number(run, "last-shot-need")));

    gd_chart_row(chart, gd_phrase(run, "Figure"), gd_phrase(run, "Faces"), NULL);
    GD_EACH (GdNode, node, gd_run_rules(run)->document->children) {
        const char *id = gd_node_get(node, "id");
        const char *label = gd_node_get(node, "label");
        if (g_str_equal(node->name, "number") && id && g_str_has_prefix(id, "melee-"))
            gd_chart_row(chart, gd_label_phrase(run, label ? label : id),
                         gd_format(run, "%+d", gd_number(run, id)), NULL);
    }
}

void rio_reference(GdRun *run, GPtrArray *charts)
{
    add_movement(run, charts);
    add_weapons(run, charts);
    add_to_hit(run, charts);
    add_cards(run, charts);
    add_melee(run, charts);
}

static const char *halving(GdRun *run)
{
    if (gd_setting_on(run, "charging-fire"))
        return gd_phrase(run, "Half the dice, rounding up, under any order but Hold.");
    return gd_phrase(run, "Half the dice, rounding up, under a move, rally, mount or dismount "
                          "order. No fire under a charge order.");
}

/* The charts' own notes say the rest. */
void rio_how_to(GdRun *run, GArray *list)
{
    const char *hits = gd_phrase(run, "Count the hits, roll for officers, and turn a card for each "
                                      "hit. Losses take no dice away until the phase ends.");

    gd_how_to_add(
        run, list, "fire",
        gd_phrase(run, "Roll the weapon's dice. Each that reaches the number to hit is a hit."),
        halving(run), hits);
    gd_how_to_add(run, list, "gun",
                  gd_phrase(run,
                            "Two shots with a crew of %d or more, otherwise one. Each uses a "
                            "round. It must be unlimbered, and its crew fire no rifles.",
                            gd_number(run, "two-shot-crew")),
                  halving(run), NULL);
    gd_how_to_add(run, list, "melee",
                  gd_phrase(run, "Pair the figures off as evenly as you can. Each rolls a D6, and "
                                 "both sides strike at once."),
                  NULL,
                  gd_phrase(run, "Turn a card for each hit. Fight on until a side is gone or the "
                                 "French have no officer; they are then shaken, and draw off."));
    gd_how_to_add(
        run, list, "rally", NULL, NULL,
        gd_phrase(
            run,
            "A French unit under a rally order takes in fled figures, up to %d under an officer. "
            "With no officer, the Colonel can spend his turn to bring one back from the dead.",
            gd_number(run, "group-figures")));
}
