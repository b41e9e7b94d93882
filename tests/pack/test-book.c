/* House values, the GM's own book, and installing packs. */
#include "files.h"
#include "pack-support.h"
#include "shelf.h"

#define GUNS "sound-of-the-guns"
#define SHOT "fire unit=b1 target=g1 range=6 --force"

static void test_house_values_are_marked(void)
{
    g_autoptr(GdGame) game = test_game(GUNS, NULL);
    const GdOutcome *shot = test_do(game, SHOT " cover=yes");
    g_autofree char *trace = test_trace_text(shot->trace);
    const char *mark = strstr(trace, "house value");
    g_assert_nonnull(mark);
    g_assert_null(strstr(mark + 1, "house value"));
    test_stopped(game, "fire unit=b2 target=g1 range=30 --force", GD_WARNED, "24″ (house value)");

    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    GD_EACH (GdChart, chart, charts)
        g_assert_true(chart->house);
}

static void test_asks_once(void)
{
    g_autoptr(GdGame) game = test_game(GUNS, "charts=book");
    test_stopped(game, SHOT, GD_REFUSED, "Longest range, Rifle");
    test_stopped(game, SHOT " --answer 20 --answer lots", GD_REFUSED, "lots");
    g_assert_cmpuint(g_hash_table_size(gd_game_rules(game)->book), ==, 0);
    /* The range, the number to hit, and the dice for four figures. */
    const GdOutcome *shot = test_do(game, SHOT " --answer 20 --answer 6 --answer 2");
    g_assert_cmpint(dice_rolled(shot, 6), ==, 10);
    g_autofree char *trace = test_trace_text(shot->trace);
    g_assert_null(strstr(trace, "house"));

    g_autoptr(GdGame) later = test_game(GUNS, "charts=book");
    g_assert_cmpint(dice_rolled(test_do(later, SHOT), 6), ==, 10);
    g_autofree char *charts = reference(later, NULL);
    test_assert_contains(charts, "Rifle|2|6|?");
    g_autoptr(GdGame) on_house_values = test_game(GUNS, NULL);
    g_assert_cmpint(dice_rolled(test_do(on_house_values, SHOT), 6), ==, 5);
    g_autoptr(GdGame) other_book = test_game("chassepot-needlegun", "charts=book");
    test_stopped(other_book, "fire unit=p1 target=f1 range=6 --force", GD_REFUSED, "Longest range");
}

static void test_whole_book_plays_to_the_end(void)
{
    static const char *const games[] = {"800-fighting-englishmen", "bugles-boots-saddles",
                                        "flames-in-the-punjab"};
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(GdRules) rules = gd_shelf_rules(games[i], NULL);
        g_autoptr(GPtrArray) cells = gd_pack_book_cells(rules);
        g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
        GD_EACH (GdBookCell, cell, cells)
            g_hash_table_insert(values, cell->key, cell->house);
        g_assert_true(gd_book_set(rules, values, NULL));
        test_random_battle(games[i], "charts=book turns=2", 3, 2000);
    }
}

static void test_empty_cell_in_any_pack(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario("<phase id='p'/><chart id='c'><row is='1'>?</row></chart><procedure "
                      "id='go'><report id='x' is='c(1) + c(1)'/></procedure>"),
        NULL);
    assert_measure(test_do(game, "go --answer 4"), "x", 8);
    assert_measure(test_do(game, "go"), "x", 8);
}

static void test_commands(void)
{
    test_assert_contains(test_cli(1, "book " GUNS " reach/rifle=30 reach/rifel=3"),
                         "Did you mean “reach/rifle”");
    test_assert_contains(test_cli(1, "book " GUNS " reach/rifle=-3"), "from 0 to 1000");
    g_assert_null(strstr(test_cli(0, "book " GUNS " --json"), "\"value\""));
    test_cli(0, "book " GUNS " reach/rifle=31 reach/gun=77");
    test_assert_contains(test_cli(0, "export-book " GUNS " %s", test_path("mine.xml")), "2 values");
    g_assert_null(strstr(test_cli(0, "book " GUNS " reach/gun="), "77"));
    test_cli(0, "import-book " GUNS " %s", test_path("mine.xml"));
    test_assert_contains(test_cli(0, "book " GUNS), "77");
    test_assert_contains(test_cli(1, "import-book glint-of-bayonets %s", test_path("mine.xml")),
                         "not for “glint-of-bayonets”");
    const char *bad = test_write(
        "bad.xml",
        "<book-values book='" GUNS
        "'><value of='reach/gun' is='55'/>\n<value of='reach/rifle' is='x'/></book-values>");
    test_assert_contains(test_cli(1, "import-book " GUNS " %s", bad), "bad.xml:2: ");
    test_assert_contains(test_cli(0, "book " GUNS), "77");
}

static void test_damaged_book_is_left_alone(void)
{
    g_autofree char *folder = gd_user_folder("books");
    g_autofree char *path = g_build_filename(folder, GUNS ".xml", NULL);
    g_assert_true(gd_file_write(path, "<book-val", 9, NULL));
    test_assert_contains(test_cli(1, "book " GUNS " reach/rifle=30"), GUNS ".xml:1");
    g_autoptr(GBytes) bytes = gd_file_read(path, NULL);
    g_assert_cmpuint(g_bytes_get_size(bytes), ==, 9);
}

static void test_installing(void)
{
    test_assert_contains(test_cli(1, "install-pack %s", test_write("a.xml", "<rules id='mine'/>")),
                         "at least one <phase>");
    test_assert_contains(
        test_cli(1, "install-pack %s",
                 test_write("b.xml", "<rules id='brom-common'><phase id='p'/></rules>")),
        "come with Guidon");
    test_assert_contains(test_cli(1, "install-pack %s", test_source("docs/examples/buckets.xml")),
                         "not a rule pack");
    g_assert_null(strstr(test_cli(0, "packs"), "mine"));
    test_cli(0, "install-pack %s",
             test_write("c.xml", "<rules id='mine' name='Old'><phase id='first'/></rules>"));
    const char *scenario =
        test_write("s.xml", "<scenario id='s' title='S'><rules extends='mine'/></scenario>");
    test_cli(0, "new %s --scenario %s", test_path("old.guidon"), scenario);
    test_cli(0, "install-pack %s",
             test_write("d.xml", "<rules id='mine' name='New'><phase id='second'/></rules>"));
    test_assert_contains(test_cli(0, "packs"), "New");
    g_assert_null(strstr(test_cli(0, "packs"), "Old"));
    /* A game keeps its own copy of its rules. */
    test_assert_contains(test_cli(0, "do %s next", test_path("old.guidon")), "first");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/book/house-values-are-marked", test_house_values_are_marked);
    test_add("/book/asks-once", test_asks_once);
    test_add("/book/whole-book-plays-to-the-end", test_whole_book_plays_to_the_end);
    test_add("/book/empty-cell-in-any-pack", test_empty_cell_in_any_pack);
    test_add("/book/commands", test_commands);
    test_add("/book/damaged-book-is-left-alone", test_damaged_book_is_left_alone);
    test_add("/book/installing", test_installing);
    return g_test_run();
}
