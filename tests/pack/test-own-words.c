/* Memos, phrases, pairs and the steps that follow an action. Big Hole's tests cover the rest. */
#include "pack-support.h"

#define PHASE "<phase id='play'/>"
#define STEPS(steps) "<procedure id='p'><input id='unit'/>" steps "</procedure>"

static void test_links(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario(PHASE
                      "<state id='locked'/><memo id='foes' holds='units' marker='locked'/>"
                      "<procedure id='join'><input id='unit'/><input id='t' type='enemy'/>"
                      "<link what='unit.foes' with='t'/><say>{t.foes} on {t}</say></procedure>"
                      "<procedure id='part'><input id='unit'/><input id='t' type='enemy'/>"
                      "<clear what='unit.foes' with='t'/></procedure>"
                      "<at id='fall' after='action'><each id='u' in='changed' "
                      "where='u.figures is 0'><clear what='u.foes'/></each></at>"),
        NULL);
    test_do(game, "join unit=a t=z");
    test_assert_says(test_do(game, "join unit=b t=z"), "2 on Z");
    test_do(game, "part unit=z t=a");
    g_assert_cmpint(test_fact(game, "a", "locked"), ==, 0);
    g_assert_cmpint(test_fact(game, "z", "locked"), ==, 1);
    test_do(game, "set unit=b figures=0");
    g_assert_cmpint(test_fact(game, "z", "locked"), ==, 0);
    g_assert_false(gd_has(test_thing(game, "z"), "memo.foes.b"));
}

static void test_memos_lapse(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario(PHASE "<memo id='shots' of='side' holds='number' lasts='turn'/>" STEPS(
            "<add what='unit.side.shots' amount='1'/>"
            "<say>{plural(unit.side.shots, 'shot', 'shots')}, {signed(unit.side.shots)}."
            "</say>")),
        NULL);
    test_assert_says(test_do(game, "p unit=a"), "1 shot, +1.");
    test_assert_says(test_do(game, "p unit=b"), "2 shots, +2.");
    test_do(game, "next");
    test_assert_says(test_do(game, "p unit=b"), "1 shot,");
}

static void test_high_pair(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario(PHASE STEPS("<pair id='result' dice='4' at-least='9'>"
                                  "<result id='kill' when='scores and double'/>"
                                  "<result id='pin' when='scores'/><result id='miss'/></pair>"
                                  "<report id='result'/>")),
        NULL);
    assert_result(test_do(game, "p unit=a --dice 6,5,5,1"), "kill");
    test_assert_says(test_do(game, "p unit=a --dice 4,4,5,6"),
                     "Best pair 5+6 = 11; needs 9 or more");
    assert_result(test_do(game, "p unit=a --dice 4,4,3,1"), "miss");
    assert_result(test_do(game, "p unit=a --dice 4,4,3,1 --modifier 1"), "kill");
}

static void test_a_failure_does_not_stop_corrections(void)
{
    g_autoptr(GdGame) game =
        test_game(pack_scenario(PHASE "<at id='x' after='action'><each id='u' in='changed'>"
                                      "<let id='n' is='1 / u.figures'/></each></at>"),
                  NULL);
    test_stopped(game, "set unit=a figures=0", GD_WARNED, "divides by zero");
    test_do(game, "set unit=a figures=0 --overrule");
    g_assert_cmpint(test_figures(game, "a"), ==, 0);
}

static void test_phrases_cannot_grow_without_bound(void)
{
    g_autoptr(GString) parts = g_string_new(
        PHASE STEPS("<say>{p12}</say>") "<phrase id='p0' of='game'><say>ha</say></phrase>");
    for (int i = 1; i <= 12; i++) {
        g_string_append_printf(parts, "<phrase id='p%d' of='game'><say>", i);
        for (int copy = 0; copy < 8; copy++)
            g_string_append_printf(parts, "{p%d}", i - 1);
        g_string_append(parts, "</say></phrase>");
    }
    g_autoptr(GdGame) game = test_game(pack_scenario(parts->str), NULL);
    test_stopped(game, "p unit=a", GD_REFUSED, "too many steps");
}

static void test_numbered_names(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario(PHASE
                      "<number id='band-1' value='35'/><number id='move-1' value='9'/>"
                      "<number id='move' value='6'/>" STEPS("<say>{band-1}, {move-1}.</say>")),
        NULL);
    test_assert_says(test_do(game, "p unit=a"), "35, 5.");
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"<memo id='m' key='men'/>", "“men” is taken"},
        {"<memo id='m' key='campaign' holds='units'/>", "“campaign” is taken"},
        {"<memo id='m' of='side' holds='units'/>", "Only a unit can be linked"},
        {"<memo id='m' marker='none' holds='units'/>", "“marker” names a state"},
        {"<memo id='m' holds='units'/>" STEPS("<set what='unit.m' to='1'/>"), "with <link>"},
        {"<memo id='m'/>" STEPS("<add what='unit.m' amount='1'/>"), "Use <set>"},
        {"<memo id='m'/>" STEPS("<link what='unit.m' with='unit'/>"), "“with” needs a <memo>"},
        {STEPS("<clear what='unit.figures'/>"), "can be cleared"},
        {"<phrase id='w'><say>{unit.w}</say></phrase>", "from itself"},
        {STEPS("<say>{plural(2, 'men')}</say>"), "Write it as in"},
        {STEPS("<say>{plural(2, '%s', '%n')}</say>"), "Write it as in"},
        {STEPS("<pair id='r'/>"), "needs “at-least” or “at-most”"},
        {STEPS("<pair id='r' at-most='7'><result id='x' when='scores'/></pair>"), "but the last"},
        {STEPS("<pair id='r' at-most='7'><result id='x'/></pair><say>{double}</say>"), "“double”"},
        {STEPS("<input id='n' where='n above 1'/>"), "use “when”"},
        {STEPS("<input id='n'><band to='3'/></input>"), "A distance can have"},
        {STEPS("<require that='yes' text='No.' about='rnage'/>"), "“rnage”"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *parts = g_strconcat(PHASE, cases[i][0], NULL);
        g_autoptr(GError) error = NULL;
        g_assert_null(gd_game_create(NULL, &(GdSetup){pack_scenario(parts)}, &error));
        test_assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/own-words/links", test_links);
    test_add("/own-words/memos-lapse", test_memos_lapse);
    test_add("/own-words/high-pair", test_high_pair);
    test_add("/own-words/failure-after-an-action", test_a_failure_does_not_stop_corrections);
    test_add("/own-words/phrases-are-bounded", test_phrases_cannot_grow_without_bound);
    test_add("/own-words/numbered-names", test_numbered_names);
    test_add("/own-words/mistakes", test_mistakes);
    return g_test_run();
}
