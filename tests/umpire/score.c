/* Objectives, the score, the last turn and Call Time. */
#include "umpire-tests.h"

static int score(GdGame *game, const char *side)
{
    return score_seen(game, "gm", side);
}

static const char *winner(GdGame *game)
{
    return gd_get_text(test_thing(game, "game"), FACT_WINNER);
}

static void test_an_objective_counts_for_its_holder(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "add-objective 'name=The  Old Bridge' points=5");
    test_assert_says(test_do(game, "claim objective=the-old-bridge side=blue"),
                     "Blue army takes The Old Bridge.");
    play_to_turn(game, 3);
    g_assert_cmpint(score(game, "blue"), ==, 5);
    test_assert_says(test_do(game, "claim objective=the-old-bridge side=grey"), "from Blue army");
    g_assert_cmpint(score(game, "blue"), ==, 0);
    g_assert_cmpint(score(game, "grey"), ==, 5);

    const char *json = test_cli(0, "show %s --json --as Ann", gd_game_path(game));
    test_assert_contains(json, "\"score\":0,\"colour\":\"blue\"");
    test_assert_contains(json, "\"score\":5,\"colour\":");
    test_assert_contains(json, "{\"label\":\"Score of Grey army\",\"value\":\"5 points\"}");
    test_do(game, "claim objective=the-old-bridge");
    g_assert_cmpint(score(game, "grey"), ==, 0);
}

static void test_each_turn_pays_at_its_end(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "add-objective name=Hill points=2 scored=turn");
    test_do(game, "claim objective=hill side=blue");
    play_to_phase(game, "combat");
    g_assert_cmpint(score(game, "blue"), ==, 0);
    play_to_turn(game, 3);
    g_assert_cmpint(score(game, "blue"), ==, 4);
    undo(game);
    g_assert_cmpint(score(game, "blue"), ==, 2);
    test_do(game, "claim objective=hill side=grey");
    test_do(game, "change-objective objective=hill points=7");
    play_to_turn(game, 3);
    g_assert_cmpint(score(game, "blue"), ==, 2);
    g_assert_cmpint(score(game, "grey"), ==, 7);
    test_assert_says(test_do(game, "remove-objective objective=hill"), "scored there: 7 points");
    g_assert_false(gd_score_is_kept(gd_game_state(game)));
}

static void test_the_turn_that_ends_the_battle_pays(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "add-objective name=Hill points=1 scored=turn");
    test_do(game, "claim objective=hill side=blue");
    while (!gd_state_is_over(gd_game_state(game)))
        test_do(game, "next --force");
    g_assert_cmpint(score(game, "blue"), ==, 8);
}

static void test_a_secret_objective_is_its_owners(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "add-objective name=Mill points=4 for=grey");
    test_do(game, "claim objective=mill side=blue");
    g_assert_cmpint(score(game, "blue"), ==, 0);
    test_do(game, "claim objective=mill side=grey");
    g_assert_cmpint(score_seen(game, "Gus", "grey"), ==, 4);
    g_assert_cmpint(score_seen(game, "Ann", "grey"), ==, 0);
    test_do(game, "change-objective objective=mill reveal=yes");
    g_assert_cmpint(score_seen(game, "Ann", "grey"), ==, 4);
    g_assert_cmpint(lines_read(game, "Ann", GD_ANY_TURN, "Mill"), ==, 1);
}

static void test_losses_score_for_the_enemy(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "set unit=b1 figures=17");
    g_assert_cmpint(score(game, "grey"), ==, 0);
    test_do(game, "scoring per-figure=2");
    g_assert_cmpint(score(game, "grey"), ==, 6);
    test_do(game, "scoring per-unit=10");
    test_do(game, "set unit=b3 figures=0");
    g_assert_cmpint(score(game, "grey"), ==, 6 + 8 + 10);
    g_assert_cmpint(score(game, "blue"), ==, 0);

    test_do(game, "hide unit=b3");
    g_assert_cmpint(score_seen(game, "Gus", "grey"), ==, 6);

    gd_state_put(gd_game_state(game), "b3", FACT_POINTS, GD_NUMBER(150));
    test_do(game, "scoring per-figure=0 per-unit=0 cost=yes");
    g_assert_cmpint(score(game, "grey"), ==, 150);
}

