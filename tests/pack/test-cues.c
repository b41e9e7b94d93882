/* What the three families tell a front end: bands, the number needed, whose dice, and the rest. */
#include "cues.h"
#include "engine.h"
#include "pack-support.h"

static GdRun *probe_for(GdGame *game, const char *line)
{
    GdContext context = gd_game_context(game);
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    return gd_probe_new(&context, call);
}

static void assert_bands(GdGame *game, const char *line, const char *expected)
{
    g_autofree char *before = gd_state_dump(gd_game_state(game));
    g_autoptr(GdRun) probe = probe_for(game, line);
    const GArray *bands =
        gd_probe_bands(probe, gd_procedure_input(gd_run_procedure(probe), "range"));
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < bands->len; i++) {
        const GdBand *band = &g_array_index(bands, GdBand, i);
        g_string_append_printf(list, "%s%s=%s", i ? "; " : "", band->label, band->typed);
    }
    g_autofree char *words = gd_text_render(list->str);
    g_autofree char *after = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(words, ==, expected);
    g_assert_cmpstr(after, ==, before);
}

static void bands_of_shipped_weapons(void)
{
    g_autoptr(GdGame) rio = test_game("rio-grande", NULL);
    assert_bands(rio, "fire unit=union", "up to 15″=15in; up to 30″=30in");
    assert_bands(rio, "fire unit=infantry1", "up to 21″=21in; up to 42″=42in");
    assert_bands(rio, "fire unit=lancers1", "");
    assert_bands(rio, "gun unit=artillery",
                 "up to 10″=10in; up to 20″=20in; up to 45″=45in; up to 90″=90in");
    test_do(rio, "set unit=artillery case=0");
    assert_bands(rio, "gun unit=artillery", "10″ to 45″=45in; up to 90″=90in");

    g_autoptr(GdGame) hole = test_game("big-hole", "commander-near=yes");
    assert_bands(hole, "fire unit=np1 target=gibbon",
                 "up to 35 yards (35″)=35yd; up to 50 yards (50″)=50yd");

    g_autoptr(GdGame) bugles = test_game("bugles-boots-saddles", NULL);
    assert_bands(bugles, "fire unit=troop-a", "up to 10″=10in; up to 20″=20in");
    assert_bands(bugles, "fire unit=w1 target=post",
                 "up to 2″=2in; up to 4″=4in; up to 6″=6in; up to 12″=12in; up to 24″=24in");
    assert_bands(bugles, "charge unit=w1 target=post", "");
}

static void bands_through_arithmetic(void)
{
    static const struct {
        const char *dice, *bands;
    } cases[] = {
        {"range * 2 + 4 at most 24", "up to 10″=10in; up to 18″=18in"},
        {"20 - range above 5", "under 15″=14.99in; up to 18″=18in"},
        {"c(range / 2)", "under 8″=7.99in; up to 18″=18in"},
        {"up(range / 6)", "up to 6″=6in; up to 12″=12in; up to 18″=18in"},
        {"5 - down(range / 10)", "under 10″=9.99in; up to 18″=18in"},
        {"up(range) below 12", "up to 11″=11in; up to 18″=18in"},
        {"up(max(range - 12, 0) / 4)", "up to 12″=12in; up to 16″=16in; up to 18″=18in"},
        {"range * range above 50", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *parts = g_strdup_printf(
            "<phase id='p'/><chart id='c'><row from='0'>1</row><row from='4'>2</row></chart>"
            "<procedure id='fire'><input id='unit'/><input id='range' type='distance'/>"
            "<require that='range at most 18' text='Too far.'/><roll id='r' "
            "dice='%s'/></procedure>",
            cases[i].dice);
        g_autoptr(GdGame) game = test_game(pack_scenario(parts), NULL);
        assert_bands(game, "fire unit=a", cases[i].bands);
    }
}

static void bands_of_any_pack(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario("<phase id='p'/><chart id='c' distances='rows'><row from='0'>1</row>"
                      "<row from='12'>2</row></chart>"
                      "<procedure id='fire'><input id='unit'/><input id='range' type='distance'/>"
                      "<require that='range at least 3' text='Too near.'/>"
                      "<roll id='r' dice='c(range)'/><say when='20 below range'>Far.</say>"
                      "</procedure>"),
        NULL);
    assert_bands(game, "fire unit=a", "under 12″=11.99in; up to 20″=20in; over 20″=21in");
}

