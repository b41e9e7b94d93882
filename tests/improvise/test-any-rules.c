/* Any Rules: its turn, losses by hand, reminders, and playing on. */
#include "autoplay.h"
#include "club.h"
#include "damage.h"

static void assert_at(GdGame *game, int turn, const char *phase, const char *active)
{
    const GdThing *facts = test_thing(game, "game");
    g_assert_cmpint(gd_get_int(facts, FACT_TURN), ==, turn);
    g_assert_cmpstr(gd_get_text(facts, FACT_PHASE), ==, phase);
    g_assert_cmpstr(gd_get_text(facts, FACT_ACTIVE), ==, active);
}

static void test_never_ends(void)
{
    g_autoptr(GdGame) empty = test_game("any-rules", NULL);
    test_do(empty, "next");
    assert_at(empty, 2, "play", NULL);

    g_autoptr(GdGame) game = club_game();
    test_assert_says(test_do(game, "lose unit=hussars figures=8"), "has no figures left");
    test_do(game, "next");
    test_do(game, "next");
    g_assert_false(gd_state_is_over(gd_game_state(game)));
    assert_at(game, 3, "play", NULL);
}

static void test_phases(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "phases names='Command, Grand  Move,Fire,'");
    assert_at(game, 1, "command", NULL);
    test_do(game, "next");
    assert_at(game, 1, "grand-move", NULL);
    test_do(game, "phases names='Command,Grand Move,Fire,Morale'");
    assert_at(game, 1, "grand-move", NULL);

    test_do(game, "phases names=Move,Fire sides=turns");
    assert_at(game, 1, "move", "red");
    test_do(game, "next");
    assert_at(game, 1, "fire", "red");
    test_do(game, "next");
    assert_at(game, 1, "move", "blue");
    test_do(game, "batch actions='next; next'");
    assert_at(game, 2, "move", "red");

    test_do(game, "phases names=Ход,Огонь");
    g_assert_cmpuint(gd_game_rules(game)->phases->len, ==, 2);
    test_stopped(game, "phases names=Move,move", GD_REFUSED, "twice");
    test_stopped(game, "phases names=', ,'", GD_REFUSED, "one phase at least");
    g_autoptr(GdGame) other = test_game("big-hole", NULL);
    test_stopped(other, "phases names=Move", GD_REFUSED, "their own phases");
}

static void test_losses(void)
{
    g_autoptr(GdGame) game = club_game();
    const GdThing *hussars = test_thing(game, "hussars");
    test_assert_says(test_do(game, "lose unit=guards figures=3 by=hussars"),
                     "Guards (1) loses 3 figures to Hussars (3).");
    test_do(game, "lose unit=guards,militia as=fled by=hussars");
    g_assert_cmpint(test_figures(game, "guards"), ==, 20);
    g_assert_cmpint(test_fact(game, "militia", "loss.fled"), ==, 1);
    g_assert_cmpint(gd_damage_dealt(hussars, test_thing(game, "guards")), ==, 4);
    g_assert_cmpint(gd_damage_dealt(hussars, NULL), ==, 5);
    gd_outcome_free(gd_game_undo(game));
    g_assert_cmpint(gd_damage_dealt(hussars, NULL), ==, 3);

    test_stopped(game, "lose unit=guards,hussars figures=9", GD_REFUSED, "has only 8 figures");
    test_stopped(game, "lose unit=guards by=guards", GD_REFUSED, "its own target");
    test_stopped(game, "lose unit=guards bases=1", GD_REFUSED, "has no bases");
    test_do(game, "set unit=guards base=4");
    test_assert_says(test_do(game, "lose unit=guards bases=2"), "2 bases (8 figures)");
    test_stopped(game, "lose unit=guards bases=5", GD_REFUSED, "has only 4 bases");
    test_assert_says(test_do(game, "lose unit=guards bases=4"), "4 bases (13 figures)");

    test_do(game, "add-figure unit=militia name=Hofer");
    test_assert_says(test_do(game, "lose unit=hofer as=captured"), "loses Hofer (Captured)");
    test_stopped(game, "lose unit=hofer", GD_REFUSED, "out of the fight");
}

