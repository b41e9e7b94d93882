/* Wargamers' notation, and the slips that would otherwise pass in silence. */
#include "load-rules.h"
#include "notation.h"
#include "pack-support.h"
#include "pack/public.h"
#include "xml.h"

static void test_numbers(void)
{
    static const struct {
        const char *text;
        int number;
    } good[] = {{"4", 4},     {"+1", 1},     {"4+", 4},  {"18\"", 18}, {"18″", 18}, {"18”", 18},
                {"18in", 18}, {"30 cm", 30}, {"−1", -1}, {"–2", -2},   {" 7+ ", 7}};
    static const char *const bad[] = {"",       "+",   "\"",  "4++",     "1-3",
                                      "18 inn", "1.5", "2D6", "9999999+"};
    int number = 0;
    for (guint i = 0; i < G_N_ELEMENTS(good); i++) {
        g_assert_true(gd_parse_number(good[i].text, &number));
        g_assert_cmpint(number, ==, good[i].number);
    }
    for (guint i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(gd_parse_number(bad[i], &number));
}

static void test_ranges(void)
{
    static const char *const cases[][3] = {
        {"4", "4", "4"},
        {"1-3", "1", "3"},
        {"1–3", "1", "3"},
        {"1 to 3", "1", "3"},
        {"7+", "7", ""},
        {"7 or more", "7", ""},
        {"2 or less", "", "2"},
        {"Up to 12\"", "", "12"},
        {"over 12″", "13", ""},
        {"≤2", "", "2"},
        {"<3", "", "2"},
        {"3:2", "3:2", "3:2"},
        {"0\"-6\"", "0", "6"},
        {"−3 to −1", "-3", "-1"},
        {"96-00", "96", "100"},
        {"24\"+", "24", ""},
        {"1-"},
        {"line"},
        {""},
        {"1-3-5"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GdRange range;
        gboolean read = gd_parse_range(cases[i][0], &range);
        g_assert_cmpstr(read ? range.from : NULL, ==, cases[i][1]);
        g_assert_cmpstr(read ? range.to : NULL, ==, cases[i][2]);
    }
}

static void test_expressions(void)
{
    static const struct {
        const char *source;
        int value;
    } cases[] = {
        {"4+", 4},
        {"4+1", 5},
        {"4+ -1", 3},
        {"if(no, 5+, 4+)", 4},
        {"18\"", 18},
        {"up(18″ / 4)", 5},
        {"5 − 2", 3},
        {"−2 × 3", -6},
        {"3 ≤ 3", 1},
        {"yes−no", 1},
        {"up(1½ * 3)", 5},
        {"up(8 * ¾)", 6},
        {"6 / 4 at least 3:2", 1},
        {"7 / 5 at least 3:2", 0},
        {"3 ≠ 3", 0},
        {"true", 1},
        {"not false", 1},
        {"3 is 1 or 2", 0},
        {"2 is 1 or 2", 1},
        {"1 = 1 or 2", 1},
        {"3 is not 1 or 2", 1},
        {"2 is not 1 or 2", 0},
        {"5 is 1, 3 or 5", 1},
        {"4 is 1, 3, or 5", 0},
        {"2 is 1-3", 1},
        {"4 is 1–3", 0},
        {"6 is 1-2 or 5+", 1},
        {"4 is 1 to 2 or 5 or more", 0},
        {"1 is 2 or less", 1},
        {"no and 2 is 1 or 2", 0},
        {"3 is 1 or 2 or yes", 1},
        {"3 is 1 or 2 is 2", 1},
        {"4 is 5-1", 1},
        {"-2 is 1 - 3", 1},
        {"if(3 is 1 or 2, 7, 8)", 8},
        {"'b' is 'a' or 'c'", 0},
        {"'a–b' is 'a-b'", 0},
        {"D8 is D6 or D8", 1},
        {"D4 is D6 or D8", 0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        int value = 0;
        gd_pack_evaluate(cases[i].source, &value, &error);
        g_assert_no_error(error);
        if (value != cases[i].value)
            g_error("%s gives %d", cases[i].source, value);
    }
}

#define STEPS(steps) "<procedure id='p'><input id='unit'/>" steps "</procedure>"
#define FORMATION                                                                                  \
    "<stat id='formation' default='square'><choice id='line'/><choice id='column'/>"               \
    "<choice id='square'/></stat>"

static void test_attributes(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario(
            "<phase id='p'/><stat id='save' default='4+' min='−1' max='6+'/>" FORMATION
            "<number id='reach' value='18\"' distance='true'/><option id='more' default='no'/>"
            "<procedure id='p' batches='true'><input id='unit'/>"
            "<pool id='hits' dice='2' at-least='4+' hardest='5+'><modifier add='−3' when='true'/>"
            "</pool><report id='hits'/><say>{reach} {unit.save} {unit.formation is line or column} "
            "{unit.formation is line or square} {unit.save is 3 or more}</say></procedure>"),
        NULL);
    const GdOutcome *outcome = test_do(game, "p unit=a --dice 4,5");
    assert_measure(outcome, "hits", 1);
    test_assert_says(outcome, "18″ 4 no yes no");
    g_assert_true(gd_rules_procedure(gd_game_rules(game), "p")->batches);
}

static void test_shares_and_dice(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario(
            "<phase id='p'/><number id='cover' value='1/3'/><number id='delay' value='D3+1'/>"
            "<chart id='fp'><row is='1'>1½</row><row is='2'>30%</row><row is='3'>2</row></chart>"
            "<formula id='mood' is=\"if(unit.lost, 'grim', 'merry')\"/><stat id='blood' "
            "default='20'/>" STEPS(
                "<report id='a' is='down(10 * fp(1) + 10 * fp(2) + fp(3) + 9 * cover)'/>"
                "<add what='unit.blood' amount='-delay'/><lose who='unit' figures='2 * D3'/>"
                "<report id='b' is='unit.mood is grim'/>")),
        NULL);
    const GdOutcome *outcome = test_do(game, "p unit=a --dice 3,2");
    assert_measure(outcome, "a", 23);
    g_assert_cmpstr(gd_outcome_measure(outcome, "b").text, ==, "yes");
    g_assert_cmpint(test_fact(game, "a", "blood"), ==, 16);
    g_assert_cmpint(test_figures(game, "a"), ==, 6);
    g_autofree char *sheet = reference(game, NULL);
    test_assert_contains(sheet, "1|1½\n2|30%");
    test_assert_contains(sheet, "D3+1");
}

static void test_ranges_of_faces(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario("<phase id='p'/>" STEPS(
            "<pool id='a' dice='6' at-least='4–6'/><report id='a'/>"
            "<pool id='b' dice='6' at-most='1-2'/><report id='b'/>"
            "<pool id='c' dice='6' at-least='1' fails-on='1-2'/><report id='c'/>"
            "<test id='d' die='D%' at-most='99' fails-on='96-00'/><report id='d' is='d + 0'/>"
            "<report id='e' is='10 * showing(a, 2-4) + showing(a, 5+)'/>")),
        NULL);
    const GdOutcome *outcome =
        test_do(game, "p unit=a --dice 1,2,3,4,5,6,1,2,3,4,5,6,1,2,3,4,5,6,97");
    assert_measure(outcome, "a", 3);
    assert_measure(outcome, "b", 2);
    assert_measure(outcome, "c", 4);
    assert_measure(outcome, "d", 0);
    assert_measure(outcome, "e", 32);
}

