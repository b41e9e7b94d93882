/* The sample rosters that lie beside the project, each imported into a real game. */
#include "support.h"

#include <json-glib/json-glib.h>

static char *sample(const char *folder, const char *name)
{
    return g_build_filename(test_source("../shared/samples"), folder, name, NULL);
}

static gboolean skipped(void)
{
    if (g_file_test(test_source("../shared/samples"), G_FILE_TEST_IS_DIR))
        return FALSE;
    g_test_skip("The sample rosters are not beside the project.");
    return TRUE;
}

/* The units that the file adds. */
static GPtrArray *import_sample(GdGame *game, const char *folder, const char *name,
                                const char *flags)
{
    g_autofree char *path = sample(folder, name);
    guint before = gd_state_all(gd_game_state(game), GD_KIND_UNIT)->len;
    g_test_message("%s", name);
    test_cli(0, "import %s '%s' %s", gd_game_path(game), path, flags);
    gd_game_refresh(game, NULL);
    GPtrArray *units =
        g_ptr_array_copy((GPtrArray *)gd_state_all(gd_game_state(game), GD_KIND_UNIT), NULL, NULL);
    g_ptr_array_set_free_func(units, NULL);
    return g_ptr_array_remove_range(units, 0, before);
}

static void assert_number(JsonObject *expected, const char *member, int found)
{
    if (json_object_has_member(expected, member) && !json_object_get_null_member(expected, member))
        g_assert_cmpint(found, ==, json_object_get_int_member(expected, member));
}

static void assert_unit(const GdThing *unit, JsonObject *expected)
{
    const char *notes = gd_get_text(unit, FACT_NOTES), *details = gd_get_text(unit, FACT_DETAILS);
    g_autofree char *kept = g_strconcat(notes ? notes : "", "\n", details, NULL);
    g_assert_cmpstr(gd_get_text(unit, FACT_NAME), ==,
                    json_object_get_string_member(expected, "name"));
    assert_number(expected, "figures", gd_unit_figures(unit));
    assert_number(expected, "points", gd_get_int(unit, FACT_POINTS));
    assert_number(expected, "men", gd_get_int(unit, FACT_REAL_MEN));
    g_assert_cmpint(gd_has(unit, FACT_UNSETTLED), ==,
                    json_object_has_member(expected, "men") &&
                        json_object_get_null_member(expected, "men"));
    if (json_object_has_member(expected, "command"))
        test_assert_contains(gd_get_text(unit->parent, FACT_NAME),
                             json_object_get_string_member(expected, "command"));
    if (json_object_has_member(expected, "guns")) {
        g_autofree char *guns =
            g_strdup_printf("Guns: %d", (int)json_object_get_int_member(expected, "guns"));
        test_assert_contains(kept, guns);
    }
    if (!json_object_has_member(expected, "notes_contain"))
        return;
    JsonArray *words = json_object_get_array_member(expected, "notes_contain");
    for (guint i = 0; i < json_array_get_length(words); i++)
        test_assert_contains(kept, json_array_get_string_element(words, i));
}

static void assert_small(JsonObject *all, const char *name, JsonNode *node, gpointer game)
{
    JsonArray *flags = json_object_get_array_member(json_node_get_object(node), "flags");
    JsonArray *expected = json_object_get_array_member(json_node_get_object(node), "units");
    g_autoptr(GString) typed = g_string_new(NULL);
    for (guint i = 0; i < json_array_get_length(flags); i++)
        g_string_append_printf(typed, " %s", json_array_get_string_element(flags, i));
    g_autoptr(GPtrArray) units = import_sample(game, "small", name, typed->str);
    g_assert_cmpuint(units->len, ==, json_array_get_length(expected));
    for (guint i = 0; i < units->len; i++)
        assert_unit(units->pdata[i], json_array_get_object_element(expected, i));
}

static void test_small(void)
{
    if (skipped())
        return;
    g_autofree char *path = sample("small", "expected.json");
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_assert_true(json_parser_load_from_file(parser, path, NULL));
    JsonObject *all = json_node_get_object(json_parser_get_root(parser));
    g_assert_cmpuint(json_object_get_size(all), >, 0);
    json_object_foreach_member(all, assert_small, game);
}

static void assert_totals(GdGame *game, const char *folder, const char *name, const char *expected)
{
    g_autoptr(GPtrArray) units = import_sample(game, folder, name, "--side us");
    int figures = 0, points = 0;
    GD_EACH (GdThing, unit, units) {
        figures += gd_unit_figures(unit);
        points += gd_get_int(unit, FACT_POINTS);
        g_assert_false(gd_has(unit, FACT_UNSETTLED));
    }
    g_autofree char *found = g_strdup_printf("%u %d %d", units->len, figures, points);
    g_assert_cmpstr(found, ==, expected);
}

static void test_public(void)
{
    enum { FILE_NAME, UNITS = 4, FIGURES, POINTS };
    if (skipped())
        return;
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    assert_totals(game, ".", "necrons.ros", "7 29 785");
    assert_totals(game, ".", "not-zipped.rosz", "9 35 1315");
    assert_totals(game, ".", "small-game.rosz", "6 38 747");
    assert_totals(game, ".", "mordor.rosz", "4 41 749");
    assert_totals(game, ".", "fox-regiments.csv", "23 29981 0");
    g_autofree char *checked = sample(".", "mordor.rosz");
    test_assert_contains(test_cli(0, "check '%s'", checked), "4 units, 41 figures");

    g_autofree char *path = sample("real", "index.tsv"), *index = NULL;
    g_assert_true(g_file_get_contents(path, &index, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(index), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), >, 1);
    for (GStrv line = lines + 1; *line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);
        g_autofree char *totals = g_strjoin(" ", cells[UNITS], cells[FIGURES], cells[POINTS], NULL);
        assert_totals(game, "real", cells[FILE_NAME], totals);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/samples/small", test_small);
    test_add("/samples/public", test_public);
    return g_test_run();
}
