/* Scenarios, campaigns and the random player. */
#include "scenario.h"
#include "umpire-tests.h"

#define UMPIRING                                                                                   \
    "<objective name=\"Bridge &lt;&amp;&gt;\" points=\"5\" held-by=\"grey\"/>\n"                   \
    "<objective name=\"Mill\" points=\"2\" scored=\"turn\" for=\"blue\" held-by=\"blue\"/>\n"      \
    "<scoring per-figure=\"1\" cost=\"yes\"/>\n"                                                   \
    "<clock start=\"06:30\" minutes=\"15\" last-turn=\"6\"/>\n"                                    \
    "<table name=\"Sky\" dice=\"D6\" secret=\"yes\">\n"                                            \
    "<row roll=\"1-2\">Rain; mud</row>\n"                                                          \
    "<row roll=\"3+\">Sun</row>\n"                                                                 \
    "</table>\n"                                                                                   \
    "<event turn=\"1\" for=\"all\">Dawn</event>\n"                                                 \
    "<event turn=\"D2+1\" phase=\"fire\" every=\"4\" for=\"blue\" units=\"b2\" table=\"Sky\">"     \
    "Dust</event>\n"

/* The umpiring begins on line 2. */
static const char *scenario_with(const char *umpiring)
{
    g_autofree char *xml = g_strconcat(
        "<scenario id=\"ford\" title=\"Ford\"><rules extends=\"sound-of-the-guns\"/>"
        "<side id=\"blue\" name=\"Blue\"><unit id=\"b1\" name=\"B1\" figures=\"9\"/>"
        "<unit id=\"b2\" name=\"B2\" figures=\"9\"/></side>"
        "<side id=\"grey\" name=\"Grey\"><unit id=\"g1\" name=\"G1\" figures=\"9\"/></side>\n",
        umpiring, "</scenario>", NULL);
    return test_write("ford.xml", xml);
}

static void assert_prepared_battle_plays(GdGame *game)
{
    g_assert_cmpint(score_seen(game, "gm", "grey"), ==, 5);
    g_assert_false(gd_unit_in_play(test_thing(game, "b2")));
    play_to_turn(game, 4);
    g_assert_true(gd_unit_in_play(test_thing(game, "b2")));
    g_assert_cmpint(score_seen(game, "blue", "blue"), ==, 6);
    g_assert_cmpint(score_seen(game, "grey", "blue"), ==, 0);
    g_assert_cmpint(lines_read(game, "grey", 1, "Dawn"), >, 0);
    g_assert_cmpint(lines_read(game, "grey", GD_ANY_TURN, "Dust"), ==, 0);
    g_assert_cmpint(lines_read(game, "grey", 4, "07:15"), ==, 1);
}

