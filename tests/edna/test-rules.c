/* Each rule and switch of Big Hole. */
#include "support.h"

static const char *result(GdGame *game, const char *line)
{
    g_autofree char *forced = g_strconcat(line, " --force", NULL);
    return gd_outcome_measure(test_do(game, forced), "result").text;
}

static void play_to_turn(GdGame *game, int turn)
{
    while (test_fact(game, "game", "turn") < turn)
        test_do(game, "next");
}

static void test_a_turn_is_27_cards(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < 27; i++) {
        test_do(game, "next");
        g_assert_true(g_hash_table_add(
            drawn, test_thing(game, gd_get_text(test_thing(game, "game"), "active"))));
        g_assert_cmpint(test_fact(game, "game", "turn"), ==, 1);
    }
    test_assert_says(test_do(game, "next --cards QH"), "Nez Perce 12");
    g_assert_cmpint(test_fact(game, "game", "turn"), ==, 2);
}

static void test_real_cards(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_assert_says(test_do(game, "next --cards qs"), "Company K, left");
    test_assert_says(test_do(game, "next --cards 2C"), "Scouts 2");
    test_assert_says(test_do(game, "next --cards 16"), "Nez Perce 1 (16)");
    test_stopped(game, "next --cards QS", GD_REFUSED, "drawn already");
    test_stopped(game, "next --cards 9D", GD_REFUSED, "not in the deck");
    test_stopped(game, "next --cards 1X", GD_REFUSED, "not a card");
    test_stopped(game, "next --cards AS,2S", GD_REFUSED, "Too many cards");
}

static void test_one_thing_on_its_card(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_stopped(game, "move unit=a1", GD_WARNED, "No card");
    test_do(game, "next --cards AS");
    test_stopped(game, "move unit=a2", GD_WARNED, "It is the card of Company A, right");
    test_do(game, "fire with=a2 target=np1 range=30");
    test_stopped(game, "move unit=a1", GD_WARNED, "acted already");
    test_do(game, "next --cards 2S");
    test_stopped(game, "move unit=a2", GD_WARNED, "acted already");
    test_assert_says(test_do(game, "move unit=a2 --force"), "overrules");
}

static void test_mounted_moves(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, "next --cards AS");
    test_do(game, "next --cards 2S");
    test_stopped(game, "move unit=gibbon", GD_WARNED, "It is the card");
    test_assert_says(test_do(game, "next --cards 3S"), "may move now");
    test_stopped(game, "dismount unit=gibbon", GD_WARNED, "It is the card");
    g_assert_cmpint(
        gd_outcome_measure(test_do(game, "move unit=gibbon --dice 5"), "distance").number, ==, 13);
    test_stopped(game, "move unit=gibbon", GD_WARNED, "It is the card");

    test_do(game, "next --cards KS");
    test_do(game, "dismount unit=gibbon");
    test_do(game, "next");
    test_do(game, "next");
    test_stopped(game, "move unit=gibbon", GD_WARNED, "It is the card");
    test_stopped(game, "mount unit=a1 --force", GD_WARNED, "no horse");
}

static void test_fury(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autoptr(GdGame) endless = test_game("big-hole", "endless-fury=yes");
    test_do(game, "set unit=np2 edna=4");
    test_do(game, "set unit=np3 edna=2");
    test_do(endless, "set unit=np2 edna=4");
    play_to_turn(game, 6);
    play_to_turn(endless, 6);
    g_assert_cmpint(test_fact(game, "np1", "edna"), ==, 10);
    g_assert_cmpint(test_fact(game, "np2", "edna"), ==, 8);
    g_assert_cmpint(test_fact(game, "np3", "edna"), ==, 2);
    g_assert_cmpint(test_fact(game, "a1", "edna"), ==, 7);
    g_assert_cmpint(test_fact(endless, "np1", "edna"), ==, 10);
    g_assert_cmpint(test_fact(endless, "np2", "edna"), ==, 9);
}

static void test_suppression_bites_next_turn_only(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    result(game, "fire unit=np1 target=a1 range=40 --dice 1,2,6");
    result(game, "fire unit=np2 target=a1 range=40 --dice 1,2,6");
    g_assert_cmpstr(result(game, "test unit=a1 --dice 3,4"), ==, "pass");
    play_to_turn(game, 2);
    g_assert_cmpstr(result(game, "test unit=a1 --dice 3,4"), ==, "fail");
    g_assert_cmpstr(result(game, "test unit=a1 --dice 2,4"), ==, "pass");
    g_assert_cmpstr(result(game, "fire unit=a1 target=np1 range=30 rounds=2 --dice 3,4"), ==,
                    "miss");
    play_to_turn(game, 3);
    g_assert_cmpint(test_fact(game, "a1", "suppressed"), ==, 0);
}

