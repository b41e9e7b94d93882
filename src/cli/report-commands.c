/* The commands that only look. */
#include "catalog.h"
#include "command.h"
#include "examples.h"
#include "files.h"
#include "games.h"
#include "load-rules.h"
#include "xml.h"

#define NOT_GIVEN G_MININT

static char *viewer;
static int turn = NOT_GIVEN, battle;
static gboolean brief;

static int run_scenarios(char **arguments)
{
    g_autoptr(GPtrArray) listings = gd_catalog_scenarios();
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_begin_array(json, "scenarios");
    GD_EACH (GdListing, listing, listings) {
        gd_json_string(json_builder_begin_object(json), "id", listing->id);
        gd_json_string(json, "title", listing->title);
        gd_json_string(json, "summary", listing->summary);
        gd_json_bool(json, "shipped", listing->shipped);
        gd_json_string(json, "problem", listing->problem);
        json_builder_end_object(json);
        if (!gd_cli_wants_json())
            gd_cli_print("%-26s %s\n    %s\n", listing->id, listing->title,
                         listing->problem ? listing->problem : listing->summary);
    }
    json_builder_end_array(json);
    if (gd_cli_wants_json())
        gd_cli_print_json(json);
    return GD_EXIT_DONE;
}

static int with_view(const char *path, gboolean rewind, int (*report)(const GdView *view))
{
    if ((turn != NOT_GIVEN && turn < 0) || battle < 0)
        return gd_cli_usage(_("--turn and --battle take a number of 0 or more."));
    GdGame *game = gd_cli_read(path);
    if (!game)
        return GD_EXIT_FAILED;

    g_autoptr(GError) error = NULL;
    gboolean in_past = turn != NOT_GIVEN || battle > 0;
    g_autoptr(GdGame) past =
        in_past ? gd_game_at_turn(game, battle, turn == NOT_GIVEN ? GD_ANY_TURN : turn, &error)
                : NULL;
    g_autoptr(GdView) view =
        error ? NULL : gd_view_new(past && rewind ? past : game, viewer, &error);
    return view ? report(view) : gd_cli_fail(error);
}

static int show(const GdView *view)
{
    gd_cli_show(view);
    return GD_EXIT_DONE;
}

static int run_show(char **arguments)
{
    return with_view(arguments[0], TRUE, show);
}

static int run_procedures(char **arguments)
{
    g_autoptr(GdView) view = gd_cli_view(arguments[0], NULL);
    if (!view)
        return GD_EXIT_FAILED;
    gd_cli_list_procedures(view);
    return GD_EXIT_DONE;
}

/* Whether a line names the turn or the phase that its entry begins, as a heading would. */
static gboolean announces(const GdView *view, const GdEntry *entry, const GdLine *line)
{
    if (line->kind != GD_LINE_HEAD)
        return FALSE;
    const GdPhase *phase = gd_rules_phase(view->rules, entry->phase);
    g_autofree char *turn_words = g_strdup_printf(_("Turn %d"), entry->turn);
    g_autofree char *words = gd_line_render(line);
    return g_str_has_prefix(words, turn_words) ||
           (phase && g_str_equal(words, gd_label(phase->label)));
}

/* `heading` is NULL unless the entry is the first under it. */
static void print_entry(const GdView *view, const GdEntry *entry, const char *heading)
{
    g_autofree char *number =
        view->is_gm ? g_strdup_printf("%" G_GINT64_FORMAT, entry->id) : g_strdup("•");
    const GdLine *announcement = NULL;
    GD_EACH (GdLine, line, heading ? entry->trace : NULL)
        if (announces(view, entry, line))
            announcement = line;
    if (heading && !announcement)
        gd_cli_print("%s\n", heading);

    gboolean first = TRUE;
    GD_EACH (GdLine, line, entry->trace) {
        if (brief && !gd_line_is_brief(line))
            continue;
        g_autofree char *words = gd_line_render(line);
        if (line == announcement && g_str_has_suffix(heading, words)) {
            g_free(words);
            words = g_strdup(heading);
        }
        gd_cli_print("%s%*s  ", view->is_gm || !first ? "" : "    ", 5, first ? number : "");
        if (gd_entry_is_undone(entry))
            gd_cli_print("[%s] ", _("undone"));
        gd_cli_print("%s\n", words);
        first = FALSE;
    }
}

static int log_entries(const GdView *view)
{
    GdSpan span = {.battle = battle, .turn = turn == NOT_GIVEN ? GD_ANY_TURN : turn};
    if (battle == 0)
        span.battle = MAX(gd_get_int(gd_state_game(view->state), FACT_BATTLE), 1);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) entries = gd_view_log(view, span, &error);
    if (!entries)
        return gd_cli_fail_on_game(error, gd_game_path(view->game));
    if (gd_cli_wants_json()) {
        g_autoptr(JsonBuilder) json = gd_json_new();
        gd_json_log(json, view, entries);
        gd_cli_print_json(json);
        return GD_EXIT_DONE;
    }
    g_autofree char *heading = NULL;
    GD_EACH (GdEntry, entry, entries) {
        g_autofree char *previous = heading;
        heading = gd_cli_turn_heading(view, entry->turn, entry->phase);
        gboolean is_new = g_strcmp0(previous, heading) != 0;
        if (is_new && previous)
            gd_cli_print("\n");
        print_entry(view, entry, is_new ? heading : NULL);
    }
    return GD_EXIT_DONE;
}

static int run_log(char **arguments)
{
    return with_view(arguments[0], FALSE, log_entries);
}

