/* Checks and runs a list of steps, and the steps that steer a procedure. */
#include "steps.h"
#include "figures.h"
#include "groups.h"

static const PackStepKind *const tables[] = {
    pack_flow_steps,  pack_dice_steps,  pack_asking_steps, pack_each_steps,   pack_force_steps,
    pack_later_steps, pack_pair_steps,  pack_memo_steps,   pack_effect_steps, pack_pick_steps,
    pack_kit_steps,   pack_chart_steps, pack_track_steps,  pack_go_steps,     pack_deck_steps};

gboolean pack_step_is(const PackStep *step, const char *name)
{
    return g_str_equal(step->kind->name, name);
}

static const PackStepKind *find_kind(Pack *pack, const GdNode *node)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const PackStepKind *kind = tables[i]; kind->name; kind++) {
            if (g_str_equal(kind->name, node->name))
                return kind;
            g_ptr_array_add(known, (gpointer)kind->name);
        }
    pack_unknown(pack, node, _("There is no step <%s>."), node->name, known);
    return NULL;
}

static gboolean follows_if(const GPtrArray *steps)
{
    const PackStep *last = steps->len ? steps->pdata[steps->len - 1] : NULL;
    return last && (pack_step_is(last, "if") || (pack_step_is(last, "else") && last->when));
}

GPtrArray *pack_check_steps(PackScope *scope, const GdNode *parent)
{
    GPtrArray *steps = pack_array(scope->pack);
    if (scope->depth >= PACK_MAX_DEPTH) {
        pack_mistake(scope->pack, parent, _("Steps can lie within each other at most %d deep."),
                     PACK_MAX_DEPTH);
        return steps;
    }
    scope->depth++;
    GD_EACH (GdNode, node, parent->children) {
        if (scope->depth == 1 && g_str_equal(node->name, "input"))
            continue;
        const PackStepKind *kind = find_kind(scope->pack, node);
        if (!kind)
            continue;
        PackStep *step = PACK_NEW(scope->pack, PackStep, 1);
        struct PackSpan *span = pack_open_span(scope, node);
        *step = (PackStep){.kind = kind,
                           .span = span,
                           .node = node,
                           .label = gd_node_label(node),
                           .slot = -1,
                           .details = pack_keep(scope->pack, g_malloc0(kind->size)),
                           .when = pack_optional(scope, node, "when", PACK_SWITCH)};
        if (pack_step_is(step, "else") && !follows_if(steps))
            pack_mistake(
                scope->pack, node,
                _("<else> must come straight after an <if>, or after an <else> that has “when”."));
        kind->check(scope, step);
        pack_close_span(scope, step);
        g_ptr_array_add(steps, step);
    }
    scope->depth--;
    return steps;
}

/* A name that has a value from above the loop keeps it, so that a loop can add up. */
GPtrArray *pack_check_loop(PackScope *scope, PackStep *loop)
{
    guint64 outer = scope->in_loop, standing = scope->standing;
    scope->in_loop = 0;
    GPtrArray *steps = pack_check_steps(scope, loop->node);
    loop->loop_results = scope->in_loop & ~standing;
    scope->in_loop |= outer;
    scope->standing = standing;
    return steps;
}

void pack_run_pass(PackFrame *frame, const PackStep *loop, const GPtrArray *steps)
{
    for (int slot = 0; slot < PACK_MAX_NAMES; slot++)
        if (loop->loop_results & (G_GUINT64_CONSTANT(1) << slot))
            frame->slots[slot] = (PackSlot){0};
    pack_run_steps(frame, steps);
}

void pack_name_result(PackScope *scope, PackStep *step, PackType type)
{
    step->slot = pack_scope_add(scope, step->node, pack_need(scope->pack, step->node, "id"), type);
}

void pack_speak_up(PackFrame *frame)
{
    pack_set_audience(frame->play, frame->audience);
}

void pack_run_steps(PackFrame *frame, const GPtrArray *steps)
{
    gboolean taken = FALSE;
    pack_begin_steps(frame);
    GD_EACH (PackStep, step, steps) {
        if (frame->finished || !pack_work(frame->play, step->node, 1))
            return;
        if (taken && pack_step_is(step, "else"))
            continue;
        taken = pack_reach_step(frame, step) && pack_holds(frame, step->when);
        pack_speak_up(frame);
        if (taken && pack_going(frame->play))
            pack_run_in_place(frame, step);
        pack_speak_up(frame);
    }
}

