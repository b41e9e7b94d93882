/* What the parts of the typed-line parser share. */
#pragma once

#include "typed.h"

typedef struct {
    char *name;  /* of a NAME=VALUE, or NULL */
    char *value; /* without its quotes */
    gboolean quoted;
    int start, end; /* bytes */
} GdTypedWord;

/* One attempt at reading a line. */
typedef struct {
    const GdView *view;
    GdContext context;
    const char *line;
    const GPtrArray *words; /* GdTypedWord */
    GHashTable *named;      /* what each name turned out to mean, shared by all attempts */
    GdTyped *typed;
    GHashTable *assumed; /* the ids of inputs that the line left to the last time */
    guint real_from;     /* the word where dice and cards begin, or the number of words */
    guint read_to;       /* how many words were understood */
} GdParse;

/* typed-words.c */
GPtrArray *gd_split_line(const char *line);
GdPlace gd_parse_place(const GdParse *parse, int start, int end);
/* Keeps the first problem, and takes the string. A NULL word means unfinished. Returns FALSE. */
gboolean gd_parse_fail(GdParse *parse, const GdTypedWord *word, char *problem);
/* Remembers where a culprit was typed. */
void gd_parse_mark(GdParse *parse, const char *culprit, int start, int end);
GHashTable *gd_named_things_new(void);
/* As gd_state_resolve(), but each name is looked up once: among thousands of units it is slow. */
const GdThing *gd_parse_thing(const GdParse *parse, const GdInput *input, const char *typed,
                              GError **error);
/* Whether `typed` begins an id, a label or a word of either, without case or accents. */
gboolean gd_typed_begins(const char *typed, const char *id, const char *label);

/* typed-commands.c */
typedef struct {
    const char *id, *key, *label;
    GdTypedKind kind;
    const GdProcedure *procedure; /* NULL for "again", which is a call too */
} GdTypedCommand;

/* GdTypedCommands: the rules' procedures, and the words that every line knows. */
GArray *gd_typed_commands(const GdRules *rules);
gboolean gd_parse_command(GdParse *parse, GdTypedCommand *command);
/* The newest action of play or of the roller that can be done again, or NULL. */
GdCall *gd_typed_last_call(const GdView *view);

/* typed-inputs.c */
gboolean gd_parse_inputs(GdParse *parse);
/* The input that the next bare word would go to, or NULL. */
const GdInput *gd_parse_next_input(const GdParse *parse, GdRun *probe);

/* typed-dice.c */
gboolean gd_parse_real_dice(GdParse *parse);

/* typed-complete.c. `parse` has read the words before `partial`. */
void gd_parse_complete(const GdParse *parse, const GdTypedWord *partial, GPtrArray *completions);

#define GD_EACH_INPUT(input, procedure)                                                            \
    for (const GdInput *input = (procedure)->inputs; input && input->id; input++)
