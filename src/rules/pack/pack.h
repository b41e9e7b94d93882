/* A rule pack as it is compiled from its XML. Private to this folder. */
#pragma once

#include "cues.h"
#include "fallen.h"
#include "play.h"

#define PACK_MAX_EXPRESSION 1000 /* bytes */
#define PACK_MAX_DEPTH 32        /* brackets within brackets, and steps within steps */
#define PACK_MAX_CALLS 16        /* procedures or formulas within each other */
#define PACK_MAX_NAMES 64        /* inputs and results of one procedure */
#define PACK_MAX_BLANKS 8        /* {expressions} in one text */
#define PACK_MAX_REPEATS 100
#define PACK_RECENT_CELLS 8
#define PACK_MAX_BANDS 200
#define PACK_MAX_PARTS 2000 /* and so many within any one element */
#define PACK_MAX_ELEMENTS 20000
#define PACK_MAX_TERM 1000000000 /* either half of a fraction while it is worked out */
#define PACK_WORK 200000         /* steps and terms in one action, */
#define PACK_WORK_PER_UNIT 2000  /* and so many more for each unit */

typedef struct Pack Pack;
typedef struct PackArmoury PackArmoury;
typedef struct PackBinding PackBinding;
typedef struct PackEffects PackEffects;
typedef struct PackExpr PackExpr;
typedef struct PackFrame PackFrame;
typedef struct PackLives PackLives;
typedef struct PackParts PackParts;
typedef struct PackPlace PackPlace;
typedef struct PackRoll PackRoll;
typedef struct PackHints PackHints;
typedef struct PackStep PackStep;
typedef struct PackWatch PackWatch;
typedef struct PackProcedure PackProcedure;
typedef struct PackTurns PackTurns;

/* Values and their types */

typedef enum {
    PACK_ANY, /* as a type, that of an expression with a mistake in it */
    PACK_SWITCH,
    PACK_WHOLE,
    PACK_FRACTION,
    PACK_DISTANCE,
    PACK_WORD,
    PACK_DICE, /* see dice-values.h */
    PACK_UNIT,
    PACK_SIDE,
    PACK_GAME,
    PACK_COMMAND,
    PACK_FIGURE,
} PackKind;

typedef struct {
    PackKind kind;
    const GdChoice *words; /* those that a word can be, if known */
    PackKind member;       /* of a group, which is also a number: see groups.h */
    gboolean named;        /* a text lists the group's members, and does not count them */
} PackType;

#define PACK_TYPE(kind) ((PackType){(kind), NULL})

typedef struct {
    gint64 top, bottom; /* a fraction in its lowest terms; a `bottom` of 0 is 1 */
    const char *word;
    GdThing *thing;
    const GPtrArray *group;   /* of GdThings; `top` is how many */
    const PackWatch *watched; /* how it follows the distance whose bands are sought: see watch.h */
} PackValue;

#define PACK_NUMBER(n) ((PackValue){.top = (n), .bottom = 1})
#define PACK_ZERO PACK_NUMBER(0)

/* A value with what must be remembered about where it came from. */
typedef struct {
    PackValue value;
    gboolean set;
    const char *audience;
    PackRoll *roll; /* the dice or cards behind it, or NULL: see roll-parts.h */
} PackSlot;

typedef PackValue (*PackOperation)(PackFrame *frame, const PackExpr *expr);

struct PackExpr {
    PackOperation operation; /* NULL for a constant */
    PackType type;
    PackValue constant;
    const PackExpr *args[3];
    int code; /* the slot of a variable, the PackFact of a fact, or the outcomes of a comparison */
    gconstpointer data;
    const GdNode *node;
};

/* Words with {expressions} in them. */
typedef struct {
    const char *format;
    const PackExpr *blanks[PACK_MAX_BLANKS];
} PackText;

/* Parts */

