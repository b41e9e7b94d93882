/* Figures, weapons, charts that act, damage tracks, formulas on the roster, and points. */
#include "load-rules.h"
#include "odds.h"
#include "pack-support.h"
#include "worked-out.h"
#include "xml.h"

#define SECTION                                                                                    \
    "<role id='sergeant' label='Sergeant'/><role id='medic' label='Medic'/>"                       \
    "<stat id='wounds' label='Wounds' of='figure' default='0'/>"                                   \
    "<state id='prone' label='Prone' of='figure'/>"                                                \
    "<type id='t' label='Section' figures='5'><figure id='nco' role='sergeant'/>"                  \
    "<figure id='doc' name='Doc' role='medic'/></type>"

#define WEAPONS                                                                                    \
    "<keyword id='pierce' label='Piercing' help='Goes through.'/><keyword id='slow' "              \
    "label='Slow'/>"                                                                               \
    "<weapon id='rifle' label='Rifle' range='24in' shots='1' hit='4+' damage='1'/>"                \
    "<weapon id='lmg' label='Light gun' range='30in' shots='4' hit='5+' damage='d3' "              \
    "keywords='pierce 2, slow'/><weapon id='knife' label='Knife' range='-'/>"                      \
    "<stat id='weapons' label='Weapons' holds='weapons' default='8 x Rifle, lmg'/>"

#define HULL                                                                                       \
    "<stat id='hull' label='Hull' type='track' default='12'>"                                      \
    "<mark left='0' label='Sunk'><lose who='unit' figures='unit.figures'/></mark>"                 \
    "<mark left='50%' label='Holed' help='It is slow.'><say>{unit} leaks.</say></mark></stat>"

/* Units a of the side red and z of the side blue are of the type t, if there is one. */
static const char *scenario(const char *parts)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario id='t' title='T'><rules id='t' name='T' version='2'><phase id='play'/>%s%s"
        "</rules><side id='red' name='Red'><unit id='a' name='A' type='t'/></side>"
        "<side id='blue' name='Blue'><unit id='z' name='Z' type='t'/></side></scenario>",
        parts, strstr(parts, "<type ") ? "" : "<type id='t' label='Troops' figures='5'/>");
    return test_write("arms.xml", xml);
}

/* With a procedure "go" of these steps, between a unit and a target. */
static GdGame *game_with(const char *parts, const char *steps)
{
    g_autofree char *all = g_strdup_printf("%s<procedure id='go' label='Go'><input id='unit'/>"
                                           "<input id='target' type='enemy'/>%s</procedure>",
                                           parts, steps);
    return test_game(scenario(all), NULL);
}

static const GdOutcome *go(GdGame *game, const char *more)
{
    g_autofree char *line = g_strconcat("go unit=a target=z ", more, NULL);
    return test_do(game, line);
}

static void assert_reference_has(GdGame *game, const char *part)
{
    g_autofree char *tables = reference(game, NULL);
    test_assert_contains(tables, part);
}

static void assert_worked_out(GdGame *game, const char *viewer, const char *id, const char *words)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GArray) items = gd_view_worked_out(view, gd_state_find(view->state, id));
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < items->len; i++) {
        g_autofree char *one = gd_worked_out_words(&g_array_index(items, GdWorkedOut, i));
        g_string_append_printf(all, "%s%s", i ? ", " : "", one);
    }
    g_assert_cmpstr(all->str, ==, words);
}

static guint singled_out(GdGame *game, const char *unit)
{
    return gd_thing_children(test_thing(game, unit))->len;
}

static void test_pick_at_random(void)
{
    g_autoptr(GdGame) game =
        game_with(SECTION, "<pick id='man' from='target.men'/><add what='man.wounds' amount='1'/>"
                           "<lose who='man' when='man.wounds is 2'/>");
    test_assert_says(go(game, "--dice 1"), "Sergeant of Z (2): Wounds is now 1.");
    g_assert_cmpint(test_fact(game, "z-nco", "wounds"), ==, 1);
    g_assert_cmpint(test_fact(game, "z-doc", "wounds"), ==, 0);
    test_assert_says(go(game, "--dice 1"), "Sergeant of Z (2) is killed.");
    g_assert_cmpint(test_figures(game, "z"), ==, 4);

    test_assert_says(go(game, "--dice 4"), "1: Doc of Z (2); 2 to 4: A man of Z (2)");
    g_assert_cmpuint(singled_out(game, "z"), ==, 3);
    g_assert_cmpint(test_fact(game, "z", "men"), ==, 2);
    g_assert_cmpint(test_fact(game, "z", "wounds"), ==, 0);
    gd_outcome_free(gd_game_undo(game));
    g_assert_cmpuint(singled_out(game, "z"), ==, 2);
    g_assert_cmpint(test_fact(game, "z", "men"), ==, 3);
}

