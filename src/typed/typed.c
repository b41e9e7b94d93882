#include "typed-private.h"

static void completion_free(gpointer data)
{
    GdCompletion *completion = data;

    g_free(completion->word);
    g_free(completion->label);
    g_free(completion);
}

void gd_typed_free(GdTyped *typed)
{
    if (!typed)
        return;
    g_clear_pointer(&typed->call, gd_call_free);
    g_free(typed->understood);
    g_free(typed->problem);
    g_ptr_array_unref(typed->completions);
    g_hash_table_unref(typed->places);
    g_free(typed);
}

/* A fresh attempt at the line that `model` has, up to the last of `words`. */
static GdParse *parse_new(const GdParse *model, const GPtrArray *words)
{
    GdParse *parse = g_new(GdParse, 1);
    GdTyped *typed = g_new0(GdTyped, 1);

    typed->completions = g_ptr_array_new_with_free_func(completion_free);
    typed->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    *parse = (GdParse){
        .view = model->view,
        .context = gd_view_context(model->view),
        .line = model->line,
        .words = words,
        .named = model->named,
        .typed = typed,
        .assumed = g_hash_table_new(g_str_hash, g_str_equal),
        .real_from = words->len,
    };
    return parse;
}

static void parse_free(GdParse *parse)
{
    gd_typed_free(parse->typed);
    g_hash_table_unref(parse->assumed);
    g_free(parse);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdParse, parse_free)

/* Reads the words as inputs of a procedure, with `acting` as its unit unless that is NULL. */
static GdParse *attempt(const GdParse *start, const GdProcedure *procedure, const GdThing *acting)
{
    GdParse *parse = parse_new(start, start->words);

    parse->typed->kind = GD_TYPED_CALL;
    parse->typed->procedure = parse->context.procedure = procedure;
    parse->typed->call = gd_call_new(procedure->id);
    parse->read_to = 1;
    if (acting)
        gd_call_set(parse->typed->call, "unit", acting->id);
    gd_parse_inputs(parse);
    return parse;
}

static const GdInput *first_missing(const GdParse *parse)
{
    g_autoptr(GdRun) probe = gd_probe_new(&parse->context, parse->typed->call);

    GD_EACH_INPUT (input, parse->typed->procedure)
        if (input->required && !input->fallback && !gd_call_get(parse->typed->call, input->id) &&
            gd_probe_applies(probe, input))
            return input;
    return NULL;
}

/* Whether a pick list would have offered each thing that the line names. */
static gboolean is_plausible(const GdParse *parse)
{
    g_autoptr(GdRun) probe = gd_probe_new(&parse->context, parse->typed->call);
    const GdThing *acting = gd_in_thing(probe, "unit");

    GD_EACH_INPUT (input, parse->typed->procedure) {
        if (input->type != GD_INPUT_THING || g_str_equal(input->id, "unit"))
            continue;

        const GdThing *thing = gd_in_thing(probe, input->id);
        if (thing && (thing == acting || (input->accepts && !input->accepts(probe, input, thing))))
            return FALSE;
    }
    return TRUE;
}

static const GdThing *active_unit(const GdView *view, const GdProcedure *procedure)
{
    const GdInput *subject = gd_procedure_subject(procedure);
    const char *id = gd_get_text(gd_state_game(view->state), FACT_ACTIVE);
    const GdThing *active = id ? gd_state_find(view->state, id) : NULL;

    if (!subject || !subject->required || !active || active->kind != GD_KIND_UNIT)
        return NULL;
    return !subject->kinds || subject->kinds & GD_KIND_BIT(GD_KIND_UNIT) ? active : NULL;
}

/* "f 2 17" is unit 2 at unit 17, or the active unit at unit 2 at a range of 17. A line that says
 * everything, and names a likely target, is read as it stands; otherwise the active unit acts if
 * that makes sense. */
