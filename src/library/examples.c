#include "examples.h"

#include "example-setup.h"
#include "games.h"
#include "notation.h"
#include "pack/inspect.h"

/* One example in play. */
typedef struct {
    GdContext context;
    GdExampleResult *result;
    GdOutcome *last; /* of the latest <do>, or NULL */
} Trial;

static const char *const expect_attributes[] = {"of", "that", "says", "refused", NULL};

static GdExampleResult *result_new(const GdNode *node)
{
    GdExampleResult *result = g_new(GdExampleResult, 1);
    *result = (GdExampleResult){.node = node,
                                .label = gd_node_label(node),
                                .mistakes = gd_diagnostics_new(),
                                .setting = g_ptr_array_new_with_free_func(g_free),
                                .trace = gd_trace_new()};
    return result;
}

static void result_free(gpointer data)
{
    GdExampleResult *result = data;
    g_ptr_array_unref(result->mistakes);
    g_ptr_array_unref(result->setting);
    g_ptr_array_unref(result->trace);
    g_free(result);
}

/* A bare number would be read off the GM's own tape. */
static char *in_rules_unit(const Trial *trial, const GdInput *input, const char *written)
{
    if (!input || input->type != GD_INPUT_DISTANCE || written[strspn(written, "0123456789.")])
        return g_strdup(written);
    GdScale scale = gd_rules_scale(trial->context.rules, trial->context.state);
    g_autofree char *nought = gd_distance_spell(0, scale);
    return g_strconcat(written, nought + 1, NULL);
}

static GdCall *read_call(const Trial *trial, const GdNode *node)
{
    static const char *const own[] = {"procedure", "rolls", "draws", "answers", NULL};
    GdCall *call = gd_call_new(gd_node_get(node, "procedure"));
    const GdProcedure *procedure = gd_rules_procedure(trial->context.rules, call->procedure);
    g_autoptr(GPtrArray) values = gd_example_values(node, own);
    GD_EACH (GdNode, value, values) {
        const char *id = gd_node_get(value, "of");
        g_autofree char *typed = in_rules_unit(
            trial, procedure ? gd_procedure_input(procedure, id) : NULL, gd_node_get(value, "is"));
        gd_call_set(call, id, typed);
    }
    if (gd_node_get(node, "rolls"))
        gd_call_add_dice(call, gd_node_get(node, "rolls"));
    if (gd_node_get(node, "draws"))
        gd_call_add_cards(call, gd_node_get(node, "draws"));
    const char *answers = gd_node_get(node, "answers");
    g_auto(GStrv) each = g_strsplit(answers ? answers : "", ",", -1);
    for (char **answer = each; *answer; answer++)
        gd_call_add_answer(call, g_strstrip(*answer));
    call->ask_dice = call->ask_cards = call->force = TRUE;
    return call;
}

static gboolean is_stopped(const GdOutcome *outcome)
{
    return outcome->verdict == GD_REFUSED || outcome->verdict == GD_WARNED;
}

static gboolean expects_refusal(const GdNode *example, guint after)
{
    for (guint i = after + 1; i < example->children->len; i++) {
        const GdNode *node = example->children->pdata[i];
        if (g_str_equal(node->name, "do"))
            break;
        if (g_str_equal(node->name, "expect") && gd_node_get(node, "refused"))
            return TRUE;
    }
    return FALSE;
}

/* The order of play is the last thing to refuse, so that an example need not wait for its turn. */
static GdOutcome *attempt(const Trial *trial, GdCall *call, gboolean to_be_refused)
{
    g_autoptr(GdOutcome) forced = gd_engine_run(&trial->context, call);
    if (!to_be_refused || is_stopped(forced))
        return g_steal_pointer(&forced);
    call->force = FALSE;
    return gd_engine_run(&trial->context, call);
}

