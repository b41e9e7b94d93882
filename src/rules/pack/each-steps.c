/* The steps that run others once for each member of a group. */
#include "figures.h"
#include "groups.h"
#include "steps.h"

typedef struct {
    const PackExpr *group; /* of <each> */
    GdKind kind;           /* of the others: units or sides */
    const PackExpr *of, *where;
    GPtrArray *steps;
} Each;

static void check_body(PackScope *scope, PackStep *step, const char *name, PackType type)
{
    Each *each = step->details;
    if (pack_scope_find(scope, name) >= 0)
        pack_mistake(scope->pack, step->node, _("The name “%s” is taken. Choose another."), name);
    step->slot = pack_scope_add(scope, step->node, name, type);
    each->where = pack_optional(scope, step->node, "where", PACK_SWITCH);
    each->steps = pack_check_loop(scope, step);
    scope->names[step->slot] = "";
}

static void check_each(PackScope *scope, PackStep *step)
{
    Each *each = step->details;
    each->group = pack_parse_group(scope, step->node, "in");
    check_body(scope, step, pack_need(scope->pack, step->node, "id"),
               pack_member_type(each->group->type));
}

static void check_each_of_kind(PackScope *scope, PackStep *step)
{
    Each *each = step->details;
    gboolean sides = pack_step_is(step, "each-side");
    const char *name = gd_node_get(step->node, "id");
    if (!name)
        name = sides ? "side" : "unit";
    each->kind = sides ? GD_KIND_SIDE : GD_KIND_UNIT;
    each->of = pack_optional(scope, step->node, "of", PACK_ANY);
    if (each->of && (sides || each->of->type.kind != PACK_COMMAND))
        pack_expect(scope->pack, each->of, PACK_TYPE(PACK_SIDE), gd_node_get(step->node, "of"));
    check_body(scope, step, name, PACK_TYPE(sides ? PACK_SIDE : PACK_UNIT));
}

/* Dice and working do not name their unit, so those of a hidden one are kept secret here. */
static void run_for_one(PackFrame *frame, const PackStep *step, PackValue member)
{
    const Each *each = step->details;
    frame->slots[step->slot] = (PackSlot){.value = member, .set = TRUE};
    gboolean chosen = pack_holds(frame, each->where);
    pack_speak_up(frame);
    if (!chosen)
        return;
    if (each->group && each->group->type.member == PACK_FIGURE) {
        member.thing = frame->slots[step->slot].value.thing =
            pack_single_out(frame->play, member.thing);
        if (!member.thing)
            return;
    }
    const char *outer = frame->audience;
    pack_count_in(frame->play, member.thing);
    frame->audience = frame->play->audience;
    pack_run_pass(frame, step, each->steps);
    frame->audience = outer;
    pack_speak_up(frame);
}

/* As with `where`, what a secret chooses to do on the table is no secret. */
static void run_each(PackFrame *frame, const PackStep *step)
{
    const Each *each = step->details;
    GD_EACH (void, member, pack_members(frame, each->group)) {
        if (frame->finished || !pack_work(frame->play, step->node, 1))
            return;
        run_for_one(frame, step, pack_member_value(each->group->type, member));
    }
}

/* Units that the steps make are not gone through. */
static void run_each_of_kind(PackFrame *frame, const PackStep *step)
{
    const Each *each = step->details;
    const GdThing *owner = each->of ? pack_eval(frame, each->of).thing : NULL;
    gboolean (*takes_part)(const GdThing *) =
        gd_node_is(step->node, "all", "yes") ? gd_unit_in_battle : gd_unit_in_play;
    gboolean takes_any = each->kind == GD_KIND_SIDE || gd_node_is(step->node, "absent", "yes");
    g_autoptr(GPtrArray) things = g_ptr_array_new();
    g_ptr_array_extend(
        things, (GPtrArray *)gd_state_all(gd_run_state(frame->play->run), each->kind), NULL, NULL);
    GD_EACH (GdThing, thing, things) {
        if (frame->finished || !pack_work(frame->play, step->node, 1))
            return;
        if ((takes_any || takes_part(thing)) && (!each->of || gd_thing_is_within(thing, owner)))
            run_for_one(frame, step, (PackValue){.thing = thing});
    }
}

const PackStepKind pack_each_steps[] = {
    {"each", sizeof(Each), check_each, run_each},
    {"each-unit", sizeof(Each), check_each_of_kind, run_each_of_kind},
    {"each-side", sizeof(Each), check_each_of_kind, run_each_of_kind},
    {NULL},
};
