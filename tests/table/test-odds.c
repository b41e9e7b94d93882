/* Odds against the rules' tables and against arithmetic done by hand. */
#include "odds.h"
#include "support.h"

#include <json-glib/json-glib.h>

#define EXACTLY 1e-12

static GdView *view;
static GdOdds *odds;

static void forget(void)
{
    g_clear_pointer(&odds, gd_odds_free);
    g_clear_pointer(&view, gd_view_free);
}

static void start(GdGame *game, const char *viewer, const char *line)
{
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);

    forget();
    view = gd_view_new(game, viewer, NULL);
    odds = gd_odds_new(view, call, GD_ODDS_THOROUGH);
}

static const GdSpread *find(const char *measure)
{
    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);

    GD_EACH (const GdSpread, spread, spreads)
        if (g_str_equal(spread->id, measure))
            return spread;
    return NULL;
}

static const GdSpread *spread_of(GdGame *game, const char *line, const char *measure)
{
    double total = 0;

    start(game, NULL, line);
    gd_odds_finish(odds);
    g_assert_null(gd_odds_refusal(odds));

    const GdSpread *spread = find(measure);
    g_assert_nonnull(spread);
    for (guint i = 0; i < spread->chances->len; i++)
        total += g_array_index(spread->chances, GdValueChance, i).chance;
    g_assert_cmpfloat_with_epsilon(total, 1, 1e-9);
    return spread;
}

static void assert_chance(const GdSpread *spread, const char *value, double chance)
{
    g_assert_cmpuint(spread->samples, ==, 0);
    g_assert_cmpfloat_with_epsilon(gd_spread_chance(spread, value), chance, EXACTLY);
}

static void assert_mean(const GdSpread *spread, double expected)
{
    double mean;

    g_assert_cmpuint(spread->samples, ==, 0);
    g_assert_true(gd_spread_mean(spread, &mean));
    g_assert_cmpfloat_with_epsilon(mean, expected, 1e-9);
}

static void test_big_hole_table(void)
{
    static const char *const results[] = {"miss", "suppressed", "edna", "kill"};
    static const struct {
        const char *before, *inputs;
        double percent[4];
    } rows[] = {
        {NULL, "unit=a1 target=np1 range=30", {52.8, 33.3, 8.3, 5.6}},
        {NULL, "unit=a1 target=np1 range=30 rounds=2", {36.1, 50.0, 8.3, 5.6}},
        {NULL, "unit=a1 target=np1 range=30 rounds=2 leader=a-officer", {8.8, 54.2, 22.2, 14.8}},
        {NULL, "unit=a1 target=np1 range=300 rounds=2", {91.7, 0, 2.8, 5.6}},
        {NULL, "unit=np1 target=a1 range=40", {18.5, 44.4, 22.2, 14.8}},
        {"set unit=np1 edna=10", "unit=np1 target=a1 range=20", {0, 27.8, 46.3, 25.9}},
    };
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *line = g_strdup_printf("fire %s --force", rows[i].inputs);

        if (rows[i].before)
            test_do(game, rows[i].before);

        const GdSpread *spread = spread_of(game, line, "result");
        g_assert_cmpuint(spread->samples, ==, 0);
        for (int j = 0; j < 4; j++)
            g_assert_cmpfloat_with_epsilon(100 * gd_spread_chance(spread, results[j]),
                                           rows[i].percent[j], 0.05);
    }
    forget();
}

static void test_henry_rifles(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    const char *near = "fire unit=union target=lancers1 range=12 --force";

    assert_mean(spread_of(game, near, "hits"), 6);
    assert_chance(find("hits"), "6", 924.0 / 4096);
    assert_mean(spread_of(game, "fire unit=union target=lancers1 range=20 --force", "hits"), 2);
    test_do(game, "set unit=union mounted=no");
    assert_mean(spread_of(game, near, "hits"), 10);
    forget();
}

static void test_sums_and_counts(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    assert_chance(spread_of(game, "roll dice=3d6+2", "total"), "12", 27.0 / 216);
    g_assert_null(find("hits"));
    assert_chance(spread_of(game, "roll dice=d20-d4", "total"), "-3", 1.0 / 80);
    assert_mean(spread_of(game, "roll dice=100d6", "total"), 350);
    assert_mean(spread_of(game, "roll dice=200d6 at=5", "hits"), 200.0 / 3);
    g_assert_cmpuint(find("hits")->chances->len, ==, 201);
    assert_mean(spread_of(game, "roll dice=1000d10 at=2", "hits"), 900);
    assert_chance(spread_of(game, "roll dice=3d6 at=7", "hits"), "0", 1);
    forget();
}

static void test_cards_left(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    assert_chance(spread_of(game, "draw count=2", "red"), "2", 26.0 / 52 * 25 / 51);
    test_do(game, "draw count=3 --cards AH,2H,3H");
    assert_chance(spread_of(game, "draw", "suit"), "hearts", 10.0 / 49);
    assert_chance(spread_of(game, "draw shuffle=yes", "suit"), "hearts", 0.25);
    forget();
}