typedef struct {
    GPtrArray *steps;
} Block;

static void check_block(PackScope *scope, PackStep *step)
{
    Block *block = step->details;
    if (pack_step_is(step, "if"))
        pack_need(scope->pack, step->node, "when");
    block->steps = pack_check_steps(scope, step->node);
}

static void run_block(PackFrame *frame, const PackStep *step)
{
    const Block *block = step->details;
    pack_run_steps(frame, block->steps);
}

typedef struct {
    const PackExpr *times, *until;
    GPtrArray *steps;
} Repeat;

static void check_repeat(PackScope *scope, PackStep *step)
{
    Repeat *repeat = step->details;
    repeat->times = pack_required(scope, step->node, "times", PACK_WHOLE);
    if (!repeat->times->operation && repeat->times->constant.top > PACK_MAX_REPEATS)
        pack_mistake(scope->pack, step->node, _("A step can be repeated at most %d times."),
                     PACK_MAX_REPEATS);
    repeat->steps = pack_check_loop(scope, step);
    repeat->until = pack_optional(scope, step->node, "until", PACK_SWITCH);
}

static void run_repeat(PackFrame *frame, const PackStep *step)
{
    const Repeat *repeat = step->details;
    int times = pack_int(frame, repeat->times, 0);
    if (times > PACK_MAX_REPEATS)
        pack_fail(frame->play, step->node,
                  gd_phrase(frame->play->run, "a step can be repeated at most %d times.",
                            PACK_MAX_REPEATS));
    for (int i = 0; i < times && !frame->finished && pack_work(frame->play, step->node, 1); i++) {
        pack_speak_up(frame);
        pack_begin_pass(frame, i, times, repeat->until != NULL);
        pack_run_pass(frame, step, repeat->steps);
        if (repeat->until && pack_holds(frame, repeat->until))
            break;
    }
}

typedef struct {
    const PackExpr *like;   /* as secret as this is */
    const PackExpr *knower; /* or a secret of this unit or side */
    GPtrArray *steps;
} Secretly;

static void check_secretly(PackScope *scope, PackStep *step)
{
    Secretly *secretly = step->details;
    secretly->like = pack_optional(scope, step->node, "like", PACK_ANY);
    secretly->knower = pack_optional(scope, step->node, "for", PACK_ANY);
    if (secretly->knower && secretly->knower->type.kind != PACK_SIDE)
        pack_expect(scope->pack, secretly->knower, PACK_TYPE(PACK_UNIT),
                    gd_node_get(step->node, "for"));
    secretly->steps = pack_check_steps(scope, step->node);
}

static void run_secretly(PackFrame *frame, const PackStep *step)
{
    const Secretly *secretly = step->details;
    if (secretly->like) {
        pack_eval(frame, secretly->like);
    } else {
        const GdThing *knower = secretly->knower ? pack_eval(frame, secretly->knower).thing : NULL;
        pack_narrow_audience(frame->play, knower ? knower->id : GD_AUDIENCE_GM);
    }
    const char *outer = frame->audience;
    frame->audience = frame->play->audience;
    pack_run_steps(frame, secretly->steps);
    frame->audience = outer;
}

/* An input that the call leaves out takes the caller's value of the same name, if it has one. */
static const PackExpr *check_argument(PackScope *scope, const GdNode *node, const PackInput *input)
{
    const char *source = gd_node_get(node, input->id);
    if (!source && pack_scope_find(scope, input->id) >= 0)
        source = input->id;
    if (!source && input->required)
        pack_need(scope->pack, node, input->id);
    if (!source)
        return NULL;
    if (!input->type.member)
        return pack_parse(scope, node, source, input->type);
    const PackExpr *group =
        pack_as_group(scope, pack_parse(scope, node, source, PACK_TYPE(PACK_ANY)), source);
    pack_expect(scope->pack, group, input->type, source);
    return group;
}

GPtrArray *pack_check_arguments(PackScope *scope, const GdNode *node, const PackProcedure *callee,
                                const char *const *own)
{
    g_autoptr(GPtrArray) known = gd_node_child_ids(callee->node, "input");
    for (guint i = 0; i < node->attributes->len; i += 2) {
        const char *name = node->attributes->pdata[i];
        if (!g_strv_contains(own, name) && !gd_node_child(callee->node, "input", name))
            pack_unknown(scope->pack, node, _("That procedure has no input “%s”."), name, known);
    }
    GPtrArray *arguments = pack_array(scope->pack);
    GD_EACH (PackInput, input, callee->inputs)
        g_ptr_array_add(arguments, (gpointer)check_argument(scope, node, input));
    return arguments;
}