static void test_points_by_hand_can_be_reversed(void)
{
    g_autoptr(GdGame) game = crossroads();
    gint64 first = test_do(game, "score side=blue points=5 'why=a fine charge'")->entry;
    test_assert_says(test_do(game, "score side=blue points=-2"), "forfeits 2 points");
    g_assert_cmpint(score(game, "blue"), ==, 3);
    reverse(game, first);
    g_assert_cmpint(score(game, "blue"), ==, -2);
}

static void test_a_claim_or_an_objective_can_be_reversed(void)
{
    g_autoptr(GdGame) game = crossroads();
    gint64 added = test_do(game, "add-objective name=Hill points=3")->entry;
    gint64 claimed = test_do(game, "claim objective=hill side=blue")->entry;
    gint64 removed = test_do(game, "remove-objective objective=hill")->entry;
    reverse(game, removed);
    g_assert_cmpint(score(game, "blue"), ==, 3);
    reverse(game, claimed);
    g_assert_cmpint(score(game, "blue"), ==, 0);
    reverse(game, added);
    g_assert_false(gd_score_is_kept(gd_game_state(game)));
}

static void test_call_time_proposes_the_leader(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "end");
    g_assert_null(winner(game));
    undo(game);
    test_do(game, "score side=grey points=2");
    test_assert_says(test_do(game, "end"), "Grey army has 2 points");
    g_assert_cmpstr(winner(game), ==, "grey");
    test_do(game, "end winner=blue");
    g_assert_cmpstr(winner(game), ==, "blue");
    test_do(game, "end draw=yes");
    g_assert_null(winner(game));
    test_do(game, "score side=blue points=2");
    test_do(game, "end");
    g_assert_null(winner(game));
}

static void test_the_last_turn(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "clock last-turn=2");
    test_do(game, "add-objective name=Hill points=3 scored=turn");
    test_do(game, "claim objective=hill side=blue");
    play_to_turn(game, 2);
    play_to_phase(game, "combat");
    g_assert_cmpint(lines_read(game, "Gus", 2, "This is the last turn."), ==, 1);
    test_stopped(game, "next", GD_WARNED, "Turn 2 is the last");
    g_assert_cmpint(score(game, "blue"), ==, 6);
    test_do(game, "end");
    test_do(game, "end");
    g_assert_cmpint(score(game, "blue"), ==, 6);

    test_do(game, "play-on");
    g_assert_cmpint(score(game, "blue"), ==, 6);
    test_do(game, "next --force");
    g_assert_cmpint(score(game, "blue"), ==, 6);
}

static void test_mistakes_are_refused(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_stopped(game, "claim objective=hill side=blue", GD_REFUSED, "nothing to choose from");
    test_do(game, "add-objective 'name=Старый мост' points=1");
    test_do(game, "claim objective=старый-мост side=blue");
    test_stopped(game, "add-objective 'name=старый  МОСТ' points=1", GD_REFUSED, "is taken");
    test_stopped(game, "add-objective 'name= ' points=1", GD_REFUSED, "A name has 1 to");
    test_stopped(game, "add-objective name=Hill points=-1", GD_REFUSED, "from 1 to 100000");
    test_stopped(game, "add-objective name=Hill points=1 scored=never", GD_REFUSED, "end, turn");
    test_stopped(game, "score side=green points=1", GD_REFUSED, "no side “green”");
    play_to_turn(game, 2);
    test_stopped(game, "clock last-turn=1", GD_REFUSED, "Turn 1 is past");
}

void add_score_tests(void)
{
    test_add("/score/an-objective-counts-for-its-holder", test_an_objective_counts_for_its_holder);
    test_add("/score/each-turn-pays-at-its-end", test_each_turn_pays_at_its_end);
    test_add("/score/the-turn-that-ends-the-battle-pays", test_the_turn_that_ends_the_battle_pays);
    test_add("/score/a-secret-objective-is-its-owners", test_a_secret_objective_is_its_owners);
    test_add("/score/losses-score-for-the-enemy", test_losses_score_for_the_enemy);
    test_add("/score/points-by-hand-can-be-reversed", test_points_by_hand_can_be_reversed);
    test_add("/score/a-claim-or-an-objective-can-be-reversed",
             test_a_claim_or_an_objective_can_be_reversed);
    test_add("/score/call-time-proposes-the-leader", test_call_time_proposes_the_leader);
    test_add("/score/the-last-turn", test_the_last_turn);
    test_add("/score/mistakes-are-refused", test_mistakes_are_refused);
}
