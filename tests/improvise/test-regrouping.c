/* Splitting, merging and changing sides in a battle, and a random GM who does all that and more. */
#include "../campaign/books.h"
#include "autoplay.h"
#include "club.h"
#include "damage.h"

static int side_losses(GdGame *game, const char *side)
{
    int losses = 0;
    g_autoptr(GPtrArray) units = gd_thing_units(test_thing(game, side));
    GD_EACH (GdThing, unit, units) {
        for (int loss = 0; loss < GD_N_LOSSES; loss++)
            losses += gd_get_int(unit, gd_loss_kinds[loss].total_key);
    }
    return losses;
}

static void test_split_and_merge(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "batch actions='add-counter name=Fatigue; add-figure unit=guards name=Dorn;"
                  "lose unit=guards figures=4 by=hussars; adjust unit=guards fatigue=+3'");
    test_stopped(game, "split unit=guards figures=20", GD_REFUSED, "can spare 19");
    test_stopped(game, "split unit=militia who=dorn", GD_REFUSED, "is not in");
    test_do(game, "split unit=guards figures=8 name=Skirmishers who=dorn");
    const GdThing *twin = test_thing(game, "dorn")->parent;
    g_assert_true(gd_is(twin, FACT_NAME, "Skirmishers"));
    g_assert_cmpint(gd_unit_strength(twin), ==, 8);
    g_assert_cmpint(test_figures(game, "guards"), ==, 12);
    g_assert_cmpint(side_losses(game, "red"), ==, 4);
    g_assert_cmpstr(club_value(game, twin->id, "fatigue"), ==, "3");

    test_do(game, "detach unit=Skirmishers to=militia who=dorn");
    g_assert_cmpint(test_figures(game, "militia"), ==, 13);
    test_stopped(game, "merge unit=guards into=hussars", GD_REFUSED, "different sides");
    test_do(game, "merge unit=guards into=militia");
    g_assert_cmpint(test_figures(game, "militia"), ==, 25);
    g_assert_cmpint(gd_unit_strength(test_thing(game, "militia")), ==, 29);
    g_assert_cmpint(side_losses(game, "red"), ==, 4);
    g_assert_false(gd_unit_in_battle(test_thing(game, "guards")));
    test_stopped(game, "split unit=guards", GD_REFUSED, "disbanded");

    test_do(game, "end");
    test_do(game, "aftermath");
    books_assert_balanced(game);
    g_assert_cmpint(books_army(game, "red").start, ==, 36);
    g_assert_cmpint(books_army(game, "red").losses[GD_LOSS_DEAD], ==, 4);
}

static void test_change_sides(gconstpointer line)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "batch actions='add-figure unit=militia name=Hofer; lose unit=hofer;"
                  "lose unit=militia figures=2; lose unit=hussars by=militia'");
    test_do(game, line);
    const GdThing *militia = test_thing(game, "militia");
    g_assert_cmpstr(gd_thing_side(militia)->id, ==, "blue");
    g_assert_cmpint(gd_unit_strength(militia), ==, 9);
    g_assert_cmpint(gd_damage_dealt(militia, NULL), ==, 0);
    g_assert_cmpstr(gd_thing_side(test_thing(game, "hofer"))->id, ==, "red");
    g_assert_cmpint(side_losses(game, "red"), ==, 3);
    g_assert_cmpint(side_losses(game, "blue"), ==, 1);
    test_stopped(game, "change-sides unit=militia to=blue", GD_REFUSED, "already");
}

static void test_hidden_unit_splits_unseen(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "next");
    test_do(game, "hide unit=guards");
    g_autofree char *known = g_strdup(club_log(game, "blue"));
    test_do(game, "split unit=guards figures=8");
    g_assert_cmpstr(club_log(game, "blue"), ==, known);
    test_do(game, "split unit=hussars figures=2");
    g_assert_cmpint(test_fact(game, "hussars-2", FACT_NUMBER), ==, 4);
    g_autoptr(GdView) view = gd_view_new(game, "blue", NULL);
    g_assert_null(gd_state_find(view->state, "guards-2"));
    test_do(game, "reveal unit=red");
    g_assert_cmpint(test_fact(game, "guards-2", FACT_NUMBER), ==, 5);
}

