/* The GM's own actions, written in the pack language, beside the game's built-in ones. */
#include "autoplay.h"
#include "common.h"

#define UNIT "<input id='unit' type='unit'/>"
#define TARGET "<input id='target' type='enemy'/>"

static const char *example(void)
{
    return test_source("docs/examples/rio-grande-house-rule.xml");
}

static const char *house_rule(int version, const char *parts)
{
    g_autofree char *xml = g_strdup_printf(
        "<rules id='house' extends='rio-grande' version='%d'>\n%s\n</rules>", version, parts);
    return test_write("house.xml", xml);
}

static GdGame *game_with(const char *overlay)
{
    g_autoptr(GError) error = NULL;
    GdSetup setup = {"rio-grande", .overlays = (const char *[]){overlay, NULL}, .seeded = TRUE,
                     .seed = 1};
    GdGame *game = gd_game_create(test_path("house.guidon"), &setup, &error);
    g_assert_no_error(error);
    return game;
}

static void assert_sound(GdGame *game)
{
    g_autoptr(GError) error = NULL;
    gd_game_audit(game, &error);
    g_assert_no_error(error);
}

static void test_own_action(void)
{
    g_autoptr(GdGame) game = game_with(example());
    test_stopped(game, "snipe unit=union target=lancers1 range=20", GD_WARNED, "Fire");
    go_to(game, "fire");
    g_autofree char *before = gd_state_dump(gd_game_state(game));
    test_assert_says(test_do(game, "snipe unit=union target=lancers1 range=20 --dice 6"),
                     "has no officer and is shaken");
    assert_standing(game, "1 figure (1 officer)");
    test_stopped(game, "snipe unit=union target=lancers2 range=20", GD_WARNED, "acted already");
    assert_sound(game);

    gd_outcome_free(gd_game_undo(game));
    g_autofree char *after = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(after, ==, before);
}

static void test_command_line(void)
{
    const char *file = test_path("cli.guidon");
    test_assert_contains(test_cli(0, "check %s", example()), "no mistakes");
    test_cli(0, "new %s --scenario rio-grande --overlay %s", file, example());
    test_assert_contains(
        test_cli(0, "odds %s snipe unit=union target=lancers1 range=20 --force", file), "16.7%");
}

static void test_reference(void)
{
    g_autoptr(GdGame) game = game_with(example());
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    g_autoptr(GString) all = g_string_new(NULL);
    GD_EACH (GdChart, chart, charts)
        GD_EACH (char *, row, chart->rows)
            for (char **cell = row; *cell; cell++) {
                g_autofree char *words = gd_text_render(*cell);
                g_string_append_printf(all, "%s\n", words);
            }
    test_assert_contains(all->str, "Henry");
    test_assert_contains(all->str, "A man is swept away.");
    test_assert_contains(all->str, "A picked shot hits on");
    g_assert_null(strstr(all->str, "Dice for rounds of case"));
}

static void test_mid_game(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    go_to(game, "fire");
    g_autofree char *change = g_strdup_printf("change-rules from=%s", example());
    test_assert_says(test_do(game, change), "New actions: Pick off an officer, Ford the river.");
    test_do(game, "snipe unit=union target=lancers1 range=20 --dice 6");
    g_autoptr(GdGame) reopened = gd_game_open(gd_game_path(game), NULL);
    g_assert_nonnull(gd_rules_procedure(gd_game_rules(reopened), "snipe"));

    test_assert_says(test_do(game, "change-rules from=rio-grande"), "Actions that are gone");
    g_assert_true(has(game, "lancers1", "shaken"));
    go_to(game, "orders");
    assert_sound(game);
}

static void test_fire_is_simultaneous(void)
{
    g_autoptr(GdGame) game = game_with(house_rule(
        2, "<procedure id='blast'>" UNIT "<lose who='unit' figures='6'/></procedure>"
           "<procedure id='count'>" UNIT "<report id='n' is='unit.lost-this-phase'/></procedure>"));
    go_to(game, "fire");
    test_do(game, "blast unit=infantry1");
    test_do(game, "fire unit=infantry1 target=union range=10 --dice " SIX_MISSES);
    test_do(game, "fire unit=union target=infantry1 range=10 --dice 6,1,1,1,1,1," SIX_MISSES);
    g_assert_cmpint(measure(test_do(game, "count unit=infantry1"), "n"), ==, 7);
}

