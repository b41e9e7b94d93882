/* The steps that make, split, merge, remove, move, hide and reveal units, and that score. The GM
 * has a tool for each, and the engine does the work of both. */
#include "commands.h"
#include "groups.h"
#include "hidden.h"
#include "merging.h"
#include "regroup.h"
#include "steps.h"

#define LONGEST_NAME 100
#define WORK_OF_A_UNIT 200 /* so that one action makes a thousand or so at most */

static const PackExpr *check_formation(PackScope *scope, const GdNode *node, const char *attribute)
{
    const PackExpr *expr = pack_required(scope, node, attribute, PACK_ANY);
    if (expr->type.kind != PACK_ANY && expr->type.kind != PACK_SIDE &&
        expr->type.kind != PACK_COMMAND && expr->type.kind != PACK_UNIT)
        pack_mistake(scope->pack, node, _("“%s” must be a command, a side or a unit."), attribute);
    return expr;
}

/* A unit stands for the command or side that it is directly under. */
static GdThing *formation_of(PackFrame *frame, const PackExpr *expr)
{
    GdThing *thing = pack_eval(frame, expr).thing;
    return thing && thing->kind == GD_KIND_UNIT ? thing->parent : thing;
}

/* A name is plain words in today's language, and those of a unit in it have no number. */
static const char *fill_name(PackFrame *frame, const PackText *text)
{
    GdRun *run = frame->play->run;
    if (!text)
        return NULL;
    const char *shown[PACK_MAX_BLANKS] = {NULL};
    for (int i = 0; i < PACK_MAX_BLANKS && text->blanks[i]; i++) {
        PackValue value = pack_eval(frame, text->blanks[i]);
        shown[i] = value.thing ? gd_keep(run, gd_thing_name(value.thing), g_free)
                               : pack_show(run, value, text->blanks[i]->type);
    }
    char *name = gd_keep(run, gd_text_render(pack_format(run, text, shown)), g_free);
    if (g_utf8_strlen(name, -1) > LONGEST_NAME)
        *g_utf8_offset_to_pointer(name, LONGEST_NAME) = '\0';
    return *g_strstrip(name) ? name : NULL;
}

static gboolean has_room(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    guint units = gd_state_count(gd_run_state(run), GD_KIND_UNIT);
    if (units >= GD_MAX_UNITS)
        pack_fail(frame->play, step->node,
                  gd_phrase(run, "A game holds %d units at most.", GD_MAX_UNITS));
    return pack_work(frame->play, step->node, WORK_OF_A_UNIT + (int)units);
}

static void name_unit(PackScope *scope, PackStep *step)
{
    if (gd_node_get(step->node, "id"))
        pack_name_result(scope, step, PACK_TYPE(PACK_UNIT));
}

static void give_unit(PackFrame *frame, const PackStep *step, GdThing *unit)
{
    if (step->slot >= 0)
        frame->slots[step->slot] = (PackSlot){.value.thing = unit, .set = TRUE};
}

typedef struct {
    const PackExpr *type, *in, *figures;
    const PackText *name;
} Make;

static void check_make(PackScope *scope, PackStep *step)
{
    Make *make = step->details;
    Pack *pack = scope->pack;
    if (!pack->types)
        pack_mistake(pack, step->node, _("The rules have no <type> of unit to make."));
    else
        make->type = pack_parse(scope, step->node, pack_need(pack, step->node, "type"),
                                (PackType){PACK_WORD, pack->types});
    make->in = check_formation(scope, step->node, "in");
    make->figures = pack_optional(scope, step->node, "figures", PACK_WHOLE);
    make->name = pack_text(scope, step->node, gd_node_get(step->node, "name"));
    name_unit(scope, step);
}

