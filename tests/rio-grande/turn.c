/* Set-up, orders, movement, rallying, reinforcements and victory. */
#include "common.h"

static void forces(GdGame *game)
{
    g_autofree char *status = status_text(game, NULL);

    g_assert_cmpuint(gd_state_all(gd_game_state(game), GD_KIND_UNIT)->len, ==, 16);
    g_assert_cmpuint(gd_state_all(gd_game_state(game), GD_KIND_FIGURE)->len, ==, 30 + 3 + 120);
    GD_EACH (GdThing, figure, gd_state_all(gd_game_state(game), GD_KIND_FIGURE)) {
        g_assert_true(gd_has(figure, "mounted"));
        g_assert_nonnull(gd_thing_player(figure->parent));
    }
    test_assert_contains(status,
                         "Major Dundee: in play\nBugler Ryan: in play\nCaptain Tyreen: in "
                         "play\nSergeant Gomez: in play\n"
                         "Sergeant Aesop: in play\nLieutenant Graham: in play\nThe howitzer: in "
                         "play\nThe flag: in play\nThe mules: in play\nFrench fled");
}

static void french_force_is_sized(GdGame *game)
{
    g_assert_cmpint(test_figures(game, "lancers8"), ==, 9);
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 9);
    g_assert_cmpint(test_figures(game, "hussars3"), ==, 9);
    g_assert_cmpint(test_figures(game, "infantry1"), ==, 12);
    g_assert_null(gd_state_find(gd_game_state(game), "infantry2"));
    g_assert_false(has(game, "lancers8", "shaken"));
    g_assert_nonnull(gd_thing_player(test_thing(game, "lancers8")));
}

static void set_up_rolls(GdGame *game)
{
    test_do(game, "setup --dice 4,2,3,6");
    g_assert_cmpint(test_fact(game, "game", "reinforce-after"), ==, 10);
    g_assert_cmpint(test_fact(game, "artillery", "case"), ==, 3);
    g_assert_cmpint(test_fact(game, "artillery", "shell"), ==, 10);
    go_to(game, "orders");
    test_stopped(game, "setup", GD_WARNED, "turn 0");
}

static void turn_zero(GdGame *game)
{
    assert_standing(game, "Waiting: command confederate union aesop artillery.");
    test_stopped(game, "move unit=lancers1", GD_WARNED, "turn 0");
    test_stopped(game, "order unit=union order=hold", GD_WARNED, "turn 0");
    test_assert_says(test_do(game, "move unit=command --dice 1,2,3,4,5"),
                     "15″ on land, 7.5″ in the river");
    test_stopped(game, "move unit=command", GD_WARNED, "moved already");
    test_do(game, "move-all --dice " TWELVE_MISSES "," SIX_MISSES);
    assert_standing(game, "Waiting:.");
}

static void phases_in_order(GdGame *game)
{
    const char *phases[] = {"orders", "movement", "fire", "morale", "melee", "rally"};

    for (int i = 0; i < 7; i++) {
        test_do(game, "next");
        g_assert_cmpstr(gd_get_text(test_thing(game, "game"), "phase"), ==, phases[i % 6]);
        g_assert_cmpint(test_fact(game, "game", "turn"), ==, 1 + i / 6);
    }
}

static void orders_are_checked(GdGame *game)
{
    go_to(game, "orders");
    test_stopped(game, "order unit=union order=rally", GD_WARNED, "cannot be given");
    test_stopped(game, "order unit=infantry1 order=dismount", GD_WARNED, "cannot be given");
    test_stopped(game, "order unit=union order=mount", GD_WARNED, "not dismounted");
    test_stopped(game, "order unit=union order=dance --overrule", GD_REFUSED, "dance");
    test_do(game,
            "fire unit=infantry1 target=aesop range=5 --force --dice 6,6,1,1,1,1,1 --cards 2H,2C");
    test_do(game, "order unit=aesop order=move");
    test_do(game, "fire unit=infantry1 target=command range=5 --force --dice 6,6,1,1,1,1,1 "
                  "--answer dundee --cards 3H,3C");
    test_stopped(game, "order unit=aesop order=move", GD_WARNED, "no leader");
    test_do(game, "order unit=command order=move");
    test_do(game, "set unit=lancers1 shaken=yes");
    test_stopped(game, "order unit=lancers1 order=charge", GD_WARNED, "shaken");
}

