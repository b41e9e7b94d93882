/* Whole battles: secrets, the random player, and a GM's own scenario. */
#include "autoplay.h"
#include "common.h"

#include <malloc.h>

/* All that a viewer can read: facts, status and log. */
static char *knowledge(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GPtrArray) log = gd_view_log(view, GD_WHOLE_JOURNAL, NULL);
    g_autofree char *facts = gd_state_dump(view->state);
    g_autofree char *status = status_text(game, viewer);
    GString *all = g_string_new(facts);

    g_string_append(all, status);
    GD_EACH (GdEntry, entry, log) {
        g_autofree char *trace = test_trace_text(entry->trace);
        g_string_append(all, trace);
    }
    return g_string_free(all, FALSE);
}

static gboolean look_alike(GdGame *one, GdGame *other, const char *viewer)
{
    g_autofree char *first = knowledge(one, viewer);
    g_autofree char *second = knowledge(other, viewer);
    return g_str_equal(first, second);
}

static void reinforcement_turn_is_secret(GdGame *early)
{
    g_autoptr(GdGame) late = test_game("rio-grande", NULL);

    test_do(early, "setup --dice 1,3,3,3");
    test_do(late, "setup --dice 6,3,3,3");
    test_do(early, "set unit=lancers1 figures=3");
    test_do(late, "set unit=lancers1 figures=3");
    g_assert_false(look_alike(early, late, "us"));
    g_assert_false(look_alike(early, late, "Gomez"));
    for (int turn = 1; turn <= 7; turn++) {
        go_to(early, "rally");
        go_to(late, "rally");
        g_assert_true(look_alike(early, late, "french"));
    }
    g_assert_true(look_alike(early, late, "colonel-player"));
    g_assert_true(look_alike(early, late, GD_VIEWER_PUBLIC));
    go_to(early, "orders");
    go_to(late, "orders");
    g_assert_false(look_alike(early, late, "french"));
}

static void assert_orders_secret(GdGame *one, const char *first, const char *second,
                                 const char *side, const char *enemy)
{
    g_autoptr(GdGame) other = test_game("rio-grande", NULL);

    go_to(one, "orders");
    go_to(other, "orders");
    test_do(one, first);
    test_do(other, second);
    g_assert_false(look_alike(one, other, side));
    g_assert_true(look_alike(one, other, enemy));
    g_assert_true(look_alike(one, other, GD_VIEWER_PUBLIC));
    go_to(one, "movement");
    go_to(other, "movement");
    g_assert_false(look_alike(one, other, enemy));
}

static void american_orders_are_secret(GdGame *game)
{
    assert_orders_secret(game, "order unit=union order=dismount",
                         "order unit=aesop order=rally --overrule", "us", "french");
}

static void french_orders_are_secret(GdGame *game)
{
    assert_orders_secret(
        game, "batch 'actions=order unit=lancers1 order=charge; order unit=lancers2 order=move'",
        "batch 'actions=order unit=lancers1 order=hold; order unit=lancers3 order=rally'", "french",
        "us");
}

static void random_battles(void)
{
    test_random_battle("rio-grande", NULL, 1, 5000);
    test_random_battle("rio-grande",
                       "lancer-groups=8 group-size=4 french-dismount=yes plain-row=yes "
                       "one-penalty=yes spades-only=yes each-mule=yes",
                       2, 5000);
}

/* Bringing the reinforcements forward makes a short game use every place a figure can be in. */
static void french_figures_are_conserved(GdGame *game)
{
    GdRandom random = {3};
    g_autoptr(GError) error = NULL;
    int moved = 0;

    test_do(game, "setup --dice 1,6,6,6");
    for (int turn = 1; turn <= 7; turn++)
        go_to(game, "orders");
    for (int action = 0; action < 5000 && !gd_state_is_over(gd_game_state(game)); action++) {
        int french = moved = 0;
        g_assert_true(gd_autoplay_step(game, &random, &error) && gd_game_audit(game, &error));
        GD_EACH (GdThing, figure, gd_state_all(gd_game_state(game), GD_KIND_FIGURE)) {
            gboolean is_french = g_str_equal(gd_thing_side(figure)->id, "french");
            french += is_french;
            moved += is_french && gd_has(figure, "home");
        }
        g_assert_cmpint(french, ==, 123);
    }
    g_assert_true(gd_state_is_over(gd_game_state(game)));
    g_assert_cmpint(moved, >, 0);
}

