/* Reading what was typed for a procedure's inputs. */
#include "engine.h"
#include "notation.h"
#include "play.h"
#include "run-private.h"

static GdScale scale_of(const GdRun *run)
{
    return gd_rules_scale(run->context.rules, run->context.state);
}

static guint kinds_of(const GdInput *input)
{
    return input->kinds ? input->kinds : GD_KIND_BIT(GD_KIND_UNIT);
}

static gboolean parse_things(GdRun *run, const GdInput *input, const char *typed,
                             GdArgument *argument, GError **error)
{
    /* A name may itself hold a comma, as "Company A, right" does. */
    GdThing *whole = gd_state_resolve(run->context.state, kinds_of(input), typed, NULL);
    g_auto(GStrv) names = g_strsplit(whole ? whole->id : typed, ",", whole ? 1 : -1);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    argument->things = gd_list(run);
    for (char **name = names; *name; name++) {
        if (!*g_strstrip(*name))
            continue;
        GdThing *thing = gd_state_resolve(run->context.state, kinds_of(input), *name, error);
        if (!thing)
            return FALSE;
        if (g_hash_table_add(seen, thing))
            g_ptr_array_add(argument->things, thing);
    }
    if (argument->things->len == 0)
        return gd_fail(error, _("There is no unit “%s”.%s"), typed, "");
    argument->thing = argument->things->pdata[0];
    return TRUE;
}

static gboolean parse_number(const GdInput *input, const char *typed, int *number, GError **error)
{
    int max = input->min == 0 && input->max == 0 ? GD_MAX_NUMBER : input->max;
    if (max < input->min)
        max = GD_MAX_NUMBER;
    if (gd_parse_number(typed, number) && *number >= input->min && *number <= max)
        return TRUE;
    return gd_fail(error, _("“%s” is not a whole number from %d to %d."), typed, input->min, max);
}

static gboolean parse(GdRun *run, const GdInput *input, const char *typed, GdArgument *argument,
                      GError **error)
{
    const GdChoice *choice;
    switch (input->type) {
    case GD_INPUT_THING:
        argument->thing = gd_state_resolve(run->context.state, kinds_of(input), typed, error);
        return argument->thing != NULL;
    case GD_INPUT_THINGS:
        return parse_things(run, input, typed, argument, error);
    case GD_INPUT_NUMBER:
        return parse_number(input, typed, &argument->number, error);
    case GD_INPUT_DISTANCE:
        return gd_distance_parse(typed, scale_of(run), &argument->number) ||
               gd_fail(error, _("“%s” is not a distance. Give a number, such as 12 or 12.5."),
                       typed);
    case GD_INPUT_SWITCH:
        return gd_parse_switch(typed, &argument->number) ||
               gd_fail(error, _("“%s” is neither yes nor no."), typed);
    case GD_INPUT_CHOICE:
        choice = gd_choice_parse(gd_probe_choices(run, input), typed, error);
        argument->text = choice ? choice->id : NULL;
        return choice != NULL;
    default:
        argument->text = gd_run_copy(run, typed);
        return TRUE;
    }
}

/* The one spelling that always reads back as the same value. */
static const char *canonical(GdRun *run, const GdInput *input, const GdArgument *argument)
{
    switch (input->type) {
    case GD_INPUT_THING:
        return argument->thing ? argument->thing->id : "";
    case GD_INPUT_THINGS:
        return gd_keep(run, gd_things_ids(argument->things), g_free);
    case GD_INPUT_NUMBER:
        return gd_format(run, "%d", argument->number);
    case GD_INPUT_DISTANCE:
        return gd_keep(run, gd_distance_spell(argument->number, scale_of(run)), g_free);
    case GD_INPUT_SWITCH:
        return argument->number ? "yes" : "no";
    default:
        return argument->text;
    }
}

static const char *default_for(GdRun *run, const GdInput *input)
{
    const char *suggested = input->suggest ? input->suggest(run, input) : NULL;
    if (suggested || !input->fallback || input->type != GD_INPUT_DISTANCE)
        return suggested ? suggested : input->fallback;
    int whole;
    if (!gd_parse_int(input->fallback, &whole))
        return input->fallback;
    return gd_keep(run, gd_distance_spell(GD_DISTANCE(whole), scale_of(run)), g_free);
}

