/* Exporting and importing again loses nothing. */
#include "army.h"
#include "autoplay.h"
#include "catalog.h"
#include "export.h"
#include "games.h"
#include "rosters.h"

static const char *const names[] = {
    "=1+1",
    "-Smith",
    "007",
    "&<>\"'",
    "1st, \"Old\"; Guard",
    "Łódź",
    "Гусары",
    "第一連隊",
    "Twin",
    "Twin",
    "'t Hooft",
    "'=2",
    "Total",
    "Name",
    "two\nlines",
    " padded ",
    "e\u0301\u00a0x",
    "%s <b>",
};

/* Awkward names everywhere, namesake commands, an empty one, and an idle player. */
static void add_awkward_forces(GdGame *game)
{
    const GdThing *target = gd_state_all(gd_game_state(game), GD_KIND_SIDE)->pdata[0];
    g_autoptr(GPtrArray) models = gd_thing_units(target);
    const GdThing *model = models->len > 0 ? models->pdata[models->len - 1] : NULL;
    g_autoptr(GdNode) army = gd_node_new("army");
    g_autofree char *long_name = repeated("ß", 120);
    GdNode *side = gd_node_add(army, "side");
    gd_node_set(side, "id", target->id);
    for (int i = 0; i < 3; i++) {
        GdNode *player = gd_node_add(side, "player");
        gd_node_set(player, "id", (const char *[]){"p0", "p1", "p2"}[i]);
        gd_node_set(player, "name", names[i]);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        GdNode *command = gd_node_add(side, "command");
        GdNode *unit = gd_node_add(command, "unit");
        gd_node_set(command, "name", names[i]);
        gd_node_set(command, "player", i % 2 ? "p0" : NULL);
        gd_node_set(gd_node_add(command, "command"), "name", long_name);
        gd_node_set(unit, "name", names[i]);
        gd_node_set(unit, "notes", names[i]);
        gd_node_set(unit, "player", i % 3 ? NULL : "p1");
        gd_node_set(unit, "type", gd_get_text(model, "type"));
        gd_node_set(unit, "arrives", i == 4 ? "D6+9" : NULL);
        gd_node_set(gd_node_add(unit, "figure"), "name", names[i]);
    }
    g_autoptr(GdOutcome) added = gd_army_use(game, army, target->id);
    g_assert_cmpstr(added->message, ==, NULL);
}

static void remove_forces(GdRun *run)
{
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE))
        while (gd_thing_children(side)->len)
            gd_remove(run, gd_thing_children(side)->pdata[0]);
}

static GdGame *game_in_memory(const char *scenario, gboolean draft)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_create(
        NULL, &(GdSetup){scenario, .seeded = TRUE, .seed = 1, .draft = draft}, &error);
    g_assert_no_error(error);
    return game;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Straight from the state, so that what the exporter drops shows. */
static void describe(GString *text, const GdThing *parent)
{
    static const char *const passing[] = {"position",
                                          "shipped",
                                          "drawn",
                                          "turn",
                                          "token.",
                                          "phase.",
                                          "damage.",
                                          "break-point.",
                                          "unit.turncoat",
                                          "secret.last.",
                                          "secret.arrives-with"};
    GD_EACH (GdThing, thing, gd_thing_children(parent)) {
        g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
        for (guint i = 0; i < thing->n_facts; i++) {
            g_autofree char *value = gd_value_to_string(thing->facts[i].value);
            g_autofree char *words = gd_text_render(value);
            gboolean kept = !(g_str_equal(thing->facts[i].key, "card") && *value == '#');
            kept = kept && !test_goes_without_saying(thing, thing->facts[i].key);
            for (gsize k = 0; k < G_N_ELEMENTS(passing); k++)
                kept = kept && !g_str_has_prefix(thing->facts[i].key, passing[k]);
            if (kept)
                g_ptr_array_add(
                    lines, g_strdup_printf("%s %s=%s\n", thing->id, thing->facts[i].key, words));
        }
        g_ptr_array_sort(lines, compare_lines);
        GD_EACH (char, line, lines)
            g_string_append(text, line);
        if (thing->kind != GD_KIND_PLAYER)
            describe(text, thing);
    }
}

static GStrv describe_forces(GdGame *game)
{
    g_autoptr(GString) text = g_string_new(NULL);
    GD_EACH (GdThing, side, gd_state_all(gd_game_state(game), GD_KIND_SIDE))
        describe(text, side);
    GStrv lines = g_strsplit(text->str, "\n", -1);
    qsort(lines, g_strv_length(lines), sizeof(char *), compare_lines);
    return lines;
}

