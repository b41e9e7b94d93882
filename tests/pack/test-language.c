/* Expressions, steps and turn sequences of the pack language. */
#include "pack-support.h"
#include "pack/public.h"

static void test_arithmetic(void)
{
    static const struct {
        const char *source;
        int value;
    } cases[] = {
        {"2 + 3 * 4", 14},
        {"(2 + 3) * 4", 20},
        {"10 - 3 - 2", 5},
        {"-2 * -3", 6},
        {"up(7 / 2)", 4},
        {"down(7 / 2)", 3},
        {"nearest(7 / 2)", 4},
        {"nearest(10 / 3)", 3},
        {"up(-7 / 2)", -3},
        {"down(-7 / 2)", -4},
        {"nearest(-7 / 2)", -3},
        {"down(7 / -2)", -4},
        {"down(1 / 3 * 3)", 1},
        {"nearest(5 * 130%)", 7},
        {"up(1.5 * 3)", 5},
        {"min(4, 2, 3)", 2},
        {"max(4, 9)", 9},
        {"abs(3 - 8)", 5},
        {"if(1 above 2, 5, 6)", 6},
        {"3 at least 3", 1},
        {"3 is at most 2", 0},
        {"3 is not above 3", 1},
        {"2 != 2", 0},
        {"1 / 2 = 0.5", 1},
        {"not no and yes", 1},
        {"no and no or yes", 1},
        {"'a' is not 'b'", 1},
        {"yes or 1 / 0 > 1", 1},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        int value = 0;
        g_test_message("%s", cases[i].source);
        gd_pack_evaluate(cases[i].source, &value, &error);
        g_assert_no_error(error);
        g_assert_cmpint(value, ==, cases[i].value);
    }
}

static void assert_fails(const char *source, const char *cause)
{
    g_autoptr(GError) error = NULL;
    int value = 0;
    g_assert_false(gd_pack_evaluate(source, &value, &error));
    test_assert_contains(error->message, cause);
}

static void test_bad_arithmetic(void)
{
    assert_fails("7 / 2", "Say how to round");
    assert_fails("up(1 / 0)", "divides by zero");
    assert_fails("1000000 * 1000000 * 1000000", "too large");
    assert_fails("1000000 + 1", "too large");
    assert_fails("99999999999999999999", "at most a million");
    assert_fails("2D6", "<roll>");
    assert_fails("(1", "not closed");
    assert_fails("1 +", "missing");
    assert_fails("1 2", "makes no sense");
    assert_fails("'a' + 1", "a word where a number");
    g_autofree char *deep = g_strnfill(500, '(');
    assert_fails(deep, "too many brackets");
    g_autofree char *endless = g_strnfill(5000, '1');
    assert_fails(endless, "characters long");
}

