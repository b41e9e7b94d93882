/* Who may read each line of a trace. Rules say so for their own secrets. Hidden units they know
 * nothing of: a line is kept from other sides if it names one, or if the action takes one. */
#include "run-private.h"

const char *gd_audience(GdRun *run, const char *audience)
{
    const char *previous = run->audience;
    run->audience = gd_run_copy(run, audience);
    return previous;
}

static gboolean takes_in(const GdRun *run, const char *wider, const char *audience)
{
    const GdThing *side = gd_thing_side(gd_state_find(run->context.state, audience));
    return !wider || g_strcmp0(wider, audience) == 0 || (side && g_str_equal(side->id, wider));
}

/* Those who are in both audiences. */
static const char *narrower(GdRun *run, const char *first, const char *second)
{
    if (takes_in(run, second, first))
        return first;
    return takes_in(run, first, second) ? gd_run_copy(run, second) : GD_AUDIENCE_GM;
}

static const char *audience_of_inputs(GdRun *run)
{
    const char *audience = NULL;
    const GdArgument *argument = run->frame.arguments;
    for (const GdInput *input = argument ? run->frame.procedure->inputs : NULL; input && input->id;
         input++, argument++) {
        audience = narrower(run, audience, gd_thing_audience(argument->thing));
        GD_EACH (GdThing, thing, argument->things)
            audience = narrower(run, audience, gd_thing_audience(thing));
    }
    return audience;
}

const char *gd_run_line_audience(GdRun *run, const char *text)
{
    if (!run->frame.inputs_weighed) {
        run->frame.inputs_audience = audience_of_inputs(run);
        run->frame.inputs_weighed = run->frame.arguments != NULL;
    }
    const char *audience = narrower(run, run->audience, run->frame.inputs_audience);
    audience = narrower(run, audience, run->frame.outer_audience);
    for (char *marked; (marked = gd_text_next_secret(&text)); g_free(marked))
        audience = narrower(run, audience, marked);
    return audience;
}

/* The first of the procedure's inputs that is a unit of another side, or NULL. */
static const GdThing *enemy_of(const GdRun *run, const GdThing *unit)
{
    const GdArgument *argument = run->frame.arguments;
    for (const GdInput *input = run->frame.procedure->inputs; input->id; input++, argument++) {
        const GdThing *other = argument->thing;
        if (other && other->kind == GD_KIND_UNIT && gd_thing_side(other) != gd_thing_side(unit))
            return other;
    }
    return NULL;
}

GdAmbush gd_run_find_ambush(const GdRun *run)
{
    const GdThing *actor =
        gd_in_thing(run, run->frame.procedure->group == GD_GROUP_PLAY ? "unit" : "by");
    const GdThing *victim = gd_has(actor, FACT_HIDDEN) ? enemy_of(run, actor) : NULL;
    return (GdAmbush){actor, victim, victim ? gd_unit_figures(victim) : 0};
}

void gd_run_tell_of_ambush(GdRun *run, GdAmbush ambush)
{
    if (!ambush.victim || !gd_is_running(run) || run->context.oracle)
        return;
    /* The action is a secret, but figures that come off the table are not. */
    int lost = ambush.figures - gd_unit_figures(ambush.victim);
    if (lost > 0)
        gd_trace_add(run->outcome->trace, GD_LINE_RESULT, gd_thing_audience(ambush.victim),
                     gd_phrase(run, "%s loses %s to an unseen enemy.", gd_title(run, ambush.victim),
                               gd_plural(run, "%d figure", "%d figures", lost)));
    if (!gd_has(ambush.actor, FACT_HIDDEN)) /* the rules have revealed it */
        return;
    run->outcome->exposed = gd_run_copy(run, ambush.actor->id);
    gd_say(run, GD_LINE_NOTE, "%s is hidden, but has acted in the open: it can be revealed.",
           gd_title(run, ambush.actor));
}

void gd_run_say_rerolled(GdRun *run)
{
    GPtrArray *trace = run->outcome->trace;
    const GdLine *rolled = NULL;
    GD_EACH (GdLine, line, trace) {
        gboolean by_chance = line->kind == GD_LINE_DICE || line->kind == GD_LINE_CARDS;
        if (by_chance && (!rolled || !line->audience))
            rolled = line;
    }
    g_autofree char *text = gd_msg("The GM rolls again.");
    gd_trace_add(trace, GD_LINE_NOTE, rolled ? rolled->audience : GD_AUDIENCE_GM, text);
    g_ptr_array_insert(trace, 0, g_ptr_array_steal_index(trace, trace->len - 1));
}
