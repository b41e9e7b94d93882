/* Commands for preparing an event. The edits themselves are procedures, for `do`. */
#include "armies.h"
#include "army.h"
#include "command.h"
#include "kept.h"
#include "scenario.h"
#include "totals.h"

static char *from_scenario, *from_rules, *title, *output, *side, *army_name;
static gboolean as_copy, of_army;

static int print_path(const char *path)
{
    g_autofree char *shown = g_filename_display_name(path);
    return gd_cli_answer(shown, "path", GD_TEXT(shown));
}

static int run_draft(char **arguments)
{
    if (!from_scenario == !from_rules)
        return gd_cli_usage(_("Give either --scenario or --rules."));
    g_autoptr(GError) error = NULL;
    GdDraftSetup setup = {from_scenario, from_rules, title};
    g_autoptr(GdGame) game = gd_draft_create(arguments[0], &setup, &error);
    return game ? print_path(gd_game_path(game)) : gd_cli_fail(error);
}

static int run_save_scenario(char **arguments)
{
    g_autoptr(GError) error = NULL;
    GdSession *session = gd_cli_open_for(arguments[0], output != NULL);
    if (!session)
        return GD_EXIT_FAILED;
    GdGame *game = gd_session_game(session);
    g_autofree char *path = output ? NULL : gd_scenario_save(game, as_copy, &error);
    if (output ? !gd_scenario_export(game, output, &error) : !path)
        return gd_cli_fail(error);
    g_autofree char *omissions = gd_scenario_omissions(gd_game_state(game));
    if (omissions)
        g_printerr("%s\n", omissions);
    return print_path(output ? output : path);
}

static int run_keep_army(char **arguments)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_cli_read(arguments[0]);
    if (!game)
        return GD_EXIT_FAILED;
    guint kinds = GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND);
    const GdThing *part = gd_state_resolve(gd_game_state(game), kinds, arguments[1], &error);
    g_autofree char *path = part ? gd_army_keep(game, part, army_name, &error) : NULL;
    return path ? print_path(path) : gd_cli_fail(error);
}

static int run_use_army(char **arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) army = gd_army_load(arguments[1], &error);
    if (!army)
        return gd_cli_fail(error);
    GdSession *session = gd_cli_open(arguments[0]);
    if (!session)
        return GD_EXIT_FAILED;
    return gd_cli_conclude(gd_army_use(gd_session_game(session), army, side));
}

static int print_listings(GPtrArray *taken, const char *what)
{
    g_autoptr(GPtrArray) listings = taken;
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_begin_array(json, what);
    GD_EACH (GdListing, listing, listings) {
        g_autofree char *path = g_filename_display_name(listing->path);
        if (!gd_cli_wants_json())
            gd_cli_print("%s: %s\n  %s\n", listing->id,
                         listing->problem ? listing->problem : listing->summary, path);
        json_builder_begin_object(json);
        gd_json_string(json, "id", listing->id);
        gd_json_string(json, "title", listing->title);
        gd_json_string(json, "summary", listing->summary);
        gd_json_string(json, "path", path);
        gd_json_string(json, "problem", listing->problem);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    if (gd_cli_wants_json())
        gd_cli_print_json(json);
    return GD_EXIT_DONE;
}

static int run_armies(char **arguments)
{
    return print_listings(gd_army_listings(), "armies");
}

static int run_drafts(char **arguments)
{
    return print_listings(gd_draft_listings(), "drafts");
}

/* NULL after an error. `more` may be NULL. */
static char *act_on_library(const char *action, const char *name, const char *more, GError **error)
{
    GdKeptKind kind = of_army ? GD_KEPT_ARMY : GD_KEPT_SCENARIO;
    if (g_str_equal(action, "receive")) {
        gd_kept_kind_of_file(name, &kind);
        return gd_kept_receive(kind, name, error);
    }
    gboolean restoring = g_str_equal(action, "restore");
    g_autofree char *path =
        restoring ? gd_kept_find_deleted(kind, name, error) : gd_kept_find(kind, name, error);
    if (!path)
        return NULL;
    if (restoring)
        return gd_kept_restore(kind, path, error);
    if (g_str_equal(action, "rename"))
        return gd_kept_rename(kind, path, more, error);
    if (g_str_equal(action, "copy"))
        return gd_kept_copy(kind, path, more, error);
    if (g_str_equal(action, "delete"))
        return gd_kept_delete(kind, path, error);
    return gd_kept_send(kind, path, more, error) ? g_strdup(more) : NULL;
}

static int run_library(char **arguments)
{
    static const char *const with_more[] = {"rename", "copy", "send", NULL};
    static const char *const without[] = {"copy", "delete", "restore", "receive", NULL};
    if (!g_strv_contains(arguments[2] ? with_more : without, arguments[0]))
        return gd_cli_usage(_("Give one of these: %s."),
                            "rename NAME TITLE, copy NAME [TITLE], delete NAME, restore NAME, "
                            "send NAME OUT.xml, receive FILE");
    g_autoptr(GError) error = NULL;
    g_autofree char *path = act_on_library(arguments[0], arguments[1], arguments[2], &error);
    return path ? print_path(path) : gd_cli_fail(error);
}

static gboolean has_totals(const GdThing *thing)
{
    return thing->kind == GD_KIND_COMMAND || thing->kind == GD_KIND_PLAYER;
}

static void print_totals(const GdThing *thing, int depth)
{
    g_autofree char *name = gd_thing_name(thing);
    g_autofree char *text = gd_totals_describe_for(gd_totals_of(thing), thing);
    g_autofree char *totals = gd_text_render(text);
    g_autofree char *label =
        thing->kind == GD_KIND_PLAYER ? g_strdup_printf(_("Player: %s"), name) : g_strdup(name);
    gd_cli_print("%*s%s [%s]: %s\n", 2 * depth, "", label, thing->id, totals);
    GD_EACH (GdThing, child, gd_thing_children(thing))
        if (has_totals(child))
            print_totals(child, depth + 1);
}

static void add_totals(JsonBuilder *json, const GdThing *thing)
{
    g_autofree char *name = gd_thing_name(thing);
    GdTotals totals = gd_totals_of(thing);
    json_builder_begin_object(json);
    gd_json_string(json, "id", thing->id);
    gd_json_string(json, "kind", gd_kind_name(thing->kind));
    gd_json_string(json, "name", name);
    gd_json_string(json, "parent", thing->parent ? thing->parent->id : NULL);
    gd_json_int(json, "units", totals.units);
    gd_json_int(json, "figures", totals.figures);
    if (totals.points)
        gd_json_int(json, "points", totals.points);
    if (gd_has(thing, FACT_POINTS_LIMIT))
        gd_json_int(json, "points_limit", gd_get_int(thing, FACT_POINTS_LIMIT));
    if (gd_has(thing, FACT_GENERAL))
        gd_json_string(json, "general", gd_get_text(thing, FACT_GENERAL));
    json_builder_end_object(json);
    GD_EACH (GdThing, child, gd_thing_children(thing))
        if (has_totals(child))
            add_totals(json, child);
}

static void print_totals_json(const GPtrArray *sides, const GPtrArray *breaches)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_begin_array(json, "totals");
    GD_EACH (GdThing, one, sides)
        add_totals(json, one);
    json_builder_end_array(json);
    gd_json_begin_array(json, "warnings");
    GD_EACH (GdBreach, breach, breaches) {
        g_autofree char *words = gd_text_render(breach->text);
        json_builder_add_string_value(json, words);
    }
    json_builder_end_array(json);
    gd_cli_print_json(json);
}