static void import_bytes(GdGame *game, GBytes *bytes, const char *side)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdRosterFile) file = gd_import_read(bytes, "export", NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    choices->side = g_strdup(side);
    g_autoptr(GdImportPlan) plan = gd_import_plan(game, file, choices);
    g_autoptr(GdOutcome) outcome = gd_import_apply(game, plan);
    g_assert_cmpstr(outcome->message, ==, NULL);
}

static void assert_round_trip(GdGame *game, const char *scenario, GdExportFormat format)
{
    static const GdInput none[] = {{NULL}};
    static const GdProcedure clear = {"clear", "Clear", .group = GD_GROUP_ROSTER, .inputs = none,
                                      .run = remove_forces};
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GBytes) bytes = gd_export(view, NULL, format);
    g_autoptr(GdGame) copy = game_in_memory(scenario, TRUE);
    g_autoptr(GdCall) call = gd_call_new(clear.id);
    gd_outcome_free(gd_game_perform(copy, &clear, call));
    g_assert_cmpuint(gd_state_all(gd_game_state(copy), GD_KIND_UNIT)->len, ==, 0);
    import_bytes(copy, bytes, NULL);
    g_auto(GStrv) before = describe_forces(game);
    g_auto(GStrv) after = describe_forces(copy);
    for (guint i = 0; before[i] || after[i]; i++)
        g_assert_cmpstr(after[i], ==, before[i]);
}

static void test_every_scenario(void)
{
    g_autoptr(GPtrArray) scenarios = gd_catalog_scenarios();
    GD_EACH (GdListing, scenario, scenarios) {
        g_autoptr(GdGame) game = game_in_memory(scenario->id, FALSE);
        GdRandom random = {5};
        g_test_message("%s", scenario->id);
        add_awkward_forces(game);
        /* The held unit is still to come until turn 10. */
        for (int i = 0; i < 150 && test_fact(game, "game", FACT_TURN) < 9 &&
                        gd_autoplay_step(game, &random, NULL);)
            i++;
        assert_round_trip(game, scenario->id, GD_EXPORT_XML);
        assert_round_trip(game, scenario->id, GD_EXPORT_CSV);
    }
}

static void test_other_rules(void)
{
    g_autoptr(GdGame) from = game_in_memory("rio-grande", FALSE);
    g_autoptr(GdView) view = gd_view_new(from, NULL, NULL);
    for (GdExportFormat format = GD_EXPORT_CSV; format <= GD_EXPORT_XML; format++) {
        g_autoptr(GdGame) to = game_in_memory("big-hole", FALSE);
        g_autoptr(GBytes) bytes = gd_export(view, test_thing(from, "french"), format);
        import_bytes(to, bytes, "nez-perce");
        g_assert_cmpint(test_figures(to, "lancers1"), ==, 12);
        g_assert_cmpint(test_fact(to, "lancers1", "edna"), ==, 6);
        g_assert_true(gd_game_audit(to, NULL));
    }
}

static void test_command_line(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *path = gd_game_path(game), *out = test_path("out.csv");
    g_autofree char *text = NULL;
    test_do(game, "set unit=a1 name==1+1");
    test_cli(0, "export %s -o %s", path, out);
    g_assert_true(g_file_get_contents(out, &text, NULL, NULL));
    test_assert_contains(text, ",'=1+1,");
    test_assert_contains(test_cli(0, "import %s %s --side nez-perce", path, out),
                         "Left out the other sides: us.");
    test_cli(0, "export %s -o %s --side us", path, test_path("out.xml"));
    test_assert_contains(
        test_cli(0, "import %s %s --side us --preview", path, test_path("out.xml")), "=1+1");
    test_cli(2, "export %s -o %s", path, test_path("out.doc"));
    test_cli(1, "export %s -o %s --side nobody", path, out);
    test_cli(1, "export %s -o %s/in-a-file.csv", path, out);
}

/* The point of a table is that the GM can change it. */
static void test_edited_table(void)
{
    g_autoptr(GdGame) game = game_in_memory("rio-grande", FALSE);
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GBytes) bytes = gd_export(view, test_thing(game, "french"), GD_EXPORT_CSV);
    GString *text =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_assert_cmpuint(g_string_replace(text, ",12,french,", ",5,french,", 0), ==, 10);
    g_autoptr(GBytes) edited = g_string_free_to_bytes(text);
    import_bytes(game, edited, "french");
    const GPtrArray *units = gd_state_all(gd_game_state(game), GD_KIND_UNIT);
    g_assert_cmpint(gd_unit_figures(units->pdata[units->len - 1]), ==, 5);
    g_assert_true(gd_game_audit(game, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/round-trip/every-scenario", test_every_scenario);
    test_add("/round-trip/other-rules", test_other_rules);
    test_add("/round-trip/command-line", test_command_line);
    test_add("/round-trip/edited-table", test_edited_table);
    return g_test_run();
}
