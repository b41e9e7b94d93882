/* What an expression can read of the game. */
#include "bases.h"
#include "groups.h"
#include "notation.h"
#include "tracks.h"
#include "weapons.h"

const char *pack_word(const GdChoice *words, const char *id)
{
    const GdChoice *choice = id ? gd_choice_find(words, id) : NULL;
    return choice ? choice->id : "";
}

static PackValue word_value(const PackExpr *expr, const char *id)
{
    return (PackValue){.word = pack_word(expr->type.words, id)};
}

static PackValue bounded(gint64 number)
{
    return PACK_NUMBER(CLAMP(number, -PACK_MAX_TERM, PACK_MAX_TERM));
}

int pack_base(const GdRules *rules, const GdThing *unit)
{
    return MAX(gd_unit_base(rules, unit), 1);
}

static gint64 losses(const GdThing *unit, gboolean this_turn)
{
    gint64 sum = 0;
    for (int i = 0; i < GD_N_LOSSES; i++)
        sum += gd_get_int(unit, this_turn ? gd_loss_kinds[i].turn_key : gd_loss_kinds[i].total_key);
    return sum;
}

static gint64 unit_number(const GdRules *rules, const GdThing *unit, PackFact fact)
{
    switch (fact) {
    case PACK_FIGURES:
        return gd_unit_figures(unit);
    case PACK_STRENGTH:
        return gd_unit_figures(unit) + losses(unit, FALSE);
    case PACK_LOST:
    case PACK_LOST_THIS_TURN:
        return losses(unit, fact == PACK_LOST_THIS_TURN);
    case PACK_LOST_THIS_PHASE:
        return gd_get_int(unit, PACK_FACT_PHASE_LOSS);
    case PACK_LEADER:
        return gd_unit_is_leader(rules, unit);
    case PACK_BASE:
        return pack_base(rules, unit);
    case PACK_BASES:
        return ((gint64)gd_unit_figures(unit) + pack_base(rules, unit) - 1) /
               pack_base(rules, unit);
    default:
        return gd_unit_in_play(unit);
    }
}

GdThing *pack_joined(const GdThing *unit)
{
    const char *id = gd_get_text(unit, PACK_FACT_JOINED);
    GdThing *other = id ? gd_state_find(unit->state, id) : NULL;
    gboolean mutual =
        other && other->kind == GD_KIND_UNIT && gd_is(other, PACK_FACT_JOINED, unit->id);
    return mutual && gd_unit_in_play(other) ? other : NULL;
}

static GdThing *enemy_of(GdRun *run, const GdThing *thing)
{
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE))
        if (side != gd_thing_side(thing))
            return side;
    return NULL;
}

static PackValue game_fact(GdRun *run, const PackExpr *expr)
{
    switch (expr->code) {
    case PACK_TURN:
        return bounded(gd_turn(run));
    case PACK_PHASE:
        return word_value(expr, gd_get_text(gd_run_game(run), FACT_PHASE));
    case PACK_ACTIVE:
        return (PackValue){.thing = gd_active(run) ? gd_thing_side(gd_active(run)) : NULL};
    default:
        return (PackValue){.thing = gd_run_game(run)};
    }
}

/* An optional unit that was left out has 0 of everything. */
PackValue pack_read_fact(PackFrame *frame, const PackExpr *expr)
{
    GdRun *run = frame->play->run;
    if (!expr->args[0])
        return game_fact(run, expr);
    GdThing *owner = pack_eval(frame, expr->args[0]).thing;
    if (!owner)
        return PACK_ZERO;
    if (expr->code == PACK_TYPE_OF)
        return word_value(expr, gd_get_text(owner, FACT_TYPE));
    if (expr->code == PACK_SIDE_OF)
        return (PackValue){.thing = gd_thing_side(owner)};
    if (expr->code == PACK_ENEMY)
        return (PackValue){.thing = enemy_of(run, owner)};
    if (expr->code == PACK_JOINED)
        return (PackValue){.thing = pack_joined(owner)};
    if (expr->code == PACK_PLAYERS)
        return bounded(gd_state_all(gd_run_state(run), GD_KIND_PLAYER)->len);
    if (owner->kind == GD_KIND_UNIT)
        return bounded(unit_number(gd_run_rules(run), owner, expr->code));
    gint64 sum = 0;
    GD_EACH (GdThing, unit, pack_forces(frame->play, owner, expr->node)) {
        gint64 one = unit_number(gd_run_rules(run), unit, expr->code);
        if (one != 0)
            pack_count_in(frame->play, unit);
        sum += one;
    }
    return bounded(sum);
}