PackProcedure *pack_find_callee(Pack *pack, const GdNode *node)
{
    const char *id = pack_need(pack, node, "procedure");
    PackProcedure *callee = g_hash_table_lookup(pack->procedures, id);
    if (callee)
        return pack_check_procedure(pack, callee, node) ? callee : NULL;
    g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "procedure");
    g_ptr_array_extend_and_steal(known, gd_node_child_ids(pack->rules->document, "routine"));
    pack_unknown(pack, node, _("There is no procedure “%s”."), id, known);
    return NULL;
}

typedef struct {
    const PackProcedure *callee;
    GPtrArray *arguments; /* a PackExpr or NULL for each of its inputs */
} Call;

static void check_call(PackScope *scope, PackStep *step)
{
    static const char *const own[] = {"procedure", "id", "when", NULL};
    Call *call = step->details;
    const PackProcedure *callee = call->callee = pack_find_callee(scope->pack, step->node);
    if (callee) {
        scope->procedure->height = MAX(scope->procedure->height, callee->height + 1);
        call->arguments = pack_check_arguments(scope, step->node, callee, own);
        GD_EACH (PackModifier, tick, callee->ticks)
            pack_add_tick(scope->procedure, tick);
    }
    if (!gd_node_get(step->node, "id"))
        return;
    if (callee && !callee->has_result)
        pack_mistake(scope->pack, step->node,
                     _("“%s” gives no result: it has no <finish with=\"…\"/>."),
                     callee->declared.id);
    pack_name_result(scope, step, callee ? callee->result : PACK_TYPE(PACK_ANY));
}

void pack_pass_arguments(PackFrame *frame, PackFrame *inner, const PackProcedure *callee,
                         const GPtrArray *arguments)
{
    GD_EACH (PackInput, input, callee->inputs) {
        const PackExpr *given = arguments->pdata[input_at];
        if (given && given->type.kind == PACK_FIGURE)
            pack_store(inner, input->slot, (PackValue){.thing = pack_eval_holder(frame, given)});
        else if (given)
            pack_store(inner, input->slot, pack_eval(frame, given));
        else if (input->fallback)
            pack_store(inner, input->slot, pack_eval(inner, input->fallback));
        pack_speak_up(frame);
    }
}

static void run_call(PackFrame *frame, const PackStep *step)
{
    const Call *call = step->details;
    const PackProcedure *callee = call->callee;
    PackSlot slots[PACK_MAX_NAMES] = {0};
    PackFrame inner = {.play = frame->play, .slots = slots, .audience = frame->audience};
    pack_pass_arguments(frame, &inner, callee, call->arguments);
    pack_run_steps(&inner, callee->steps);
    if (step->slot >= 0)
        frame->slots[step->slot] = inner.result;
}

typedef struct {
    const PackExpr *with;
} Finish;

static void check_finish(PackScope *scope, PackStep *step)
{
    Finish *finish = step->details;
    PackProcedure *procedure = scope->procedure;
    const char *source = gd_node_get(step->node, "with");
    if (!source)
        return;
    PackType wanted = procedure->result;
    if (wanted.kind != PACK_ANY && pack_kind_is_number(wanted.kind))
        wanted.kind = PACK_FRACTION;
    finish->with = pack_parse(scope, step->node, source, wanted);
    if (finish->with->type.kind > procedure->result.kind)
        procedure->result = finish->with->type;
    procedure->has_result = TRUE;
}

static void run_finish(PackFrame *frame, const PackStep *step)
{
    const Finish *finish = step->details;
    PackValue value = finish->with ? pack_eval(frame, finish->with) : PACK_ZERO;
    frame->result = (PackSlot){value, TRUE, frame->play->audience};
    frame->finished = TRUE;
}

const PackStepKind pack_flow_steps[] = {
    {"if", sizeof(Block), check_block, run_block},
    {"else", sizeof(Block), check_block, run_block},
    {"repeat", sizeof(Repeat), check_repeat, run_repeat},
    {"secretly", sizeof(Secretly), check_secretly, run_secretly},
    {"call", sizeof(Call), check_call, run_call},
    {"finish", sizeof(Finish), check_finish, run_finish},
    {NULL},
};