typedef struct {
    const char *key; /* a word, or the band as written: "4..6" */
    const char *label;
    gboolean has_from, has_to;
    PackValue from, to;
    const char *from_written, *to_written;
    const PackText *text; /* of a column, as the chart's; of a row of sentences, its title */
    const PackExpr *when; /* the reference shows the row */
    const GdNode *node;
} PackBand;

typedef struct {
    PackBand *bands;
    int count;
    const GdChoice *words; /* NULL when it is read by number */
    gboolean distances;
} PackAxis;

/* A <number> is a chart of one cell. */
typedef struct {
    const char *id, *label;
    PackAxis rows, columns;
    int dimensions;
    const char **cells; /* row by row; NULL where the GM's book must say */
    PackType type;
    int min, max;
    gboolean house;
    const PackExpr *when;    /* the reference shows it */
    const PackText *text;    /* how a trace says a cell, or NULL */
    gboolean sentences;      /* its cells are any words */
    const PackText **blanks; /* beside `cells`: the sentences that have any */
    PackEffects *effects;    /* of consult.c */
    const GdNode *node;
} PackChart;

typedef enum { PACK_UNCHECKED, PACK_CHECKING, PACK_CHECKED } PackProgress;

typedef struct {
    const char *id;
    PackKind of;
    const PackExpr *is;
    PackProgress progress;
    int height;
    const GdNode *node;
} PackFormula;

typedef struct {
    const char *label;
    const char *tick; /* the input that turns it on, or NULL */
    const PackExpr *when, *add;
    gboolean to_dice;
} PackModifier;

typedef struct {
    int sides;
    const int *listed;
    int count, bonus; /* as in 2D6+1 */
} PackDie;

typedef struct {
    const char *id;
    PackType type;
    const PackExpr *fallback, *when;
    const PackExpr *among;  /* the group that it is chosen from, or NULL */
    const PackHints *hints; /* or NULL: see form-hints.h */
    gboolean required;
    const PackProcedure *procedure;
    const GdNode *node;
    int slot, form;
} PackInput;

/* Also a <routine>, and the steps of an <at>. */
struct PackProcedure {
    GdProcedure declared;
    const GdNode *node;
    GPtrArray *modifiable; /* the ids of its steps that take modifiers */
    GPtrArray *inputs;     /* PackInput; each one's slot is its index */
    GPtrArray *ticks;      /* PackModifier, those of the procedures it calls included */
    GPtrArray *measures;   /* GdChoice */
    GPtrArray *steps;
    PackLives *lives;     /* where its results are read: see lives.h */
    GPtrArray *phases;    /* ids; empty for any */
    GPtrArray *reacts_to; /* ids of procedures */
    const char *done_key;
    const PackExpr *simultaneous;
    const PackExpr *owed_by; /* the units that should take part before its phase ends */
    const PackExpr *offered; /* in place of the <require>s that it opens with, or NULL */
    const PackText *heading;
    PackType result;
    gboolean has_unit, has_result, reaction;
    PackProgress progress;
    int height;
};

typedef struct {
    const char *label;
    const PackExpr *when, *wins, *loses, *score;
    const PackText *text;
} PackVictory;

typedef struct {
    PackKind of;
    const PackExpr *when;
    const PackText *text;
} PackReminder;

/* A modifier as the reference sheet lists it. */
typedef struct {
    const PackModifier *modifier;
    const char *step; /* its label */
    const GdNode *node;
} PackListed;

struct Pack {
    GdRules *rules;
    GHashTable *charts, *formulas, *procedures, *dice; /* by id */
    GPtrArray *chart_list, *procedure_list, *events, *phases, *victories, *reminders, *modifiers;
    GPtrArray *break_points;     /* of break-points.c */
    GPtrArray *sentences;        /* of how-to.c */
    GPtrArray *named_rows;       /* the words that expressions look up by name, as in reach(bow) */
    GPtrArray *order_conditions; /* PackExpr or NULL, one for each order */
    GPtrArray *loose_modifiers;  /* GdNode: those that name their step */
    GPtrArray *word_notes, *given_words; /* of quoted-words.c */
    const GdChoice *weapons, *types, *phase_words, *orders, *roles;
    PackArmoury *armoury; /* of weapons.c */
    GPtrArray *marks;     /* of track-steps.c */
    GPtrArray *shown;     /* the PackFormulas that rosters show */
    GPtrArray *prices;    /* of derived.c */
    const char *book;
    struct PackPanels *panels; /* see panels.h */
    gboolean reads_phase_loss;
    PackTurns *turns;           /* see turns.h */
    int checking;               /* procedures and formulas being checked within each other */
    GPtrArray *blocks, *arrays; /* everything to free */
};