static gboolean note_stop(const Trial *trial, const GdNode *node)
{
    GPtrArray *mistakes = trial->result->mistakes;
    const GdNeed *need = trial->last->need;
    g_autofree char *words = need ? gd_need_describe(need) : gd_text_render(trial->last->message);
    if (!need)
        return gd_diagnose(mistakes, node, _("The action is refused. %s"), words);
    return gd_diagnose(mistakes, node, _("The action needs more in “%s”. %s"),
                       need->kind == GD_NEED_DICE ? "rolls" : "draws", words);
}

static gboolean act(Trial *trial, const GdNode *node, gboolean to_be_refused)
{
    if (!gd_node_get(node, "procedure"))
        return gd_diagnose(trial->result->mistakes, node, _("<%s> needs the attribute “%s”."),
                           node->name, "procedure");
    g_autoptr(GdCall) call = read_call(trial, node);
    g_clear_pointer(&trial->last, gd_outcome_free);
    const GdOutcome *outcome = trial->last = attempt(trial, call, to_be_refused);
    GD_EACH (GdLine, line, outcome->trace)
        if (line->kind != GD_LINE_OVERRULE)
            gd_trace_add_copy(trial->result->trace, line);
    if (is_stopped(outcome))
        gd_trace_add(trial->result->trace, GD_LINE_NOTE, NULL, outcome->message);
    if (outcome->verdict != GD_DONE)
        return to_be_refused || note_stop(trial, node);
    gd_effects_apply(outcome->effects, trial->context.state);
    return TRUE;
}

/* Case aside, and however a distance is marked. */
static char *comparable(const char *words)
{
    g_autofree char *plain = gd_notation_plain(words);
    g_autofree char *folded = gd_text_fold(plain);
    GString *text = g_string_new(folded);
    g_string_replace(text, "\"", "in", 0);
    g_string_replace(text, " cm", "cm", 0);
    return g_string_free(text, FALSE);
}

/* An example holds in every language, so the words are sought as written and as shown. */
static gboolean text_says(const char *text, const char *words)
{
    g_autofree char *sought = comparable(words);
    g_autofree char *written = gd_text_render_as_written(text);
    g_autofree char *shown = gd_text_render(text);
    g_autofree char *both = g_strconcat(written, "\n", shown, NULL);
    g_autofree char *said = comparable(both);
    return strstr(said, sought) != NULL;
}

static gboolean trace_says(const GPtrArray *trace, const char *words)
{
    GD_EACH (GdLine, line, trace)
        if (text_says(line->text, words))
            return TRUE;
    return FALSE;
}

static gboolean same_value(const char *found, const char *expected)
{
    int a = 0, b = 0;
    if (gd_parse_number(found, &a) && gd_parse_number(expected, &b))
        return a == b;
    if (gd_parse_switch(found, &a) && gd_parse_switch(expected, &b))
        return a == b;
    return g_ascii_strcasecmp(found, expected) == 0;
}

static char *reported(const Trial *trial, const char *id, GError **error)
{
    GdValue value = gd_outcome_measure(trial->last, id);
    if (value.type == GD_VALUE_TEXT)
        return gd_text_render_as_written(value.text);
    if (value.type == GD_VALUE_NUMBER)
        return gd_value_to_string(value);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (guint i = 0; i < trial->last->measures->len; i++)
        g_ptr_array_add(known, (gpointer)g_array_index(trial->last->measures, GdFact, i).key);
    g_autofree char *hint = gd_text_suggest(id, known);
    gd_fail(error, _("The action reports no “%s”.%s"), id, hint);
    return NULL;
}

static char *find_value(const Trial *trial, const char *owner, const char *id, GError **error)
{
    if (!owner)
        return reported(trial, id, error);
    g_autofree char *name = g_strconcat(owner, ".", id, NULL);
    return gd_pack_inspect(trial->context.rules, trial->context.state, name, error);
}

