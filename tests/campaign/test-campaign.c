/* The aftermath, the next battle, and what the GM does between them. */
#include "books.h"
#include "games.h"

/* Of Lancers 1, two are dead, two wounded and two have fled. */
#define VOLLEY                                                                                     \
    "fire unit=union target=lancers1 range=12 --dice 1,2,3,4,5,6,1,2,3,4,5,6,2,3,4 --cards "       \
    "2H,3D,4S,5C,6H,7D --force"
#define KILL_NP1 "fire unit=a1 target=np1 range=300 --dice 6,6 --force"

static GdGame *big_hole_between(void)
{
    GdGame *game = test_game("big-hole", NULL);
    test_do(game, KILL_NP1);
    test_do(game, "set unit=a2 figures=2");
    test_do(game, "set unit=a-officer figures=0");
    test_do(game, "end winner=us");
    test_do(game, "aftermath");
    return game;
}

static void test_carries_and_resets(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, KILL_NP1);
    g_assert_cmpint(test_fact(game, "np1", "edna"), ==, 5);
    int number = test_fact(game, "np1", "number");
    books_next_battle(game, "scenario=big-hole");

    g_assert_cmpint(test_fact(game, "game", "battle"), ==, 2);
    g_assert_false(gd_state_is_over(gd_game_state(game)));
    g_assert_cmpint(test_figures(game, "np1"), ==, 2);
    g_assert_cmpint(test_fact(game, "np1", "number"), ==, number);
    g_assert_cmpint(test_fact(game, "np1", "edna"), ==, 6);
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 8);
    g_assert_cmpint(test_fact(game, "np1", "loss.dead"), ==, 0);
    g_assert_false(gd_has(test_thing(game, "np1"), "suppressed"));
    g_assert_cmpint(books_army(game, "nez-perce").losses[GD_LOSS_DEAD], ==, 1);
    books_assert_balanced(game);
}

static void test_gm_changes_the_terms(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, KILL_NP1);
    test_stopped(game, "aftermath", GD_REFUSED, "still being fought");
    test_do(game, "end");
    test_stopped(game, "aftermath carry=edan", GD_REFUSED, "edna");
    test_stopped(game, "aftermath dead=5 --dice 7", GD_REFUSED, "7");
    const GdOutcome *outcome = test_do(game, "aftermath carry=edna reset=ammo dead=5 --dice 5");
    test_assert_says(outcome, "Dead: each returns on 5 or more, or is lost (the GM’s choice).");
    test_assert_says(outcome, "Fled: all return (house value).");
    g_assert_cmpint(test_figures(game, "np1"), ==, 3);
    g_assert_cmpint(test_fact(game, "np1", "edna"), ==, 5);
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 9);
    test_stopped(game, "aftermath", GD_REFUSED, "has had its aftermath");

    books_next_battle(game, "");
    test_do(game, "end");
    test_assert_says(test_do(game, "aftermath"), "Dead: each returns on 5 or more");
}

static void test_rules_declare_who_returns(void)
{
    const char *house = test_write(
        "kind.xml", "<rules id='kind'><return id='dead' on='7' otherwise='rests'/></rules>");
    GdSetup setup = {
        .scenario = "big-hole", .overlays = (const char *[]){house, NULL}, .seeded = TRUE};
    g_autoptr(GdGame) game = gd_game_create(NULL, &setup, NULL);
    test_do(game, KILL_NP1);
    books_next_battle(game, "");
    g_assert_cmpint(books_army(game, "np1").resting, ==, 1);
    test_do(game, "end");
    test_assert_says(test_do(game, "aftermath"), "Dead: all sit out a battle (from the rule set).");
    g_assert_cmpint(test_figures(game, "np1"), ==, 3);
}