static GdOutcome *ask(GdGame *game, GdCall *call)
{
    gd_call_set_asking(call, TRUE);
    call->force = TRUE;
    GdOutcome *outcome = gd_game_try(game, call);
    g_assert_cmpint(outcome->verdict, ==, GD_NEEDS);
    return outcome;
}

static void assert_asks(GdGame *game, const char *line, const char *prompt, const char *side)
{
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    g_autoptr(GdOutcome) outcome = ask(game, call);
    g_autofree char *words = gd_need_describe(outcome->need);
    test_assert_contains(words, prompt);
    g_assert_cmpstr(outcome->need->side, ==, side);
}

static void number_needed_and_whose(void)
{
    g_autoptr(GdGame) hole = test_game("big-hole", NULL);
    assert_asks(hole, "fire unit=a1 target=np1 range=60 rounds=2",
                "Fire: roll 2 D6, needing 5 or less in all", "us");
    assert_asks(hole, "fire unit=a1 target=np1 range=300", "needing a double 5 or higher", "us");
    assert_asks(hole, "rush unit=np1 target=a1", "needing 3 or less in all", "nez-perce");
    assert_asks(hole, "rush unit=np1 target=a1 --dice 1,2,4", "needing 10 or less", "us");
    assert_asks(hole, "melee unit=a1 target=np1 --dice 1,2,3,4,5",
                "roll 3 D6, needing 6 or less on the best pair", "nez-perce");

    g_autoptr(GdGame) bugles = test_game("bugles-boots-saddles", NULL);
    assert_asks(bugles, "fire unit=troop-a target=w1 range=5", "needing 4 or more", "army");
    test_do(bugles, "set unit=troop-a shaken=yes");
    assert_asks(bugles, "fire unit=troop-a target=w1 range=5", "needing 5 or more", "army");
    assert_asks(bugles, "melee unit=escort target=w1 --answer 1 --dice 1", "roll 17 D6",
                "warriors");
    assert_asks(bugles, "who-first unit=troop-a target=w1 --dice 1", "Opponent", "warriors");
    assert_asks(bugles, "morale unit=w1", "roll 2 D6, needing 8 or less", "warriors");
    assert_asks(bugles, "roll dice=2d6", "roll 2 D6", NULL);
}

static void assert_reads(GdDice dice, const char *typed, const char *expected)
{
    g_autoptr(GdCall) call = gd_call_new("x");
    g_autoptr(GError) error = NULL;
    gd_need_answer(&(GdNeed){GD_NEED_DICE, dice}, call, typed, &error);
    g_autofree char *line = gd_call_to_line(call);
    if (error)
        test_assert_contains(error->message, expected);
    else
        g_assert_cmpstr(line + strlen("x --dice "), ==, expected);
}

static void bare_numbers(void)
{
    GdDice volley = {"", 12, 6, .reading = GD_READ_COUNT, .low = 4};
    GdDice one = {"", 1, 6, .reading = GD_READ_COUNT, .low = 4};
    GdDice two = {"", 2, 6};
    assert_reads(volley, "5", "5hits");
    assert_reads(volley, "0", "0hits");
    assert_reads(volley, "12", "12hits");
    assert_reads(volley, "13", "Give how many succeed, or the faces of all 12 dice.");
    assert_reads(one, "1", "1");
    assert_reads(one, "0", "0hits");
    assert_reads(two, "5", "5total");
    assert_reads(two, "10", "10total");
    assert_reads(two, "12", "1,2");
    assert_reads(two, "1", "11 is read as faces: for the total, type 11t.");
    assert_reads((GdDice){"", 3, 20, .reading = GD_READ_COUNT, .low = 1, .high = 6}, "2", "2hits");
    assert_reads((GdDice){"", 1, 20}, "15", "15");
    assert_reads((GdDice){"", 2, 6, .reading = GD_READ_FACES}, "7",
                 "Give the faces of all 2 dice.");
}