static GdParse *read_call(const GdParse *start, const GdProcedure *procedure)
{
    g_autoptr(GdParse) full = attempt(start, procedure, NULL);
    const GdThing *active = active_unit(start->view, procedure);

    if (!active || (!full->typed->problem && !first_missing(full) && is_plausible(full)))
        return g_steal_pointer(&full);

    g_autoptr(GdParse) brief = attempt(start, procedure, active);
    gboolean is_better =
        is_plausible(brief) && (!brief->typed->problem || brief->read_to > full->read_to);
    return is_better ? g_steal_pointer(&brief) : g_steal_pointer(&full);
}

/* The words after "again" change the inputs that they name. */
static GdParse *read_again(GdParse *start)
{
    g_autoptr(GdCall) last = gd_typed_last_call(start->view);

    if (!last) {
        gd_parse_fail(start, start->words->pdata[0], g_strdup(_("There is no action to repeat.")));
        return NULL;
    }

    GdParse *parse = attempt(start, gd_rules_procedure(start->view->rules, last->procedure), NULL);
    for (guint i = 0; i < last->names->len; i++)
        if (!gd_call_get(parse->typed->call, last->names->pdata[i]))
            gd_call_set(parse->typed->call, last->names->pdata[i], last->values->pdata[i]);
    return parse;
}

static GdParse *read_words(const GdParse *model, const GPtrArray *words)
{
    g_autoptr(GdParse) start = parse_new(model, words);
    GdTypedCommand command;

    if (words->len == 0 || !gd_parse_command(start, &command))
        return g_steal_pointer(&start);
    if (command.kind == GD_TYPED_CALL) {
        GdParse *parse =
            command.procedure ? read_call(start, command.procedure) : read_again(start);

        return parse ? parse : g_steal_pointer(&start);
    }
    start->typed->kind = command.kind;
    start->typed->understood = g_strdup(gd_label(command.label));
    if (words->len > 1) {
        const GdTypedWord *spare = words->pdata[1];

        gd_parse_fail(start, spare, g_strdup_printf(_("“%s” is one word too many."), spare->value));
    }
    return g_steal_pointer(&start);
}

/* An input that is left out takes what a form would start with: the unit's last, or the default. */
static void assume_the_rest(GdParse *parse)
{
    GdCall *call = parse->typed->call;

    GD_EACH_INPUT (input, parse->typed->procedure) {
        if (gd_call_get(call, input->id) || !(input->remembered || input->required) ||
            input == gd_procedure_subject(parse->typed->procedure))
            continue;

        g_autoptr(GdRun) probe = gd_probe_new(&parse->context, call);
        const char *likely = gd_probe_applies(probe, input) ? gd_probe_likely(probe, input) : NULL;
        g_autofree char *spelled = likely ? gd_probe_spell(probe, input, likely, NULL) : NULL;
        if (!spelled)
            continue;
        gd_call_set(call, input->id, likely);
        g_hash_table_add(parse->assumed, (gpointer)input->id);
    }

    const GdInput *missing = first_missing(parse);
    if (missing)
        gd_parse_fail(parse, NULL,
                      g_strdup_printf(_("Still needed: %s"), gd_label(missing->label)));
}

static void spell_part(GString *words, const char *label, const char *value, gboolean assumed)
{
    g_string_append(words, " · ");
    /* Translators: an input and its value; the second form marks one that was not typed. */
    g_string_append_printf(words, assumed ? _("%s: [%s]") : _("%s: %s"), label, value);
}

static void spell_queue(GString *words, const char *label, const GPtrArray *queue)
{
    g_autoptr(GString) joined = g_string_new(NULL);

    GD_EACH (const char, each, queue)
        g_string_append_printf(joined, joined->len ? " %s" : "%s", each);
    if (joined->len)
        spell_part(words, label, joined->str, FALSE);
}