static int run_totals(char **arguments)
{
    GdGame *game = gd_cli_read(arguments[0]);
    if (!game)
        return GD_EXIT_FAILED;
    const GPtrArray *sides = gd_state_all(gd_game_state(game), GD_KIND_SIDE);
    g_autoptr(GPtrArray) breaches = gd_limits_check(gd_game_rules(game), gd_game_state(game));
    if (gd_cli_wants_json()) {
        print_totals_json(sides, breaches);
        return GD_EXIT_DONE;
    }
    GD_EACH (GdThing, one, sides)
        print_totals(one, 0);
    GD_EACH (GdBreach, breach, breaches) {
        g_autofree char *words = gd_text_render(breach->text);
        gd_cli_print("%s\n", words);
    }
    return GD_EXIT_DONE;
}

static const GOptionEntry draft_options[] = {
    {"scenario", 0, 0, G_OPTION_ARG_FILENAME, &from_scenario, N_("Start from this scenario"),
     "ID|PATH"},
    {"rules", 0, 0, G_OPTION_ARG_FILENAME, &from_rules, N_("Start empty, with these rules"),
     "ID|PATH"},
    {"title", 0, 0, G_OPTION_ARG_STRING, &title, N_("The scenario's title"), "TEXT"},
    {NULL},
};

static const GOptionEntry save_options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write this file, and do not list it"),
     "OUT.xml"},
    {"copy", 0, 0, G_OPTION_ARG_NONE, &as_copy, N_("Keep the scenario that the draft came from"),
     NULL},
    {NULL},
};

static const GOptionEntry keep_options[] = {
    {"name", 0, 0, G_OPTION_ARG_STRING, &army_name, N_("The army's name"), "TEXT"},
    {NULL},
};

static const GOptionEntry use_options[] = {
    {"side", 0, 0, G_OPTION_ARG_STRING, &side, N_("The side or command that it joins"), "SIDE"},
    {NULL},
};

static const GOptionEntry library_options[] = {
    {"army", 0, 0, G_OPTION_ARG_NONE, &of_army, N_("The name is an army's, not a scenario's"),
     NULL},
    {NULL},
};

const GdCommand gd_scenario_commands[] = {
    {"draft", "[FILE]", N_("Start preparing a scenario"), 0, 1, draft_options, run_draft},
    {"drafts", "", N_("List the unfinished drafts"), 0, 0, NULL, run_drafts},
    {"totals", "FILE", N_("Count units and figures, and check the rules' limits"), 1, 1, NULL,
     run_totals},
    {"save-scenario", "FILE", N_("Save a draft or a game as a scenario"), 1, 1, save_options,
     run_save_scenario},
    {"keep-army", "FILE SIDE|COMMAND", N_("Keep forces for other scenarios"), 2, 2, keep_options,
     run_keep_army},
    {"use-army", "FILE ARMY", N_("Add an army that was kept"), 2, 2, use_options, run_use_army},
    {"armies", "", N_("List the armies that were kept"), 0, 0, NULL, run_armies},
    {"library", "ACTION NAME [TITLE|OUT.xml]",
     N_("Rename, copy, delete, restore, send or receive a scenario or an army"), 2, 3,
     library_options, run_library},
    {NULL},
};
