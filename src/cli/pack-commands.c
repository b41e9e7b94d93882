/* Installing rule packs, and the values from the GM's own books. */
#include "catalog.h"
#include "command.h"
#include "families.h"
#include "files.h"
#include "games.h"
#include "keeping.h"
#include "shelf.h"

static void packs_as_json(const GPtrArray *listings)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_begin_array(json, "packs");
    GD_EACH (GdListing, listing, listings) {
        json_builder_begin_object(json);
        gd_json_string(json, "id", listing->id);
        gd_json_string(json, "name", listing->title);
        gd_json_bool(json, "shipped", listing->shipped);
        gd_json_string(json, "path", listing->shipped ? NULL : listing->path);
        gd_json_string(json, "problem", listing->problem);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    gd_cli_print_json(json);
}

static int list_packs(char **arguments)
{
    g_autoptr(GPtrArray) listings = gd_catalog_rules();
    if (gd_cli_wants_json()) {
        packs_as_json(listings);
        return GD_EXIT_DONE;
    }
    GD_EACH (GdListing, listing, listings)
        gd_cli_print("%-26s %s\n", listing->id,
                     listing->problem ? listing->problem : listing->title);
    return GD_EXIT_DONE;
}

static int install_pack(char **arguments)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = gd_shelf_install(arguments[0], &error);
    if (!name)
        return gd_cli_fail(error);
    g_autofree char *line = g_strdup_printf(_("Installed “%s”."), name);
    return gd_cli_answer(line, "name", GD_TEXT(name));
}

static char *output;

static const GOptionEntry export_options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), "OUT.xml"},
    {NULL},
};

static int export_rules(char **arguments)
{
    if (!output)
        return gd_cli_usage(_("Name the file to write with -o."));
    GdGame *game = gd_cli_read(arguments[0]);
    if (!game)
        return GD_EXIT_FAILED;
    g_autoptr(GError) error = NULL;
    if (!gd_rules_export(gd_game_rules(game), output, &error))
        return gd_cli_fail(error);
    g_autofree char *shown = g_filename_display_name(output);
    return gd_cli_answer(shown, "path", GD_TEXT(shown));
}

/* A pack by id or path, or the rules of a game file. */
static GdRules *find_rules(const char *name, GError **error)
{
    if (!gd_file_is_database(name))
        return gd_shelf_rules(name, error);
    g_autoptr(GdGame) game = gd_game_open_to_read(name, error);
    GdRules *rules =
        game ? gd_rules_compile(gd_node_copy(gd_game_rules(game)->document), error) : NULL;
    if (rules)
        gd_book_load(rules);
    return rules;
}

static void book_as_json(const GdRules *rules, const GPtrArray *cells)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_string(json, "book", gd_pack_book_id(rules));
    gd_json_begin_array(json, "cells");
    GD_EACH (GdBookCell, cell, cells) {
        json_builder_begin_object(json);
        gd_json_string(json, "key", cell->key);
        gd_json_text(json, "chart", cell->chart);
        gd_json_text(json, "row", cell->row);
        gd_json_text(json, "column", cell->column);
        gd_json_string(json, "value", g_hash_table_lookup(rules->book, cell->key));
        gd_json_string(json, "house", cell->house);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    gd_cli_print_json(json);
}

static void book_as_text(const GdRules *rules, const GPtrArray *cells)
{
    if (cells->len == 0)
        gd_cli_print(_("“%s” takes no values from a book."), gd_label(rules->name));
    const char *chart = NULL;
    GD_EACH (GdBookCell, cell, cells) {
        g_autofree char *title = gd_text_render(cell->chart);
        if (g_strcmp0(chart, cell->chart) != 0)
            gd_cli_print("%s\n", title);
        chart = cell->chart;
        const char *value = g_hash_table_lookup(rules->book, cell->key);
        g_autofree char *house =
            cell->house ? g_strdup_printf(_("%s (house value)"), cell->house) : g_strdup("");
        gd_cli_print("  %-34s %-6s %s\n", cell->key, value ? value : "?", house);
    }
    gd_cli_print("\n");
}

static int book(char **arguments)
{
    g_autoptr(GHashTable) typed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **word = arguments + 1; *word; word++) {
        char *sign = strrchr(*word, '=');
        if (!sign)
            return gd_cli_usage(_("“%s” is not of the form NAME=VALUE."), *word);
        g_hash_table_insert(typed, g_strndup(*word, sign - *word), sign + 1);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GdRules) rules = find_rules(arguments[0], &error);
    if (!rules || !gd_book_set(rules, typed, &error))
        return gd_cli_fail(error);
    g_autoptr(GPtrArray) cells = gd_pack_book_cells(rules);
    (gd_cli_wants_json() ? book_as_json : book_as_text)(rules, cells);
    return GD_EXIT_DONE;
}

static int copy_book(char **arguments, int (*copy)(const GdRules *, const char *, GError **))
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdRules) rules = find_rules(arguments[0], &error);
    int count = rules ? copy(rules, arguments[1], &error) : -1;
    if (count < 0)
        return gd_cli_fail(error);
    g_autofree char *line =
        g_strdup_printf(ngettext("Copied %d value.", "Copied %d values.", count), count);
    return gd_cli_answer(line, "values", GD_NUMBER(count));
}

static int export_book(char **arguments)
{
    return copy_book(arguments, gd_book_export);
}

static int import_book(char **arguments)
{
    return copy_book(arguments, gd_book_import);
}

const GdCommand gd_pack_commands[] = {
    {"packs", "", N_("List the rule sets"), 0, 0, NULL, list_packs},
    {"install-pack", "PATH", N_("Check a rule pack and add it to your own"), 1, 1, NULL,
     install_pack},
    {"export-rules", "FILE -o OUT.xml", N_("Save a game’s rules as a rule pack"), 1, 1,
     export_options, export_rules},
    {"book", "RULES [CELL=VALUE]...", N_("List or set the values from your own rule book"), 1, -1,
     NULL, book},
    {"export-book", "RULES OUT.xml", N_("Save your book's values as a file"), 2, 2, NULL,
     export_book},
    {"import-book", "RULES PATH", N_("Take book values from a file"), 2, 2, NULL, import_book},
    {NULL},
};
