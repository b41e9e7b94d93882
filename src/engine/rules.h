/* A rule set: what its XML declares, and the family of procedures that plays it. */
#pragma once

#include "diagnostics.h"
#include "distance.h"
#include "procedure.h"
#include "roster.h"

/* Declarations borrow their strings from GdRules.document. Labels go through gd_label(). */

typedef enum { GD_OPTION_SWITCH, GD_OPTION_CHOICE, GD_OPTION_NUMBER } GdOptionType;

/* A switch or other choice that the GM makes at set-up. */
typedef struct {
    const char *id, *label, *help, *fallback;
    GdOptionType type;
    int min, max;
    GdChoice *choices; /* ends with a NULL id */
} GdOption;

typedef enum {
    GD_FIELD_PLAIN, /* a number, one of `choices`, or a state */
    GD_FIELD_TEXT,
    GD_FIELD_DICE,    /* as typed: "D8", "2D6+1" or a bare number */
    GD_FIELD_WEAPONS, /* these two hold several of `items`: see kit.h */
    GD_FIELD_KEYWORDS,
} GdFieldForm;

/* A stat, or a state (1, or absent). */
typedef struct GdField {
    const char *id, *label, *help;
    const char *key; /* of its fact: the id, unless the program has a fact of that name */
    gboolean is_state;
    GdKind of;            /* unit, figure, side or game */
    const char *fallback; /* what every new unit gets; NULL leaves it to the unit's type */
    int min, max;
    GdChoice *choices;
    GdSeenBy seen_by;
    const char *side;      /* whose secret a fact of the game is */
    const char *secret_if; /* secret only while this option is on */
    const char *secret_in; /* secret only in this phase */
    GdLasts lasts;
    gboolean carries; /* into a campaign's next battle; otherwise it resets */
    gboolean boxes;   /* a roster sheet gives it boxes to tick off */
    gboolean quiet;   /* book-keeping: can be corrected, but rosters leave it out */
    gboolean baggage; /* the unit's as a whole: a split does not copy it, and a merge adds it up */
    gboolean own;     /* the GM's counter or marker: see game/own-rules.h */
    int turns;        /* a state ends after so many, or 0. Its value is then the turns it has had */
    const char *colour; /* of a state, for gd_colour_find(); or NULL */
    const GdNode *node;
    GdFieldForm form;
    GdChoice *items;
    const struct GdField *full, *track; /* a damage track and its length: see tracks.h */
    GdFactType fact;                    /* its row in the table of facts */
} GdField;

typedef struct {
    const char *id, *label;
    const char *side;                      /* the only side that fields it, or NULL */
    int figures;                           /* in a new unit */
    int base;                              /* figures to a base, or 0 */
    int min_units, max_units, max_figures; /* the rules' limits, or 0; they only ever warn */
    gboolean leader;    /* joins other units: has no card and does not keep a side in the battle */
    const GdNode *node; /* with a <value> for each stat and state, and any <figure> */
} GdUnitType;

typedef struct {
    const char *id, *label, *help;
    const GdNode *node;
} GdPhase;

/* Rules that declare orders have a stat "order" and a procedure `order unit= order=`. */
typedef struct {
    const char *id, *label, *help;
    const char *key; /* the one key that gives it in the grid */
    const GdNode *node;
} GdOrder;

/* One row of a list in GdStatus: two texts. */
typedef struct {
    char *label, *value;
} GdStanding;

/* How things stand, for the panels. It owns its strings; things belong to the state asked. */
typedef struct {
    GdThing *active;  /* the unit or side whose card or turn it is, or NULL */
    char *card;       /* the card drawn, or NULL */
    char *token;      /* text: the token drawn, or NULL */
    char *prompt;     /* text: what happens now */
    char *next;       /* text: what `next` will do, for its button */
    char *unfinished; /* text: what `next` would leave undone and the GM should confirm; or NULL */
    int minutes;      /* how long the present go may take; 0 if it is not timed */
    GPtrArray *waiting; /* units yet to act in this phase */
    GPtrArray *notices; /* texts: reminders */
    GPtrArray *victory; /* GdStanding */
    GPtrArray *pools;   /* GdStanding: figures waiting to come back */
    GPtrArray *go;      /* GdStanding: points to spend, who is next, what is left to draw */
    GPtrArray *hands;   /* GdStanding: who holds which cards */
} GdStatus;

