/* Each of Larry Brom's addenda, with worked numbers. */
#include "pack-support.h"

#define ENGLISHMEN "800-fighting-englishmen"
#define BUGLES "bugles-boots-saddles"

static void test_stribling(void)
{
    static const struct {
        const char *range;
        int dice;
    } cases[] = {{"12", 20}, {"12.5", 10}, {"24", 10}, {"25", 6}, {"36", 6}, {"37 --overrule", 0}};
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, "stribling=yes");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line =
            g_strconcat("fire unit=b1 target=p1 --force range=", cases[i].range, NULL);
        g_assert_cmpint(dice_rolled(test_do(game, line), 20), ==, cases[i].dice);
        gd_outcome_free(gd_game_undo(game));
    }
    test_stopped(game, "fire unit=b1 target=p1 range=37 --force", GD_WARNED, "out of range");
    test_do(game, "set unit=b1 figures=19");
    g_assert_cmpint(dice_rolled(test_do(game, "fire unit=b1 target=p1 range=24 --force"), 20), ==,
                    9);
    g_assert_cmpint(dice_rolled(test_do(game, "fire unit=gun target=p2 range=12 --force"), 20), ==,
                    8);
}

static void test_evading(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, NULL);
    test_stopped(game, "evade unit=p1", GD_WARNED, "has not been charged");
    test_assert_says(test_do(game, "charge unit=b1 target=p1 --force"), "may try to evade");
    /* Pathans pass on 9 or less, so with the +2 on 11. Open order then moves three dice. */
    const GdOutcome *passed = test_do(game, "evade unit=p1 --dice 11,1,2,3");
    assert_result(passed, "pass");
    test_assert_says(passed, "6″ straight back, facing the enemy");
    test_assert_says(passed, "may reface or reform");
    test_stopped(game, "move unit=p1 --force", GD_WARNED, "cannot move");
    test_stopped(game, "melee unit=p1 target=b1 --force", GD_WARNED, "cannot attack");
    test_do(game, "fire unit=p1 target=b1 range=6 --force");

    test_do(game, "charge unit=b2 target=p2 --force");
    test_assert_says(test_do(game, "evade unit=p2 --dice 12,6,5,4,3"), "18″ straight back");
    g_assert_true(test_fact(game, "p2", "shaken"));

    test_do(game, "move unit=p3 --force");
    test_do(game, "charge unit=b3 target=p3 --force");
    test_stopped(game, "evade unit=p3", GD_WARNED, "has moved");
}

static void test_evading_helps_a_table_read_high(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, "charts=book");
    test_do(game, "set unit=p1 charged=yes");
    test_do(game, "set unit=p2 charged=yes");
    assert_result(test_do(game, "evade unit=p1 --answer high --answer 12 --dice 9"), "fail");
    assert_result(test_do(game, "evade unit=p2 --answer 2 --answer 0 --dice 10"), "pass");
}

/* Five bases: the command base's die, then four more. A base kills on 5. */
static void test_surrounded(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, NULL);
    test_do(game, "set unit=b1 surrounded=yes charged=yes");
    test_stopped(game, "evade unit=b1", GD_WARNED, "surrounded");
    assert_result(test_do(game, "face-about unit=b1 --dice 15"), "pass");
    assert_measure(test_do(game, "melee unit=b1 target=p1 --force --dice 4,5,5,5,6"), "hits", 5);
    assert_result(test_do(game, "face-about unit=b1 --force --dice 16"), "fail");
    test_do(game, "set unit=b1 figures=20 pinned=no");
    assert_measure(test_do(game, "melee unit=b1 target=p2 --force --dice 4,5,5,5,6"), "hits", 1);
}

static int blow(GdGame *game, const char *unit, const char *dice)
{
    g_autofree char *line =
        g_strdup_printf("melee unit=%s target=p1 --force --dice %s", unit, dice);
    int hits = gd_outcome_measure(test_do(game, line), "hits").number;
    gd_outcome_free(gd_game_undo(game));
    return hits;
}

