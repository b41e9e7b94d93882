/* The campaign's commands. */
#include "support.h"

#include <json-glib/json-glib.h>

/* The one value at a JSONPath in some output, as JSON. */
static void assert_json(const char *output, const char *path, const char *expected)
{
    g_autoptr(JsonNode) root = json_from_string(output, NULL);
    g_autoptr(JsonNode) matches = json_path_query(path, root, NULL);
    g_assert_cmpint(json_array_get_length(json_node_get_array(matches)), ==, 1);
    g_autofree char *found =
        json_to_string(json_array_get_element(json_node_get_array(matches), 0), FALSE);
    g_assert_cmpstr(found, ==, expected);
}

/* Entry 2 kills one of np1. */
static const char *after_one_shot(void)
{
    const char *path = test_path("club.guidon");
    test_cli(0, "new %s --scenario big-hole --seed 1", path);
    test_cli(0, "do %s fire unit=a1 target=np1 range=300 --dice 6,6 --force", path);
    return path;
}

static void test_battle(void)
{
    const char *path = after_one_shot();
    g_autofree char *log = g_strdup(test_cli(0, "log %s", path));
    test_cli(2, "battle %s", path);
    test_assert_contains(test_cli(1, "battle %s --scenario rio-grande", path), "other rules");
    test_assert_contains(test_cli(1, "battle %s --scenario big-hole --dice 3", path),
                         "Too many dice");
    test_assert_contains(test_cli(1, "battle %s --scenario big-hole --option no=1", path),
                         "no option");
    g_assert_cmpstr(test_cli(0, "log %s", path), ==, log);

    test_cli(0,
             "battle %s --scenario big-hole --with a1,nez-perce --title 'Camas Meadows' --date "
             "1877-08-20",
             path);
    const char *summary = test_cli(0, "campaign %s --json --as us", path);
    assert_json(summary, "$.battles[0].over", "true");
    assert_json(summary, "$.battles[0].sides['nez-perce'].lost.dead", "1");
    assert_json(summary, "$.battles[1].title", "\"Camas Meadows\"");
    assert_json(summary, "$.battles[1].sides.us.fielded", "6");
    assert_json(summary, "$.sides[1].present", "35");
    test_assert_contains(test_cli(0, "campaign %s", path), "Camas Meadows (1877-08-20)");
    assert_json(test_cli(0, "service %s np1 --json", path), "$.records[0].battles[1].fielded", "2");
    test_assert_contains(test_cli(1, "service %s nobody", path), "nobody");
}

static void test_preview_changes_nothing(void)
{
    const char *path = after_one_shot();
    test_cli(0, "do %s set unit=np1 edna=9", path);
    g_autofree char *before = g_strdup(test_cli(0, "show %s --json", path));
    test_assert_contains(test_cli(0, "reverse %s 2 --preview", path), "figures from 2 to 3");
    assert_json(test_cli(0, "reverse %s 2 --preview --json", path), "$.later[*].entry", "3");
    test_assert_contains(test_cli(0, "amend %s 2 --dice 1,6 --preview", path),
                         "figures from 2 to 3");
    g_assert_cmpstr(test_cli(0, "show %s --json", path), ==, before);
    assert_json(test_cli(0, "reverse %s 2 --json", path), "$.later[*].entry", "3");
    test_assert_contains(test_cli(1, "reverse %s 2", path), "already");
}

static void test_copy_from_a_past_turn(void)
{
    const char *path = after_one_shot(), *copy = test_path("replay.guidon");
    g_autofree char *then = g_strdup(test_cli(0, "show %s --json", path));
    test_cli(0, "do %s next --force", path);
    test_cli(0, "undo %s", path);
    test_cli(0, "battle %s --scenario big-hole", path);
    test_assert_contains(test_cli(1, "rosters %s --battle 1 --turn 9", path), "no turn 9");
    test_assert_contains(test_cli(0, "rosters %s --battle 1 --save-copy %s", path, copy),
                         "Battle 1, end of turn 1");
    test_cli(1, "rosters %s --battle 1 --save-copy %s", path, copy);
    test_cli(0, "undo %s", copy);
    g_assert_cmpstr(test_cli(0, "show %s --json", copy), ==, then);
    assert_json(test_cli(0, "rosters %s --battle 1 --json", path), "$.over", "true");
}

static void test_imported_units_keep_their_own_values(void)
{
    const char *path = after_one_shot();
    const char *roster = test_write("more.csv", "name,figures,edna,ammo\nVolunteers,5,9,4\n");
    test_cli(0, "import %s %s --side us", path, roster);
    test_cli(0, "do %s set unit=41 edna=5 ammo=1", path);
    test_cli(0, "do %s end", path);
    test_cli(0, "do %s aftermath", path);
    test_assert_contains(test_cli(0, "do %s resupply units=41", path), "from 1 to 4");
    test_assert_contains(test_cli(0, "do %s set unit=41 edna=8", path), "9 → 8");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/cli/battle", test_battle);
    test_add("/cli/preview-changes-nothing", test_preview_changes_nothing);
    test_add("/cli/copy-from-a-past-turn", test_copy_from_a_past_turn);
    test_add("/cli/imported-units-keep-their-own-values",
             test_imported_units_keep_their_own_values);
    return g_test_run();
}