static void test_pick_otherwise(void)
{
    g_autoptr(GdGame) game = game_with(
        SECTION, "<pick id='lead' from='unit.men' role='sergeant medic'/>"
                 "<say>{lead} leads.</say><lose who='lead' as='wounded'/>"
                 "<pick id='hit' from='target.men' where='not hit.prone' prompt='Who is hit?'/>"
                 "<set what='hit.prone' to='yes'/><report id='prone' is='target.prone'/>"
                 "<report id='down' is='unit.wounded'/>");
    const GdOutcome *outcome = go(game, "--answer z-doc");
    test_assert_says(outcome, "Sergeant of A (1) leads.");
    test_assert_says(outcome, "Doc of Z (2): Prone.");
    test_stopped(game, "go unit=a target=z --answer z-doc", GD_REFUSED, "Who is hit?");
    test_assert_says(go(game, ""), "Doc of A (1) leads.");
    outcome = go(game, "");
    test_assert_says(outcome, "– leads.");
    assert_measure(outcome, "prone", 3);
    assert_measure(outcome, "down", 2);
}

/* Going through a unit's men leaves no trace of those to whom nothing happened, or who died. */
static void test_ranks_close(void)
{
    g_autoptr(GdGame) game = game_with(
        SECTION, "<each id='man' in='target.men'><roll id='r'/>"
                 "<lose who='man' when='r is 6'/><lose who='man' as='fled' when='r is 5'/>"
                 "</each><report id='able' is='count(m in target.men where m.able)'/>");
    assert_measure(go(game, "--dice 1,1,6,5,1"), "able", 3);
    g_assert_cmpuint(singled_out(game, "z"), ==, 2);
    g_assert_cmpint(test_fact(game, "z", "men"), ==, 1);
    g_assert_cmpint(test_fact(game, "z", "away.dead"), ==, 1);
    g_assert_cmpint(test_fact(game, "z", "away.fled"), ==, 1);
    g_assert_cmpint(test_fact(game, "z", "loss.dead"), ==, 1);
}

static void test_one_of_the_ranks_by_name(void)
{
    g_autoptr(GdGame) game =
        game_with(SECTION "<routine id='hurt'><input id='who' type='figure'/>"
                          "<add what='who.wounds' amount='1'/></routine>",
                  "<let id='man' is='first(m in target.men where not m.role)'/>"
                  "<call procedure='hurt' who='man'/><add what='man.wounds' amount='1'/>"
                  "<report id='worst' is='highest(m.wounds for m in target.men)'/>");
    assert_measure(go(game, ""), "worst", 2);
    g_assert_cmpuint(singled_out(game, "z"), ==, 3);
}

static void test_figure_input(void)
{
    g_autoptr(GdGame) game =
        game_with(SECTION, "<input id='man' from='unit.men'/><lose who='man' as='wounded'/>"
                           "<each id='down' in='unit.fallen' where='down.role is medic'>"
                           "<recover who='down'/></each>");
    test_assert_says(go(game, "man=a-doc"), "Put Doc of A (1) back on the table.");
    test_assert_says(go(game, "man=a"), "Take 1 figure off A (1): Wounded.");
    g_assert_cmpint(test_fact(game, "a", "away.wounded"), ==, 1);
    test_stopped(game, "go unit=a target=z man=z-doc", GD_REFUSED, "is not one of these");
}

