/* Commands, groups and the expressions over them. */
#include "pack-support.h"

#define PARTS                                                                                      \
    "<phase id='play'/><type id='foot' figures='10'/><type id='chief' leader='yes'/>"              \
    "<stat id='staff' label='Staff' of='command' default='7'/><stat id='nerve' default='2'/>"      \
    "<state id='shaken' label='Shaken'/><state id='broken' label='Broken' of='command'/>"
#define STEPS(steps) "<procedure id='p'><input id='unit'/>" steps "</procedure>"

/* Red has the division d of the brigades one (general g, a, b, c) and two (e), and the unit f. */
static GdGame *brigades(const char *parts)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario id='t' title='T'><rules id='t' name='T' version='2'>" PARTS "%s</rules>"
        "<side id='red' name='Red'><command id='d' name='Division'>"
        "<command id='one' name='First'><value of='staff' is='9'/>"
        "<unit id='g' name='G' type='chief'/><unit id='a' name='A' type='foot'/>"
        "<unit id='b' name='B' type='foot' figures='6'><value of='shaken' is='yes'/></unit>"
        "<unit id='c' name='C' type='foot' figures='4'><value of='shaken' is='yes'/></unit>"
        "</command><command id='two' name='Second'><unit id='e' name='E' type='foot'/></command>"
        "</command><unit id='f' name='F' type='foot'/></side>"
        "<side id='blue' name='Blue'><command id='three' name='Third'>"
        "<unit id='y' name='Y' type='foot'/><unit id='z' name='Z' type='foot'/></command></side>"
        "</scenario>",
        parts);
    return test_game(test_write("brigades.xml", xml), NULL);
}

static void test_expressions(void)
{
    static const char *const cases[][2] = {
        {"unit.command", "First"},
        {"unit.command.command", "Division"},
        {"unit.command.command.command", "–"},
        {"unit.command.general", "G (1)"},
        {"unit.side.general", "–"},
        {"unit.command.staff + unit.command.command.staff", "16"},
        {"unit.command.side is unit.side", "yes"},
        {"unit.command.units", "4"},
        {"unit.command.troops", "3"},
        {"unit.command.command.figures", "31"},
        {"unit.command.shaken", "2"},
        {"unit.side.commands + game.commands + game.sides", "9"},
        {"unit.side.commands.staff", "23"},
        {"count(u in unit.side.units where u.shaken)", "2"},
        {"count(u in unit.command)", "4"},
        {"count(game.troops)", "7"},
        {"sum(u.figures / 4 for u in unit.command.troops where u is not unit)", "5/2"},
        {"highest(u.figures for u in game.units where u.shaken)", "6"},
        {"lowest(-u.figures for u in game.units)", "-10"},
        {"highest(u.figures for u in game.units where no)", "0"},
        {"best(u in unit.command.troops by u.figures)", "A (2)"},
        {"worst(u in game.troops where u.figures above 4 by u.figures)", "B (3)"},
        {"best(u in game.units by u.figures where u.shaken).figures", "6"},
        {"best(u in unit.enemy.units by u.figures)", "Y (7)"},
        {"first(u in game.units where u.shaken)", "B (3)"},
        {"first(u in game.units where no)", "–"},
        {"any(u in game.units where u.leader)", "yes"},
        {"any(u.shaken for u in unit.enemy)", "no"},
        {"all(u in unit.command.troops where u.shaken)", "no"},
        {"all(u.shaken for u in game.troops where u.figures below 10)", "yes"},
        {"those(u in game.units where u.shaken)", "B (3) and C (4)"},
        {"those(u in game.units where u.shaken).figures", "10"},
        {"count(c in game.commands where any(u in c.troops where u.shaken and u.command is c))",
         "1"},
        {"count(unit in game.units where unit.shaken) + unit.figures", "12"},
        {"count(c in game.commands where c.weak)", "2"},
        {"count(if(unit.shaken, game.units, unit.command.troops))", "3"},
    };
    g_autoptr(GString) parts = g_string_new(
        "<formula id='weak' of='command' is='any(u in command.troops where u.figures below 5)'/>");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_string_append_printf(
            parts, "<procedure id='p%u'><input id='unit'/><say>[{%s}]</say></procedure>", i,
            cases[i][0]);
    g_autoptr(GdGame) game = brigades(parts->str);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strdup_printf("p%u unit=a", i);
        g_autofree char *expected = g_strdup_printf("[%s]", cases[i][1]);
        test_assert_says(test_do(game, line), expected);
    }
}

static void test_own_names_win(void)
{
    g_autoptr(GdGame) game =
        brigades("<stat id='troops' default='5'/><stat id='command' default='3'/>"
                 "<chart id='count'><row is='1'>8</row></chart>" STEPS(
                     "<let id='n' is='unit.side.units'/><let id='n' is='n + 1'/>"
                     "<say>[{unit.side.troops} {unit.command} {count(1)} {n}]</say>"));
    test_assert_says(test_do(game, "p unit=a"), "[30 3 8 7]");
}