static void expect_value(const Trial *trial, const char *owner, const GdNode *value,
                         const GdNode *node)
{
    const char *id = gd_node_get(value, "of"), *expected = gd_node_get(value, "is");
    g_autofree char *name = owner ? g_strconcat(owner, ".", id, NULL) : g_strdup(id);
    g_autoptr(GError) error = NULL;
    g_autofree char *found = find_value(trial, owner, id, &error);
    if (!found)
        gd_diagnose(trial->result->mistakes, node, "%s", error->message);
    else if (!same_value(found, expected))
        gd_diagnose(trial->result->mistakes, node, _("“%s” is %s, not %s."), name,
                    *found ? found : "–", expected);
}

static void expect_words(const Trial *trial, const GdNode *node)
{
    GPtrArray *mistakes = trial->result->mistakes;
    const char *says = gd_node_get(node, "says"), *refused = gd_node_get(node, "refused");
    if (says && !trace_says(trial->last->trace, says))
        gd_diagnose(mistakes, node, _("The action does not say “%s”."), says);
    if (refused && !is_stopped(trial->last)) {
        gd_diagnose(mistakes, node, _("The action is not refused."));
    } else if (refused && !text_says(trial->last->message, refused)) {
        g_autofree char *words = gd_text_render(trial->last->message);
        gd_diagnose(mistakes, node, _("The action is refused in other words. %s"), words);
    }
}

static void expect(const Trial *trial, const GdNode *node)
{
    GPtrArray *mistakes = trial->result->mistakes;
    const char *owner = gd_node_get(node, "of"), *that = gd_node_get(node, "that");
    g_autoptr(GPtrArray) values = gd_example_values(node, expect_attributes);
    gboolean of_words = gd_node_get(node, "says") || gd_node_get(node, "refused");
    if (!trial->last && (of_words || (!owner && values->len > 0))) {
        gd_diagnose(mistakes, node, _("This <expect> needs a <do> above it."));
        return;
    }
    if (!that && !of_words && values->len == 0)
        gd_diagnose(mistakes, node, _("Say what to expect, as in figures=\"9\" or says=\"…\"."));
    if (of_words)
        expect_words(trial, node);
    GD_EACH (GdNode, value, values)
        expect_value(trial, owner, value, node);
    g_autoptr(GError) error = NULL;
    if (that && !gd_pack_confirm(trial->context.rules, trial->context.state, that, &error))
        gd_diagnose(mistakes, node, "%s", error->message);
}

static guint count_elements(const GdNode *node)
{
    guint count = node->children->len;
    GD_EACH (GdNode, child, node->children)
        count += count_elements(child);
    return count;
}

static void play(GdGame *game, GdExampleResult *result)
{
    const GdNode *example = result->node;
    g_autoptr(GdState) state = gd_state_copy(gd_game_state(game));
    Trial trial = {gd_game_context(game), result};
    trial.context.state = state;
    if (!gd_example_set_up(&trial.context, example, result->setting, result->mistakes))
        return;
    GD_EACH (GdNode, node, example->children) {
        if (g_str_equal(node->name, "expect"))
            expect(&trial, node);
        else if (g_str_equal(node->name, "do") &&
                 !act(&trial, node, expects_refusal(example, node_at)))
            break;
    }
    g_clear_pointer(&trial.last, gd_outcome_free);
}

/* A draft with no forces, for its own copy of the rules and the GM's tools. */
static GdGame *empty_game(const GdRules *rules, GError **error)
{
    g_autoptr(GdNode) scenario = gd_node_new("scenario");
    gd_node_set(scenario, "id", "example");
    gd_node_set(scenario, "title", N_("Example"));
    gd_node_insert(scenario, -1, gd_node_copy(rules->document));
    GdGame *game = gd_game_create(
        NULL, &(GdSetup){.document = scenario, .seeded = TRUE, .seed = 1, .draft = TRUE}, error);
    if (game)
        g_hash_table_remove_all(gd_game_rules(game)->book);
    return game;
}