static void test_secret_stat_of_a_figure(void)
{
    g_autoptr(GdGame) game =
        game_with(SECTION "<state id='spy' label='Spy' of='figure' seen-by='gm'/>",
                  "<pick id='man' from='target.men' where='man.spy'/><say>{man} is one.</say>");
    test_do(game, "set unit=z-doc,z-nco spy=yes");
    const GdOutcome *outcome = go(game, "--dice 2");
    test_assert_says(outcome, "Doc of Z (2) is one.");
    g_autoptr(GdView) view = gd_view_new(game, "red", NULL);
    g_autoptr(GPtrArray) heard = gd_view_trace(view, outcome->trace);
    g_autofree char *text = test_trace_text(heard);
    g_assert_null(strstr(text, "Doc"));
}

static void test_man_with_only_a_secret(void)
{
    g_autoptr(GdGame) game =
        game_with("<state id='spy' of='figure' seen-by='side'/>",
                  "<pick id='man' from='target.men'/><set what='man.spy' to='yes'/>");
    go(game, "");
    g_assert_cmpuint(singled_out(game, "z"), ==, 1);
    g_autoptr(GdView) own = gd_view_new(game, "blue", NULL);
    g_autoptr(GdView) other = gd_view_new(game, "red", NULL);
    g_assert_cmpuint(gd_state_count(own->state, GD_KIND_FIGURE), ==, 1);
    g_assert_cmpuint(gd_state_count(other->state, GD_KIND_FIGURE), ==, 0);
    g_assert_cmpint(gd_unit_figures(gd_state_find(other->state, "z")), ==, 5);
}

static void test_old_reading_of_a_unit(void)
{
    g_autoptr(GdGame) game = game_with(SECTION, "<report id='first' is='unit.wounds'/>");
    test_do(game, "set unit=a-nco wounds=3");
    assert_measure(go(game, ""), "first", 3);
    test_do(game, "set unit=a-nco status=dead");
    assert_measure(go(game, ""), "first", 0);
}

static void test_several_weapons(void)
{
    g_autoptr(GdGame) game = game_with(
        WEAPONS, "<input id='gun' from='unit.weapons'/>"
                 "<say>{gun}: {gun.range}, {gun.damage}, {gun.pierce}. {unit.weapons}.</say>"
                 "<report id='shots' is='unit.weapons.shots'/>"
                 "<report id='rifles' is='unit.weapons.rifle'/>"
                 "<report id='kinds' is='unit.weapons.kinds'/>"
                 "<lose who='target' figures='gun.damage'/><drop what='unit.weapons' item='gun'/>"
                 "<equip what='target.weapons' item='gun'/>");
    const GdOutcome *outcome = go(game, "gun=lmg --dice 3");
    test_assert_says(outcome, "Light gun: 30″, D3, 2. 8\u00a0×\u00a0Rifle, Light gun.");
    assert_measure(outcome, "shots", 12);
    assert_measure(outcome, "rifles", 8);
    assert_measure(outcome, "kinds", 2);
    g_assert_cmpint(test_figures(game, "z"), ==, 2);
    g_assert_cmpstr(gd_get_text(test_thing(game, "z"), "weapons"), ==, "8 rifle, 2 lmg");
    test_stopped(game, "go unit=a target=z gun=lmg", GD_REFUSED, "not one of these: rifle.");
    test_assert_says(go(game, ""), "Rifle: 24″, 1, 0.");
    assert_reference_has(game, "Light gun|30″|4|5+|D3|Piercing\u00a02, Slow\nKnife|–|0|–|–|–");
    assert_reference_has(game, "Piercing|Goes through.");
}

static void test_typing_weapons(void)
{
    static const char *const typed[][2] = {
        {"2 rifle", "2 rifle"},
        {"Rifle x2; light gun", "2 rifle, lmg"},
        {"rifle (3), 2× kni, rifle", "4 rifle, 2 knife"},
        {"8\u00a0×\u00a0Rifle, Light gun", "8 rifle, lmg"},
        {"-", "-"},
    };
    g_autoptr(GdGame) game = game_with(WEAPONS, "");
    for (guint i = 0; i < G_N_ELEMENTS(typed); i++) {
        g_autofree char *line = g_strdup_printf("set unit=a 'weapons=%s'", typed[i][0]);
        test_do(game, line);
        g_assert_cmpstr(gd_get_text(test_thing(game, "a"), "weapons"), ==, typed[i][1]);
    }
    test_stopped(game, "set unit=a weapons=spear", GD_REFUSED, "“spear” is not one of these");
    test_stopped(game, "set unit=a 'weapons=1001 rifle'", GD_REFUSED, "1000 at most");
    test_stopped(game, "adjust unit=a weapons=+1", GD_REFUSED, "not a number");

    test_do(game, "add-weapon name=Cannon like=rifle damage=2D6 keywords=slow");
    assert_reference_has(game, "Cannon|24″|1|4+|2D6|Slow");
}

