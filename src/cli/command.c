/* Errors, calls and outcomes, as every command takes and tells them. */
#include "command.h"

#include "backup.h"
#include "games.h"

static char **dice, **cards, **answers;
static gboolean force, overrule;

const GOptionEntry gd_cli_call_options[] = {
    {"dice", 0, 0, G_OPTION_ARG_STRING_ARRAY, &dice,
     N_("The dice really rolled, in the order asked for"), "3,4"},
    {"cards", 0, 0, G_OPTION_ARG_STRING_ARRAY, &cards, N_("The cards really drawn"), "KH,10S"},
    {"answer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &answers,
     N_("The answer to the next question; - takes the default"), N_("TEXT")},
    {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Waive the order of play")},
    {"overrule", 0, 0, G_OPTION_ARG_NONE, &overrule, N_("Waive every warning")},
    {NULL},
};

void gd_cli_print(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vfprintf(stdout, format, args);
    va_end(args);
}

static void complain(const char *message)
{
    fprintf(stderr, "%s\n", message);
}

int gd_cli_fail(const GError *error)
{
    complain(error->message);
    return GD_EXIT_FAILED;
}

int gd_cli_usage(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *hint = g_strdup_printf(_("See “%s --help”."), g_get_prgname());
    complain(message);
    complain(hint);
    return GD_EXIT_USAGE;
}

int gd_cli_fail_on_game(const GError *error, const char *path)
{
    gboolean spoilt = error->code == GD_ERROR_DAMAGED || error->code == GD_ERROR_NOT_GAME ||
                      error->code == GD_ERROR_IO;
    g_autofree char *backup = spoilt ? gd_backup_newest_good(path) : NULL;
    complain(error->message);
    if (backup) {
        g_autofree char *quoted = g_shell_quote(path);
        g_autofree char *offer = g_strdup_printf(
            _("The newest good backup is %s. To play on from a copy of it: guidon-cli restore %s"),
            backup, quoted);
        complain(offer);
    }
    return GD_EXIT_FAILED;
}

GdGame *gd_cli_open(const char *path)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_open(path, &error);
    if (!game)
        gd_cli_fail_on_game(error, path);
    return game;
}

void gd_cli_add_call_options(GdCall *call)
{
    for (char **typed = dice; typed && *typed; typed++)
        gd_call_add_dice(call, *typed);
    for (char **typed = cards; typed && *typed; typed++)
        gd_call_add_cards(call, *typed);
    for (char **typed = answers; typed && *typed; typed++)
        gd_call_add_answer(call, *typed);
    call->force |= force;
    call->overrule |= overrule;
}

GdCall *gd_cli_call(const char *procedure, char **words)
{
    g_autoptr(GdCall) call = gd_call_new(procedure);
    for (char **word = words; word && *word; word++) {
        g_autofree char *clean = gd_text_clean(*word);
        g_auto(GStrv) parts = g_strsplit(clean, "=", 2);
        if (!parts[0] || !*parts[0] || !parts[1]) {
            gd_cli_usage(_("“%s” is not of the form NAME=VALUE."), clean);
            return NULL;
        }
        if (gd_call_get(call, parts[0])) {
            gd_cli_usage(_("“%s” is given twice."), parts[0]);
            return NULL;
        }
        gd_call_set(call, parts[0], parts[1]);
    }
    gd_cli_add_call_options(call);
    return g_steal_pointer(&call);
}

static void add_faces(JsonBuilder *json, const GdLine *line)
{
    g_auto(GStrv) faces = g_strsplit(line->faces, " ", -1);
    for (char **face = faces; *face; face++) {
        if (line->kind == GD_LINE_DICE)
            json_builder_add_int_value(json, g_ascii_strtoll(*face, NULL, 10));
        else
            json_builder_add_string_value(json, *face);
    }
}

void gd_json_trace(JsonBuilder *json, const GPtrArray *trace)
{
    gd_json_begin_array(json, "rolls");
    GD_EACH (GdLine, line, trace) {
        if (line->kind != GD_LINE_DICE || !line->faces)
            continue;
        json_builder_begin_object(json);
        gd_json_int(json, "sides", line->sides);
        gd_json_begin_array(json, "faces");
        add_faces(json, line);
        json_builder_end_object(json_builder_end_array(json));
    }
    gd_json_begin_array(json_builder_end_array(json), "cards");
    GD_EACH (GdLine, line, trace) {
        if (line->kind == GD_LINE_CARDS && line->faces)
            add_faces(json, line);
    }
    gd_json_begin_array(json_builder_end_array(json), "trace");
    GD_EACH (GdLine, line, trace) {
        g_autofree char *words = gd_line_render(line);
        json_builder_add_string_value(json, words);
    }
    json_builder_end_array(json);
}

static void print_json(const GdOutcome *outcome)
{
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    gd_json_int(json, "entry", outcome->entry);
    gd_json_begin_object(json, "measures");
    for (guint i = 0; i < outcome->measures->len; i++) {
        const GdFact *measure = &g_array_index(outcome->measures, GdFact, i);
        gd_json_value(json, measure->key, measure->value);
    }
    gd_json_trace(json_builder_end_object(json), outcome->trace);
    gd_json_print(json_builder_end_object(json));
}

int gd_cli_report(const GdOutcome *outcome)
{
    if (outcome->verdict != GD_DONE) {
        g_autofree char *cause =
            outcome->need ? gd_need_describe(outcome->need) : gd_text_render(outcome->message);
        complain(cause);
        if (outcome->verdict == GD_WARNED)
            complain(outcome->out_of_order ? _("Add --force to do it anyway.")
                                           : _("Add --overrule to do it anyway."));
        return GD_EXIT_FAILED;
    }
    if (gd_cli_wants_json()) {
        print_json(outcome);
        return GD_EXIT_DONE;
    }
    GD_EACH (GdLine, line, outcome->trace) {
        g_autofree char *words = gd_line_render(line);
        gd_cli_print("%s%s\n", line->kind == GD_LINE_TABLE ? "→ " : "", words);
    }
    return GD_EXIT_DONE;
}
