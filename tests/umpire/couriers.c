/* Messages on the road. */
#include "umpire-tests.h"

static int reads(GdGame *game, const char *viewer, const char *words)
{
    return lines_read(game, viewer, GD_ANY_TURN, words);
}

static void test_a_message_takes_its_time(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "send text=Now to=Gus");
    g_assert_cmpint(reads(game, "Gus", "Now"), ==, 1);
    test_do(game, "send text=Advance to=Abe from=Ann delay=d3 --dice 2");
    test_do(game, "send text=Retire to=Abe from=blue delay=2");
    g_assert_cmpint(reads(game, "Ann", "Advance"), ==, 1);
    g_assert_cmpint(reads(game, "Ann", "will arrive"), ==, 0);
    play_to_turn(game, 2);
    play_to_phase(game, "combat");
    g_assert_cmpint(reads(game, "Abe", "Advance") + reads(game, "Abe", "Retire"), ==, 0);
    play_to_turn(game, 4);
    g_assert_cmpint(lines_read(game, "Abe", 3, "From Ann to Abe: Advance"), ==, 1);
    g_assert_cmpint(reads(game, "Abe", "Advance"), ==, 1);
    g_assert_cmpint(reads(game, "blue", "Advance") + reads(game, "Gus", "Advance"), ==, 0);
    g_autoptr(GPtrArray) left = gd_messages(gd_game_state(game));
    g_assert_cmpuint(left->len, ==, 0);
}

static void test_the_gm_decides_their_fates(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "send text=Held to=Abe delay=1");
    test_do(game, "send text=Taken to=Abe delay=1");
    test_do(game, "send text=Hurried to=Abe delay=5");
    test_do(game, "courier message=1 fate=hold");
    test_do(game, "courier message=2 fate=lose by=grey");
    test_do(game, "courier message=3 fate=deliver");
    test_stopped(game, "courier message=3 fate=lose", GD_REFUSED, "arrived already");
    play_to_turn(game, 3);
    test_assert_says(test_do(game, "courier message=1 fate=release"), "arrive on turn 4");
    play_to_turn(game, 4);
    g_assert_cmpint(lines_read(game, "Abe", 4, "Held"), ==, 1);
    g_assert_cmpint(reads(game, "Abe", "Held"), ==, 1);
    g_assert_cmpint(lines_read(game, "Abe", 1, "Hurried"), ==, 1);
    g_assert_cmpint(reads(game, "Abe", "Taken"), ==, 0);
    g_assert_cmpint(reads(game, "Gus", "Taken"), ==, 1);
}

static void test_a_namesake_gets_nothing(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "send text=Ambush to=Abe delay=1");
    test_do(game, "schedule text=Ford turn=2 for=Abe");
    test_do(game, "remove-player player=Abe");
    test_do(game, "add-player side=grey name=Abe");
    play_to_turn(game, 2);
    g_assert_cmpint(reads(game, "Abe", "Ambush") + reads(game, "Abe", "Ford"), ==, 0);
    g_assert_cmpint(reads(game, "gm", "nobody left to receive it"), ==, 1);
}

static void test_mistakes_are_refused(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_stopped(game, "send text=x to=Zed", GD_REFUSED, "no player or side “Zed”");
    test_stopped(game, "send text=x", GD_REFUSED, "is missing");
    test_stopped(game, "send 'text= ' to=Ann", GD_REFUSED, "is empty");
    test_stopped(game, "send text=x to=Ann delay=-1", GD_REFUSED, "neither a number of turns");
    test_stopped(game, "send text=x to=Ann delay=late", GD_REFUSED, "neither a number of turns");
}

void add_courier_tests(void)
{
    test_add("/couriers/a-message-takes-its-time", test_a_message_takes_its_time);
    test_add("/couriers/the-GM-decides-their-fates", test_the_gm_decides_their_fates);
    test_add("/couriers/a-namesake-gets-nothing", test_a_namesake_gets_nothing);
    test_add("/couriers/mistakes-are-refused", test_mistakes_are_refused);
}