/* With a die of 1 each, the roll counts the dice. */
static void assert_rate(GdGame *game, const char *unit, const char *order, const char *dice,
                        const char *says)
{
    g_autofree char *ordering = g_strdup_printf("order unit=%s order=%s", unit, order);
    g_autofree char *moving = g_strdup_printf("move unit=%s --dice %s", unit, dice);

    go_to(game, "orders");
    test_do(game, ordering);
    go_to(game, "movement");
    test_assert_says(test_do(game, moving), says);
}

static void movement_rates(GdGame *game)
{
    assert_rate(game, "lancers1", "move", "1,1,1", "may not climb");
    assert_rate(game, "lancers1", "charge", "1,1,1,1", "4″ on land, 2″ in");
    assert_rate(game, "aesop", "move", "1,1,1,1", "4″ on land");
    assert_rate(game, "aesop", "charge", "1,1,1,1,1", "5″ on land");
    assert_rate(game, "union", "move", "1,1,1", "3″ on land");
    assert_rate(game, "artillery", "charge", "1,1,1,1", "4″ on land");
    assert_rate(game, "aesop", "dismount", "1,2,4,6", "6.5″ on land, 3.25″ in");
    assert_rate(game, "aesop", "move", "2", "5″ on land");
    assert_rate(game, "aesop", "charge", "2,2", "4″ on land");
    assert_rate(game, "aesop", "mount", "2,2,2,2", "4″ on land");
    g_assert_true(has(game, "aesop-6", "mounted"));
    test_stopped(game, "move unit=union", GD_WARNED, "no order to move");
}

static void movement_switches(GdGame *game)
{
    assert_rate(game, "aesop", "move", "1,1,1", "3″ on land");
    assert_rate(game, "infantry1", "dismount", "2,2,2", "3″ on land");
    assert_rate(game, "infantry1", "move", "1", "4″ on land");
    test_stopped(game, "order unit=lancers1 order=dismount --force", GD_WARNED, "cannot be given");
}

static void rally_takes_a_turn(GdGame *game)
{
    go_to(game, "fire");
    test_do(game, "fire unit=union target=lancers1 range=5 --dice " TWO_HITS_ONE_ON_A_LEADER
                  " --cards 2S,3S");
    test_do(game, "fire unit=aesop target=infantry1 range=5 --dice 6,6,1,1,1,1," SIX_MISSES
                  ",2 --cards 2C,3C");
    go_to(game, "rally");
    test_stopped(game, "reform", GD_WARNED, "whole turn");
    go_to(game, "rally");
    test_stopped(game, "rally unit=infantry1", GD_WARNED, "no rally order");
    test_do(game, "reform");
    g_assert_cmpint(test_figures(game, "rallied1"), ==, 4);
    g_assert_true(has(game, "rallied1", "temporary"));
    g_assert_false(has(game, "rallied1", "shaken"));
    g_assert_cmpstr(gd_get_text(test_thing(game, "infantry1-12"), "home"), ==, "infantry1");
    test_stopped(game, "reform", GD_REFUSED, "No French figure has fled");
    test_do(game, "fire unit=rallied1 target=union range=5 --force --dice 1");
    test_assert_says(test_do(game, "melee unit=rallied1 target=union --force"),
                     "2 figures of Rallied group 1 (17): hits on 6+");
}

