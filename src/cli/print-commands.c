/* guidon-cli print */
#include "command.h"
#include "sheet.h"

static struct {
    char *output, *viewer, *paper, *unit, *labels;
    char *turn, *from_turn, *battle, *first_label;
    char *label_page, *label_margin, *label_size, *label_pitch;
    gboolean each, brief, given, duplex;
} flags;

static const GOptionEntry options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output,
     N_("The file to write: .pdf, .html or .md"), "OUT"},
    {"as", 0, 0, G_OPTION_ARG_STRING, &flags.viewer, N_("Only what a side or a player may know"),
     "VIEWER"},
    {"each", 0, 0, G_OPTION_ARG_NONE, &flags.each, N_("A copy for each player"), NULL},
    {"turn", 0, 0, G_OPTION_ARG_STRING, &flags.turn, N_("As at the end of this turn"), "N"},
    {"from-turn", 0, 0, G_OPTION_ARG_STRING, &flags.from_turn, N_("Start the log at this turn"),
     "N"},
    {"battle", 0, 0, G_OPTION_ARG_STRING, &flags.battle, N_("An earlier battle of the campaign"),
     "N"},
    {"paper", 0, 0, G_OPTION_ARG_STRING, &flags.paper, N_("The size of the paper"), "a4|letter"},
    {"duplex", 0, 0, G_OPTION_ARG_NONE, &flags.duplex, N_("Add blank sides for printing on both"),
     NULL},
    {"brief", 0, 0, G_OPTION_ARG_NONE, &flags.brief,
     N_("The log as a story: a line for each action"), NULL},
    {"given", 0, 0, G_OPTION_ARG_NONE, &flags.given, N_("The orders given, not slips"), NULL},
    {"unit", 0, 0, G_OPTION_ARG_STRING, &flags.unit, N_("The service record of one unit"), "UNIT"},
    {"labels", 0, 0, G_OPTION_ARG_STRING, &flags.labels, N_("Only one kind of label"),
     "numbers|morale"},
    {"label-page", 0, 0, G_OPTION_ARG_STRING, &flags.label_page, N_("The size of the label sheet"),
     "WxH"},
    {"label-margin", 0, 0, G_OPTION_ARG_STRING, &flags.label_margin,
     N_("From the left and top edges to the first label"), "XxY"},
    {"label-size", 0, 0, G_OPTION_ARG_STRING, &flags.label_size, N_("The size of one label"),
     "WxH"},
    {"label-pitch", 0, 0, G_OPTION_ARG_STRING, &flags.label_pitch,
     N_("From one label to the next, across and down"), "XxY"},
    {"first-label", 0, 0, G_OPTION_ARG_STRING, &flags.first_label,
     N_("Start at this label of the sheet"), "N"},
    {NULL},
};

static gboolean read_number(const char *flag, const char *typed, int least, int *number,
                            GError **error)
{
    if (!typed || (gd_parse_int(typed, number) && *number >= least))
        return TRUE;
    return gd_fail(error, _("%s needs a whole number from %d up, not “%s”."), flag, least, typed);
}

static gboolean read_labels(GdSheetJob *job, GError **error)
{
    GdLabelWords words = {flags.label_page, flags.label_margin, flags.label_size,
                          flags.label_pitch};
    int first = 1;
    if (!gd_label_sheet_parse(&words, &job->setup.labels, error) ||
        !read_number("--first-label", flags.first_label, 1, &first, error))
        return FALSE;
    job->setup.labels.skip = first - 1;
    job->stickers = words.page || words.margin || words.label || words.pitch || flags.first_label;
    if (g_strcmp0(flags.labels, "numbers") == 0)
        job->labels = GD_LABELS_NUMBERS;
    else if (g_strcmp0(flags.labels, "morale") == 0)
        job->labels = GD_LABELS_MORALE;
    else if (flags.labels)
        return gd_fail(error, _("--labels is numbers or morale, not “%s”."), flags.labels);
    return TRUE;
}

/* A flag that would do nothing is more likely a mistake than a wish. */
static gboolean check_flags(const GdSheet *sheet, const GdSheetJob *job, GError **error)
{
    const struct {
        const char *name;
        gboolean used;
        GdTakes needs;
    } uses[] = {
        {"--from-turn", flags.from_turn != NULL, GD_TAKES_SPAN},
        {"--brief", flags.brief, GD_TAKES_SPAN},
        {"--given", flags.given, GD_TAKES_GIVEN},
        {"--unit", flags.unit != NULL, GD_TAKES_UNIT},
        {"--labels", flags.labels != NULL, GD_TAKES_LABELS},
        {flags.first_label ? "--first-label" : "--label-…", job->stickers, GD_TAKES_LABELS},
    };
    for (guint i = 0; i < G_N_ELEMENTS(uses); i++)
        if (uses[i].used && !(sheet->takes & uses[i].needs))
            return gd_fail(error, _("%s does not apply to the sheet “%s”."), uses[i].name,
                           sheet->id);
    return TRUE;
}

static gboolean read_job(GdSheetJob *job, GError **error)
{
    job->viewer = flags.viewer;
    job->each = flags.each;
    job->brief = flags.brief;
    job->given = flags.given;
    job->unit = flags.unit;
    job->setup.duplex = flags.duplex;
    const GdSheet *sheet = gd_sheet_find(job->sheet, error);
    if (sheet && !flags.output)
        return gd_fail(error, _("Name the file to write with -o."));
    return sheet && read_number("--turn", flags.turn, 0, &job->turn, error) &&
           read_number("--from-turn", flags.from_turn, 0, &job->from_turn, error) &&
           read_number("--battle", flags.battle, 1, &job->battle, error) &&
           (!flags.paper || gd_paper_parse(flags.paper, &job->setup.paper, error)) &&
           read_labels(job, error) && check_flags(sheet, job, error);
}

static void print_json(const char *warning)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    g_autofree char *file = g_filename_display_name(flags.output);
    gd_json_string(json, "file", file);
    gd_json_string(json, "warning", warning);
    gd_cli_print_json(json);
}

static int run_print(char **arguments)
{
    g_autoptr(GError) error = NULL;
    GdSheetJob job = gd_sheet_job(arguments[1]);
    if (!read_job(&job, &error))
        return gd_cli_usage("%s", error->message);
    GdGame *game = gd_cli_read(arguments[0]);
    if (!game)
        return GD_EXIT_FAILED;
    g_autofree char *warning = NULL;
    if (!gd_sheet_save(game, &job, flags.output, &warning, &error))
        return gd_cli_fail(error);
    if (warning)
        g_printerr("%s\n", warning);
    if (gd_cli_wants_json())
        print_json(warning);
    return GD_EXIT_DONE;
}

const GdCommand gd_print_commands[] = {
    {"print", "FILE SHEET -o OUT", N_("Save a sheet as PDF, HTML or Markdown"), 2, 2, options,
     run_print},
    {NULL},
};