static void refuse_unknown_inputs(GdRun *run)
{
    const GdProcedure *procedure = run->frame.procedure;
    GD_EACH (char, name, run->frame.call->names) {
        if (gd_procedure_input(procedure, name))
            continue;
        GPtrArray *ids = gd_list(run);
        for (const GdInput *input = procedure->inputs; input && input->id; input++)
            g_ptr_array_add(ids, (gpointer)input->id);
        g_autofree char *suggestion = gd_text_suggest(name, ids);
        gd_blame(run, name);
        gd_refuse(run, "“%s” has no input “%s”.%s", procedure->id, name, suggestion);
        return;
    }
}

static void read_input(GdRun *run, const GdInput *input, GdArgument *argument, gboolean strict)
{
    const char *typed = gd_call_get(run->frame.call, input->id);
    if (!typed || (!*typed && (input->required || input->type != GD_INPUT_TEXT)))
        typed = default_for(run, input);

    g_autoptr(GError) error = NULL;
    argument->given = typed && parse(run, input, typed, argument, &error);
    if (argument->given)
        return;
    *argument = (GdArgument){0};
    if (strict && error) {
        gd_blame(run, input->id);
        gd_refuse(run, "%s: %s", input->id, error->message);
    } else if (strict && input->required && gd_probe_applies(run, input)) {
        gd_blame(run, input->id);
        gd_refuse(run, "%s is missing: give %s=…", gd_label_phrase(run, input->label), input->id);
    }
}

void gd_run_read_inputs(GdRun *run, gboolean strict)
{
    const GdInput *inputs = run->frame.procedure->inputs;
    gsize count = 0;
    while (inputs && inputs[count].id)
        count++;
    run->frame.arguments = gd_keep(run, g_new0(GdArgument, count + 1), g_free);
    if (strict && !run->frame.procedure->open_inputs)
        refuse_unknown_inputs(run);
    for (gsize i = 0; i < count && gd_is_running(run); i++)
        read_input(run, &inputs[i], &run->frame.arguments[i], strict);
}

static const GdArgument *argument_for(const GdRun *run, const char *id)
{
    static const GdArgument missing;
    const GdInput *input =
        run->frame.arguments ? gd_procedure_input(run->frame.procedure, id) : NULL;
    return input ? &run->frame.arguments[input - run->frame.procedure->inputs] : &missing;
}

void gd_run_record_inputs(GdRun *run)
{
    for (const GdInput *input = run->frame.procedure->inputs; input && input->id; input++) {
        const GdArgument *argument = argument_for(run, input->id);
        gd_call_set(run->outcome->call, input->id,
                    argument->given ? canonical(run, input, argument) : NULL);
    }
}

static const char *memory_key(GdRun *run, const GdInput *input)
{
    return gd_format(run, FACT_LAST_INPUT_PREFIX "%s.%s", run->frame.procedure->id, input->id);
}

void gd_run_remember_inputs(GdRun *run)
{
    for (const GdInput *input = run->frame.procedure->inputs; input && input->id; input++) {
        const GdArgument *argument = argument_for(run, input->id);
        if (input->remembered && argument->given)
            gd_set_text(run, gd_in_thing(run, "unit"), memory_key(run, input),
                        canonical(run, input, argument));
    }
}

gboolean gd_in_given(const GdRun *run, const char *id)
{
    return argument_for(run, id)->given;
}

GdThing *gd_in_thing(const GdRun *run, const char *id)
{
    return argument_for(run, id)->thing;
}

const GPtrArray *gd_in_things(const GdRun *run, const char *id)
{
    static const GPtrArray none;
    const GPtrArray *things = argument_for(run, id)->things;
    return things ? things : &none;
}

int gd_in_int(const GdRun *run, const char *id)
{
    return argument_for(run, id)->number;
}

const char *gd_in_text(const GdRun *run, const char *id)
{
    return argument_for(run, id)->text;
}

static gboolean is_acceptable(GdRun *probe, const GdInput *input, const GdThing *thing)
{
    if (input->accepts)
        return input->accepts(probe, input, thing);
    gboolean in_play = probe->frame.procedure && probe->frame.procedure->group == GD_GROUP_PLAY;
    return !in_play || thing->kind != GD_KIND_UNIT || gd_unit_in_play(thing);
}

