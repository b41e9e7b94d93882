/* What the commands of guidon-cli share. */
#pragma once

#include "view.h"

#include <json-glib/json-glib.h>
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

/* Whether --json was given. Every command takes it, and --units. */
gboolean gd_cli_wants_json(void);
/* These write to standard error and return the exit status. */
int gd_cli_fail(const GError *error);
int gd_cli_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Opens a game, or explains on standard error, naming a good backup if there is one. */
GdGame *gd_cli_open(const char *path);
int gd_cli_fail_on_game(const GError *error, const char *path);

/* Options for a command that runs a procedure: --dice, --cards, --answer, --force, --overrule. */
extern const GOptionEntry gd_cli_call_options[];
/* A call from NAME=VALUE words and those options. NULL, with a message, means wrong usage. */
GdCall *gd_cli_call(const char *procedure, char **words);
void gd_cli_add_call_options(GdCall *call);
/* Prints an outcome as text or JSON, or its refusal, and returns the exit status. */
int gd_cli_report(const GdOutcome *outcome);

/* Writes UTF-8 to standard output whatever the locale. */
void gd_cli_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void gd_json_print(JsonBuilder *builder);
/* Members of the open object. A NULL string adds nothing; gd_json_text() renders a text. */
void gd_json_string(JsonBuilder *builder, const char *name, const char *value);
void gd_json_text(JsonBuilder *builder, const char *name, const char *text);
void gd_json_int(JsonBuilder *builder, const char *name, gint64 value);
void gd_json_bool(JsonBuilder *builder, const char *name, gboolean value);
void gd_json_value(JsonBuilder *builder, const char *name, GdValue value);
void gd_json_begin_array(JsonBuilder *builder, const char *name);
void gd_json_begin_object(JsonBuilder *builder, const char *name);
/* The members "rolls", "cards" and "trace". */
void gd_json_trace(JsonBuilder *json, const GPtrArray *trace);

/* `check` on a file that is no game, scenario or pack. */
int gd_cli_check_roster(const char *path);
/* What `show` prints. */
void gd_cli_show(const GdView *view);
char *gd_cli_turn_heading(const GdView *view, int turn, const char *phase);
/* What `procedures` prints. */
void gd_cli_list_procedures(GdGame *game);
