/* What the word being typed could become. */
#include "typed-private.h"

#define MAX_COMPLETIONS 12

typedef struct {
    GPtrArray *completions;
    const char *partial;
    const char *prefix; /* "target=", or "" */
} Offer;

static gboolean is_full(const Offer *offer)
{
    return offer->completions->len >= MAX_COMPLETIONS;
}

static void add(const Offer *offer, const char *word, const char *suffix, const char *label)
{
    if (is_full(offer))
        return;

    GdCompletion *completion = g_new(GdCompletion, 1);
    completion->word = g_strconcat(offer->prefix, word, suffix, NULL);
    completion->label = g_strdup(label);
    g_ptr_array_add(offer->completions, completion);
}

static void offer_word(const Offer *offer, const char *word, const char *suffix, const char *label)
{
    if (gd_typed_begins(offer->partial, word, gd_label(label)))
        add(offer, word, suffix, gd_label(label));
}

static void offer_commands(const Offer *offer, const GdRules *rules)
{
    g_autoptr(GArray) commands = gd_typed_commands(rules);

    for (int by_start = TRUE; by_start >= FALSE; by_start--) {
        for (guint i = 0; i < commands->len; i++) {
            const GdTypedCommand *command = &g_array_index(commands, GdTypedCommand, i);

            if (g_str_has_prefix(command->id, offer->partial) == by_start)
                offer_word(offer, command->id, "", command->label);
        }
    }
}

static void offer_things(const Offer *offer, const GPtrArray *things)
{
    gboolean by_number = g_ascii_isdigit(*offer->partial);

    for (guint i = 0; things && i < things->len && !is_full(offer); i++) {
        const GdThing *thing = things->pdata[i];
        g_autofree char *word = gd_has(thing, FACT_NUMBER)
                                    ? gd_value_to_string(gd_get(thing, FACT_NUMBER))
                                    : g_strdup(thing->id);

        if (by_number && !g_str_has_prefix(word, offer->partial))
            continue;

        g_autofree char *name = gd_thing_name(thing);
        if (by_number || gd_typed_begins(offer->partial, thing->id, name))
            add(offer, word, "", name);
    }
}

static void offer_values(const Offer *offer, GdRun *probe, const GdInput *input)
{
    if (input->type == GD_INPUT_THING || input->type == GD_INPUT_THINGS)
        offer_things(offer, gd_probe_things(probe, input));
    if (input->type == GD_INPUT_CHOICE)
        for (const GdChoice *each = gd_probe_choices(probe, input); each && each->id; each++)
            offer_word(offer, each->id, "", each->label);
    if (input->type == GD_INPUT_SWITCH) {
        offer_word(offer, "yes", "", N_("yes"));
        offer_word(offer, "no", "", N_("no"));
    }
}

static void offer_inputs(const Offer *offer, const GdParse *parse, GdRun *probe)
{
    const GdProcedure *procedure = parse->typed->procedure;
    const GdInput *next = gd_parse_next_input(parse, probe);

    if (next && next->required)
        offer_values(offer, probe, next);
    if (next && next->required && !*offer->partial)
        return;
    GD_EACH_INPUT (input, procedure)
        if (!gd_call_get(parse->typed->call, input->id) && gd_probe_applies(probe, input))
            offer_word(offer, input->id, input->type == GD_INPUT_SWITCH ? "" : "=", input->label);
    if (next && !next->required && *offer->partial)
        offer_values(offer, probe, next);
    if (procedure->open_inputs)
        GD_EACH (const GdField, field, parse->view->rules->fields)
            offer_word(offer, field->id, "=", field->label);
}

void gd_parse_complete(const GdParse *parse, const GdTypedWord *partial, GPtrArray *completions)
{
    Offer offer = {completions, partial->value, ""};

    if (parse->words->len == 0 && !partial->name)
        offer_commands(&offer, parse->view->rules);
    if (!parse->typed->call || parse->read_to < parse->words->len)
        return;

    g_autoptr(GdRun) probe = gd_probe_new(&parse->context, parse->typed->call);
    if (!partial->name) {
        offer_inputs(&offer, parse, probe);
        return;
    }

    const GdInput *input = gd_procedure_input(parse->typed->procedure, partial->name);
    g_autofree char *prefix = g_strconcat(partial->name, "=", NULL);
    offer.prefix = prefix;
    if (input)
        offer_values(&offer, probe, input);
}
