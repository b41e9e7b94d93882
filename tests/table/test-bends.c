/* The GM's modifier and extra dice on any roll, and dice as players write them. */
#include "dice-notation.h"
#include "odds.h"
#include "support.h"
#include "typed.h"

static GdGame *pack_game(void)
{
    return test_game(
        test_write("scenario.xml",
                   "<scenario id='x' title='X'><rules id='r' name='R' distance='in'><phase id='p'/>"
                   "<procedure id='shoot'><pool id='hits' dice='3' at-least='5'/>"
                   "<save id='dead' dice='hits' at-least='4'/><report id='hits'/><report "
                   "id='dead'/></procedure>"
                   "<procedure id='nerve'><test id='holds' dice='2' at-most='6'/><report "
                   "id='holds'/></procedure>"
                   "<procedure id='duel'><opposed id='lead'><roll id='a'/><roll id='b'/></opposed>"
                   "<report id='lead'/></procedure></rules>"
                   "<side id='a' name='A'><unit name='A1'/></side><side id='b' name='B'><unit "
                   "name='B1'/></side></scenario>"),
        NULL);
}

static int measure(GdGame *game, const char *line, const char *id)
{
    return gd_outcome_measure(test_do(game, line), id).number;
}

static double chance(GdGame *game, const char *line, const char *value)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    g_autoptr(GdOdds) odds = gd_odds_new(view, call, GD_ODDS_THOROUGH);
    gd_odds_finish(odds);
    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);
    g_assert_cmpuint(spreads->len, >, 0);
    return gd_spread_chance(spreads->pdata[0], value);
}

static void test_pack_rolls(void)
{
    g_autoptr(GdGame) game = pack_game();
    g_assert_cmpint(measure(game, "shoot --force --modifier 1 --dice 4,3,3,1", "hits"), ==, 1);
    g_assert_cmpint(measure(game, "shoot --force --extra-dice 1 --dice 1,1,1,6,1", "hits"), ==, 1);
    g_assert_cmpint(measure(game, "shoot --force --on-roll 2 --modifier 1 --dice 5,4,4,3", "dead"),
                    ==, 0);
    g_assert_cmpint(measure(game, "duel --force --on-roll 2 --modifier 2 --dice 3,3", "lead"), ==,
                    -2);

    /* A plus helps when the total must be low, too. */
    test_assert_says(test_do(game, "nerve --force --modifier 1 --dice 3,4"), "Passed");
    test_assert_says(test_do(game, "nerve --force --extra-dice 1 --dice 3,6,3"), "Passed");
    test_assert_says(test_do(game, "nerve --force --extra-dice -1 --dice 3,6,3"), "Failed");
    g_assert_cmpfloat_with_epsilon(chance(game, "nerve --force --modifier 1", "yes"), 21 / 36.0,
                                   1e-9);
    g_assert_cmpfloat_with_epsilon(chance(game, "shoot --force --modifier 1 --extra-dice 1", "4"),
                                   1 / 16.0, 1e-9);
}

static void test_built_in_games(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *shot = "fire unit=a1 target=np1 range=30 --force";
    g_autofree char *helped = g_strconcat(shot, " --modifier 2", NULL);
    g_autofree char *more = g_strconcat(shot, " --extra-dice 1", NULL);
    g_assert_cmpfloat(chance(game, helped, "miss"), <, chance(game, shot, "miss"));
    g_assert_cmpfloat(chance(game, more, "miss"), <, chance(game, shot, "miss"));
    test_stopped(game, "fire unit=a1 target=np1 range=30 --force --extra-dice -1", GD_REFUSED,
                 "two dice");
}

static void test_bend_is_logged_and_kept(void)
{
    g_autoptr(GdGame) game = pack_game();
    const char *path = gd_game_path(game);
    test_assert_contains(
        test_cli(0, "do %s nerve --force --modifier -2 --reason 'flank attack'", path),
        "-2 (flank attack)");
    test_assert_contains(test_cli(0, "reroll %s", path), "4 or less");
    test_assert_contains(test_cli(0, "type %s nerve modifier=1 reason=flag --force", path),
                         "+1 (flag)");
    test_assert_contains(test_cli(0, "odds %s nerve --force --modifier 6", path), "100");
    test_assert_contains(test_cli(1, "do %s note text=x --modifier 1", path), "nothing to bend");
    test_assert_contains(test_cli(1, "do %s nerve --force --modifier 101", path), "100 at most");
    test_cli(2, "do %s nerve --modifier 1 --on-roll 0", path);

    gd_game_refresh(game, NULL);
    test_assert_says(test_do(game, "batch 'actions=nerve;nerve --modifier 3' --force"),
                     "9 or less");
}