static void test_americans_leave(void)
{
    g_autoptr(GdGame) game = game_with(
        house_rule(2, "<procedure id='yield'>" UNIT "<remove who='unit'/></procedure>"
                      "<procedure id='slip'>" UNIT "<remove who='unit' lost='no'/></procedure>"));
    test_assert_says(test_do(game, "yield unit=aesop"), "drops the flag");
    assert_status(game, "sergeant-aesop", "captured");
    test_do(game, "slip unit=confederate");
    g_assert_true(has(game, "confederate", "safe"));
    assert_standing(game, "Captain Tyreen: safe");
    test_do(game, "yield unit=command");
    test_do(game, "yield unit=union");
    test_assert_says(test_do(game, "yield unit=artillery"), "The French have killed or taken");
}

static void test_moments(void)
{
    g_autoptr(GdGame) game = game_with(house_rule(
        2, "<stat id='marks' of='game' default='0'/>"
           "<at id='a' start='battle'><add what='game.marks' amount='1'/></at>"
           "<at id='b' start='turn'><add what='game.marks' amount='10'/></at>"
           "<at id='c' start='fire'><add what='game.marks' amount='100'/></at>"
           "<at id='d' end='fire'><add what='game.marks' amount='1000'/></at>"
           "<at id='e' end='turn'><add what='game.marks' amount='10000'/></at>"
           "<reminder id='r' of='game' when='turn is 2' text='Night falls.'/>"
           "<victory id='night' label='Nightfall' when='turn is 2' score='side.figures'/>"));
    g_assert_cmpint(test_fact(game, "game", "marks"), ==, 1);
    go_to(game, "fire");
    g_assert_cmpint(test_fact(game, "game", "marks"), ==, 111);
    go_to(game, "orders");
    g_assert_cmpint(test_fact(game, "game", "marks"), ==, 11121);
    assert_standing(game, "Night falls.");
    go_to(game, "rally");
    test_assert_says(test_do(game, "next"), "Nightfall");
    g_assert_true(gd_state_is_over(gd_game_state(game)));
}

static const struct {
    const char *parts, *cause;
} refused[] = {
    {"<phase id='tea' label='Tea'/>", "the phase “Tea” cannot be added"},
    {"<phase id='fire' sequence='sides'/>", "sequence=\"sides\" cannot be used"},
    {"<procedure id='p'><end-turn/></procedure>", "<end-turn> cannot be used"},
    {"<procedure id='p' once='go'/>", "once=\"go\" cannot be used"},
    {"<at id='a' start='go'/>", "start=\"go\" cannot be used"},
    {"<procedure id='p'>" UNIT "<resize who='unit' figures='1'/></procedure>", "<resize> cannot"},
    {"<procedure id='fire'/>", "“fire” is built into these rules"},
    {"<procedure id='p'><call procedure='melee'/></procedure>", "“melee” is built into"},
    {"<modifier id='m' procedure='fire' step='hits' label='Rain' add='-1'/>", "“fire” is built"},
    {"<procedure id='p'><say>{nonsense}</say></procedure>", "nonsense"},
    {"<number id='fire-ned' value='3'/>", "Did you mean"},
    {"<number id='fire-need' value='2.5'/>", "not a whole number"},
};

static void test_refusals(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = NULL;
        const char *overlays[] = {house_rule(2, refused[i].parts), NULL};
        g_assert_null(gd_game_create(NULL, &(GdSetup){"rio-grande", .overlays = overlays}, &error));
        test_assert_contains(error->message, "house.xml:2: ");
        test_assert_contains(error->message, refused[i].cause);
    }
}

/* The first release passed over such parts, so its games may hold any. */
static void test_old_house_rule(void)
{
    const char *old = house_rule(1, "<procedure id='good'/><phase id='tea'/>"
                                    "<number id='fire-need' value='3'/>");
    g_autoptr(GdGame) game = game_with(old);
    g_assert_null(gd_rules_procedure(gd_game_rules(game), "good"));
    g_assert_cmpint(gd_rules_number(gd_game_rules(game), "fire-need"), ==, 3);
    go_to(game, "fire");
    assert_standing(game, "Reinforcement pool");
    g_autofree char *change = g_strdup_printf("change-rules from=%s", old);
    test_stopped(game, change, GD_REFUSED, "house.xml:2");
}

