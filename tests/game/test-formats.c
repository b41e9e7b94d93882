/* Files of an older format. */
#include "files.h"
#include "support.h"

#include <glib/gstdio.h>

static const char *old_game(const char *name)
{
    g_autofree char *relative = g_strdup_printf("tests/release/format-1/%s.guidon", name);
    test_copy(test_source(relative), test_path("old.guidon"));
    return test_path("old.guidon");
}

static void assert_holds(const char *path, GBytes *expected)
{
    g_autoptr(GBytes) found = gd_file_read(path, NULL);
    g_assert_true(g_bytes_equal(found, expected));
}

static void test_looking_changes_nothing(void)
{
    const char *path = old_game("big-hole");
    g_autoptr(GBytes) before = gd_file_read(path, NULL);
    test_cli(0, "show %s", path);
    test_cli(0, "log %s", path);
    test_cli(0, "check %s", path);
    test_cli(0, "print %s log -o %s", path, test_path("log.md"));
    assert_holds(path, before);
    g_assert_false(g_file_test(test_path("old.guidon.format-1"), G_FILE_TEST_EXISTS));
}

static void test_a_read_only_one_opens(void)
{
    const char *path = old_game("big-hole");
    g_autoptr(GBytes) before = gd_file_read(path, NULL);
    g_chmod(path, 0444);
    g_autoptr(GdGame) game = gd_game_open(path, NULL);
    test_stopped(game, "note text=x", GD_REFUSED, "read-only");
    assert_holds(path, before);
}

static void test_a_migration_backs_up_first(void)
{
    const char *path = old_game("big-hole");
    test_cli(0, "do %s note text=afterwards", path);
    const char *original = test_path("old.guidon.format-1");
    test_sql(original, "SELECT * FROM pending");
    g_assert_null(strstr(test_cli(0, "log %s", original), "afterwards"));
    test_assert_contains(test_cli(0, "log %s", path), "afterwards");
}

static void test_a_damaged_one_is_not_migrated(void)
{
    const char *const spoilers[] = {
        "DROP TABLE pending",
        "UPDATE fact SET value = -1 WHERE thing = 'a1' AND key = 'men'",
    };
    for (guint i = 0; i < G_N_ELEMENTS(spoilers); i++) {
        const char *path = old_game("big-hole");
        test_sql(path, spoilers[i]);
        g_autoptr(GBytes) before = gd_file_read(path, NULL);
        test_assert_contains(test_cli(1, "do %s note text=x", path), "damaged");
        assert_holds(path, before);
    }
}

static void test_a_waiting_action_is_the_windows(void)
{
    const char *path = old_game("big-hole");
    test_sql(path, "INSERT INTO pending VALUES (1, 'roll dice=d6 --ask-dice')");
    g_autoptr(GdGame) game = gd_game_open(path, NULL);
    g_assert_cmpstr(gd_game_waiting_for(game, GD_ACTOR_WINDOW)->procedure, ==, "roll");
}

static void test_a_clashing_field_gets_its_own_key(void)
{
    const char *path = old_game("pack");
    test_sql(path,
             "UPDATE fact SET value = replace(value, '</rules>', '<state id=\"temporary\"/>"
             "<stat label=\"Drawn\" id=\"drawn\"/><type id=\"home\"/></rules>') WHERE key = 'xml';"
             "INSERT INTO fact VALUES ('b1', 'temporary', 1), ('b1', 'drawn', 3), "
             "                        ('b1', 'home', 'b2');"
             "INSERT INTO effect SELECT max(id), 999, 'b1', 'temporary', NULL, 1 FROM entry");
    g_autoptr(GdGame) game = gd_game_open(path, NULL);
    const GdThing *unit = test_thing(game, "b1");
    g_assert_cmpint(gd_get_int(unit, "own.temporary"), ==, 1);
    g_assert_false(gd_has(unit, FACT_TEMPORARY));
    g_assert_cmpint(gd_get_int(unit, "own.drawn"), ==, 3);
    g_assert_cmpint(gd_get_int(unit, FACT_DRAWN), ==, 3);
    g_assert_false(gd_has(unit, "own.home"));
    test_assert_contains(test_cli(0, "show %s --json", path), "\"temporary\"");

    gd_outcome_free(gd_game_undo(game));
    g_assert_false(gd_has(unit, "own.temporary"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/formats/looking-changes-nothing", test_looking_changes_nothing);
    test_add("/formats/a-read-only-one-opens", test_a_read_only_one_opens);
    test_add("/formats/a-migration-backs-up-first", test_a_migration_backs_up_first);
    test_add("/formats/a-damaged-one-is-not-migrated", test_a_damaged_one_is_not_migrated);
    test_add("/formats/a-waiting-action-is-the-windows", test_a_waiting_action_is_the_windows);
    test_add("/formats/a-clashing-field-gets-its-own-key", test_a_clashing_field_gets_its_own_key);
    return g_test_run();
}