static void news_and_usual_states(void)
{
    g_autoptr(GdGame) game = test_game("bugles-boots-saddles", NULL);
    const GdRules *rules = gd_game_rules(game);
    const GdField *mounted = gd_rules_field(rules, "mounted");
    g_assert_true(gd_field_is_usual(rules, mounted, test_thing(game, "troop-a")));
    g_assert_false(gd_field_is_usual(rules, mounted, test_thing(game, "escort")));
    g_autofree char *opposite = gd_field_opposite(mounted);
    g_assert_cmpstr(opposite, ==, "On foot");
    g_assert_cmpint(gd_field_news(mounted), ==, GD_NEWS_NEITHER);
    g_assert_cmpint(gd_field_news(gd_rules_field(rules, "shaken")), ==, GD_NEWS_BAD);
    g_assert_cmpint(gd_field_news(gd_rules_field(rules, "charging")), ==, GD_NEWS_GOOD);
}

static void assert_move(GdGame *game, const char *unit, const char *expected)
{
    g_autofree char *words = gd_text_render(gd_get_text(test_thing(game, unit), FACT_MOVE));
    g_assert_cmpstr(words, ==, expected);
}

static void moves_last_the_phase(void)
{
    g_autoptr(GdGame) rio = test_game("rio-grande", NULL);
    test_do(rio, "move unit=command --dice 14total");
    assert_move(rio, "command", "14″, river 7″");
    test_do(rio, "next");
    assert_move(rio, "command", "");

    g_autoptr(GdGame) hole = test_game("big-hole", NULL);
    test_do(hole, "move unit=a1 --dice 3 --force");
    assert_move(hole, "a1", "10 yards (10″)");

    g_autoptr(GdGame) bugles = test_game("bugles-boots-saddles", NULL);
    test_do(bugles, "move unit=w1 --dice 2,2 --force");
    assert_move(bugles, "w1", "9″");
    go_to_phase(bugles, "fire");
    assert_move(bugles, "w1", "");
}

static void assert_unfinished(GdGame *game, const char *expected)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autofree char *words = gd_text_render(status->unfinished);
    g_assert_cmpstr(words, ==, expected);
}

static void unfinished_melees(void)
{
    g_autoptr(GdGame) rio = test_game("rio-grande", NULL);
    go_to_phase(rio, "melee");
    assert_unfinished(rio, "");
    test_do(rio, "melee unit=lancers1 target=union --dice 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1");
    assert_unfinished(rio, "A melee is not fought out: Union Group (3), Lancers 1 (7).");
    test_assert_says(test_do(rio, "next"), "A melee is not fought out");
    assert_unfinished(rio, "");

    g_autoptr(GdGame) bugles = test_game("bugles-boots-saddles", NULL);
    test_do(bugles, "charge unit=w1 target=escort --force");
    test_do(bugles, "charge unit=w2 target=post --force");
    assert_unfinished(bugles, "");
    go_to_phase(bugles, "combat");
    test_do(bugles, "melee unit=w2 target=post");
    assert_unfinished(bugles, "Close combat is not resolved for Wagon escort (4).");
    test_assert_says(test_do(bugles, "next"), "is not resolved for Wagon escort (4).");
}

#define MELEE "melee unit=lancers1 target=union --handfuls --answer - --answer - "

/* The officer strikes at Gomez. Of the eleven lancers, one more does, and two strike at Wiley. */
static void melee_by_handfuls(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    assert_asks(game, MELEE, "roll 1 D6, needing 3 or more", "french");
    assert_asks(game, MELEE "--dice 1", "roll 11 D6, needing 4 or more", "french");
    assert_asks(game, MELEE "--dice 1,0hits", "roll 2 D6, needing 2 or more", "us");
    assert_asks(game, MELEE "--dice 1,11hits", "roll 2 D6, needing 2 or more", "us");
    assert_asks(game, MELEE "--dice 1,2hits", "Is Wiley hit?", NULL);
    assert_asks(game, MELEE "--dice 1,2hits --answer 0", "Is Sergeant Gomez hit?", NULL);
    assert_asks(game, MELEE "--dice 1,2hits,0hits --answer 2", "roll 4 D6, needing 3 or more",
                "us");

    const GdOutcome *outcome = test_do(
        game, MELEE "--dice 1,2hits,0hits,1,2,3,1 --answer 1 --answer 0 --cards 2H,3H,4H --force");
    assert_measure(outcome, "hits", 2);
    assert_measure(outcome, "hits-back", 1);
    g_assert_true(gd_figure_is_able(test_thing(game, "gomez")));
    g_assert_false(gd_figure_is_able(test_thing(game, "wiley")));
    g_assert_cmpint(test_figures(game, "union"), ==, 4);
    g_assert_cmpint(test_figures(game, "lancers1"), ==, 11);
}