static void test_leaders_in_combat(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, NULL);
    g_assert_cmpint(blow(game, "b1", "4,4,4,4,4"), ==, 1);
    g_assert_cmpint(blow(game, "b1", "3,4,4,4,4"), ==, 0);
    g_assert_cmpint(blow(game, "co", "4"), ==, 1);
    g_assert_cmpint(blow(game, "co", "3"), ==, 0);
    test_do(game, "attach unit=co target=b1");
    g_assert_cmpint(blow(game, "b1", "3,4,4,4,4"), ==, 1);
    g_assert_cmpint(blow(game, "b1", "2,4,4,4,4"), ==, 0);
    go_to_phase(game, "fire");
    test_stopped(game, "attach unit=co target=b2", GD_WARNED, "belongs to the phase");
}

static void test_surrounded_must_face_about(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, NULL);
    test_do(game, "set unit=b1 surrounded=yes");
    g_assert_cmpint(blow(game, "b1", "4,5,5,5,6"), ==, 1);
    /* Critical is 13 and Pinned 16, so with the +2 a 16 fails only on Critical. */
    test_do(game, "set unit=b1 pinned=yes");
    assert_result(test_do(game, "face-about unit=b1 --dice 16"), "fail");
}

static void test_leader_adds_to_the_command_base(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, "leader-adds=yes");
    g_assert_cmpint(blow(game, "b1", "3,4,4,4,4"), ==, 0);
    test_do(game, "attach unit=co target=b1");
    g_assert_cmpint(blow(game, "b1", "2,4,4,4,4"), ==, 1);
    g_assert_cmpint(blow(game, "b1", "1,4,4,4,4"), ==, 0);
    g_assert_cmpint(blow(game, "co", "2"), ==, 0);
}

static void test_random_bands_keep_their_arms_in_proportion(void)
{
    const char *scenario =
        test_write("bands.xml",
                   "<scenario id='s' title='S'><rules extends='" BUGLES "'>"
                   "<change part='number' id='band-dice' value='0'/></rules><side id='s' name='S'>"
                   "<unit id='w' name='W' type='warriors'><value of='bows' is='12'/>"
                   "<value of='spears' is='4'/></unit></side></scenario>");
    g_autoptr(GdGame) game = test_game(scenario, "random-bands=yes");
    g_assert_cmpint(test_figures(game, "w"), ==, 10);
    g_assert_cmpint(test_fact(game, "w", "bows"), ==, 7);
    g_assert_cmpint(test_fact(game, "w", "spears"), ==, 2);
}

static void test_reads_as_a_gm_says_it(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    test_do(game, "set unit=b1 morale=1 must-test=yes");
    g_autofree char *shaken = test_trace_text(test_do(game, "morale unit=b1 --dice 4,5")->trace);
    g_assert_cmpstr(shaken, ==,
                    "Blue First Battalion (1) takes a morale test\n"
                    "A unit of morale 1 holds on 6 or less.\n"
                    "Morale, 2D6: 4 5\n"
                    "Morale: rolled 9, needs 6 or less. Failed.\n"
                    "Blue First Battalion (1) is shaken.\n"
                    "Mark Blue First Battalion (1) as shaken.\n"
                    "Played with house values.\n");
    test_assert_says(test_do(game, "morale unit=b1 --dice 4,5"),
                     "about and run it 7″ straight to the rear");
}

static void test_leaders_under_fire(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, NULL);
    test_do(game, "set unit=p1 figures=4");
    test_assert_says(test_do(game, "fire unit=p1 target=co range=3 --force --dice 2,3"),
                     "only a natural 1 hits him");
    g_assert_cmpint(test_figures(game, "co"), ==, 1);
    test_do(game, "fire unit=p1 target=co range=3 --force --dice 20,1");
    g_assert_cmpint(test_figures(game, "co"), ==, 0);
    gd_outcome_free(gd_game_undo(game));
    test_do(game, "attach unit=co target=b1");
    test_do(game, "fire unit=p1 target=b2 range=3 --force --dice 1,1");
    test_do(game, "fire unit=p1 target=b1 range=3 --force --dice 2,20");
    g_assert_cmpint(test_figures(game, "co"), ==, 1);
    test_assert_says(test_do(game, "fire unit=p1 target=b1 range=3 --force --dice 1,20"),
                     "natural 1");
    g_assert_cmpint(test_figures(game, "co"), ==, 0);
}