/* A table for the reference sheet and the rules help. All strings are texts. */
typedef struct {
    char *title;
    GPtrArray *rows;   /* GStrv, all of one length; the first holds the headings */
    char *note;        /* or NULL */
    gboolean house;    /* some of its numbers are house values, not the published game's */
    GHashTable *users; /* private: see gd_chart_row_concerns() */
} GdChart;

/* A formula's value for one thing, as rosters show it. It lasts as long as the probe. */
typedef struct {
    const char *id, *label;
    const char *shown; /* a text; NULL for a condition, which is listed only while it holds */
    GdValue value;     /* for programs */
    const GdNode *node;
    gboolean is_secret;
} GdDerived;

/* How near a command or a side is to breaking. With an `at` of 0 it never does. */
typedef struct {
    int lost, at;
} GdBreakPoint;

/* All but `id` and `load` may be NULL. */
typedef struct {
    const char *id;
    /* Adds the procedures, `next` among them, and any mistakes to the rules' diagnostics. */
    void (*load)(GdRules *rules);
    /* A battle begins, with the forces in place and the turn still 0. */
    void (*start)(GdRun *run);
    /* Draws the consequences of any action, the GM's corrections and new units included. It sees
     * the units that were touched, so that its cost does not grow with the game. */
    void (*settle)(GdRun *run, const GPtrArray *units);
    /* May be given a viewer's copy of the state. */
    void (*status)(GdRun *run, GdStatus *status);
    /* Adds GdCharts with gd_chart_add(), from the numbers and options in force. */
    void (*reference)(GdRun *run, GPtrArray *charts);
    /* Adds GdHowTos with gd_how_to_add(), from the same. */
    void (*how_to)(GdRun *run, GArray *list);
    /* Adds a GdToken, which lasts as long as the run, for all that its decks and bags hold. */
    void (*tokens)(GdRun *run, GPtrArray *tokens);
    /* Refuses the run if an invariant is broken. */
    void (*audit)(GdRun *run);
    /* Whether a unit can be given an order at all, for the grid and the slips. */
    gboolean (*may_order)(GdRun *run, const GdThing *unit, const GdOrder *order);
    /* As `settle` and before it, but also in a draft and between battles: book-keeping alone. */
    void (*tidy)(GdRun *run, const GPtrArray *units);
    /* Appends a thing's GdDerived. May be given a viewer's copy of the state. */
    void (*derive)(GdRun *run, const GdThing *thing, GArray *values);
    /* Changes a formation's plain break point to the rules' own. May be given a viewer's copy. */
    void (*break_point)(GdRun *run, const GdThing *formation, GdBreakPoint *point);
    /* An event that it scheduled has come, and `audience` has been told. See tool.h. */
    void (*happen)(GdRun *run, const GdThing *event, const char *audience);
    /* The facts that it keeps besides its stats and states. Ends with a NULL key. */
    const GdFactType *facts;
} GdFamily;

struct GdRules {
    GdNode *document; /* <rules>, with every overlay merged */
    const char *id, *name;
    const GdFamily *family;
    GPtrArray *diagnostics; /* GdDiagnostic; rules that loaded have only warnings */
    GPtrArray *options, *fields, *types, *phases, *orders; /* of the structs above */
    GPtrArray *procedures; /* const GdProcedure, borrowed: the family's, then the common ones */
    GPtrArray *tools;      /* const GdGmTool, borrowed: see tool.h */
    GPtrArray *memos;      /* private: the GdFactType of each <memo> */
    GPtrArray *renamed;    /* private: copies of the common procedures whose ids were taken */
    GHashTable *facts, *fields_by_key; /* private: see gd_rules_fact() */
    GHashTable *numbers;               /* <number> id to value */
    GHashTable *book; /* the numbers the GM has copied from his own book: key to string */
    gpointer data;    /* the family's own */
    GDestroyNotify free_data;
};

/* Takes the document, and adds to the diagnostics. NULL if any of them is an error. */
GdRules *gd_rules_new(GdNode *document, const GdFamily *family, GPtrArray *diagnostics);
/* Takes a document that may be wrong in any way, and makes rules to read a game by: what it
 * declares, and its family's `facts` (or NULL), but no procedures and no hooks. Never NULL. */