/* Checking: model.c */

/* The names that an expression can use besides the pack's own. */
typedef struct {
    Pack *pack;
    PackProcedure *procedure; /* or NULL */
    const char *names[PACK_MAX_NAMES];
    PackType types[PACK_MAX_NAMES];
    PackParts *parts[PACK_MAX_NAMES]; /* of those that name a roll or cards */
    int count, depth, height;
    guint64 in_loop,
        standing; /* slots: given a value in the loop being checked, and outside loops */
    const PackBinding *bindings; /* the u of count(u in ...), innermost first */
} PackScope;

Pack *pack_new(GdRules *rules);
void pack_free(Pack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pack, pack_free)
/* Memory and arrays that last as long as the pack. */
gpointer pack_keep(Pack *pack, gpointer block);
#define PACK_NEW(pack, Type, count) ((Type *)pack_keep((pack), g_new0(Type, (count))))
GPtrArray *pack_array(Pack *pack);
/* An error in every version of the language. For a new check, see gd_diagnose_since(). */
void pack_mistake(Pack *pack, const GdNode *node, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* A mistake whose format takes `name`, followed by the nearest of `known`. */
void pack_unknown(Pack *pack, const GdNode *node, const char *cause, const char *name,
                  const GPtrArray *known);
/* Whether there are so many mistakes that no more would be listed. */
gboolean pack_is_hopeless(const Pack *pack);
/* An attribute that must be there; "" and a mistake if it is not. */
const char *pack_need(Pack *pack, const GdNode *node, const char *attribute);
/* The index of an attribute's value among `names`; 0 if it is absent or, with a mistake, wrong. */
int pack_pick(Pack *pack, const GdNode *node, const char *attribute, const char *const *names);
/* The children with one name; an array to unref. */
GPtrArray *pack_children(const GdNode *node, const char *name);
/* Those children as choices, or NULL if there are none. */
const GdChoice *pack_choices(Pack *pack, const GdNode *node, const char *name);
GPtrArray *pack_choice_ids(const GdChoice *choices);
/* A text cut at white space. */
GPtrArray *pack_split(Pack *pack, const char *text);
int pack_scope_find(const PackScope *scope, const char *name);
/* The slot of a name, new or of the same type. */
int pack_scope_add(PackScope *scope, const GdNode *node, const char *name, PackType type);
/* A scope whose one name is "unit", "command" or "side", or that has none for the game. */
PackScope pack_scope_of(Pack *pack, PackKind of);
/* The attribute "of": unit, side, game or command. */
PackKind pack_subject(Pack *pack, const GdNode *node);

/* expression.c, expression-types.c, literals.c, names.c and wording.c */

gboolean pack_kind_is_number(PackKind kind);
PackExpr *pack_expr_new(Pack *pack, const GdNode *node, PackOperation operation, PackType type);
/* Never NULL: with a mistake, a constant of type PACK_ANY. */
const PackExpr *pack_parse(PackScope *scope, const GdNode *node, const char *source,
                           PackType wanted);
/* NULL if the attribute is absent. */
const PackExpr *pack_optional(PackScope *scope, const GdNode *node, const char *attribute,
                              PackKind wanted);
const PackExpr *pack_required(PackScope *scope, const GdNode *node, const char *attribute,
                              PackKind wanted);
/* Notes a mistake unless `expr` can stand where `wanted` is. */
gboolean pack_expect(Pack *pack, const PackExpr *expr, PackType wanted, const char *source);
/* Reads 3, -2, 1.5 or 3:2. */
gboolean pack_parse_fraction(const char *text, PackValue *value);

/* These note a mistake and give NULL for a name that means nothing. */
PackExpr *pack_name(PackScope *scope, const GdNode *node, const char *name, const GdChoice *words);
PackExpr *pack_property(PackScope *scope, const PackExpr *owner, const char *name);
/* Whether the language or a part of the pack has taken a name. */
gboolean pack_name_is_taken(const Pack *pack, const char *name);
gboolean pack_name_is_built_in(const char *name, PackKind of);
PackType pack_field_type(const GdField *field);
void pack_check_formula(Pack *pack, PackFormula *formula);

/* NULL for a NULL source. */
const PackText *pack_text(PackScope *scope, const GdNode *node, const char *source);
const char *pack_fill(PackFrame *frame, const PackText *text);
/* The same with its blanks given as texts. */
const char *pack_format(GdRun *run, const PackText *text, const char *const *shown);
/* A value as a text. */
const char *pack_show(GdRun *run, PackValue value, PackType type);
/* Choices as the items of a question. */
const GdItem *pack_items(GdRun *run, const GdChoice *choices, int *count);

/* Playing: evaluate.c */

typedef struct {
    GdRun *run;
    const Pack *pack;
    gboolean looking;     /* changes, says and asks nothing */
    int break_points;     /* being worked out within each other */
    gboolean silent;      /* charts are read without a line in the trace */
    gboolean unknown;     /* the answer cannot be had: see pack_recover() */
    GPtrArray *overruled; /* GdNodes whose failure the GM has overruled; NULL where he cannot */
    gint64 work;          /* left */
    const char *audience; /* narrows as secrets are read, until the step ends */
    gboolean house;       /* a house value has been read */
    gboolean house_said;
    const char *house_audience;
    guint64 reported;                      /* a bit for each measure */
    gboolean starting;                     /* the battle is being set up, and nobody can be asked */
    gboolean closing;                      /* a go, a phase or the turn is being ended */
    int nesting;                           /* see pack_nest() */
    gboolean ticks;                        /* the run has the inputs of ticked modifiers */
    gconstpointer read[PACK_RECENT_CELLS]; /* the cells that the trace has shown lately */
    guint n_read;
    int chained; /* rows of charts and marks of tracks that are running within each other */
    const GPtrArray *foreseen; /* while looking, those yet to have a go, once that is known */
    GArray *limits;            /* of the watched distance, in hundredths; NULL in real play */
    PackPlace *place;          /* the step in hand, while odds are worked out: see places.h */
} PackPlay;

struct PackFrame {
    PackPlay *play;
    PackSlot *slots;
    const PackProcedure *procedure; /* the one that the GM asked for, or NULL in one it calls */
    const char *audience;           /* of the steps at this level */
    gboolean finished;
    PackSlot result;
    const PackBinding *bindings;
};

PackPlay pack_play(GdRun *run, gboolean looking);
gboolean pack_going(const PackPlay *play);
/* Stops the run, naming the step; `cause` is a text. While looking, or when the GM overrules it,
 * only the work in hand stops, until pack_recover(). */
PackValue pack_fail(PackPlay *play, const GdNode *node, const char *cause);
/* Whether the work in hand has failed and is to be left out. Play goes on from here. */
gboolean pack_recover(PackPlay *play);
/* Counts work done, and refuses when there has been too much. */
gboolean pack_work(PackPlay *play, const GdNode *node, int amount);
/* Keeps what follows from all but those who know a secret too. */
void pack_narrow_audience(PackPlay *play, const char *audience);
void pack_set_audience(PackPlay *play, const char *audience);
/* Notes that a house value has been read. */
void pack_use_house_value(PackPlay *play);
/* Says so once, if any was, to those who could see it. */
void pack_mention_house_values(PackPlay *play);
void pack_store(PackFrame *frame, int slot, PackValue value);

PackValue pack_eval(PackFrame *frame, const PackExpr *expr);
/* These take NULL: no condition holds always. */
gboolean pack_holds(PackFrame *frame, const PackExpr *expr);
int pack_int(PackFrame *frame, const PackExpr *expr, int fallback);
/* An expression whose one name is a unit or a side. */
PackValue pack_eval_for(PackPlay *play, const PackExpr *expr, GdThing *thing);
/* A condition of that kind. What cannot be known gives `otherwise`. */
gboolean pack_holds_for(PackPlay *play, const PackExpr *expr, const GdThing *thing,
                        gboolean otherwise);
const char *pack_fill_for(PackPlay *play, const PackText *text, GdThing *thing);
int pack_compare(PackValue a, PackValue b);
PackValue pack_fraction(PackPlay *play, const GdNode *node, gint64 top, gint64 bottom);

enum { PACK_IS = 1, PACK_BELOW = 2, PACK_ABOVE = 4 }; /* the outcomes of a comparison */
PackValue pack_add(PackFrame *frame, const PackExpr *expr);
PackValue pack_subtract(PackFrame *frame, const PackExpr *expr);
PackValue pack_multiply(PackFrame *frame, const PackExpr *expr);
PackValue pack_divide(PackFrame *frame, const PackExpr *expr);
PackValue pack_and(PackFrame *frame, const PackExpr *expr);
PackValue pack_or(PackFrame *frame, const PackExpr *expr);
PackValue pack_not(PackFrame *frame, const PackExpr *expr);
PackValue pack_comparison(PackFrame *frame, const PackExpr *expr);
PackValue pack_up(PackFrame *frame, const PackExpr *expr);
PackValue pack_down(PackFrame *frame, const PackExpr *expr);
PackValue pack_nearest(PackFrame *frame, const PackExpr *expr);
PackValue pack_min(PackFrame *frame, const PackExpr *expr);
PackValue pack_max(PackFrame *frame, const PackExpr *expr);
PackValue pack_abs(PackFrame *frame, const PackExpr *expr);
PackValue pack_either(PackFrame *frame, const PackExpr *expr);
PackValue pack_variable(PackFrame *frame, const PackExpr *expr);

/* facts.c: what a pack can read of the game. */

typedef enum {
    PACK_FIGURES,
    PACK_STRENGTH,
    PACK_LOST,
    PACK_LOST_THIS_TURN,
    PACK_LOST_THIS_PHASE,
    PACK_BASE,
    PACK_BASES,
    PACK_IN_PLAY,
    PACK_TYPE_OF,
    PACK_SIDE_OF,
    PACK_ENEMY,
    PACK_JOINED,
    PACK_LEADER,
    PACK_PLAYERS,
    PACK_TURN,
    PACK_PHASE,
    PACK_ACTIVE,
    PACK_THE_GAME,
} PackFact;

/* The facts that the family keeps itself. A stat's or a state's is its field's `key`. */
#define PACK_FACT_JOINED "joined" /* the other unit's id */
#define PACK_FACT_PHASE_LOSS "phase.lost"
#define PACK_FACT_INITIATIVE "turn.initiative"  /* a side's place in the order of play */
#define PACK_FACT_TURN_DONE_PREFIX "turn.done." /* then a procedure that is allowed only once */
#define PACK_FACT_PHASE_DONE_PREFIX "phase.done."
#define PACK_FACT_TOOK_PART_PREFIX "phase.took-part." /* then a procedure that units can owe */

/* The unit in play that a unit has joined or been joined by, or NULL. */
GdThing *pack_joined(const GdThing *unit);

PackValue pack_read_fact(PackFrame *frame, const PackExpr *expr);
PackValue pack_read_field(PackFrame *frame, const PackExpr *expr);
PackValue pack_read_formula(PackFrame *frame, const PackExpr *expr);
/* Whether a unit has had its one use of the procedure whose id is `data`. */
PackValue pack_read_used(PackFrame *frame, const PackExpr *expr);
PackValue pack_read_option(PackFrame *frame, const PackExpr *expr);
/* Adds up args[1], an expression of one member, over the group args[0]. */
PackValue pack_read_total(PackFrame *frame, const PackExpr *expr);
PackValue pack_field_value(const GdField *field, const GdThing *thing);
/* A choice's own copy of a word, or "". */
const char *pack_word(const GdChoice *words, const char *id);
int pack_base(const GdRules *rules, const GdThing *unit);

/* charts.c and lookup.c */

void pack_check_charts(Pack *pack);
/* Notes a mistake unless every value of `key` has its row or column. */
void pack_check_key(Pack *pack, const PackChart *chart, const PackAxis *axis, const PackExpr *key);
PackValue pack_read_chart(PackFrame *frame, const PackExpr *expr);
/* Whether a row holds stand-ins for the numbers of a published book. */
gboolean pack_row_is_house(const PackChart *chart, int row);
char *pack_cell_key(const PackChart *chart, int row, int column);
/* A text to free. */
char *pack_band_title(const PackAxis *axis, int index, GdScale scale);
gboolean pack_cell_parse(const Pack *pack, const PackChart *chart, const char *cell,
                         PackValue *value);
/* The cell in force, and whether it is a house value. NULL if the GM's book has yet to say. */
const char *pack_cell(GdRun *run, const PackChart *chart, int row, int column, gboolean *house);

/* bands.c */

void pack_list_bands(GdRun *probe, const GdInput *declared, GArray *bands);

/* procedures.c and inputs.c */

void pack_check_procedures(Pack *pack);
/* An empty one, for the steps under `node`. */
PackProcedure *pack_new_procedure(Pack *pack, const GdNode *node);
/* FALSE, with a mistake at `caller`, if it leads back to itself or too deep. */
gboolean pack_check_procedure(Pack *pack, PackProcedure *procedure, const GdNode *caller);
void pack_check_inputs(PackScope *scope);
const GdInput *pack_declare_inputs(Pack *pack, const PackProcedure *procedure);
/* Fills the slots from the run's inputs. */
void pack_take_inputs(PackFrame *frame, const PackProcedure *procedure);
/* Refuses or warns of units that are out of play or on the wrong side. */
void pack_check_units(PackFrame *frame, const PackProcedure *procedure);
/* Whether a unit that fell in this phase still acts, because the procedure is simultaneous. */
gboolean pack_fights_on(GdRun *run, const PackProcedure *procedure, const GdThing *unit);
/* Whether the <require>s that it opens with hold, as far as the inputs so far can say. */
gboolean pack_allows(PackFrame *frame, const PackProcedure *procedure);
gboolean pack_offers(PackPlay *play, const PackProcedure *procedure, const GdThing *unit);
/* A text that names what units still owe in this phase, or NULL. */
const char *pack_unfinished(GdRun *run);
/* Runs the <at>s whose attribute `moment`, start or end, names a phase, "go", "turn" or "battle".
 */
void pack_run_events(PackPlay *play, const char *moment, const char *what);

/* sequence.c, victory.c, orders.c, status.c, how-to.c and reference.c */

void pack_check_phases(Pack *pack);
void pack_start(GdRun *run);
void pack_settle(GdRun *run, const GPtrArray *units);
extern const GdProcedure pack_next[];

void pack_check_victories(Pack *pack);
void pack_judge(PackPlay *play);

void pack_check_orders(Pack *pack);
gboolean pack_may_order(GdRun *run, const GdThing *unit, const GdOrder *order);

void pack_check_reminders(Pack *pack);
void pack_status(GdRun *run, GdStatus *status);
void pack_check_how_to(Pack *pack);
void pack_how_to(GdRun *run, GArray *list);
void pack_reference(GdRun *run, GPtrArray *charts);
