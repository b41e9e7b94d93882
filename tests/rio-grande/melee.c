/* Melee: numbers to hit, pairing, splits, rounds, the last shot and the flag. */
#include "common.h"

/* As proposed, the officer and the seventh lancer face the first American, who strikes back at
 * the officer. */
#define LANCERS_ON_UNION "melee unit=lancers1 target=union --force "
#define LANCERS_ON_AESOP "melee unit=lancers1 target=aesop --force "
#define FIRST_HITS "6,1,1,1,1,1"
#define THIRD_HITS "1,1,6,1,1,1"
#define PROPOSED "--answer - --answer - "

static void numbers_to_hit(GdGame *game)
{
    test_do(game, "order unit=lancers1 order=charge --force");
    const GdOutcome *outcome = test_do(game, LANCERS_ON_UNION "--dice 2,2,3,1,1,1," SIX_MISSES
                                                              ",1,2,2,3,1,1 --cards 2S,3S,2C,3C");
    test_assert_says(
        outcome,
        "Officer of Lancers 1 (7): hits on 2+ (+1 officer, +1 lance, +1 mounted, +1 charging)");
    test_assert_says(outcome, "11 figures of Lancers 1 (7): hits on 3+");
    g_assert_cmpint(measure(outcome, "hits"), ==, 2);
    g_assert_cmpint(measure(outcome, "hits-back"), ==, 2);
    test_assert_says(test_do(game, LANCERS_ON_UNION),
                     "figures of Lancers 1 (7): hits on 4+ (+1 lance, +1 mounted)");
}

static void belgians_and_hussars(GdGame *game)
{
    const GdOutcome *outcome =
        test_do(game, "melee unit=infantry1 target=union with=hussars1 --force");
    test_assert_says(outcome, "11 figures of Belgian Legion (15): hits on 6+");
    test_assert_says(outcome, "11 figures of Light Horse 1 (13): hits on 4+");
    test_do(game, "set unit=infantry1 mounted=no shaken=no");
    test_assert_says(test_do(game, "melee unit=infantry1 target=aesop --force"),
                     "hits on 6+ (-1 Belgian)");
}

static void six_faces_to_share(GdGame *game)
{
    test_do(game, "order unit=union order=charge --force");
    test_stopped(game,
                 LANCERS_ON_UNION "--answer - --answer 'gomez>lancers1-2:4,gomez>lancers1-3:3'",
                 GD_WARNED, "has only 6");
    test_stopped(game, LANCERS_ON_UNION "--answer - --answer 'gomez>lancers1-2:0'", GD_REFUSED,
                 "1 to 6");
    test_stopped(game, LANCERS_ON_UNION "--answer - --answer 'gomez>wiley:1'", GD_REFUSED, "wiley");
    test_stopped(game,
                 LANCERS_ON_UNION "--answer - --answer 'lancers1-2>gomez:1,lancers1-2>wiley:1'",
                 GD_WARNED, "Only Americans");
    /* Wiley keeps all six faces on one die, so even his 1 hits. */
    const GdOutcome *outcome =
        test_do(game, LANCERS_ON_UNION
                "--answer - --answer 'Gomez>lancers1-7:3, gomez>lancers1-8:2, gomez>lancers1-9:1' "
                "--dice " TWELVE_MISSES ",4,4,6,1,1,1,1,1 --cards 2H,3H,4H");
    g_assert_cmpint(measure(outcome, "hits-back"), ==, 3);
    assert_status(game, "lancers1-7", "dead");
    assert_status(game, "lancers1-8", NULL);
    assert_status(game, "lancers1-9", "dead");
    assert_status(game, "lancers1-2", "dead");
}

static void hit_gomez_who_quotes(GdGame *game, const char *line, const char *card)
{
    g_autofree char *call =
        g_strdup_printf(LANCERS_ON_UNION PROPOSED "--answer '%s' --dice " FIRST_HITS
                                                  "," TWELVE_MISSES " --cards %s",
                        line, card);
    test_do(game, call);
}

