/* The charts, made from the numbers and switches in force. */
#include "edna.h"

static const char *signed_number(GdRun *run, int number)
{
    return number == 0 ? "0" : gd_format(run, "%+d", number);
}

static const char *dice(GdRun *run, const char *number)
{
    return gd_plural(run, "%d die", "%d dice", gd_number(run, number));
}

static void add_fire_dice(GdRun *run, GPtrArray *charts)
{
    const char *fewest = gd_setting_on(run, "always-two-dice")
                             ? gd_phrase(run, "Never fewer than two dice.")
                             : gd_phrase(run, "With fewer than two dice there is no shot.");
    GdChart *chart = gd_chart_add(charts, gd_phrase(run, "Dice for fire and melee"), fewest);
    gd_chart_row(chart, gd_phrase(run, "For"), gd_phrase(run, "Dice"), NULL);
    gd_chart_row(chart, gd_phrase(run, "Soldiers"),
                 gd_format(run, "%d", gd_number(run, "soldier-dice")), NULL);
    gd_chart_row(chart, gd_phrase(run, "Warriors and scouts"),
                 gd_format(run, "%d", gd_number(run, "irregular-dice")), NULL);
    gd_chart_row(chart,
                 gd_phrase(run, "Their fire within %s",
                           gd_length(run, GD_DISTANCE(edna_band_number(run, "band", 0)))),
                 signed_number(run, gd_number(run, "close-dice")), NULL);
    gd_chart_row(chart, gd_phrase(run, "A leader"),
                 signed_number(run, gd_number(run, "leader-dice")), NULL);
    gd_chart_row(chart, gd_phrase(run, "Fire at a target in cover"),
                 signed_number(run, -gd_number(run, "cover-dice")), NULL);
    gd_chart_row(chart, gd_phrase(run, "Melee, for each man more than the enemy"), "+1", NULL);
}

static void add_ranges(GdRun *run, GPtrArray *charts)
{
    GdChart *chart = gd_chart_add(charts, gd_phrase(run, "Range, added to the pair"),
                                  gd_phrase(run, "The pair must be at or under EDNA. For soldiers "
                                                 "it must also be at or under the rounds fired."));
    gd_chart_row(chart, gd_phrase(run, "Up to"), gd_phrase(run, "Soldiers"),
                 gd_phrase(run, "Warriors and scouts"), NULL);
    for (int band = 0; band < EDNA_BANDS; band++)
        gd_chart_row(chart, gd_length(run, GD_DISTANCE(edna_band_number(run, "band", band))),
                     signed_number(run, edna_band_number(run, "soldier-range", band)),
                     signed_number(run, edna_band_number(run, "irregular-range", band)), NULL);
}

static void add_results(GdRun *run, GPtrArray *charts)
{
    gboolean literal = g_str_equal(gd_setting(run, "doubles"), "literal");
    int killing = gd_number(run, "killing-double");
    const char *suppressed =
        gd_phrase(run, "Suppressed: %+d next turn", gd_number(run, "suppression"));
    const char *edna = gd_phrase(run, "−1 EDNA");
    const char *both = gd_join(run, suppressed, edna);
    const char *high = g_str_equal(gd_setting(run, "doubles"), "strict")
                           ? gd_phrase(run, "A double %d or higher that scores", killing)
                           : gd_phrase(run, "Any double %d or higher", killing);

    GdChart *chart =
        gd_chart_add(charts, gd_phrase(run, "What the best pair does"),
                     gd_phrase(run, "A leader is the first to die. A stand is out at EDNA %d.",
                               gd_number(run, "out-at")));
    gd_chart_row(chart, gd_phrase(run, "Pair"), gd_phrase(run, "Fire"), gd_phrase(run, "Melee"),
                 NULL);
    gd_chart_row(chart, gd_phrase(run, "Scores"), suppressed, edna, NULL);
    gd_chart_row(chart, gd_phrase(run, "A double that scores"), literal ? suppressed : both,
                 gd_join(run, edna, gd_phrase(run, "one dies")), NULL);
    if (literal)
        gd_chart_row(chart, gd_phrase(run, "A double that misses"), both, "–", NULL);
    gd_chart_row(chart, high, gd_join(run, both, gd_phrase(run, "one dies")),
                 gd_join(run, edna, gd_phrase(run, "two die")), NULL);
}

