/* The GM's own tables. */
#include "umpire-tests.h"

static void test_a_table_is_read(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_assert_says(
        test_do(game, "add-table name=Weather 'rows=10+ Sun; 2 – 4: Rain, 2 turns; 7. Fog'"),
        "2D6");
    test_assert_says(test_do(game, "roll-table table=weather --dice 1,3"), "of 4: Rain, 2 turns");
    test_assert_says(test_do(game, "roll-table table=weather --dice 3,4"), "Fog");
    test_assert_says(test_do(game, "roll-table table=weather --dice 3,3"), "Nothing happens.");
    test_assert_says(test_do(game, "roll-table table=weather --dice 6,6 --modifier 3"), "15: Sun");
    g_assert_cmpint(lines_read(game, "all", 1, "Fog"), ==, 1);

    test_assert_says(test_do(game, "add-table name=Luck 'rows=Mud; 2 units stray; Calm'"), "D3");
    test_assert_says(test_do(game, "roll-table table=luck secret=yes --dice 2"), ": 2 units stray");
    g_assert_cmpint(lines_read(game, "all", 1, "Luck"), ==, 0);
    test_do(game, "change-table table=luck 'rows=01-50 Heads; and more\n51-00 Tails' dice=d%");
    test_assert_says(test_do(game, "roll-table table=luck --dice 50"), "Heads; and more");
    test_assert_says(test_do(game, "roll-table table=luck --dice 100"), "Tails");
}

static void test_an_event_rolls_each_turn(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "add-table name=Sky 'rows=1-6 Drizzle'");
    test_do(game, "add-table name=Spies 'rows=1-6 Traitor' secret=yes");
    test_do(game, "schedule text=Look turn=2 every=1 table=sky for=all");
    test_do(game, "schedule text=Listen turn=2 table=spies for=all");
    test_stopped(game, "remove-table table=sky", GD_REFUSED, "Cancel that first");
    play_to_turn(game, 4);
    g_assert_cmpint(lines_read(game, "all", GD_ANY_TURN, "Drizzle"), ==, 3);
    g_assert_cmpint(lines_read(game, "all", GD_ANY_TURN, "Traitor"), ==, 0);
    g_assert_cmpint(lines_read(game, "gm", GD_ANY_TURN, "Traitor"), ==, 1);
    test_do(game, "remove-table table=spies");
}

static void test_mistakes_are_refused(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_stopped(game, "add-table name=a 'rows=1-3 x; 3-6 y'", GD_REFUSED, "3 would give both");
    test_stopped(game, "add-table name=a 'rows=6-1 x'", GD_REFUSED, "run backwards");
    test_stopped(game, "add-table name=a 'rows=1 x; y'", GD_REFUSED, "“y” needs its number");
    test_stopped(game, "add-table name=a 'rows=;'", GD_REFUSED, "1 to 1000 rows");
    test_stopped(game, "add-table name=a 'rows=4 x; 9 y'", GD_REFUSED, "Say which dice");
    test_stopped(game, "add-table name=a 'rows=1 x' dice=7", GD_REFUSED, "“7” is not dice");
    test_stopped(game, "add-table name=a 'rows=x; y' dice=2d6", GD_REFUSED, "begin each row");
    test_do(game, "add-table name=a 'rows=x; y'");
    test_stopped(game, "add-table name=A 'rows=x; y'", GD_REFUSED, "is taken");
}

void add_table_tests(void)
{
    test_add("/tables/are-read", test_a_table_is_read);
    test_add("/tables/an-event-rolls-each-turn", test_an_event_rolls_each_turn);
    test_add("/tables/mistakes-are-refused", test_mistakes_are_refused);
}
