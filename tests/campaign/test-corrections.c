/* Reversing and amending one earlier entry. */
#include "books.h"

#define KILL_NP1 "fire unit=a1 target=np1 range=300 --dice 6,6 --force"
#define KILL_DUNDEE                                                                                \
    "fire unit=infantry1 target=command range=30 --dice 6,6,5,4,3,2,1 --answer dundee --answer - " \
    "--cards 8H,8C --force"

static int entry_of(GdGame *game, const char *line)
{
    return (int)test_do(game, line)->entry;
}

static void assert_refused(GdGame *game, const char *procedure, int entry, const char *cause)
{
    g_autofree char *line = g_strdup_printf("%s entry=%d", procedure, entry);
    test_stopped(game, line, GD_REFUSED, cause);
}

static void test_numbers_go_back_by_their_difference(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    int first = entry_of(game, KILL_NP1);
    test_do(game, "fire unit=d1 target=np2 range=300 --dice 1,2 --force");
    test_do(game, KILL_NP1);
    const GdOutcome *outcome = books_do(game, "reverse entry=%d why='Out of sight'", first);
    test_assert_says(outcome, "figures from 1 to 2");
    test_assert_says(outcome, "Put 1 figure back on");
    test_assert_says(outcome, "Still stands: entry 4");
    g_autofree char *said = test_trace_text(outcome->trace);
    g_assert_null(strstr(said, "entry 3"));
    g_assert_cmpint(test_fact(game, "np1", "edna"), ==, 5);
    g_assert_cmpint(test_fact(game, "np1", "loss.dead"), ==, 1);
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 8);
    books_assert_balanced(game);

    assert_refused(game, "reverse", first, "corrected already, by entry 5");
    assert_refused(game, "amend", first, "corrected already");
    g_autoptr(GdOutcome) undone = gd_game_undo(game);
    g_assert_cmpint(undone->verdict, ==, GD_DONE);
    g_assert_cmpint(test_figures(game, "np1"), ==, 1);
    assert_refused(game, "reverse", 5, "not in force");
    assert_refused(game, "reverse", 1, "whole battle");
    assert_refused(game, "reverse", 99, "no entry 99");
    books_do(game, "reverse entry=%d", first);
}

static void test_battle_goes_on(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    int shot = entry_of(game, "fire unit=np1 target=gibbon range=300 --dice 6,6,6 --force");
    g_assert_true(gd_state_is_over(gd_game_state(game)));
    test_do(game, "note text=Disputed");
    books_do(game, "reverse entry=%d", shot);
    g_assert_false(gd_state_is_over(gd_game_state(game)));
    g_assert_true(gd_unit_in_play(test_thing(game, "gibbon")));
}

static void test_wrongly_killed_man(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    int shot = entry_of(game, KILL_NP1);
    books_next_battle(game, "");
    books_next_battle(game, "");
    test_do(game, KILL_NP1);
    books_do(game, "reverse entry=%d", shot);

    g_assert_cmpint(test_figures(game, "np1"), ==, 2);
    g_assert_cmpint(test_fact(game, "np1", "edna"), ==, 5);
    g_assert_cmpint(test_fact(game, "np1", "loss.dead"), ==, 1);
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 8);
    g_assert_cmpint(books_tally(game, 1, "np1").fallen[GD_LOSS_DEAD], ==, 0);
    g_assert_cmpint(books_tally(game, 1, "nez-perce").lost[GD_LOSS_DEAD], ==, 0);
    g_assert_cmpint(books_army(game, "nez-perce").losses[GD_LOSS_DEAD], ==, 1);
    books_assert_balanced(game);
}

static void test_wrongly_killed_character(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    int shot = entry_of(game, KILL_DUNDEE);
    books_next_battle(game, "");
    g_assert_cmpint(test_figures(game, "command"), ==, 5);
    test_assert_contains(books_service(game, "dundee"), "Dead");

    test_assert_says(books_do(game, "reverse entry=%d", shot),
                     "Major Dundee of Command Group (1) is able again");
    g_assert_true(gd_figure_is_able(test_thing(game, "dundee")));
    g_assert_true(gd_has(test_thing(game, "dundee"), "mounted"));
    g_assert_cmpint(test_figures(game, "command"), ==, 6);
    g_assert_cmpint(books_army(game, "us").losses[GD_LOSS_DEAD], ==, 0);
    test_assert_contains(books_service(game, "dundee"), "Came through");
    books_assert_balanced(game);
}