static void test_wounded_sit_out_a_battle(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, VOLLEY);
    test_do(game, "end");
    g_autofree char *ended = gd_state_dump(gd_game_state(game));
    test_assert_says(test_do(game, "aftermath --dice 4,3"),
                     "6 standing + 3 back = 9 figures. Resting 1, lost 2.");
    g_autoptr(GdOutcome) undone = gd_game_undo(game);
    g_assert_cmpint(undone->verdict, ==, GD_DONE);
    g_autofree char *again = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(again, ==, ended);

    int rounds = test_fact(game, "artillery", "case");
    books_next_battle(game, "--dice 4,3");
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 9);
    g_assert_cmpint(gd_unit_strength(test_thing(game, "lancers1")), ==, 9);
    g_assert_cmpint(test_fact(game, "artillery", "case"), ==, rounds);
    books_next_battle(game, "");
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 10);
    books_assert_balanced(game);
}

static void test_recycled_french_count_once(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, "fire unit=union target=lancers1 range=20 --dice 1,2,3,4,5,6,1,2,3,4,5,6,1 "
                  "--cards KH,2H --force");
    test_do(game, "set unit=game reinforce-after=0");
    for (int i = 0; i < 20 && !gd_state_find(gd_game_state(game), "reinforcements1"); i++)
        test_do(game, "next --force --answer no");
    GdThing *group = test_thing(game, "reinforcements1");
    g_assert_cmpint(gd_unit_figures(group), ==, 2);
    test_do(game, "set unit=reinforcements1 figures=1");
    g_assert_cmpint(test_fact(game, "lancers1", "loss.dead") + gd_get_int(group, "loss.dead"), ==,
                    3);

    books_next_battle(game, "");
    g_assert_null(gd_state_find(gd_game_state(game), "reinforcements1"));
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 11);
    g_assert_cmpint(books_army(game, "french").losses[GD_LOSS_DEAD], ==, 1);
    g_assert_cmpint(books_tally(game, 1, "lancers1").fallen[GD_LOSS_DEAD], ==, 3);
    g_assert_cmpint(books_tally(game, 1, "lancers1").recovered, ==, 2);
    books_assert_balanced(game);
}

static void test_reserves_and_newcomers(void)
{
    g_autoptr(GdGame) game = big_hole_between();
    const char *path = test_write(
        "ford.xml",
        "<scenario id='ford' title='The Ford'><rules extends='edna'/>"
        "<side id='us' name='Army'><unit id='a2' name='Other' figures='6' arrives='3'/>"
        "<unit name='Teamsters' number='2' figures='4' card='AH'><value of='edna' "
        "is='6'/></unit></side>"
        "<side id='nez-perce' name='Nez Perce'><unit id='np1' name='Other'/></side></scenario>");
    g_autofree char *inputs = g_strdup_printf("scenario=%s", path);
    books_next_battle(game, inputs);
    g_assert_true(gd_is(test_thing(game, "a1"), "place", "reserve"));
    g_assert_true(gd_is(test_thing(game, "a2"), "place", "held"));
    g_assert_cmpint(test_figures(game, "a2"), ==, 2);
    g_assert_cmpint(test_fact(game, "teamsters", "number"), !=, 2);
    g_assert_false(gd_state_is_over(gd_game_state(game)));
    books_assert_balanced(game);

    guint units = gd_state_count(gd_game_state(game), GD_KIND_UNIT);
    books_next_battle(game, inputs);
    g_assert_cmpint(gd_state_count(gd_game_state(game), GD_KIND_UNIT), ==, units);
    books_next_battle(game, "scenario=big-hole units=a1,nez-perce");
    g_assert_true(gd_unit_in_play(test_thing(game, "a1")));
    g_assert_true(gd_unit_in_play(test_thing(game, "np12")));
    g_assert_false(gd_unit_in_battle(test_thing(game, "d1")));
    test_stopped(game, "call-up units=d1,a1", GD_REFUSED, "in this battle already");
    test_do(game, "call-up units=d1");
    g_assert_true(gd_unit_in_play(test_thing(game, "d1")));
    g_assert_cmpint(books_tally(game, 2, "a1").fielded, ==, 0);
    books_assert_balanced(game);
}

