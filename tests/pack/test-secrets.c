/* Two games that differ only in a secret look the same to all who may not know it. */
#include "pack-support.h"

static char *all_shown(GdGame *game, const char *viewer)
{
    GString *all = g_string_new(NULL);
    static const char *const commands[] = {"show --json", "log"};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append(all,
                        test_cli(0, "%s '%s' --as %s", commands[i], gd_game_path(game), viewer));
    g_autofree char *listed = notices(game, viewer);
    g_autofree char *charts = reference(game, viewer);
    g_string_append_printf(all, "%s%s", listed, charts);
    return g_string_free(all, FALSE);
}

static void G_GNUC_PRINTF(2, 3) act(GdGame *game, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *line = g_strdup_vprintf(format, args);
    va_end(args);
    test_do(game, line);
}

static GdThing *first_unit(GdGame *game, int side)
{
    g_autoptr(GPtrArray) units =
        gd_thing_units(gd_state_all(gd_game_state(game), GD_KIND_SIDE)->pdata[side]);
    return units->pdata[0];
}

/* The first unit has that morale, and passes or fails the same tests with different dice. */
static GdGame *play(const char *scenario, const char *options, int morale)
{
    GdGame *game = test_game(scenario, options);
    const GdThing *unit = first_unit(game, 0);
    const char *enemy = first_unit(game, 1)->id;
    act(game, "roll-morale army=%s --dice %d,3,3,3,3", gd_thing_side(unit)->id, morale);
    act(game, "set unit=%s morale=%d", unit->id, morale + 1);
    go_to_phase(game, "fire");
    act(game, "fire unit=%s target=%s range=6 --force --dice 4hits", enemy, unit->id);
    act(game, "next");
    act(game, "next --dice 1,%d", morale);
    act(game, "melee unit=%s target=%s --dice 2hits,0hits,6,%d", enemy, unit->id,
        morale == 1 ? 3 : 6);
    g_assert_true(gd_has(unit, "shaken"));
    act(game, "next");
    act(game, "rally unit=%s --dice %d,2", unit->id, morale);
    g_assert_false(gd_has(unit, "shaken"));
    return game;
}

static void compare(GdGame *low, GdGame *high, const char *viewer, gboolean knows)
{
    g_autofree char *one = all_shown(low, viewer);
    g_autofree char *other = all_shown(high, viewer);
    g_test_message("as %s", viewer);
    if (knows)
        g_assert_cmpstr(one, !=, other);
    else
        g_assert_cmpstr(one, ==, other);
}

static void test_every_viewer(gconstpointer scenario)
{
    g_autoptr(GdGame) low = play(scenario, NULL, 1);
    g_autoptr(GdGame) high = play(scenario, NULL, 5);
    GD_EACH (GdThing, player, gd_state_all(gd_game_state(low), GD_KIND_PLAYER))
        compare(low, high, player->id, player == gd_thing_player(first_unit(low, 0)));
    GD_EACH (GdThing, side, gd_state_all(gd_game_state(low), GD_KIND_SIDE))
        compare(low, high, side->id, FALSE);
    compare(low, high, "all", FALSE);
    compare(low, high, "gm", TRUE);
}

static void test_open_morale(void)
{
    g_autoptr(GdGame) low = play("glint-of-bayonets", "hidden-morale=no", 1);
    g_autoptr(GdGame) high = play("glint-of-bayonets", "hidden-morale=no", 5);
    compare(low, high, "all", TRUE);
}

static void test_all_are_rolled_for(void)
{
    g_autoptr(GdGame) game = test_game("flames-in-the-punjab", "charts=book");
    guint seen = 0;
    GD_EACH (GdThing, unit, gd_state_all(gd_game_state(game), GD_KIND_UNIT))
        seen |= 1U << gd_get_int(unit, "morale");
    g_assert_cmpuint(seen & ~0x7EU, ==, 0);
    g_assert_cmpint(__builtin_popcount(seen), >, 1);
}

