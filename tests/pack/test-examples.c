/* The tutorial and docs/examples do what they say. */
#include "games.h"
#include "pack-support.h"

static const char *example(const char *name)
{
    g_autofree char *relative = g_strconcat("docs/examples/", name, ".xml", NULL);
    return test_source(relative);
}

static char *read_text(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

/* Runs each "$ guidon-cli" line, and looks for the lines under it in what it prints. */
static int run_session(char **lines)
{
    g_autofree char *printed = NULL;
    int commands = 0;
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, "$ guidon-cli ")) {
            test_assert_contains(printed, g_strstrip(*line));
            continue;
        }
        g_autoptr(GString) command = g_string_new(*line + strlen("$ guidon-cli "));
        g_string_replace(command, "docs/examples", test_source("docs/examples"), 0);
        g_string_replace(command, "raid.guidon", test_path("raid.guidon"), 0);
        g_string_replace(command, "rain.guidon", test_path("rain.guidon"), 0);
        g_free(printed);
        printed = g_strdup(test_cli(0, "%s", command->str));
        commands++;
    }
    return commands;
}

static void test_tutorial(void)
{
    g_autofree char *tutorial = read_text(test_source("docs/rules/tutorial.md"));
    g_auto(GStrv) blocks = g_strsplit(tutorial, "```", -1);
    g_autoptr(GString) shown = g_string_new(NULL);
    int commands = 0;
    for (char **block = blocks; *block; block++) {
        g_auto(GStrv) lines = g_strsplit(*block, "\n", -1);
        if (g_str_has_prefix(*block, "xml\n"))
            g_string_append(shown, *block + strlen("xml\n"));
        else if (g_str_has_prefix(*block, "console\n"))
            commands += run_session(lines + 1);
    }
    g_assert_cmpint(commands, >, 4);
    g_autofree char *pack = read_text(example("orchard-wars"));
    g_autofree char *scenario = read_text(example("orchard-raid"));
    g_autofree char *house_rule = read_text(example("orchard-rain"));
    g_autoptr(GString) files = g_string_new(NULL);
    g_string_printf(files, "%s%s%s", pack, scenario, house_rule);
    g_string_replace(files, "\n\n", "\n", 0);
    g_string_replace(shown, "\n\n", "\n", 0);
    g_assert_cmpstr(shown->str, ==, files->str);
    test_random_battle(example("orchard-raid"), NULL, 1, 1000);
}

static void test_buckets(void)
{
    g_autoptr(GdGame) game = test_game(example("buckets"), NULL);
    test_stopped(game, "order unit=l1 order=aim", GD_WARNED, "cannot be given");
    test_do(game, "order unit=l2 order=aim");
    g_assert_null(strstr(test_cli(0, "log '%s' --as crown", gd_game_path(game)), "Aim"));
    go_to_phase(game, "shoot");
    /* Three hit on 3 and one re-roll does; three wound on 2, as does the 1 rolled again; armour 3
     * less 3 saves on 6. */
    const GdOutcome *shot =
        test_do(game, "shoot unit=l2 target=c2 range=6 --dice 1,2,3,4,5,6,1,1,2,3,4,2,6,5,4,3");
    assert_measure(shot, "hits", 4);
    assert_measure(shot, "kills", 3);
    test_random_battle(example("buckets"), NULL, 1, 2000);
}

static void test_skirmish(void)
{
    g_autoptr(GdGame) game = test_game(example("skirmish"), NULL);
    assert_result(test_do(game, "shoot unit=foreman target=boss range=50 --force --dice 51"),
                  "miss");
    assert_result(test_do(game, "shoot unit=foreman target=boss range=50 --force --dice 50,60,3"),
                  "arm");
    g_assert_cmpint(test_fact(game, "boss", "blood"), ==, 6);
    g_assert_cmpint(test_fact(game, "foreman", "rounds"), ==, 1);
    test_random_battle(example("skirmish"), NULL, 1, 2000);
}

static void test_odds_ratio(void)
{
    g_autoptr(GdGame) game = test_game(example("odds-ratio"), NULL);
    /* 15 against 8 is short of 2:1; with support, 19 is past it. */
    assert_result(test_do(game, "attack unit=n3 target=s1 --force --dice 6"), "DR");
    assert_result(test_do(game, "attack unit=n3 target=s1 support=n1 --force --dice 6"), "DE");
    g_assert_cmpint(test_fact(game, "north", "points"), ==, 4);
    test_random_battle(example("odds-ratio"), NULL, 1, 2000);
}

static GdGame *with_house_rule(const char *scenario, const char *overlay)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_create(test_path("overlaid.guidon"),
                                  &(GdSetup){.scenario = scenario,
                                             .overlays = (const char *[]){example(overlay), NULL},
                                             .seeded = TRUE,
                                             .seed = 1},
                                  &error);
    g_assert_no_error(error);
    return game;
}

static void test_house_rule_for_a_pack(void)
{
    g_autoptr(GdGame) game = with_house_rule("800-fighting-englishmen", "brom-house-rule");
    test_assert_says(test_do(game, "fire unit=b1 target=p1 range=6 --force"), "needing 6 or less");
    go_to_phase(game, "combat");
    go_to_phase(game, "move");
    test_assert_says(test_do(game, "fire unit=b1 target=p1 range=6 --force"),
                     "4 or less (6, -2 Hot barrels)");
}

static void test_house_rule_for_a_family(void)
{
    const char *shot = "fire unit=a1 target=np1 range=30 --force --dice 2,2";
    g_autoptr(GdGame) plain = test_game("big-hole", NULL);
    assert_result(test_do(plain, shot), "edna");
    g_autoptr(GdGame) game = with_house_rule("big-hole", "big-hole-house-rule");
    assert_result(test_do(game, shot), "kill");
    g_assert_cmpstr(gd_rules_setting(gd_game_rules(game), gd_game_state(game), "always-two-dice"),
                    ==, "yes");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/examples/tutorial", test_tutorial);
    test_add("/examples/buckets", test_buckets);
    test_add("/examples/skirmish", test_skirmish);
    test_add("/examples/odds-ratio", test_odds_ratio);
    test_add("/examples/house-rule-for-a-pack", test_house_rule_for_a_pack);
    test_add("/examples/house-rule-for-a-family", test_house_rule_for_a_family);
    return g_test_run();
}