static void test_merged_weapons(void)
{
    g_autoptr(GdGame) game =
        game_with(WEAPONS "<stat id='heavy' holds='weapons' baggage='yes' default='lmg'/>", "");
    test_do(game, "add-unit to=red type=t name=B");
    test_do(game, "merge unit=b into=a");
    g_assert_cmpstr(gd_get_text(test_thing(game, "a"), "heavy"), ==, "2 lmg");
    g_assert_cmpstr(gd_get_text(test_thing(game, "a"), "weapons"), ==, "8 rifle, lmg");
}

static void test_text_and_dice_stats(void)
{
    g_autoptr(GdGame) game = game_with(
        "<stat id='captain' label='Captain' type='text'/><die id='odd' label='Odd die' faces='1 "
        "3'/>"
        "<stat id='skill' label='Skill' type='dice' default='d8'/>",
        "<say when=\"unit.captain is 'Hardy &amp; Co'\">{unit.captain} rolls {unit.skill}.</say>"
        "<set what='target.captain' to='unit.captain'/><set what='unit.captain' to=\"'Smith'\"/>"
        "<set what='unit.skill' to='unit.skill + 1'/><set what='target.skill' to='odd'/>");
    test_do(game, "set unit=a 'captain=Hardy & Co'");
    const GdOutcome *outcome = go(game, "");
    test_assert_says(outcome, "Hardy & Co rolls D8.");
    test_assert_says(outcome, "Z (2): Skill is now Odd die.");
    g_assert_cmpstr(gd_get_text(test_thing(game, "z"), "captain"), ==, "Hardy & Co");
    g_assert_cmpstr(gd_get_text(test_thing(game, "a"), "skill"), ==, "D8+1");
    test_stopped(game, "set unit=a skill=good", GD_REFUSED, "neither a number nor dice");
}

static void test_needs_and_distances(void)
{
    g_autoptr(GdGame) game =
        game_with("<stat id='save' label='Save' type='needs' default='4+'/>"
                  "<stat id='move' label='Move' type='distance' default='6in'/>",
                  "<add what='unit.save' amount='1'/><say>It moves {unit.move / 4}.</say>");
    const GdOutcome *outcome = go(game, "");
    test_assert_says(outcome, "Save is now 5+.");
    test_assert_says(outcome, "It moves 1.5″.");
    test_assert_says(test_do(game, "set unit=a move=8"), "8″");
    test_assert_says(test_do(game, "set unit=a save=3+"), "3+");
}

static void test_export(void)
{
    g_autoptr(GdGame) game = test_game("round-shot", NULL);
    test_do(game, "set unit=wren hull=5 'guns=2 carronade' 'captain=O <B> & Co'");
    const char *path = test_path("kept.xml");
    test_cli(0, "save-scenario %s -o %s", gd_game_path(game), path);
    g_autoptr(GdGame) again = gd_game_create(NULL, &(GdSetup){path}, NULL);
    const GdThing *wren = test_thing(again, "wren");
    g_assert_cmpstr(gd_get_text(wren, "guns"), ==, "2 carronade");
    g_assert_cmpstr(gd_get_text(wren, "captain"), ==, "O <B> & Co");
    g_assert_cmpint(gd_get_int(wren, "hull-full"), ==, 12);
    g_autofree char *xml = NULL;
    g_assert_true(g_file_get_contents(path, &xml, NULL, NULL));
    g_assert_null(strstr(xml, "rigging-full"));
}

