/* What the commands of guidon-cli share. */
#pragma once

#include "describe.h"
#include "session.h"

#include <stdio.h>

enum { GD_EXIT_DONE, GD_EXIT_FAILED, GD_EXIT_USAGE };

typedef struct {
    const char *name;
    const char *arguments;            /* "FILE SHEET" */
    const char *summary;              /* a label */
    int min_arguments, max_arguments; /* -1 for any number */
    const GOptionEntry *options;      /* or NULL. Strings arrive as UTF-8 in any locale */
    int (*run)(char **arguments);     /* the words that are not options, up to a NULL */
    gboolean takes_call_options;      /* gd_cli_call_options, as well as its own */
    gboolean takes_bends;             /* gd_cli_bend_options too */
} GdCommand;

/* Each table ends with a NULL name. */
extern const GdCommand gd_play_commands[];
extern const GdCommand gd_report_commands[];
extern const GdCommand gd_odds_commands[];
extern const GdCommand gd_print_commands[];
extern const GdCommand gd_exchange_commands[];
extern const GdCommand gd_scenario_commands[];
extern const GdCommand gd_pack_commands[];
extern const GdCommand gd_campaign_commands[];
extern const GdCommand gd_serve_commands[];

/* Whether --json was given. Every command takes it, and --units. */
gboolean gd_cli_wants_json(void);
/* These write to standard error and return the exit status. */
int gd_cli_fail(const GError *error);
int gd_cli_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same, naming a good backup if there is one. */
int gd_cli_fail_on_game(const GError *error, const char *path);

/* These open the command's one game, which stays open until gd_cli_close(). NULL means that they
 * have explained on standard error. An older file is migrated only to be changed. */
GdSession *gd_cli_open(const char *path);
GdSession *gd_cli_open_for(const char *path, gboolean only_reading);
GdGame *gd_cli_read(const char *path);
GdView *gd_cli_view(const char *path, const char *viewer);
void gd_cli_close(void);

/* Options for a command that runs a procedure: --dice, --cards, --answer, --force, --overrule. */
extern const GOptionEntry gd_cli_call_options[];
/* --modifier, --extra-dice, --reason and --on-roll, for a command that `takes_bends`. */
extern const GOptionEntry gd_cli_bend_options[];
/* FALSE, with a message, means wrong usage. */
gboolean gd_cli_check_bend(void);
/* A call from NAME=VALUE words and those options. NULL, with a message, means wrong usage. */
GdCall *gd_cli_call(const char *procedure, char **words);
void gd_cli_add_call_options(GdCall *call);
/* Prints an outcome as text or JSON, or its refusal, and returns the exit status. */
int gd_cli_report(const GdOutcome *outcome);
/* The same, and frees it. */
int gd_cli_conclude(GdOutcome *outcome);

/* Writes UTF-8 to standard output whatever the locale. */
void gd_cli_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Closes a builder from gd_json_new(), and prints it. */
void gd_cli_print_json(JsonBuilder *json);
/* Prints a line for people, or {"KEY": VALUE} for scripts. Returns GD_EXIT_DONE. */
int gd_cli_answer(const char *line, const char *key, GdValue value);
/* For atexit(): ends with GD_EXIT_FAILED if any output was lost. */
void gd_cli_check_output(void);

/* `check` on a file that is no game, scenario or pack. */
int gd_cli_check_roster(const char *path);
/* What `show` prints. */
void gd_cli_show(const GdView *view);
char *gd_cli_turn_heading(const GdView *view, int turn, const char *phase);
/* What `procedures` prints. */
void gd_cli_list_procedures(const GdView *view);
