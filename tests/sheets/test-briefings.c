/* Roles, the GM's own text, pictures, marks in prose, and what is known of the enemy. */
#include "files.h"
#include "handouts.h"
#include "pdf.h"
#include "pictures.h"
#include "scenario.h"

#include <glib/gstdio.h>
#include <unistd.h>

static const char *write_png(const char *name, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A1, width, height);
    const char *path = test_path(name);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
    return path;
}

static void add_picture(GdGame *game, const char *inputs)
{
    g_autofree char *line =
        g_strdup_printf("add-picture file=%s %s", write_png("map.png", 300, 200), inputs);
    test_do(game, line);
}

static GdGame *briefed_game(void)
{
    GdGame *game = test_game("rio-grande", NULL);
    test_do(game, "role player=Dundee role='Amos the Major' text='Distrust Tyreen'");
    test_do(game, "gm-text text='The ford is mined'");
    test_do(game, "intelligence side=french knows=table");
    add_picture(game, "caption=Valley");
    add_picture(game, "caption=Trail for=us");
    add_picture(game, "caption=Letter for=Dundee");
    add_picture(game, "caption=Mines in=gm");
    return game;
}

static void assert_each_reads_his_own(GdGame *game)
{
    static const char *const viewers[] = {"all", "french", "Tyreen", "Dundee", NULL};
    static const struct {
        const char *words;
        guint first_reader;
    } texts[] = {{"![Valley]", 0},       {"![Trail]", 2}, {"Amos the Major", 2}, {"![Letter]", 3},
                 {"Distrust Tyreen", 3}, {"![Mines]", 4}, {"ford is mined", 4}};
    for (guint viewer = 0; viewer < G_N_ELEMENTS(viewers); viewer++) {
        g_autofree char *briefing = markdown_of_sheet(game, "briefing", viewers[viewer]);
        for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
            if (viewer >= texts[i].first_reader)
                test_assert_contains(briefing, texts[i].words);
            else
                assert_lacks(briefing, texts[i].words);
        }
    }
}

static void test_each_reads_his_own(void)
{
    g_autoptr(GdGame) game = briefed_game();
    assert_each_reads_his_own(game);
    g_autoptr(Pdf) pdf = pdf_of_sheet(game, "player", "Dundee");
    test_assert_contains(pdf->text, "Amos the Major");
    g_autoptr(GBytes) file = gd_file_read(pdf->path, NULL);
    g_assert_nonnull(
        memmem(g_bytes_get_data(file, NULL), g_bytes_get_size(file), "/Width 300", 10));
}

static void test_a_scenario_keeps_it_all(void)
{
    g_autoptr(GdGame) game = briefed_game();
    g_assert_true(gd_scenario_export(game, test_path("kept.xml"), NULL));
    g_assert_cmpint(g_remove(test_path("map.png")), ==, 0);
    g_autoptr(GdGame) again = test_game(test_path("kept.xml"), NULL);
    assert_each_reads_his_own(again);
    g_assert_cmpint(gd_side_knows(test_thing(again, "french")), ==, GD_KNOWS_TABLE);
}

static void test_the_enemy_is_unknown_until_the_gm_says(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    test_do(game, "hold-back unit=g5 arrives=3");
    g_autofree char *nothing = markdown_of_sheet(game, "briefing", "blue");
    assert_lacks(nothing, "Grey");
    g_autofree char *public = markdown_of_sheet(game, "briefing", "all");
    assert_lacks(public, "Battalion");
    g_autofree char *own = markdown_of_sheet(game, "briefing", "grey");
    test_assert_contains(own, "Grey Cavalry (10): Arrives on turn 3");

    test_do(game, "intelligence side=blue knows=table");
    g_autofree char *table = markdown_of_sheet(game, "briefing", "blue");
    test_assert_contains(table, "Grey Battery");
    assert_lacks(table, "Grey Cavalry");
    test_do(game, "intelligence side=blue knows=all");
    g_autofree char *all = markdown_of_sheet(game, "briefing", "blue");
    test_assert_contains(all, "Grey Cavalry");
    assert_lacks(all, "turn 3");
}

