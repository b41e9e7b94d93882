/* The brief log and the battle report. */
#include "pdf.h"

static GdSheetJob brief_log(int turn)
{
    GdSheetJob job = gd_sheet_job("log");
    job.brief = TRUE;
    job.turn = turn;
    return job;
}

static void go_to_phase(GdGame *game, const char *phase)
{
    while (!gd_is(test_thing(game, "game"), FACT_PHASE, phase))
        test_do(game, "next --overrule");
}

/* Of the 27 stands, the first `idle` let their card go by and the rest fire. */
static GdGame *turn_of_big_hole(int idle)
{
    GdGame *game = test_game("big-hole", NULL);
    for (int card = 0; test_fact(game, "game", "turn") == 1; card++) {
        test_do(game, "next --overrule");
        const char *active = gd_get_text(test_thing(game, "game"), FACT_ACTIVE);
        const GdThing *unit = active ? test_thing(game, active) : NULL;
        if (!unit || card < idle || test_fact(game, "game", "turn") > 1)
            continue;
        g_autofree char *shot =
            g_strdup_printf("fire unit=%s target=%s%d range=60 --overrule", unit->id,
                            gd_is(unit, FACT_TYPE, "warriors") ? "a" : "np",
                            1 + card % (gd_is(unit, FACT_TYPE, "warriors") ? 2 : 12));
        g_autoptr(GdCall) call = gd_call_parse(shot, NULL);
        gd_outcome_free(gd_game_do(game, call)); /* its target may be gone */
    }
    return game;
}

static void test_a_turn_of_big_hole_fits_a_page(void)
{
    g_autoptr(GdGame) game = turn_of_big_hole(0);
    GdSheetJob job = brief_log(1);
    job.setup.paper = GD_PAPER_LETTER;
    g_autoptr(Pdf) pdf = pdf_of_job(game, job);
    pdf_assert_well_set(pdf);
    g_assert_cmpuint(pdf->pages->len, ==, 1);
    g_assert_cmpuint(pdf_count(pdf, " fires "), >=, 24);
    assert_lacks(pdf->text, "The card of");
    test_assert_contains(pdf->text, "Lost this turn");
}

static void test_quiet_activations_share_a_line(void)
{
    g_autoptr(GdGame) game = turn_of_big_hole(27);
    g_autofree char *log = markdown_of_job(game, brief_log(1));
    g_auto(GStrv) items = g_strsplit(log, "\n- ", -1);
    g_assert_cmpuint(g_strv_length(items), ==, 4); /* headings, the start, a reminder, the quiet */
    g_assert_true(g_str_has_prefix(items[3], "Did nothing: "));
    GD_EACH (GdThing, unit, gd_state_all(gd_game_state(game), GD_KIND_UNIT))
        if (gd_has(unit, FACT_CARD))
            test_assert_contains(items[3], gd_get_text(unit, FACT_NAME));
}

static void test_an_action_keeps_its_outcome(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    test_do(game, "move unit=b1 --dice 3,4 --overrule");
    test_do(game, "note text=Blunder");
    gd_outcome_free(gd_game_undo(game));
    g_autofree char *log = markdown_of_job(game, brief_log(1));
    g_assert_true(g_regex_match_simple("- [^\n]*Blue First Battalion[^\n]* 7″", log, 0, 0));
    assert_lacks(log, "Blunder");
}

static void test_a_turn_closes_with_what_it_scored(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    test_do(game, "add-objective name=Crossroads points=2 scored=turn");
    test_do(game, "claim objective=crossroads side=blue");
    go_to_phase(game, "fire");
    g_autofree char *early = markdown_of_job(game, brief_log(1));
    test_assert_contains(early, "| Blue army | 76 | 0 |");
    while (test_fact(game, "game", "turn") == 1)
        test_do(game, "next --overrule");
    g_autofree char *ended = markdown_of_job(game, brief_log(1));
    test_assert_contains(ended, "| Blue army | 76 | 2 |");
    assert_lacks(ended, "Score of");
    g_autofree char *next = markdown_of_job(game, brief_log(2));
    test_assert_contains(next, "| Blue army | 76 | 2 |");
}

static void test_morale_after_fire_is_under_fire(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    go_to_phase(game, "fire");
    test_do(game, "fire unit=b1 target=g1 range=3 --dice 6,6,6,6,6 --overrule");
    go_to_phase(game, "combat");
    test_do(game, "note text=Bayonets");
    for (int brief = FALSE; brief <= TRUE; brief++) {
        GdSheetJob job = brief_log(1);
        job.brief = brief;
        g_autofree char *log = markdown_of_job(game, job);
        g_assert_true(g_regex_match_simple("### Fire.*tests morale.*### Close combat.*Bayonets",
                                           log, G_REGEX_DOTALL, 0));
        assert_lacks(strstr(log, "### Close combat"), "tests morale");
        if (brief)
            test_assert_contains(log, "| Grey army | 71 | 5 |  *Grey First Battalion (6): 5* |");
    }
}

