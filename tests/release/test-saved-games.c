/* Games saved by each released format still open whole, read as they did, and play on.
 * Beside each is what `show --json` and `log --json` gave then. Never change these files. */
#include "support.h"

#include <json-glib/json-glib.h>
#include <sqlite3.h>

/* Later releases may add keys, and nothing else. */
static void assert_holds(JsonNode *now, JsonNode *then, const char *key)
{
    if (!now || JSON_NODE_TYPE(now) != JSON_NODE_TYPE(then))
        g_error("“%s” is gone", key);

    if (JSON_NODE_HOLDS_OBJECT(then)) {
        JsonObjectIter members;
        JsonNode *member;
        json_object_iter_init(&members, json_node_get_object(then));
        while (json_object_iter_next(&members, &key, &member))
            assert_holds(json_object_get_member(json_node_get_object(now), key), member, key);
    } else if (JSON_NODE_HOLDS_ARRAY(then)) {
        JsonArray *found = json_node_get_array(now), *expected = json_node_get_array(then);
        g_assert_cmpuint(json_array_get_length(found), ==, json_array_get_length(expected));
        for (guint i = 0; i < json_array_get_length(found); i++)
            assert_holds(json_array_get_element(found, i), json_array_get_element(expected, i),
                         key);
    } else if (!json_node_equal(now, then)) {
        g_error("“%s” was %s and is %s", key, json_to_string(then, FALSE),
                json_to_string(now, FALSE));
    }
}

static void assert_reads_as_it_did(const char *game, const char *saved, const char *command)
{
    g_autofree char *path = g_strdup_printf("%s.%s.json", saved, command);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(JsonNode) then = json_from_string(text, NULL);
    g_autoptr(JsonNode) now = json_from_string(test_cli(0, "%s %s --json", command, game), NULL);
    assert_holds(now, then, command);
}

static void check_saved_game(const char *saved, const char *name)
{
    const char *game = test_path(name);
    test_copy(saved, game);

    test_assert_contains(test_cli(0, "check %s", game), "whole");
    assert_reads_as_it_did(game, saved, "log");
    assert_reads_as_it_did(game, saved, "show");
    test_cli(0, "undo %s", game);
    test_cli(0, "redo %s", game);
    assert_reads_as_it_did(game, saved, "show");
    test_cli(0, "autoplay %s --actions 20 --seed 1", game);
    test_cli(0, "print %s pack -o %s", game, test_path("pack.pdf"));
}

static int current_format(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    sqlite3 *db;
    sqlite3_stmt *query;
    sqlite3_open(gd_game_path(game), &db);
    sqlite3_prepare_v2(db, "PRAGMA user_version", -1, &query, NULL);
    g_assert_cmpint(sqlite3_step(query), ==, SQLITE_ROW);
    int format = sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    sqlite3_close(db);
    return format;
}

static void test_every_format_opens(void)
{
    int newest = current_format();
    g_assert_cmpint(newest, >=, 1);
    for (int format = 1; format <= newest; format++) {
        g_autofree char *relative = g_strdup_printf("tests/release/format-%d", format);
        g_autoptr(GError) error = NULL;
        g_autoptr(GDir) folder = g_dir_open(test_source(relative), 0, &error);
        g_assert_no_error(error);

        int games = 0;
        for (const char *name; (name = g_dir_read_name(folder));) {
            if (!g_str_has_suffix(name, ".guidon"))
                continue;
            g_autofree char *saved = g_build_filename(test_source(relative), name, NULL);
            check_saved_game(saved, name);
            games++;
        }
        g_assert_cmpint(games, >, 0);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/saved-games/every-format-opens", test_every_format_opens);
    return g_test_run();
}
