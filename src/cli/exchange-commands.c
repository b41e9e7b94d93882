/* import and export. */
#include "cell.h"
#include "command.h"
#include "export.h"
#include "files.h"
#include "import.h"
#include "patterns.h"

static struct {
    char *side, *output, *viewer, *sheet, *header, *encoding, *separator, *blanks;
    char *ratio, *base, *into, *player, *layout;
    GStrv columns, types, counts, skipped, commands, units, indents, cells, words;
    gboolean preview, counters;
} given;

static const GOptionEntry import_options[] = {
    {"side", 0, 0, G_OPTION_ARG_STRING, &given.side, N_("The side that gets the units"), "SIDE"},
    {"into", 0, 0, G_OPTION_ARG_STRING, &given.into, N_("The command that gets the units"),
     "COMMAND"},
    {"player", 0, 0, G_OPTION_ARG_STRING, &given.player, N_("The player who gets the units"),
     "NAME"},
    {"preview", 0, 0, G_OPTION_ARG_NONE, &given.preview,
     N_("Show what was understood, and change nothing")},
    {"ratio", 0, 0, G_OPTION_ARG_STRING, &given.ratio, N_("Men to a figure"), "N"},
    {"base", 0, 0, G_OPTION_ARG_STRING, &given.base,
     N_("Round the ratio to bases of so many figures"), "N|type"},
    {"counters", 0, 0, G_OPTION_ARG_NONE, &given.counters,
     N_("Make counters of the other columns")},
    {"column", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.columns,
     N_("What a column holds, by its heading or number"), "COLUMN=ROLE"},
    {"type", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.types,
     N_("The type of one row, or of all with no known type"), "[ROW=]TYPE"},
    {"figures", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.counts,
     N_("The figures of one row, or of all with no count"), "[ROW=]N"},
    {"skip", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.skipped, N_("Leave out a row"), "ROW"},
    {"command", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.commands, N_("Read a row as a command"),
     "ROW"},
    {"unit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.units, N_("Read a row as a unit"), "ROW"},
    {"indent", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.indents,
     N_("Move a row in or out by some levels"), "ROW=N"},
    {"cell", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.cells, N_("Change a cell"), "ROW:COLUMN=TEXT"},
    {"word", 0, 0, G_OPTION_ARG_STRING_ARRAY, &given.words, N_("What an unknown word means"),
     "ROLE:WORD=VALUE"},
    {"layout", 0, 0, G_OPTION_ARG_STRING, &given.layout, N_("How a text is laid out"),
     "table|outline"},
    {"sheet", 0, 0, G_OPTION_ARG_STRING, &given.sheet, N_("The sheet, by its name or number"),
     "SHEET"},
    {"header", 0, 0, G_OPTION_ARG_STRING, &given.header, N_("The row with the headings"),
     "ROW|none"},
    {"blank-commands", 0, 0, G_OPTION_ARG_STRING, &given.blanks, N_("What a blank command means"),
     "above|none"},
    {"encoding", 0, 0, G_OPTION_ARG_STRING, &given.encoding, N_("The encoding of a CSV file"),
     "NAME"},
    {"separator", 0, 0, G_OPTION_ARG_STRING, &given.separator, N_("What stands between its cells"),
     "CHARACTER|tab"},
    {NULL},
};

static const GOptionEntry export_options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output, N_("The file to write"),
     "OUT.csv|OUT.xml"},
    {"side", 0, 0, G_OPTION_ARG_STRING, &given.side, N_("Only this side"), "SIDE"},
    {"as", 0, 0, G_OPTION_ARG_STRING, &given.viewer, N_("Only what this side or player may know"),
     "VIEWER"},
    {NULL},
};

static gboolean reject(const char *option, const char *typed)
{
    gd_cli_usage(_("--%s cannot be “%s”."), option, typed);
    return FALSE;
}

static gboolean read_number(const char *option, const char *typed, int least, int *number)
{
    return (gd_parse_int(typed, number) && *number >= least) || reject(option, typed);
}

/* Reads "[ROW=]VALUE". The row is 0 if there is none. */
static const char *split_row(const char *option, const char *typed, int *row)
{
    const char *equals = strchr(typed, '=');
    g_autofree char *digits = equals ? g_strndup(typed, equals - typed) : NULL;
    *row = 0;
    if (!equals)
        return typed;
    return read_number(option, digits, 1, row) ? equals + 1 : NULL;
}