PackValue pack_field_value(const GdField *field, const GdThing *thing)
{
    if (field->is_state && field->of == GD_KIND_FIGURE)
        return PACK_NUMBER(gd_field_count(field, thing));
    if (field->is_state)
        return PACK_NUMBER(gd_has(thing, field->key));
    if (field->track && thing)
        return bounded(
            MAX(gd_track_full(field->track, thing), pack_field_value(field->track, thing).top));
    PackType type = pack_field_type(field);
    GdValue value = gd_get(thing, field->key);
    if (type.kind == PACK_WORD) {
        const char *id = value.type == GD_VALUE_TEXT ? value.text : field->fallback;
        return (PackValue){.word = pack_word(type.words, id)};
    }
    if (value.type == GD_VALUE_NUMBER)
        return bounded(value.number);
    int fallback = 0;
    gd_parse_number(field->fallback, &fallback);
    return PACK_NUMBER(fallback);
}

static const GdThing *first_able(const GdThing *unit)
{
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        if (gd_figure_is_able(figure))
            return figure;
    return NULL;
}

/* Version 1 read the default for a unit whose figures are all rank and file. */
static const GdThing *stand_in(const GdRules *rules, const GdField *field, const GdThing *unit)
{
    const GdThing *figure = first_able(unit);
    gboolean is_old = gd_rules_oldest_version(rules->document) < 2 &&
                      field->form == GD_FIELD_PLAIN && !field->full && !field->track;
    return figure || is_old ? figure : unit;
}

PackValue pack_read_field(PackFrame *frame, const PackExpr *expr)
{
    const GdField *field = expr->data;
    const GdThing *owner = pack_eval(frame, expr->args[0]).thing;
    if (!owner)
        return PACK_ZERO;
    pack_narrow_audience(frame->play, gd_field_audience(frame->play->pack->rules, field, owner));
    gboolean of_figure = expr->args[0]->type.kind == PACK_FIGURE;
    if (field->is_state && of_figure)
        return PACK_NUMBER(gd_has(owner, field->key));
    if (field->of == GD_KIND_FIGURE && !field->is_state && !of_figure)
        owner = stand_in(frame->play->pack->rules, field, owner);
    if (field->form == GD_FIELD_PLAIN)
        return pack_field_value(field, owner);
    PackValue value = pack_worded_value(frame->play->run, field, owner);
    pack_work(frame->play, expr->node, value.group ? (int)value.group->len : 0);
    return value;
}

PackValue pack_read_formula(PackFrame *frame, const PackExpr *expr)
{
    const PackFormula *formula = expr->data;
    GdThing *owner = pack_eval(frame, expr->args[0]).thing;
    return owner ? pack_eval_for(frame->play, formula->is, owner) : PACK_ZERO;
}

PackValue pack_read_used(PackFrame *frame, const PackExpr *expr)
{
    const PackProcedure *procedure = g_hash_table_lookup(frame->play->pack->procedures, expr->data);
    const GdThing *unit = pack_eval(frame, expr->args[0]).thing;
    return PACK_NUMBER(procedure && procedure->done_key && gd_has(unit, procedure->done_key));
}

PackValue pack_read_total(PackFrame *frame, const PackExpr *expr)
{
    PackValue sum = PACK_ZERO;
    GD_EACH (void, member, pack_members(frame, expr->args[0])) {
        PackSlot slot = {pack_member_value(expr->args[0]->type, member), TRUE};
        PackValue one = pack_eval(&(PackFrame){.play = frame->play, .slots = &slot}, expr->args[1]);
        if (one.top != 0)
            pack_count_in(frame->play, slot.value.thing);
        sum = pack_fraction(frame->play, expr->node, sum.top * one.bottom + one.top * sum.bottom,
                            sum.bottom * one.bottom);
    }
    return sum;
}

PackValue pack_read_option(PackFrame *frame, const PackExpr *expr)
{
    const GdOption *option = expr->data;
    GdRun *run = frame->play->run;
    if (option->type == GD_OPTION_CHOICE)
        return word_value(expr, gd_setting(run, option->id));
    return bounded(option->type == GD_OPTION_SWITCH ? gd_setting_on(run, option->id)
                                                    : gd_setting_int(run, option->id));
}