static void audit_notices_a_lost_figure(GdGame *game)
{
    g_autoptr(GError) error = NULL;

    gd_state_put(gd_game_state(game), "lancers1-5", "parent", GD_TEXT("union"));
    g_assert_false(gd_game_audit(game, &error));
    test_assert_contains(error->message, "123 figures");
    gd_state_put(gd_game_state(game), "lancers1-5", "parent", GD_TEXT("lancers1"));
}

static void own_scenario(void)
{
    const char *path =
        test_write("ford.xml", "<scenario id='ford' title='A ford'><rules extends='rio-grande'/>"
                               "<side id='us' name='Scouts'><unit id='scouts' name='Scouts' "
                               "figures='4'><figure id='kit' name='Kit'/></unit>"
                               "<unit id='gun' name='Gun' type='gunners'><value of='case' "
                               "is='9'/><value of='mounted' is='no'/></unit></side>"
                               "<side id='french' name='Patrol'><unit id='patrol' name='Patrol' "
                               "figures='5'/></side></scenario>");
    g_autoptr(GdGame) game = test_game(path, NULL);

    g_assert_cmpint(test_fact(game, "gun", "case"), ==, 9);
    g_assert_cmpint(test_fact(game, "gun", "shell"), >=, 3);
    g_assert_false(has(game, "gun-1", "mounted"));
    g_assert_false(has(game, "patrol", "shaken"));
    test_do(game, "set unit=patrol figures=7");
    g_assert_true(has(game, "patrol-7", "mounted"));
    test_do(game, "set unit=scouts flag=yes");
    g_assert_true(has(game, "kit", "flag"));
    g_assert_false(has(game, "scouts-2", "flag"));
    test_do(game, "fire unit=scouts target=patrol range=5 --force --dice 1,1," SIX_MISSES);
    test_stopped(game, "set unit=patrol figures=100000", GD_REFUSED, "too large");
    test_random_battle(path, NULL, 4, 5000);
}

static void reference_follows_the_switches(GdGame *game)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    g_autoptr(GString) all = g_string_new(NULL);

    GD_EACH (GdChart, chart, charts)
        for (guint i = 0; i < chart->rows->len; i++) {
            g_autofree char *row = g_strjoinv("|", chart->rows->pdata[i]);
            g_string_append_printf(all, "%s\n", row);
        }
    g_autofree char *text = gd_text_render(all->str);
    test_assert_contains(text, "Americans, mounted|3D6|4D6\n");
    test_assert_contains(text, "On foot|1D6+3|2D6\n");
    test_assert_contains(text, "Mounted|4+|4+\n");
    test_assert_contains(text, "♣ Clubs|flees|nothing|nothing\n");
}

/* The run keeps each string that it makes, so their sizes show a list that is copied as it grows.
 */
static void long_lists_are_built_once(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, "add-unit to=french type=lancers count=300 figures=1");
    test_do(game, "next --overrule");
    const GdOutcome *outcome = test_do(game, "next --overrule");
    g_autofree char *said = test_trace_text(outcome->trace);
    gsize kept = 0;
    for (guint i = 0; i < outcome->kept->len; i += 2)
        if (outcome->kept->pdata[i + 1] == (gpointer)g_free)
            kept += malloc_usable_size(outcome->kept->pdata[i]);
    g_assert_cmpuint(strlen(said), >, 3000);
    g_assert_cmpuint(kept, <, 30 * strlen(said));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/secrets/reinforcement-turn", NULL, reinforcement_turn_is_secret);
    add_test("/secrets/american-orders", NULL, american_orders_are_secret);
    add_test("/secrets/french-orders", NULL, french_orders_are_secret);
    add_test("/battle/figures-conserved", NULL, french_figures_are_conserved);
    add_test("/battle/audit", NULL, audit_notices_a_lost_figure);
    add_test("/battle/reference", "plain-row=yes one-penalty=yes spades-only=yes",
             reference_follows_the_switches);
    test_add("/battle/long-lists", long_lists_are_built_once);
    test_add("/battle/random", random_battles);
    test_add("/battle/own-scenario", own_scenario);
    return g_test_run();
}