static void test_charts_as_printed(void)
{
    g_autoptr(GdGame) game = game_with(
        "<chart id='hit' label='Hit'><column is='0-6in'/><column is='6-12in'/>"
        "<column is='over 12in'/><row is='1-3'>3+ 4+ -</row><row is='4+'>−1 0 1</row></chart>"
        "<chart id='harm' label='Harm' cells='dice'><column id='a'/><column id='b'/>"
        "<row is='1'>2d6 + 1 | 3</row></chart>"
        "<chart id='notes' label='Notes' cells='text'><column label='Near'/><column label='Far'/>"
        "<row text='Turn {turn}'><cell>Within {distance(2)}</cell><cell>a | b</cell></row>"
        "<row when='no'>Never | shown</row></chart>",
        "<report id='near' is='hit(3, 6)'/><report id='middle' is='hit(2, 6.5)'/>"
        "<report id='far' is='hit(1, 12.5)'/><report id='low' is='hit(9, 0)'/>"
        "<say>{harm(1, a)}</say>");
    const GdOutcome *outcome = go(game, "");
    assert_measure(outcome, "near", 3);
    assert_measure(outcome, "middle", 4);
    assert_measure(outcome, "far", 0);
    assert_measure(outcome, "low", -1);
    test_assert_says(outcome, "2D6+1");
    assert_reference_has(game, "|0″ to 6″|6″ to 12″|over 12″\n1 to 3|3+|4+|–\n4 or more|-1|0|1");
    assert_reference_has(game, "|Near|Far\nTurn 1|Within 2″|a | b\n\n");
}

#define CRITICALS                                                                                  \
    HULL "<chart id='crit' label='Critical' roll='D6' cells='text'><input id='ship' label='Ship' " \
         "type='unit'/>"                                                                           \
         "<row is='1-3'>{ship} is lucky.</row><row is='4'>?</row>"                                 \
         "<row is='5'>A hole. <damage what='ship.hull' amount='D3'/></row>"                        \
         "<row is='6+' then='crit'>Again. <damage what='ship.hull'/></row></chart>"

static void test_chart_for_d66(void)
{
    g_autoptr(GdGame) game =
        game_with("<chart id='fate' roll='D66' cells='text'><row is='11-36'>Calm.</row>"
                  "<row is='41-66'>Storm.</row></chart>",
                  "<consult chart='fate'/>");
    test_assert_says(go(game, "--dice 36"), "Calm.");
    test_assert_says(go(game, "--dice 41"), "Storm.");
}

static void test_consult(void)
{
    g_autoptr(GdGame) game = game_with(
        CRITICALS, "<consult chart='crit' ship='target'><modifier id='rake' label='Rake' add='2'/>"
                   "</consult>");
    const GdOutcome *outcome = go(game, "rake=yes --dice 4,5,2");
    test_assert_says(outcome, "Z (2): Again.");
    test_assert_says(outcome, "Z (2): A hole.");
    g_assert_cmpint(test_fact(game, "z", "hull"), ==, 9);
    test_assert_says(go(game, "--dice 1"), "\nZ (2) is lucky.");
    test_assert_says(go(game, "--dice 4 --answer Smoke."), "Z (2): Smoke.");
    test_assert_says(go(game, "--dice 4"), "Z (2): Smoke.");
    assert_reference_has(
        game, "D6|\n1 to 3|Ship is lucky.\n4|Smoke.\n5|A hole.\n6 or more|Again. → Critical");

    test_assert_says(go(game, "--dice 6,6,6,6,6,6,6,6,6"), "8 results have led one to another.");
    g_assert_cmpint(test_fact(game, "z", "hull"), ==, 1);
}

static void test_choices_that_act(void)
{
    g_autoptr(GdGame) game = game_with(
        "<chart id='combat' label='Combat' roll='D6'><input id='target' type='unit'/>"
        "<choice id='dr' label='Retreats'/>"
        "<choice id='de' label='Eliminated'><lose who='target' figures='target.figures'/></choice>"
        "<column is='1:1'/><column from='2:1'/><row is='1-3'>dr dr</row>"
        "<row is='4-6'><cell>dr<lose who='target' "
        "figures='1'/></cell><cell>de</cell></row></chart>",
        "<consult id='result' chart='combat' column='unit.figures / target.figures'/>"
        "<report id='result'/>");
    assert_result(go(game, "--dice 4"), "dr");
    g_assert_cmpint(test_figures(game, "z"), ==, 4);
    assert_result(go(game, "--dice 4"), "de");
    g_assert_cmpint(test_figures(game, "z"), ==, 0);
}

