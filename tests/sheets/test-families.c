/* Every sheet for every family of rules, on a crowded table with long names. */
#include "autoplay.h"
#include "catalog.h"
#include "games.h"
#include "pdf.h"

#define EXTRA_UNITS 30 /* a side */
#define LONG_NAME                                                                                                         \
    "The Prince’s Own Łódź & <Преображенский> 第一連隊 Volunteer Rifles and Mounted Fusiliers of " \
    "the Far Northern Marches"

static const char *const families[] = {"big-hole", "rio-grande", "sound-of-the-guns"};

static GdNode *first_unit(const GdNode *parent)
{
    GD_EACH (GdNode, child, parent->children) {
        GdNode *unit = g_str_equal(child->name, "unit") ? child : first_unit(child);
        if (unit)
            return unit;
    }
    return NULL;
}

static GdNode *add_named(GdNode *parent, const char *element, const char *id, const char *name)
{
    GdNode *node = gd_node_add(parent, element);
    gd_node_set(node, "id", id);
    gd_node_set(node, "name", name);
    return node;
}

/* The first side's secrets are `secret`: its briefing, and its newcomers' pluck and arrival. */
static void crowd_side(GdNode *side, int index, const char *secret)
{
    g_autofree char *player = g_strdup_printf("guest%d", index);
    g_autofree char *player_name = g_strdup_printf("Guest%d %s", index, LONG_NAME);
    const char *type = gd_node_get(first_unit(side), "type");
    GdNode *briefing = gd_node_child(side, "briefing", NULL);
    briefing = briefing ? briefing : gd_node_add(side, "briefing");
    g_free(briefing->text);
    briefing->text = g_strdup_printf("The password is %s.", secret);
    add_named(side, "player", player, player_name);
    GdNode *command = add_named(side, "command", NULL, LONG_NAME);
    gd_node_set(command, "player", player);
    for (int i = 0; i < EXTRA_UNITS; i++) {
        g_autofree char *name = g_strdup_printf("%s x%dy%d", LONG_NAME, index, i);
        GdNode *unit = add_named(command, "unit", NULL, name);
        GdNode *value = gd_node_add(unit, "value");
        gd_node_set(unit, "type", type);
        gd_node_set(unit, "arrives", i ? NULL : g_str_equal(secret, "Flinty") ? "77" : "88");
        gd_node_set(value, "of", "pluck");
        gd_node_set(value, "is", secret);
    }
}

static GdGame *crowded_game(const char *id, const char *secret, int actions)
{
    static const char *const plucks[] = {"Flinty", "Jumpy", "Placid"};
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) scenario = gd_catalog_load_scenario(id, &error);
    g_assert_no_error(error);
    GdNode *stat = gd_node_add(gd_node_child(scenario, "rules", NULL), "stat");
    gd_node_set(stat, "id", "pluck");
    gd_node_set(stat, "seen-by", "player");
    for (guint i = 0; i < G_N_ELEMENTS(plucks); i++)
        gd_node_set(gd_node_add(stat, "choice"), "id", plucks[i]);
    gd_node_set(scenario, "title", LONG_NAME);
    int sides = 0;
    GD_EACH (GdNode, side, scenario->children) {
        if (!g_str_equal(side->name, "side"))
            continue;
        crowd_side(side, sides, sides ? "Placid" : secret);
        sides++;
    }
    GdGame *game =
        gd_game_create(NULL, &(GdSetup){.document = scenario, .seeded = TRUE, .seed = 1}, &error);
    g_assert_no_error(error);
    GdRandom random = {7};
    for (int i = 0; i < actions && gd_autoplay_step(game, &random, NULL); i++)
        continue;
    return game;
}

static void assert_lists_newcomers(const Pdf *pdf)
{
    for (int i = 1; i < 2 * EXTRA_UNITS; i++) {
        g_autofree char *tag = g_strdup_printf("x%dy%d", i % 2, i / 2);
        g_assert_nonnull(pdf_word(pdf, tag));
    }
}

