/* The fixed part of the command line: its keys and its exit statuses. */
#include "support.h"

#include <json-glib/json-glib.h>

static const char *new_game(void)
{
    test_cli(0, "new %s --scenario big-hole --seed 7", test_path("g.guidon"));
    return test_path("g.guidon");
}

static void assert_json(const char *output, const char *query, const char *expected)
{
    g_autoptr(JsonNode) root = json_from_string(output, NULL);
    g_autoptr(JsonNode) found = json_path_query(query, root, NULL);
    g_autofree char *text = json_to_string(found, FALSE);
    g_assert_cmpstr(text, ==, expected);
}

static void test_do_and_show(void)
{
    const char *game = new_game();
    assert_json(test_cli(0, "do %s next --cards AS --json", game), "$.cards", "[[\"AS\"]]");
    const char *out =
        test_cli(0, "do %s fire unit=2 target=16 range=30 rounds=2 --dice 3,4 --json", game);
    assert_json(out, "$.rolls", "[[{\"sides\":6,\"faces\":[3,4]}]]");
    assert_json(out, "$.measures.result", "[\"suppressed\"]");
    assert_json(out, "$.trace[0]",
                "[\"Company A, right (2) fires at Nez Perce 1 (16), at 30 yards (30″).\"]");

    out = test_cli(0, "show %s --json", game);
    assert_json(out, "$.turn", "[1]");
    assert_json(out, "$.over", "[false]");
    assert_json(out, "$.units[1].id", "[\"a1\"]");
    assert_json(out, "$.units[1].number", "[2]");
    assert_json(out, "$.units[1].side", "[\"us\"]");
    assert_json(out, "$.units[1].figures", "[6]");
    assert_json(out, "$.units[1].stats", "[{\"edna\":7,\"ammo\":7}]");
    assert_json(out, "$.units[28].states", "[[\"suppressed\"]]");
    test_cli(0, "undo %s", game);
    assert_json(test_cli(0, "show %s --json", game), "$.units[1].stats.ammo", "[9]");
    test_assert_contains(test_cli(0, "log %s --turn 1", game),
                         "[undone] Company A, right (2) fires");
    test_cli(0, "redo %s", game);
    assert_json(test_cli(0, "log %s --json", game), "$.entries[2].undone", "[false]");
}

static void test_exit_statuses(void)
{
    const char *game = new_game();
    test_assert_contains(test_cli(2, "shwo %s", game), "Did you mean “show”?");
    test_cli(2, "show");
    test_cli(2, "show %s --nonsense", game);
    test_cli(2, "do %s fire a1", game);
    test_cli(2, "new %s", test_path("other.guidon"));
    test_cli(2, "autoplay %s", game);
    test_assert_contains(test_cli(1, "do %s move unit=a1", game), "--force");
    test_assert_contains(test_cli(1, "do %s fire unit=a1 target=np1 range=900 --force", game),
                         "--overrule");
    test_assert_contains(test_cli(1, "undo %s", game), "nothing to undo");
    test_assert_contains(test_cli(1, "show %s --as nez", game), "no player or side");
    test_assert_contains(test_cli(1, "log %s --turn 9", game), "no turn 9");
    test_assert_contains(test_cli(1, "show %s", test_path("none.guidon")), "No such file");
    test_assert_contains(test_cli(1, "new %s --scenario big-hol", test_path("other.guidon")),
                         "Did you mean “big-hole”?");
    test_assert_contains(
        test_cli(1, "new %s --scenario big-hole --option doubles=odd", test_path("other.guidon")),
        "literal");
    g_assert_false(g_file_test(test_path("other.guidon"), G_FILE_TEST_EXISTS));
}