static void test_tracks(void)
{
    g_autoptr(GdGame) game = game_with(
        HULL
        "<formula id='speed' label='Speed' is='up(unit.hull * 6 / unit.hull-full)' show='yes'/>"
        "<formula id='whole' label='Whole' is='unit.hull is unit.hull-full' show='yes'/>",
        "<input id='hits' default='0'/><input id='mend' default='0'/>"
        "<damage id='spare' what='target.hull' amount='hits'/>"
        "<repair what='target.hull' amount='mend'/><report id='spare'/>");
    assert_worked_out(game, NULL, "z", "Speed 6, Whole");
    test_do(game, "adjust unit=z hull=-1");
    test_assert_says(go(game, "hits=4"), "Z (2) loses 4 Hull, leaving 7 of 12.");
    assert_worked_out(game, "red", "z", "Speed 4");
    test_assert_says(go(game, "hits=1"), "Z (2) leaks.");
    assert_worked_out(game, NULL, "z", "Speed 3, Holed");
    g_autofree char *again = test_trace_text(go(game, "hits=1")->trace);
    g_assert_null(strstr(again, "leaks"));
    test_assert_says(go(game, "mend=20"), "regains 7 Hull, making 12 of 12.");

    const GdOutcome *outcome = go(game, "hits=15");
    g_autofree char *sunk = test_trace_text(outcome->trace);
    test_assert_contains(sunk, "Z (2): Holed.\nZ (2) leaks.\nZ (2): Sunk.");
    assert_measure(outcome, "spare", 3);
    g_assert_cmpint(test_figures(game, "z"), ==, 0);
    assert_reference_has(game, "Hull: 50% left|Holed: It is slow.");
}

static void test_wounds_as_a_track(void)
{
    g_autoptr(GdGame) game =
        game_with("<stat id='wounds' label='Wounds' of='figure' type='track' default='2'>"
                  "<mark left='0'><lose who='figure'/></mark></stat>",
                  "<pick id='man' from='target.men' by='first'/><damage what='man.wounds'/>");
    go(game, "");
    const GdThing *man = gd_thing_children(test_thing(game, "z"))->pdata[0];
    g_autofree char *particulars = gd_figure_particulars(gd_game_rules(game), man);
    g_assert_cmpstr(particulars, ==, "Wounds 1/2");
    go(game, "");
    g_assert_cmpint(test_figures(game, "z"), ==, 4);
}

static void test_secret_tracks_and_formulas(void)
{
    g_autoptr(GdGame) game =
        game_with("<stat id='hull' label='Hull' type='track' default='4' seen-by='side'>"
                  "<mark left='2' label='Holed'/></stat>"
                  "<formula id='speed' label='Speed' is='unit.hull' show='yes'/>",
                  "<damage what='target.hull' amount='3'/>");
    const GdOutcome *outcome = go(game, "");
    assert_worked_out(game, "blue", "z", "Speed 1, Holed");
    assert_worked_out(game, "red", "z", "");
    g_autoptr(GdView) view = gd_view_new(game, "red", NULL);
    g_assert_false(gd_has(gd_state_find(view->state, "z"), "hull-full"));
    g_autoptr(GPtrArray) heard = gd_view_trace(view, outcome->trace);
    g_assert_cmpuint(heard->len, ==, 1);
}

static void test_points(void)
{
    const char *path = scenario(WEAPONS "<points is='10 * unit.figures + unit.weapons.shots'/>"
                                        "<type id='t' label='Troops' figures='5'/>"
                                        "<type id='hero' label='Hero' points='99'/>");
    g_autoptr(GdGame) game = test_game(path, NULL);
    g_assert_cmpint(test_fact(game, "a", FACT_POINTS), ==, 62);
    test_do(game, "set unit=a figures=3");
    g_assert_cmpint(test_fact(game, "a", FACT_POINTS), ==, 62);
    test_do(game, "add-unit to=red type=hero name=H");
    g_assert_cmpint(test_fact(game, "h", FACT_POINTS), ==, 99);
    assert_reference_has(game, "Troops|5|1|8\u00a0×\u00a0Rifle, Light gun|62\nHero|1|1|");

    g_autoptr(GdGame) draft =
        gd_game_create(test_path("draft.guidon"), &(GdSetup){path, .draft = TRUE}, NULL);
    test_do(draft, "set unit=a,z weapons=lmg");
    g_assert_cmpint(test_fact(draft, "a", FACT_POINTS), ==, 54);
    test_do(draft, "price unit=z points=7");
    test_do(draft, "set unit=a,z figures=6");
    g_assert_cmpint(test_fact(draft, "a", FACT_POINTS), ==, 64);
    g_assert_cmpint(test_fact(draft, "z", FACT_POINTS), ==, 7);
}

