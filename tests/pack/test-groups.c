/* Commands, groups and the expressions over them. */
#include "pack-support.h"
#include "scenario.h"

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

static void test_bodies_act(void)
{
    g_autoptr(GdGame) game = brigades(
        "<phase id='go' sequence='sides' before='play'/>"
        "<procedure id='p' phase='go' once='turn'><input id='brigade' type='command'/>"
        "<call procedure='q' firers='brigade.general'/></procedure>"
        "<procedure id='q' label='Volley' phase='go' once='turn'><input id='firers' type='units'/>"
        "<say>[{firers}]</say></procedure>");
    go_to_phase(game, "play");
    go_to_phase(game, "go");
    test_assert_says(test_do(game, "p brigade=one"), "[G (1)]");
    test_do(game, "p brigade=two");
    test_stopped(game, "p brigade=one", GD_WARNED, "First has acted already");
    test_stopped(game, "p brigade=three", GD_WARNED, "not the turn of Third");
    test_assert_says(test_do(game, "q firers=a,b"), "Volley: A (2) and B (3)");
    test_stopped(game, "q firers=c,b", GD_WARNED, "B (3) has acted already");
    test_stopped(game, "q firers=c,z", GD_WARNED, "not the turn of Z (8)");
}

static void test_steps_for_all(void)
{
    g_autoptr(GdGame) game = brigades(
        "<procedure id='p'><input id='firers' type='units'/><input id='target' type='enemy'/>"
        "<input id='cry' type='text' default=\"'Fire'\"/>"
        "<input id='all' type='units' default='target.command'/>"
        "<set what='firers.shaken' to='no'/><add what='all.nerve' amount='D6'/>"
        "<may-move who='firers' distance='6'/><later turns='1' text='Heard: {cry}'/></procedure>");
    test_do(game, "p firers=b,c target=z cry=100%s --dice 4");
    g_assert_cmpint(test_fact(game, "b", "shaken") + test_fact(game, "c", "shaken"), ==, 0);
    g_assert_cmpint(test_fact(game, "y", "nerve") + test_fact(game, "z", "nerve"), ==, 12);
    g_assert_true(gd_has(test_thing(game, "c"), FACT_MOVE));
    test_assert_says(test_do(game, "next"), "Heard: 100%s");
    test_stopped(game, "p firers=b,c target=a", GD_WARNED, "A (2) is on the same side");
    test_stopped(game, "p firers=b,c target=c", GD_REFUSED, "other than C (4)");
}

static void test_losses_and_words_for_all(void)
{
    g_autoptr(GdGame) game =
        brigades("<stat id='form' label='Form' default='line'><choice id='line'/><choice "
                 "id='square'/></stat>"
                 "<stat id='cry' type='text'/>"
                 "<procedure id='p'><input id='hit' type='units'/><lose who='hit' figures='D6'/>"
                 "<recover who='hit' figures='1'/><set what='hit.form' to='square'/></procedure>"
                 "<procedure id='q'><input id='unit'/><lose who='unit.men' as='captured'/>"
                 "<set what='unit.command.cry' to=\"'Hurrah'\"/></procedure>");
    test_do(game, "p hit=a,b --dice 3");
    g_assert_cmpint(test_figures(game, "a"), ==, 8);
    g_assert_cmpint(test_figures(game, "b"), ==, 4);
    g_assert_true(gd_is(test_thing(game, "b"), "form", "square"));
    g_assert_true(gd_is(test_thing(game, "c"), "form", "line"));
    test_do(game, "q unit=y");
    g_assert_cmpint(gd_unit_away(test_thing(game, "y"), GD_LOSS_CAPTURED), ==, 10);
    g_assert_true(gd_is(test_thing(game, "z"), "cry", "Hurrah"));
}

