/* What each sheet says, and the command that prints it. */
#include "pdf.h"

#define KILL "fire unit=a1 target=np1 range=300 --dice 6,6 --force"

static void next_turn(GdGame *game)
{
    int turn = test_fact(game, "game", "turn");
    while (test_fact(game, "game", "turn") == turn)
        test_do(game, "next --overrule");
}

/* Nez Perce 1 loses a man in turn 1 and its other two in turn 2. */
static GdGame *two_turns(void)
{
    GdGame *game = test_game("big-hole", NULL);
    test_do(game, KILL);
    test_do(game, "note text=Sunrise");
    next_turn(game);
    test_do(game, KILL);
    test_do(game, KILL);
    test_do(game, "note text=Breakfast");
    return game;
}

/* The row of the first table that has a cell with just those words. */
static const GdRow *row_with(const GdDocument *document, const char *words)
{
    GD_EACH (GdBlock, block, ((GdSection *)document->sections->pdata[0])->blocks)
        for (guint i = 0; block->kind == GD_BLOCK_TABLE && i < block->items->len; i++)
            GD_EACH (GdCell, cell, ((GdRow *)block->items->pdata[i])->cells)
                if (g_str_equal(cell->text, words))
                    return block->items->pdata[i];
    g_error("No row has “%s”", words);
}

static void assert_boxes(const GdRow *row, guint column, int boxes, int ticked)
{
    const GdCell *cell = row->cells->pdata[column];
    g_assert_cmpint(cell->boxes, ==, boxes);
    g_assert_cmpint(cell->ticked, ==, ticked);
}

static void test_roster_shows_losses(void)
{
    g_autoptr(GdGame) game = two_turns();
    GdSheetJob job = gd_sheet_job("roster");
    job.turn = 1;
    g_autoptr(GdDocument) then = gd_sheet_compose(game, &job, NULL);
    assert_boxes(row_with(then, "Nez Perce 1"), 2, 3, 1);
    assert_boxes(row_with(then, "Nez Perce 1"), 3, 6, 1);
    job.turn = GD_ANY_TURN;
    g_autoptr(GdDocument) now = gd_sheet_compose(game, &job, NULL);
    assert_boxes(row_with(now, "Nez Perce 1"), 2, 3, 3);
    assert_boxes(row_with(now, "Company A, right"), 4, 9, 3);

    g_autoptr(Pdf) own = pdf_of_sheet(game, "roster", "nez-perce");
    g_assert_cmpuint(own->pages->len, ==, 1);
    assert_lacks(own->text, "Company A");
}

static void test_roster_fits_the_game(void)
{
    g_autoptr(GdGame) edna = test_game("big-hole", NULL);
    GdSheetJob job = gd_sheet_job("roster");
    g_autoptr(GdDocument) stands = gd_sheet_compose(edna, &job, NULL);
    const GdCell *track = row_with(stands, "Nez Perce 1")->cells->pdata[3];
    g_assert_cmpint(track->boxes, ==, 6);
    g_assert_cmpint(track->spare, ==, 4);

    g_autoptr(GdGame) brom = test_game("sound-of-the-guns", NULL);
    g_autoptr(GdDocument) bases = gd_sheet_compose(brom, &job, NULL);
    g_assert_cmpint(((GdCell *)row_with(bases, "Blue Cavalry")->cells->pdata[2])->group, ==, 2);
    g_assert_cmpint(((GdCell *)row_with(bases, "Blue Battery")->cells->pdata[2])->group, ==, 4);

    g_autoptr(GdGame) rio = test_game("rio-grande", NULL);
    g_autoptr(Pdf) pdf = pdf_of_sheet(rio, "roster", "Aesop");
    test_assert_contains(pdf->text, "Sergeant Aesop (Flag) Wounded once");
    test_assert_contains(pdf->text, "Henry rifles 15″ / 30″");
}

static void test_roster_prints_what_was_imported(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    g_autofree char *rule = g_strnfill(200, 'z');
    g_autofree char *details = g_strconcat("Bayonet: ", rule, "\nDrill: good", NULL);
    const char *const units[] = {"b1", "b2"};
    for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
        gd_state_put(gd_game_state(game), units[i], FACT_DETAILS, GD_TEXT(details));
        gd_state_put(gd_game_state(game), units[i], FACT_POINTS, GD_NUMBER(35));
    }
    gd_state_put(gd_game_state(game), "blue", FACT_GENERAL, GD_TEXT("Hart"));
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "roster", "blue");
    test_assert_contains(pdf->text, "General: Hart · Units: 5 · Figures: 76 · Points: 70");
    g_assert_cmpuint(pdf_count(pdf, "z"), ==, 200);
    g_assert_cmpuint(pdf_count(pdf, "Drill: good"), ==, 2);
    test_assert_contains(pdf->text, "As above: Bayonet");
}