static void test_refusals(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *turncoat = test_write(
        "turncoat.xml", "<scenario id='t' title='T'><rules extends='edna'/><side id='us' "
                        "name='Army'><unit id='np1' name='X'/></side></scenario>");
    g_autofree char *line = g_strdup_printf("battle scenario=%s --force", turncoat);
    test_stopped(game, line, GD_REFUSED, "another side");
    test_stopped(game, "battle", GD_WARNED, "two battles at once");
    test_stopped(game, "battle scenario=rio-grande", GD_REFUSED, "other rules");
    test_stopped(game, "battle scenario=nowhere", GD_REFUSED, "nowhere");
    test_stopped(game, "battle units=zz9", GD_REFUSED, "zz9");
    test_stopped(game, "battle options=nonsense=1 --force", GD_REFUSED, "nonsense");
    test_stopped(game, "replacements", GD_REFUSED, "still being fought");
    test_do(game, "end");
    test_stopped(game, "merge unit=a1 into=a2", GD_REFUSED, "aftermath comes first");
    test_do(game, "aftermath");
    test_stopped(game, "merge unit=a1 into=np1", GD_REFUSED, "different sides");
    test_stopped(game, "merge unit=a1 into=a1", GD_REFUSED, "two different");
    test_stopped(game, "merge unit=a1 into=scouts1", GD_WARNED, "different types");
    test_stopped(game, "split unit=a1 figures=6", GD_REFUSED, "5 figures at most");
    test_stopped(game, "replacements", GD_REFUSED, "up to strength");
    test_stopped(game, "rejoin who=a1 from=dead", GD_REFUSED, "0 figures");
    test_stopped(game, "promote unit=a1 leader=a-officer", GD_WARNED, "has not fallen");
    test_stopped(game, "honour who=rules honour=x", GD_REFUSED, "neither");
    test_do(game, "disband unit=a1");
    test_stopped(game, "battle units=a1", GD_REFUSED, "disbanded");

    g_autoptr(GdGame) colonial = test_game("800-fighting-englishmen", NULL);
    test_stopped(colonial, "battle scenario=bugles-boots-saddles", GD_REFUSED, "other rules");
}

static void test_refitting(void)
{
    g_autoptr(GdGame) game = big_hole_between();
    test_do(game, "merge unit=a2 into=a1");
    g_assert_cmpint(test_figures(game, "a1"), ==, 8);
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, (2 * 9 + 6 * 8) / 8);
    test_do(game, "resupply units=a1");
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 9);
    test_do(game, "promote unit=a1 leader=a-officer name='Lt Łoś'");
    g_assert_cmpint(test_figures(game, "a-officer"), ==, 1);
    test_do(game, "split unit=a1 figures=3 name=Pickets");
    g_assert_cmpint(test_figures(game, "a1"), ==, 4);
    test_do(game, "replacements units=nez-perce");
    g_assert_cmpint(test_figures(game, "np1"), ==, 3);
    test_do(game, "disband unit=k2");
    g_assert_cmpint(books_army(game, "us").discharged, ==, 6);
    test_do(game, "rename who=a1 name='The Old Guard'");
    test_do(game, "honour who=a1 honour='Held the siege pits' experience=2");
    test_do(game, "points side=us points=3 why='Took the camp'");
    books_assert_balanced(game);

    books_next_battle(game, "units=us,nez-perce");
    g_assert_false(gd_unit_in_battle(test_thing(game, "k2")));
    static const char *const deeds[] = {"Experience 3",
                                        "Won by",
                                        "is merged into",
                                        "resupplied",
                                        "promoted",
                                        "Pickets",
                                        "is now called The Old Guard",
                                        "Held the siege pits"};
    for (gsize i = 0; i < G_N_ELEMENTS(deeds); i++)
        test_assert_contains(books_service(game, "a1"), deeds[i]);
    test_assert_contains(books_service(game, "us"), "Victory points 3");
    books_assert_balanced(game);
}