static void test_routers(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, NULL);
    test_do(game, "set unit=p1 routed=yes");
    test_do(game, "set unit=p2 routed=yes");
    test_stopped(game, "fire unit=p1 target=b1 range=6 --force", GD_WARNED, "cannot fire");
    test_assert_says(test_do(game, "fire unit=b1 target=p1 range=6 --force --dice 0hits,1,2,3,4"),
                     "10″ toward the nearest edge");
    g_assert_cmpint(test_fact(game, "p1", "loss.fled"), ==, 20);
    test_assert_says(test_do(game, "charge unit=b2 target=p2 --force --dice 1,1,1,6,6,6,6"),
                     "24″ toward");
    g_assert_cmpint(test_figures(game, "p2"), ==, 0);
}

static void test_simultaneous_fire(void)
{
    g_autoptr(GdGame) game = test_game(ENGLISHMEN, "simultaneous-fire=yes stribling=yes");
    go_to_phase(game, "fire");
    g_assert_false(gd_has(test_thing(game, "game"), "active"));
    test_do(game, "fire unit=b1 target=p1 range=6 --dice 20hits");
    g_assert_cmpint(test_figures(game, "p1"), ==, 0);
    g_assert_cmpint(dice_rolled(test_do(game, "fire unit=p1 target=b2 range=6"), 20), ==, 20);
    test_do(game, "next");
    test_stopped(game, "fire unit=p1 target=b2 range=6 --force", GD_REFUSED, "no figures");

    g_autoptr(GdGame) by_cards = test_game(ENGLISHMEN, "stribling=yes");
    go_to_phase(by_cards, "fire");
    g_assert_true(gd_has(test_thing(by_cards, "game"), "active"));
    test_do(by_cards, "fire unit=b1 target=p1 range=6 --dice 5hits --force");
    g_assert_cmpint(dice_rolled(test_do(by_cards, "fire unit=p1 target=b2 range=6 --force"), 20),
                    ==, 15);
}

static gboolean suggests_simultaneous_fire(int players, int figures)
{
    g_autoptr(GString) xml = g_string_new("<scenario id='s' title='S'><rules extends='" ENGLISHMEN
                                          "'/><side id='s' name='S'>");
    for (int i = 0; i < players; i++)
        g_string_append_printf(xml, "<player id='p%d' name='P%d'/>", i, i);
    g_string_append_printf(xml, "<unit name='U' type='foot' figures='%d'/></side></scenario>",
                           figures);
    g_autoptr(GdGame) game = test_game(test_write("big.xml", xml->str), NULL);
    g_autofree char *shown = notices(game, NULL);
    return strstr(shown, "Simultaneous fire") != NULL;
}

static void test_big_games(void)
{
    g_assert_true(suggests_simultaneous_fire(8, 601));
    g_assert_false(suggests_simultaneous_fire(8, 600));
    g_assert_false(suggests_simultaneous_fire(7, 601));
}

static void test_lower_roll_goes_first(void)
{
    g_autoptr(GdGame) game = test_game(BUGLES, NULL);
    assert_result(test_do(game, "who-first unit=troop-a target=w1 --dice 2,5"), "first");
    test_assert_says(test_do(game, "who-first unit=troop-a target=w1 --dice 3,3,6,1"),
                     "River band (5) goes first");
}