static void test_unit_cards_keep_morale_secret(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "unit-cards", NULL);
    pdf_assert_well_set(pdf);
    g_assert_cmpuint(pdf_count(pdf, "Figures"), ==, 10);
    test_assert_contains(pdf->text, "Grey Cavalry");
    assert_lacks(pdf->text, "Morale");
}

static void test_log_by_turn(void)
{
    g_autoptr(GdGame) game = two_turns();
    GdSheetJob job = gd_sheet_job("log");
    g_autoptr(Pdf) whole = pdf_of_job(game, job);
    test_assert_contains(whole->text, "Sunrise");
    test_assert_contains(whole->text, "Breakfast");
    test_assert_contains(whole->text, "Nez Perce 1 0/3");
    job.turn = 1;
    g_autoptr(Pdf) first = pdf_of_job(game, job);
    assert_lacks(first->text, "Breakfast");
    test_assert_contains(first->text, "Nez Perce 1 2/3");
    job.turn = GD_ANY_TURN;
    job.from_turn = 2;
    g_autoptr(Pdf) second = pdf_of_job(game, job);
    assert_lacks(second->text, "Sunrise");
    test_assert_contains(second->text, ": 6 6");
    job.brief = TRUE;
    g_autoptr(Pdf) brief = pdf_of_job(game, job);
    assert_lacks(brief->text, ": 6 6");
    test_assert_contains(brief->text, "Breakfast");
}

static void test_log_shows_undone(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, "note text=Blunder");
    gd_outcome_free(gd_game_undo(game));
    GdSheetJob job = gd_sheet_job("log");
    job.turn = 1;
    g_autoptr(GdDocument) document = gd_sheet_compose(game, &job, NULL);
    g_autofree char *markdown = gd_document_to_markdown(document);
    g_assert_true(g_regex_match_simple("~~Undone: .*Blunder.*~~", markdown, 0, 0));
}

static void test_casualties(void)
{
    g_autoptr(GdGame) game = two_turns();
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "casualties", NULL);
    test_assert_contains(pdf->text, "Nez Perce 1 2 3 0");
    test_assert_contains(pdf->text, "Total 2 3 33");
}

static void test_report(void)
{
    g_autoptr(GdGame) game = two_turns();
    test_do(game, "end winner=nez-perce");
    g_autoptr(GdView) view = gd_view_new(game, "us", NULL);
    g_autoptr(GPtrArray) ends = gd_turn_ends(view, NULL);
    g_autoptr(GdPlot) plot = gd_strength_by_turn(view, ends);
    const GArray *values = ((GdSeries *)plot->series->pdata[1])->values;
    const gint64 expected[] = {36, 35, 33};
    g_assert_cmpmem(values->data, values->len * sizeof(gint64), expected, sizeof expected);
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "report", NULL);
    test_assert_contains(pdf->text, "Winner: Nez Perce");
    test_assert_contains(pdf->text,
                         "What happened 1 The heaviest blow: Company A, right (2) fires");
    test_assert_contains(pdf->text, " 2 Nez Perce 1 (16) is out");

    g_autoptr(GdGame) reinforced = two_turns();
    test_do(reinforced, "add-unit to=nez-perce figures=4");
    g_autoptr(Pdf) sums = pdf_of_sheet(reinforced, "report", NULL);
    test_assert_contains(sums->text, "Nez Perce 36 3 – – – 4 37");
}

static void test_reference_follows_options(void)
{
    g_autoptr(GdGame) small = test_game("big-hole", "scale=15mm");
    g_autoptr(GdGame) large = test_game("big-hole", "scale=25mm");
    g_autoptr(Pdf) one = pdf_of_sheet(small, "reference", NULL);
    g_autoptr(Pdf) other = pdf_of_sheet(large, "reference", NULL);
    g_assert_cmpstr(one->text, !=, other->text);
    g_autoptr(GdView) view = gd_view_new(small, NULL, NULL);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    g_assert_cmpuint(charts->len, >, 0);
    GD_EACH (GdChart, chart, charts) {
        g_autofree char *title = gd_text_render(chart->title);
        test_assert_contains(one->text, title);
    }
}

static void test_cards_have_a_key(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "cards", NULL);
    test_assert_contains(pdf->text, "A♠ Company A, right (2)");
    g_assert_cmpuint(pdf_count(pdf, "♠") + pdf_count(pdf, "♥") + pdf_count(pdf, "♣"), ==, 27 * 3);
}