static void test_notation(void)
{
    static const struct {
        const char *dice, *faces, *measure;
        int value;
    } rolls[] = {
        {"2d6 +1", "3,4", "total", 8},        {"d66", "35", "total", 35},
        {"4d6kh3", "1,5,2,6", "total", 13},   {"2d20kl", "17,4", "total", 4},
        {"3d6!", "6,2,6,6,1,3", "total", 24}, {"2d6r1", "1,4,1", "total", 5},
        {"2dA", "2,5", "total", 7},           {"4d6 4+", "3,4,5,1", "hits", 2},
        {"4 4+", "3,4,5,1", "hits", 2},       {"3d6+1 4+", "3,2,6", "hits", 2},
        {"3d10 3-", "3,4,1", "hits", 2},      {"3d6r 5+", "5,1,2,6,4", "hits", 2},
        {"2d6!>=5", "6,1,5", "hits", 2},      {"2d6 − 1", "3,4", "total", 6},
    };
    g_autoptr(GdGame) game = pack_game();
    for (gsize i = 0; i < G_N_ELEMENTS(rolls); i++) {
        g_autofree char *line =
            g_strdup_printf("roll 'dice=%s' --dice %s", rolls[i].dice, rolls[i].faces);
        g_assert_cmpint(measure(game, line, rolls[i].measure), ==, rolls[i].value);
    }
    test_stopped(game, "roll dice=d66 --dice 17", GD_REFUSED, "no 17");
    test_stopped(game, "roll dice=2d6kh3", GD_REFUSED, "More dice are kept");
    test_stopped(game, "roll dice=2d6r", GD_REFUSED, "which dice");
    test_stopped(game, "roll dice=2d6k0", GD_REFUSED, "is no roll");
    g_assert_cmpfloat_with_epsilon(chance(game, "roll dice=4d6kh3", "18"), 21 / 1296.0, 1e-9);
    g_assert_cmpfloat_with_epsilon(chance(game, "roll dice=d6!", "8"), 1 / 36.0, 1e-9);
}

static void test_typed_dice(void)
{
    static const char *const lines[][2] = {
        {"roll 2d6 +1", "2d6 +1"},   {"roll 2d6 + 1 secret", "2d6 + 1"},
        {"roll 10d6 4+", "10d6 4+"}, {"roll 3 +1", "3 +1"},
        {"roll 12d6 5", "12d6"},
    };
    g_autoptr(GdGame) game = pack_game();
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GdTyped) typed = gd_typed_parse(view, lines[i][0]);
        g_assert_cmpstr(typed->problem, ==, NULL);
        g_assert_cmpstr(gd_call_get(typed->call, "dice"), ==, lines[i][1]);
    }
}

static void test_named_rolls(void)
{
    g_autoptr(GdGame) game = pack_game();
    test_do(game, "name-roll name=Morale dice=2d6+1");
    test_assert_says(test_do(game, "roll dice=morale --dice 2,2"), "Morale: ");
    g_assert_cmpint(measure(game, "roll dice=Morale --dice 2,2", "total"), ==, 5);
    test_stopped(game, "name-roll name=d6 dice=d8", GD_REFUSED, "name in words");
    test_stopped(game, "name-roll name=Luck dice=lots", GD_REFUSED, "is no roll");
    test_do(game, "name-roll name=morale");
    test_stopped(game, "roll dice=Morale", GD_REFUSED, "is no roll");
}

static void test_arrivals(void)
{
    g_autoptr(GdGame) game = pack_game();
    int turn = test_fact(game, "game", FACT_TURN);
    test_do(game, "hold-back unit=1 arrives=2d6kl+1 --dice 5,2");
    GdThing *unit = gd_state_all(gd_game_state(game), GD_KIND_UNIT)->pdata[0];
    g_assert_cmpint(gd_get_int(unit, FACT_ARRIVES), ==, turn + 3);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/bends/pack-rolls", test_pack_rolls);
    test_add("/bends/built-in-games", test_built_in_games);
    test_add("/bends/logged-and-kept", test_bend_is_logged_and_kept);
    test_add("/dice/notation", test_notation);
    test_add("/dice/typed", test_typed_dice);
    test_add("/dice/named-rolls", test_named_rolls);
    test_add("/dice/arrivals", test_arrivals);
    return g_test_run();
}