/* Drops the unit where a bare number means the same. */
static const char *as_typed(GdRun *probe, const char *distance)
{
    const char *bare = gd_format(probe, "%.*s", (int)strspn(distance, "0123456789."), distance);
    int with_unit, without;
    gboolean same = gd_distance_parse(distance, scale_of(probe), &with_unit) &&
                    gd_distance_parse(bare, scale_of(probe), &without) && with_unit == without;
    return same ? bare : distance;
}

const char *gd_probe_likely(GdRun *probe, const GdInput *input)
{
    const char *likely = NULL;
    GdArgument last = {0};
    if (input->remembered && probe->frame.procedure)
        likely =
            gd_run_copy(probe, gd_get_text(gd_in_thing(probe, "unit"), memory_key(probe, input)));
    if (!likely || !parse(probe, input, likely, &last, NULL) ||
        (last.thing && !is_acceptable(probe, input, last.thing)))
        likely = default_for(probe, input);
    return likely && input->type == GD_INPUT_DISTANCE ? as_typed(probe, likely) : likely;
}

const GPtrArray *gd_probe_things(GdRun *probe, const GdInput *input)
{
    GPtrArray *things = gd_list(probe);
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        if (!(kinds_of(input) & GD_KIND_BIT(kind)))
            continue;
        GD_EACH (GdThing, thing, gd_state_all(probe->context.state, kind)) {
            if (is_acceptable(probe, input, thing))
                g_ptr_array_add(things, thing);
        }
    }
    return things;
}

const GdChoice *gd_probe_choices(GdRun *probe, const GdInput *input)
{
    if (!input->list && input->choices)
        return input->choices;
    GArray *choices =
        gd_keep(probe, g_array_new(TRUE, TRUE, sizeof(GdChoice)), (GDestroyNotify)g_array_unref);
    if (input->list)
        input->list(probe, input, choices);
    return (const GdChoice *)(gpointer)choices->data;
}

gboolean gd_probe_applies(GdRun *probe, const GdInput *input)
{
    return !input->applies || input->applies(probe, input);
}

char *gd_probe_spell(GdRun *probe, const GdInput *input, const char *typed, GError **error)
{
    GdArgument argument = {0};
    if (!parse(probe, input, typed, &argument, error))
        return NULL;
    const char *text = NULL;
    if (input->type == GD_INPUT_THING)
        text = gd_title(probe, argument.thing);
    else if (input->type == GD_INPUT_DISTANCE)
        text = gd_length(probe, argument.number);
    else if (input->type == GD_INPUT_SWITCH)
        text = argument.number ? _("yes") : _("no");
    else if (input->type == GD_INPUT_CHOICE)
        text = gd_label(gd_choice_find(gd_probe_choices(probe, input), argument.text)->label);
    GD_EACH (GdThing, thing, argument.things)
        text = gd_join(probe, text, gd_title(probe, thing));
    return gd_text_render(text ? text : canonical(probe, input, &argument));
}

gboolean gd_probe_offers(GdRun *probe, const GdProcedure *procedure, const GdThing *unit)
{
    const GdState *state = probe->context.state;
    const GdInput *subject = gd_procedure_subject(procedure);
    if (subject && (!unit || !(kinds_of(subject) & GD_KIND_BIT(unit->kind))))
        return FALSE;
    if (procedure->group == GD_GROUP_PLAY && (gd_state_is_draft(state) || gd_state_is_over(state)))
        return FALSE;
    if (procedure->offered)
        return procedure->offered(probe, procedure, subject ? unit : NULL);
    return !subject || procedure->group != GD_GROUP_PLAY || unit->kind != GD_KIND_UNIT ||
           gd_unit_in_play(unit);
}

gboolean gd_probe_may_order(GdRun *probe, const GdThing *unit, const GdOrder *order)
{
    const GdFamily *family = probe->context.rules->family;
    const char *only_side = gd_node_get(order->node, "side");
    const GdThing *side = gd_thing_side(unit);
    if (family->may_order)
        return family->may_order(probe, unit, order);
    return !only_side || (side && g_str_equal(side->id, only_side));
}

gboolean gd_accepts_enemy(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return gd_unit_in_play(thing) &&
           gd_thing_side(thing) != gd_thing_side(gd_in_thing(run, "unit"));
}

gboolean gd_accepts_friend(GdRun *run, const GdInput *input, const GdThing *thing)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    return gd_unit_in_play(thing) && thing != unit &&
           (!unit || gd_thing_side(thing) == gd_thing_side(unit));
}