static void test_orders(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    next_turn(game);
    g_autoptr(Pdf) french = pdf_of_sheet(game, "orders", "french");
    test_assert_contains(french->text, "Rally");
    assert_lacks(french->text, "Dismount");
    assert_lacks(french->text, "Union Group");

    test_do(game, "order unit=union order=dismount");
    GdSheetJob job = gd_sheet_job("orders");
    job.given = TRUE;
    g_autoptr(Pdf) given = pdf_of_job(game, job);
    test_assert_contains(given->text, "Union Group Dismount");
    job.viewer = "french";
    g_autoptr(Pdf) hidden = pdf_of_job(game, job);
    test_assert_contains(hidden->text, "Union Group Hidden");
    test_assert_contains(hidden->text, "Confederate Group Hidden");
}

static void test_reinforcements_are_secret(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    g_autoptr(Pdf) us = pdf_of_sheet(game, "briefing", "us");
    g_autoptr(Pdf) french = pdf_of_sheet(game, "pack", "french");
    test_assert_contains(us->text, "Turns before reinforcements: ");
    assert_lacks(french->text, "Turns before reinforcements: ");
}

static char *contents_of(const char *path)
{
    char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    return contents;
}

static void test_command_formats(void)
{
    g_autoptr(GdGame) game = two_turns();
    const char *file = gd_game_path(game);
    test_cli(0, "print %s log -o %s --turn 1 --as us --paper letter", file, test_path("log.pdf"));
    g_autoptr(Pdf) pdf = pdf_read(test_path("log.pdf"));
    g_assert_cmpfloat(pdf->size.height, ==, 792);
    assert_lacks(pdf->text, "Game master");
    test_assert_contains(pdf->text, "Sunrise");

    test_cli(0, "print %s report -o %s", file, test_path("report.HTML"));
    g_autofree char *html = contents_of(test_path("report.HTML"));
    test_assert_contains(html, "<svg");
    assert_lacks(html, "http");
    test_cli(0, "print %s log -o %s --brief", file, test_path("log.md"));
    g_autofree char *markdown = contents_of(test_path("log.md"));
    test_assert_contains(markdown, "\n## Turn 2\n");

    test_cli(0, "print %s roster -o %s --each", file, test_path("each.pdf"));
    g_autoptr(Pdf) each = pdf_read(test_path("each.pdf"));
    test_assert_contains(each->text, "For: Nez Perce");
    test_cli(0, "print %s labels -o %s --label-page 4x6in --label-margin 0.5in --first-label 3",
             file, test_path("labels.pdf"));
    g_autoptr(Pdf) labels = pdf_read(test_path("labels.pdf"));
    g_assert_cmpfloat(labels->size.width, ==, 288);
}

static void test_command_refuses(void)
{
    static const struct {
        int status;
        const char *words, *cause;
    } cases[] = {
        {2, "rooster", "roster"},
        {2, "log --paper a5", "a5"},
        {2, "log --turn soon", "soon"},
        {2, "roster --brief", "--brief"},
        {2, "labels --label-size big", "big"},
        {1, "log --turn 9", "9"},
        {1, "log --battle 4", "4"},
        {1, "log --from-turn 5", "turn 5"},
        {1, "log --as nobody", "nobody"},
        {1, "roster --each --as us", "Only the GM"},
        {1, "labels --first-label 999", "first label"},
        {1, "labels --label-pitch 5", "overlap"},
    };
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *file = gd_game_path(game);
    const char *old = test_write("old.pdf", "precious");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        test_assert_contains(
            test_cli(cases[i].status, "print %s %s -o %s", file, cases[i].words, old),
            cases[i].cause);
    g_autofree char *contents = contents_of(old);
    g_assert_cmpstr(contents, ==, "precious");

    test_assert_contains(test_cli(2, "print %s log", file), "-o");
    test_assert_contains(test_cli(1, "print %s cards -o %s", file, test_path("x.md")), "PDF");
    test_assert_contains(test_cli(1, "print %s log -o %s/x.pdf", file, old), "x.pdf");
    test_cli(1, "print %s log -o %s", file, file);
    g_assert_true(gd_game_verify(game, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/content/roster-shows-losses", test_roster_shows_losses);
    test_add("/content/roster-fits-the-game", test_roster_fits_the_game);
    test_add("/content/unit-cards-keep-morale-secret", test_unit_cards_keep_morale_secret);
    test_add("/content/roster-prints-what-was-imported", test_roster_prints_what_was_imported);
    test_add("/content/log-by-turn", test_log_by_turn);
    test_add("/content/log-shows-undone", test_log_shows_undone);
    test_add("/content/casualties", test_casualties);
    test_add("/content/report", test_report);
    test_add("/content/reference-follows-options", test_reference_follows_options);
    test_add("/content/cards-have-a-key", test_cards_have_a_key);
    test_add("/content/orders", test_orders);
    test_add("/content/reinforcements-are-secret", test_reinforcements_are_secret);
    test_add("/content/command-formats", test_command_formats);
    test_add("/content/command-refuses", test_command_refuses);
    return g_test_run();
}
