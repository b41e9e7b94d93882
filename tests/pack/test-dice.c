/* Dice as values, and the parts of a roll, played with typed dice. */
#include "pack-support.h"

#define DECLARED                                                                                   \
    "<phase id='p'/><die id='hit' label='Hit die' faces='0 0 1 2'/>"                               \
    "<stat id='quality' type='dice' default='D8'/><stat id='score' min='-99'/>"                    \
    "<stat id='weapon' default='gun'/><weapon id='gun' damage='D3+1'/><weapon id='club' "          \
    "damage='2'/>"

static const char *scenario_of(const char *steps)
{
    g_autofree char *parts =
        g_strdup_printf(DECLARED "<procedure id='go'><input id='unit'/>%s</procedure>", steps);
    return pack_scenario(parts);
}

typedef struct {
    const char *steps, *result, *typed;
    int expected;
    const char *said;
} Case;

/* Every typed die must be used, so a case also says how many are rolled. */
static void play_cases(const Case *cases, gsize count)
{
    for (const Case *one = cases; one < cases + count; one++) {
        g_autofree char *steps =
            g_strdup_printf("%s<report id='x' is='0 + (%s)'/>", one->steps, one->result);
        g_autoptr(GdGame) game = test_game(scenario_of(steps), NULL);
        g_test_message("%s", steps);
        g_autofree char *line = g_strconcat("go unit=a ", one->typed, NULL);
        const GdOutcome *outcome = test_do(game, line);
        assert_measure(outcome, "x", one->expected);
        if (one->said)
            test_assert_says(outcome, one->said);
    }
}

static void test_values(void)
{
    static const Case cases[] = {
        {"<roll id='r' die='2D6+1'/>", "r", "--dice 3,4", 8, "7 + 1 = 8"},
        {"<roll id='r' dice='2d6 - 1'/>", "r", "--dice 7total", 6, "7 − 1 = 6"},
        {"<roll id='r' dice='3' die='unit.weapon.damage'/>", "r", "--dice 1,2,3", 9, "3D3"},
        {"<let id='w' is='2'/><roll id='r' dice='3' die='if(w is 2, 2, D6)'/>", "r", "", 6},
        {"<roll id='r' die='unit.quality + D6 - D4'/>", "r", "--dice 8,6,4", 10},
        {"<roll id='r' die='10 - D6'/>", "r", "--dice 4", 6},
        {"<roll id='r' die='shift(D4, 1) + D6'/>", "r", "--dice 1,2", 3, "2D6"},
        {"<roll id='r' die='4D6kh3'/>", "r", "--dice 1,6,2,5", 13},
        {"<roll id='r' dice='2' die='2D6kl1'/>", "r", "--dice 1,6,5,4", 5},
        {"<roll id='r' die='unit.quality + D6' best='1'/>", "r", "--dice 3,5", 5},
        {"<roll id='r' dice='D3' die='D6'/>", "r", "--dice 2,6,6", 12},
        {"<roll id='r' die='hit + 1'/>", "r", "--dice 2", 3},
        {"<pool id='r' dice='D6' at-least='4'/>", "r", "--dice 3,4,1,6", 2},
        {"<pool id='r' dice='2' die='D6+1' at-least='4'/>", "r", "--dice 3,2", 1},
        {"<pool id='r' dice='2' die='2D6' at-most='7'/>", "r", "--dice 3,4,6,2", 1},
        {"<test id='r' die='unit.quality' at-least='8'/>", "r", "--dice 8", 1, "D8"},
        {"<test id='r' die='2D6+1' at-least='8'/>", "r.margin", "--dice 3,4", 0, "7 or more"},
        {"<lose who='unit' figures='unit.weapon.damage'/>", "unit.figures", "--dice 3", 6},
        {"<add what='unit.score' amount='2D6'/>", "unit.score", "--dice 5,6", 11},
        {"", "unit.quality is D8 and unit.quality is not D8+1 and D6!=D8", "", 1},
        {"", "shift(unit.quality, 1).sides * 100 + shift(D6, -5).sides", "", 1004},
        {"<say>{shift(2D6+1, 1)}, {hit}</say>", "0", "", 0, "2D8+1, Hit die"},
        {"<input id='q' type='dice'/><roll id='r' die='q'/>", "r", "q=2d4+1 --dice 4,4", 9},
        {"<input id='q' type='dice' default='D4+1'/><roll id='r' die='q'/>", "r", "--dice 4", 5},
        {"<roll id='d6' die='D8'/><roll id='r' die='d6' plus='d6'/>", "r", "--dice 8,6", 14},
    };
    play_cases(cases, G_N_ELEMENTS(cases));
}