/* Any string of the language's own words is answered or refused, and never crashes. */
static void test_random_expressions(void)
{
    static const char *const words[] = {
        "1",  "0",   "1000000", "0.001",  "-",     "+",    "*",         "/",  "(",
        ")",  ",",   "up(",     "min(",   "if(",   "abs(", "distance(", "is", "not",
        "or", "'x'", "game",    "active", "phase", ".",    "figures",   "%",  "é"};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    int answered = 0;
    for (int i = 0; i < 20000; i++) {
        g_autoptr(GString) source = g_string_new(NULL);
        for (int n = g_rand_int_range(random, 1, 8); n > 0; n--)
            g_string_append_printf(source, "%s ",
                                   words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
        g_autoptr(GError) error = NULL;
        int value = 0;
        gboolean done = gd_pack_evaluate(source->str, &value, &error);
        g_assert_true(done == (error == NULL));
        answered += done;
    }
    g_assert_cmpint(answered, >, 100);
}

/* A game whose procedure `go` has these steps and reports x. */
static GdGame *game_with(const char *parts, const char *steps)
{
    g_autofree char *all = g_strdup_printf(
        "<phase id='p'/>%s<procedure id='go'><input id='unit'/>%s<report id='x'/></procedure>",
        parts, steps);
    return test_game(pack_scenario(all), NULL);
}

static void assert_gives(const char *parts, const char *steps, const char *typed, int expected)
{
    g_test_message("%s %s", steps, typed);
    g_autoptr(GdGame) game = game_with(parts, steps);
    g_autofree char *line = g_strconcat("go unit=a ", typed, NULL);
    assert_measure(test_do(game, line), "x", expected);
}

static void test_pools(void)
{
    assert_gives("", "<pool id='x' dice='4' at-least='4'/>", "--dice 1,3,4,6", 2);
    assert_gives("", "<pool id='x' dice='4' at-least='4'/>", "--dice 3hits", 3);
    assert_gives("", "<pool id='x' dice='2' at-most='0'/>", "--dice 1,6", 0);
    assert_gives("", "<pool id='x' dice='2' at-least='9'/>", "--dice 6,6", 0);
    assert_gives("", "<pool id='x' dice='2' at-least='9' hardest='6'/>", "--dice 6,5", 1);
    assert_gives("", "<pool id='x' dice='2' at-least='0' easiest='2'/>", "--dice 1,2", 1);
    assert_gives("", "<pool id='x' dice='3' at-least='4' reroll='misses'/>", "--dice 1,2,6,5,1", 2);
    assert_gives("", "<pool id='x' dice='3' at-least='4' reroll='hits'/>", "--dice 1,5,6,5,1", 1);
    assert_gives("", "<pool id='x' dice='3' at-least='4' reroll='ones'/>", "--dice 1,2,6,5", 2);
    assert_gives("", "<pool id='h' dice='3' at-least='4' watch='6' watch-id='x'/>", "--dice 4,6,6",
                 2);
    assert_gives("", "<save id='x' dice='3' at-least='5'/>", "--dice 1,4,6", 2);
    assert_gives("<die id='ten' faces='0 1 2 3 4 5 6 7 8 9'/>",
                 "<pool id='x' dice='3' die='ten' at-most='0'/>", "--dice 0,1,9", 1);
}

static void test_modifiers(void)
{
    const char *low = "<pool id='x' dice='2' at-most='2'><modifier id='aim' add='1'/></pool>";
    assert_gives("", low, "--dice 2,3", 1);
    assert_gives("", low, "aim=yes --dice 2,3", 2);
    assert_gives(
        "",
        "<pool id='x' at-least='4'><modifier when='unit.figures is 10' add='2' to='dice'/></pool>",
        "--dice 4,4,4", 3);
    assert_gives("<modifier id='m' procedure='go' step='x' when='yes' add='-2'/>", "<roll id='x'/>",
                 "--dice 5", 3);
    assert_gives("<routine id='r'><roll id='y'><modifier id='up' add='3'/></roll><finish "
                 "with='y'/></routine>",
                 "<call id='x' procedure='r'/>", "up=yes --dice 1", 4);
}

static void test_rolls(void)
{
    assert_gives("", "<roll id='x' dice='3' best='2' plus='1'/>", "--dice 2,6,3", 10);
    assert_gives("", "<roll id='x' dice='3' worst='1'/>", "--dice 4,6,3", 3);
    assert_gives("", "<roll id='x' die='D66'/>", "--dice 35", 35);
    assert_gives("", "<roll id='x' die='percentile'/>", "--dice 100", 100);
    assert_gives("", "<test id='t' dice='2' at-most='7' reroll='misses'/><let id='x' is='t + 0'/>",
                 "--dice 4,4,3,4", 1);
    assert_gives("", "<opposed id='x'><roll id='p' plus='1'/><roll id='q'/></opposed>",
                 "--dice 2,6", -3);
    assert_gives("",
                 "<opposed id='r' read='ratio'><roll id='p'/><roll id='q'/></opposed><let id='x' "
                 "is='down(r * 10)'/>",
                 "--dice 5,2", 25);
    g_autoptr(GdGame) game = game_with("", "<roll id='x' die='average'/>");
    test_stopped(game, "go unit=a --dice 6", GD_REFUSED, "6");
}

static void test_cards_and_questions(void)
{
    assert_gives("", "<cards id='x' count='3' read='red'/>", "--cards KH,2D,AS", 2);
    assert_gives("", "<cards id='x' count='2'/>", "--cards KH,2D", 15);
    assert_gives("", "<cards id='s' read='suit'/><let id='x' is='if(s is clubs, 1, 2)'/>",
                 "--cards 9C", 1);
    const char *number =
        "<ask id='x' type='number' prompt='How many?' max='unit.figures' default='3'/>";
    assert_gives("", number, "", 3);
    assert_gives("", number, "--answer 10", 10);
    assert_gives("", "<ask id='y' prompt='Uphill?'/><let id='x' is='y * 5'/>", "--answer yes", 5);
    assert_gives("",
                 "<ask id='y' prompt='Way?'><choice id='left'/><choice id='right'/></ask><let "
                 "id='x' is='if(y is right, 1, 2)'/>",
                 "--answer right", 1);
}

static void test_bands(void)
{
    g_autoptr(GdGame) game =
        game_with("<chart id='c'><row from='1' to='12'>1</row><row from='13' to='24'>2</row><row "
                  "from='25'>3</row></chart>",
                  "<input id='range' type='distance'/><let id='x' is='c(range)'/>");
    assert_measure(test_do(game, "go unit=a range=0"), "x", 1);
    assert_measure(test_do(game, "go unit=a range=12"), "x", 1);
    assert_measure(test_do(game, "go unit=a range=12.5"), "x", 2);
    assert_measure(test_do(game, "go unit=a range=900"), "x", 3);
}

static void test_flow(void)
{
    assert_gives("",
                 "<let id='x' is='0'/><repeat times='9' until='d is 6'><roll id='d'/><let id='x' "
                 "is='x + d'/></repeat>",
                 "--dice 1,2,6", 9);
    assert_gives("",
                 "<let id='x' is='0'/><each-unit id='u' of='unit.side'><let id='x' is='x + "
                 "u.figures'/></each-unit>",
                 "", 20);
    assert_gives("",
                 "<if when='no'><let id='x' is='1'/></if><else when='yes'><if when='no'/><let "
                 "id='x' is='2'/></else><else><let id='x' is='3'/></else>",
                 "", 2);
    assert_gives("<stat id='s' max='5' default='4'/>",
                 "<add what='unit.s' amount='3'/><let id='x' is='unit.side.s'/>", "", 9);
    assert_gives("",
                 "<lose who='unit' figures='4' as='fled'/><recover who='unit' figures='1' "
                 "as='fled'/><let id='x' is='unit.figures'/>",
                 "", 7);
}

static void test_refusals_in_play(void)
{
    g_autoptr(GdGame) zero = game_with(
        "", "<lose who='unit' figures='1'/><let id='x' is='up(1 / (unit.figures - 9))'/>");
    test_stopped(zero, "go unit=a", GD_REFUSED,
                 "<procedure id=\"go\"> <let id=\"x\">: it divides by zero");
    g_autoptr(GdGame) many = game_with("", "<roll id='x' dice='unit.figures * 1000'/>");
    test_stopped(many, "go unit=a", GD_REFUSED, "too many");
    g_autoptr(GdGame) endless =
        game_with("", "<repeat times='100'><repeat times='100'><repeat times='100'><repeat "
                      "times='100'><let id='x' is='1'/></repeat></repeat></repeat></repeat>");
    test_stopped(endless, "go unit=a", GD_REFUSED, "too many steps");
}

static void test_turn_can_always_end(void)
{
    static const char *const cases[][2] = {
        {"<victory id='v' wins='side.enemy.lost / side.lost at least 2'/>",
         "<victory id=\"v\">: it divides by zero"},
        {"<victory id='v' wins='not (1 / side.lost above 2)'/>", "<victory id=\"v\">"},
        {"<victory id='v' when='yes' score='side.figures * 1000000 * 1000'/>",
         "<victory id=\"v\">: a number is too large"},
        {"<at id='e' end='turn'><set what='game.n' to='1 + up(1 / game.lost)'/><set what='game.n' "
         "to='9'/></at>",
         "<at id=\"e\"> <set>"},
        {"<at id='e' end='p'><end-battle text='{1 / game.lost}'/></at>", "<end-battle>"},
        {"<at id='e' end='p'><end-battle when='not 1 / game.lost' text='Over'/></at>",
         "<end-battle>"},
        {"<at id='e' start='turn'><roll id='r' dice='(turn - 1) * 2000'/></at>", "too many"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *parts =
            g_strconcat("<phase id='p'/><stat id='n' of='game' default='3'/>", cases[i][0],
                        "<at id='later' start='turn'><add what='game.n' amount='1'/></at>", NULL);
        g_autoptr(GdGame) game = test_game(pack_scenario(parts), NULL);
        test_stopped(game, "next", GD_WARNED, cases[i][1]);
        test_assert_says(test_do(game, "next --overrule"), cases[i][1]);
        g_assert_cmpint(test_fact(game, "game", "turn"), ==, 2);
        g_assert_cmpint(test_fact(game, "game", "n"), ==, 5);
        g_assert_false(gd_state_is_over(gd_game_state(game)));
    }
}

static void test_failing_phases(void)
{
    g_autoptr(GdGame) game =
        test_game(pack_scenario("<phase id='p'/><phase id='q' when='1 / game.lost' "
                                "sequence='initiative' bonus='up(1 / side.lost)'/>"),
                  NULL);
    test_stopped(game, "next", GD_WARNED, "<phase id=\"q\">: it divides by zero");
    test_do(game, "next --overrule --dice 2,5");
    g_assert_cmpstr(gd_get_text(test_thing(game, "game"), FACT_PHASE), ==, "q");
    g_assert_cmpstr(gd_get_text(test_thing(game, "game"), FACT_ACTIVE), ==, "blue");
}

/* The program has facts of these names, so the pack's are kept under other keys. */
static void test_own_names(void)
{
    g_autoptr(GdGame) game =
        game_with("<state id='drawn'/><stat id='temporary' default='2'/>",
                  "<set what='unit.drawn' to='yes'/><add what='unit.temporary' amount='3'/><let "
                  "id='x' is='unit.side.drawn + unit.temporary'/>");
    assert_measure(test_do(game, "go unit=a"), "x", 6);
    g_assert_false(gd_has(test_thing(game, "a"), FACT_DRAWN));
    g_assert_false(gd_has(test_thing(game, "a"), FACT_TEMPORARY));
}

static void test_names_of_dice(void)
{
    static const struct {
        const char *name;
        int sides;
    } cases[] = {{"d8", 8}, {"D 8", 8}, {"percentile", 100}, {"D66", 36}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *step = g_strdup_printf("<roll id='x' die='%s'/>", cases[i].name);
        g_autoptr(GdGame) game = game_with("", step);
        g_assert_cmpint(dice_rolled(test_do(game, "go unit=a"), cases[i].sides), ==, 1);
    }
}

static void assert_now(GdGame *game, const char *phase, const char *active)
{
    g_assert_cmpstr(gd_get_text(test_thing(game, "game"), "phase"), ==, phase);
    g_assert_cmpstr(gd_get_text(test_thing(game, "game"), "active"), ==, active);
}

static void test_sides_take_whole_turns(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario(
            "<phase id='move' sequence='sides'/><phase id='end'/><phase id='fire' sequence='same' "
            "before='end'/>"
            "<procedure id='shoot' phase='fire' once='turn'><input id='unit'/></procedure>"),
        NULL);
    assert_now(game, "move", "red");
    test_stopped(game, "shoot unit=a", GD_WARNED, "belongs to the phase");
    test_do(game, "next");
    assert_now(game, "fire", "red");
    test_stopped(game, "shoot unit=z", GD_WARNED, "not the turn");
    test_do(game, "shoot unit=a");
    test_stopped(game, "shoot unit=a", GD_WARNED, "acted already");
    test_do(game, "shoot unit=a --force");
    test_do(game, "next");
    assert_now(game, "move", "blue");
    test_do(game, "next");
    test_do(game, "next");
    assert_now(game, "end", NULL);
    test_do(game, "next");
    assert_now(game, "move", "red");
    g_assert_cmpint(test_fact(game, "game", "turn"), ==, 2);
}

static void test_initiative(void)
{
    g_autoptr(GdGame) game =
        test_game(pack_scenario("<phase id='move' sequence='initiative' bonus='side.units'/><phase "
                                "id='fire' sequence='initiative'/>"),
                  NULL);
    assert_now(game, "move", NULL);
    test_assert_says(test_do(game, "next --dice 3,4,1,3"), "A tie");
    assert_now(game, "move", "blue");
    test_do(game, "next");
    assert_now(game, "move", "red");
    g_assert_cmpint(dice_rolled(test_do(game, "next"), 6), ==, 0);
    assert_now(game, "fire", "blue");
}

static void test_only_the_side_in_turn_is_awaited(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    test_do(game, "next --dice 1,6");
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_assert_cmpuint(status->waiting->len, ==, 5);
    GD_EACH (GdThing, unit, status->waiting)
        g_assert_cmpstr(gd_thing_side(unit)->id, ==, "grey");
}

static void test_cards_events_and_victory(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario("<stat id='points' of='side'/><phase id='act' sequence='unit-cards'/>"
                      "<at id='score' end='act'><each-side><add what='side.points' "
                      "amount='side.units'/></each-side></at>"
                      "<victory id='v' label='Enough' wins='side.points at least 2'/>"),
        NULL);
    test_do(game, "next --cards 3S");
    assert_now(game, "act", "z");
    test_stopped(game, "next --cards 3S", GD_REFUSED, "drawn already");
    test_do(game, "next");
    test_do(game, "next");
    test_assert_says(test_do(game, "next"), "Enough. Victory: Red");
    g_assert_cmpint(test_fact(game, "blue", "points"), ==, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/pack/arithmetic", test_arithmetic);
    test_add("/pack/bad-arithmetic", test_bad_arithmetic);
    test_add("/pack/random-expressions", test_random_expressions);
    test_add("/pack/pools", test_pools);
    test_add("/pack/modifiers", test_modifiers);
    test_add("/pack/rolls", test_rolls);
    test_add("/pack/cards-and-questions", test_cards_and_questions);
    test_add("/pack/bands", test_bands);
    test_add("/pack/flow", test_flow);
    test_add("/pack/refusals-in-play", test_refusals_in_play);
    test_add("/pack/turn-can-always-end", test_turn_can_always_end);
    test_add("/pack/failing-phases", test_failing_phases);
    test_add("/pack/own-names", test_own_names);
    test_add("/pack/names-of-dice", test_names_of_dice);
    test_add("/pack/sides-take-whole-turns", test_sides_take_whole_turns);
    test_add("/pack/initiative", test_initiative);
    test_add("/pack/side-in-turn", test_only_the_side_in_turn_is_awaited);
    test_add("/pack/cards-events-and-victory", test_cards_events_and_victory);
    return g_test_run();
}
