/* The commands that make and change a game. */
#include "autoplay.h"
#include "backup.h"
#include "command.h"
#include "games.h"

static char *scenario, *seed;
static char **options, **overlays;
static int actions = -1;
static gboolean improvises;

static gboolean read_seed(guint64 *number)
{
    gint64 negative;
    if (g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, number, NULL))
        return TRUE;
    if (!g_ascii_string_to_signed(seed, 10, G_MININT64, -1, &negative, NULL))
        return FALSE;
    *number = (guint64)negative;
    return TRUE;
}

static int report_file(const char *path, const char *sentence)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *line = g_strdup_printf("%s: %s", name, sentence);
    return gd_cli_answer(line, "file", GD_TEXT(name));
}

static int run_new(char **arguments)
{
    GdSetup setup = {scenario, NULL, (const char *const *)options, (const char *const *)overlays,
                     seed != NULL};
    if (!scenario)
        return gd_cli_usage(_("Give --scenario ID. “guidon-cli scenarios” lists them."));
    if (seed && !read_seed(&setup.seed))
        return gd_cli_usage(_("--seed takes a whole number."));
    for (char **option = options; option && *option; option++) {
        if (!strchr(*option, '='))
            return gd_cli_usage(_("“%s” is not of the form NAME=VALUE."), *option);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game = gd_game_create(arguments[0], &setup, &error);
    if (!game)
        return gd_cli_fail(error);
    g_autofree char *title = gd_thing_name(gd_state_game(gd_game_state(game)));
    return report_file(arguments[0], title);
}

static int run_do(char **arguments)
{
    g_autoptr(GdCall) call = gd_cli_call(arguments[1], arguments + 2);
    if (!call)
        return GD_EXIT_USAGE;
    GdSession *session = gd_cli_open(arguments[0]);
    if (!session)
        return GD_EXIT_FAILED;
    return gd_cli_conclude(gd_session_submit(session, GD_ACTOR_COMMAND_LINE, call));
}

static int travel(const char *path, GdOutcome *(*step)(GdSession *session, const char *actor))
{
    GdSession *session = gd_cli_open(path);
    return session ? gd_cli_conclude(step(session, GD_ACTOR_COMMAND_LINE)) : GD_EXIT_FAILED;
}

static int run_undo(char **arguments)
{
    return travel(arguments[0], gd_session_undo);
}

static int run_redo(char **arguments)
{
    return travel(arguments[0], gd_session_redo);
}

static GdOutcome *reroll(GdSession *session, const char *actor)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) call = gd_game_reroll_call(gd_session_game(session), &error);
    if (!call)
        return gd_outcome_refusal(error->message);
    gd_cli_add_call_options(call);
    return gd_session_submit(session, actor, call);
}

static GdOutcome *resume(GdSession *session, const char *actor)
{
    const GdWaiting *waiting = gd_game_newest_waiting(gd_session_game(session));
    if (!waiting)
        return gd_outcome_refusal(_("No action is waiting."));
    /* Nobody can be asked here: what the options do not give, the program does. */
    g_autoptr(GdCall) call = gd_call_copy(waiting->call);
    gd_call_set_asking(call, FALSE);
    gd_cli_add_call_options(call);
    return gd_session_finish(session, actor, waiting->actor, call);
}

static int run_reroll(char **arguments)
{
    return travel(arguments[0], reroll);
}

static int run_resume(char **arguments)
{
    return travel(arguments[0], resume);
}

static int report_autoplay(int done, gboolean over)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_int(json, "actions", done);
    gd_json_bool(json, "over", over);
    g_autofree char *count =
        g_strdup_printf(ngettext("Played %d action.", "Played %d actions.", done), done);
    if (gd_cli_wants_json())
        gd_cli_print_json(json);
    else
        gd_cli_print("%s%s%s\n", count, over ? " " : "", over ? _("The battle is over.") : "");
    return GD_EXIT_DONE;
}

static int run_autoplay(char **arguments)
{
    GdRandom random = {g_random_int()};
    if (actions < 0)
        return gd_cli_usage(_("Give --actions N, with N of 0 or more."));
    if (seed && !read_seed(&random.state))
        return gd_cli_usage(_("--seed takes a whole number."));
    /* Or its choices would echo the dice of a game with the same seed. */
    random.state = ~random.state;
    GdSession *session = gd_cli_open(arguments[0]);
    if (!session)
        return GD_EXIT_FAILED;

    GdGame *game = gd_session_game(session);
    g_autoptr(GError) error = NULL;
    int done = 0;
    for (; done < actions && !gd_state_is_over(gd_game_state(game)); done++) {
        gboolean played = improvises ? gd_autoplay_improvise(game, &random, &error)
                                     : gd_autoplay_step(game, &random, &error);
        if (!played && !gd_state_is_over(gd_game_state(game)))
            return gd_cli_fail(error);
        if (error) /* another program ended the battle meanwhile */
            break;
    }
    return report_autoplay(done, gd_state_is_over(gd_game_state(game)));
}

static int run_restore(char **arguments)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *backup = gd_backup_newest_good(arguments[0]);
    g_autofree char *restored = backup ? gd_backup_restore(backup, arguments[0], &error) : NULL;
    if (!backup)
        gd_fail(&error, _("There is no good backup of %s."), arguments[0]);
    return restored ? report_file(restored, _("restored from the newest good backup"))
                    : gd_cli_fail(error);
}

#define SEED_OPTION                                                                                \
    {                                                                                              \
        "seed", 0, 0, G_OPTION_ARG_STRING, &seed,                                                  \
            N_("The same seed gives the same dice and choices"), "N"                               \
    }

static const GOptionEntry new_options[] = {
    {"scenario", 0, 0, G_OPTION_ARG_FILENAME, &scenario, N_("The scenario to play"), "ID|PATH"},
    {"option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options, N_("Set one of the rules' options"),
     "NAME=VALUE"},
    {"overlay", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &overlays, N_("Lay a house rule over the rules"),
     "ID|PATH"},
    SEED_OPTION,
    {NULL},
};

static const GOptionEntry autoplay_options[] = {
    {"actions", 0, 0, G_OPTION_ARG_INT, &actions, N_("How many actions to play at most"), "N"},
    {"improvise", 0, 0, G_OPTION_ARG_NONE, &improvises,
     N_("Also use the GM’s own tools, such as counters and splits"), NULL},
    SEED_OPTION,
    {NULL},
};

const GdCommand gd_play_commands[] = {
    {"new", "FILE --scenario ID|PATH", N_("Start a game in a new file"), 1, 1, new_options,
     run_new},
    {"do", "FILE PROCEDURE [NAME=VALUE]...", N_("Do one action"), 2, -1, gd_cli_call_options,
     run_do, .takes_bends = TRUE},
    {"undo", "FILE", N_("Take back the last action"), 1, 1, NULL, run_undo},
    {"redo", "FILE", N_("Do again what was undone"), 1, 1, NULL, run_redo},
    {"reroll", "FILE", N_("Take the last action again with fresh dice and cards"), 1, 1,
     gd_cli_call_options, run_reroll, .takes_bends = TRUE},
    {"resume", "FILE", N_("Finish an action that the window left waiting"), 1, 1,
     gd_cli_call_options, run_resume, .takes_bends = TRUE},
    {"autoplay", "FILE --actions N", N_("Play random legal actions"), 1, 1, autoplay_options,
     run_autoplay},
    {"restore", "FILE", N_("Copy a game's newest good backup to a new file"), 1, 1, NULL,
     run_restore},
    {NULL},
};
