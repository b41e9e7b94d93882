/* Drafts, scenarios and armies on disk. */
#include "armies.h"
#include "army.h"
#include "autoplay.h"
#include "fixture.h"
#include "games.h"
#include "scenario.h"
#include "totals.h"
#include "xml.h"

static GdGame *draft_from(const char *scenario, const char *rules)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_draft_create(NULL, &(GdDraftSetup){scenario, rules}, &error);
    g_assert_no_error(error);
    return game;
}

static char *save(GdGame *game, gboolean as_copy)
{
    g_autoptr(GError) error = NULL;
    char *path = gd_scenario_save(game, as_copy, &error);
    g_assert_no_error(error);
    return path;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Every fact under a thing, in roster order, but for those that `skipped` matches. */
static void dump(GString *out, const GdThing *thing, const GRegex *skipped)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < thing->n_facts; i++) {
        g_autofree char *text = gd_value_to_string(thing->facts[i].value);
        g_autofree char *value = gd_text_render(text);
        if (!test_goes_without_saying(thing, thing->facts[i].key) &&
            !g_regex_match(skipped, thing->facts[i].key, 0, NULL))
            g_ptr_array_add(lines,
                            g_strdup_printf("%s %s=%s\n", thing->id, thing->facts[i].key, value));
    }
    g_ptr_array_sort(lines, compare_lines);
    GD_EACH (char, line, lines)
        g_string_append(out, line);
    for (int players = TRUE; players >= FALSE; players--)
        GD_EACH (GdThing, child, gd_thing_children(thing))
            if ((child->kind == GD_KIND_PLAYER) == players && child->kind != GD_KIND_RECORD)
                dump(out, child, skipped);
}

/* The order of play, the cards and the score are the battle's, and no part of an army. */
static char *dump_game(GdGame *game, gboolean forces_only)
{
    g_autoptr(GRegex) skipped = g_regex_new(
        forces_only
            ? "^(position|shipped|drawn|unit.turncoat|"
              "(turn|phase|token|score|memo|break-point|turn-loss|damage|secret.last)\\..*)$"
            : "^(position|shipped|scenario)$",
        0, 0, NULL);
    GString *out = g_string_new(NULL);
    if (!forces_only)
        dump(out, test_thing(game, "game"), skipped);
    GD_EACH (GdThing, side, gd_state_all(gd_game_state(game), GD_KIND_SIDE))
        dump(out, side, skipped);
    return g_string_free(out, FALSE);
}

static void assert_same(GdGame *a, GdGame *b, gboolean forces_only)
{
    g_autofree char *first = dump_game(a, forces_only), *second = dump_game(b, forces_only);
    g_auto(GStrv) these = g_strsplit(first, "\n", -1), those = g_strsplit(second, "\n", -1);
    for (guint i = 0; these[i] || those[i]; i++)
        g_assert_cmpstr(these[i], ==, those[i]);
}

static void test_every_shipped_scenario_survives_saving(void)
{
    g_autoptr(GPtrArray) listings = gd_catalog_scenarios();
    g_assert_cmpuint(listings->len, >, 0);
    GD_EACH (GdListing, listing, listings) {
        g_autoptr(GdGame) draft = draft_from(listing->id, NULL);
        g_autofree char *path = save(draft, FALSE);
        g_autoptr(GdGame) original = test_game(listing->id, NULL);
        g_autoptr(GdGame) copy = test_game(path, NULL);
        g_assert_false(gd_is(test_thing(copy, "game"), "scenario", listing->id));
        assert_same(original, copy, FALSE);
        g_autoptr(GdNode) saved = gd_catalog_load_scenario(path, NULL);
        g_assert_nonnull(gd_node_get(gd_node_child(saved, "rules", NULL), "extends"));
    }
}

static void use(GdGame *game, const char *army_path, const char *side)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) army = gd_army_load(army_path, &error);
    g_assert_no_error(error);
    g_autoptr(GdOutcome) outcome = gd_army_use(game, army, side);
    g_assert_cmpstr(outcome->message, ==, NULL);
}

static void test_an_army_from_a_battle_loses_nothing(void)
{
    g_autoptr(GPtrArray) listings = gd_catalog_scenarios();
    GD_EACH (GdListing, listing, listings) {
        g_autoptr(GdGame) game = test_game(listing->id, NULL);
        GdRandom random = {7};
        for (int i = 0; i < 80 && gd_autoplay_step(game, &random, NULL);)
            i++;
        g_autofree char *path = gd_army_keep(game, NULL, NULL, NULL);
        g_autoptr(GdGame) empty = draft_from(NULL, gd_game_rules(game)->id);
        use(empty, path, NULL);
        assert_same(game, empty, TRUE);

        g_autofree char *scenario = save(game, FALSE);
        g_autoptr(GdGame) fresh = test_game(scenario, NULL);
        g_autoptr(GError) error = NULL;
        gd_game_audit(fresh, &error);
        g_assert_no_error(error);
    }
}