static gboolean read_row_choices(GdImportChoices *choices)
{
    int row = 0, count = 0;
    for (GStrv each = given.types; each && *each; each++) {
        const char *type = split_row("type", *each, &row);
        if (!type)
            return FALSE;
        if (row)
            g_hash_table_insert(choices->types, GINT_TO_POINTER(row), g_strdup(type));
        else if (!choices->type)
            choices->type = g_strdup(type);
    }
    for (GStrv each = given.counts; each && *each; each++) {
        const char *typed = split_row("figures", *each, &row);
        if (!typed || !read_number("figures", typed, row ? 0 : 1, row ? &count : &choices->figures))
            return FALSE;
        if (row)
            g_hash_table_insert(choices->counts, GINT_TO_POINTER(row), GINT_TO_POINTER(count));
    }
    for (GStrv each = given.skipped; each && *each; each++) {
        if (!read_number("skip", *each, 1, &row))
            return FALSE;
        g_hash_table_add(choices->skipped, GINT_TO_POINTER(row));
    }
    return TRUE;
}

static gboolean read_kinds(GdImportChoices *choices, const char *option, GStrv rows, GdRowKind kind)
{
    for (int row = 0; rows && *rows; rows++) {
        if (!read_number(option, *rows, 1, &row))
            return FALSE;
        g_hash_table_insert(choices->kinds, GINT_TO_POINTER(row), GINT_TO_POINTER(kind));
    }
    return TRUE;
}

static gboolean read_mendings(GdImportChoices *choices)
{
    int row = 0, number = 0;
    for (GStrv each = given.indents; each && *each; each++) {
        g_auto(GStrv) parts = gd_match("^(\\d+)=\\+?(-?\\d\\d?)$", *each);
        if (!parts || !gd_parse_int(parts[1], &row) || !gd_parse_int(parts[2], &number))
            return reject("indent", *each);
        g_hash_table_insert(choices->indents, GINT_TO_POINTER(row), GINT_TO_POINTER(number));
    }
    for (GStrv each = given.cells; each && *each; each++) {
        g_auto(GStrv) parts = gd_match("(?s)^(\\d+):(\\d+)=(.*)$", *each);
        if (!parts || !gd_parse_int(parts[1], &row) || !gd_parse_int(parts[2], &number) ||
            number < 1 || number > GD_MAX_COLUMNS)
            return reject("cell", *each);
        gd_import_set_cell(choices, row, number - 1, parts[3]);
    }
    for (GStrv each = given.words; each && *each; each++) {
        g_auto(GStrv) parts = gd_match("^([^:]+):(.+)=(.*)$", *each);
        if (!parts)
            return reject("word", *each);
        g_hash_table_insert(choices->words, gd_import_word_key(parts[1], parts[2]),
                            g_strdup(parts[3]));
    }
    return read_kinds(choices, "command", given.commands, GD_ROW_COMMAND) &&
           read_kinds(choices, "unit", given.units, GD_ROW_UNIT);
}

static gboolean read_table_choices(GdImportChoices *choices)
{
    for (GStrv each = given.columns; each && *each; each++) {
        const char *equals = strrchr(*each, '=');
        if (!equals)
            return reject("column", *each);
        g_hash_table_insert(choices->columns, g_strndup(*each, equals - *each),
                            g_strdup(equals + 1));
    }
    if (g_strcmp0(given.header, "none") == 0)
        choices->header_row = GD_NO_HEADER;
    else if (given.header && !read_number("header", given.header, 1, &choices->header_row))
        return FALSE;
    if (given.blanks && !g_str_equal(given.blanks, "above") && !g_str_equal(given.blanks, "none"))
        return reject("blank-commands", given.blanks);
    if (given.blanks)
        choices->blanks = g_str_equal(given.blanks, "above") ? GD_BLANKS_ABOVE : GD_BLANKS_NONE;
    choices->side = g_strdup(given.side);
    choices->into = g_strdup(given.into);
    choices->player = given.player ? gd_cell_tidy(given.player) : NULL;
    choices->counters = given.counters;
    if (g_strcmp0(given.base, "type") == 0)
        choices->base = GD_TYPES_BASE;
    else if (given.base && !read_number("base", given.base, 1, &choices->base))
        return FALSE;
    choices->sheet = g_strdup(given.sheet);
    const char *ratio =
        given.ratio && g_str_has_prefix(given.ratio, "1:") ? given.ratio + 2 : given.ratio;
    return !ratio || read_number("ratio", ratio, 1, &choices->ratio);
}