static void test_wiped_out_unit_fights_again(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, "set unit=np1 figures=0");
    test_do(game, "set unit=np2 edna=2");
    test_do(game, "set unit=gibbon figures=0");
    books_next_battle(game, "");
    g_assert_false(gd_state_is_over(gd_game_state(game)));
    g_assert_true(gd_is(test_thing(game, "np1"), "place", "reserve"));
    g_assert_true(gd_unit_in_play(test_thing(game, "np2")));
    test_do(game, "end");
    test_do(game, "aftermath");
    test_do(game, "replacements");
    g_assert_cmpint(test_figures(game, "gibbon"), ==, 0);
    test_do(game, "replacements units=gibbon");
    books_next_battle(game, "");
    g_assert_true(gd_unit_in_play(test_thing(game, "gibbon")));
    g_assert_true(gd_unit_in_play(test_thing(game, "np1")));
    g_assert_true(gd_is(test_thing(game, "np1"), "card", "AH"));
}

static void test_new_officer(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, "fire unit=union target=lancers1 range=20 --dice 1,2,3,4,5,6,1,2,3,4,5,6,1 "
                  "--cards KH,2S --force");
    test_do(game, "end");
    test_assert_says(test_do(game, "aftermath"), "needs a leader");
    test_stopped(game, "promote unit=lancers2", GD_WARNED, "already");
    test_do(game, "promote unit=lancers1 name=Duval");
    books_next_battle(game, "");
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 11);
    g_assert_false(gd_has(test_thing(game, "lancers1"), "shaken"));
}

static void test_journal_keeps_secrets(void)
{
    g_autoptr(GdGame) game = big_hole_between();
    test_do(game, "journal text='Rain all week'");
    test_do(game, "journal text='Howard is a day behind' secret=yes");
    g_autofree char *own = books_sheet(game, "campaign", 0, NULL);
    g_autofree char *theirs = books_sheet(game, "campaign", 0, "nez-perce");
    test_assert_contains(own, "Howard");
    test_assert_contains(theirs, "Rain all week");
    g_assert_null(strstr(theirs, "Howard"));
}

static void test_old_battles_print_as_they_ended(void)
{
    static const char *const sheets[] = {"log", "casualties", "report", "roster"};
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    gint64 shot = test_do(game, KILL_NP1)->entry;
    test_do(game, "end winner=us");
    g_autoptr(GPtrArray) printed = g_ptr_array_new_with_free_func(g_free);
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++)
        g_ptr_array_add(printed, books_sheet(game, sheets[i], 1, NULL));

    const char *steps[] = {"aftermath", "rename who=np1 name=Changed", "battle title=Second",
                           KILL_NP1, NULL};
    for (gsize step = 0; step < G_N_ELEMENTS(steps); step++) {
        if (steps[step])
            test_do(game, steps[step]);
        else
            books_do(game, "reverse entry=%d", (int)shot);
        for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
            g_autofree char *again = books_sheet(game, sheets[i], 1, NULL);
            g_assert_cmpstr(again, ==, printed->pdata[i]);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/aftermath/carries-and-resets", test_carries_and_resets);
    test_add("/aftermath/gm-changes-the-terms", test_gm_changes_the_terms);
    test_add("/aftermath/rules-declare-who-returns", test_rules_declare_who_returns);
    test_add("/aftermath/wounded-sit-out-a-battle", test_wounded_sit_out_a_battle);
    test_add("/aftermath/recycled-french-count-once", test_recycled_french_count_once);
    test_add("/battle/reserves-and-newcomers", test_reserves_and_newcomers);
    test_add("/between/refitting", test_refitting);
    test_add("/between/wiped-out-unit-fights-again", test_wiped_out_unit_fights_again);
    test_add("/between/new-officer", test_new_officer);
    test_add("/between/refusals", test_refusals);
    test_add("/sheets/journal-keeps-secrets", test_journal_keeps_secrets);
    test_add("/sheets/old-battles-print-as-they-ended", test_old_battles_print_as_they_ended);
    return g_test_run();
}