static void run_make(PackFrame *frame, const PackStep *step)
{
    const Make *make = step->details;
    GdRun *run = frame->play->run;
    const char *type_id = pack_eval(frame, make->type).word;
    const GdUnitType *type = type_id ? gd_rules_type(gd_run_rules(run), type_id) : NULL;
    GdThing *parent = formation_of(frame, make->in);
    int figures = pack_int(frame, make->figures, type ? type->figures : 0);
    const char *name = fill_name(frame, make->name);
    give_unit(frame, step, NULL);
    if (!type || !parent || figures <= 0 || !has_room(frame, step))
        return;

    gboolean hidden = gd_node_is(step->node, "hidden", "yes");
    int number =
        hidden ? gd_first_hidden_number(parent->state) : gd_state_next_number(parent->state);
    GdThing *unit =
        gd_add_unit(run, parent, NULL, name ? name : gd_label(type->label), type, number);
    if (!unit)
        return;
    int singled_out = gd_unit_figures(unit) - gd_get_int(unit, FACT_MEN);
    gd_set_int(run, unit, FACT_MEN, MAX(figures - singled_out, 0));
    gd_set_flag(run, unit, FACT_HIDDEN, hidden);
    gd_set_flag(run, unit, FACT_UNNUMBERED, hidden);
    give_unit(frame, step, unit);
    pack_set_audience(frame->play, NULL);
    gd_say(run, GD_LINE_EVENT, "%s joins %s with %s.", gd_title(run, unit), gd_title(run, parent),
           gd_plural(run, "%d figure", "%d figures", gd_unit_figures(unit)));
    if (hidden)
        gd_say_hidden(run, unit);
    else
        gd_say(run, GD_LINE_TABLE, "Put %s on the table.", gd_title(run, unit));
}

typedef struct {
    const PackExpr *who, *figures;
    const PackText *name;
} Split;

static void check_split(PackScope *scope, PackStep *step)
{
    Split *split = step->details;
    split->who = pack_required(scope, step->node, "who", PACK_UNIT);
    split->figures = pack_required(scope, step->node, "figures", PACK_WHOLE);
    split->name = pack_text(scope, step->node, gd_node_get(step->node, "name"));
    name_unit(scope, step);
}

static void run_split(PackFrame *frame, const PackStep *step)
{
    const Split *split = step->details;
    GdRun *run = frame->play->run;
    GdThing *unit = pack_eval(frame, split->who).thing;
    int wanted = pack_int(frame, split->figures, 0);
    const char *name = fill_name(frame, split->name);
    give_unit(frame, step, NULL);
    int count = unit ? MIN(wanted, gd_unit_can_spare(unit)) : 0;
    if (count <= 0 || !has_room(frame, step))
        return;

    int strength = gd_unit_strength(unit);
    GdThing *detachment = gd_add_detachment(run, unit, name);
    if (!detachment)
        return;
    gd_move_rank_and_file(run, unit, detachment, count);
    gd_follow_detachment(run, unit, detachment, count, strength);
    give_unit(frame, step, detachment);
    pack_set_audience(frame->play, NULL);
    gd_say(run, GD_LINE_EVENT, "%s", gd_detachment_text(run, detachment, unit));
}

typedef struct {
    const PackExpr *who;
    const PackExpr *to;    /* of <merge> and <transfer> */
    const PackText *blind; /* of <hide> */
} Units;

static void check_units(PackScope *scope, PackStep *step)
{
    Units *units = step->details;
    units->who = pack_parse_units(scope, step->node);
    units->blind = pack_text(scope, step->node, gd_node_get(step->node, "as"));
    if (pack_step_is(step, "merge"))
        units->to = pack_required(scope, step->node, "into", PACK_UNIT);
    else if (pack_step_is(step, "transfer"))
        units->to = check_formation(scope, step->node, "to");
}

/* Those that are still in the battle. What is done with them happens on the table. */
static const GPtrArray *chosen_units(PackFrame *frame, const PackStep *step)
{
    const Units *units = step->details;
    GPtrArray *chosen = gd_list(frame->play->run);
    GD_EACH (GdThing, unit, pack_members(frame, units->who))
        if (gd_unit_in_battle(unit))
            g_ptr_array_add(chosen, unit);
    pack_set_audience(frame->play, NULL);
    return chosen;
}

static void run_merge(PackFrame *frame, const PackStep *step)
{
    const Units *units = step->details;
    GdRun *run = frame->play->run;
    GdThing *into = pack_eval(frame, units->to).thing;
    GD_EACH (GdThing, unit, chosen_units(frame, step)) {
        if (!into || unit == into || !gd_unit_in_battle(into))
            continue;
        if (gd_thing_side(unit) != gd_thing_side(into))
            pack_fail(frame->play, step->node,
                      gd_phrase(run, "%s and %s are on different sides.", gd_title(run, unit),
                                gd_title(run, into)));
        if (!pack_going(frame->play))
            return;
        gd_prepare_exchange(run, unit, into);
        const char *news = gd_merge_units(run, unit, into);
        gd_say(run, GD_LINE_EVENT, "%s", news);
    }
}