static void lines_lighten_the_card(GdGame *game)
{
    hit_gomez_who_quotes(game, "Pass the biscuits", "2S");
    g_assert_true(has(game, "gomez", "mounted"));
    hit_gomez_who_quotes(game, "Who moved my hat", "2D");
    g_assert_true(has(game, "gomez", "unhorsed"));
    g_assert_false(has(game, "gomez", "grazed"));
    hit_gomez_who_quotes(game, "Tuesday suits me", "2H");
    g_assert_true(has(game, "gomez", "grazed"));
    assert_status(game, "gomez", NULL);
    hit_gomez_who_quotes(game, "A fine day for laundry", "3H");
    assert_status(game, "gomez", "wounded");
}

static void pairing_is_checked(GdGame *game)
{
    test_stopped(game, LANCERS_ON_UNION "--answer 'lancers1-2>gomez'", GD_WARNED,
                 "Sergeant Gomez faces 3 while Wiley faces 1");
    test_stopped(game, LANCERS_ON_UNION "--answer 'lancers2-2>gomez' --overrule", GD_REFUSED,
                 "lancers2-2");
    test_stopped(game, LANCERS_ON_UNION "--answer nonsense --overrule", GD_REFUSED,
                 "figure>target");
    test_stopped(game, "melee unit=union target=aesop --overrule", GD_REFUSED, "same side");
    test_do(game, LANCERS_ON_UNION
            "--answer 'lancers1-1>union-6,lancers1-6>gomez,lancers1-12>-' --dice " FIRST_HITS
            ",1,1,1,1,1," SIX_MISSES " --cards 2H");
    assert_status(game, "union-6", "dead");
}

static void rounds_go_on(GdGame *game)
{
    go_to(game, "melee");
    test_assert_says(
        test_do(game, "melee unit=lancers1 target=union with=lancers2,aesop --dice " TWELVE_MISSES
                      "," TWELVE_MISSES "," TWELVE_MISSES),
        "another round");
    assert_standing(game, "Waiting: union aesop lancers1 lancers2.");
    const GdOutcome *outcome =
        test_do(game, "melee unit=lancers1 --dice " TWELVE_MISSES "," TWELVE_MISSES "," FIRST_HITS
                      "," SIX_MISSES " --cards 2S");
    test_assert_says(outcome, "Draw Lancers 1 (7) out of the melee");
    assert_standing(game, "Waiting: union aesop lancers2.");
    test_stopped(game, "melee unit=union target=lancers1", GD_WARNED, "has left the melee");
    test_assert_says(test_do(game, "melee unit=lancers2 --dice " TWELVE_MISSES "," FIRST_HITS
                                   "," SIX_MISSES " --cards 3S"),
                     "The melee is over");
    assert_standing(game, "Waiting:.");
}

static void the_disordered_roll_half(GdGame *game)
{
    go_to(game, "orders");
    test_do(game, "order unit=lancers2 order=rally");
    go_to(game, "fire");
    test_do(game, "fire unit=union target=lancers1 range=5 --dice " TWO_HITS_ONE_ON_A_LEADER
                  " --cards 2H,3H");
    test_assert_says(test_do(game, "next --dice 1,2,3"),
                     "Lancers 1 (7) falls back 6″ on land, 3″ in the river");
    go_to(game, "melee");
    test_stopped(game, "melee unit=lancers1 target=union", GD_WARNED, "does not close");
    test_do(game, "melee unit=union target=lancers1 --dice " SIX_MISSES ",1,1,1,1,1");
    test_do(game, "set unit=lancers2 figures=11");
    test_do(game, "melee unit=aesop target=lancers2 --dice " TWELVE_MISSES);
}

static void last_shot(GdGame *game)
{
    const GdOutcome *outcome =
        test_do(game, LANCERS_ON_UNION PROPOSED "--answer dundee --dice " THIRD_HITS "," SIX_MISSES
                                                "," FIRST_HITS ",5 --cards 2D,3D,4H");
    test_assert_says(outcome, "no line can save him");
    assert_status(game, "union-3", "wounded");
    assert_status(game, "lancers1-1", "wounded");
    assert_status(game, "dundee", "dead");
    test_do(game, "melee unit=lancers2 target=aesop --force --dice " TWELVE_MISSES "," FIRST_HITS
                  ",6 --cards 5H,5S");
    g_assert_true(has(game, "sergeant-aesop", "mounted"));
    test_assert_says(test_do(game, "melee unit=lancers3 target=aesop --force --dice " TWELVE_MISSES
                                   "," FIRST_HITS ",4 --cards 6H"),
                     "misses");
}