static void test_marks_in_prose(void)
{
    g_autoptr(GdDocument) document = gd_document_new("Test");
    gd_section_marked_prose(gd_document_add(document, "", "", "", ""),
                            "# The <b>ford\nHold it **at all costs**, *sir*.\n- One\n2. Two\n\n"
                            "D6*2 or 2 * 3 * 4, #1 and **half");
    g_autofree char *html = gd_document_to_html(document);
    test_assert_contains(html, "<h3>The &lt;b&gt;ford</h3>");
    test_assert_contains(html, "Hold it <strong>at all costs</strong>, <em>sir</em>.");
    test_assert_contains(html, "<small>•</small> One");
    test_assert_contains(html, "D6*2 or 2 * 3 * 4, #1 and **half");
    g_autofree char *markdown = gd_document_to_markdown(document);
    test_assert_contains(markdown, "Hold it **at all costs**, *sir*.\n\n- One\n2. Two\n");
    g_autoptr(Pdf) pdf = pdf_of_document(document, (GdPageSetup){GD_PAPER_A4});
    test_assert_contains(pdf->text, "Hold it at all costs, sir.");
}

static void assert_picture_refused(GdGame *game, const char *path, const char *cause)
{
    g_autofree char *line = g_strdup_printf("add-picture file=%s", path);
    test_stopped(game, line, GD_REFUSED, cause);
}

static void test_bad_pictures_are_refused(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    assert_picture_refused(game, test_path("absent.png"), "absent.png");
    assert_picture_refused(game, test_write("words.png", "words"), "words.png: This is not a PNG");
    const char *path = write_png("cut.png", 2000, 2000);
    g_assert_cmpint(truncate(path, 200), ==, 0);
    assert_picture_refused(game, path, "cut.png: The picture is damaged");
    g_assert_cmpint(truncate(path, GD_MAX_PICTURE_FILE_BYTES + 1), ==, 0);
    assert_picture_refused(game, path, "over 20 MB");
    assert_picture_refused(game, write_png("vast.png", 9000, 8000), "9000 by 8000");

    for (int i = 0; i < GD_MAX_PICTURES; i++)
        add_picture(game, "in=report");
    assert_picture_refused(game, test_path("map.png"), "at most 12");
    test_do(game, "remove-picture picture=game.photo.12");
    add_picture(game, "");

    const char *scenario = test_write(
        "bad.xml", "<scenario id='a' title='A'><rules extends='edna'/>\n<picture>AAAA</picture>\n"
                   "<side id='us' name='US'/></scenario>");
    test_assert_contains(test_cli(1, "new %s --scenario %s", test_path("bad.guidon"), scenario),
                         "bad.xml:2: This is not a PNG");
}

static void test_a_large_picture_is_shrunk(void)
{
    g_autoptr(GBytes) kept = gd_picture_read(write_png("wide.png", 4000, 100), NULL);
    int width, height;
    g_assert_true(gd_picture_measure(kept, &width, &height));
    g_assert_cmpint(width, ==, GD_MAX_PICTURE_SIDE);
    g_assert_cmpint(height, ==, 50);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/briefings/each-reads-his-own", test_each_reads_his_own);
    test_add("/briefings/a-scenario-keeps-it-all", test_a_scenario_keeps_it_all);
    test_add("/briefings/the-enemy-is-unknown-until-the-gm-says",
             test_the_enemy_is_unknown_until_the_gm_says);
    test_add("/briefings/marks-in-prose", test_marks_in_prose);
    test_add("/briefings/bad-pictures-are-refused", test_bad_pictures_are_refused);
    test_add("/briefings/a-large-picture-is-shrunk", test_a_large_picture_is_shrunk);
    return g_test_run();
}