static gboolean read_hints(GdTextHints *hints)
{
    const char *separator = g_strcmp0(given.separator, "tab") == 0 ? "\t" : given.separator;
    if (separator && (strlen(separator) != 1 || strchr("\"\r\n", *separator)))
        return reject("separator", separator);
    *hints = (GdTextHints){given.encoding, separator ? *separator : '\0'};
    if (g_strcmp0(given.layout, "outline") == 0)
        hints->layout = GD_LAYOUT_OUTLINE;
    else if (given.layout && !g_str_equal(given.layout, "table"))
        return reject("layout", given.layout);
    else if (given.layout || given.header || given.columns)
        hints->layout = GD_LAYOUT_TABLE;
    return TRUE;
}

static GdRosterFile *load(const char *path, const GdTextHints *hints)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = gd_file_read(path, &error);
    GdRosterFile *file = bytes ? gd_import_read(bytes, path, hints, &error) : NULL;
    if (!file)
        gd_cli_fail(error);
    return file;
}

static void add_json_unit(JsonBuilder *json, const GdImportPlan *plan, const GdImportUnit *unit)
{
    g_autofree char *command = gd_import_unit_command(plan, unit);
    json_builder_begin_object(json);
    gd_json_int(json, "row", unit->row);
    gd_json_string(json, "name", unit->name);
    gd_json_string(json, "command", *command ? command : NULL);
    gd_json_string(json, "type", unit->type ? unit->type->id : NULL);
    gd_json_bool(json, "guessed", unit->type_guessed);
    if (unit->figures >= 0)
        gd_json_int(json, "figures", unit->figures);
    if (unit->men)
        gd_json_int(json, "men", unit->men);
    if (unit->points)
        gd_json_int(json, "points", unit->points);
    if (unit->count_guessed)
        gd_json_bool(json, "figures_guessed", TRUE);
    if (unit->unsettled)
        gd_json_bool(json, "unsettled", TRUE);
    gd_json_string(json, "problem", unit->problem);
    json_builder_end_object(json);
}