static void test_several_units(void)
{
    g_autoptr(GdGame) game = brigades(
        "<procedure id='p' text='{unit} leads {with}'><input id='unit'/>"
        "<input id='with' type='friends' max='2' from='unit.command.troops' "
        "default='those(u in unit.command where u.shaken)'/>"
        "<input id='at' type='enemies' optional='yes'/>"
        "<each id='u' in='with' where='u.figures above 4'><add what='u.nerve' amount='at + 1'/>"
        "</each><report id='men' is='with.figures'/></procedure>");
    const GdOutcome *outcome = test_do(game, "p unit=g");
    test_assert_says(outcome, "G (1) leads B (3) and C (4)");
    assert_measure(outcome, "men", 10);
    assert_measure(test_do(game, "p unit=g with=a,b at=y,z"), "men", 16);
    g_assert_cmpint(test_fact(game, "a", "nerve"), ==, 5);
    g_assert_cmpint(test_fact(game, "b", "nerve"), ==, 6);
    g_assert_cmpint(test_fact(game, "c", "nerve"), ==, 2);
    test_stopped(game, "p unit=g with=a,b,c", GD_WARNED, "at most 2 units");
    test_stopped(game, "p unit=g with=a,e", GD_WARNED, "E (5) is not among");
    test_stopped(game, "p unit=g with=a,z", GD_WARNED, "Z (8) is on another side");
    test_stopped(game, "p unit=g at=y,a", GD_WARNED, "A (2) is on the same side");
    test_stopped(game, "p unit=a with=b,a", GD_REFUSED, "other than A (2)");
    test_do(game, "set unit=b figures=0");
    test_stopped(game, "p unit=g with=a,b", GD_REFUSED, "B (3) has no figures left");
}

static void test_command_values(void)
{
    g_autoptr(GdGame) game =
        brigades("<state id='slow' of='command' lasts='turn'/>"
                 "<reminder id='r' of='command' when='command.slow' text='{command} is slow.'/>"
                 "<procedure id='p'><input id='brigade' type='command'/>"
                 "<set what='brigade.slow' to='yes'/><add what='brigade.staff' amount='-1'/>"
                 "<each-unit of='brigade'><set what='unit.nerve' to='0'/></each-unit></procedure>");
    test_assert_says(test_do(game, "p brigade=Second"), "Second: Staff is now 6.");
    g_assert_cmpint(test_fact(game, "e", "nerve"), ==, 0);
    g_assert_cmpint(test_fact(game, "a", "nerve"), ==, 2);
    g_autofree char *shown = notices(game, "blue");
    test_assert_contains(shown, "Second is slow.");
    test_assert_says(test_do(game, "set unit=two staff=8"), "Staff 6 → 8");
    test_do(game, "next");
    g_assert_cmpint(test_fact(game, "two", "slow"), ==, 0);
    g_assert_cmpint(test_fact(game, "two", "staff"), ==, 8);
}

static const char *audience_of(const GdOutcome *outcome, const char *words)
{
    GD_EACH (GdLine, line, outcome->trace) {
        g_autofree char *text = gd_text_render(line->text);
        if (strstr(text, words))
            return line->audience;
    }
    g_error("No line says %s", words);
}

static void test_hidden_members(void)
{
    g_autoptr(GdGame) game =
        brigades(STEPS("<say>units {unit.side.units}</say><say>men {unit.command.figures}</say>"
                       "<say>shaken {count(u in unit.side.units where u.shaken)}</say>"
                       "<say>large {count(u in unit.side.units where u.figures is 10)}</say>"
                       "<each id='u' in='unit.command.troops'><say>size {u.figures}</say></each>"));
    test_do(game, "hide unit=b");
    const GdOutcome *outcome = test_do(game, "p unit=a");
    g_assert_cmpstr(audience_of(outcome, "units 6"), ==, "red");
    g_assert_cmpstr(audience_of(outcome, "men 21"), ==, "red");
    g_assert_cmpstr(audience_of(outcome, "shaken 2"), ==, "red");
    g_assert_cmpstr(audience_of(outcome, "size 6"), ==, "red");
    g_assert_null(audience_of(outcome, "large 3"));
    g_assert_null(audience_of(outcome, "size 4"));
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {STEPS("<say>{count(u in 3)}</say>"), "“3” is not a group"},
        {STEPS("<say>{sum(u in game.units)}</say>"), "Write sum() as in"},
        {STEPS("<say>{best(u in game.units)}</say>"), "Write best() as in"},
        {STEPS("<say>{count(game.units where shaken)}</say>"), "Write count() as in"},
        {STEPS("<say>{cuont(u in game.units)}</say>"), "Did you mean “count”"},
        {STEPS("<say>{count(u in game.units where u.shakn)}</say>"), "Did you mean “shaken”"},
        {STEPS("<say>{count(u in game.units) + u.figures}</say>"), "Nothing is called “u”"},
        {STEPS("<say>{count(u in game.units}</say>"), "a bracket is not closed"},
        {STEPS("<say>{unit.command.trops}</say>"), "Did you mean “troops”"},
        {STEPS("<lose who='unit.command' figures='1'/>"), "a command where a unit is needed"},
        {STEPS("<input id='c' type='command' from='game.units'/>"), "not a group of what"},
        {STEPS("<let id='g' is='game.units'/><let id='g' is='game.sides'/>"), "another kind"},
        {STEPS("<say>{count(a in game where any(b in game where any(c in game where any(d in game "
               "where any(e in game)))))}</say>"),
         "at most 4 deep"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = g_strdup_printf("<rules id='t'>" PARTS "%s</rules>", cases[i][0]);
        test_assert_contains(test_cli(1, "check %s", test_write("bad.xml", xml)), cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/groups/expressions", test_expressions);
    test_add("/groups/own-names-win", test_own_names_win);
    test_add("/groups/several-units", test_several_units);
    test_add("/groups/command-values", test_command_values);
    test_add("/groups/hidden-members", test_hidden_members);
    test_add("/groups/mistakes", test_mistakes);
    return g_test_run();
}