static void test_the_report_tells_of_luck_and_deeds(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    test_do(game, "hold-back unit=g5 arrives=2");
    go_to_phase(game, "fire");
    test_do(game, "fire unit=b1 target=g1 range=3 --dice 6,6,6,6,6 --overrule");
    test_do(game, "fire unit=g2 target=b2 range=3 --dice 1,1,1,1,1 --overrule");
    test_do(game, "note text='Tea was taken'");
    go_to_phase(game, "move");
    g_autofree char *report = markdown_of_sheet(game, "report", NULL);
    /* Five dice that each hit on a half: one time in 32, either way. */
    g_assert_true(
        g_regex_match_simple("best luck, in turn 1: about [1-6] in 100[^#]*Blue First "
                             "Battalion[^#]*worst luck, in turn 1: about [1-6] in 100[^#]*"
                             "Grey Second Battalion",
                             report, 0, 0));
    test_assert_contains(report, "The heaviest blow: Blue First Battalion (1)");
    test_assert_contains(report, "Blue First Battalion | – | 20 | 5 |");
    test_assert_contains(report, "Tea was taken");
    test_assert_contains(report, "| 1 | 76 | 59 |\n| 2 | 76 | 71 |");
    assert_lacks(report, "arrives");
}

static void test_units_typed_in_were_there_at_the_start(void)
{
    g_autoptr(GdGame) game = test_game("any-rules", NULL);
    test_do(game, "add-unit to=red name=Guards figures=24");
    test_do(game, "add-unit to=blue name=Hussars figures=8");
    test_do(game, "add-objective name=Bridge points=3");
    test_do(game, "lose unit=guards figures=3 by=hussars");
    test_do(game, "claim objective=Bridge side=blue");
    g_autofree char *report = markdown_of_sheet(game, "report", NULL);
    test_assert_contains(report, "| Start | 24 | 8 |\n| 1 | 21 | 8 |");
    test_assert_contains(report, "| Start | 0 | 0 |\n| 1 | 0 | 3 |");
    test_assert_contains(report, "| 1 | Blue takes Bridge. |");
    test_assert_contains(report, "Hussars | – | 8 | 3 |");
    g_autofree char *briefing = markdown_of_sheet(game, "briefing", "red");
    test_assert_contains(briefing, "- Bridge: 3 points");
}

/* Grey has an ambush of some size, which loses some figures where Blue cannot see. */
static GdGame *with_ambush(int figures, int lost)
{
    GdGame *game = test_game("sound-of-the-guns", NULL);
    test_do(game, "hide unit=g1");
    g_autofree char *size = g_strdup_printf("set unit=g1 figures=%d", figures);
    g_autofree char *loss = g_strdup_printf("set unit=g1 figures=%d", figures - lost);
    test_do(game, size);
    go_to_phase(game, "fire");
    test_do(game, loss);
    test_do(game, "fire unit=b1 target=g2 range=3 --dice 6,6,6,1,1 --overrule");
    test_do(game, "intelligence side=blue knows=all");
    return game;
}

static void test_no_total_gives_away_a_hidden_unit(void)
{
    g_autoptr(GdGame) one = with_ambush(30, 2);
    g_autoptr(GdGame) other = with_ambush(44, 9);
    g_autoptr(GPtrArray) sheets = gd_sheets_all();
    static const char *const viewers[] = {"blue", "all"};
    GD_EACH (GdSheet, sheet, sheets) {
        for (guint i = 0; i < G_N_ELEMENTS(viewers); i++) {
            GdSheetJob job = gd_sheet_job(sheet->id);
            job.viewer = viewers[i];
            job.brief = i == 0;
            g_autofree char *first = markdown_of_job(one, job);
            g_autofree char *second = markdown_of_job(other, job);
            g_assert_cmpstr(first, ==, second);
        }
    }
    /* Markdown gives a chart as its numbers. */
    g_autofree char *blue = markdown_of_sheet(one, "report", "blue");
    test_assert_contains(blue, "| 1 | 76 | 53 |");
    g_autofree char *grey = markdown_of_sheet(one, "report", "grey");
    test_assert_contains(grey, "| 1 | 76 | 81 |");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/story/a-turn-of-big-hole-fits-a-page", test_a_turn_of_big_hole_fits_a_page);
    test_add("/story/quiet-activations-share-a-line", test_quiet_activations_share_a_line);
    test_add("/story/an-action-keeps-its-outcome", test_an_action_keeps_its_outcome);
    test_add("/story/a-turn-closes-with-what-it-scored", test_a_turn_closes_with_what_it_scored);
    test_add("/story/morale-after-fire-is-under-fire", test_morale_after_fire_is_under_fire);
    test_add("/story/the-report-tells-of-luck-and-deeds", test_the_report_tells_of_luck_and_deeds);
    test_add("/story/units-typed-in-were-there-at-the-start",
             test_units_typed_in_were_there_at_the_start);
    test_add("/story/no-total-gives-away-a-hidden-unit", test_no_total_gives_away_a_hidden_unit);
    return g_test_run();
}