/* An author need do nothing: whatever is worked out from a secret is a secret. */
static void test_secrets_spread(void)
{
    const char *scenario =
        pack_scenario("<phase id='p'/><stat id='cunning' seen-by='side' default='3'/>"
                      "<reminder id='r' when='unit.cunning below 4' text='{unit} is dull'/>"
                      "<routine id='twice'><input id='n'/><finish with='n * 2'/></routine>"
                      "<procedure id='go'><input id='unit'/><input id='target' type='enemy'/>"
                      "<call id='x' procedure='twice' n='unit.cunning'/><say>own {x}</say>"
                      "<say>both {x + target.cunning}</say><roll id='r' label='hushed' "
                      "dice='x'/><say>open</say></procedure>");
    g_autoptr(GdGame) game = test_game(scenario, NULL);
    const GdOutcome *outcome = test_do(game, "go unit=a target=z");
    static const char *const viewers[] = {"gm", "red", "blue"};
    for (int i = 0; i < 3; i++) {
        g_autoptr(GdView) view = gd_view_new(game, viewers[i], NULL);
        g_autoptr(GPtrArray) trace = gd_view_trace(view, outcome->trace);
        g_autofree char *text = test_trace_text(trace);
        g_autofree char *listed = notices(game, viewers[i]);
        g_assert_cmpint(strstr(text, "both 9") != NULL, ==, i == 0);
        g_assert_cmpint(strstr(text, "own 6") != NULL, ==, i < 2);
        g_assert_cmpint(strstr(text, "hushed") != NULL, ==, i < 2);
        g_assert_cmpint(strstr(listed, "A (1) is dull") != NULL, ==, i < 2);
        test_assert_contains(text, "open");
    }
}

/* Neither the facts nor the log of another viewer depend on what a <secretly> draws, rolls or asks.
 */
static void test_secretly_leaves_nothing(void)
{
    const char *scenario = pack_scenario(
        "<phase id='p'/><stat id='plan' seen-by='side' default='0'/>"
        "<routine id='more'><cards id='c' deck='other'/><finish with='c'/></routine>"
        "<procedure id='go' once='turn'><input id='unit'/><secretly for='unit.side'>"
        "<cards id='card'/><roll id='r'/><ask id='n' type='number' prompt='How many?'/>"
        "<call id='m' procedure='more'/><set what='unit.plan' to='card + r + n + m'/>"
        "<report id='card'/></secretly></procedure>");
    static const char *const lines[] = {"go unit=a --cards 2S,3S --dice 1 --answer 1",
                                        "go unit=a --cards KH,QH --dice 6 --answer 5"};
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GdGame) game = test_game(scenario, NULL);
        test_do(game, lines[i]);
        g_autoptr(GdView) view = gd_view_new(game, "blue", NULL);
        g_autofree char *facts = gd_state_dump(view->state);
        g_autofree char *shown = all_shown(game, "blue");
        g_ptr_array_add(seen, g_strconcat(facts, shown, NULL));
        g_assert_cmpint(test_fact(game, "a", "plan"), ==, i == 0 ? 7 : 36);
    }
    g_assert_cmpstr(seen->pdata[0], ==, seen->pdata[1]);
}

int main(int argc, char **argv)
{
    static const char *const games[] = {"sound-of-the-guns", "chassepot-needlegun",
                                        "glint-of-bayonets", "flames-in-the-punjab"};
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *name = g_strconcat("/secrets/every-viewer/", games[i], NULL);
        test_add_with(name, games[i], test_every_viewer);
    }
    test_add("/secrets/open-morale", test_open_morale);
    test_add("/secrets/all-are-rolled-for", test_all_are_rolled_for);
    test_add("/secrets/spread", test_secrets_spread);
    test_add("/secrets/secretly", test_secretly_leaves_nothing);
    return g_test_run();
}
