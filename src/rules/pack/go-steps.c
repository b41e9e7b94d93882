/* The steps that end a go, a phase or the turn, say who is next, and spend points. */
#include "turns.h"

const PackExpr *pack_optional_actor(PackScope *scope, const GdNode *node, const char *attribute)
{
    const PackExpr *actor = pack_optional(scope, node, attribute, PACK_ANY);
    PackKind kind = actor ? actor->type.kind : PACK_ANY;
    if (kind != PACK_ANY && kind != PACK_SIDE && kind != PACK_COMMAND && kind != PACK_UNIT)
        pack_mistake(scope->pack, node, _("“%s” must be a side, a command or a unit."),
                     gd_node_get(node, attribute));
    return actor;
}

typedef struct {
    const PackExpr *who;
} Actor;

static void check_ending(PackScope *scope, PackStep *step)
{
    Actor *actor = step->details;
    actor->who = pack_optional_actor(scope, step->node, "who");
    scope->pack->turns->programmed = TRUE;
}

static void check_actor(PackScope *scope, PackStep *step)
{
    pack_need(scope->pack, step->node, "who");
    check_ending(scope, step);
}

/* Whose go it is, is no secret, whatever it was worked out from. */
static GdThing *actor_of(PackFrame *frame, const PackStep *step)
{
    const Actor *actor = step->details;
    GdThing *who = pack_eval(frame, actor->who).thing;
    pack_set_audience(frame->play, NULL);
    return pack_going(frame->play) ? who : NULL;
}

static void end_present_go(PackPlay *play)
{
    GdRun *run = play->run;
    GdThing *active = gd_active(run);
    if (!pack_go_is_on(play) || pack_go_is_over(play))
        return;
    gd_set_flag(run, active ? active : gd_run_game(run), PACK_FACT_GO_OVER, TRUE);
    gd_unset(run, active, PACK_FACT_GO_UNUSED);
    pack_set_audience(play, NULL);
    if (active)
        gd_say(run, GD_LINE_RESULT, "The go of %s is over.", gd_title(run, active));
    else
        gd_say(run, GD_LINE_RESULT, "This go is over.");
}

static void run_end_go(PackFrame *frame, const PackStep *step)
{
    const Actor *actor = step->details;
    GdRun *run = frame->play->run;
    if (!actor->who) {
        end_present_go(frame->play);
        return;
    }
    GdThing *who = actor_of(frame, step);
    if (!who || pack_is_stopped(who))
        return;
    /* A brigade that fails to move in its side's go can still fire in it. */
    gboolean is_part = who != gd_active(run) && gd_thing_is_within(who, gd_active(run));
    gd_set_flag(run, who, is_part ? PACK_FACT_HALTED : PACK_FACT_STOPPED, TRUE);
    if (gd_active(run) && gd_thing_is_within(gd_active(run), who))
        end_present_go(frame->play);
    else
        gd_say(run, GD_LINE_RESULT, "%s can do no more in this phase.", gd_title(run, who));
}

static void run_end_phase(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    if (pack_ending(frame->play))
        return;
    gd_set_text(run, gd_run_game(run), PACK_FACT_ENDING, "phase");
    pack_set_audience(frame->play, NULL);
    gd_say(run, GD_LINE_RESULT, "This phase is over.");
}

static void run_end_turn(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    if (gd_is(gd_run_game(run), PACK_FACT_ENDING, "turn"))
        return;
    gd_set_text(run, gd_run_game(run), PACK_FACT_ENDING, "turn");
    pack_set_audience(frame->play, NULL);
    gd_say(run, GD_LINE_RESULT, "The turn is over.");
}

static void run_next_go(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    GdThing *who = actor_of(frame, step);
    if (!who)
        return;
    gd_set_text(run, gd_run_game(run), PACK_FACT_NEXT, who->id);
    gd_say(run, GD_LINE_RESULT, "Next to act: %s.", gd_title(run, who));
}

static void run_interrupt(PackFrame *frame, const PackStep *step)
{
    PackPlay *play = frame->play;
    GdThing *who = actor_of(frame, step);
    if (!who || who == gd_active(play->run))
        return;
    if (play->closing || !pack_phase_now(play))
        pack_fail(play, step->node,
                  gd_phrase(play->run, "there is no go to interrupt here. Use <next-go>."));
    else if (pack_count_interrupts(play) == PACK_MAX_INTERRUPTS)
        pack_fail(
            play, step->node,
            gd_phrase(play->run, "a go can be interrupted at most %d deep.", PACK_MAX_INTERRUPTS));
    if (!pack_going(play) || !pack_nest(play, step->node))
        return;
    pack_interrupt(play, who);
    gd_set_flag(play->run, who, PACK_FACT_GO_LAST, gd_node_is(step->node, "uses-go", "yes"));
    pack_run_go_events(play, "start");
    play->nesting--;
}

typedef struct {
    const PackExpr *what, *amount, *enough;
} Spend;

static void check_spend(PackScope *scope, PackStep *step)
{
    Spend *spend = step->details;
    const PackExpr *what = spend->what = pack_required(scope, step->node, "what", PACK_WHOLE);
    const GdField *field = what->operation == pack_read_field ? what->data : NULL;
    if (what->type.kind != PACK_ANY && (!field || field->is_state || field->of == GD_KIND_FIGURE))
        pack_mistake(scope->pack, step->node,
                     _("Only a stat that is a number can be spent, as in “active.pips”."));
    const char *amount = gd_node_get(step->node, "amount");
    spend->amount = pack_parse(scope, step->node, amount ? amount : "1", PACK_TYPE(PACK_WHOLE));
    PackExpr *enough =
        pack_expr_new(scope->pack, step->node, pack_comparison, PACK_TYPE(PACK_SWITCH));
    enough->args[0] = what;
    enough->args[1] = spend->amount;
    enough->code = PACK_IS | PACK_ABOVE;
    spend->enough = enough;
}

const PackExpr *pack_spend_requirement(const PackStep *step)
{
    const Spend *spend = step->details;
    return spend->enough;
}

static void run_spend(PackFrame *frame, const PackStep *step)
{
    const Spend *spend = step->details;
    PackPlay *play = frame->play;
    GdRun *run = play->run;
    const GdField *field = spend->what->data;
    GdThing *owner = pack_eval(frame, spend->what->args[0]).thing;
    int amount = pack_int(frame, spend->amount, 0);
    if (amount <= 0 || !pack_going(play))
        return;
    int has = owner ? (int)pack_field_value(field, owner).top : 0;
    const char *label = gd_label_phrase(run, field->label);
    pack_set_audience(play, owner ? gd_field_audience(play->pack->rules, field, owner) : NULL);
    if (has < amount)
        gd_warn(run, "%s: this takes %d, with only %d left.", label, amount, has);
    if (!owner)
        return;
    int left = CLAMP(MAX(has - amount, 0), field->min, field->max);
    gd_set_field(run, owner, field, GD_NUMBER(left));
    gd_say(run, GD_LINE_RESULT, "%s: %d spent, %d left.", label, amount, left);
}

const PackStepKind pack_go_steps[] = {
    {"end-go", sizeof(Actor), check_ending, run_end_go},
    {"end-phase", sizeof(Actor), check_ending, run_end_phase},
    {"end-turn", sizeof(Actor), check_ending, run_end_turn},
    {"next-go", sizeof(Actor), check_actor, run_next_go},
    {"interrupt", sizeof(Actor), check_actor, run_interrupt},
    {"spend", sizeof(Spend), check_spend, run_spend},
    {NULL},
};