static void rally_stops_at_twelve(GdGame *game)
{
    test_do(game, "set unit=lancers2 figures=10");
    test_do(game, "fire unit=union target=lancers1 range=5 --force --dice 6,6,6,1,1,1," SIX_MISSES
                  ",2 --cards 2S,3S,4S");
    go_to(game, "orders");
    test_do(game, "order unit=lancers2 order=rally");
    go_to(game, "rally");
    assert_standing(game, "Waiting: lancers2.");
    test_stopped(game, "rally unit=lancers2 size=13", GD_WARNED, "at most 12");
    test_stopped(game, "rally unit=lancers2 figures=lancers1-2", GD_REFUSED, "has not fled");
    test_do(game, "rally unit=lancers2");
    g_assert_cmpint(test_figures(game, "lancers2"), ==, 12);
    assert_standing(game, "French fled: 1 figure\n");
}

static void colonel_replaces_an_officer(GdGame *game)
{
    test_do(game, "fire unit=union target=lancers1 range=5 --force --dice " TWO_HITS_ONE_ON_A_LEADER
                  " --cards 2H,2S");
    test_do(game, "fire unit=aesop target=lancers2 range=5 --force --dice " TWO_HITS_ONE_ON_A_LEADER
                  " --cards 3H,4H");
    go_to(game, "orders");
    test_do(game,
            "batch 'actions=order unit=lancers1 order=rally; order unit=lancers2 order=rally'");
    test_stopped(game, "rally unit=lancers1 --force", GD_WARNED, "only under a rally order");
    test_do(game, "order unit=colonel order=rally");
    go_to(game, "rally");
    test_do(game, "rally unit=lancers1");
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 11);
    g_assert_false(has(game, "lancers1", "shaken"));
    assert_status(game, "lancers1-1", NULL);
    assert_standing(game, "Reinforcement pool: 3 figures (1 officer)");
    test_stopped(game, "rally unit=lancers2", GD_WARNED, "another rally");
    test_do(game,
            "fire unit=command target=colonel range=5 --force --dice " TWO_HITS_ONE_ON_A_LEADER
            " --cards 5D,5H");
    test_stopped(game, "rally unit=lancers2", GD_WARNED, "no longer");
}

static void reinforcements(GdGame *game)
{
    test_do(game, "setup --dice 1,1,1,1");
    test_do(game, "set unit=lancers1 figures=0");
    test_do(game, "set unit=lancers2 figures=9");
    for (int turn = 1; turn <= 7; turn++)
        go_to(game, "orders");
    assert_standing(game, "Reinforcement pool: 15 figures (1 officer)");
    go_to(game, "orders");
    g_assert_cmpint(test_figures(game, "reinforcements1"), ==, 12);
    g_assert_false(has(game, "reinforcements1", "shaken"));
    g_assert_cmpint(test_figures(game, "reinforcements2"), ==, 3);
    g_assert_true(has(game, "reinforcements2", "shaken"));
    go_to(game, "fire");
    test_assert_says(
        test_do(game,
                "fire unit=union target=reinforcements1 range=5 --dice 6,6,1,1,1,1," SIX_MISSES
                ",2"),
        "2 sent back");
    g_assert_false(has(game, "game", "deck.casualties"));
    g_assert_false(has(game, "reinforcements1", "loss.dead"));
    go_to(game, "fire");
    g_assert_cmpint(test_figures(game, "reinforcements3"), ==, 2);
    test_do(game, "fire unit=union target=reinforcements1 range=5 --dice 6,1,1,1,1,1," SIX_MISSES
                  " --cards 2H");
}

static void assert_winner(GdGame *game, const char *side)
{
    g_assert_cmpstr(gd_get_text(test_thing(game, "game"), "winner"), ==, side);
}

static void french_win(GdGame *game)
{
    test_do(game, "set unit=command figures=0");
    test_do(game, "set unit=confederate figures=0");
    test_do(game, "capture unit=artillery what=howitzer");
    test_do(game, "capture unit=union what=mule");
    assert_standing(game, "The mules: in play (1 of 2)");
    assert_winner(game, NULL);
    test_assert_says(test_do(game, "capture unit=union what=mule"), "5 of the 9");
    assert_winner(game, "french");
}