static void run_remove(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    gboolean is_lost = !gd_node_is(step->node, "lost", "no");
    GD_EACH (GdThing, unit, chosen_units(frame, step)) {
        if (gd_unit_figures(unit) == 0 || gd_has(unit, FACT_OUT))
            continue;
        gboolean was_on_table = gd_unit_in_play(unit);
        gd_unset(run, unit, FACT_PLACE);
        gd_set_flag(run, unit, FACT_OUT, TRUE);
        gd_set_flag(run, unit, FACT_WITHDRAWN, !is_lost);
        if (is_lost)
            gd_say(run, GD_LINE_EVENT, "%s is out of the fight.", gd_title(run, unit));
        else
            gd_say(run, GD_LINE_EVENT, "%s leaves the field.", gd_title(run, unit));
        if (was_on_table)
            gd_say(run, GD_LINE_TABLE, "Take %s off the table.", gd_title(run, unit));
    }
}

static void run_transfer(PackFrame *frame, const PackStep *step)
{
    const Units *units = step->details;
    GdRun *run = frame->play->run;
    GdThing *parent = formation_of(frame, units->to);
    GD_EACH (GdThing, unit, chosen_units(frame, step)) {
        if (!parent || unit->parent == parent)
            continue;
        /* One that changes sides may leave a unit behind to hold its losses. */
        gboolean changes_sides = gd_thing_side(unit) != gd_thing_side(parent);
        if (changes_sides && !has_room(frame, step))
            return;
        if (changes_sides)
            gd_say(run, GD_LINE_EVENT, "%s goes over to %s.", gd_title(run, unit),
                   gd_title(run, gd_thing_side(parent)));
        else
            gd_say(run, GD_LINE_EVENT, "%s joins %s.", gd_title(run, unit), gd_title(run, parent));
        gd_transfer(run, unit, parent);
    }
}

/* The others are told first, as afterwards no line about the unit reaches them. */
static void run_hide(PackFrame *frame, const PackStep *step)
{
    const Units *units = step->details;
    PackPlay *play = frame->play;
    GdRun *run = play->run;
    const char *blind = fill_name(frame, units->blind);
    const GPtrArray *chosen = chosen_units(frame, step);
    GD_EACH (GdThing, unit, chosen) {
        if (play->starting || gd_has(unit, FACT_HIDDEN) || !gd_unit_in_play(unit))
            continue;
        if (blind)
            gd_say(run, GD_LINE_TABLE, "Put the blind “%s” in place of %s.", blind,
                   gd_title(run, unit));
        else
            gd_say(run, GD_LINE_TABLE, "Take %s off the table.", gd_title(run, unit));
    }
    GPtrArray *hidden = gd_list(run);
    GD_EACH (GdThing, unit, chosen) {
        if (!gd_has(unit, FACT_HIDDEN))
            g_ptr_array_add(hidden, unit);
        gd_hide_unit(run, unit, blind);
    }
    int count = (int)gd_state_count(gd_run_state(run), GD_KIND_UNIT);
    if (play->starting && hidden->len > 0 && pack_work(play, step->node, count))
        gd_close_gaps(run);
    GD_EACH (GdThing, unit, hidden)
        gd_say_hidden(run, unit);
}

static void run_reveal(PackFrame *frame, const PackStep *step)
{
    gd_reveal_units(frame->play->run, chosen_units(frame, step));
}

typedef struct {
    const PackExpr *side, *points;
    const PackText *why;
} Score;

static void check_score(PackScope *scope, PackStep *step)
{
    Score *score = step->details;
    score->side = pack_required(scope, step->node, "side", PACK_SIDE);
    score->points = pack_required(scope, step->node, "points", PACK_WHOLE);
    score->why = pack_text(scope, step->node, gd_node_get(step->node, "text"));
}

/* Everyone sees the score, but the reason may be a secret. */
static void run_score(PackFrame *frame, const PackStep *step)
{
    const Score *score = step->details;
    GdThing *side = pack_eval(frame, score->side).thing;
    int points = pack_int(frame, score->points, 0);
    pack_speak_up(frame);
    const char *why = score->why ? pack_fill(frame, score->why) : NULL;
    if (side && points != 0 && pack_going(frame->play))
        gd_award(frame->play->run, side, points, why);
}

const PackStepKind pack_force_steps[] = {
    {"make", sizeof(Make), check_make, run_make},
    {"split", sizeof(Split), check_split, run_split},
    {"merge", sizeof(Units), check_units, run_merge},
    {"remove", sizeof(Units), check_units, run_remove},
    {"transfer", sizeof(Units), check_units, run_transfer},
    {"hide", sizeof(Units), check_units, run_hide},
    {"reveal", sizeof(Units), check_units, run_reveal},
    {"score", sizeof(Score), check_score, run_score},
    {NULL},
};