static void test_parts(void)
{
#define FIVE "<roll id='r' dice='5' plus='10'/>"
    static const Case cases[] = {
        {FIVE, "r.natural", "--dice 20total", 20},
        {FIVE, "r.highest * 10 + r.lowest", "--dice 2,5,3,3,4", 52},
        {FIVE, "r.sixes * 10 + r.ones", "--dice 6,1,6,6,2", 31},
        {FIVE, "r.doubles", "--dice 1,2,3,4,5", 0},
        {FIVE, "r.doubles", "--dice 1,2,3,4,1", 1},
        {FIVE, "r.set * 100 + r.set-face * 10 + r.pairs", "--dice 2,5,2,5,2", 322},
        {FIVE, "r.set-face", "--dice 2,5,2,5,1", 5},
        {FIVE, "showing(r, 3) * 10 + showing(r, 3, 5)", "--dice 3,3,4,5,6", 24},
        {FIVE, "showing(r, unit.figures - 6)", "--dice 4,4,4,5,6", 3},
        {"<roll id='r' dice='3' worst='2'/>", "r.doubles", "--dice 6,6,1", 0},
        {"<roll id='r' when='no'/>", "r.highest", "", 0},
        {"<roll id='r'/><let id='r' is='r + 10'/>", "r + r.natural", "--dice 2", 14},
        {"<test id='r' dice='2' at-most='8'/>", "r.margin", "--dice 3,3", 2},
        {"<test id='r' dice='2' at-least='8'><modifier label='M' when='yes' add='1'/></test>",
         "r.margin", "--dice 2,2", -3},
        {"<test id='r' at-least='4' reroll='misses'/>", "r.natural", "--dice 1,2", 2},
        {"<pool id='r' dice='4' at-least='4' reroll='misses'/>", "r * 10 + r.sixes",
         "--dice 6,1,2,4,6,3", 32},
        {"<save id='r' dice='3' at-least='4' reroll='ones'/>", "r * 10 + r.ones",
         "--dice 1,1,2,1,5", 21},
        {"<opposed id='o'><roll id='r' dice='2'/><roll id='s'/></opposed>", "r.doubles + s.sixes",
         "--dice 2,2,6", 2},
        {"<cards id='c'/>", "c.rank + 100 * (c.suit is hearts) + 1000 * c.red", "--cards QH", 1112},
        {"<cards id='c' count='4' read='aces'/>", "c.highest * 100 + c.pairs * 10 + c.spades",
         "--cards AS,AD,9S,4C", 912},
    };
    play_cases(cases, G_N_ELEMENTS(cases));
}

static void test_naturals_and_explosions(void)
{
#define HELPED "<modifier label='M' when='yes' add='9'/>"
#define HINDERED "<modifier label='M' when='yes' add='-9'/>"
    static const Case cases[] = {
        {"<pool id='r' dice='3' at-least='3' fails-on='1'>" HELPED "</pool>", "r", "--dice 1,2,3",
         2, "1 always fails"},
        {"<pool id='r' dice='3' at-least='3' passes-on='6'>" HINDERED "</pool>", "r", "--dice 1hit",
         1, "6 always passes"},
        {"<test id='r' dice='2' at-most='7' fails-on='12'>" HELPED "</test>", "r.margin",
         "--dice 6,6", -1},
        {"<test id='r' dice='2' at-most='7' passes-on='2'>" HINDERED "</test>", "r", "--dice 1,1",
         1},
        {"<roll id='r' dice='2' explode='6'/>", "r * 100 + r.natural", "--dice 6,2,6,3", 1708,
         "Another die for each 6"},
        {"<roll id='r' die='D6!'/>", "r", "--dice 6,1", 7},
        {"<pool id='r' dice='3' at-least='4' explode='5'/>", "r", "--dice 5,6,1,4,2", 3},
        {"<save id='r' dice='3' at-least='4'/>", "r", "--dice 1hits", 2, ": 1 save"},
        {"<save id='r' dice='3' at-least='4'/>", "r", "--dice 1,2,6", 2, "2 of 3 fail"},
        {"<save id='r' at-least='4' explode='6'/>", "r", "--dice 6,5", 0},
        {"<pool id='r' at-least='1' explode='1'/>", "r", "", 21},
    };
    play_cases(cases, G_N_ELEMENTS(cases));
}

static void test_initiative(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario("<phase id='p'/><phase id='q' sequence='initiative' die='2D6+1'/>"), NULL);
    test_assert_says(test_do(game, "next --dice 1,2,6,6"), "12 +1 = 13");
}

static void test_mistakes(void)
{
    static const struct {
        const char *steps, *cause;
    } cases[] = {
        {"<if when='2D6 above 7'/>", "dice are rolled by a step"},
        {"<let id='x' is='D6 * 2'/>", "dice are rolled by a step"},
        {"<let id='x' is='D6 + 1.5'/>", "may not be a whole number"},
        {"<let id='x' is='2000D6'/>", "Roll 1 to 1000 dice"},
        {"<roll id='r' die='6'/>", "There is no die"},
        {"<roll id='r' die='unit.side'/>", "where a die is needed"},
        {"<roll id='r'/><let id='x' is='r.margin'/>", "Its parts are: natural, highest"},
        {"<let id='r' is='3'/><let id='x' is='showing(r, 6)'/>", "Name a step that rolls"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(gd_game_create(NULL, &(GdSetup){scenario_of(cases[i].steps)}, &error));
        test_assert_contains(error->message, cases[i].cause);
    }
    g_autoptr(GdGame) game = test_game(scenario_of("<roll id='r' dice='600' die='2D6'/>"), NULL);
    test_stopped(game, "go unit=a", GD_REFUSED, "1200 dice are too many");
    g_autoptr(GdGame) asked = test_game(scenario_of("<input id='q' type='dice'/>"), NULL);
    test_stopped(asked, "go unit=a q=lots", GD_REFUSED, "neither a number nor dice");
}

static void test_platoon_battle(void)
{
    test_random_battle("hedgerow-platoon", NULL, 1, 2000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/dice/values", test_values);
    test_add("/dice/parts", test_parts);
    test_add("/dice/naturals-and-explosions", test_naturals_and_explosions);
    test_add("/dice/initiative", test_initiative);
    test_add("/dice/mistakes", test_mistakes);
    test_add("/dice/platoon-battle", test_platoon_battle);
    return g_test_run();
}