static void test_range_bands(void)
{
    static const struct {
        const char *unit, *range, *dice, *working;
    } shots[] = {
        {"a1", "35", "1,2", "1+2 = 3"},      {"a1", "35.5", "1,2", "+1 range"},
        {"a1", "100", "1,2", "+2 range"},    {"a1", "200", "1,2", "+4 range"},
        {"a1", "201", "1,2", "+5 range"},    {"np2", "35", "1,2,3,4", "1+2 = 3"},
        {"np2", "50", "1,2,3", "1+2 = 3"},   {"np2", "51", "1,2,3", "+1 range"},
        {"np2", "200", "1,2,3", "+2 range"}, {"scouts1", "500", "1,2,3", "+3 range"},
    };
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(shots); i++) {
        g_autofree char *line =
            g_strdup_printf("fire unit=%s target=%s range=%s --dice %s --force", shots[i].unit,
                            *shots[i].unit == 'n' ? "k1" : "np1", shots[i].range, shots[i].dice);
        test_assert_says(test_do(game, line), shots[i].working);
    }
    test_stopped(game, "fire unit=a1 target=np1 range=501 --force", GD_WARNED, "out of range");
    test_assert_says(test_do(game, "fire unit=a1 target=np1 range=501 --overrule"), "overrules");
}

static void test_readings_of_doubles(void)
{
    g_autoptr(GdGame) literal = test_game("big-hole", "doubles=literal");
    g_assert_cmpstr(result(literal, "fire unit=a1 target=np1 range=30 --dice 2,2"), ==,
                    "suppressed");
    g_assert_cmpstr(result(literal, "fire unit=a1 target=np1 range=30 --dice 4,4"), ==, "edna");
    g_assert_cmpstr(result(literal, "fire unit=a1 target=np1 range=30 --dice 5,5"), ==, "kill");

    g_autoptr(GdGame) strict = test_game("big-hole", "doubles=strict");
    g_assert_cmpstr(result(strict, "fire unit=a1 target=np1 range=30 rounds=2 --dice 5,5"), ==,
                    "miss");
    g_assert_cmpstr(result(strict, "melee unit=a2 target=np2 --dice 6,6,5,5,4,6,5,4"), ==, "miss");
    test_do(strict, "set unit=np1 edna=10");
    g_assert_cmpstr(result(strict, "fire unit=np1 target=a1 range=40 --dice 5,5,6"), ==, "kill");
}

static void test_never_fewer_than_two_dice(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", "always-two-dice=yes");
    g_assert_cmpstr(result(game, "fire unit=a1 target=np1 range=30 cover=yes --dice 1,2"), ==,
                    "suppressed");
}

static void test_combined_fire_takes_the_worse(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, "set unit=a2 edna=5");
    test_assert_says(
        test_do(game,
                "fire unit=a1 with=a2 target=np1 range=30 with-range=60 --dice 1,3,5,6 --force"),
        "1+3, +2 range = 6; needs 5");
    test_stopped(game, "fire unit=a1 with=a1 target=np1 range=30 --overrule", GD_REFUSED,
                 "already");
}

static void test_leaders(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_assert_says(
        test_do(game, "fire unit=a1 target=np1 range=30 leader=a-nco --dice 3,4,6 --force"),
        "needs 7");
    g_assert_cmpint(test_fact(game, "a-nco", "ammo"), ==, 8);
    test_stopped(game, "lead leader=a-nco unit=a2", GD_WARNED, "leads Company A, right");
    test_stopped(game, "lead leader=d-nco unit=a2", GD_WARNED, "same company");
    test_stopped(game, "lead leader=a1 unit=a2 --overrule", GD_REFUSED, "not an officer");
    g_assert_cmpstr(result(game, "test unit=a1 --dice 6,3,4"), ==, "pass");

    test_do(game, "lead leader=a-officer unit=a2");
    g_assert_cmpint(
        gd_outcome_measure(test_do(game, "rush unit=a2 target=np2 --dice 1,1,6,3,4,1,1 --force"),
                           "distance")
            .number,
        ==, 14);
    result(game, "fire unit=np1 target=a2 range=40 --dice 6,6,1");
    g_assert_cmpint(test_figures(game, "a-officer"), ==, 0);
    g_assert_cmpint(test_figures(game, "a2"), ==, 6);

    play_to_turn(game, 2);
    g_assert_cmpstr(result(game, "test unit=a1 --dice 3,4"), ==, "pass");
    test_do(game, "lead leader=a-nco unit=a2");
}