static void test_every_sheet(gconstpointer family)
{
    static const char *const listing[] = {"roster", "casualties", "cards", "labels", "log", NULL};
    g_autoptr(GdGame) game = crowded_game(family, "Flinty", 80);
    g_autoptr(GPtrArray) sheets = gd_sheets_all();
    GD_EACH (GdSheet, sheet, sheets) {
        /* The papers take turns, so that each sheet meets both among the families. */
        GdPaper paper = (sheet_at + (family == families[1])) % 2 ? GD_PAPER_A4 : GD_PAPER_LETTER;
        GdSheetJob job = gd_sheet_job(sheet->id);
        job.setup.paper = paper;
        job.viewer = g_str_equal(sheet->id, "pack") ? "guest0" : NULL;
        g_autoptr(Pdf) pdf = pdf_of_job(game, job);
        g_assert_cmpfloat_with_epsilon(pdf->size.width, gd_paper_size(paper).width, 0.1);
        pdf_assert_well_set(pdf);
        g_assert_cmpuint(pdf_count(pdf, "For: "), ==, pdf->pages->len);
        if (g_strv_contains(listing, sheet->id))
            assert_lists_newcomers(pdf);
    }
}

static gboolean sheet_differs(GdGame *one, GdGame *other, const char *sheet, const char *viewer)
{
    g_autoptr(Pdf) first = pdf_of_sheet(one, sheet, viewer);
    g_autoptr(Pdf) second = pdf_of_sheet(other, sheet, viewer);
    g_autofree char *first_metadata = pdf_metadata(first);
    g_autofree char *second_metadata = pdf_metadata(second);
    g_assert_cmpstr(first_metadata, ==, second_metadata);
    return !g_str_equal(first->text, second->text);
}

static void test_secrets(gconstpointer family)
{
    static const char *const telling[] = {"roster", "briefing", "labels"};
    g_autoptr(GdGame) one = crowded_game(family, "Flinty", 20);
    g_autoptr(GdGame) other = crowded_game(family, "Jumpy", 20);
    g_autoptr(GPtrArray) sheets = gd_sheets_all();
    GD_EACH (GdSheet, sheet, sheets)
        if (sheet_differs(one, other, sheet->id, "guest1"))
            g_error("The sheet %s tells the enemy a secret", sheet->id);
    for (guint i = 0; i < G_N_ELEMENTS(telling); i++) {
        g_assert_true(sheet_differs(one, other, telling[i], "guest0"));
        g_assert_false(sheet_differs(one, other, telling[i], GD_VIEWER_PUBLIC));
    }
}

/* In the GM's one file, every sheet of paper is for one reader and holds only his secrets. */
static void test_event_pack(gconstpointer family)
{
    g_autoptr(GdGame) game = crowded_game(family, "Flinty", 0);
    GdSheetJob job = gd_sheet_job("pack");
    g_autoptr(Pdf) pdf = pdf_of_job(game, job);
    test_assert_contains(pdf->pages->pdata[0], "For: Game master");
    guint told = 0;
    GD_EACH (char, page, pdf->pages) {
        if (strstr(page, "Page 1 of"))
            g_assert_cmpuint(page_at % 2, ==, 0);
        if (strstr(page, "For: Guest1"))
            assert_lacks(page, "Flinty");
        told += strstr(page, "For: Guest0") && strstr(page, "password is Flinty");
    }
    g_assert_cmpuint(told, ==, 1);
    test_assert_contains(pdf->text, "For: Guest1");
}

static void test_shipped_sheets_are_short(void)
{
    g_autoptr(GPtrArray) scenarios = gd_catalog_scenarios();
    GD_EACH (GdListing, listing, scenarios) {
        g_autoptr(GdGame) game = test_game(listing->id, NULL);
        for (int i = 0; i < 4; i++) {
            GdSheetJob job = gd_sheet_job(i < 2 ? "reference" : "roster");
            job.setup.paper = i % 2;
            g_autoptr(GdDocument) document = gd_sheet_compose(game, &job, NULL);
            g_autoptr(GdPages) pages = gd_pages_new(document, &job.setup, NULL);
            g_test_message("%s of %s", job.sheet, listing->id);
            g_assert_cmpuint(gd_pages_count(pages), <=, 2);
            g_assert_null(gd_pages_warning(pages));
        }
    }
}

static void add_test(const char *family, const char *name, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/families/%s/%s", family, name);
    test_add_with(path, family, test);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(families); i++) {
        add_test(families[i], "every-sheet", test_every_sheet);
        add_test(families[i], "secrets", test_secrets);
        add_test(families[i], "event-pack", test_event_pack);
    }
    test_add("/families/shipped-sheets-are-short", test_shipped_sheets_are_short);
    return g_test_run();
}