static void flag_is_captured(GdGame *game)
{
    test_do(game,
            LANCERS_ON_AESOP "--dice " SIX_MISSES "," FIRST_HITS "," SIX_MISSES " --cards 2H");
    g_assert_true(has(game, "lancers1-1", "flag"));
    assert_standing(game, "The flag: lost");
    test_do(game, LANCERS_ON_UNION PROPOSED "--answer none --dice " TWELVE_MISSES "," FIRST_HITS
                                            " --cards 3H");
    g_assert_true(has(game, "gomez", "flag"));
    assert_standing(game, "The flag: in play\n");
}

static void flag_drops(GdGame *game)
{
    test_do(game,
            LANCERS_ON_AESOP "--dice " FIRST_HITS "," SIX_MISSES "," FIRST_HITS " --cards 2H,2S");
    assert_standing(game, "The flag: in play (dropped)");
    test_stopped(game, "flag figure=aesop-2", GD_WARNED, "Only a named character");
    test_stopped(game, "flag figure=sergeant-aesop --overrule", GD_REFUSED, "out of the fight");
    test_do(game, "flag figure=tyreen");
    assert_standing(game, "The flag: in play\n");
}

static void remounting(GdGame *game)
{
    go_to(game, "melee");
    test_do(game, "melee unit=lancers1 target=union --dice 6,1,6,6,1,1," TWELVE_MISSES
                  " --cards 2S,2C,3C");
    assert_standing(game, "unable to keep up: 3 figures");
    test_do(game, "next --dice 3,4,5");
    g_assert_true(has(game, "gomez", "mounted"));
    g_assert_false(has(game, "union-3", "mounted"));
    g_assert_true(has(game, "union-4", "mounted"));
    go_to(game, "orders");
    test_do(game, "order unit=union order=move");
    go_to(game, "movement");
    test_assert_says(test_do(game, "move unit=union"), "unable to keep up: 1 figure");
    go_to(game, "melee");
    test_do(game, "next --dice 6");
    g_assert_true(has(game, "union-3", "mounted"));
}

static void spades_only(GdGame *game)
{
    test_do(game, LANCERS_ON_UNION "--dice 1,1,6,6,1,1," TWELVE_MISSES " --cards 2S,2C");
    g_assert_false(has(game, "union-3", "mounted"));
    g_assert_true(has(game, "union-4", "mounted"));
}

static void two_hits_on_one_figure(GdGame *game)
{
    const GdOutcome *outcome = test_do(game, LANCERS_ON_UNION "--dice " THIRD_HITS "," THIRD_HITS
                                                              "," SIX_MISSES " --cards 2H,2D");
    test_assert_says(outcome, "2♦: Man 3 of Union Group (3) is already out of the fight.");
    assert_status(game, "union-3", "dead");
    g_assert_cmpint(
        test_fact(game, "union", "loss.dead") + test_fact(game, "union", "loss.wounded"), ==, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/example/numbers-to-hit", NULL, numbers_to_hit);
    add_test("/example/belgians", NULL, belgians_and_hussars);
    add_test("/example/six-faces", NULL, six_faces_to_share);
    add_test("/example/lines", NULL, lines_lighten_the_card);
    add_test("/melee/pairing", NULL, pairing_is_checked);
    add_test("/melee/rounds", NULL, rounds_go_on);
    add_test("/melee/half-dice", NULL, the_disordered_roll_half);
    add_test("/melee/last-shot", NULL, last_shot);
    add_test("/melee/flag-captured", NULL, flag_is_captured);
    add_test("/melee/flag-drops", NULL, flag_drops);
    add_test("/melee/remounting", NULL, remounting);
    add_test("/melee/spades-only", "spades-only=yes", spades_only);
    add_test("/melee/two-hits", NULL, two_hits_on_one_figure);
    return g_test_run();
}