/* Readings that no common procedure uses. */

static void run_watched(GdRun *run)
{
    GdRoll roll = gd_roll(run, &(GdDice){"", 3, .reading = GD_READ_COUNT, .low = 5, .watch = 6});

    gd_measure(run, "x", GD_NUMBER(roll.value * 10 + roll.watched));
}

static void run_average_dice(GdRun *run)
{
    static const int faces[] = {2, 3, 3, 4, 4, 5};

    gd_measure(run, "x", GD_NUMBER(gd_roll(run, &(GdDice){"", 2, 6, faces}).value));
}

static void run_each(GdRun *run)
{
    static const int needs[] = {2, 6, 7};
    GdRoll roll = gd_roll(run, &(GdDice){"", 3, .reading = GD_READ_EACH, .needs = needs});

    gd_measure(run, "x", GD_NUMBER((roll.faces[0] >= 2) * 10 + (roll.faces[1] >= 6)));
}

static void run_lot_then_question(GdRun *run)
{
    int lot = gd_lot(run, 4);

    if (lot == 0)
        gd_ask(run, &(GdQuestion){GD_ASK_NUMBER, ""});
    if (lot != 1)
        gd_measure(run, "x", GD_NUMBER(7));
}

static void run_secret(GdRun *run)
{
    const GdThing *unit = gd_state_all(gd_run_state(run), GD_KIND_UNIT)->pdata[0];
    int roll = gd_roll_sum(run, "", 1);

    gd_measure(run, "x", GD_NUMBER(roll));
    gd_measure(run, "y", GD_NUMBER(roll + gd_has(unit, "morale")));
}

static void run_unmeasured(GdRun *run)
{
    gd_roll_sum(run, "", 2);
}

static GdGame *game_with_trials(void)
{
    static const GdChoice x[] = {{"x", "X"}, {NULL}}, y[] = {{"y", "Y"}, {NULL}};
    static const GdChoice both[] = {{"x", "X"}, {"y", "Y"}, {NULL}};
    static const GdProcedure trials[] = {
        {"watched", "", .measures = x, .run = run_watched},
        {"average", "", .measures = x, .run = run_average_dice},
        {"each", "", .measures = x, .run = run_each},
        {"lot", "", .measures = x, .run = run_lot_then_question},
        {"part-secret", "", .measures = both, .run = run_secret},
        {"all-secret", "", .measures = y, .run = run_secret},
        {"unmeasured", "", .run = run_unmeasured},
        {NULL},
    };
    GdGame *game = test_game("glint-of-bayonets", NULL);

    gd_rules_add_procedures((GdRules *)gd_game_rules(game), trials);
    return game;
}

static void test_other_readings(void)
{
    g_autoptr(GdGame) game = game_with_trials();

    assert_chance(spread_of(game, "watched", "x"), "21", 6.0 * 4 / 216);
    assert_chance(spread_of(game, "average", "x"), "7", 10.0 / 36);
    assert_chance(spread_of(game, "each", "x"), "10", 25.0 / 36);
    assert_chance(spread_of(game, "lot", "x"), "7", 0.5);
    assert_chance(find("x"), GD_ODDS_NONE, 0.25);
    assert_chance(find("x"), GD_ODDS_UNKNOWN, 0.25);
    assert_chance(spread_of(game, "unmeasured", "roll"), "7", 1.0 / 6);
    forget();
}

static void test_secrets(void)
{
    g_autoptr(GdGame) game = game_with_trials();

    assert_chance(spread_of(game, "all-secret", "y"), "7", 1.0 / 6);
    start(game, GD_VIEWER_PUBLIC, "part-secret");
    gd_odds_finish(odds);
    assert_chance(find("x"), "6", 1.0 / 6);
    g_assert_null(find("y"));
    start(game, GD_VIEWER_PUBLIC, "all-secret");
    gd_odds_finish(odds);
    g_assert_cmpint(gd_odds_refusal(odds)->verdict, ==, GD_REFUSED);
    forget();
}

static void test_sampling(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autofree char *before = gd_state_dump(gd_game_state(game));
    int steps = 0;

    start(game, NULL, "roll dice=20d6+20d6+20d6+20d6+20d6 at=4");
    while (gd_odds_step(odds, 0))
        steps++;
    g_assert_cmpint(steps, >=, 10000);

    const GdSpread *spread = find("hits");
    g_assert_cmpuint(spread->samples, ==, 10000);
    g_assert_cmpfloat_with_epsilon(spread->margin, 0.0098, EXACTLY);
    g_assert_cmpfloat_with_epsilon(gd_spread_chance(spread, "50"), 0.079589, spread->margin);

    g_autofree char *after = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(before, ==, after);
    forget();
}