static void test_revealed_by_its_own_action(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario(
            "<phase id='p'/><at id='fog' start='battle'><hide who='game.units'/></at>" STEPS(
                "<input id='target' type='enemy'/><reveal who='unit'/>")),
        NULL);
    const GdOutcome *outcome = test_do(game, "p unit=a target=z");
    test_assert_says(outcome, "is revealed");
    g_assert_null(outcome->exposed);
}

/* Units a, b and z have 10, 9 and 10 figures. Returns what b has afterwards. */
static int after_loop(const char *steps, const char *dice)
{
    g_autofree char *parts =
        g_strdup_printf("<phase id='p'/><procedure id='p'>%s</procedure>", steps);
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.scenario = pack_scenario(parts)}, NULL);
    g_assert_nonnull(game);
    g_autofree char *line = g_strconcat("p --dice ", dice, NULL);
    test_do(game, "set unit=b figures=9");
    test_do(game, line);
    return test_figures(game, "b");
}

#define ROLL "<roll id='r' when='u.figures is 10'/>"
#define LOSE "<lose who='u' figures='r'/>"
#define EACH(steps) "<each-unit id='u'>" steps "</each-unit>"

static void test_loops(void)
{
    g_assert_cmpint(after_loop(EACH(ROLL LOSE), "3,4"), ==, 9);
    g_assert_cmpint(after_loop("<each id='u' in='game.units'>" ROLL LOSE "</each>", "3,4"), ==, 9);
    g_assert_cmpint(after_loop(EACH("<if when='u.figures is 10'><roll id='r'/></if>" LOSE), "3,4"),
                    ==, 9);
    g_assert_cmpint(after_loop(EACH(ROLL) EACH(ROLL LOSE), "1,2,3,4"), ==, 9);
    g_assert_cmpint(
        after_loop(EACH("<repeat times='u.figures - 9'><roll id='r'/></repeat>" LOSE), "3,4"), ==,
        9);
    g_assert_cmpint(
        after_loop(
            EACH("<pool id='h' at-least='6' watch='1' watch-id='r' when='u.figures is 10'/>" LOSE),
            "1,1"),
        ==, 9);
    g_assert_cmpint(
        after_loop("<let id='n' is='0'/><repeat times='3'><roll id='r' when='n is 0'/>"
                   "<let id='n' is='n + r'/></repeat>" EACH("<lose who='u' figures='n'/>"),
                   "2"),
        ==, 7);
    /* A name from above the loop keeps its value when a step is skipped. */
    g_assert_cmpint(
        after_loop(
            "<roll id='r'/><repeat times='3'><roll id='r' when='r is 1'/></repeat>" EACH(LOSE),
            "1,4"),
        ==, 5);
}

