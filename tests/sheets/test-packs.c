/* How much paper the event pack takes, and who gets which sheet of it. */
#include "catalog.h"
#include "pdf.h"

#define FOOTER 50.0 /* points from the foot of the paper */

static double fullness(const Pdf *pdf, guint page)
{
    double lowest = 0;
    GD_EACH (PdfWord, word, pdf->words)
        if (word->page == page && word->bottom < pdf->size.height - FOOTER)
            lowest = MAX(lowest, word->bottom);
    return lowest / pdf->size.height;
}

static gboolean starts_part(const Pdf *pdf, guint page)
{
    return page >= pdf->pages->len || strstr(pdf->pages->pdata[page], "Page 1 of");
}

static gboolean ends_part(const Pdf *pdf, guint page)
{
    if (starts_part(pdf, page + 1))
        return TRUE;
    const char *next = pdf->pages->pdata[page + 1];
    return strstr(next, "left blank") ||
           (strstr(next, "back of the page before") && starts_part(pdf, page + 2));
}

/* Returns how many players' sheets it has. */
static guint assert_pack_is_thrifty(const Pdf *pdf)
{
    guint sheets = 0;
    GD_EACH (char, page, pdf->pages) {
        if (!ends_part(pdf, page_at))
            g_assert_cmpfloat(fullness(pdf, page_at), >, 0.5);
        if (!starts_part(pdf, page_at))
            continue;
        g_assert_cmpuint(page_at % 2, ==, 0);
        if (strstr(page, "Player’s sheet")) {
            g_assert_true(starts_part(pdf, page_at + 2));
            test_assert_contains(page, "orders for turn");
            sheets++;
        }
    }
    return sheets;
}

static Pdf *pack_of(GdGame *game, GdPaper paper)
{
    GdSheetJob job = gd_sheet_job("pack");
    job.setup.paper = paper;
    return pdf_of_job(game, job);
}

static void test_every_shipped_player_has_one_sheet(void)
{
    g_autoptr(GPtrArray) scenarios = gd_catalog_scenarios();
    GD_EACH (GdListing, listing, scenarios) {
        g_autoptr(GdGame) game = test_game(listing->id, NULL);
        guint players = gd_state_count(gd_game_state(game), GD_KIND_PLAYER);
        for (GdPaper paper = GD_PAPER_A4; paper <= GD_PAPER_LETTER; paper++) {
            g_autoptr(Pdf) pdf = pack_of(game, paper);
            g_test_message("%s: %u pages", listing->id, pdf->pages->len);
            g_assert_cmpuint(assert_pack_is_thrifty(pdf), >=, players);
            g_assert_cmpuint(pdf->pages->len, <=, 24);
        }
    }
}

static void test_sixteen_players(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    for (int i = 0; i < 12; i++) {
        const char *side = i % 2 ? "blue" : "grey";
        g_autofree char *lines =
            g_strdup_printf("add-player side=%s name=Guest%c\nadd-command to=%s name=Brigade%c\n"
                            "add-unit to=Brigade%c type=foot count=5 name=Line\nassign "
                            "unit=Brigade%c player=Guest%c",
                            side, 'a' + i, side, 'a' + i, 'a' + i, 'a' + i, 'a' + i);
        g_auto(GStrv) each = g_strsplit(lines, "\n", -1);
        for (char **line = each; *line; line++)
            test_do(game, *line);
    }
    g_autoptr(Pdf) pdf = pack_of(game, GD_PAPER_LETTER);
    g_assert_cmpuint(assert_pack_is_thrifty(pdf), ==, 16);
}

static void test_nothing_is_behind_the_slips(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "player", "Colonel");
    pdf_assert_well_set(pdf);
    g_assert_cmpuint(pdf->pages->len, ==, 2);
    g_assert_cmpuint(pdf_count(pdf, "Colonel: orders for turn"), >=, 2);
    g_assert_cmpfloat(fullness(pdf, 1) * pdf->size.height, <, pdf_word(pdf, "____")->top - 5);
    test_assert_contains(pdf->text, "Belgian Legion");
    test_assert_contains(pdf->text, "A card for each hit");
    assert_lacks(pdf->text, "Union Group");
}

static void test_no_card_is_behind_another(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autoptr(Pdf) pdf = pack_of(game, GD_PAPER_A4);
    guint backs = 0;
    GD_EACH (char, page, pdf->pages) {
        if (page_at % 2 == 0 || !strstr(page, "To cut out"))
            continue;
        assert_lacks(page, "Company");
        assert_lacks(page, "Nez Perce");
        backs++;
    }
    g_assert_cmpuint(backs, ==, 5);
}

static void test_every_card_has_the_same_back(void)
{
    g_autoptr(GdGame) game = test_game("frontier-column", NULL);
    g_autoptr(Pdf) pdf = pack_of(game, GD_PAPER_A4);
    test_assert_contains(pdf->pages->pdata[pdf->pages->len - 2], "Lull");
    test_assert_contains(pdf->pages->pdata[pdf->pages->len - 1], "back of the page before");
}

