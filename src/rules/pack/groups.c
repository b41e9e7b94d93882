/* The groups and commands that an expression can read of the game. */
#include "groups.h"

#include "break-points.h"
#include "tool.h"

#define OF(kind) (1U << (kind))
#define FORMATIONS (OF(PACK_COMMAND) | OF(PACK_SIDE))
#define FORCES (FORMATIONS | OF(PACK_GAME))
#define MAX_NAMED 8 /* members that a text lists */

/* Which units make up a group: the `code` of its expression. */
enum {
    IN_PLAY = 1 << 0,
    NO_LEADERS = 1 << 1,
    LOST = 1 << 2,
    ONE_BY_ONE = 1 << 3, /* whoever goes through them keeps the hidden ones secret */
};

PackValue pack_group_value(const GPtrArray *members)
{
    return (PackValue){.top = members->len, .bottom = 1, .group = members};
}

PackType pack_member_type(PackType group)
{
    return (PackType){.kind = group.member, .words = group.words};
}

PackValue pack_member_value(PackType group, gpointer member)
{
    if (group.member == PACK_WORD)
        return (PackValue){.bottom = 1, .word = member};
    return (PackValue){.bottom = 1, .thing = member};
}

GdKind pack_thing_kind(PackKind kind)
{
    switch (kind) {
    case PACK_UNIT:
        return GD_KIND_UNIT;
    case PACK_SIDE:
        return GD_KIND_SIDE;
    case PACK_GAME:
        return GD_KIND_GAME;
    case PACK_COMMAND:
        return GD_KIND_COMMAND;
    case PACK_FIGURE:
        return GD_KIND_FIGURE;
    default:
        return GD_KIND_NONE;
    }
}

void pack_count_in(PackPlay *play, const GdThing *thing)
{
    pack_narrow_audience(play, gd_thing_audience(thing));
}

gboolean pack_is_for_body(const PackProcedure *procedure)
{
    const PackInput *first = procedure->inputs->len ? procedure->inputs->pdata[0] : NULL;
    return first && (first->type.kind == PACK_COMMAND || first->type.member == PACK_UNIT);
}

GdThing *pack_first_thing(PackValue value)
{
    return value.group && value.group->len > 0 ? value.group->pdata[0] : value.thing;
}

static gboolean is_under(const GdThing *thing, const GdThing *owner)
{
    return owner->kind == GD_KIND_GAME || gd_thing_is_within(thing->parent, owner);
}

const GPtrArray *pack_forces(PackPlay *play, const GdThing *owner, const GdNode *node)
{
    GPtrArray *units = gd_list(play->run);
    if (!owner)
        return units;
    /* A command has few of a large game's units, so they are found from it. */
    g_autoptr(GPtrArray) own = owner->kind == GD_KIND_COMMAND ? gd_thing_units(owner) : NULL;
    const GPtrArray *all = own ? own : gd_state_all(owner->state, GD_KIND_UNIT);
    if (!pack_work(play, node, (int)all->len))
        return units;
    GD_EACH (GdThing, unit, all)
        if (gd_unit_in_battle(unit) && is_under(unit, owner))
            g_ptr_array_add(units, unit);
    return units;
}

static PackValue read_units(PackFrame *frame, const PackExpr *expr)
{
    PackPlay *play = frame->play;
    const GdThing *owner = pack_eval(frame, expr->args[0]).thing;
    GPtrArray *units = gd_list(play->run);
    GD_EACH (GdThing, unit, pack_forces(play, owner, expr->node)) {
        if (((expr->code & IN_PLAY) && !gd_unit_in_play(unit)) ||
            ((expr->code & NO_LEADERS) && gd_unit_is_leader(play->pack->rules, unit)) ||
            ((expr->code & LOST) && !gd_unit_is_lost(unit)))
            continue;
        if (!(expr->code & ONE_BY_ONE))
            pack_count_in(play, unit);
        g_ptr_array_add(units, unit);
    }
    return pack_group_value(units);
}