/* All that is said of a file, a line each. */
static char *diagnose(const char *xml)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    g_autoptr(GdNode) written = gd_xml_check(bytes, "p.xml", "rules", diagnostics);
    g_autoptr(GdRules) rules = written ? gd_check_written_rules(written, NULL, diagnostics) : NULL;
    GString *all = g_string_new(rules ? "" : "REFUSED ");
    GD_EACH (GdDiagnostic, diagnostic, diagnostics) {
        g_autofree char *line = gd_diagnostic_describe(diagnostic);
        g_string_append_printf(all, "%s\n", line);
    }
    return g_string_free(all, FALSE);
}

static char *diagnose_parts(int version, const char *parts)
{
    g_autofree char *xml = g_strdup_printf(
        "<rules version='%d'><phase id='p'/>" FORMATION "\n%s\n</rules>", version, parts);
    return diagnose(xml);
}

#define MOOD "<formula id='mood' is=\"if(unit.lost, 'grim', 'merry')\"/>"

static void test_pointed_out(void)
{
    static const char *const cases[][2] = {
        {MOOD STEPS("<say when=\"unit.mood is 'mery'\"/>"), "Did you mean “merry”?"},
        {MOOD STEPS("<say when=\"'mery' is not unit.mood\"/>"), "Did you mean “merry”?"},
        {MOOD STEPS("<say when=\"unit.mood is 'grim' or 'mery'\"/>"), "Did you mean “merry”?"},
        {MOOD STEPS("<let id='m' is='unit.mood'/><say when=\"m is 'gim'\"/>"),
         "Did you mean “grim”?"},
        {"<routine id='q'><finish with=\"'hit'\"/></routine>" STEPS(
             "<call id='m' procedure='q'/><say when=\"m is 'hti'\"/>"),
         "Did you mean “hit”?"},
        {STEPS("<say when=\"'lime' is unit.formation\"/>"), "Did you mean “line”?"},
        {STEPS("<set what='unit.formation' to=\"if(unit.lost, 'colum', 'line')\"/>"),
         "Did you mean “column”?"},
        {"<formula id='f' is=\"'sqare'\"/>" STEPS("<set what='unit.formation' to='unit.f'/>"),
         "Did you mean “square”?"},
        {STEPS("<say when='unit.lost above 1 or 2'/>"), "stands alone"},
        {STEPS("<say when='unit.lost is 1 and 2'/>"), "stands alone"},
        {STEPS("<report id='a' is='1'/><report id='a' is='2'/>"), "“a” has been reported"},
        {STEPS("<report id='a' is='1'/><if when='unit.lost'><report id='a' is='2'/></if>"),
         "“a” has been reported"},
        {STEPS("<repeat times='2'><report id='a' is='1'/></repeat>"), "only the first time round"},
        {"<routine id='q'><report id='a' is='1'/></routine>", "does nothing in <routine>"},
        {"<stat id='reach' default='30cm'/>", "30cm is not in the unit"},
        {STEPS("<pool id='h' at-least='1-2'/>"), "“1-2” cannot go here"},
        {STEPS("<lose who='unit' figures='1-3'/>"), "“1-3” is a subtraction"},
        {STEPS("<lose who='unit' figures='max(0, 1–3)'/>"), "“1-3” is a subtraction"},
        {"<chart id='c' distances='rows cell'><row is='1'>1</row></chart>",
         "Did you mean “cells”?"},
        {"<threshold id='unit' lost='hlaf'/>", "Did you mean “half”?"},
        {"<return id='woundd' on='4+'/>", "Did you mean “wounded”?"},
        {"<state id='a' colour='gray'/>", "Did you mean “grey”?"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *old = diagnose_parts(1, cases[i][0]);
        g_autofree char *new = diagnose_parts(2, cases[i][0]);
        test_assert_contains(old, cases[i][1]);
        test_assert_contains(new, cases[i][1]);
        test_assert_contains(old, "p.xml:2: Warning: ");
        g_assert_false(g_str_has_prefix(old, "REFUSED"));
        test_assert_contains(new, "REFUSED p.xml:2: ");
    }
}

static void test_left_alone(void)
{
    static const char *const cases[] = {
        MOOD STEPS("<say when=\"unit.mood is 'merry' or 'grim'\"/>"),
        STEPS("<let id='m' is=\"'a'\"/><repeat times='2'><say when=\"m is 'b'\"/><let id='m' "
              "is=\"'b'\"/></repeat>"),
        "<stat id='captain' type='text'/>" STEPS(
            "<let id='m' is='unit.captain'/><say when=\"m is 'Hardy'\"/>"),
        STEPS("<if when='unit.lost'><report id='a' is='1'/></if><else><report id='a' "
              "is='2'/></else>"),
        STEPS("<report id='a' is='1' when='unit.lost'/><report id='a' is='2'/>"),
        STEPS("<repeat times='2'><if when='unit.lost'><report id='a' "
              "is='1'/><finish/></if></repeat>"),
        STEPS("<let id='a' is='unit.lost+1-3'/><let id='b' is='max(3-1, 1 - 3)'/>"),
        "<weapon id='15cm'/><stat id='weapon' default='15cm'/>",
        STEPS("<let id='true' is='2'/><lose who='unit' figures='true'/>"),
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *said = diagnose_parts(2, cases[i]);
        g_assert_cmpstr(said, ==, "");
    }
}

static void test_cures(void)
{
    static const char *const cases[][2] = {
        {"<type id='a' label='Horse & musket'/>", "Write “and”, or &amp;"},
        {"<about>R&R at last</about>", "Write “and”, or &amp;"},
        {"<type id=“line”/>", "curled the quotation marks"},
        {"<type id=\"line” label=\"Line\"/>", "curled the quotation marks"},
        {"<number id=\"a\" value=\"18\"\"/>", "An inch mark ends the value too soon"},
        {"<type id=\"a\" label=\"6\" gun\"/>", "An inch mark ends the value too soon"},
        {"<type id='a' figures=12/>", "needs quotation marks"},
        {"<formula id='a' is='unit.lost < 3'/>", "Write “below”"},
        {"<about>If losses < 3</about>", "Write “below”"},
        {"<type id='Heavy Horse'/>", "Write “heavy-horse”, and put the wording in a label"},
        {"<type id='légère'/>", "Write “legere”"},
        {"<type id='a' figures='lots'/>", "“lots” is not a whole number from 0 to"},
        {"<stat id='a' lasts='trun'/>", "It is one of: battle, turn, phase"},
        {"<stat id='a' carries='maybe'/>", "It is one of: yes, no."},
        {STEPS("<say when='unit.formation is ‘line’'/>"), "straight single quotes"},
        {STEPS("<say when='unit.lost &amp;&amp; yes'/>"), "as words"},
        {STEPS("<test id='t' die='D100' at-most='45%'/>"), "leave the % sign out"},
        {"<number id='n' value='many'/>", "is not a whole number"},
        {"<change part='stat' id='formation' label='F'/>", "on line 1 of the same file"},
        {"<remove part='stat' id='late'/><stat id='late'/>", "on line 2 of the same file"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *said = diagnose_parts(1, cases[i][0]);
        test_assert_contains(said, cases[i][1]);
        test_assert_contains(said, "REFUSED p.xml:2: ");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/notation/numbers", test_numbers);
    test_add("/notation/ranges", test_ranges);
    test_add("/notation/expressions", test_expressions);
    test_add("/notation/attributes", test_attributes);
    test_add("/notation/shares-and-dice", test_shares_and_dice);
    test_add("/notation/ranges-of-faces", test_ranges_of_faces);
    test_add("/slips/revealed-by-its-own-action", test_revealed_by_its_own_action);
    test_add("/slips/loops", test_loops);
    test_add("/slips/pointed-out", test_pointed_out);
    test_add("/slips/left-alone", test_left_alone);
    test_add("/slips/cures", test_cures);
    return g_test_run();
}