static char *spell_call(const GdParse *parse)
{
    const GdProcedure *procedure = parse->typed->procedure;
    const GdCall *call = parse->typed->call;
    g_autoptr(GdRun) probe = gd_probe_new(&parse->context, call);
    GString *words = g_string_new(gd_label(procedure->label));

    GD_EACH_INPUT (input, procedure) {
        const char *value = gd_call_get(call, input->id);
        g_autofree char *spelled = value ? gd_probe_spell(probe, input, value, NULL) : NULL;

        if (spelled)
            spell_part(words, gd_label(input->label), spelled,
                       g_hash_table_contains(parse->assumed, input->id));
    }
    for (guint i = 0; i < call->names->len; i++)
        if (!gd_procedure_input(procedure, call->names->pdata[i]))
            spell_part(words, call->names->pdata[i], call->values->pdata[i], FALSE);
    GD_EACH (GdBend, bend, call->bends) {
        g_autofree char *modifier = g_strdup_printf("%+d", bend->modifier);
        g_autofree char *dice = g_strdup_printf("%+d", bend->extra_dice);
        if (bend->modifier)
            spell_part(words, _("Modifier"), modifier, FALSE);
        if (bend->extra_dice)
            spell_part(words, _("Extra dice"), dice, FALSE);
    }
    spell_queue(words, _("Real dice"), call->dice);
    spell_queue(words, _("Real cards"), call->cards);
    if (call->overrule)
        g_string_append_printf(words, " · %s", _("Overrule"));
    return g_string_free(words, FALSE);
}

static void complete(const GdParse *whole)
{
    int end = (int)strlen(whole->line);
    g_autoptr(GPtrArray) before = g_ptr_array_new();
    GdTypedWord fresh = {.value = "", .start = end, .end = end};
    const GdTypedWord *partial = &fresh;

    GD_EACH (GdTypedWord, word, whole->words) {
        if (word->end == end)
            partial = word;
        else
            g_ptr_array_add(before, word);
    }

    g_autoptr(GdParse) parse = read_words(whole, before);
    gd_parse_complete(parse, partial, whole->typed->completions);
    whole->typed->completing = gd_parse_place(whole, partial->start, partial->end);
}

GdTyped *gd_typed_parse(const GdView *view, const char *line)
{
    gboolean too_long = strlen(line) > GD_TYPED_MAX_BYTES;
    g_autofree char *clean = gd_text_clean(too_long ? "" : line);
    g_autoptr(GPtrArray) words = gd_split_line(clean);
    g_autoptr(GHashTable) named = gd_named_things_new();
    g_autoptr(GdParse) parse =
        read_words(&(GdParse){.view = view, .line = clean, .named = named}, words);
    GdTyped *typed = parse->typed;

    if (too_long)
        gd_parse_fail(parse, &(GdTypedWord){0}, g_strdup(_("The line is too long.")));
    if (typed->call && !typed->problem)
        assume_the_rest(parse);
    if (typed->call && !typed->problem)
        gd_parse_real_dice(parse);
    if (!typed->understood)
        typed->understood = typed->call ? spell_call(parse) : g_strdup("");
    complete(parse);
    return g_steal_pointer(&parse->typed);
}

gboolean gd_typed_locate(const GdTyped *typed, const char *culprit, GdPlace *place)
{
    const GdPlace *found = culprit ? g_hash_table_lookup(typed->places, culprit) : NULL;

    if (found)
        *place = *found;
    return found != NULL;
}

char *gd_typed_usage(const GdProcedure *procedure)
{
    GString *usage = g_string_new(procedure->key ? procedure->key : procedure->id);

    for (int required = TRUE; required >= FALSE; required--) {
        GD_EACH_INPUT (input, procedure) {
            g_autofree char *word =
                input->type == GD_INPUT_SWITCH ? g_strdup(input->id) : g_ascii_strup(input->id, -1);

            if (!!input->required == required)
                g_string_append_printf(usage, required ? " %s" : " [%s]", word);
        }
    }
    return g_string_free(usage, FALSE);
}