static void test_detachment_is_rested(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    int fresh = test_fact(game, "a1", "edna");
    test_do(game, "adjust unit=a1 edna=-2");
    test_do(game, "split unit=a1 figures=2");
    g_assert_cmpint(test_fact(game, "a1-2", "edna"), ==, fresh - 2);
    g_assert_true(gd_has(test_thing(game, "a1-2"), FACT_CARD));
    test_do(game, "end");
    test_do(game, "aftermath");
    g_assert_cmpint(test_fact(game, "a1-2", "edna"), ==, fresh);
}

static void test_duplicate_has_no_dead(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "batch actions='add-figure unit=hussars name=Lasalle; lose unit=lasalle;"
                  "lose unit=hussars figures=3; duplicate unit=hussars'");
    const GdThing *copy =
        gd_state_resolve(gd_game_state(game), GD_KIND_BIT(GD_KIND_UNIT), "4", NULL);
    g_assert_cmpint(gd_unit_figures(copy), ==, 4);
    g_assert_cmpint(gd_unit_strength(copy), ==, 4);
}

static void test_set_finds_the_fallen(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "batch actions='add-figure unit=hussars name=Lasalle; lose unit=lasalle; end'");
    test_do(game, "aftermath");
    test_do(game, "set unit=Lasalle status=captured name='Count Lasalle' notes=Ransom");
    g_assert_cmpint(books_army(game, "blue").losses[GD_LOSS_CAPTURED], ==, 1);
    g_assert_cmpint(books_army(game, "blue").losses[GD_LOSS_DEAD], ==, 0);
    test_do(game, "set unit=lasalle status=able");
    g_assert_cmpint(test_figures(game, "hussars"), ==, 8);
    books_assert_balanced(game);
    test_stopped(game, "set unit=campaign.ledger name=Mine", GD_REFUSED, "There is no unit");
}

static void improvise(GdGame *game, GdRandom *random, int actions)
{
    for (int done = 0; done < actions && !gd_state_is_over(gd_game_state(game)); done++) {
        g_autoptr(GError) error = NULL;
        gd_autoplay_improvise(game, random, &error);
        g_assert_no_error(error);
        g_autoptr(GdEntry) entry = gd_game_entry(game, gd_game_revision(game), NULL);
        g_test_message("%s", entry->call);
        books_assert_balanced(game);
    }
}

static void play_two_battles(const char *scenario, guint64 seed)
{
    g_autoptr(GdGame) game = test_game(scenario, NULL);
    g_autofree char *first = gd_state_dump(gd_game_state(game));
    GdRandom random = {seed};
    improvise(game, &random, 150);
    g_autofree char *inputs = g_strconcat("scenario=", scenario, NULL);
    books_next_battle(game, inputs);
    books_assert_balanced(game);
    improvise(game, &random, 100);
    test_do(game, "end");
    test_do(game, "aftermath");
    books_assert_balanced(game);
    test_assert_contains(club_log(game, NULL), "A new ");

    g_autoptr(GdGame) reopened = gd_game_open(gd_game_path(game), NULL);
    while (gd_game_undo_entry(reopened))
        gd_outcome_free(gd_game_undo(reopened));
    g_autofree char *undone = gd_state_dump(gd_game_state(reopened));
    g_assert_cmpstr(undone, ==, first);
}

/* With -m thorough, under many seeds. */
static void test_random_gm(gconstpointer scenario)
{
    for (guint64 seed = 1; seed <= (g_test_thorough() ? 20 : 1); seed++) {
        g_test_message("seed %d", (int)seed);
        play_two_battles(scenario, seed);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/regrouping/split-and-merge", test_split_and_merge);
    test_add_with("/regrouping/change-sides", "change-sides unit=militia", test_change_sides);
    test_add_with("/regrouping/command-changes-sides", "change-sides unit=brigade",
                  test_change_sides);
    test_add_with("/regrouping/moved-across", "move-to unit=militia to=blue", test_change_sides);
    test_add("/regrouping/hidden-unit-splits-unseen", test_hidden_unit_splits_unseen);
    test_add("/regrouping/detachment-is-rested", test_detachment_is_rested);
    test_add("/regrouping/duplicate-has-no-dead", test_duplicate_has_no_dead);
    test_add("/regrouping/set-finds-the-fallen", test_set_finds_the_fallen);
    test_add_with("/random-gm/any-rules", "any-rules", test_random_gm);
    test_add_with("/random-gm/edna", "big-hole", test_random_gm);
    test_add_with("/random-gm/rio-grande", "rio-grande", test_random_gm);
    test_add_with("/random-gm/pack", "glint-of-bayonets", test_random_gm);
    test_add_with("/random-gm/pack-with-cards", "800-fighting-englishmen", test_random_gm);
    return g_test_run();
}
