/* Texts, distances, calls and the generator. */
#include "cards.h"
#include "random.h"
#include "support.h"

static void assert_renders(char *text, const char *expected)
{
    g_autofree char *words = gd_text_render(text);
    g_assert_cmpstr(words, ==, expected);
    g_free(text);
}

static void test_messages_nest(void)
{
    g_autofree char *one = gd_msg_count("%d die", "%d dice", 1);
    g_autofree char *many = gd_msg_count("%d die", "%d dice", 3);
    assert_renders(gd_msg("%s or %s, %+d, %+d, 50%%", one, many, 2, -1),
                   "1 die or 3 dice, +2, -1, 50%");
}

static void test_typed_text_stays_text(void)
{
    g_autofree char *clean = gd_text_clean("%s%n \002mx\037y\003 \xFF Łódź");
    assert_renders(gd_msg("Note: %s", clean), "Note: %s%n mxy \xEF\xBF\xBD Łódź");
}

static void test_broken_texts_render(void)
{
    assert_renders(g_strdup("\002m%s %9$s %n %\037a"), "a %9$s %n %");
    assert_renders(g_strdup("a\003b\037c\002"), "abc");
    assert_renders(g_strdup("\002m%2$s %1$s\037a\037b\003"), "b a");
}

static int distance(const char *typed, GdScale scale)
{
    int hundredths;
    return gd_distance_parse(typed, scale, &hundredths) ? hundredths : -1;
}

static void test_distances(void)
{
    g_assert_cmpint(distance("12,5", GD_SCALE_INCHES), ==, 1250);
    g_assert_cmpint(distance("12.5\"", GD_SCALE_INCHES), ==, 1250);
    g_assert_cmpint(distance("38.1 cm", GD_SCALE_INCHES), ==, 1500);
    g_assert_cmpint(distance("10in", GD_SCALE_YARD_TO_CENTIMETRE), ==, 2540);
    const char *const wrong[] = {"",      "far",   "-3",   "1e3",     "nan",
                                 "1.2.3", "1,200", "12yd", "99999999"};
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_cmpint(distance(wrong[i], GD_SCALE_INCHES), ==, -1);

    gd_tape_set(GD_TAPE_CENTIMETRES);
    g_assert_cmpint(distance("38,1", GD_SCALE_INCHES), ==, 1500);
    g_assert_cmpint(distance("60", GD_SCALE_YARD_TO_INCH), ==, 6000);
    assert_renders(gd_msg_distance(1500, GD_SCALE_INCHES), "38.1 cm");
    gd_tape_set(GD_TAPE_AS_RULES);
}

static void test_calls_survive_as_lines(void)
{
    const char *awkward = "it's \"x\" --force\n#a=b \\ $HOME 北";
    g_autoptr(GdCall) call = gd_call_new("note");
    gd_call_set(call, "text", awkward);
    gd_call_add_dice(call, "3, 4 - 7 hits");
    gd_call_add_answer(call, "");
    call->waived = 2;
    g_autofree char *line = gd_call_to_line(call);
    g_autoptr(GdCall) again = gd_call_parse(line, NULL);
    g_assert_cmpstr(gd_call_get(again, "text"), ==, awkward);
    g_assert_cmpuint(again->dice->len, ==, 4);
    g_assert_cmpstr(again->dice->pdata[3], ==, "7hits");
    g_assert_cmpuint(again->answers->len, ==, 1);
    g_assert_cmpint(again->waived, ==, 2);
    g_assert_false(again->force);
}

static void test_cards_read_back(void)
{
    for (int index = 0; index < GD_DECK_SIZE; index++) {
        g_autofree char *pretty = gd_card_pretty(gd_card_name(index));
        g_assert_cmpint(gd_card_parse(pretty), ==, index);
    }
    g_assert_cmpint(gd_card_parse("ts"), ==, gd_card_parse("10S"));
    g_assert_cmpint(gd_card_parse("11S"), ==, -1);
    g_assert_cmpint(gd_card_parse(""), ==, -1);
}

static void test_dice_are_fair(void)
{
    GdRandom random = {1};
    int pairs[36] = {0};
    for (int i = 0; i < 36000; i++) {
        int first = gd_random_below(&random, 6);
        pairs[6 * first + gd_random_below(&random, 6)]++;
    }
    double chi_squared = 0;
    for (int i = 0; i < 36; i++)
        chi_squared += (pairs[i] - 1000) * (pairs[i] - 1000) / 1000.0;
    g_assert_cmpfloat(chi_squared, <, 66.6); /* 35 degrees of freedom, one in a thousand */
}

static void test_a_number_is_no_slip_for_a_word(void)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_ptr_array_add(ids, "np9");
    g_assert_cmpstr(gd_text_nearest("mp9", ids), ==, "np9");
    g_assert_null(gd_text_nearest("999", ids));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/text/messages-nest", test_messages_nest);
    test_add("/text/typed-text-stays-text", test_typed_text_stays_text);
    test_add("/text/broken-texts-render", test_broken_texts_render);
    test_add("/text/distances", test_distances);
    test_add("/text/calls-survive-as-lines", test_calls_survive_as_lines);
    test_add("/text/cards-read-back", test_cards_read_back);
    test_add("/text/dice-are-fair", test_dice_are_fair);
    test_add("/text/a-number-is-no-slip-for-a-word", test_a_number_is_no_slip_for_a_word);
    return g_test_run();
}
