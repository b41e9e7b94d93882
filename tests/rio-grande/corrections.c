/* Where the article and our rulings meet: the pool, the flag, the howitzer, and the campaign. */
#include "common.h"
#include "full-strength.h"

#define KILL_OFFICER                                                                               \
    "fire unit=union target=lancers1 range=5 --force --dice " TWO_HITS_ONE_ON_A_LEADER             \
    " --cards 2H,3H"

static void colonel_finds_an_officer_after_reinforcements(GdGame *game)
{
    test_do(game, "set unit=game reinforce-after=0");
    const GdOutcome *shot = test_do(game, KILL_OFFICER);
    test_assert_says(shot, "Take 2 figures, including Officer, off Lancers 1 (7).");
    test_assert_says(shot, "Mark Lancers 1 (7) as shaken.");
    test_assert_says(test_do(game, "next"), "One officer stays among the dead");
    g_assert_cmpint(test_figures(game, "reinforcements1"), ==, 1);
    test_do(game, "order unit=colonel order=rally");
    test_do(game, "order unit=lancers1 order=rally");
    go_to(game, "rally");
    test_assert_says(test_do(game, "rally unit=lancers1"), "The Colonel brings back an officer");
    g_assert_false(has(game, "lancers1", "shaken"));
}

static void the_french_may_send_the_officer_on(GdGame *game)
{
    test_do(game, "set unit=game reinforce-after=0");
    test_do(game, KILL_OFFICER);
    test_do(game, "next --answer no");
    g_assert_cmpint(test_figures(game, "reinforcements1"), ==, 2);
    g_assert_false(has(game, "reinforcements1", "shaken"));
}

static void assert_strength(GdGame *game, const char *id, gint64 able, gint64 full)
{
    g_autoptr(GHashTable) loans = gd_loans_new(gd_game_state(game));
    gint64 has_able, has_full;
    gd_thing_strength(test_thing(game, id), loans, &has_able, &has_full);
    g_assert_cmpint(has_able, ==, able);
    g_assert_cmpint(has_full, ==, full);
}

static void full_strength_does_not_drift(GdGame *game)
{
    test_do(game, "set unit=game reinforce-after=0");
    test_do(game, KILL_OFFICER);
    assert_strength(game, "lancers1", 10, 12);
    assert_strength(game, "french", 121, 123);
    test_do(game, "next --answer no");
    assert_strength(game, "lancers1", 10, 12);
    assert_strength(game, "reinforcements1", 2, 2);
    assert_strength(game, "french", 123, 123);
}

static void no_charge_after_falling_back(GdGame *game)
{
    go_to(game, "orders");
    test_do(game, "order unit=lancers1 order=charge");
    test_do(game, KILL_OFFICER);
    go_to(game, "melee");
    test_assert_says(test_do(game, "melee unit=union target=lancers1"),
                     "10 figures of Lancers 1 (7): hits on 4+ (+1 lance, +1 mounted).");
}

/* The seventh lancer kills Aesop, who kills their officer. */
static void a_private_cannot_keep_the_flag(GdGame *game)
{
    test_assert_says(test_do(game, "melee unit=lancers1 target=aesop --force --answer - --answer - "
                                   "--answer - --answer none "
                                   "--dice " SIX_MISSES ",6,1,1,1,1,1,6,1,1,1,1,1 --cards 2H,3H"),
                     "cannot keep the flag");
    g_assert_false(has(game, "lancers1-7", "flag"));
    assert_standing(game, "The flag: in play (dropped)");

    test_do(game, "flag figure=tyreen");
    test_do(game, "set unit=aesop flag=yes");
    g_assert_false(has(game, "aesop-2", "flag"));
    g_assert_false(has(game, "tyreen", "flag"));
    assert_standing(game, "The flag: in play (dropped)");
}

static void a_moved_howitzer_has_half_dice(GdGame *game)
{
    go_to(game, "orders");
    test_do(game, "set unit=artillery mounted=no case=4");
    test_do(game, "order unit=artillery order=move");
    go_to(game, "fire");
    test_assert_says(test_do(game, "gun unit=artillery target=lancers1 range=5 --dice 1,1,1,1"),
                     "Halved by its order: 4 dice.");
}

static void chargers_fire_by_the_switch(GdGame *game)
{
    go_to(game, "orders");
    test_do(game, "order unit=union order=charge");
    go_to(game, "fire");
    assert_standing(game, " union ");
    test_assert_says(test_do(game, "fire unit=union target=lancers1 range=5 --dice " SIX_MISSES),
                     "Halved by its order: 6 dice.");
}

static void set_up_shows_its_sums(GdGame *game)
{
    const GdOutcome *outcome = test_do(game, "setup --dice 3,4,2,5");
    test_assert_says(outcome, "Turns before French reinforcements: 3 + 6 = 9");
    test_assert_says(outcome, "Rounds of shell: 7 + 1 = 8");
}

static void assert_french_lost_two(GdGame *game)
{
    g_autoptr(GRegex) row = g_regex_new("French +123 +2 +–", 0, 0, NULL);
    g_assert_true(g_regex_match(row, test_cli(0, "campaign %s", gd_game_path(game)), 0, NULL));
}

static void the_returned_count_as_casualties(GdGame *game)
{
    test_do(game, "set unit=game reinforce-after=0");
    test_do(game, KILL_OFFICER);
    test_do(game, "next --answer no");
    assert_french_lost_two(game);
    test_do(game, "end");
    test_do(game, "aftermath");
    assert_french_lost_two(game);
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 12);
}

static void an_unnamed_promotion_shows(GdGame *game)
{
    test_do(game, KILL_OFFICER);
    test_do(game, "end");
    test_do(game, "aftermath");
    test_do(game, "promote unit=lancers1");
    test_do(game, "promote unit=union role=sergeant");
    const char *roster = test_cli(0, "show %s", gd_game_path(game));
    test_assert_contains(roster, "Officer (lancers1-2)");
    test_assert_contains(roster, "Sergeant (union-3)");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/pool/officer-kept-back", NULL, colonel_finds_an_officer_after_reinforcements);
    add_test("/pool/officer-sent-on", NULL, the_french_may_send_the_officer_on);
    add_test("/pool/full-strength", NULL, full_strength_does_not_drift);
    add_test("/melee/fallen-back", NULL, no_charge_after_falling_back);
    add_test("/flag/private", NULL, a_private_cannot_keep_the_flag);
    add_test("/howitzer/moved", NULL, a_moved_howitzer_has_half_dice);
    add_test("/fire/charging", "charging-fire=yes", chargers_fire_by_the_switch);
    add_test("/set-up/sums", NULL, set_up_shows_its_sums);
    add_test("/campaign/casualties", NULL, the_returned_count_as_casualties);
    add_test("/campaign/promotion", NULL, an_unnamed_promotion_shows);
    return g_test_run();
}
