/* Errors, calls and outcomes, as every command takes and tells them. */
#include "command.h"

#include "backup.h"
#include "games.h"

#include <errno.h>
#include <unistd.h>

static char **dice, **cards, **answers;
static gboolean force, overrule;
static GdBend bend = {.roll = 1};
static GdSession *session;
static int output_errno = EIO; /* why standard output last failed, if that is known */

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

const GOptionEntry gd_cli_bend_options[] = {
    {"modifier", 0, 0, G_OPTION_ARG_INT, &bend.modifier, N_("Bend a roll; a plus helps the roller"),
     "N"},
    {"extra-dice", 0, 0, G_OPTION_ARG_INT, &bend.extra_dice, N_("Roll more dice, or fewer"), "N"},
    {"reason", 0, 0, G_OPTION_ARG_STRING, &bend.reason, N_("Why the roll is bent"), N_("TEXT")},
    {"on-roll", 0, 0, G_OPTION_ARG_INT, &bend.roll, N_("Which roll to bend, if not the first"),
     "N"},
    {NULL},
};

void gd_cli_print(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (vfprintf(stdout, format, args) < 0)
        output_errno = errno;
    va_end(args);
}

static void complain(const char *message)
{
    fprintf(stderr, "%s\n", message);
}

void gd_cli_print_json(JsonBuilder *json)
{
    g_autofree char *text = gd_json_finish(json);
    gd_cli_print("%s\n", text);
}

int gd_cli_answer(const char *line, const char *key, GdValue value)
{
    if (!gd_cli_wants_json()) {
        gd_cli_print("%s\n", line);
        return GD_EXIT_DONE;
    }
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_value(json, key, value);
    gd_cli_print_json(json);
    return GD_EXIT_DONE;
}

void gd_cli_check_output(void)
{
    if (fflush(stdout) != 0)
        output_errno = errno;
    if (!ferror(stdout))
        return;
    fprintf(stderr, _("The output was lost (%s). Any change to the game is stored all the same."),
            g_strerror(output_errno));
    fputc('\n', stderr);
    _exit(GD_EXIT_FAILED);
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

GdSession *gd_cli_open_for(const char *path, gboolean only_reading)
{
    g_return_val_if_fail(session == NULL, NULL);
    g_autoptr(GError) error = NULL;
    GdGame *game = only_reading ? gd_game_open_to_read(path, &error) : gd_game_open(path, &error);
    if (game)
        session = gd_session_new(game, GD_ACTOR_COMMAND_LINE);
    else
        gd_cli_fail_on_game(error, path);
    return session;
}

GdSession *gd_cli_open(const char *path)
{
    return gd_cli_open_for(path, FALSE);
}

GdGame *gd_cli_read(const char *path)
{
    return gd_cli_open_for(path, TRUE) ? gd_session_game(session) : NULL;
}

GdView *gd_cli_view(const char *path, const char *viewer)
{
    if (!gd_cli_read(path))
        return NULL;
    g_autoptr(GError) error = NULL;
    GdView *view = gd_session_snapshot(session, viewer, &error);
    if (!view)
        gd_cli_fail(error);
    return view;
}

void gd_cli_close(void)
{
    g_clear_object(&session);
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
    if (bend.modifier || bend.extra_dice)
        gd_call_bend(call, bend);
}

gboolean gd_cli_check_bend(void)
{
    if (bend.roll < 1)
        gd_cli_usage(_("--on-roll counts the action’s rolls from 1."));
    return bend.roll >= 1;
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
        g_autoptr(JsonBuilder) json = gd_json_new();
        gd_json_outcome(json, outcome);
        gd_cli_print_json(json);
        return GD_EXIT_DONE;
    }
    GD_EACH (GdLine, line, outcome->trace) {
        g_autofree char *words = gd_line_render(line);
        gd_cli_print("%s%s\n", line->kind == GD_LINE_TABLE ? "→ " : "", words);
    }
    return GD_EXIT_DONE;
}

int gd_cli_conclude(GdOutcome *outcome)
{
    int status = gd_cli_report(outcome);
    gd_outcome_free(outcome);
    return status;
}
