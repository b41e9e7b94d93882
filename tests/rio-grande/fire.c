/* Small arms, the howitzer, officers, cards and film lines. */
#include "common.h"

#define TWELVE_FACES "1,2,3,4,5,6,1,2,3,4,5,6"
#define MUSKETS_AT_COMMAND "fire unit=infantry1 target=command range=30 --force --dice 6,6,5,4,3,2"
#define GUN "gun unit=artillery target=lancers1 --force "

/* The worked examples. */

static void mounted_at_short_range(GdGame *game)
{
    const GdOutcome *outcome =
        test_do(game, "fire unit=union target=lancers1 range=12 --force --dice " TWELVE_FACES
                      ",2,3,4 --cards 2H,3D,4S,5C,6H,7D");
    g_assert_cmpint(measure(outcome, "hits"), ==, 6);
    test_assert_says(outcome, "2 dead, 2 wounded, 2 fled");
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 6);
    g_assert_false(has(game, "lancers1", "shaken"));
    assert_standing(game, "French fled: 2 figures\nReinforcement pool: 4 figures\n");
}

static void officer_dies(GdGame *game)
{
    const GdOutcome *outcome =
        test_do(game, "fire unit=union target=lancers1 range=20 --force --dice " TWELVE_FACES
                      ",1 --cards KH,2S");
    g_assert_cmpint(measure(outcome, "hits"), ==, 2);
    assert_status(game, "lancers1-1", "dead");
    assert_status(game, "lancers1-12", "fled");
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 10);
    g_assert_true(has(game, "lancers1", "shaken"));
}

static void moving_on_foot(GdGame *game)
{
    test_do(game, "set unit=union mounted=no");
    test_do(game, "order unit=union order=move --force");
    const GdOutcome *outcome = test_do(
        game, "fire unit=union target=lancers1 range=15 --force --dice 1,1,1,1,1,2 --cards 9C");
    g_assert_cmpint(measure(outcome, "hits"), ==, 1);
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 11);
}

static void muskets(GdGame *game)
{
    g_assert_cmpint(measure(test_do(game, MUSKETS_AT_COMMAND ",4 --cards 8D,8C"), "hits"), ==, 2);
    g_assert_cmpint(test_figures(game, "command"), ==, 5);
}

static void case_shot(GdGame *game)
{
    test_do(game, "set unit=artillery mounted=no case=3");
    const GdOutcome *outcome =
        test_do(game, GUN "range=10 ammo=case shots=2 --dice 1,1,1,1,1,1,1,2 --cards AH");
    g_assert_cmpint(measure(outcome, "hits"), ==, 1);
    g_assert_cmpint(test_fact(game, "artillery", "case"), ==, 1);
}

static void shell_too_near(GdGame *game)
{
    test_do(game, "set unit=artillery mounted=no");
    test_stopped(game, GUN "range=9 ammo=shell", GD_WARNED, "Too near");
    test_do(game, GUN "range=9 ammo=shell --overrule");
}

static void line_cancels_a_hit(GdGame *game)
{
    test_do(game, MUSKETS_AT_COMMAND ",1 --answer - --answer 'Mind the soup, Henri' --cards 8H");
    g_assert_cmpint(test_figures(game, "command"), ==, 5);
    assert_status(game, "command-6", "dead");
    test_stopped(game, MUSKETS_AT_COMMAND ",1 --answer - --answer 'MIND the soup -- henri!'",
                 GD_WARNED, "used already");
    assert_standing(game, "Film lines used: “Mind the soup, Henri”");
}

/* One of each face, twice over, scores the average. */
static int average_hits(GdGame *game, const char *range)
{
    g_autofree char *line = g_strdup_printf(
        "fire unit=union target=lancers1 range=%s --force --dice " TWELVE_FACES, range);
    int hits = measure(test_do(game, line), "hits");
    gd_outcome_free(gd_game_undo(game));
    return hits;
}

static void averages(GdGame *game)
{
    g_assert_cmpint(average_hits(game, "15"), ==, 6);
    g_assert_cmpint(average_hits(game, "15.01"), ==, 2);
    g_assert_cmpint(average_hits(game, "30"), ==, 2);
    test_do(game, "set unit=union mounted=no");
    g_assert_cmpint(average_hits(game, "15"), ==, 10);
    g_assert_cmpint(average_hits(game, "30"), ==, 6);
}

/* The rulings. */