static int report_sound(const char *path, const char *kind, const char *sentence)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_string(json, "kind", kind);
    gd_json_bool(json, "ok", TRUE);
    if (gd_cli_wants_json())
        gd_cli_print_json(json);
    else
        gd_cli_print("%s: %s\n", name, sentence);
    return GD_EXIT_DONE;
}

static void print_warnings(const GdRules *rules)
{
    GD_EACH (GdDiagnostic, diagnostic, rules->diagnostics) {
        g_autofree char *words = gd_diagnostic_describe(diagnostic);
        fprintf(stderr, "%s\n", words);
    }
}

/* The examples that come with other rules were written without this file's changes, so they only
 * warn. Returns how many of its own came out right, or -1 after one that did not. */
static int check_examples(const GdRules *rules, const GdNode *written, GError **error)
{
    g_autoptr(GPtrArray) results = gd_examples_run(rules);
    g_autoptr(GString) errors = g_string_new(NULL);
    int passed = 0;
    GD_EACH (GdExampleResult, result, results) {
        gboolean own = g_strcmp0(result->node->file, written->file) == 0;
        passed += own && result->passed;
        if (!own && !result->passed) {
            fprintf(stderr, "%s: ", written->file);
            fprintf(stderr, _("Warning: The example “%s” no longer holds. %s"),
                    gd_label(result->label), ((GdDiagnostic *)result->mistakes->pdata[0])->message);
            fputc('\n', stderr);
        }
        GD_EACH (GdDiagnostic, mistake, own ? result->mistakes : NULL) {
            g_string_append_printf(errors, "%s%s:%d: ", errors->len ? "\n" : "", mistake->file,
                                   mistake->line);
            g_string_append_printf(errors, _("In the example “%s”: %s"), gd_label(result->label),
                                   mistake->message);
        }
    }
    return errors->len == 0 || gd_fail(error, "%s", errors->str) ? passed : -1;
}

static int report_rules(const char *path, const char *kind, const char *sentence,
                        const GdRules *rules, const GdNode *written)
{
    print_warnings(rules);
    g_autoptr(GError) error = NULL;
    int passed = check_examples(rules, written, &error);
    if (passed < 0)
        return gd_cli_fail(error);
    int status = report_sound(path, kind, sentence);
    if (passed > 0 && !gd_cli_wants_json()) {
        gd_cli_print(ngettext("%d worked example comes out right.",
                              "%d worked examples come out right.", passed),
                     passed);
        gd_cli_print("\n");
    }
    return status;
}

static int check_game(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game = gd_game_open_to_read(path, &error);
    if (!game || !gd_game_verify(game, &error))
        return gd_cli_fail_on_game(error, path);
    if (gd_game_rules_problem(game)) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(&error, GD_ERROR, GD_ERROR_DAMAGED, "%s: %s\n%s", name,
                    _("This game can be read and printed, but not played."),
                    gd_game_rules_problem(game)->message);
        return gd_cli_fail_on_game(error, path);
    }
    print_warnings(gd_game_rules(game));
    return report_sound(path, "game", _("a game, and whole"));
}

static int check_scenario(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) scenario = gd_xml_load(path, "scenario", &error);
    g_autoptr(GdGame) game =
        scenario ? gd_game_create(NULL, &(GdSetup){.document = scenario}, &error) : NULL;
    if (!game)
        return gd_cli_fail(error);
    /* The game's copy of the rules has lost their files and lines. */
    g_autoptr(GdRules) rules = gd_load_scenario_rules(scenario, NULL, &error);
    if (!rules)
        return gd_cli_fail(error);
    return report_rules(path, "scenario", _("a scenario, with no mistakes"), rules, scenario);
}

static int check_pack(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) written = gd_xml_load(path, "rules", &error);
    g_autoptr(GdRules) rules = written ? gd_load_written_rules(written, NULL, &error) : NULL;
    if (!rules)
        return gd_cli_fail(error);
    return report_rules(path, "pack", _("rules, with no mistakes"), rules, written);
}

static int run_check(char **arguments)
{
    const char *path = arguments[0];
    if (gd_file_is_database(path) || g_str_has_suffix(path, ".guidon"))
        return check_game(path);

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = gd_file_read(path, &error);
    if (!bytes)
        return gd_cli_fail(error);
    g_autofree char *root = gd_xml_root_name(bytes);
    if (g_strcmp0(root, "scenario") == 0 || (!root && g_str_has_suffix(path, ".xml")))
        return check_scenario(path);
    return g_strcmp0(root, "rules") == 0 ? check_pack(path) : gd_cli_check_roster(path);
}

/* `show` takes all but the first. */
static const GOptionEntry log_options[] = {
    {"brief", 0, 0, G_OPTION_ARG_NONE, &brief, N_("Leave out the dice and the arithmetic")},
    {"as", 0, 0, G_OPTION_ARG_STRING, &viewer, N_("Only what a side, a player or “all” may know"),
     N_("VIEWER")},
    {"turn", 0, 0, G_OPTION_ARG_INT, &turn, N_("One turn"), "N"},
    {"battle", 0, 0, G_OPTION_ARG_INT, &battle, N_("An earlier battle of the campaign"), "N"},
    {NULL},
};

const GdCommand gd_report_commands[] = {
    {"scenarios", NULL, N_("List the scenarios"), 0, 0, NULL, run_scenarios},
    {"show", "FILE", N_("Show the turn and the rosters"), 1, 1, log_options + 1, run_show},
    {"procedures", "FILE", N_("List what can be done, with inputs"), 1, 1, NULL, run_procedures},
    {"log", "FILE", N_("Show what has happened"), 1, 1, log_options, run_log},
    {"check", "PATH", N_("Check a scenario, a pack, a roster or a game"), 1, 1, NULL, run_check},
    {NULL},
};