static const char wild_rules[] =
    "<rules extends='rio-grande' version='2'>"
    "<deck id='luck' label='Luck'><token id='rain' label='Rain' count='3'/></deck>"
    "<procedure id='snipe' phase='fire' once='turn' weight='1'>" UNIT TARGET
    "<pick id='man' from='target.men'/><lose who='man' as='wounded'/></procedure>"
    "<procedure id='scare' weight='1'>" UNIT "<lose who='unit' figures='1' as='fled'/>"
    "<set what='unit.mounted' to='no'/><set what='unit.shaken' to='yes'/></procedure>"
    "<procedure id='heal' weight='1'>" UNIT "<recover who='unit' figures='2'/>"
    "<recover who='unit' figures='2' as='fled'/><draw deck='luck'/></procedure>"
    "<procedure id='raise' phase='rally' once='turn' weight='1'>" UNIT
    "<make type='lancers' in='unit' figures='3'/><split who='unit' figures='2'/></procedure>"
    "<procedure id='gather' phase='rally' weight='1'>" UNIT "<input id='other' type='friend'/>"
    "<merge who='other' into='unit'/></procedure>"
    "<procedure id='desert' phase='morale' weight='1'>" UNIT
    "<if when='unit.figures below 4'><transfer who='unit' to='unit.enemy'/></if>"
    "<else><later turns='1' text='Gone.' procedure='go' unit='unit'/></else></procedure>"
    "<routine id='go'>" UNIT "<remove who='unit'/></routine>"
    "<at id='last' after='action'><each id='u' in='changed' where='u.figures is 1'>"
    "<lose who='u' figures='1' as='captured'/></each></at>"
    "</rules>";

static const char *wild_scenario(void)
{
    g_autofree char *xml = NULL;
    g_assert_true(
        g_file_get_contents(test_source("data/scenarios/rio-grande.xml"), &xml, NULL, NULL));
    g_autoptr(GString) wild = g_string_new(xml);
    g_assert_cmpuint(g_string_replace(wild, "<rules extends=\"rio-grande\"/>", wild_rules, 1), ==,
                     1);
    return test_write("wild.xml", wild->str);
}

/* What the built-in actions take for granted. */
static void assert_books_are_kept(GdGame *game)
{
    assert_sound(game);
    GD_EACH (GdThing, unit, gd_state_all(gd_game_state(game), GD_KIND_UNIT)) {
        gboolean has_officer = FALSE;
        g_assert_cmpint(gd_get_int(unit, FACT_MEN), ==, 0);
        GD_EACH (GdThing, figure, gd_thing_children(unit)) {
            has_officer |= gd_figure_is_able(figure) && (gd_is(figure, FACT_ROLE, "officer") ||
                                                         gd_is(figure, FACT_ROLE, "commander"));
            g_assert_true(gd_figure_is_able(figure) || !gd_has(figure, "flag"));
        }
        if (!gd_unit_in_battle(unit))
            continue;
        if (g_str_equal(gd_thing_side(unit)->id, "french"))
            g_assert_cmpint(gd_has(unit, "leaderless"), ==, gd_unit_figures(unit) && !has_officer);
        else
            g_assert_cmpint(gd_has(unit, FACT_OUT), ==, gd_has(unit, "safe"));
    }
}

static void note_calls(GdGame *game, GString *calls)
{
    g_autoptr(GPtrArray) journal = gd_game_journal(game, GD_WHOLE_JOURNAL, NULL);
    GD_EACH (GdEntry, entry, journal)
        g_string_append_printf(calls, "%s\n", entry->call ? entry->call : "");
}

static void test_random_play(void)
{
    const char *scenario = wild_scenario();
    g_autoptr(GString) calls = g_string_new(NULL);
    for (guint64 seed = 1; seed <= (g_test_slow() ? 60 : 3); seed++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GdGame) game =
            gd_game_create(NULL, &(GdSetup){scenario, .seeded = TRUE, .seed = seed}, &error);
        g_assert_no_error(error);
        GdRandom random = {~seed};
        for (int actions = 0; !gd_state_is_over(gd_game_state(game)); actions++) {
            g_assert_cmpint(actions, <, 3000);
            assert_books_are_kept(game);
            gd_autoplay_step(game, &random, &error);
            g_assert_no_error(error);
        }
        note_calls(game, calls);
    }
    static const char *const played[] = {"snipe",  "scare",  "heal", "raise",
                                         "gather", "desert", "melee"};
    for (guint i = 0; i < G_N_ELEMENTS(played); i++)
        test_assert_contains(calls->str, played[i]);
    test_random_battle(scenario, NULL, 4, 3000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/rio/house/own-action", test_own_action);
    test_add("/rio/house/command-line", test_command_line);
    test_add("/rio/house/reference", test_reference);
    test_add("/rio/house/mid-game", test_mid_game);
    test_add("/rio/house/fire-is-simultaneous", test_fire_is_simultaneous);
    test_add("/rio/house/americans-leave", test_americans_leave);
    test_add("/rio/house/moments", test_moments);
    test_add("/rio/house/refusals", test_refusals);
    test_add("/rio/house/old-house-rule", test_old_house_rule);
    test_add("/rio/house/random-play", test_random_play);
    return g_test_run();
}