/* A campaign keeps commands that take no part in this battle. */
static PackValue read_commands(PackFrame *frame, const PackExpr *expr)
{
    PackPlay *play = frame->play;
    const GdThing *owner = pack_eval(frame, expr->args[0]).thing;
    GPtrArray *commands = gd_list(play->run);
    GD_EACH (GdThing, command, gd_state_all(gd_run_state(play->run), GD_KIND_COMMAND))
        if (owner && pack_work(play, expr->node, 1) && is_under(command, owner) &&
            pack_forces(play, command, expr->node)->len > 0)
            g_ptr_array_add(commands, command);
    return pack_group_value(commands);
}

static PackValue read_sides(PackFrame *frame, const PackExpr *expr)
{
    return pack_group_value(gd_state_all(gd_run_state(frame->play->run), GD_KIND_SIDE));
}

static PackValue read_command(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *owner = pack_eval(frame, expr->args[0]).thing;
    GdThing *above = owner ? owner->parent : NULL;
    return (PackValue){.thing = above && above->kind == GD_KIND_COMMAND ? above : NULL};
}

static PackValue read_general(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *owner = pack_eval(frame, expr->args[0]).thing;
    GdThing *general = owner ? gd_general_of(frame->play->pack->rules, owner) : NULL;
    pack_count_in(frame->play, general);
    return (PackValue){.thing = general};
}

static PackValue read_hidden(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *unit = pack_eval(frame, expr->args[0]).thing;
    return PACK_NUMBER(gd_thing_audience(unit) != NULL);
}

static PackValue read_held(PackFrame *frame, const PackExpr *expr)
{
    return PACK_NUMBER(gd_is(pack_eval(frame, expr->args[0]).thing, FACT_PLACE, "held"));
}

static PackValue read_score(PackFrame *frame, const PackExpr *expr)
{
    const GdThing *side = pack_eval(frame, expr->args[0]).thing;
    int units = (int)gd_state_count(gd_run_state(frame->play->run), GD_KIND_UNIT);
    if (!side || !pack_work(frame->play, expr->node, units))
        return PACK_ZERO;
    GD_EACH (GdThing, record, gd_state_all(side->state, GD_KIND_RECORD))
        if (gd_is(record, FACT_OBJECTIVE_OWNER, side->id))
            pack_count_in(frame->play, record);
    return PACK_NUMBER(gd_tools_score(frame->play->pack->rules, side));
}

static const struct {
    const char *name;
    guint of;
    PackKind kind, member;
    PackOperation read;
    int code;
} properties[] = {
    {"units", FORCES, PACK_WHOLE, PACK_UNIT, read_units, IN_PLAY},
    {"troops", FORCES, PACK_WHOLE, PACK_UNIT, read_units, IN_PLAY | NO_LEADERS},
    {"all-units", FORCES, PACK_WHOLE, PACK_UNIT, read_units},
    {"all-troops", FORCES, PACK_WHOLE, PACK_UNIT, read_units, NO_LEADERS},
    {"units-lost", FORCES, PACK_WHOLE, PACK_UNIT, read_units, NO_LEADERS | LOST},
    {"commands", FORCES, PACK_WHOLE, PACK_COMMAND, read_commands},
    {"sides", OF(PACK_GAME), PACK_WHOLE, PACK_SIDE, read_sides},
    {"command", OF(PACK_UNIT) | OF(PACK_COMMAND), PACK_COMMAND, PACK_ANY, read_command},
    {"general", FORMATIONS, PACK_UNIT, PACK_ANY, read_general},
    {"break-point", FORMATIONS, PACK_WHOLE, PACK_ANY, pack_read_break_point},
    {"score", OF(PACK_SIDE), PACK_WHOLE, PACK_ANY, read_score},
    {"hidden", OF(PACK_UNIT), PACK_SWITCH, PACK_ANY, read_hidden},
    {"held", OF(PACK_UNIT), PACK_SWITCH, PACK_ANY, read_held},
};

