/* How a procedure declares itself. Forms, typed lines, arguments and help all come from this. */
#pragma once

#include "state.h"

typedef struct GdRun GdRun;
typedef struct GdRules GdRules;
typedef struct GdInput GdInput;
typedef struct GdProcedure GdProcedure;

typedef struct {
    const char *id, *label;
} GdChoice;

typedef enum {
    GD_INPUT_THING,  /* one unit, or one of `kinds` */
    GD_INPUT_THINGS, /* several, with commas between */
    GD_INPUT_NUMBER,
    GD_INPUT_DISTANCE,
    GD_INPUT_SWITCH,
    GD_INPUT_CHOICE,
    GD_INPUT_TEXT,
} GdInputType;

/* The hooks get a run that holds the inputs before this one, any of which may be missing. They
 * change nothing. */
struct GdInput {
    const char *id, *label, *help;
    GdInputType type;
    gboolean required;
    const char *fallback;    /* as it would be typed; a distance in the rules' own unit */
    int min, max;            /* of a number; both 0 means 0 to GD_MAX_NUMBER */
    int likely_max;          /* the random player goes no higher; whole units for a distance */
    guint kinds;             /* GD_KIND_BITs; 0 means units */
    const GdChoice *choices; /* ends with a NULL id */
    gboolean remembered;     /* forms and typed lines start from the unit's last value */
    /* Choices that depend on the game: appends GdChoice values. */
    void (*list)(GdRun *run, const GdInput *input, GArray *choices);
    /* Which things a pick list offers. The procedure still checks what it is given. */
    gboolean (*accepts)(GdRun *run, const GdInput *input, const GdThing *thing);
    /* A default that depends on the game, or NULL for `fallback`. */
    const char *(*suggest)(GdRun *run, const GdInput *input);
    /* FALSE hides the input from the form. */
    gboolean (*applies)(GdRun *run, const GdInput *input);
    gconstpointer data;
    /* For these two, see cues.h. */
    void (*bands)(GdRun *run, const GdInput *input, GArray *bands);
    const char *(*remark)(GdRun *run, const GdInput *input);
};

typedef enum {
    GD_GROUP_PLAY,   /* only while a battle is on; afterwards a warning */
    GD_GROUP_GM,     /* notes, corrections and other tools, at any time */
    GD_GROUP_ROSTER, /* preparing forces, at any time */
    GD_GROUP_CAMPAIGN,
} GdGroup;

struct GdProcedure {
    const char *id, *label, *help;
    GdGroup group;
    const char *key;       /* its short name on a typed line, and its key in the window */
    const GdInput *inputs; /* ends with a NULL id; one called "unit" comes first, and is who acts */
    const GdChoice *measures; /* the outcomes it reports, the main one first; ends with a NULL id */
    gboolean open_inputs;     /* takes any other NAME=VALUE too; see gd_run_call() */
    gboolean batches;         /* several may be listed and resolved together */
    int weight;               /* how often the random player picks it; 0 is never */
    void (*run)(GdRun *run);
    /* Whether the rules allow it now. `unit` is NULL unless it has that input. NULL means always.
     */
    gboolean (*offered)(GdRun *run, const GdProcedure *procedure, const GdThing *unit);
    gconstpointer data;
};

const GdInput *gd_procedure_input(const GdProcedure *procedure, const char *id);
/* Its input "unit", or NULL. */
const GdInput *gd_procedure_subject(const GdProcedure *procedure);
const char *gd_input_type_name(const GdInput *input);
const GdChoice *gd_choice_find(const GdChoice *choices, const char *id);
/* By id, label or the start of one, in any case; or an error that lists the ids. */
const GdChoice *gd_choice_parse(const GdChoice *choices, const char *typed, GError **error);