static void test_names_are_anything(void)
{
    g_autofree char *long_name = g_strnfill(120, 'x');
    const char *names[] = {"&<>\"'", "7",    "Łódź", "Гвардия", "近衛",
                           "近衛",   "=1+1", "game", "a, b",    long_name};
    g_autoptr(GdGame) draft = fixture_draft("");
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        fixture_do(draft, "add-unit", "to", "us", "type", "foot", "name", names[i], NULL);
        fixture_do(draft, "add-command", "to", "nez-perce", "name", names[i], NULL);
        fixture_do(draft, "add-figure", "unit", "foe", "name", names[i], NULL);
    }
    fixture_do(draft, "describe", "title", "../Бой <1>", "briefing", "One\n\n  two & ]]>", NULL);
    fixture_do(draft, "set", "unit", "foe", "notes", "two\nlines\there", NULL);
    g_autofree char *path = save(draft, FALSE);
    g_autoptr(GdGame) again = draft_from(path, NULL);
    g_autofree char *all = g_strjoin("|", names[0], names[1], names[2], names[3], names[4],
                                     names[5], names[6], names[7], names[8], names[9], NULL);
    g_assert_cmpstr(fixture_names(again, "us"), ==, all);
    g_assert_true(gd_is(test_thing(again, "game"), "briefing", "One\n\n  two & ]]>"));
    g_assert_true(gd_is(test_thing(again, "game"), "name", "../Бой <1>"));
    assert_same(draft, again, TRUE);
}

static void test_each_game_rolls_its_own_arrivals(void)
{
    g_autoptr(GdGame) draft = fixture_draft("<unit id='stays' name='S' type='foot'/>");
    test_do(draft, "add-unit to=us type=foot count=4");
    test_do(draft, "hold-back unit=foot-1,foot-2 arrives=D100+1");
    test_do(draft, "hold-back unit=foot-3 arrives=D100+1");
    test_do(draft, "hold-back unit=foot-4 arrives=3");
    g_assert_false(gd_has(test_thing(draft, "foot-1"), "arrives"));
    g_autofree char *path = save(draft, FALSE);
    g_autoptr(GdGame) one = test_game(path, NULL);
    g_autoptr(GdGame) other =
        gd_game_create(NULL, &(GdSetup){path, .seeded = TRUE, .seed = 2}, NULL);
    g_assert_cmpint(test_fact(one, "foot-1", "arrives"), ==, test_fact(one, "foot-2", "arrives"));
    g_assert_cmpint(test_fact(one, "foot-1", "arrives"), !=, test_fact(one, "foot-3", "arrives"));
    g_assert_cmpint(test_fact(one, "foot-1", "arrives"), !=, test_fact(other, "foot-1", "arrives"));
    g_assert_cmpint(test_fact(one, "foot-4", "arrives"), ==, 3);
    g_autofree char *log = fixture_log(one, "nez-perce");
    g_assert_null(strstr(log, "rriv"));
}

static void test_saving_replaces_only_the_drafts_own_scenario(void)
{
    g_autoptr(GdGame) draft = fixture_draft("");
    g_assert_true(gd_draft_is_spent(draft));
    test_do(draft, "add-unit to=us type=foot");
    g_assert_false(gd_draft_is_spent(draft));
    g_autofree char *first = save(draft, FALSE);
    g_assert_true(gd_draft_is_spent(draft));
    test_do(draft, "describe title=Renamed");
    g_autofree char *second = save(draft, FALSE);
    g_assert_cmpstr(second, ==, first);
    g_autoptr(GdGame) edit = draft_from("the-ford", NULL);
    g_autofree char *third = save(edit, FALSE);
    g_assert_cmpstr(third, ==, first);

    g_autofree char *copy = save(edit, TRUE);
    g_autoptr(GdGame) battle = test_game("the-ford", NULL);
    g_autofree char *from_battle = save(battle, FALSE);
    g_autofree char *text = NULL;
    g_file_get_contents(first, &text, NULL, NULL);
    g_autoptr(GdGame) stranger = draft_from(test_write("same-id.xml", text), NULL);
    g_autofree char *from_stranger = save(stranger, FALSE);
    g_assert_cmpstr(copy, !=, first);
    g_assert_cmpstr(from_battle, !=, first);
    g_assert_cmpstr(from_stranger, !=, first);
}