#define GO(steps) "<procedure id='go'><input id='unit'/>" steps "</procedure>"
#define READS_RANGE "<stat id='weapon'/>" GO("<say>{unit.weapon.range}</say>")

static GdRules *compile(const char *parts, int version, GError **error)
{
    g_autofree char *xml =
        g_strdup_printf("<rules version='%d'><phase id='play'/>%s</rules>", version, parts);
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    g_autoptr(GPtrArray) no_overlays = g_ptr_array_new();
    g_autoptr(GdNode) written = gd_xml_check(bytes, "r.xml", "rules", diagnostics);
    GdRules *rules = written ? gd_check_written_rules(written, no_overlays, diagnostics) : NULL;
    gd_diagnostics_pass(diagnostics, error);
    return rules;
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"<weapon id='a' range='1'/><weapon id='b' rnage='2'/>" READS_RANGE,
         "“rnage”. Did you mean “range”?"},
        {"<weapon id='a' range='1'/><weapon id='b' reach='2'/>" READS_RANGE,
         "“reach”. Did you mean “range”?"},
        {"<weapon-stat id='range'/><weapon id='a' Range='1'/>", "no <weapon-stat> “Range”"},
        {"<weapon id='a' kind='heavy'/>", "type=\"text\""},
        {"<weapon id='a' keywords='heavy'/>", "Declare each as a <keyword>"},
        {"<stat id='x' holds='keywords'/>", "no <keyword> for this stat"},
        {WEAPONS GO("<set what='unit.weapons' to='3'/>"), "Use <equip> or <drop>"},
        {WEAPONS GO("<equip what='unit.weapons' item='riffle'/>"), "Did you mean “rifle”?"},
        {SECTION GO("<pick id='m' from='unit.men' role='sargeant'/>"), "Did you mean “sergeant”?"},
        {SECTION GO("<pick id='m' from='unit.men'/><lose who='m' figures='2'/>"), "is one figure"},
        {GO("<lose who='unit'/>"), "needs the attribute “figures”"},
        {GO("<input id='m' type='figure'/>"), "needs the attribute “from”"},
        {HULL GO("<add what='unit.hull' amount='-1'/>"), "Use <damage> or <repair>"},
        {"<stat id='x'/>" GO("<damage what='unit.x'/>"), "type=\"track\""},
        {"<stat id='x' of='figure' type='track'/>" GO("<damage what='unit.x'/>"), "<pick> first"},
        {"<stat id='x' type='track'><mark left='half'/></stat>", "such as 50% or 1/3"},
        {"<stat id='x'><mark left='1'/></stat>", "Only a stat with"},
        {"<state id='x' type='text'/>", "a state has none"},
        {"<chart id='c'><row is='1'>D3</row></chart>", "cells=\"dice\""},
        {"<chart id='c' cells='text'><row is='1' then='d'>A</row></chart>", "no chart “d”"},
        {"<chart id='c' roll='D6'><row id='a'>1</row></chart>", "needs rows of numbers"},
        {"<chart id='c'><row is='1-3'>1</row><row is='3-4'>1</row></chart>", "overlap"},
        {"<chart id='c'><row is='1'>1</row></chart>" GO("<consult chart='c'/>"), "which “row”"},
        {CRITICALS GO("<consult chart='crit'/>"), "needs the attribute “ship”"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GdRules) rules = compile(cases[i][0], 2, &error);
        g_assert_null(rules);
        test_assert_contains(error->message, cases[i][1]);
    }
}

