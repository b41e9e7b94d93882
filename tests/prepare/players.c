/* Players, handing over, and the even split. */
#include "fixture.h"
#include "totals.h"

static const char *player_of(GdGame *game, const char *id)
{
    return gd_get_text(gd_thing_player(test_thing(game, id)), "name");
}

/* Brigades "b1", "b2"... of units with so many figures: "10 10,5". */
static GdGame *draft_of(const char *shape)
{
    g_auto(GStrv) brigades = g_strsplit(shape, ",", -1);
    g_autoptr(GString) xml = g_string_new(NULL);
    for (int b = 0; brigades[b]; b++) {
        g_auto(GStrv) sizes = g_strsplit(brigades[b], " ", -1);
        g_string_append_printf(xml, "<command id='b%d' name='B'>", b + 1);
        for (int u = 0; sizes[u]; u++)
            g_string_append_printf(xml, "<unit id='u%d%d' name='U' type='%s' figures='%s'/>", b + 1,
                                   u + 1, g_str_equal(sizes[u], "1") ? "chief" : "foot", sizes[u]);
        g_string_append(xml, "</command>");
    }
    return fixture_draft(xml->str);
}

static void assert_shares(const char *shape, int players, const char *expected)
{
    g_autoptr(GdGame) game = draft_of(shape);
    g_autofree char *line = g_strdup_printf("share side=us players=%d", players);
    g_autoptr(GString) shares = g_string_new(NULL);
    test_do(game, line);
    GD_EACH (GdThing, player, gd_state_all(gd_game_state(game), GD_KIND_PLAYER))
        g_string_append_printf(shares, "%s%d", shares->len ? " " : "",
                               (int)gd_totals_of(player).figures);
    g_assert_cmpstr(shares->str, ==, expected);
}

static void test_even_split(void)
{
    assert_shares("10 10 10 10 10 10", 3, "20 20 20");
    assert_shares("10 10 10 10 2 2,12 12 12", 2, "44 36"); /* 40 each would cut a brigade */
    assert_shares("10 10 10 10 10 10,10 10", 2, "40 40");
    assert_shares("1,6 6 1,6 6 1", 2, "14 13");
    assert_shares("1 6,6 1", 4, "7 7 0 0"); /* nobody gets a leader alone */
    assert_shares("10 10,10 10,10 10,10 10,10 10", 2, "50 50");
    assert_shares("50 2 2", 3, "50 2 2");
}

static void test_split_of_random_forces(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 12; round++) {
        g_autoptr(GString) shape = g_string_new("12");
        int units = g_rand_int_range(random, 30, 60), players = g_rand_int_range(random, 2, 9);
        for (int i = 1; i < units; i++)
            g_string_append_printf(shape, "%c%d",
                                   i % 8 && g_rand_int_range(random, 0, 4) ? ' ' : ',',
                                   g_rand_int_range(random, 8, 17));
        g_autoptr(GdGame) game = draft_of(shape->str);
        g_autofree char *line = g_strdup_printf("share side=us players=%d", players);
        test_do(game, line);
        gint64 all = gd_totals_of(test_thing(game, "us")).figures, given = 0;
        GD_EACH (GdThing, player, gd_state_all(gd_game_state(game), GD_KIND_PLAYER)) {
            gint64 figures = gd_totals_of(player).figures;
            g_assert_cmpint(ABS(figures - all / players), <=, all / players / 8 + 16);
            given += figures;
        }
        g_assert_cmpint(given, ==, all);
    }
}

static void test_however_many_turn_up(void)
{
    g_autoptr(GdGame) game = draft_of("10 10,10 10,10 10");
    test_stopped(game, "share side=us", GD_REFUSED, "how many");
    test_stopped(game, "share side=us names=Ann,ann", GD_REFUSED, "already");
    test_do(game, "share side=us 'names=Ann, Łukasz' players=3");
    g_assert_cmpstr(player_of(game, "b2"), ==, "Łukasz");
    g_assert_cmpstr(player_of(game, "b3"), ==, "Player 1");
    test_do(game, "share side=us players=2");
    g_assert_cmpuint(gd_state_all(gd_game_state(game), GD_KIND_PLAYER)->len, ==, 2);
    g_assert_null(player_of(game, "b2"));
    g_assert_cmpstr(player_of(game, "u21"), ==, "Ann");
    g_assert_cmpstr(player_of(game, "u22"), ==, "Łukasz");
}

static void test_handing_over(void)
{
    g_autoptr(GdGame) game = draft_of("10 10,10 10");
    test_do(game, "share side=us names=Ann,Bob");
    test_do(game, "add-player side=nez-perce name=Cy");
    test_stopped(game, "assign unit=b1 player=Cy", GD_REFUSED, "does not play for");
    test_stopped(game, "rename-player player=Cy name=BOB", GD_REFUSED, "already");
    test_assert_says(test_do(game, "assign unit=u11 player=Bob"),
                     "Bob commands 3 units, 30 figures.");
    test_do(game, "assign unit=b1 player=Ann");
    g_assert_cmpstr(player_of(game, "u11"), ==, "Ann");
    test_do(game, "assign unit=u11");
    g_assert_null(player_of(game, "u11"));
    g_assert_cmpstr(player_of(game, "u12"), ==, "Ann");
    test_do(game, "rename-player player=Ann name=Anna");
    test_do(game, "remove-player player=Bob to=Anna");
    g_assert_cmpstr(player_of(game, "u22"), ==, "Anna");
    test_do(game, "move-to unit=b2 to=nez-perce");
    g_assert_null(player_of(game, "u22"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/players/split", test_even_split);
    test_add("/players/split-random", test_split_of_random_forces);
    test_add("/players/turn-up", test_however_many_turn_up);
    test_add("/players/hand-over", test_handing_over);
    return g_test_run();
}