static void test_those_who_came_back_are_not_doubled(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    int volley = entry_of(game, "fire unit=union target=lancers1 range=12 --dice "
                                "1,2,3,4,5,6,1,2,3,4,5,6,2,3,4 --cards 2H,3D,4S,5C,6H,7D --force");
    books_next_battle(game, "--dice 4,3");
    books_do(game, "reverse entry=%d", volley);
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 12);
    g_assert_cmpint(books_army(game, "french").resting, ==, 0);
    GdTally tally = books_tally(game, 1, "french");
    g_assert_cmpint(gd_losses_sum(tally.fallen), ==, 0);
    books_assert_balanced(game);
}

static void test_amend(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    int shot = entry_of(game, KILL_NP1);
    int miss = entry_of(game, "fire unit=d1 target=np3 range=300 --dice 1,6 --force");
    test_stopped(game, "amend entry=2 range=far", GD_REFUSED, "not a distance");
    const GdOutcome *retargeted = books_do(game, "amend entry=%d target=np2", shot);
    test_assert_says(retargeted, "It should have been: Company A, right (2) fires at Nez Perce 2");
    test_assert_says(retargeted, "Take 1 figure off");
    g_assert_cmpint(test_figures(game, "np1"), ==, 3);
    g_assert_cmpint(test_fact(game, "np1", "edna"), ==, 6);
    g_assert_cmpint(test_figures(game, "np2"), ==, 2);
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 8);

    int end = entry_of(game, "end winner=us");
    books_next_battle(game, "");
    test_assert_says(books_do(game, "amend entry=%d dice=5,5", miss), "gone like this:");
    g_assert_cmpint(test_figures(game, "np3"), ==, 2);
    g_assert_cmpint(books_tally(game, 1, "nez-perce").fallen[GD_LOSS_DEAD], ==, 2);
    books_do(game, "amend entry=%d winner=nez-perce", end);
    test_assert_contains(books_service(game, "np3"), "Won by Nez Perce");
    books_assert_balanced(game);
}

static void test_amend_keeps_the_programs_dice(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    int shot = entry_of(game, "fire unit=union target=lancers1 range=12 --force");
    int left = test_figures(game, "lancers1");
    g_assert_cmpint(left, <, 12);
    test_do(game, "fire unit=aesop target=hussars1 range=12 --force");
    books_do(game, "amend entry=%d target=lancers2", shot);
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 12);
    g_assert_cmpint(test_figures(game, "lancers2"), ==, left);
    books_assert_balanced(game);
}

static void test_refits_reverse(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, "set unit=lancers1 figures=4");
    test_do(game, "end");
    assert_refused(game, "reverse", entry_of(game, "aftermath"), "whole battle");
    int honour = entry_of(game, "honour who=dundee honour=Brevet");
    int added = entry_of(game, "replacements units=lancers1");
    int merged = entry_of(game, "merge unit=lancers2 into=lancers3");
    books_do(game, "reverse entry=%d", merged);
    g_assert_cmpint(test_figures(game, "lancers2"), ==, 12);
    books_next_battle(game, "");
    books_do(game, "reverse entry=%d", added);
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 4);
    books_do(game, "reverse entry=%d", honour);
    g_assert_null(strstr(books_service(game, "dundee"), "Brevet"));
    books_assert_balanced(game);
}

/* All that the French see of a correction to a secret. */
static char *as_the_french_see_it(int turns)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    int entry = (int)books_do(game, "set unit=game reinforce-after=%d", turns)->entry;
    const GdOutcome *outcome = books_do(game, "reverse entry=%d", entry);
    g_autofree char *secret = g_strdup_printf("from %d to", turns);
    test_assert_says(outcome, secret);
    g_autoptr(GdView) view = gd_view_new(game, "french", NULL);
    g_autoptr(GPtrArray) trace = gd_view_trace(view, outcome->trace);
    return test_trace_text(trace);
}

static void test_secrets_stay_secret(void)
{
    g_autofree char *one = as_the_french_see_it(21);
    g_autofree char *other = as_the_french_see_it(34);
    g_assert_cmpstr(one, ==, other);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/reverse/numbers-by-difference", test_numbers_go_back_by_their_difference);
    test_add("/reverse/battle-goes-on", test_battle_goes_on);
    test_add("/reverse/wrongly-killed-man", test_wrongly_killed_man);
    test_add("/reverse/wrongly-killed-character", test_wrongly_killed_character);
    test_add("/reverse/not-doubled", test_those_who_came_back_are_not_doubled);
    test_add("/reverse/refits", test_refits_reverse);
    test_add("/reverse/secrets-stay-secret", test_secrets_stay_secret);
    test_add("/amend/inputs-and-dice", test_amend);
    test_add("/amend/keeps-the-programs-dice", test_amend_keeps_the_programs_dice);
    return g_test_run();
}