/* Every figure that falls to an enemy's fire or melee is credited once, and to an enemy. */
static void test_rules_credit_damage(gconstpointer scenario)
{
    g_autoptr(GdGame) game = test_game(scenario, NULL);
    GdRandom random = {7};
    for (int i = 0; i < 250 && gd_autoplay_step(game, &random, NULL);)
        i++;
    const GPtrArray *units = gd_state_all(gd_game_state(game), GD_KIND_UNIT);
    int total = 0;
    GD_EACH (GdThing, victim, units) {
        int lost = 0, credited = 0;
        for (int loss = 0; loss < GD_N_LOSSES; loss++)
            lost += gd_get_int(victim, gd_loss_kinds[loss].total_key);
        GD_EACH (GdThing, unit, units) {
            credited += gd_damage_dealt(unit, victim);
            if (gd_thing_side(unit) == gd_thing_side(victim))
                g_assert_cmpint(gd_damage_dealt(unit, victim), ==, 0);
        }
        g_assert_cmpint(credited, <=, lost);
        total += credited;
    }
    g_assert_cmpint(total, >, 0);
}

static void test_reminders(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "remind units=half commands=third");
    test_do(game, "lose unit=guards figures=11");
    g_assert_cmpstr(club_notices(game, NULL), ==, "");
    test_assert_says(test_do(game, "lose unit=guards"), "Half of its figures lost: Guards (1).");
    test_assert_says(test_do(game, "lose unit=militia figures=12"),
                     "A third of its units gone: Brigade.");
    g_assert_cmpstr(club_notices(game, NULL), ==,
                    "A third of its units gone: Brigade.\nHalf of its figures lost: Guards (1).\n");
    test_do(game, "remind units=never");
    g_assert_cmpstr(club_notices(game, NULL), ==, "A third of its units gone: Brigade.\n");
}

static void test_play_on_after_reversal(void)
{
    g_autoptr(GdGame) game = test_game("glint-of-bayonets", NULL);
    test_stopped(game, "play-on", GD_REFUSED, "not over");
    int entry = (int)test_do(game, "set unit=white figures=0")->entry;
    while (!gd_state_is_over(gd_game_state(game)))
        test_do(game, "next --force");
    g_autofree char *line = g_strdup_printf("reverse entry=%d", entry);
    test_assert_says(test_do(game, line), "unless the GM plays on");
    test_do(game, "next --overrule");
    g_assert_false(gd_state_is_over(gd_game_state(game)));
    g_assert_cmpint(test_fact(game, "game", FACT_TURN), ==, 2);

    /* The same victory still counts when it is really won. */
    test_do(game, "set unit=white figures=0");
    for (int i = 0; i < 30 && !gd_state_is_over(gd_game_state(game)); i++)
        test_do(game, "next --force");
    g_assert_true(gd_is(test_thing(game, "game"), FACT_WINNER, "red"));
}

static void test_play_on_regardless(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, "set unit=us figures=0");
    g_assert_true(gd_state_is_over(gd_game_state(game)));
    test_do(game, "play-on");
    for (int i = 0; i < 8; i++)
        test_do(game, "next --force");
    g_assert_cmpint(test_fact(game, "game", FACT_TURN), >, 1);
    for (int i = 0; i < 2; i++) {
        test_do(game, "end");
        g_assert_true(gd_state_is_over(gd_game_state(game)));
        test_do(game, "play-on");
    }
    test_do(game, "end");
    test_do(game, "aftermath");
    test_stopped(game, "play-on", GD_REFUSED, "aftermath");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/any-rules/never-ends", test_never_ends);
    test_add("/any-rules/phases", test_phases);
    test_add("/any-rules/losses", test_losses);
    test_add("/any-rules/reminders", test_reminders);
    test_add_with("/damage/edna", "big-hole", test_rules_credit_damage);
    test_add_with("/damage/rio-grande", "rio-grande", test_rules_credit_damage);
    test_add_with("/damage/pack", "glint-of-bayonets", test_rules_credit_damage);
    test_add("/play-on/after-reversal", test_play_on_after_reversal);
    test_add("/play-on/regardless", test_play_on_regardless);
    return g_test_run();
}
