/* Little Wars from its scenario. The melees that Wells works out are examples in the pack. */
#include "support.h"

/* Red wins the toss; or, in the Defensive Game, loses it. Either way Red is about to move. */
static GdGame *red_to_move(const char *options)
{
    GdGame *game = test_game("little-wars", options);
    test_do(game, g_strcmp0(options, "variety=defensive") ? "next --dice 1" : "next --dice 2");
    test_do(game, "next");
    test_do(game, "next");
    g_assert_true(gd_is(test_thing(game, "game"), FACT_PHASE, "move"));
    g_assert_true(gd_is(test_thing(game, "game"), FACT_ACTIVE, "red"));
    return game;
}

static void next_turn(GdGame *game)
{
    test_do(game, "next");
    test_do(game, "next");
}

static void assert_scores(GdGame *game, const char *red, const char *blue)
{
    g_autoptr(GdView) view = gd_view_new(game, GD_VIEWER_PUBLIC, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    const char *wanted[] = {red, blue};
    g_assert_cmpuint(status->victory->len, ==, 2);
    GD_EACH (GdStanding, standing, status->victory) {
        g_autofree char *words = gd_text_render(standing->value);
        g_assert_cmpstr(words, ==, wanted[standing_at]);
    }
}

static int minutes(GdGame *game)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    return status->minutes;
}

static void assert_won_by(GdGame *game, const char *side)
{
    g_assert_true(gd_state_is_over(gd_game_state(game)));
    g_assert_cmpstr(gd_get_text(test_thing(game, "game"), FACT_WINNER), ==, side);
}

static void test_toss_and_clock(void)
{
    g_autoptr(GdGame) game = test_game("little-wars", NULL);
    g_assert_cmpint(minutes(game), ==, 0);
    test_assert_says(test_do(game, "next --dice 2"), "Blue wins the toss");
    for (int go = 0; go < 6; go++) {
        g_assert_true(gd_is(test_thing(game, "game"), FACT_ACTIVE, go % 2 ? "red" : "blue"));
        g_assert_cmpint(minutes(game), ==, go < 2 ? 0 : 9);
        test_do(game, "next");
    }
    test_do(game, "set unit=blue-foot figures=70");
    g_assert_cmpint(minutes(game), ==, 8);
}

static void test_guns(void)
{
    g_autoptr(GdGame) game = red_to_move(NULL);
    test_stopped(game, "fire unit=red-gun1 target=blue-foot dead=0", GD_WARNED, "second move");
    test_do(game, "next");
    test_stopped(game, "fire unit=blue-gun1 target=red-foot dead=0", GD_WARNED, "second move");
    test_do(game, "next");
    test_stopped(game, "fire unit=red-gun1 target=blue-foot dead=0 shots=5", GD_WARNED,
                 "at most 4 shots");
    test_stopped(game, "fire unit=red-gun1 target=blue-foot dead=0 crew=3", GD_WARNED,
                 "needs 4 men");
    test_stopped(game, "fire unit=red-gun1 target=blue-horse dead=51", GD_REFUSED, "only 50");
    test_do(game, "fire unit=red-gun1 target=blue-horse dead=3");
    test_do(game, "fall unit=blue-foot men=2");
    assert_scores(game, "195 points", "188½ points");
    test_stopped(game, "move unit=red-gun1", GD_WARNED, "acted already");
    test_assert_says(test_do(game, "move unit=red-gun2 riders=3"), "up to 12");
    test_assert_says(test_do(game, "move unit=red-gun3 riders=4"), "up to 24");
    test_stopped(game, "fire unit=red-gun2 target=blue-foot dead=0", GD_WARNED, "acted already");
    test_do(game, "move unit=red-foot");
    test_stopped(game, "fire unit=red-gun4 target=blue-foot dead=0", GD_WARNED, "Guns come first");

    test_stopped(game, "capture unit=red-horse target=blue-gun1 defenders=1", GD_WARNED, "dispute");
    test_stopped(game, "capture unit=red-horse target=blue-gun1 men=3", GD_WARNED, "takes 4 men");
    test_do(game, "capture unit=red-horse target=blue-gun1");
    assert_scores(game, "205 points", "178½ points");
    next_turn(game);
    g_assert_cmpint(minutes(game), ==, 10);
    test_do(game, "fire unit=blue-gun1 target=blue-foot dead=1");
}

static void test_melee_of_several_units(void)
{
    g_autoptr(GdGame) game = red_to_move(NULL);
    test_stopped(game, "melee unit=red-horse target=blue-foot men=60 target-men=9", GD_REFUSED,
                 "only 50");
    test_do(game, "melee unit=red-foot with=red-horse target=blue-foot against=blue-horse men=19 "
                  "target-men=13 support=5 --answer 4 --answer 7 --answer 1");
    g_assert_cmpint(test_figures(game, "red-foot"), ==, 76);
    g_assert_cmpint(test_figures(game, "red-horse"), ==, 47);
    g_assert_cmpint(test_figures(game, "blue-foot"), ==, 72);
    g_assert_cmpint(test_figures(game, "blue-horse"), ==, 45);
    g_assert_cmpint(test_fact(game, "red-foot", "prisoners"), ==, 6);
    assert_scores(game, "189½ points", "182½ points");

    test_do(game, "free unit=red-foot men=2 --answer 0");
    g_assert_cmpint(test_fact(game, "blue-horse", "freed"), ==, 2);
    g_assert_cmpint(test_figures(game, "blue-horse"), ==, 45);
    test_do(game, "to-the-rear unit=red-foot");
    test_stopped(game, "free unit=red-foot men=1", GD_REFUSED, "no prisoners");
    test_do(game, "next");
    test_do(game, "rearm");
    g_assert_cmpint(test_figures(game, "blue-horse"), ==, 47);
    assert_scores(game, "188½ points", "184½ points");
}