static void test_a_command_is_used_twice(void)
{
    g_autoptr(GdGame) game = fixture_draft(
        "<player id='ann' name='Ann'/><player id='bob' name='Bob'/>"
        "<command id='wing' name='Wing' player='ann'><command id='horse' name='Horse'><unit id='a' "
        "name='A' type='lancers' card='AS'/></command></command>");
    g_autofree char *path = gd_army_keep(game, test_thing(game, "horse"), "My horse", NULL);
    use(game, "My horse", "us");
    use(game, path, "nez-perce");
    g_assert_cmpstr(fixture_names(game, "us"), ==, "Ann|Bob|Wing|Horse");
    g_assert_cmpstr(fixture_names(game, "nez-perce"), ==, "Foe|Ann 2|Horse");
    g_assert_true(gd_thing_player(test_thing(game, "a-2")) == test_thing(game, "ann"));
    g_assert_cmpint(test_fact(game, "a-2", "number"), ==, 901);
    g_assert_false(gd_is(test_thing(game, "a-2"), "card", "AS"));
    g_assert_cmpint(test_figures(game, "a-3"), ==, 12);
}

static void assert_army_refused(const char *unit, const char *cause)
{
    g_autofree char *xml =
        g_strdup_printf("<army><side id='us' name='A'><unit name='Good'/>\n%s</side></army>", unit);
    g_autoptr(GdGame) game = fixture_draft("");
    g_autoptr(GdNode) army = gd_army_load(test_write("bad.xml", xml), NULL);
    g_autoptr(GdOutcome) outcome = gd_army_use(game, army, "us");
    g_assert_cmpint(outcome->verdict, ==, GD_REFUSED);
    test_assert_contains(outcome->message, "bad.xml:2:");
    test_assert_contains(outcome->message, cause);
    g_assert_cmpstr(fixture_names(game, "us"), ==, "");
}

static void test_a_bad_army_adds_nothing(void)
{
    assert_army_refused("<unit name='X' type='lancer'/>", "lancers");
    assert_army_refused("<unit name='X'><value of='edan' is='1'/></unit>", "edna");
    assert_army_refused("<unit name='X'><value of='edna' is='many'/></unit>", "many");
    assert_army_refused("<unit name='X'><fact key='parent' text='game'/></unit>", "parent");
    assert_army_refused("<unit name='X' player='nobody'/>", "nobody");
    assert_army_refused("<unit name='X' arrives='0'/>", "neither a turn");
    assert_army_refused("<unit name='X' card='ZZ'/>", "ZZ");
}

static void test_command_line(void)
{
    const char *draft = test_path("draft.guidon"), *game = test_path("game.guidon");
    const char *foreign =
        test_write("zulus.xml", "<army rules='other'><side id='z' name='Z'><unit name='Impi' "
                                "type='spears' figures='20'/></side></army>");
    test_cli(2, "draft '%s'", draft);
    test_cli(0, "draft '%s' --rules edna --title 'Łódź Bridge'", draft);
    test_cli(0, "do '%s' add-unit to=us name=Rifles count=3 figures=5", draft);
    test_assert_contains(test_cli(0, "use-army '%s' '%s' --side nez-perce", draft, foreign),
                         "Left out: spears");
    test_assert_contains(test_cli(0, "totals '%s'", draft), "[us]: 3 units, 15 figures");
    test_assert_contains(test_cli(0, "totals '%s' --json", draft), "\"warnings\"");
    test_cli(0, "keep-army '%s' us --name Rifles", draft);
    test_assert_contains(test_cli(0, "armies"), "Rifles: 3 units, 15 figures");
    test_assert_contains(test_cli(1, "use-army '%s' Rifle", draft), "Rifles");
    test_cli(1, "save-scenario '%s' -o '%s'", draft, draft);
    test_cli(0, "save-scenario '%s'", draft);
    test_assert_contains(test_cli(0, "scenarios"), "Łódź Bridge");
    test_cli(0, "new '%s' --scenario lodz-bridge", game);
    test_assert_contains(test_cli(0, "show '%s'", game), "Rifles 3");
    test_cli(0, "draft --scenario lodz-bridge");
    test_assert_contains(test_cli(0, "drafts"), "4 units, 35 figures");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/files/shipped-scenarios", test_every_shipped_scenario_survives_saving);
    test_add("/files/army-round-trip", test_an_army_from_a_battle_loses_nothing);
    test_add("/files/names", test_names_are_anything);
    test_add("/files/arrivals", test_each_game_rolls_its_own_arrivals);
    test_add("/files/replacing", test_saving_replaces_only_the_drafts_own_scenario);
    test_add("/files/army-twice", test_a_command_is_used_twice);
    test_add("/files/bad-army", test_a_bad_army_adds_nothing);
    test_add("/files/command-line", test_command_line);
    return g_test_run();
}