static char *how_to(GdGame *game)
{
    g_autoptr(GdRun) probe = probe_for(game, "next");
    const GArray *list = gd_probe_how_to(probe);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++) {
        const GdHowTo *each = &g_array_index(list, GdHowTo, i);
        g_string_append_printf(text, "%s: %s|%s\n", each->procedure->id,
                               each->dice ? each->dice : "", each->results ? each->results : "");
    }
    return gd_text_render(text->str);
}

static void how_to_follows_the_rules_in_force(void)
{
    static const char *const cases[][3] = {
        {"big-hole", "commander-near=yes", "fired on only within 50 yards"},
        {"rio-grande", NULL, "gun: Two shots with a crew of 3 or more"},
        {"sound-of-the-guns", NULL, "Each hit takes a figure off. A unit that loses a whole base"},
        {"sound-of-the-guns", "first-edition=yes", "off. A unit that loses a figure tests"},
        {"bugles-boots-saddles", NULL, "every defender. A die kills a figure on 6 or more."},
        {"800-fighting-englishmen", "charts=book", "A die kills a figure on ? or more."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GdGame) game = test_game(cases[i][0], cases[i][1]);
        g_autofree char *text = how_to(game);
        test_assert_contains(text, cases[i][2]);
    }

    g_autoptr(GdGame) game = test_game(
        pack_scenario("<phase id='p'/><procedure id='x'/><how-to id='x'><dice>Roll {gone}.</dice>"
                      "<results>Win.</results></how-to>"),
        NULL);
    g_autofree char *text = how_to(game);
    g_assert_cmpstr(text, ==, "x: |Win.\n");
}

static void assert_weapons(const char *scenario, const char *title, const char *side,
                           const char *expected)
{
    g_autoptr(GdGame) game = test_game(scenario, NULL);
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    g_autoptr(GString) rows = g_string_new(NULL);
    GD_EACH (GdChart, chart, charts) {
        g_autofree char *words = gd_text_render(chart->title);
        for (guint row = 1; g_str_equal(words, title) && row < chart->rows->len; row++) {
            if (gd_chart_row_concerns(chart, row, side ? test_thing(game, side) : NULL))
                g_string_append_printf(rows, "%s;", ((char **)chart->rows->pdata[row])[0]);
        }
    }
    g_autofree char *words = gd_text_render(rows->str);
    g_assert_cmpstr(words, ==, expected);
}

static void charts_know_whose_weapons(void)
{
    assert_weapons("rio-grande", "Weapons", "french", "Rifle muskets;");
    assert_weapons("rio-grande", "Weapons", "us", "Henry rifles;Case;Shell;");
    assert_weapons("sound-of-the-guns", "Fire", NULL, "Rifle;Carbine;Field gun;");
    assert_weapons("bugles-boots-saddles", "Fire", "warriors", "Rifle;Bow;Spear;");
}

static void remarks_on_inputs(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autoptr(GdRun) probe = probe_for(game, "fire unit=np1 target=gibbon");
    const GdProcedure *fire = gd_run_procedure(probe);
    g_autofree char *words =
        gd_text_render(gd_probe_remark(probe, gd_procedure_input(fire, "target")));
    test_assert_contains(words, "the battle ends");
    g_assert_null(gd_probe_remark(probe, gd_procedure_input(fire, "unit")));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/bands/shipped", bands_of_shipped_weapons);
    test_add("/bands/arithmetic", bands_through_arithmetic);
    test_add("/bands/any-pack", bands_of_any_pack);
    test_add("/dice/needed", number_needed_and_whose);
    test_add("/dice/bare-number", bare_numbers);
    test_add("/dice/handfuls", melee_by_handfuls);
    test_add("/states", news_and_usual_states);
    test_add("/moves", moves_last_the_phase);
    test_add("/unfinished", unfinished_melees);
    test_add("/remarks", remarks_on_inputs);
    test_add("/reference/how-to", how_to_follows_the_rules_in_force);
    test_add("/reference/weapons", charts_know_whose_weapons);
    return g_test_run();
}
