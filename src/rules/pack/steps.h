/* The steps that procedures are made of.
 *
 * To add a kind of step, write a struct for what its element says, a function that checks the
 * element and fills the struct, and one that runs it. List the three in a table below, and add the
 * element to schema/rules.xsd. A step works out its expressions first, and changes nothing unless
 * pack_going() still holds. */
#pragma once

#include "pack.h"

typedef struct {
    const char *name;
    gsize size; /* of a step's `details` */
    void (*check)(PackScope *scope, PackStep *step);
    void (*run)(PackFrame *frame, const PackStep *step);
} PackStepKind;

struct PackStep {
    const PackStepKind *kind;
    const GdNode *node;
    const char *label;
    const PackExpr *when;
    int slot;              /* where its result goes, or -1 */
    GPtrArray *modifiers;  /* if its kind takes them */
    guint64 loop_results;  /* of a loop: the slots that each pass begins without */
    struct PackSpan *span; /* see lives.h */
    gpointer details;      /* its kind's own struct */
};

/* Each table ends with a NULL name. */
extern const PackStepKind pack_flow_steps[];
extern const PackStepKind pack_each_steps[];
extern const PackStepKind pack_force_steps[];
extern const PackStepKind pack_later_steps[];
extern const PackStepKind pack_dice_steps[];
extern const PackStepKind pack_pair_steps[];
extern const PackStepKind pack_memo_steps[];
extern const PackStepKind pack_asking_steps[];
extern const PackStepKind pack_effect_steps[];
extern const PackStepKind pack_go_steps[];
extern const PackStepKind pack_deck_steps[];
extern const PackStepKind pack_pick_steps[];
extern const PackStepKind pack_kit_steps[];
extern const PackStepKind pack_chart_steps[];
extern const PackStepKind pack_track_steps[];

/* The steps among a node's children. */
GPtrArray *pack_check_steps(PackScope *scope, const GdNode *parent);
void pack_run_steps(PackFrame *frame, const GPtrArray *steps);
/* The same for the body of a loop, and one pass of it, which inherits no result from the last. */
GPtrArray *pack_check_loop(PackScope *scope, PackStep *loop);
void pack_run_pass(PackFrame *frame, const PackStep *loop, const GPtrArray *steps);
/* Gives the step's result a slot, under its id. */
void pack_name_result(PackScope *scope, PackStep *step, PackType type);
gboolean pack_step_is(const PackStep *step, const char *name);
/* Goes back to the audience of the steps around: what happens on the table is no secret. */
void pack_speak_up(PackFrame *frame);
/* What the attribute "procedure" names; NULL with a mistake. */
PackProcedure *pack_find_callee(Pack *pack, const GdNode *node);
/* A PackExpr or NULL for each of its inputs, from the attributes that are not the step's `own`. */
GPtrArray *pack_check_arguments(PackScope *scope, const GdNode *node, const PackProcedure *callee,
                                const char *const *own);
/* What a <require> asks to hold; NULL for any other step. */
const PackExpr *pack_requirement(const PackStep *step);

PackDie pack_check_die(Pack *pack, const GdNode *node);

/* Fills the slots of `inner` with such arguments, worked out in `frame`. */
void pack_pass_arguments(PackFrame *frame, PackFrame *inner, const PackProcedure *callee,
                         const GPtrArray *arguments);

/* modifiers.c */

typedef struct {
    int sum;
    const char *list; /* a text: "+1 Uphill, -2 Cover"; NULL if none applies */
} PackSum;

void pack_check_modifiers(PackScope *scope, PackStep *step);
void pack_add_tick(PackProcedure *procedure, const PackModifier *modifier);
PackSum pack_add_modifiers(PackFrame *frame, const PackStep *step, gboolean to_dice);
/* "4, +1 Uphill = 5", or just the first number. */
const char *pack_working(GdRun *run, const char *start, PackSum sum, const char *total);

/* lives.c and places.c: what lets odds merge paths. */

/* The checker calls these around each step. Outside a procedure there are no spans. */
struct PackSpan *pack_open_span(PackScope *scope, const GdNode *node);
void pack_close_span(PackScope *scope, const PackStep *step);
/* For pack_run_steps(): as it begins; before each step, which is left out if this gives FALSE; and
 * to run the step. */
void pack_begin_steps(PackFrame *frame);
gboolean pack_reach_step(PackFrame *frame, const PackStep *step);
void pack_run_in_place(PackFrame *frame, const PackStep *step);
/* A <repeat> begins a pass, counted from 0. */
void pack_begin_pass(PackFrame *frame, int pass, int times, gboolean may_end_sooner);