static void add_json_columns(JsonBuilder *json, const GdImportPlan *plan)
{
    gd_json_begin_array(json, "columns");
    for (guint i = 0; i < plan->columns->len; i++) {
        const GdImportColumn *column = &g_array_index(plan->columns, GdImportColumn, i);
        json_builder_begin_object(json);
        gd_json_int(json, "column", column->index + 1);
        gd_json_string(json, "heading", column->heading);
        gd_json_string(json, "role", gd_column_role(column).id);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

/* `outcome` is NULL for a preview. */
static void print_json(const GdImportPlan *plan, const GdOutcome *outcome)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_string(json, "format", gd_roster_format_name(plan->file->format));
    add_json_columns(json, plan);
    gd_json_begin_array(json, "units");
    for (guint i = 0; i < plan->units->len; i++)
        if (!g_array_index(plan->units, GdImportUnit, i).skipped)
            add_json_unit(json, plan, &g_array_index(plan->units, GdImportUnit, i));
    json_builder_end_array(json);
    gd_json_int(json, "figures", plan->n_figures);
    gd_json_begin_array(json, "remarks");
    GD_EACH (char, remark, plan->remarks)
        json_builder_add_string_value(json, remark);
    json_builder_end_array(json);
    gd_json_begin_array(json, "trace");
    for (guint i = 0; outcome && i < outcome->trace->len; i++) {
        g_autofree char *line = gd_line_render(outcome->trace->pdata[i]);
        json_builder_add_string_value(json, line);
    }
    json_builder_end_array(json);
    gd_json_string(json, "problem", plan->problem);
    gd_cli_print_json(json);
}

static void print_remarks(const GdImportPlan *plan)
{
    GD_EACH (char, remark, plan->remarks)
        gd_cli_print("%s\n", remark);
}

static void print_unit(const GdImportPlan *plan, const GdImportUnit *unit)
{
    g_autofree char *command = gd_import_unit_command(plan, unit);
    g_autofree char *figures = gd_import_unit_figures(unit);
    gd_cli_print("%5d  %7s  %s%s%s", unit->row, figures, command, *command ? " › " : "",
                 unit->name);
    if (unit->type)
        gd_cli_print("  [%s%s]", unit->type->id, unit->type_guessed ? "?" : "");
    gd_cli_print("%s%s\n", unit->problem ? "  ! " : "", unit->problem ? unit->problem : "");
}

static void print_preview(const GdImportPlan *plan)
{
    for (guint i = 0; i < plan->columns->len; i++) {
        const GdImportColumn *column = &g_array_index(plan->columns, GdImportColumn, i);
        gd_cli_print(_("Column %d"), column->index + 1);
        gd_cli_print("  %s → %s\n", column->heading, gd_column_role(column).id);
    }
    gd_cli_print("%5s  %7s  %s\n", _("Row"), _("Figures"), _("Unit"));
    for (guint i = 0; i < plan->units->len; i++)
        if (!g_array_index(plan->units, GdImportUnit, i).skipped)
            print_unit(plan, &g_array_index(plan->units, GdImportUnit, i));
}

static int explain_problem(const GdImportPlan *plan)
{
    const char *advice = plan->lacks_names  ? _("Or name the column, as in --column 1=name.")
                         : plan->lacks_side ? _("Use --side SIDE.")
                         : plan->n_uncounted
                             ? _("Give counts with --figures [ROW=]N, or use --skip ROW.")
                             : NULL;
    g_autoptr(GError) error = NULL;
    gd_fail(&error, "%s%s%s", plan->problem, advice ? "\n" : "", advice ? advice : "");
    return gd_cli_fail(error);
}

static int report_plan(const GdImportPlan *plan, gboolean in_full)
{
    g_autofree char *totals = gd_import_totals(plan);
    if (gd_cli_wants_json()) {
        print_json(plan, NULL);
    } else if (in_full || !plan->problem) {
        if (in_full)
            print_preview(plan);
        print_remarks(plan);
        gd_cli_print("%s: %s\n", plan->file->name, totals);
    }
    return plan->problem ? explain_problem(plan) : GD_EXIT_DONE;
}

static int apply(GdGame *game, const GdImportPlan *plan)
{
    if (plan->problem)
        return explain_problem(plan);
    g_autoptr(GdOutcome) outcome = gd_import_apply(game, plan);
    if (outcome->verdict == GD_DONE && gd_cli_wants_json()) {
        print_json(plan, outcome);
        return GD_EXIT_DONE;
    }
    if (outcome->verdict == GD_DONE)
        print_remarks(plan);
    return gd_cli_report(outcome);
}

static int run_import(char **arguments)
{
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    GdTextHints hints = {0};
    if (!read_row_choices(choices) || !read_table_choices(choices) || !read_mendings(choices) ||
        !read_hints(&hints))
        return GD_EXIT_USAGE;
    GdSession *session = gd_cli_open_for(arguments[0], given.preview);
    g_autoptr(GdRosterFile) file = session ? load(arguments[1], &hints) : NULL;
    if (!file)
        return GD_EXIT_FAILED;
    GdGame *game = gd_session_game(session);
    g_autoptr(GdImportPlan) plan = gd_import_plan(game, file, choices);
    if (plan->lacks_side && plan->sheet && !plan->n_units)
        return gd_cli_usage(_("Use --side SIDE."));
    return given.preview ? report_plan(plan, TRUE) : apply(game, plan);
}

int gd_cli_check_roster(const char *path)
{
    g_autoptr(GdRosterFile) file = load(path, NULL);
    if (!file)
        return GD_EXIT_FAILED;
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    g_autoptr(GdImportPlan) plan = gd_import_plan(NULL, file, choices);
    return report_plan(plan, FALSE);
}

static int run_export(char **arguments)
{
    g_autoptr(GError) error = NULL;
    GdExportFormat format = GD_EXPORT_CSV;
    if (!given.output || !gd_export_format_of(given.output, &format, NULL))
        return gd_cli_usage(_("Use -o OUT.csv or -o OUT.xml."));
    g_autoptr(GdView) view = gd_cli_view(arguments[0], given.viewer);
    if (!view)
        return GD_EXIT_FAILED;
    const GdThing *side = NULL;
    if (given.side)
        side = gd_state_resolve(view->state, GD_KIND_BIT(GD_KIND_SIDE), given.side, &error);
    if (error || !gd_export_file(view, side, given.output, &error))
        return gd_cli_fail(error);

    g_autofree char *file = g_filename_display_name(given.output);
    return gd_cli_wants_json() ? gd_cli_answer(NULL, "file", GD_TEXT(file)) : GD_EXIT_DONE;
}

const GdCommand gd_exchange_commands[] = {
    {"import", "FILE ROSTER", N_("Add the units of a spreadsheet, roster or army"), 2, 2,
     import_options, run_import},
    {"export", "FILE", N_("Write the forces as CSV or XML"), 1, 1, export_options, run_export},
    {NULL},
};