static void assert_exports(GdGame *game)
{
    g_autofree char *xml = NULL;
    g_assert_true(gd_scenario_export(game, test_path("out.xml"), NULL));
    g_assert_true(g_file_get_contents(test_path("out.xml"), &xml, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(UMPIRING, "\n", -1);
    for (char **line = lines; **line; line++)
        test_assert_contains(xml, *line);
    g_assert_null(strstr(xml, "awaits"));
    g_assert_null(strstr(xml, "score."));
}

static void test_a_scenario_is_read_and_written(void)
{
    g_autoptr(GdGame) game = test_game(scenario_with(UMPIRING), NULL);
    assert_prepared_battle_plays(game);
    test_do(game, "claim objective=bridge-<&> side=blue");
    test_do(game, "change-objective objective=mill reveal=yes");
    test_do(game, "score side=blue points=1");
    assert_exports(game);
    g_autoptr(GdGame) again = test_game(test_path("out.xml"), NULL);
    assert_prepared_battle_plays(again);
}

static void test_a_draft_is_prepared(void)
{
    GdDraftSetup setup = {.scenario = scenario_with("")};
    g_autoptr(GdGame) draft = gd_draft_create(test_path("draft.guidon"), &setup, NULL);
    test_do(draft, "add-objective 'name=Bridge <&>' points=5");
    test_do(draft, "add-objective name=Mill points=2 scored=turn for=blue");
    test_do(draft, "claim objective=bridge side=grey");
    test_do(draft, "claim objective=mill side=blue");
    test_do(draft, "scoring per-figure=1 cost=yes");
    test_do(draft, "clock start=6.30 minutes=15 last-turn=6");
    test_do(draft, "add-table name=Sky 'rows=1-2 Rain; mud\n3+ Sun' secret=yes");
    test_do(draft, "schedule text=Dawn turn=1 for=all");
    test_do(draft, "schedule text=Dust turn=D2+1 phase=fire every=4 for=blue units=b2 table=sky");
    test_stopped(draft, "send text=x to=blue", GD_REFUSED, "still being prepared");
    assert_exports(draft);
    g_autoptr(GdGame) game = test_game(test_path("out.xml"), NULL);
    assert_prepared_battle_plays(game);
}

static void test_mistakes_name_their_line(void)
{
    static const char *const mistakes[][2] = {
        {"<objective name=\"a\" points=\"0\"/>", "1 to 100000 points"},
        {"<objective name=\"a\" points=\"1\"/><objective name=\"A\" points=\"1\"/>", "is taken"},
        {"<objective name=\"a\" points=\"1\" for=\"b1\"/>", "no side “b1”"},
        {"<clock start=\"noon\"/>", "not a time of day"},
        {"<event turn=\"soon\">x</event>", "neither a turn"},
        {"<event turn=\"2\"/>", "Say what happens"},
        {"<event turn=\"2\" phase=\"tea\">x</event>", "no phase “tea”"},
        {"<event turn=\"2\" for=\"blu\">x</event>", "no player or side “blu”"},
        {"<event turn=\"2\" units=\"b1 b9\">x</event>", "no unit “b9”"},
        {"<event turn=\"2\" table=\"Sky\">x</event>", "no table “Sky”"},
        {"<table name=\"a\"><row roll=\"1-6\">x</row><row roll=\"2\">y</row></table>", "both"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(GError) error = NULL;
        GdSetup setup = {.scenario = scenario_with(mistakes[i][0])};
        g_assert_null(gd_game_create(NULL, &setup, &error));
        test_assert_contains(error->message, "ford.xml:2");
        test_assert_contains(error->message, mistakes[i][1]);
    }
}

static guint count(GdGame *game, const char *type)
{
    g_autoptr(GPtrArray) records = gd_records(gd_game_state(game), type);
    return records->len;
}

static void test_only_tables_outlast_a_battle(void)
{
    const char *path = scenario_with(UMPIRING);
    g_autoptr(GdGame) game = test_game(path, NULL);
    test_do(game, "add-table name=Luck 'rows=good; bad'");
    test_do(game, "score side=blue points=9");
    test_do(game, "send text=Late to=blue delay=2");
    test_do(game, "end");
    test_do(game, "aftermath");
    g_assert_false(gd_score_is_kept(gd_game_state(game)));
    g_assert_cmpint(gd_last_turn(gd_game_state(game)), ==, 0);
    g_assert_cmpuint(count(game, GD_EVENT) + count(game, GD_MESSAGE), ==, 0);
    g_assert_cmpuint(count(game, GD_TABLE), ==, 2);

    test_do(game, "schedule text=Prepared turn=d2 for=all");
    g_autofree char *line = g_strdup_printf("battle scenario=%s", path);
    test_do(game, line);
    assert_prepared_battle_plays(game);
    g_assert_cmpuint(count(game, GD_TABLE), ==, 2);
    g_assert_cmpint(lines_read(game, "all", GD_ANY_TURN, "Prepared"), ==, 1);
}

static void assert_facts_are_declared(GdGame *game)
{
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(gd_game_state(game), kind)) {
            for (const GdFact *fact = thing->facts; fact < thing->facts + thing->n_facts; fact++) {
                const GdFactType *row = gd_rules_fact(gd_game_rules(game), fact->key);
                g_assert_cmpstr(row->key, !=, gd_undeclared_fact.key);
                g_assert_true(row->kinds & GD_KIND_BIT(kind));
                g_assert_true(row->type == GD_VALUE_NONE || row->type == fact->value.type);
            }
        }
    }
}

static void test_the_random_umpire_uses_everything(void)
{
    g_autoptr(GdGame) game = crossroads();
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GdRandom random = {1};
    for (int step = 0; step < 400; step++) {
        GdContext context = gd_game_context(game);
        g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
        g_autoptr(GdCall) call = gd_umpire_improvise(probe, &random);
        g_autoptr(GdOutcome) outcome = call ? gd_game_do(game, call) : NULL;
        if (outcome && outcome->verdict == GD_DONE)
            g_hash_table_add(done, g_strdup(outcome->call->procedure));
        if (step % 20 == 0) {
            test_do(game, "next --overrule");
            assert_facts_are_declared(game);
        }
    }
    GD_EACH (GdProcedure, procedure, gd_game_rules(game)->procedures) {
        if (gd_umpire_lists(procedure))
            g_assert_cmpstr(g_hash_table_lookup(done, procedure->id), ==, procedure->id);
    }
    g_assert_true(gd_scenario_export(game, test_path("out.xml"), NULL));
    gd_game_free(test_game(test_path("out.xml"), NULL));
}

void add_scenario_tests(void)
{
    test_add("/scenarios/read-and-written", test_a_scenario_is_read_and_written);
    test_add("/scenarios/a-draft-is-prepared", test_a_draft_is_prepared);
    test_add("/scenarios/mistakes-name-their-line", test_mistakes_name_their_line);
    test_add("/scenarios/only-tables-outlast-a-battle", test_only_tables_outlast_a_battle);
    test_add("/scenarios/the-random-umpire", test_the_random_umpire_uses_everything);
}
