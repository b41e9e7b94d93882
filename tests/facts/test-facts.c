/* The table of facts: ids that must not collide, and what a commit accepts. */
#include "support.h"
#include "values-form.h"

static GdGame *game_with(const char *rules)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario id='x' title='X'><rules id='r' name='R' distance='in'>%s</rules>"
        "<side id='red' name='Red'><unit id='a' name='A' figures='5'/>"
        "<unit id='b' name='B' figures='7'/></side>"
        "<side id='blue' name='Blue'><unit id='c' name='C' figures='9'/></side></scenario>",
        rules);
    return test_game(test_write("scenario.xml", xml), NULL);
}

static void test_rows_are_found_by_prefix(void)
{
    g_assert_cmpstr(gd_fact_index_find(NULL, "secret.last.fire.target")->key, ==,
                    FACT_LAST_INPUT_PREFIX);
    g_assert_cmpstr(gd_fact_index_find(NULL, "secret.anything")->key, ==, "secret.");
    g_assert_cmpstr(gd_fact_index_find(NULL, FACT_CAMPAIGN_FULL)->key, ==, FACT_CAMPAIGN_FULL);
    g_assert_true(gd_fact_index_find(NULL, "turnip") == &gd_undeclared_fact);

    g_autoptr(GHashTable) index = gd_fact_index_new();
    for (const GdFactType *row = gd_fact_table; row->key; row++)
        g_assert_true(gd_fact_index_find(index, row->key) == row);
}

static void test_state_called_temporary(void)
{
    g_autoptr(GdGame) game =
        game_with("<state id='temporary' carries='yes'/><stat id='home'/><phase id='p'/>");
    test_do(game, "set unit=a temporary=yes home=3");
    test_do(game, "end");
    test_do(game, "aftermath");
    g_assert_cmpint(test_figures(game, "a"), ==, 5);
    g_assert_cmpint(test_figures(game, "b"), ==, 7);
    test_assert_contains(test_cli(0, "show %s --json", gd_game_path(game)), "\"temporary\"");
}

static void test_state_called_drawn(void)
{
    g_autoptr(GdGame) game = game_with("<state id='drawn'/><phase id='p' sequence='unit-cards'/>");
    const GdField *sabres = gd_rules_field(gd_game_rules(game), "drawn");
    test_do(game, "set unit=a drawn=yes");
    for (int card = 0; gd_get_int(gd_state_game(gd_game_state(game)), FACT_TURN) < 2; card++) {
        g_assert_cmpint(card, <, 10);
        test_do(game, "next --overrule");
        g_assert_cmpint(gd_field_count(sabres, test_thing(game, "a")), ==, 1);
        g_assert_cmpint(gd_field_count(sabres, test_thing(game, "b")), ==, 0);
    }
}

static void test_procedure_with_a_tools_id(void)
{
    g_autoptr(GdGame) game = game_with("<phase id='p'/><procedure id='journal'><input id='unit'/>"
                                       "<lose who='unit' figures='1'/></procedure>");
    test_do(game, "journal unit=a --force");
    g_assert_cmpint(test_figures(game, "a"), ==, 4);
    test_assert_says(test_do(game, GD_BUILT_IN "journal text=Hello"), "Hello");
    g_assert_cmpstr(test_do(game, GD_BUILT_IN "set unit=a figures=2")->call->procedure, ==, "set");
}

static void test_batch_keeps_its_distances(void)
{
    g_autoptr(GdGame) game =
        game_with("<stat id='far'/><phase id='p'/><procedure id='shoot'><input id='unit'/>"
                  "<input id='range' type='distance'/><roll id='r'/>"
                  "<set what='unit.far' to='1' when='range above 20'/></procedure>");
    const char *path = gd_game_path(game);
    test_cli(0, "do %s batch 'actions=shoot unit=a range=30' --units cm --force", path);
    test_cli(0, "reroll %s", path);
    gd_game_refresh(game, NULL);
    g_assert_cmpint(test_fact(game, "a", "far"), ==, 0);
    test_do(game, "shoot unit=a range=30 --force");
    g_assert_cmpint(test_fact(game, "a", "far"), ==, 1);
}

static void test_batch_numbers_as_single_calls_do(void)
{
    static const char *const lines[] = {
        "add-unit to=red",
        "add-unit to=red",
        "delete unit=5",
        "add-unit to=red",
        "set unit=a number=40 name='Unit 9'",
        "add-unit to=blue count=2",
        NULL,
    };
    g_autoptr(GdGame) game = game_with("<phase id='p'/>");
    for (const char *const *line = lines; *line; line++)
        test_do(game, *line);
    g_autofree char *singly = g_strdup(test_cli(0, "show %s", gd_game_path(game)));
    for (const char *const *line = lines; *line; line++)
        gd_outcome_free(gd_game_undo(game));

    g_autofree char *actions = g_strjoinv(";", (char **)lines);
    g_autofree char *batch = g_strdup_printf("batch \"actions=%s\"", actions);
    test_do(game, batch);
    test_assert_contains(singly, "Unit 11");
    g_assert_cmpstr(test_cli(0, "show %s", gd_game_path(game)), ==, singly);
}

static void test_form_of_several_units(void)
{
    g_autoptr(GdGame) game =
        game_with("<stat id='pluck' default='3'/><state id='drawn'/><phase id='p'/>");
    test_do(game, "set unit=a drawn=yes");
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GPtrArray) units = gd_thing_units(test_thing(game, "red"));
    g_autoptr(GdValuesForm) form = gd_values_form_of_things(view, units, GD_VALUES_PREPARING);
    g_assert_cmpstr(gd_call_get(form->values, "pluck"), ==, "3");
    g_assert_null(gd_call_get(form->values, "figures"));
    g_assert_cmpint(gd_procedure_input(&form->procedure, "drawn")->type, ==, GD_INPUT_CHOICE);
    g_assert_null(gd_values_form_changes(form, form->values, form->values));

    g_autoptr(GdCall) after = gd_call_copy(form->values);
    gd_call_set(after, "figures", "4");
    g_autoptr(GdCall) changes = gd_values_form_changes(form, form->values, after);
    g_autofree char *line = gd_call_to_line(changes);
    g_assert_cmpstr(line, ==, "set unit=a,b figures=4");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/facts/rows-are-found-by-prefix", test_rows_are_found_by_prefix);
    test_add("/facts/state-called-temporary", test_state_called_temporary);
    test_add("/facts/state-called-drawn", test_state_called_drawn);
    test_add("/facts/procedure-with-a-tools-id", test_procedure_with_a_tools_id);
    test_add("/facts/batch-keeps-its-distances", test_batch_keeps_its_distances);
    test_add("/facts/batch-numbers-as-single-calls-do", test_batch_numbers_as_single_calls_do);
    test_add("/facts/form-of-several-units", test_form_of_several_units);
    return g_test_run();
}
