/* What `check` tells the author of a pack. */
#include "pack-support.h"

static const char *check(const char *parts)
{
    g_autofree char *xml = g_strdup_printf(
        "<rules id='t'><phase id='fire'/><stat id='morale'/><stat id='order-of'><choice "
        "id='line'/><choice id='column'/></stat>\n%s\n</rules>",
        parts);
    return test_cli(1, "check %s", test_write("bad.xml", xml));
}

#define STEPS(steps) "<procedure id='p'><input id='unit'/>" steps "</procedure>"

static void test_each_mistake(void)
{
    static const char *const cases[][2] = {
        {STEPS("<roll id='r' dice='unit.moral'/>"), "Did you mean “morale”"},
        {STEPS("<roll id='r' dice='morale'/>"), "as in “unit.morale”"},
        {STEPS("<roll id='hits'/><lose who='unit' figures='hist'/>"), "Did you mean “hits”"},
        {STEPS("<roll id='a'/><roll id='b' dice='a-a'/>"), "spaces around the minus"},
        {STEPS("<roll id='r' dice='unit.figures / 2'/>"), "Say how to round"},
        {STEPS("<roll id='r' die='averag'/>"), "Did you mean “average”"},
        {STEPS("<roll id='turn'/>"), "is taken"},
        {STEPS("<pool id='r'/>"), "“at-least” or “at-most”"},
        {STEPS("<if when='unit.order-of is colunm'/>"), "Did you mean “column”"},
        {STEPS("<set what='unit.order-of' to=\"'lime'\"/>"), "Did you mean “line”"},
        {STEPS("<set what='unit.figures' to='1'/>"), "use <lose>"},
        {STEPS("<lose who='3' figures='1'/>"), "a number where a unit is needed"},
        {STEPS("<lose who='unit' figures='1' as='flet'/>"), "Did you mean “fled”"},
        {STEPS("<else/>"), "straight after an <if>"},
        {STEPS("<say>{unit</say>"), "needs its }"},
        {STEPS("<repeat times='101'/>"), "at most 100 times"},
        {STEPS("<call procedure='p'/>"), "would call itself"},
        {STEPS("<call procedure='q'/>") "<routine id='q'><input id='unit'/><call "
                                        "procedure='p'/></routine>",
         "would call itself"},
        {STEPS("<call procedure='raly'/>") "<routine id='rally'/>", "Did you mean “rally”"},
        {STEPS("<call procedure='q' bonsu='1'/>") "<routine id='q'><input id='bonus' "
                                                  "default='0'/></routine>",
         "Did you mean “bonus”"},
        {STEPS("<call id='x' procedure='q'/>") "<routine id='q'/>", "gives no result"},
        {STEPS(
             "<let id='x' is='c(unit.order-of)'/>") "<chart id='c'><row id='line'>1</row></chart>",
         "no row or column for “column”"},
        {STEPS("<roll id='hits'/>") "<modifier id='m' procedure='p' step='hit' add='1'/>",
         "Did you mean “hits”"},
        {STEPS("<rol id='r'/>"), "rol"},
        {"<procedure id='p' phase='fier'/>", "Did you mean “fire”"},
        {"<procedure id='p' key='n'/>", "belongs to “next”"},
        {"<formula id='a' is='unit.b'/><formula id='b' is='unit.a'/>", "from itself"},
        {"<chart id='c'><row to='3'>1</row><row from='5'>2</row></chart>", "nothing covers 4"},
        {"<chart id='c'><row to='3'>1</row><row from='3'>2</row></chart>", "overlap"},
        {"<chart id='c'><column is='1'/><column is='2'/><row is='1'>1</row></chart>",
         "cells in this row"},
        {"<chart id='c'><choice id='rout'/><row is='1'>ruot</row></chart>", "Did you mean “rout”"},
        {"<weapon id='w' range='far'/>", "“far” is not a whole number"},
        {"<order id='hold'/>", "need <stat id=\"order\"/>"},
        {"<victory id='v' score='1'/>", "<victory> needs"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *message = check(cases[i][0]);
        test_assert_contains(message, "bad.xml:2: ");
        test_assert_contains(message, cases[i][1]);
    }
}

static void test_all_at_once(void)
{
    const char *message =
        check("<procedure id='p'>\n<roll id='a' dice='nothing'/>\n<roll id='b' dice='a / "
              "2'/>\n</procedure>\n<chart id='c'>\n<row is='1'>x</row></chart>");
    g_autofree char *copy = g_strstrip(g_strdup(message));
    g_auto(GStrv) lines = g_strsplit(copy, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 3);
    test_assert_contains(lines[0], "bad.xml:3: ");
    test_assert_contains(lines[1], "bad.xml:4: ");
    test_assert_contains(lines[2], "bad.xml:7: ");
}

/* In either order, so that neither the checker nor a run goes deep. */
static void test_long_chains(void)
{
    for (int step = -1; step <= 1; step += 2) {
        g_autoptr(GString) calls = g_string_new("<routine id='r0'/><routine id='r901'/>");
        g_autoptr(GString) formulas =
            g_string_new("<formula id='f0' is='1'/><formula id='f901' is='1'/>");
        for (int i = 1; i <= 900; i++) {
            g_string_append_printf(calls, "<routine id='r%d'><call procedure='r%d'/></routine>", i,
                                   i + step);
            g_string_append_printf(formulas, "<formula id='f%d' is='unit.f%d'/>", i, i + step);
        }
        test_assert_contains(check(calls->str), "at most 16 deep");
        test_assert_contains(check(formulas->str), "at most 16 deep");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/pack/each-mistake", test_each_mistake);
    test_add("/pack/all-at-once", test_all_at_once);
    test_add("/pack/long-chains", test_long_chains);
    return g_test_run();
}
