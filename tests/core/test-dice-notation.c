/* Dice as players write them. */
#include "dice-notation.h"
#include "support.h"

static void test_dice(void)
{
    static const char *const cases[][2] = {
        {"3d6+2", "+3d6 +2"},  {"D20", "+1d20 +0"}, {"2W6", "+2d6 +0"},
        {"2d", "+2d6 +0"},     {"d%", "+1d100 +0"}, {"2d6 + d8 - 1", "+2d6 +1d8 -1"},
        {"5-d4+2", "-1d4 +7"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GdDiceNotation dice;
        g_assert_true(gd_dice_notation_parse(cases[i][0], &dice));
        g_autoptr(GString) read = g_string_new(NULL);
        for (int t = 0; t < dice.n_terms; t++)
            g_string_append_printf(read, "%+dd%d ", dice.terms[t].sign * dice.terms[t].count,
                                   dice.terms[t].sides);
        g_string_append_printf(read, "%+d", dice.bonus);
        g_assert_cmpstr(read->str, ==, cases[i][1]);
    }
}

static void test_not_dice(void)
{
    static const char *const wrong[] = {"",
                                        "3",
                                        "1+2",
                                        "d6+",
                                        "-d6",
                                        "d6 6",
                                        "d6x",
                                        "d6++1",
                                        "d6+99999999999",
                                        "d+d+d+d+d+d+d+d+d+d+d"};
    static const char *const unrollable[] = {"0d6", "d1", "1001d6", "d1001", "99999999999d6"};
    GdDiceNotation dice;
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(gd_dice_notation_parse(wrong[i], &dice));
    for (guint i = 0; i < G_N_ELEMENTS(unrollable); i++) {
        g_assert_true(gd_dice_notation_parse(unrollable[i], &dice));
        g_assert_false(gd_dice_term_is_rollable(&dice.terms[0]));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/dice-notation/dice", test_dice);
    test_add("/dice-notation/not-dice", test_not_dice);
    return g_test_run();
}