static void test_lists_and_checks(void)
{
    const char *game = new_game();
    assert_json(test_cli(0, "scenarios --json"), "$.scenarios[0].id", "[\"big-hole\"]");
    assert_json(test_cli(0, "procedures %s --json", game), "$.procedures[1].inputs[2].type",
                "[\"distance\"]");
    test_assert_contains(test_cli(0, "procedures %s", game),
                         "fire unit=UNIT target=UNIT range=DISTANCE");
    assert_json(test_cli(0, "autoplay %s --actions 9000 --seed 1 --json", game), "$.over",
                "[true]");
    test_assert_contains(test_cli(0, "check %s", game), "whole");
    test_assert_contains(test_cli(0, "check %s", test_source("data/scenarios/big-hole.xml")),
                         "no mistakes");
    test_assert_contains(test_cli(1, "check %s", test_write("bad.xml", "<scenario>\n<oops>")),
                         "bad.xml:2:");
}

static void test_programs_at_once_lose_nothing(void)
{
    const char *game = new_game();
    const char *script = "for i in 1 2 3 4 5 6 7 8; do \"$0\" do \"$1\" fire unit=a1 target=np1 "
                         "range=30 --dice 3,4 --force & done; wait";
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    const char *words[] = {"/bin/sh", "-c", script, g_getenv("GUIDON_CLI"), game, NULL};
    g_assert_true(g_spawn_sync(NULL, (char **)words, environment, G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                               NULL, NULL, NULL, NULL, NULL));
    assert_json(test_cli(0, "show %s --json", game), "$.units[1].stats.ammo", "[1]");
}

static void test_lost_output_is_a_failure(void)
{
    const char *game = new_game();
    const char *const commands[] = {"show \"$1\" --json", "log \"$1\"", "do \"$1\" next",
                                    "--version", "show --help"};
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *script = g_strdup_printf("\"$0\" %s >/dev/full; echo $?", commands[i]);
        const char *words[] = {"/bin/sh", "-c", script, g_getenv("GUIDON_CLI"), game, NULL};
        g_autofree char *status = NULL, *message = NULL;
        g_assert_true(g_spawn_sync(NULL, (char **)words, environment, 0, NULL, NULL, &status,
                                   &message, NULL, NULL));
        g_assert_cmpstr(status, ==, "1\n");
        test_assert_contains(message, "The output was lost");
    }
}

static void test_a_pack_cannot_take_a_command(void)
{
    const char *scenario = test_write(
        "s.xml", "<scenario id='s' title='S'><rules id='r' name='R'><phase id='p'/>"
                 "<procedure id='battle'><say>Theirs.</say></procedure>"
                 "<procedure id='reverse'><say>Theirs.</say></procedure>"
                 "<procedure id='amend'><say>Theirs.</say></procedure></rules>"
                 "<side id='red' name='Red'><unit id='u' name='U' figures='4'/></side></scenario>");
    const char *game = test_path("g.guidon");
    test_cli(0, "new %s --scenario %s", game, scenario);
    test_cli(0, "do %s set unit=u figures=3", game);
    test_cli(0, "amend %s 2 figures=2", game);
    assert_json(test_cli(0, "show %s --json", game), "$.units[0].figures", "[2]");
    test_cli(0, "reverse %s 3", game);
    assert_json(test_cli(0, "show %s --json", game), "$.units[0].figures", "[3]");
    test_assert_contains(test_cli(0, "do %s battle --force", game), "Theirs.");
    test_cli(0, "battle %s --scenario %s --overrule", game, scenario);
    assert_json(test_cli(0, "show %s --json", game), "$.battle", "[2]");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/cli/do-and-show", test_do_and_show);
    test_add("/cli/exit-statuses", test_exit_statuses);
    test_add("/cli/lists-and-checks", test_lists_and_checks);
    test_add("/cli/programs-at-once-lose-nothing", test_programs_at_once_lose_nothing);
    test_add("/cli/lost-output-is-a-failure", test_lost_output_is_a_failure);
    test_add("/cli/a-pack-cannot-take-a-command", test_a_pack_cannot_take_a_command);
    return g_test_run();
}