static void test_cover_and_tests(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_assert_cmpint(gd_outcome_measure(
                        test_do(game, "move unit=a1 from-cover=yes --dice 4,4 --force"), "distance")
                        .number,
                    ==, 0);
    g_assert_cmpint(test_fact(game, "a1", "edna"), ==, 7);
    /* It is known to be in cover now, so the test and the lost die come unasked. */
    test_assert_says(test_do(game, "fire unit=np1 target=a1 range=40 --dice 4,6 --force"),
                     "-1 cover");
    g_assert_cmpint(
        gd_outcome_measure(test_do(game, "move unit=a1 --dice 3,4,2 --force"), "distance").number,
        ==, 9);
    g_assert_cmpint(test_fact(game, "a1", "cover"), ==, 0);

    g_autoptr(GdGame) costly = test_game("big-hole", "failure-costs=yes");
    result(costly, "test unit=a1 --dice 5,5");
    g_assert_cmpint(test_fact(costly, "a1", "edna"), ==, 4);
}

static void test_rushes(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_assert_cmpstr(result(game, "rush unit=np1 target=a1 --dice 2,2"), ==, "balks");
    g_assert_cmpstr(result(game, "rush unit=np1 target=a1 range=11 --dice 1,2,4"), ==, "short");
    g_assert_cmpstr(result(game, "rush unit=np1 target=a1 range=10 --dice 1,2,4,5,6"), ==,
                    "falls-back");
    g_assert_cmpint(test_fact(game, "a1", "cover"), ==, 1);
    test_do(game, "set unit=a2 figures=1");
    g_assert_cmpstr(result(game, "rush unit=np1 target=a2 --dice 3,3,1,3,3"), ==, "falls-back");
    g_assert_cmpstr(result(game, "rush unit=d1 target=np1 --dice 3,4,1,3,3"), ==, "stands");
}

static void test_ammunition(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_stopped(game, "strip unit=a1", GD_REFUSED, "no rounds to pick up");
    result(game, "fire unit=np1 target=a1 range=40 --dice 6,6,1");
    test_stopped(game, "strip unit=a1", GD_WARNED, "still has 9");
    test_do(game, "set unit=a1 ammo=1");
    test_stopped(game, "fire unit=a1 target=np1 range=30 rounds=2 --overrule", GD_REFUSED,
                 "only 1 round");

    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autofree char *notice = gd_text_render(status->notices->pdata[0]);
    test_assert_contains(notice, "can strip");
    test_do(game, "strip unit=a1");
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 2);
    g_assert_cmpint(test_fact(game, "a1", "spare"), ==, 4);

    test_do(game, "set unit=a1 figures=4");
    test_do(game,
            "move unit=a1 --force"); /* leaves that man's two rounds, and keeps the spare four */
    test_do(game, "strip unit=a1");
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 3);
    test_do(game, "set unit=a1 ammo=0");
    test_stopped(game, "fire unit=a1 target=np1 range=30 --overrule", GD_REFUSED, "no rounds left");
}

static void test_later_rounds_of_melee(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_assert_cmpstr(result(game, "melee unit=a1 target=np1 --dice 1,2,3,4,5,4,5,6"), ==, "edna");
    g_assert_cmpstr(result(game, "melee unit=np1 target=a1 --dice 1,1,1,1,4,5,6,1,2,3,4,5"), ==,
                    "miss");
    g_assert_cmpint(test_fact(game, "np1", "edna"), ==, 4);
    test_assert_says(test_do(game, "melee unit=a1 --dice 1,1,2,3 --force"),
                     "Nez Perce 1 (16) pulls out");
    g_assert_cmpint(test_fact(game, "a1", "melee"), ==, 0);
    g_assert_cmpstr(result(game, "melee unit=a1 target=np1 --dice 1,2,3,4,5,4,5,6"), ==, "edna");
    test_stopped(game, "melee unit=a2 target=np2 range=6 --force", GD_WARNED, "within 5 yards");
}

