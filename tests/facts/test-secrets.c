/* Views as an allow-list, and units that are secret as a whole. */
#include "support.h"

#define HIDDEN "<fact key='" FACT_HIDDEN "' number='1'/>"

/* `extra` goes last in the last side. */
static const char *new_game(const char *name, const char *extra)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario id='x' title='X'><rules id='r' name='R' distance='in'><phase id='p'/>"
        "<procedure id='shoot'><input id='unit'/><input id='target' type='unit'/><roll id='r'/>"
        "<lose who='target' figures='1'/></procedure>"
        "<procedure id='peek'><secretly><cards id='c' read='rank'/></secretly></procedure>"
        "<procedure id='cut'><cards id='c' read='rank'/><report id='rank' "
        "is='c'/></procedure></rules>"
        "<side id='blue' name='Blue'><unit id='c' name='Carabiniers' figures='9'/></side>"
        "<side id='red' name='Red'><unit id='a' name='Archers' figures='5'/>%s</side></scenario>",
        extra);
    test_cli(0, "new %s --scenario %s --seed 1", test_path(name), test_write("scenario.xml", xml));
    return test_path(name);
}

/* The command has a %s for the game. */
static void assert_same_answer(int status, const char *command, const char *first,
                               const char *second)
{
    g_auto(GStrv) parts = g_strsplit(command, "%s", 2);
    g_autofree char *answer = g_strdup(test_cli(status, "%s%s%s", parts[0], first, parts[1]));
    g_assert_cmpstr(test_cli(status, "%s%s%s", parts[0], second, parts[1]), ==, answer);
}

static void test_undeclared_fact_is_the_gms(void)
{
    g_autoptr(GdGame) game = gd_game_open(
        new_game("a.guidon", "<unit id='b' name='B'><fact key='plan' text='Left'/></unit>"), NULL);
    g_assert_true(gd_is(test_thing(game, "b"), "plan", "Left"));
    g_autoptr(GdView) view = gd_view_new(game, "red", NULL);
    g_assert_true(gd_is(gd_state_find(view->state, "b"), FACT_NAME, "B"));
    g_assert_false(gd_has(gd_state_find(view->state, "b"), "plan"));
}

static void test_hidden_unit_leaves_no_trace(void)
{
    const char *without = new_game("without.guidon", "");
    const char *with =
        new_game("with.guidon", "<unit id='ambush' name='Ambush' figures='8'>"
                                "<figure id='chief' name='Chief'/>" HIDDEN "</unit>");
    test_cli(0, "do %s set unit=ambush dead=2", with);
    test_cli(0, "do %s set unit=chief status=wounded", with);
    test_cli(0, "do %s batch 'actions=shoot unit=a target=ambush' --force", with);

    assert_same_answer(0, "show %s --as blue", without, with);
    assert_same_answer(0, "log %s --as blue", without, with);
    assert_same_answer(0, "log %s --as all", without, with);
    assert_same_answer(1, "odds %s shoot unit=c target=ambush --as blue", without, with);
    assert_same_answer(1, "odds %s shoot unit=c target=ambuhs --as blue", without, with);
    test_assert_contains(test_cli(0, "show %s --as red", with), "Ambush");
    test_assert_contains(test_cli(0, "log %s --as red", with), "Chief");
}

static void test_hiding_leaves_no_gap(void)
{
    const char *without = new_game("without.guidon", "<unit id='z' name='Zouaves'/>");
    const char *with =
        new_game("with.guidon", "<command id='flank' name='Flank march'>"
                                "<unit id='ambush' name='Ambush' figures='8'/></command>"
                                "<unit id='z' name='Zouaves'/>");
    test_assert_contains(test_cli(0, "do %s hide unit=flank where='In the wood'", with),
                         "moved up");
    assert_same_answer(0, "do %s add-unit to=blue name=Late", without, with);
    assert_same_answer(0, "show %s --as blue --json", without, with);
    assert_same_answer(0, "log %s --as blue", without, with);
    test_assert_contains(test_cli(0, "show %s --as red", with), "In the wood");
    test_assert_contains(test_cli(1, "do %s hide unit=ambush", with), "hidden already");

    test_assert_contains(test_cli(0, "do %s shoot unit=ambush target=c --force", with),
                         "can be revealed");
    test_cli(0, "do %s reveal unit=flank", with);
    const char *log = test_cli(0, "log %s --as blue", with);
    test_assert_contains(log, "Ambush (5) is revealed.");
    g_assert_null(strstr(log, "wood"));
    g_assert_null(strstr(log, "shoot"));
    test_assert_contains(test_cli(1, "do %s reveal unit=ambush", with), "Nothing is hidden");
}