GdRules *gd_rules_new_unplayable(GdNode *document, const GdFactType *facts);
void gd_rules_free(GdRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdRules, gd_rules_free)

/* Before a procedure's id, names Guidon's own even where the rules have one of that id. */
#define GD_BUILT_IN "guidon:"

/* Adds a table that ends with a NULL id. If the rules have taken an id, an action of play is
 * passed over, and one of the GM's tools is listed with GD_BUILT_IN. */
void gd_rules_add_procedures(GdRules *rules, const GdProcedure *table);
/* The id under which these rules list one of Guidon's own procedures. */
const char *gd_rules_builtin(const GdRules *rules, const char *id);
/* An error for each id, up to a NULL, that is not declared as that element ("number", "stat"...).
 */
void gd_rules_require(GdRules *rules, const char *element, const char *const *ids);

const GdProcedure *gd_rules_procedure(const GdRules *rules, const char *id);
const GdOption *gd_rules_option(const GdRules *rules, const char *id);
const GdField *gd_rules_field(const GdRules *rules, const char *id);
const GdUnitType *gd_rules_type(const GdRules *rules, const char *id);
const GdPhase *gd_rules_phase(const GdRules *rules, const char *id);
const GdOrder *gd_rules_order(const GdRules *rules, const char *id);
int gd_rules_number(const GdRules *rules, const char *id);
/* " Did you mean...?" among the ids in any of the arrays of GdRules, or "". */
char *gd_rules_suggest(const GPtrArray *declarations, const char *typed);

/* The GM's choice, kept as the game's fact "option.ID", or the default. Switches are yes or no. */
const char *gd_rules_setting(const GdRules *rules, const GdState *state, const char *option);
/* The value as it is stored, or NULL and an error that says what is allowed. */
char *gd_option_parse(const GdOption *option, const char *typed, GError **error);
GdScale gd_rules_scale(const GdRules *rules, const GdState *state);

/* Reads a typed value into one that the caller clears. A state that is off is GD_NO_VALUE. */
gboolean gd_field_parse(const GdField *field, const char *typed, GdValue *value, GError **error);
/* Whether it is a stat that holds a number. */
gboolean gd_field_is_number(const GdField *field);
/* As a text: 7, yes, or the label of a choice. */
char *gd_field_describe(const GdField *field, GdValue value);
/* How many of a unit's able figures are in a state; for a state of the unit, 1 or 0. */
int gd_field_count(const GdField *field, const GdThing *unit);
/* A unit's state in today's language, "Mounted" or "Mounted 4/6"; NULL when it is not in it. */
char *gd_field_chip(const GdField *field, const GdThing *unit);
/* Whether a thing can have a stat or state, which may be NULL. A unit has its figures' too, as the
 * value of its rank and file. */
gboolean gd_field_fits(const GdField *field, const GdThing *thing);
gboolean gd_field_is_secret(const GdRules *rules, const GdField *field, const GdState *state);
/* Who may know a thing's value of a field now. See trace.h. */
const char *gd_field_audience(const GdRules *rules, const GdField *field, const GdThing *thing);
gboolean gd_unit_is_leader(const GdRules *rules, const GdThing *unit);

/* Gives each field its key and its row, and adds those and the family's to the program's. */
void gd_rules_declare_facts(GdRules *rules);
/* A key's row in the table of facts. Never NULL. */
const GdFactType *gd_rules_fact(const GdRules *rules, const char *key);
/* The stat or state that is kept under a key, or NULL. */
const GdField *gd_rules_field_by_key(const GdRules *rules, const char *key);
/* Who may know a thing's fact now. See trace.h. */
const char *gd_fact_audience(const GdRules *rules, const GdThing *thing, const char *key);

GdStatus *gd_status_new(void);
void gd_status_free(GdStatus *status);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdStatus, gd_status_free)
/* Copies both texts into `victory` or `pools`. */
void gd_standing_add(GPtrArray *list, const char *label, const char *value);

/* An array that owns its GdCharts. */
GPtrArray *gd_charts_new(void);
GdChart *gd_chart_add(GPtrArray *charts, const char *title, const char *note);
void gd_chart_row(GdChart *chart, const char *first, ...) G_GNUC_NULL_TERMINATED;