static void test_warrior_bands(void)
{
    g_autoptr(GdGame) game = test_game(BUGLES, NULL);
    g_assert_cmpint(test_figures(game, "w1"), ==, 17);
    /* Five rifles roll three dice, eight bows four, and four spears one. */
    g_assert_cmpint(dice_rolled(test_do(game, "fire unit=w1 target=escort range=4 --force"), 6), ==,
                    8);
    g_assert_cmpint(dice_rolled(test_do(game, "fire unit=w1 target=escort range=12 --force"), 6),
                    ==, 7);
    g_assert_cmpint(dice_rolled(test_do(game, "fire unit=w1 target=escort range=20 --force"), 6),
                    ==, 3);
    test_do(game, "charge unit=w1 target=troop-a --force");
    g_assert_true(gd_is(test_thing(game, "w1"), "formation", "mass"));
    test_do(game, "charge unit=troop-b target=w2 --force");
    g_assert_true(gd_is(test_thing(game, "troop-b"), "formation", "line"));

    g_autoptr(GdGame) random = test_game(BUGLES, "random-bands=yes charts=book");
    g_assert_false(test_figures(random, "w1") == 17 && test_figures(random, "w2") == 17 &&
                   test_figures(random, "w3") == 17);
    g_assert_cmpint(test_figures(random, "troop-a"), ==, 12);
}

/* These are the author's numbers, so even a game by the book asks nothing. */
static void test_open_order(void)
{
    g_autoptr(GdGame) game = test_game(BUGLES, "charts=book");
    assert_measure(test_do(game, "move unit=w1 --force --dice 3,4"), "inches", 12);
    assert_measure(test_do(game, "move unit=w3 --force --dice 3"), "inches", 8);
}

static int hits_after(GdGame *game, const char *unit, int rolled)
{
    g_autofree char *line =
        g_strdup_printf("fire unit=%s target=w1 range=6 --force --dice %dhits", unit, rolled);
    int hits = gd_outcome_measure(test_do(game, line), "hits").number;
    g_assert_cmpint(test_figures(game, "w1"), ==, 17 - hits);
    gd_outcome_free(gd_game_undo(game));
    return hits;
}

static void test_fire_effect(void)
{
    g_autoptr(GdGame) game = test_game(BUGLES, NULL);
    g_assert_cmpint(hits_after(game, "escort", 5), ==, 7);
    g_assert_cmpint(hits_after(game, "escort", 4), ==, 5);
    g_assert_cmpint(hits_after(game, "escort", 1), ==, 1);
    test_do(game, "move unit=escort --force");
    g_assert_cmpint(hits_after(game, "escort", 5), ==, 5);
    g_assert_cmpint(hits_after(game, "troop-a", 5), ==, 5);
    test_do(game, "charge unit=troop-a target=w1 --force");
    g_assert_cmpint(hits_after(game, "troop-a", 5), ==, 3);
}

static void test_mixed_target(void)
{
    g_autoptr(GdGame) game = test_game(BUGLES, NULL);
    test_do(game, "fire unit=troop-a target=w1 range=6 mixed=troop-b --force --dice 5hits --cards "
                  "JH,QS,KD,AS,10C");
    g_assert_cmpint(test_figures(game, "w1"), ==, 15);
    g_assert_cmpint(test_figures(game, "troop-b"), ==, 9);
}

static void test_contact_pinning_and_burning(void)
{
    g_autoptr(GdGame) game = test_game(BUGLES, NULL);
    test_do(game, "charge unit=w1 target=troop-a --force");
    g_assert_false(test_fact(game, "troop-a", "pinned"));
    test_do(game, "move unit=troop-b --force");
    test_do(game, "charge unit=w2 target=troop-b --force");
    g_assert_true(test_fact(game, "troop-b", "pinned"));
    test_do(game, "set unit=troop-a figures=2");
    const GdOutcome *fight =
        test_do(game, "melee unit=w1 target=troop-a --force --answer 3 --dice 1,1,1,1,1");
    g_assert_cmpint(dice_rolled(fight, 6), ==, 3 + 2);
    test_stopped(game, "melee unit=w1 target=troop-a --force --answer 18", GD_REFUSED,
                 "in contact");
    test_do(game, "set unit=post burning=yes");
    g_autofree char *shown = notices(game, "all");
    test_assert_contains(shown, "is burning");
}