static void test_unit_added_and_then_hidden(void)
{
    const char *without = new_game("without.guidon", ""), *with = new_game("with.guidon", "");
    test_cli(0, "do %s add-unit to=red name=Ambush", with);
    test_cli(0, "do %s add-figure unit=ambush name=Chief", with);
    test_cli(0, "do %s hide unit=ambush", with);
    assert_same_answer(0, "log %s --as blue", without, with);
    test_assert_contains(test_cli(0, "log %s --as red", with), "Added to Red: Ambush");

    test_cli(0, "do %s shoot unit=ambush target=c --force", with);
    const char *log = test_cli(0, "log %s --as blue", with);
    test_assert_contains(log, "Carabiniers (1) loses 1 figure to an unseen enemy.");
    g_assert_null(strstr(log, "Ambush"));
}

static void test_hiding_in_play_keeps_numbers(void)
{
    g_autoptr(GdGame) game =
        gd_game_open(new_game("a.guidon", "<unit id='z' name='Zouaves'/>"), NULL);
    test_do(game, "shoot unit=c target=a --force");
    test_do(game, "hide unit=a");
    g_assert_cmpint(test_fact(game, "a", FACT_NUMBER), ==, 2);
    g_assert_cmpint(test_fact(game, "z", FACT_NUMBER), ==, 3);
}

static void test_dummy_looks_like_a_blind(void)
{
    const char *real = new_game("real.guidon", "<unit id='ambush' name='Ambush' figures='8'/>");
    const char *dummy = new_game("dummy.guidon", "");
    test_cli(0, "do %s hide unit=ambush as=Dust", real);
    test_cli(0, "do %s add-dummy side=red name=Dust", dummy);
    test_assert_contains(test_cli(0, "show %s --as blue", real), "Dust");
    assert_same_answer(0, "show %s --as blue", real, dummy);
    assert_same_answer(0, "show %s --as all --json", real, dummy);
    assert_same_answer(0, "log %s --as blue", real, dummy);
    assert_same_answer(1, "odds %s shoot unit=c target=ambush --as blue --force", real, dummy);

    test_assert_contains(test_cli(0, "do %s reveal unit=ambush", real),
                         "The blind “Dust” is Ambush");
    test_assert_contains(test_cli(0, "do %s reveal unit=Dust", dummy), "nothing behind");
    test_assert_contains(test_cli(0, "log %s --as blue", dummy), "nothing behind");
    g_assert_null(strstr(test_cli(0, "show %s", dummy), "Dust"));
}

static void test_secret_card_is_not_in_the_odds(void)
{
    const char *ace = new_game("ace.guidon", ""), *king = new_game("king.guidon", "");
    test_cli(0, "do %s peek --cards AS --force", ace);
    test_cli(0, "do %s peek --cards KS --force", king);
    assert_same_answer(0, "odds %s cut --as blue --force --json", ace, king);
    test_assert_contains(test_cli(1, "do %s cut --cards AS --force", ace), "drawn already");
}

static void test_secret_reroll(void)
{
    const char *game = new_game("a.guidon", "");
    test_cli(0, "do %s roll dice=d6 secret=yes", game);
    g_autofree char *before = g_strdup(test_cli(0, "log %s --as red", game));
    test_assert_contains(test_cli(0, "reroll %s", game), "rolls again");
    g_assert_cmpstr(test_cli(0, "log %s --as red", game), ==, before);

    test_cli(0, "do %s roll dice=d6", game);
    test_cli(0, "reroll %s", game);
    test_assert_contains(test_cli(0, "log %s --as red", game), "rolls again");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/secrets/undeclared-fact-is-the-gms", test_undeclared_fact_is_the_gms);
    test_add("/secrets/hidden-unit-leaves-no-trace", test_hidden_unit_leaves_no_trace);
    test_add("/secrets/hiding-leaves-no-gap", test_hiding_leaves_no_gap);
    test_add("/secrets/unit-added-and-then-hidden", test_unit_added_and_then_hidden);
    test_add("/secrets/hiding-in-play-keeps-numbers", test_hiding_in_play_keeps_numbers);
    test_add("/secrets/dummy-looks-like-a-blind", test_dummy_looks_like_a_blind);
    test_add("/secrets/secret-card-is-not-in-the-odds", test_secret_card_is_not_in_the_odds);
    test_add("/secrets/secret-reroll", test_secret_reroll);
    return g_test_run();
}