static void test_stands_go_out(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", "commander-loses=yes");
    test_assert_says(test_do(game, "set unit=a1 edna=2"), "is out");
    test_do(game, "set unit=a2,np1 figures=0");
    g_assert_cmpint(test_fact(game, "gibbon", "edna"), ==, 6);
    test_stopped(game, "next --cards AS", GD_REFUSED, "not in play");
    test_stopped(game, "fire unit=d1 target=np1 range=30 --overrule", GD_REFUSED, "no figures");
    test_do(game, "set unit=a1 edna=3");
    test_do(game, "next --cards AS");
}

static void assert_won_by(const char *line, const char *side)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, line);
    g_assert_true(gd_state_is_over(gd_game_state(game)));
    g_assert_cmpstr(gd_get_text(test_thing(game, "game"), "winner"), ==, side);
    test_stopped(game, "next", GD_WARNED, "The battle is over");
}

static void test_the_battle_ends(void)
{
    assert_won_by("set unit=gibbon edna=2", "nez-perce");
    assert_won_by("fire unit=np1 target=gibbon range=40 --dice 6,6,1 --force", "nez-perce");
    assert_won_by("set unit=nez-perce edna=2", "us");
    assert_won_by("set unit=a1,a2,d1,d2,f1,f2,g1,g2,i1,i2,k1,k2,scouts1,scouts2 figures=0",
                  "nez-perce");
    assert_won_by("end winner=us", "us");
    assert_won_by("end", NULL);
}

static void test_table_measure(void)
{
    g_autoptr(GdGame) small = test_game("big-hole", "scale=15mm");
    test_assert_says(test_do(small, "move unit=a1 --dice 3 --force"), "10 yards (10 cm)");
    g_autoptr(GdGame) large = test_game("big-hole", NULL);
    test_assert_says(test_do(large, "fire unit=a1 target=np1 range=127cm --force"),
                     "50 yards (50″)");
}

static void test_acting_in_melee_is_noted(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *note = "Company A, right (2) is in melee with";
    test_do(game, "set unit=a1 figures=3");
    test_do(game, "melee unit=a1 target=np1 --force --dice 4,6,4,5,6");
    test_assert_says(test_do(game, "fire unit=a1 target=np2 range=30 --force --dice 5,6"), note);
    test_assert_says(test_do(game, "fire unit=a2 with=a1 target=np2 range=30 --force"), note);
    test_assert_says(test_do(game, "move unit=a1 --force"), note);
    g_autofree char *later = test_trace_text(test_do(game, "move unit=a1 --force")->trace);
    g_assert_null(strstr(later, note));
}

static void test_long_shots_at_gibbon(void)
{
    g_autoptr(GdGame) open = test_game("big-hole", NULL);
    test_do(open, "fire unit=np1 target=gibbon range=300 --force --dice 1,2,3");

    g_autoptr(GdGame) game = test_game("big-hole", "commander-near=yes");
    test_stopped(game, "fire unit=np1 target=gibbon range=51 --force", GD_WARNED, "only within 50");
    test_do(game, "fire unit=np1 target=a1 range=51 --force");
    test_assert_says(test_do(game, "fire unit=np1 target=gibbon range=50 --force --dice 6,6,1"),
                     "Take Colonel Gibbon (1) off the table.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/edna/a-turn-is-27-cards", test_a_turn_is_27_cards);
    test_add("/edna/real-cards", test_real_cards);
    test_add("/edna/one-thing-on-its-card", test_one_thing_on_its_card);
    test_add("/edna/mounted-moves", test_mounted_moves);
    test_add("/edna/fury", test_fury);
    test_add("/edna/suppression-bites-next-turn-only", test_suppression_bites_next_turn_only);
    test_add("/edna/range-bands", test_range_bands);
    test_add("/edna/readings-of-doubles", test_readings_of_doubles);
    test_add("/edna/never-fewer-than-two-dice", test_never_fewer_than_two_dice);
    test_add("/edna/combined-fire-takes-the-worse", test_combined_fire_takes_the_worse);
    test_add("/edna/leaders", test_leaders);
    test_add("/edna/cover-and-tests", test_cover_and_tests);
    test_add("/edna/rushes", test_rushes);
    test_add("/edna/ammunition", test_ammunition);
    test_add("/edna/later-rounds-of-melee", test_later_rounds_of_melee);
    test_add("/edna/stands-go-out", test_stands_go_out);
    test_add("/edna/the-battle-ends", test_the_battle_ends);
    test_add("/edna/table-measure", test_table_measure);
    test_add("/edna/acting-in-melee-is-noted", test_acting_in_melee_is_noted);
    test_add("/edna/long-shots-at-gibbon", test_long_shots_at_gibbon);
    return g_test_run();
}