static void test_surrender_and_escort(void)
{
    g_autoptr(GdGame) game = red_to_move(NULL);
    test_stopped(game, "surrender unit=blue-foot target=red-horse men=16 support=8", GD_WARNED,
                 "isolated");
    test_assert_says(test_do(game, "surrender unit=blue-foot target=red-horse men=16 support=7"),
                     "Keep 3 men");
    test_do(game, "set unit=red-horse figures=2");
    g_assert_cmpint(test_fact(game, "red-horse", "prisoners"), ==, 14);
    g_assert_cmpint(test_fact(game, "blue-foot", "freed"), ==, 2);
}

static void test_fight_to_the_finish(void)
{
    g_autoptr(GdGame) won = red_to_move(NULL);
    test_stopped(won, "reach unit=red-horse", GD_REFUSED, "decides nothing");
    test_do(won, "set unit=blue-foot figures=0");
    test_do(won, "next");
    test_do(won, "withdraw unit=blue-horse");
    test_do(won, "next");
    assert_won_by(won, "red");
    assert_scores(won, "335 points", "75 points");

    g_autoptr(GdGame) drawn = red_to_move(NULL);
    test_do(drawn, "set unit=red-foot,red-horse,blue-foot figures=7");
    test_do(drawn, "set unit=blue-horse figures=8");
    test_do(drawn, "next");
    test_do(drawn, "fall unit=blue-horse men=1");
    test_do(drawn, "next");
    assert_won_by(drawn, NULL);
    assert_scores(drawn, "107½ points", "107½ points");
}

static void test_blow_at_the_rear(void)
{
    g_autoptr(GdGame) game = red_to_move("variety=rear");
    test_stopped(game, "reach unit=red-horse men=2", GD_WARNED, "three men");
    test_do(game, "reach unit=red-horse");
    test_do(game, "next");
    test_do(game, "withdraw unit=blue-horse");
    test_do(game, "withdraw unit=blue-gun1");
    for (int move = 1; move < 6; move++)
        next_turn(game);
    g_assert_false(gd_state_is_over(gd_game_state(game)));
    test_do(game, "next");
    assert_won_by(game, "red");
    assert_scores(game, "365 points", "125 points");
}

static void test_defensive_game(void)
{
    g_autoptr(GdGame) held = red_to_move("variety=defensive");
    g_assert_cmpint(test_figures(held, "blue-foot") + test_figures(held, "blue-horse"), ==, 86);
    test_stopped(held, "fire unit=red-gun1 target=blue-foot dead=0", GD_WARNED, "second move");
    test_do(held, "next");
    g_assert_cmpint(minutes(held), ==, 3 + 3);
    test_do(held, "fire unit=blue-gun4 target=red-horse dead=50");
    test_do(held, "fall unit=red-foot men=47");
    next_turn(held);
    test_do(held, "fall unit=red-foot men=1");
    test_do(held, "next");
    assert_won_by(held, "blue");

    g_autoptr(GdGame) lost = red_to_move("variety=defensive");
    test_do(lost, "reach unit=red-foot");
    assert_won_by(lost, "red");
}

static void test_chances_of_war(void)
{
    g_autoptr(GdGame) game = test_game("little-wars", "chances-of-war=yes");
    test_do(game, "next --dice 1,2,3,6,6");
    g_assert_cmpint(test_figures(game, "red-foot"), ==, 73);
    g_assert_cmpint(test_figures(game, "blue-foot"), ==, 80);
}

static void test_saved_scenario_tosses_anew(void)
{
    g_autoptr(GdGame) game = red_to_move(NULL);
    const char *path = test_path("again.xml");
    g_assert_true(gd_has(test_thing(game, "red"), "memo.first-player"));
    test_cli(0, "save-scenario %s -o %s", gd_game_path(game), path);
    g_autoptr(GdGame) again = test_game(path, NULL);
    g_assert_false(gd_has(test_thing(again, "red"), "memo.first-player"));
}

static void test_random_player(void)
{
    test_random_battle("little-wars", NULL, 1, 3000);
    test_random_battle("little-wars", "variety=rear chances-of-war=yes", 2, 3000);
    test_random_battle("little-wars", "variety=defensive", 3, 3000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/little-wars/toss-and-clock", test_toss_and_clock);
    test_add("/little-wars/guns", test_guns);
    test_add("/little-wars/melee-of-several-units", test_melee_of_several_units);
    test_add("/little-wars/surrender-and-escort", test_surrender_and_escort);
    test_add("/little-wars/fight-to-the-finish", test_fight_to_the_finish);
    test_add("/little-wars/blow-at-the-rear", test_blow_at_the_rear);
    test_add("/little-wars/defensive-game", test_defensive_game);
    test_add("/little-wars/chances-of-war", test_chances_of_war);
    test_add("/little-wars/saved-scenario", test_saved_scenario_tosses_anew);
    test_add("/little-wars/random-player", test_random_player);
    return g_test_run();
}