static void test_bodies_take_goes(void)
{
    g_autoptr(GdGame) game =
        brigades("<phase id='act' sequence='sides' units='2'/>"
                 "<procedure id='p' phase='act'><input id='brigade' type='command'/></procedure>"
                 "<procedure id='q' phase='act'><input id='firers' type='units'/></procedure>");
    go_to_phase(game, "act");
    test_stopped(game, "q firers=a,b,c", GD_WARNED, "not the turn of C (4)");
    test_do(game, "q firers=e,f");
    test_stopped(game, "p brigade=one", GD_WARNED, "not the turn of First");
    gd_outcome_free(gd_game_undo(game));
    test_do(game, "p brigade=one");
    test_do(game, "q firers=a,b,e");
    test_stopped(game, "q firers=f", GD_WARNED, "not the turn of F");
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

static void test_make_split_merge(void)
{
    g_autoptr(GdGame) game = brigades(
        "<procedure id='raise'><input id='unit'/><each-unit id='u' of='unit.command'>"
        "<make when='u.shaken' id='new' type='foot' in='u' name='Picket of {u}' figures='3'/>"
        "<set what='new.nerve' to='9'/></each-unit></procedure>"
        "<procedure id='halve'><input id='unit'/><input id='n'/>"
        "<split id='half' who='unit' figures='n'/><report id='men' is='half.figures'/></procedure>"
        "<procedure id='pool'><input id='unit'/><input id='others' type='units'/>"
        "<merge who='others' into='unit'/></procedure>");
    test_assert_says(test_do(game, "raise unit=a"), "Picket of C (10) joins First with 3 figures.");
    g_assert_cmpuint(gd_state_count(gd_game_state(game), GD_KIND_UNIT), ==, 10);
    g_assert_cmpint(test_fact(game, "picket-of-b", "nerve"), ==, 9);

    const GdOutcome *outcome = test_do(game, "halve unit=b n=50");
    test_assert_says(outcome, "B, detachment (11) is formed with 5 figures from B (3).");
    assert_measure(outcome, "men", 5);
    assert_measure(test_do(game, "halve unit=b n=1"), "men", 0);

    test_do(game, "lose unit=c figures=1");
    test_assert_says(test_do(game, "pool unit=a others=a,b,c"), "3 + 11 = 14 figures");
    g_assert_cmpint(test_fact(game, "a", "loss.dead"), ==, 1);
    test_stopped(game, "pool unit=a others=z", GD_REFUSED, "on different sides");
    const char *shown = test_cli(0, "show %s", gd_game_path(game));
    test_assert_contains(shown, "A (a)  14/15");
    g_assert_null(strstr(shown, "0/0"));
}

static void test_too_many_made(void)
{
    g_autoptr(GdGame) game = brigades(STEPS("<repeat times='100'><repeat times='100'>"
                                            "<make type='foot' in='unit'/></repeat></repeat>"));
    test_stopped(game, "p unit=a", GD_REFUSED, "too many steps");
}

static void test_remove_transfer_score(void)
{
    g_autoptr(GdGame) game = brigades(
        "<procedure id='rout'><input id='unit'/><remove who='unit.command'/>"
        "<score side='unit.enemy' points='unit.command.units-lost' text='{unit.command} routs.'/>"
        "<report id='score' is='unit.enemy.score'/></procedure>"
        "<procedure id='leave'><input id='unit'/><remove who='unit' lost='no'/>"
        "<report id='lost' is='unit.side.units-lost'/></procedure>"
        "<procedure id='take'><input id='unit'/><input id='prize' type='unit'/>"
        "<transfer who='prize' to='unit'/></procedure>");
    test_do(game, "scoring per-unit=10");
    assert_measure(test_do(game, "leave unit=f"), "lost", 0);
    g_assert_false(gd_unit_in_play(test_thing(game, "f")));
    const GdOutcome *outcome = test_do(game, "rout unit=a");
    test_assert_says(outcome, "Blue is awarded 3 points: First routs.");
    assert_measure(outcome, "score", 43);

    test_do(game, "lose unit=z figures=4");
    test_assert_says(test_do(game, "take unit=e prize=z"), "Z (8) goes over to Red.");
    g_assert_true(test_thing(game, "z")->parent == test_thing(game, "two"));
    g_assert_cmpint(test_fact(game, "z", "loss.dead"), ==, 0);
}

static void test_hide_and_reveal(void)
{
    g_autoptr(GdGame) game = brigades(
        "<at id='ambush' start='battle'><hide who='those(u in game.units where u.figures is 4)'/>"
        "</at><procedure id='lurk'><input id='unit'/><hide who='unit.command' as='Dust'/>"
        "<make type='foot' in='unit' name='Scouts' hidden='yes'/></procedure>"
        "<procedure id='spot'><input id='unit'/><reveal who='unit.enemy'/></procedure>");
    g_assert_cmpint(test_fact(game, "c", "number"), ==, 901);
    g_assert_cmpint(test_fact(game, "e", "number"), ==, 4);
    const GdOutcome *outcome = test_do(game, "lurk unit=e");
    g_assert_null(audience_of(outcome, "Put the blind “Dust” in place of E (4)."));
    g_assert_cmpstr(audience_of(outcome, "Scouts (902) joins"), ==, "red");
    g_autoptr(GdView) view = gd_view_new(game, "blue", NULL);
    g_assert_null(gd_state_find(view->state, "e"));
    g_assert_null(gd_state_find(view->state, "scouts"));

    outcome = test_do(game, "spot unit=z");
    g_assert_null(audience_of(outcome, "The blind “Dust” is E (4)."));
    g_assert_null(audience_of(outcome, "Scouts (9) is revealed."));
    test_do(game, "spot unit=z");
}

#define MINE                                                                                       \
    "<phase id='late' label='Late'/><stat id='plan' seen-by='side' default='1'/>"                  \
    "<routine id='blast'><input id='at' type='units'/><input id='size'/><each id='u' in='at'>"     \
    "<roll id='r' plus='size'/><lose who='u' figures='r'/></each></routine>"

static void test_later(void)
{
    g_autoptr(GdGame) game = brigades(
        MINE "<procedure id='p'><input id='unit'/><input id='at' type='enemies'/>"
             "<later turns='1' phase='late' text='A mine explodes under {at}.' procedure='blast' "
             "size='1'/></procedure>"
             "<procedure id='q'><input id='unit'/><later turns='unit.plan' text='Signal' "
             "procedure='blast' at='unit.side.troops' size='0'/></procedure>");
    test_assert_says(test_do(game, "p unit=a at=y,z"),
                     "Turn 2, Late: A mine explodes under Y (7) and Z (8).");
    g_autofree char *omissions = gd_scenario_omissions(gd_game_state(game));
    test_assert_contains(omissions, "leaves out 1 effect");
    test_assert_contains(omissions, "A mine explodes under Y (7) and Z (8).");
    test_do(game, "delete unit=y");
    test_do(game, "next");
    test_do(game, "next");
    g_assert_cmpint(test_figures(game, "z"), ==, 10);
    g_assert_null(audience_of(test_do(game, "next --dice 3"), "Event: A mine explodes"));
    g_assert_cmpint(test_figures(game, "z"), ==, 6);

    /* One that rests on a secret is its side's, and the GM can put it off or cancel it. */
    g_assert_cmpstr(audience_of(test_do(game, "q unit=a"), "Turn 3: Signal"), ==, "red");
    test_do(game, "postpone event=2");
    go_to_phase(game, "play");
    g_assert_cmpint(test_figures(game, "a"), ==, 10);
    g_assert_cmpstr(audience_of(test_do(game, "happen event=2 --dice 2,1,1,1,1"), "Event: Signal"),
                    ==, "red");
    g_assert_cmpint(test_figures(game, "a"), ==, 8);
}

static void test_later_again(void)
{
    g_autoptr(GdGame) game =
        brigades("<routine id='burn'><input id='unit'/><add what='unit.nerve' amount='1'/>"
                 "<say when='turn is 6'>{1 / (turn - 6)}</say>"
                 "<later turns='0' text='It burns.' procedure='burn'/></routine>" STEPS(
                     "<call procedure='burn'/>"));
    test_do(game, "p unit=a");
    for (int turn = 2; turn <= 5; turn++)
        test_do(game, "next");
    g_assert_cmpint(test_fact(game, "a", "nerve"), ==, 7);
    g_assert_cmpuint(gd_state_count(gd_game_state(game), GD_KIND_RECORD), <=, 3);
    test_stopped(game, "next", GD_WARNED, "divides by zero");
    test_do(game, "next --overrule");
    g_assert_cmpint(test_fact(game, "game", "turn"), ==, 6);
}

static void test_break_points(void)
{
    g_autoptr(GdGame) game = brigades(
        "<state id='beaten' label='Beaten' of='side'/>"
        "<break-point id='c' at='up(command.all-troops / 2)' state='broken'/>"
        "<break-point id='s' of='side' at='2' lost='side.commands.broken' state='beaten'/>");
    const char *path = gd_game_path(game);
    test_do(game, "set unit=d break-point=4");
    test_do(game, "lose unit=c figures=4");
    test_assert_contains(test_cli(0, "show %s --as blue", path),
                         "First (one)  Staff 9  Break point 2 (1 lost)");
    const GdOutcome *outcome = test_do(game, "set unit=b out=yes");
    test_assert_says(outcome, "First has reached its break point: 2 lost, and it breaks at 2.");
    g_assert_cmpint(test_fact(game, "one", "broken"), ==, 1);
    g_assert_cmpint(test_fact(game, "red", "beaten"), ==, 0);

    /* The GM lifts it, and it stays lifted until more is lost. */
    test_do(game, "set unit=one broken=no general=Ney");
    test_do(game, "lose unit=a figures=1");
    g_assert_cmpint(test_fact(game, "one", "broken"), ==, 0);
    test_do(game, "lose unit=a figures=9");
    g_assert_cmpint(test_fact(game, "one", "broken"), ==, 1);
    g_assert_cmpint(test_fact(game, "d", "broken"), ==, 0);
    test_assert_contains(test_cli(0, "show %s", path), "General: Ney  Staff 9  [Broken]");
    test_assert_says(test_do(game, "set unit=d break-point=3"), "Red: Beaten.");

    g_autoptr(GString) json = g_string_new(test_cli(0, "show %s --json", path));
    g_string_replace(json, " ", "", 0);
    g_string_replace(json, "\n", "", 0);
    test_assert_contains(json->str,
                         "\"stats\":{\"staff\":9},\"details\":{},\"states\":[\"broken\"]");
    test_assert_contains(json->str, "\"leader\":\"g\",\"break_point\":{\"lost\":3,\"at\":2}");
}

static void test_break_point_of_itself(void)
{
    g_autoptr(GdGame) game = brigades("<break-point id='c' at='command.break-point'/>" STEPS(
        "<say>{unit.command.break-point}</say>"));
    test_stopped(game, "p unit=a", GD_REFUSED, "worked out from itself");
    test_do(game, "set unit=one break-point=1");
    test_assert_says(test_do(game, "lose unit=c figures=4"), "First has reached its break point");
}

static void test_exported(void)
{
    g_autoptr(GdGame) game = brigades("");
    test_do(game, "set unit=two staff=5 break-point=3");
    const char *copy = test_path("copy.xml");
    test_cli(0, "save-scenario %s --output %s", gd_game_path(game), copy);
    g_autoptr(GdGame) again = test_game(copy, NULL);
    g_assert_cmpint(test_fact(again, "two", "staff"), ==, 5);
    g_assert_cmpint(test_fact(again, "two", FACT_BREAK_POINT), ==, 3);
}

static void test_side_added_again(void)
{
    g_autoptr(GdGame) game = brigades("");
    test_do(game, "add-objective name=Plot points=5 for=blue");
    test_do(game, "add-objective name=Hill points=2");
    test_do(game, "claim objective=hill side=blue");
    test_do(game, "delete unit=blue");
    test_do(game, "add-side name=Blue");
    g_assert_null(gd_state_find(gd_game_state(game), "objective.plot"));
    g_assert_false(gd_has(test_thing(game, "objective.hill"), FACT_OBJECTIVE_HOLDER));
    g_assert_nonnull(test_thing(game, "blue"));
}

static void test_generals_word(void)
{
    g_autoptr(GdGame) game = test_game("generals-word", NULL);
    test_do(game, "command unit=k9 troops=k10 --dice 2,2 --force");
    test_do(game, "melee unit=k10 target=d4 led=yes --force --dice 3,3,3,3,1,1,1,1,1,1,1");
    g_assert_cmpint(test_fact(game, "king", FACT_SCORE_GIVEN), ==, 1);
    g_assert_cmpint(test_figures(game, "k9"), ==, 0);
    go_to_phase(game, "melee");
    go_to_phase(game, "fire");
    g_assert_cmpint(test_figures(game, "colonel-heavy-brigade"), ==, 1);
    g_assert_cmpint(test_fact(game, "heavy", "staff"), ==, 7);
    test_random_battle("generals-word", "turns=3", 1, 600);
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
        {STEPS("<resize who='unit.command' figures='1'/>"), "a command where a unit is needed"},
        {STEPS("<lose who='game.sides' figures='1'/>"), "a group of units"},
        {STEPS("<lose who='unit.men' figures='1'/>"), "Leave out “figures”"},
        {STEPS("<lose id='x' who='unit.command' figures='1'/>"), "in an <each>"},
        {STEPS("<input id='c' type='command' from='game.units'/>"), "not a group of what"},
        {STEPS("<make type='fot' in='unit'/>"), "Did you mean “foot”"},
        {STEPS("<make type='foot' in='3'/>"), "a command, a side or a unit"},
        {STEPS("<hide who='game.sides'/>"), "a group of units"},
        {STEPS("<later turns='1' text='x' phase='ply'/>"), "Did you mean “play”"},
        {STEPS("<later turns='1' text='x' unit='unit'/>"), "needs the attribute “procedure”"},
        {STEPS("<later turns='1' text='x' procedure='p' unti='unit'/>"), "Did you mean “unit”"},
        {"<break-point id='b' at='2' state='shaken'/>", "of=\"command\"/>"},
        {"<break-point id='b' at='2'/><break-point id='c' at='3'/>", "one <break-point> for"},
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
    test_add("/groups/bodies-act", test_bodies_act);
    test_add("/groups/generals-word", test_generals_word);
    test_add("/groups/steps-for-all", test_steps_for_all);
    test_add("/groups/losses-and-words-for-all", test_losses_and_words_for_all);
    test_add("/groups/bodies-take-goes", test_bodies_take_goes);
    test_add("/groups/hidden-members", test_hidden_members);
    test_add("/groups/make-split-merge", test_make_split_merge);
    test_add("/groups/too-many-made", test_too_many_made);
    test_add("/groups/remove-transfer-score", test_remove_transfer_score);
    test_add("/groups/hide-and-reveal", test_hide_and_reveal);
    test_add("/groups/later", test_later);
    test_add("/groups/later-again", test_later_again);
    test_add("/groups/break-points", test_break_points);
    test_add("/groups/break-point-of-itself", test_break_point_of_itself);
    test_add("/groups/exported", test_exported);
    test_add("/groups/side-added-again", test_side_added_again);
    test_add("/groups/mistakes", test_mistakes);
    return g_test_run();
}
