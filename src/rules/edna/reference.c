/* The charts, made from the numbers and switches in force. */
#include "edna.h"

static const char *signed_number(GdRun *run, int number)
{
    return number == 0 ? "0" : gd_format(run, "%+d", number);
}

static const char *dice(GdRun *run, const char *number)
{
    return gd_count(run, "%d die", "%d dice", gd_number(run, number));
}

static void add_fire_dice(GdRun *run, GPtrArray *charts)
{
    const char *fewest = gd_setting_on(run, "always-two-dice")
                             ? gd_words(run, "Never fewer than two dice.")
                             : gd_words(run, "With fewer than two dice there is no shot.");
    GdChart *chart = gd_chart_add(charts, gd_words(run, "Dice for fire and melee"), fewest);
    gd_chart_row(chart, gd_words(run, "For"), gd_words(run, "Dice"), NULL);
    gd_chart_row(chart, gd_words(run, "Soldiers"),
                 gd_format(run, "%d", gd_number(run, "soldier-dice")), NULL);
    gd_chart_row(chart, gd_words(run, "Warriors and scouts"),
                 gd_format(run, "%d", gd_number(run, "irregular-dice")), NULL);
    gd_chart_row(chart,
                 gd_words(run, "Their fire within %s",
                          gd_length(run, GD_DISTANCE(edna_band_number(run, "band", 0)))),
                 signed_number(run, gd_number(run, "close-dice")), NULL);
    gd_chart_row(chart, gd_words(run, "A leader"),
                 signed_number(run, gd_number(run, "leader-dice")), NULL);
    gd_chart_row(chart, gd_words(run, "Fire at a target in cover"),
                 signed_number(run, -gd_number(run, "cover-dice")), NULL);
    gd_chart_row(chart, gd_words(run, "Melee, for each man more than the enemy"), "+1", NULL);
}

static void add_ranges(GdRun *run, GPtrArray *charts)
{
    GdChart *chart = gd_chart_add(charts, gd_words(run, "Range, added to the pair"),
                                  gd_words(run, "The pair must be at or under EDNA. For soldiers "
                                                "it must also be at or under the rounds fired."));
    gd_chart_row(chart, gd_words(run, "Up to"), gd_words(run, "Soldiers"),
                 gd_words(run, "Warriors and scouts"), NULL);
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
        gd_words(run, "Suppressed: %+d next turn", gd_number(run, "suppression"));
    const char *edna = gd_words(run, "−1 EDNA");
    const char *both = gd_join(run, suppressed, edna);
    const char *high = g_str_equal(gd_setting(run, "doubles"), "strict")
                           ? gd_words(run, "A double %d or higher that scores", killing)
                           : gd_words(run, "Any double %d or higher", killing);

    GdChart *chart =
        gd_chart_add(charts, gd_words(run, "What the best pair does"),
                     gd_words(run, "A leader is the first to die. A stand is out at EDNA %d.",
                              gd_number(run, "out-at")));
    gd_chart_row(chart, gd_words(run, "Pair"), gd_words(run, "Fire"), gd_words(run, "Melee"), NULL);
    gd_chart_row(chart, gd_words(run, "Scores"), suppressed, edna, NULL);
    gd_chart_row(chart, gd_words(run, "A double that scores"), literal ? suppressed : both,
                 gd_join(run, edna, gd_words(run, "one dies")), NULL);
    if (literal)
        gd_chart_row(chart, gd_words(run, "A double that misses"), both, "–", NULL);
    gd_chart_row(chart, high, gd_join(run, both, gd_words(run, "one dies")),
                 gd_join(run, edna, gd_words(run, "two die")), NULL);
}

static void add_tests(GdRun *run, GPtrArray *charts)
{
    const char *cost = gd_setting_on(run, "failure-costs")
                           ? gd_words(run, "A stand that fails loses the margin in EDNA.")
                           : NULL;
    GdChart *chart = gd_chart_add(charts, gd_words(run, "Tests: 2D6 at or under EDNA"), cost);
    gd_chart_row(chart, gd_words(run, "When"), gd_words(run, "Add to the dice"),
                 gd_words(run, "On a failure"), NULL);
    gd_chart_row(chart, gd_words(run, "Leaving cover"), "–", gd_words(run, "Stays"), NULL);
    gd_chart_row(chart, gd_words(run, "Rushing"), gd_words(run, "Warriors: +1 for each man fewer"),
                 gd_words(run, "Stays"), NULL);
    gd_chart_row(chart, gd_words(run, "Being rushed"),
                 gd_words(run, "Soldiers: +1 for each man fewer, −1 for each more"),
                 gd_words(run, "Falls back to cover"), NULL);
    gd_chart_row(chart, gd_words(run, "A later round of melee"), "–", gd_words(run, "Pulls out"),
                 NULL);
}

static void add_limits(GdRun *run, GPtrArray *charts)
{
    int most = gd_number(run, "fury-most");
    const char *fury = gd_setting_on(run, "endless-fury")
                           ? gd_words(run, "+1 EDNA each turn, up to %d", most)
                           : gd_words(run, "+1 EDNA in turns 2 to %d, up to %d",
                                      gd_number(run, "fury-until"), most);
    GdChart *chart = gd_chart_add(charts, gd_words(run, "Moving and the turn"), NULL);
    gd_chart_row(chart, gd_words(run, "For"), gd_words(run, "Rule"), NULL);
    gd_chart_row(chart, gd_words(run, "A move or a rush"),
                 gd_words(run, "EDNA + %s, in yards", dice(run, "move-dice")), NULL);
    gd_chart_row(chart, gd_words(run, "A leader"),
                 gd_words(run, "Adds %s to tests and rushes", dice(run, "leader-dice")), NULL);
    gd_chart_row(chart, gd_words(run, "Mounted figures"),
                 gd_words(run, "May move after every %d cards", gd_number(run, "mounted-draws")),
                 NULL);
    gd_chart_row(
        chart, gd_words(run, "Melee"),
        gd_words(run, "Within %s", gd_length(run, GD_DISTANCE(gd_number(run, "melee-range")))),
        NULL);
    gd_chart_row(
        chart, gd_words(run, "Stripping the dead"),
        gd_words(run, "At %d rounds a man or fewer, before moving", gd_number(run, "strip-at")),
        NULL);
    gd_chart_row(chart, gd_words(run, "Warriors"), fury, NULL);
}

void edna_reference(GdRun *run, GPtrArray *charts)
{
    add_limits(run, charts);
    add_tests(run, charts);
    add_fire_dice(run, charts);
    add_ranges(run, charts);
    add_results(run, charts);
}