/* Old rules load and read it as 0, as they always did. What is only for the sheet is no slip. */
static void test_misspelt_attribute_in_old_rules(void)
{
    g_autoptr(GdRules) slip =
        compile("<weapon id='a' range='1'/><weapon id='b' rnage='2'/>" READS_RANGE, 1, NULL);
    g_assert_cmpint(gd_diagnostics_count(slip->diagnostics, GD_SEVERITY_WARNING), ==, 1);
    g_autoptr(GdRules) sound = compile(
        "<weapon id='a' range='1' keywords='3'/><weapon id='b' range='2' crew='2'/>" READS_RANGE, 2,
        NULL);
    g_assert_cmpuint(sound->diagnostics->len, ==, 0);
}

static double chance_of(GdGame *game, const char *value)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdCall) call = gd_call_new("go");
    gd_call_set(call, "unit", "a");
    gd_call_set(call, "target", "z");
    g_autoptr(GdOdds) odds = gd_odds_new(view, call, GD_ODDS_THOROUGH);
    gd_odds_finish(odds);
    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);
    const GdSpread *spread = spreads->pdata[0];
    g_assert_cmpuint(spread->samples, ==, 0);
    return gd_spread_chance(spread, value);
}

/* Two hits on five men fall on the same one a fifth of the time. */
static void test_odds_of_a_pick(void)
{
    g_autoptr(GdGame) game =
        game_with(SECTION, "<repeat times='2'><pick id='man' from='target.men'/>"
                           "<add what='man.wounds' amount='1'/></repeat>"
                           "<report id='worst' is='highest(m.wounds for m in target.men)'/>");
    g_assert_cmpfloat_with_epsilon(chance_of(game, "2"), 1.0 / 5, 1e-9);
}

/* One box goes on a 5 and a 1 of the D3, or on a 6 that leads to nothing. */
static void test_odds_of_a_chain(void)
{
    g_autoptr(GdGame) game = game_with(
        CRITICALS, "<consult chart='crit' ship='target'/><report id='left' is='target.hull'/>");
    go(game, "--dice 4 --answer Smoke.");
    g_assert_cmpfloat_with_epsilon(chance_of(game, "11"), 1.0 / 18 + 4.0 / 36, 1e-9);
}

static void test_last_box_by_hand(void)
{
    g_autoptr(GdGame) game = test_game("round-shot", NULL);
    test_assert_says(test_do(game, "set unit=wren hull=0"), "Wren (3) sinks.");
    test_assert_says(test_do(game, "set unit=aurore crew=0"), "strikes her colours");
    g_assert_cmpint(test_figures(game, "wren") + test_figures(game, "aurore"), ==, 0);
}

static void test_battle(void)
{
    test_random_battle("round-shot", NULL, 1, 2000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/figures/pick-at-random", test_pick_at_random);
    test_add("/figures/pick-otherwise", test_pick_otherwise);
    test_add("/figures/ranks-close", test_ranks_close);
    test_add("/figures/one-of-the-ranks-by-name", test_one_of_the_ranks_by_name);
    test_add("/figures/input", test_figure_input);
    test_add("/figures/secret", test_secret_stat_of_a_figure);
    test_add("/figures/only-a-secret", test_man_with_only_a_secret);
    test_add("/figures/old-reading", test_old_reading_of_a_unit);
    test_add("/weapons/several", test_several_weapons);
    test_add("/weapons/typing", test_typing_weapons);
    test_add("/weapons/merged", test_merged_weapons);
    test_add("/weapons/misspelt", test_misspelt_attribute_in_old_rules);
    test_add("/stats/text-and-dice", test_text_and_dice_stats);
    test_add("/stats/needs-and-distances", test_needs_and_distances);
    test_add("/stats/export", test_export);
    test_add("/charts/as-printed", test_charts_as_printed);
    test_add("/charts/d66", test_chart_for_d66);
    test_add("/charts/consult", test_consult);
    test_add("/charts/choices-that-act", test_choices_that_act);
    test_add("/tracks/marks", test_tracks);
    test_add("/tracks/wounds", test_wounds_as_a_track);
    test_add("/tracks/secret", test_secret_tracks_and_formulas);
    test_add("/odds/pick", test_odds_of_a_pick);
    test_add("/odds/chain", test_odds_of_a_chain);
    test_add("/points", test_points);
    test_add("/mistakes", test_mistakes);
    test_add("/round-shot/last-box-by-hand", test_last_box_by_hand);
    test_add("/round-shot/battle", test_battle);
    return g_test_run();
}
