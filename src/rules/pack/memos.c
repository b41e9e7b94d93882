/* What a pack remembers for itself: a yes or no, a count, a unit, or ties between units.
 *
 * Unlike a stat, a memo is never shown or corrected, and has no fact while it is empty. */
#include "memos.h"

#include "groups.h"
#include "memo-facts.h"

typedef struct {
    GdMemoKind holds;
    const char *key;       /* for ties, what comes before the other unit's id */
    const GdField *marker; /* the state that a unit has while it is tied */
} Memo;

/* The id in a unit's first tie from the fact `*at` on, or NULL. */
static const char *next_tie(const Memo *memo, const GdThing *unit, guint *at)
{
    while (*at < unit->n_facts) {
        const char *key = unit->facts[(*at)++].key;
        if (g_str_has_prefix(key, memo->key))
            return key + strlen(memo->key);
    }
    return NULL;
}

static const char *first_tie(const Memo *memo, const GdThing *unit)
{
    guint at = 0;
    return next_tie(memo, unit, &at);
}

static GdThing *find_unit(const GdThing *owner, const char *id)
{
    GdThing *thing = id ? gd_state_find(owner->state, id) : NULL;
    return thing && thing->kind == GD_KIND_UNIT ? thing : NULL;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const GdThing *const *)a)->id, (*(const GdThing *const *)b)->id);
}

/* In the order of their ids, since that of a unit's facts changes with every undo and trial. */
static PackValue read_ties(PackFrame *frame, const PackExpr *expr, const GdThing *unit)
{
    GPtrArray *others = NULL;
    guint at = 0;
    for (const char *id; (id = next_tie(expr->data, unit, &at));) {
        GdThing *other = find_unit(unit, id);
        if (!other || !pack_work(frame->play, expr->node, 1))
            continue;
        if (!others)
            others = gd_list(frame->play->run);
        g_ptr_array_add(others, other);
    }
    if (!others)
        return PACK_ZERO;
    g_ptr_array_sort(others, compare_ids);
    return pack_group_value(others);
}

static PackValue read_memo(PackFrame *frame, const PackExpr *expr)
{
    const Memo *memo = expr->data;
    const GdThing *owner = frame->slots[0].value.thing;
    switch (memo->holds) {
    case GD_MEMO_UNIT:
        return (PackValue){.thing = find_unit(owner, gd_get_text(owner, memo->key))};
    case GD_MEMO_UNITS:
        return read_ties(frame, expr, owner);
    case GD_MEMO_NUMBER:
        return PACK_NUMBER(CLAMP(gd_get_int(owner, memo->key), 0, GD_MAX_NUMBER));
    default:
        return PACK_NUMBER(gd_has(owner, memo->key));
    }
}

static const GdField *check_marker(Pack *pack, const GdNode *node, GdMemoKind holds)
{
    const char *id = gd_node_get(node, "marker");
    const GdField *state = gd_rules_field(pack->rules, id);
    if (id && (holds != GD_MEMO_UNITS || !state || !state->is_state || state->of != GD_KIND_UNIT))
        pack_mistake(pack, node,
                     _("“marker” names a state of units, and goes with holds=\"units\"."));
    return state;
}

const PackExpr *pack_check_memo(PackScope *scope, const GdNode *node)
{
    static const PackKind kinds[] = {PACK_SWITCH, PACK_WHOLE, PACK_UNIT, PACK_WHOLE};
    Memo *memo = PACK_NEW(scope->pack, Memo, 1);
    memo->holds = gd_memo_kind(node);
    memo->key = gd_memo_key(node);
    memo->marker = check_marker(scope->pack, node, memo->holds);
    PackType type = PACK_TYPE(kinds[memo->holds]);
    if (memo->holds == GD_MEMO_UNITS) {
        type = PACK_GROUP_TYPE(PACK_UNIT);
        if (pack_subject(scope->pack, node) != PACK_UNIT)
            pack_mistake(scope->pack, node, _("Only a unit can be linked to other units."));
    }
    PackExpr *expr = pack_expr_new(scope->pack, node, read_memo, type);
    expr->data = memo;
    return expr;
}

static const Memo *memo_named(const PackExpr *what)
{
    const PackFormula *formula = what->operation == pack_read_formula ? what->data : NULL;
    return formula && formula->is->operation == read_memo ? formula->is->data : NULL;
}

typedef struct {
    const Memo *memo;
    const GdField *field; /* what <clear> clears, if it is no memo */
    const PackExpr *owner, *value;
} Change;

