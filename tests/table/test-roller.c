#include "support.h"

static int measure(GdGame *game, const char *line, const char *id)
{
    GdValue value = gd_outcome_measure(test_do(game, line), id);

    g_assert_cmpint(value.type, ==, GD_VALUE_NUMBER);
    return value.number;
}

static void test_formulas(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    g_assert_cmpint(measure(game, "roll --dice 3,4", "total"), ==, 7);
    g_assert_cmpint(measure(game, "roll dice=3d6+2 --dice 1,2,6", "total"), ==, 11);
    g_assert_cmpint(measure(game, "roll 'dice=D20 - d4 - 1' --dice 17,3", "total"), ==, 13);
    g_assert_cmpint(measure(game, "roll dice=d% --dice 73", "total"), ==, 73);
    g_assert_cmpint(measure(game, "roll dice=3 --dice 6,6,5", "total"), ==, 17);
    g_assert_cmpint(measure(game, "roll dice=4d6 at=5 --dice 1,4,5,6", "hits"), ==, 2);
    g_assert_cmpint(measure(game, "roll dice=4d6+1 at=5 --dice 1,4,5,6", "hits"), ==, 3);
    g_assert_cmpint(measure(game, "roll dice=30d6 at=4 --dice 12hits", "hits"), ==, 12);
    test_assert_says(test_do(game, "roll dice=d6 for=Weather --dice 2"), "Weather");
}

static void test_bad_formulas(void)
{
    static const char *const nonsense[] = {"x", "3d6+", "+", "2+2", "3d6x", "d6d6", "'3 d6'"};
    static const char *const too_large[] = {"0d6", "1001d6", "d1", "d1001", "99999999999999d6"};
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(nonsense); i++) {
        g_autofree char *line = g_strconcat("roll dice=", nonsense[i], NULL);

        test_stopped(game, line, GD_REFUSED, "is no roll");
    }
    for (gsize i = 0; i < G_N_ELEMENTS(too_large); i++) {
        g_autofree char *line = g_strconcat("roll dice=", too_large[i], NULL);

        test_stopped(game, line, GD_REFUSED, "1 to 1000 dice");
    }
    test_stopped(game, "roll dice=2d6-d6 at=4", GD_REFUSED, "taken away");
    test_stopped(game, "roll dice=d8 --dice 9", GD_REFUSED, "9");
}

static void test_spare_deck(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    g_assert_cmpint(measure(game, "draw count=2 --cards KH,2S", "red"), ==, 1);
    test_stopped(game, "draw --cards KH", GD_REFUSED, "drawn already");
    g_assert_cmpint(measure(game, "draw count=50", "red"), ==, 25);
    test_do(game, "draw --cards KH");
    test_do(game, "draw shuffle=yes --cards KH");
}

static void test_secret(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    GdSpan span = {.turn = GD_ANY_TURN, .after = gd_game_revision(game)};
    g_autoptr(GdView) before = gd_view_new(game, "us", NULL);
    g_autofree char *known = gd_state_dump(before->state);

    test_do(game, "roll for=Ambush secret=yes");
    test_do(game, "draw count=3 secret=yes");

    g_autoptr(GdView) after = gd_view_new(game, "us", NULL);
    g_autoptr(GPtrArray) seen = gd_view_log(after, span, NULL);
    g_autoptr(GPtrArray) logged = gd_game_journal(game, span, NULL);
    g_autofree char *now = gd_state_dump(after->state);
    g_assert_cmpuint(logged->len, ==, 2);
    g_assert_cmpuint(seen->len, ==, 0);
    g_assert_cmpstr(known, ==, now);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/roller/formulas", test_formulas);
    test_add("/roller/bad-formulas", test_bad_formulas);
    test_add("/roller/spare-deck", test_spare_deck);
    test_add("/roller/secret", test_secret);
    return g_test_run();
}