PackExpr *pack_group_property(PackScope *scope, const PackExpr *owner, const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++) {
        if (!(properties[i].of & OF(owner->type.kind)) || !g_str_equal(properties[i].name, name))
            continue;
        PackType type = {.kind = properties[i].kind, .member = properties[i].member};
        PackExpr *expr = pack_expr_new(scope->pack, owner->node, properties[i].read, type);
        expr->args[0] = owner;
        expr->code = properties[i].code;
        return expr;
    }
    return NULL;
}

void pack_add_group_properties(GPtrArray *known, PackKind of)
{
    for (guint i = 0; i < G_N_ELEMENTS(properties); i++)
        if (properties[i].of & OF(of))
            g_ptr_array_add(known, (gpointer)properties[i].name);
}

static PackValue group_of_one(PackFrame *frame, const PackExpr *expr)
{
    GPtrArray *members = gd_list(frame->play->run);
    GdThing *thing = pack_eval(frame, expr->args[0]).thing;
    if (thing)
        g_ptr_array_add(members, thing);
    return pack_group_value(members);
}

const PackExpr *pack_as_group(PackScope *scope, const PackExpr *expr, const char *source)
{
    PackKind kind = expr->type.kind;
    if (OF(kind) & FORCES)
        expr = pack_group_property(scope, expr, "units");
    if (expr->operation == read_units) {
        PackExpr *copy = PACK_NEW(scope->pack, PackExpr, 1);
        *copy = *expr;
        copy->code |= ONE_BY_ONE;
        return copy;
    }
    if (expr->type.member || kind == PACK_ANY)
        return expr;
    if (kind != PACK_UNIT && kind != PACK_FIGURE) {
        pack_mistake(scope->pack, expr->node,
                     _("“%s” is not a group, such as “side.units” or “unit.command.troops”."),
                     source);
        return pack_expr_new(scope->pack, expr->node, NULL, PACK_TYPE(PACK_ANY));
    }
    PackExpr *group = pack_expr_new(scope->pack, expr->node, group_of_one, PACK_GROUP_TYPE(kind));
    group->args[0] = expr;
    return group;
}

const PackExpr *pack_parse_group(PackScope *scope, const GdNode *node, const char *attribute)
{
    return pack_as_group(scope, pack_required(scope, node, attribute, PACK_ANY),
                         gd_node_get(node, attribute));
}

const PackExpr *pack_parse_units(PackScope *scope, const GdNode *node)
{
    const PackExpr *who = pack_parse_group(scope, node, "who");
    if (who->type.member != PACK_ANY && who->type.member != PACK_UNIT)
        pack_mistake(scope->pack, node, _("“who” must be a unit, a group of units or a command."));
    return who;
}

const GPtrArray *pack_members(PackFrame *frame, const PackExpr *group)
{
    static const GPtrArray none;
    const GPtrArray *members = pack_eval(frame, group).group;
    return members && pack_work(frame->play, group->node, (int)members->len) ? members : &none;
}

static const char *show_member(GdRun *run, gpointer member, PackType group)
{
    return pack_show(run, pack_member_value(group, member), pack_member_type(group));
}

const char *pack_show_group(GdRun *run, const GPtrArray *members, PackType type)
{
    if (!members || members->len == 0)
        return "–";
    guint named = members->len > MAX_NAMED ? MAX_NAMED - 1 : members->len - 1;
    const char *list = NULL;
    for (guint i = 0; i < named; i++)
        list = gd_join(run, list, show_member(run, members->pdata[i], type));
    const char *last = show_member(run, members->pdata[named], type);
    if (members->len > MAX_NAMED)
        last = gd_plural(run, "%d other", "%d others", (int)(members->len - named));
    return named ? gd_phrase(run, "%s and %s", list, last) : last;
}