GPtrArray *gd_examples_run(const GdRules *rules)
{
    GPtrArray *results = g_ptr_array_new_with_free_func(result_free);
    if (!gd_node_child(rules->document, "example", NULL))
        return results;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game = empty_game(rules, &error);
    GD_EACH (GdNode, node, rules->document->children) {
        if (!g_str_equal(node->name, "example") || results->len > GD_MAX_EXAMPLES)
            continue;
        GdExampleResult *result = result_new(node);
        if (results->len == GD_MAX_EXAMPLES || count_elements(node) > GD_MAX_EXAMPLE_LINES)
            gd_diagnose(result->mistakes, node,
                        _("Rules can have at most %d examples, of %d elements each."),
                        GD_MAX_EXAMPLES, GD_MAX_EXAMPLE_LINES);
        else if (!game)
            gd_diagnose(result->mistakes, node, "%s", error->message);
        else
            play(game, result);
        result->passed = result->mistakes->len == 0;
        g_ptr_array_add(results, result);
    }
    return results;
}

/* Accepting new results */

/* Its own dice and cards serve as far as they fit, and Guidon supplies the rest. */
static void renew_chance(const Trial *trial, GdNode *node)
{
    g_autoptr(GdCall) call = read_call(trial, node);
    g_autoptr(GdOutcome) outcome = gd_engine_run(&trial->context, call);
    if (outcome->verdict == GD_DONE)
        return;
    call->ask_dice = call->ask_cards = FALSE;
    for (;;) {
        gd_outcome_free(outcome);
        outcome = gd_engine_run(&trial->context, call);
        GPtrArray *given = call->dice->len ? call->dice : call->cards;
        if (outcome->verdict == GD_DONE)
            break;
        if (given->len == 0)
            return;
        g_ptr_array_remove_index(given, given->len - 1);
    }
    g_autoptr(GdNode) record =
        gd_example_record(trial->context.rules, trial->context.state, outcome, "");
    gd_node_set(node, "rolls", gd_node_get(gd_node_child(record, "do", NULL), "rolls"));
    gd_node_set(node, "draws", gd_node_get(gd_node_child(record, "do", NULL), "draws"));
}

static void renew_values(const Trial *trial, GdNode *node)
{
    const char *owner = gd_node_get(node, "of");
    g_autoptr(GPtrArray) values = gd_example_values(node, expect_attributes);
    GD_EACH (GdNode, value, owner || trial->last ? values : NULL) {
        const char *id = gd_node_get(value, "of"), *expected = gd_node_get(value, "is");
        g_autoptr(GError) error = NULL;
        g_autofree char *found = id && expected ? find_value(trial, owner, id, &error) : NULL;
        if (!found || same_value(found, expected))
            continue;
        GdNode *child = NULL;
        GD_EACH (GdNode, each, node->children)
            child = gd_node_is(each, "of", id) ? each : child;
        gd_node_set(child ? child : node, child ? "is" : id, found);
    }
}

static void renew(GdGame *game, GdNode *example)
{
    g_autoptr(GdState) state = gd_state_copy(gd_game_state(game));
    Trial trial = {gd_game_context(game), result_new(example)};
    trial.context.state = state;
    gboolean stands =
        gd_example_set_up(&trial.context, example, trial.result->setting, trial.result->mistakes);
    GD_EACH (GdNode, node, stands ? example->children : NULL) {
        if (g_str_equal(node->name, "expect"))
            renew_values(&trial, node);
        if (!g_str_equal(node->name, "do"))
            continue;
        gboolean to_be_refused = expects_refusal(example, node_at);
        if (!to_be_refused && gd_node_get(node, "procedure"))
            renew_chance(&trial, node);
        if (!act(&trial, node, to_be_refused))
            break;
    }
    g_clear_pointer(&trial.last, gd_outcome_free);
    result_free(trial.result);
}

void gd_examples_accept(const GdRules *rules, GdNode *written)
{
    g_autoptr(GdGame) game = empty_game(rules, NULL);
    guint count = 0;
    GD_EACH (GdNode, node, game ? written->children : NULL) {
        if (g_str_equal(node->name, "example") && count++ < GD_MAX_EXAMPLES &&
            count_elements(node) <= GD_MAX_EXAMPLE_LINES)
            renew(game, node);
    }
}