static void each_mule_counts(GdGame *game)
{
    test_do(game, "set unit=command figures=0");
    test_do(game, "set unit=confederate figures=0");
    test_do(game, "capture unit=union what=mules");
    assert_winner(game, NULL);
    test_assert_says(test_do(game, "capture unit=artillery"), "6 of the 10");
}

static void wound_graham(GdGame *game)
{
    test_do(game, "fire unit=infantry1 target=artillery range=5 --force --dice 6,6,1,1,1,1,1 "
                  "--answer graham --cards 2D,2C");
    test_do(game, "fire unit=infantry1 target=artillery range=5 --force --dice 6,6,1,1,1,1,1 "
                  "--answer graham --cards 3D,3C");
    assert_standing(game, "Lieutenant Graham: in play (wounded)");
}

static void americans_win(GdGame *game)
{
    wound_graham(game);
    test_stopped(game, "leave unit=lancers1 --overrule", GD_REFUSED, "may not climb");
    test_do(game, "leave unit=artillery --answer yes");
    assert_standing(game, "Lieutenant Graham: safe (wounded)\nThe howitzer: safe");
    test_stopped(game, "fire unit=infantry1 target=artillery range=5 --force", GD_WARNED,
                 "out of the fight");
    test_do(game, "leave unit=aesop");
    assert_winner(game, NULL);
    test_do(game, "leave unit=command only=ryan");
    assert_standing(game, "Major Dundee: in play");
    assert_winner(game, "us");
}

static void wounded_left_behind(GdGame *game)
{
    wound_graham(game);
    test_stopped(game, "wounded figure=dundee fate=left", GD_REFUSED, "not a wounded");
    test_do(game, "wounded figure=graham fate=left");
    assert_standing(game, "Lieutenant Graham: lost");
}

static void baggage_changes_hands(GdGame *game)
{
    test_do(game, "set unit=artillery figures=0 case=2");
    test_do(game, "capture unit=union what=mule");
    test_do(game, "take-over unit=aesop from=artillery");
    test_do(game, "take-over unit=aesop from=union");
    test_stopped(game, "take-over unit=aesop from=union", GD_REFUSED, "nothing");
    g_assert_cmpint(test_fact(game, "aesop", "case"), ==, 2);
    test_do(game, "leave unit=aesop");
    assert_standing(
        game,
        "lost (killed)\nThe howitzer: safe\nThe flag: safe\nThe mules: safe (1 of 2)\nFrench");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/set-up/forces", NULL, forces);
    add_test("/set-up/french-force",
             "lancer-groups=8 hussar-groups=3 infantry-groups=1 group-size=9",
             french_force_is_sized);
    add_test("/set-up/rolls", NULL, set_up_rolls);
    add_test("/turn/zero", NULL, turn_zero);
    add_test("/turn/phases", NULL, phases_in_order);
    add_test("/turn/orders", NULL, orders_are_checked);
    add_test("/movement/rates", NULL, movement_rates);
    add_test("/movement/switches", "plain-row=yes french-dismount=yes", movement_switches);
    add_test("/rally/takes-a-turn", NULL, rally_takes_a_turn);
    add_test("/rally/twelve", NULL, rally_stops_at_twelve);
    add_test("/rally/colonel", NULL, colonel_replaces_an_officer);
    add_test("/rally/reinforcements", NULL, reinforcements);
    add_test("/victory/french", NULL, french_win);
    add_test("/victory/each-mule", "each-mule=yes", each_mule_counts);
    add_test("/victory/americans", NULL, americans_win);
    add_test("/victory/wounded", NULL, wounded_left_behind);
    add_test("/victory/take-over", NULL, baggage_changes_hands);
    return g_test_run();
}