static void one_penalty(GdGame *game)
{
    g_assert_cmpint(average_hits(game, "30"), ==, 6);
}

static void bad_fire(GdGame *game)
{
    test_stopped(game, "fire unit=union target=lancers1 range=5", GD_WARNED, "turn 0");
    test_stopped(game, "fire unit=union target=lancers1 range=30.5 --force", GD_WARNED,
                 "Out of range");
    test_stopped(game, "fire unit=infantry1 target=union range=43 --force", GD_WARNED,
                 "Out of range");
    test_stopped(game, "fire unit=lancers1 target=union range=5 --overrule", GD_REFUSED,
                 "no small arms");
    test_stopped(game, "fire unit=union target=union range=5 --overrule", GD_REFUSED, "itself");
    test_stopped(game, "fire unit=union target=aesop range=5 --force", GD_WARNED, "same side");
    go_to(game, "orders");
    test_do(game, "order unit=union order=charge");
    go_to(game, "fire");
    test_stopped(game, "fire unit=union target=lancers1 range=5 --force", GD_WARNED,
                 "charge order");
    test_do(game, "fire unit=aesop target=lancers1 range=5");
    test_stopped(game, "fire unit=aesop target=lancers2 range=5", GD_WARNED, "fired already");
}

static void muskets_round_down_then_up(GdGame *game)
{
    test_do(game, "set unit=infantry1 figures=11");
    test_do(game, "order unit=infantry1 order=rally --force");
    test_assert_says(
        test_do(game, "fire unit=infantry1 target=union range=21 --force --dice 3,3,3"),
        "Halved by its order: 3 dice");
}

static void fire_is_simultaneous(GdGame *game)
{
    test_do(game, "set unit=infantry1 figures=2");
    go_to(game, "fire");
    test_do(game, "fire unit=union target=infantry1 range=5 --dice " TWO_HITS_ONE_ON_A_LEADER
                  " --cards 2H,3H");
    g_assert_cmpint(test_figures(game, "infantry1"), ==, 0);
    assert_standing(game, "infantry1 infantry2.");
    test_do(game, "batch 'actions=fire unit=aesop target=infantry1 range=5; fire unit=infantry1 "
                  "target=union range=5' --dice " TWELVE_MISSES ",4 --cards 4H");
    g_assert_cmpint(test_figures(game, "union"), ==, 5);
    go_to(game, "fire");
    test_stopped(game, "fire unit=infantry1 target=union range=5", GD_REFUSED, "no figures");
}

static void unhorsed_man_fires_on_foot(GdGame *game)
{
    test_do(game, "melee unit=lancers1 target=union --force --dice 1,1,6,1,1,1," TWELVE_MISSES
                  " --cards 2S");
    const GdOutcome *outcome = test_do(
        game, "fire unit=union target=lancers1 range=5 --force --dice 3,3,3,3,3,3,3,3,3,3,3,3");
    g_assert_cmpint(measure(outcome, "hits"), ==, 2);
}

static void fire_can_be_divided(GdGame *game)
{
    go_to(game, "fire");
    test_do(game, "fire unit=union target=lancers1 range=5 men=4 --dice 1,1," SIX_MISSES);
    test_stopped(game, "fire unit=union target=lancers2 range=5 men=3", GD_REFUSED,
                 "only 2 figures");
    test_do(game, "fire unit=union target=lancers2 range=5 --dice 1,1,1,1");
}

static void lone_officer(GdGame *game)
{
    test_do(game, "set unit=lancers1 figures=1");
    test_assert_says(test_do(game,
                             "fire unit=union target=lancers1 range=5 --force --dice " TWELVE_FACES
                             ",2,2,2"),
                     "Lost, with nobody left to fall on: 6 hits");
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 1);
    test_do(game, "fire unit=aesop target=lancers1 range=5 --force --dice " TWELVE_FACES
                  ",1,1,2 --cards 2C");
    assert_status(game, "lancers1-1", "fled");
}

static void first_wound_is_shrugged_off(GdGame *game)
{
    test_do(game, MUSKETS_AT_COMMAND ",1 --answer potts --answer - --cards 2D,2S");
    g_assert_cmpint(test_figures(game, "command"), ==, 6);
    g_assert_true(has(game, "command-6", "mounted"));
    test_do(game, MUSKETS_AT_COMMAND ",1 --answer potts --answer - --cards 3D,3C");
    assert_status(game, "potts", "wounded");
}