/* Fires in the next fire phase, and returns how many morale tests its end brings. */
static int tests_after(GdGame *game, const char *firer, const char *target, int hits, int more)
{
    go_to_phase(game, "fire");
    for (int i = 0; i < 2; i++) {
        g_autofree char *line = g_strdup_printf(
            "fire unit=%s target=%s range=6 --force --dice %dhits", firer, target, i ? more : hits);
        test_do(game, line);
    }
    g_autofree char *listed = notices(game, "all");
    test_do(game, "next");
    int tests = dice_rolled(test_do(game, "next"), 6) / 2;
    g_assert_cmpint(strstr(listed, "must test morale") != NULL, ==, tests);
    return tests;
}

static void test_morale_by_the_base(void)
{
    static const char *const games[][3] = {{"sound-of-the-guns", "b1", "g1"},
                                           {"chassepot-needlegun", "p1", "f1"}};
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(GdGame) game = test_game(games[i][0], NULL);
        g_assert_cmpint(tests_after(game, games[i][1], games[i][2], 3, 0), ==, 0);
        g_assert_cmpint(tests_after(game, games[i][1], games[i][2], 1, 0), ==, 1);
        g_assert_cmpint(tests_after(game, games[i][1], games[i][2], 0, 0), ==, 0);
        g_assert_cmpint(tests_after(game, games[i][1], games[i][2], 4, 4), ==, 1);
        g_autoptr(GdGame) first = test_game(games[i][0], "first-edition=yes");
        g_assert_cmpint(tests_after(first, games[i][1], games[i][2], 1, 0), ==, 1);
    }
}

static void test_random_play(gconstpointer scenario)
{
    test_random_battle(scenario, "turns=3", 1, 3000);
}

static void test_random_play_with_options(void)
{
    test_random_battle(ENGLISHMEN, "turns=3 stribling=yes simultaneous-fire=yes", 2, 3000);
    test_random_battle(BUGLES, "turns=3 random-bands=yes", 2, 3000);
}

int main(int argc, char **argv)
{
    static const char *const games[] = {ENGLISHMEN,          BUGLES,
                                        "sound-of-the-guns", "chassepot-needlegun",
                                        "glint-of-bayonets", "flames-in-the-punjab"};
    test_init(&argc, &argv);
    test_add("/brom/stribling", test_stribling);
    test_add("/brom/evading", test_evading);
    test_add("/brom/evading-helps-a-table-read-high", test_evading_helps_a_table_read_high);
    test_add("/brom/surrounded", test_surrounded);
    test_add("/brom/leaders-in-combat", test_leaders_in_combat);
    test_add("/brom/surrounded-must-face-about", test_surrounded_must_face_about);
    test_add("/brom/leader-adds", test_leader_adds_to_the_command_base);
    test_add("/brom/random-bands-arms", test_random_bands_keep_their_arms_in_proportion);
    test_add("/brom/wording", test_reads_as_a_gm_says_it);
    test_add("/brom/leaders-under-fire", test_leaders_under_fire);
    test_add("/brom/routers", test_routers);
    test_add("/brom/simultaneous-fire", test_simultaneous_fire);
    test_add("/brom/big-games", test_big_games);
    test_add("/brom/lower-roll-goes-first", test_lower_roll_goes_first);
    test_add("/brom/warrior-bands", test_warrior_bands);
    test_add("/brom/open-order", test_open_order);
    test_add("/brom/fire-effect", test_fire_effect);
    test_add("/brom/mixed-target", test_mixed_target);
    test_add("/brom/contact-pinning-and-burning", test_contact_pinning_and_burning);
    test_add("/brom/morale-by-the-base", test_morale_by_the_base);
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *name = g_strconcat("/brom/random/", games[i], NULL);
        test_add_with(name, games[i], test_random_play);
    }
    test_add("/brom/random/options", test_random_play_with_options);
    return g_test_run();
}