/* Its 28 units once crowded the explanation of each action off the sheet. */
static void test_the_army_at_big_hole_is_told_how_to_fire(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    for (GdPaper paper = GD_PAPER_A4; paper <= GD_PAPER_LETTER; paper++) {
        GdSheetJob job = gd_sheet_job("player");
        job.viewer = "us";
        job.setup.paper = paper;
        g_autoptr(Pdf) pdf = pdf_of_job(game, job);
        g_assert_cmpuint(pdf->pages->len, ==, 2);
        test_assert_contains(pdf->text, "Results:");
    }
}

static void test_a_roster_gives_a_unit_one_line(void)
{
    g_autoptr(GdGame) game = test_game("any-rules", NULL);
    test_do(game, "add-marker name=Disordered");
    test_do(game, "add-player side=red name=Ann");
    test_do(game, "add-command to=red name=Vanguard");
    test_do(game, "add-unit to=Vanguard name=Pikes figures=12");
    test_do(game, "add-unit to=Vanguard name=Shot figures=12");
    test_do(game, "assign unit=Pikes player=Ann");
    test_do(game, "assign unit=Shot player=Ann");
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "roster", NULL);
    g_assert_cmpuint(pdf_count(pdf, "Player: Ann"), ==, 1);
    g_assert_cmpfloat_with_epsilon(pdf_word(pdf, "Disordered")->top, pdf_word(pdf, "Pikes")->top,
                                   3);
}

static void test_a_big_command_flows_on(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, "add-command to=french name=Reserve");
    test_do(game, "add-unit to=Reserve type=lancers count=30 name=Uhlans");
    test_do(game, "assign unit=Reserve player=Colonel");
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "player", "Colonel");
    pdf_assert_well_set(pdf);
    g_assert_cmpuint(pdf->pages->len, >, 2);
    g_assert_cmpuint(pdf_count(pdf, "Uhlans"), ==, 60);
}

static void test_a_draft_says_morale_is_to_come(void)
{
    g_autoptr(GdGame) draft =
        gd_game_create(NULL, &(GdSetup){.scenario = "sound-of-the-guns", .draft = TRUE}, NULL);
    g_autoptr(Pdf) early = pack_of(draft, GD_PAPER_A4);
    g_assert_cmpuint(pdf_count(early, "Morale has yet to be rolled"), ==, 5);
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    g_autoptr(Pdf) ready = pack_of(game, GD_PAPER_A4);
    assert_lacks(ready->text, "yet to be rolled");
    g_assert_cmpuint(pdf_count(ready, "Put each round label"), ==, 4);
}

static GdGame *example_game(const char *name)
{
    g_autofree char *path =
        g_build_filename(g_getenv("GUIDON_SOURCE"), "docs", "examples", name, NULL);
    return test_game(path, NULL);
}

static void test_rules_without_how_tos_are_read_out(void)
{
    g_autoptr(GdGame) game = example_game("orchard-raid.xml");
    g_autofree char *sheet = markdown_of_sheet(game, "reference", NULL);
    test_assert_contains(sheet, "roll as many D6 as (Unit’s figures ÷ 2, rounded up)");
    test_assert_contains(sheet, "Go on to Nerve for Target");
    test_assert_contains(sheet, "Nerve: roll 2D6.");
    test_assert_contains(sheet, "the turn’s number is at least 6");
    assert_lacks(sheet, "unit.");
    assert_lacks(sheet, "hits-on");
    assert_lacks(sheet, "odds");
    g_autofree char *briefing = markdown_of_sheet(game, "briefing", "upton");
    test_assert_contains(briefing, "It is supper time");

    g_autoptr(GdGame) buckets = example_game("buckets.xml");
    g_autofree char *saves = markdown_of_sheet(buckets, "reference", NULL);
    test_assert_contains(saves, "Each saves on Target’s Armour or more. At best it needs 2.");
}

static void test_a_shipped_game_keeps_its_own_words(void)
{
    g_autoptr(GdGame) game = test_game("generals-word", NULL);
    g_autofree char *sheet = markdown_of_sheet(game, "reference", NULL);
    test_assert_contains(sheet, "1 each");
    assert_lacks(sheet, "varies");
    assert_lacks(sheet, "Unit’s");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/packs/every-shipped-player-has-one-sheet", test_every_shipped_player_has_one_sheet);
    test_add("/packs/sixteen-players", test_sixteen_players);
    test_add("/packs/nothing-is-behind-the-slips", test_nothing_is_behind_the_slips);
    test_add("/packs/no-card-is-behind-another", test_no_card_is_behind_another);
    test_add("/packs/every-card-has-the-same-back", test_every_card_has_the_same_back);
    test_add("/packs/the-army-at-big-hole-is-told-how-to-fire",
             test_the_army_at_big_hole_is_told_how_to_fire);
    test_add("/packs/a-roster-gives-a-unit-one-line", test_a_roster_gives_a_unit_one_line);
    test_add("/packs/a-big-command-flows-on", test_a_big_command_flows_on);
    test_add("/packs/a-draft-says-morale-is-to-come", test_a_draft_says_morale_is_to_come);
    test_add("/packs/rules-without-how-tos-are-read-out", test_rules_without_how_tos_are_read_out);
    test_add("/packs/a-shipped-game-keeps-its-own-words", test_a_shipped_game_keeps_its_own_words);
    return g_test_run();
}
