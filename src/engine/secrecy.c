/* Who may read each line of a trace. Rules say so for their own secrets. Hidden units they know
 * nothing of: a line is kept from other sides if it names one, or if the action takes one. */
#include "run-private.h"

const char *gd_audience(GdRun *run, const char *audience)
{
    const char *previous = run->audience;
    run->audience = gd_run_copy(run, audience);
    return previous;
}

/* Those who are in an audience, and on a side that may be NULL for any. */
static const char *within_side(GdRun *run, const char *audience, const char *side)
{
    if (!side)
        return audience;
    if (!audience)
        return gd_run_copy(run, side);
    const GdThing *own = gd_thing_side(gd_state_find(run->context.state, audience));
    return own && g_str_equal(own->id, side) ? audience : GD_AUDIENCE_GM;
}

static const char *audience_of_inputs(GdRun *run)
{
    const char *audience = NULL;
    const GdArgument *argument = run->frame.arguments;
    for (const GdInput *input = argument ? run->frame.procedure->inputs : NULL; input && input->id;
         input++, argument++) {
        audience = within_side(run, audience, gd_thing_audience(argument->thing));
        GD_EACH (GdThing, thing, argument->things)
            audience = within_side(run, audience, gd_thing_audience(thing));
    }
    return audience;
}

const char *gd_run_line_audience(GdRun *run, const char *text)
{
    if (!run->frame.inputs_weighed) {
        run->frame.inputs_audience = audience_of_inputs(run);
        run->frame.inputs_weighed = run->frame.arguments != NULL;
    }
    const char *audience = within_side(run, run->audience, run->frame.inputs_audience);
    audience = within_side(run, audience, run->frame.outer_audience);
    for (char *side; (side = gd_text_next_secret(&text)); g_free(side))
        audience = within_side(run, audience, side);
    return audience;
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