static void run_change(PackFrame *frame, const PackStep *step)
{
    const Change *change = step->details;
    GdRun *run = frame->play->run;
    const char *key = change->memo->key;
    GdThing *owner = pack_eval(frame, change->owner).thing;
    if (change->memo->holds == GD_MEMO_UNIT) {
        const GdThing *unit = pack_eval(frame, change->value).thing;
        if (owner && pack_going(frame->play))
            gd_set_text(run, owner, key, unit ? unit->id : NULL);
        return;
    }
    gint64 number = pack_int(frame, change->value, 0);
    if (!owner || !pack_going(frame->play))
        return;
    if (pack_step_is(step, "add"))
        number += gd_get_int(owner, key);
    gd_set(run, owner, key, number > 0 ? GD_NUMBER((int)MIN(number, GD_MAX_NUMBER)) : GD_NO_VALUE);
}

gboolean pack_check_memo_change(PackScope *scope, PackStep *step, const PackExpr *what)
{
    static const PackStepKind set = {"set", .run = run_change}, add = {"add", .run = run_change};
    const Memo *memo = memo_named(what);
    if (!memo)
        return FALSE;
    gboolean adds = pack_step_is(step, "add");
    if (memo->holds == GD_MEMO_UNITS)
        pack_mistake(scope->pack, step->node, _("Units are linked with <link> and <clear>."));
    else if (adds && memo->holds != GD_MEMO_NUMBER)
        pack_mistake(scope->pack, step->node, _("“%s” is not a number to add to. Use <set>."),
                     ((const PackFormula *)what->data)->id);
    Change *change = step->details = PACK_NEW(scope->pack, Change, 1);
    *change = (Change){.memo = memo, .owner = what->args[0]};
    change->value = pack_required(scope, step->node, adds ? "amount" : "to", what->type.kind);
    step->kind = adds ? &add : &set;
    return TRUE;
}

static void tie(GdRun *run, const Memo *memo, GdThing *unit, const char *other, gboolean tied)
{
    if (!unit)
        return;
    gd_set_flag(run, unit, gd_format(run, "%s%s", memo->key, other), tied);
    if (memo->marker)
        gd_set_flag(run, unit, memo->marker->key, first_tie(memo, unit) != NULL);
}

static void tie_both(GdRun *run, const Memo *memo, GdThing *unit, const char *other, gboolean tied)
{
    tie(run, memo, unit, other, tied);
    tie(run, memo, find_unit(unit, other), unit->id, tied);
}

static void check_tie_or_clear(PackScope *scope, PackStep *step)
{
    Change *change = step->details;
    const PackExpr *what = pack_required(scope, step->node, "what", PACK_ANY);
    change->memo = memo_named(what);
    change->field = what->operation == pack_read_field ? what->data : NULL;
    change->owner = what->args[0];
    change->value = pack_optional(scope, step->node, "with", PACK_UNIT);
    gboolean has_ties = change->memo && change->memo->holds == GD_MEMO_UNITS;
    if (what->type.kind == PACK_ANY)
        return;
    if (change->value && !has_ties)
        pack_mistake(scope->pack, step->node, _("“with” needs a <memo> that has holds=\"units\"."));
    else if (!change->memo && !change->field)
        pack_mistake(scope->pack, step->node, _("Only a stat, a state or a memo can be cleared."));
}

static void run_link(PackFrame *frame, const PackStep *step)
{
    const Change *change = step->details;
    GdThing *unit = pack_eval(frame, change->owner).thing;
    const GdThing *other = pack_eval(frame, change->value).thing;
    if (unit && other && unit != other && pack_going(frame->play))
        tie_both(frame->play->run, change->memo, unit, other->id, pack_step_is(step, "link"));
}

static void run_clear(PackFrame *frame, const PackStep *step)
{
    const Change *change = step->details;
    GdRun *run = frame->play->run;
    if (change->value) {
        run_link(frame, step);
        return;
    }
    GdThing *owner = pack_eval(frame, change->owner).thing;
    if (!owner || !pack_going(frame->play))
        return;
    if (change->field)
        gd_set_field(run, owner, change->field, GD_NO_VALUE);
    else if (change->memo->holds != GD_MEMO_UNITS)
        gd_unset(run, owner, change->memo->key);
    else
        for (const char *id;
             (id = first_tie(change->memo, owner)) && pack_work(frame->play, step->node, 1);)
            tie_both(run, change->memo, owner, id, FALSE);
}

const PackStepKind pack_memo_steps[] = {
    {"clear", sizeof(Change), check_tie_or_clear, run_clear},
    {"link", sizeof(Change), check_tie_or_clear, run_link},
    {NULL},
};