static void near_lines_are_judged(GdGame *game)
{
    test_do(game, MUSKETS_AT_COMMAND
            ",1 --answer ryan --answer 'My other horse is a bicycle' --cards 2C");
    test_assert_says(test_do(game, MUSKETS_AT_COMMAND
                             ",1 --answer ryan --answer 'my other horse' --answer yes --cards 3C"),
                     "is close to");
    test_do(game, MUSKETS_AT_COMMAND ",1 --answer ryan --answer 'My other house is a bicycle' "
                                     "--answer no --answer - --cards 4H,4C");
    assert_status(game, "ryan", "dead");
}

static void howitzer_crew_and_rounds(GdGame *game)
{
    test_stopped(game, GUN "range=20 ammo=shell", GD_WARNED, "limbered");
    test_do(game, "set unit=artillery mounted=no case=1 shell=5");
    test_stopped(game, GUN "range=21 ammo=case", GD_WARNED, "Out of range");
    test_stopped(game, GUN "range=91 ammo=shell", GD_WARNED, "Out of range");
    test_stopped(game, GUN "range=20 ammo=shell crew=2 shots=2", GD_WARNED, "crew of 2");
    test_stopped(game, GUN "range=20 ammo=shell crew=7", GD_REFUSED, "only 6");
    test_stopped(game, GUN "range=20 ammo=case shots=2", GD_WARNED, "too few rounds");
    test_stopped(game, "gun unit=union target=lancers1 range=20 --overrule", GD_REFUSED,
                 "no howitzer");
    g_assert_cmpint(measure(test_do(game, GUN "range=11 ammo=case --dice 3,3,3,4"), "hits"), ==, 1);
    test_stopped(game, GUN "range=10 ammo=case", GD_WARNED, "no rounds left");
    test_do(game, GUN "range=10 ammo=case --overrule --dice 1,1,1,1");
    g_assert_cmpint(test_fact(game, "artillery", "case"), ==, 0);
    g_assert_cmpint(measure(test_do(game, GUN "range=45 ammo=shell --dice 1,1,1,2"), "hits"), ==,
                    1);
    g_assert_cmpint(measure(test_do(game, GUN "range=46 ammo=shell crew=2 --dice 3,4"), "hits"), ==,
                    1);
    g_assert_cmpint(test_fact(game, "artillery", "shell"), ==, 2);
}

static void unlimbering(GdGame *game)
{
    go_to(game, "orders");
    test_do(game, "order unit=artillery order=dismount");
    go_to(game, "fire");
    test_do(game, "gun unit=artillery target=lancers1 range=5 ammo=case --dice 1,1,1,1");
    test_assert_says(test_do(game, "fire unit=artillery target=lancers1 range=5 --dice 1,1"),
                     "2 figures with Henry rifles");
    go_to(game, "fire");
    test_do(game, "fire unit=artillery target=lancers1 range=5 --dice " TWELVE_MISSES);
    test_stopped(game, "gun unit=artillery target=lancers1 range=20 ammo=shell", GD_WARNED,
                 "fired their rifles");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/example/mounted-at-short-range", NULL, mounted_at_short_range);
    add_test("/example/officer-dies", NULL, officer_dies);
    add_test("/example/moving-on-foot", NULL, moving_on_foot);
    add_test("/example/muskets", NULL, muskets);
    add_test("/example/case-shot", NULL, case_shot);
    add_test("/example/shell-too-near", NULL, shell_too_near);
    add_test("/example/line-cancels-a-hit", NULL, line_cancels_a_hit);
    add_test("/example/averages", NULL, averages);
    add_test("/fire/one-penalty", "one-penalty=yes", one_penalty);
    add_test("/fire/bad-input", NULL, bad_fire);
    add_test("/fire/rounding", NULL, muskets_round_down_then_up);
    add_test("/fire/simultaneous", NULL, fire_is_simultaneous);
    add_test("/fire/unhorsed", NULL, unhorsed_man_fires_on_foot);
    add_test("/fire/divided", NULL, fire_can_be_divided);
    add_test("/fire/lone-officer", NULL, lone_officer);
    add_test("/fire/first-wound", NULL, first_wound_is_shrugged_off);
    add_test("/fire/near-lines", NULL, near_lines_are_judged);
    add_test("/howitzer/crew-and-rounds", NULL, howitzer_crew_and_rounds);
    add_test("/howitzer/unlimbering", NULL, unlimbering);
    return g_test_run();
}