static void test_long_runs_get_a_smaller_sample(void)
{
    const char *scenario = test_write(
        "long.xml", "<scenario id='long' title='Long'><rules id='long' name='Long' distance='in'>"
                    "<stat id='total'/><phase id='play'/><procedure id='go'><input id='unit'/>"
                    "<repeat times='100'><repeat times='10'><roll id='die'/>"
                    "<add what='unit.total' amount='die'/></repeat></repeat>"
                    "<report id='sum' is='unit.total'/></procedure></rules>"
                    "<side id='a' name='A'><unit name='A1'/></side>"
                    "<side id='b' name='B'><unit name='B1'/></side></scenario>");
    g_autoptr(GdGame) game = test_game(scenario, NULL);
    g_autoptr(GdView) seen = gd_view_new(game, NULL, NULL);
    g_autoptr(GdCall) call = gd_call_parse("go unit=1", NULL);
    g_autoptr(GdOdds) bounded = gd_odds_new(seen, call, (GdOddsBudget){.runs = 60, .samples = 300});
    int runs = 0;

    while (gd_odds_step(bounded, 0))
        runs++;
    g_assert_cmpint(runs, <, 100);

    g_autoptr(GPtrArray) spreads = gd_odds_spreads(bounded);
    const GdSpread *spread = spreads->pdata[0];
    double mean = 0;
    g_assert_cmpuint(spread->samples, >, 5);
    g_assert_cmpuint(spread->samples, <=, 50);
    g_assert_cmpfloat(spread->margin, >, 0.13);
    g_assert_true(gd_spread_mean(spread, &mean));
    g_assert_cmpfloat_with_epsilon(mean, 3500, 100);
}

static void test_wording(void)
{
    static const struct {
        double chance;
        const char *words;
    } rows[] = {{0.52777, "52.8%"}, {1e-9, "<0.1%"}, {0.99999, ">99.9%"}, {1, "100.0%"}};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *words = gd_chance_format(rows[i].chance);

        g_assert_cmpstr(words, ==, rows[i].words);
    }
}

static void test_command(void)
{
    const char *path = test_path("odds.guidon"), *shot = "fire unit=a1 target=np1";
    g_autofree char *before = NULL, *after = NULL;
    gsize size_before, size_after;

    test_cli(0, "new %s --scenario big-hole --seed 1", path);
    g_assert_true(g_file_get_contents(path, &before, &size_before, NULL));

    g_autoptr(JsonNode) json =
        json_from_string(test_cli(0, "odds %s %s range=30 --force --json", path, shot), NULL);
    JsonObject *top = json_node_get_object(json);
    JsonObject *result =
        json_object_get_object_member(json_object_get_object_member(top, "measures"), "result");
    g_assert_true(json_object_get_boolean_member(top, "exact"));
    g_assert_cmpfloat_with_epsilon(json_object_get_double_member(result, "miss"), 19.0 / 36, 1e-15);

    test_assert_contains(test_cli(0, "odds %s %s range=30 --force --as us", path, shot), "52.8%");
    test_assert_contains(test_cli(1, "odds %s %s range=30", path, shot), "Company A");
    test_assert_contains(test_cli(1, "odds %s %s range=far --force", path, shot), "far");
    test_assert_contains(test_cli(1, "odds %s fier", path), "fire");
    test_assert_contains(test_cli(0, "odds %s note text=x", path), "nothing to chance");
    test_assert_contains(test_cli(0, "odds %s draw count=30 --json", path), "\"margin\"");
    test_cli(2, "odds %s %s --dice 3,4", path, shot);
    g_assert_true(g_file_get_contents(path, &after, &size_after, NULL));
    g_assert_cmpmem(before, size_before, after, size_after);
}

static void test_yes_comes_before_no(void)
{
    const char *path = test_write(
        "toss.xml", "<scenario id='t' title='T'><rules version='2'><phase id='p'/><type id='foot'/>"
                    "<procedure id='toss'><roll id='die' dice='1'/>"
                    "<report id='high' is='die above 4'/><report id='low' is='die below 3'/>"
                    "</procedure></rules><side id='a' name='A'><unit name='A' type='foot'/></side>"
                    "<side id='b' name='B'><unit name='B' type='foot'/></side></scenario>");
    g_autoptr(GdGame) game = test_game(path, NULL);

    for (const char **measure = (const char *[]){"high", "low", NULL}; *measure; measure++) {
        const GdValueChance *first =
            &g_array_index(spread_of(game, "toss", *measure)->shown, GdValueChance, 0);

        g_assert_cmpstr(first->value.text, ==, "yes");
        g_assert_cmpfloat_with_epsilon(first->chance, 1.0 / 3, EXACTLY);
    }
    forget();
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/odds/big-hole-table", test_big_hole_table);
    test_add("/odds/henry-rifles", test_henry_rifles);
    test_add("/odds/sums-and-counts", test_sums_and_counts);
    test_add("/odds/cards-left", test_cards_left);
    test_add("/odds/other-readings", test_other_readings);
    test_add("/odds/secrets", test_secrets);
    test_add("/odds/sampling", test_sampling);
    test_add("/odds/long-runs-get-a-smaller-sample", test_long_runs_get_a_smaller_sample);
    test_add("/odds/yes-before-no", test_yes_comes_before_no);
    test_add("/odds/wording", test_wording);
    test_add("/odds/command", test_command);
    return g_test_run();
}