static void add_tests(GdRun *run, GPtrArray *charts)
{
    const char *cost = gd_setting_on(run, "failure-costs")
                           ? gd_phrase(run, "A stand that fails loses the margin in EDNA.")
                           : NULL;
    GdChart *chart = gd_chart_add(charts, gd_phrase(run, "Tests: 2D6 at or under EDNA"), cost);
    gd_chart_row(chart, gd_phrase(run, "When"), gd_phrase(run, "Add to the dice"),
                 gd_phrase(run, "On a failure"), NULL);
    gd_chart_row(chart, gd_phrase(run, "Leaving cover"), "–", gd_phrase(run, "Stays"), NULL);
    gd_chart_row(chart, gd_phrase(run, "Rushing"),
                 gd_phrase(run, "Warriors: +1 for each man fewer"), gd_phrase(run, "Stays"), NULL);
    gd_chart_row(chart, gd_phrase(run, "Being rushed"),
                 gd_phrase(run, "Soldiers: +1 for each man fewer, −1 for each more"),
                 gd_phrase(run, "Falls back to cover"), NULL);
    gd_chart_row(chart, gd_phrase(run, "A later round of melee"), "–", gd_phrase(run, "Pulls out"),
                 NULL);
}

static void add_limits(GdRun *run, GPtrArray *charts)
{
    int most = gd_number(run, "fury-most");
    const char *fury = gd_setting_on(run, "endless-fury")
                           ? gd_phrase(run, "+1 EDNA each turn, up to %d", most)
                           : gd_phrase(run, "+1 EDNA in turns 2 to %d, up to %d",
                                       gd_number(run, "fury-until"), most);
    GdChart *chart = gd_chart_add(charts, gd_phrase(run, "Moving and the turn"), NULL);
    gd_chart_row(chart, gd_phrase(run, "For"), gd_phrase(run, "Rule"), NULL);
    gd_chart_row(chart, gd_phrase(run, "A move or a rush"),
                 gd_phrase(run, "EDNA + %s, in yards", dice(run, "move-dice")), NULL);
    gd_chart_row(chart, gd_phrase(run, "A leader"),
                 gd_phrase(run, "Adds %s to tests and rushes", dice(run, "leader-dice")), NULL);
    gd_chart_row(chart, gd_phrase(run, "Mounted figures"),
                 gd_phrase(run, "May move after every %d cards", gd_number(run, "mounted-draws")),
                 NULL);
    gd_chart_row(
        chart, gd_phrase(run, "Melee"),
        gd_phrase(run, "Within %s", gd_length(run, GD_DISTANCE(gd_number(run, "melee-range")))),
        NULL);
    gd_chart_row(
        chart, gd_phrase(run, "Stripping the dead"),
        gd_phrase(run, "At %d rounds a man or fewer, before moving", gd_number(run, "strip-at")),
        NULL);
    gd_chart_row(chart, gd_phrase(run, "Warriors"), fury, NULL);
}

void edna_reference(GdRun *run, GPtrArray *charts)
{
    add_limits(run, charts);
    add_tests(run, charts);
    add_fire_dice(run, charts);
    add_ranges(run, charts);
    add_results(run, charts);
}

static void explain_fire(GdRun *run, GArray *list)
{
    const char *roll =
        gd_phrase(run, "Roll the stand's dice and keep the best pair. Soldiers first say whether "
                       "each man fires one round or two, and mark them off. Two stands may pool "
                       "their dice and rounds, at the lower EDNA.");
    if (gd_setting_on(run, "commander-near"))
        roll = gd_format(run, "%s %s", roll,
                         gd_phrase(run, "The commander can be fired on only within %s.",
                                   gd_length(run, GD_DISTANCE(gd_number(run, "commander-range")))));
    gd_how_to_add(
        run, list, "fire", roll,
        gd_phrase(run, "Add the range to the pair, and %d if the stand was suppressed last turn.",
                  gd_number(run, "suppression")),
        gd_phrase(run, "The pair scores at or under EDNA; for soldiers, also at or under the "
                       "rounds fired. The chart says what it does."));
}

void edna_how_to(GdRun *run, GArray *list)
{
    gd_how_to_add(run, list, "move", gd_phrase(run, "EDNA + %s, in yards", dice(run, "move-dice")),
                  NULL, gd_phrase(run, "A stand in cover must first pass a test, or stay."));
    gd_how_to_add(
        run, list, "rush",
        gd_phrase(run, "Pass a test, then roll a move. A leader adds %s to both.",
                  dice(run, "leader-dice")),
        NULL,
        gd_phrase(run, "If the rush arrives, the target must pass a test or fall back to cover."));
    explain_fire(run, list);
    gd_how_to_add(
        run, list, "melee",
        gd_phrase(run, "Both stands roll their dice and keep the best pair. Range and cover do not "
                       "count. Before a later round both test, and one that fails pulls out."),
        NULL,
        gd_phrase(run, "A pair scores at or under EDNA. The chart says what it does, and both "
                       "results fall together."));
}
