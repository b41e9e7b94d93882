/* A run's surroundings, its words and its refusals. */
#include "run-private.h"

GdState *gd_run_state(const GdRun *run)
{
    return run->context.state;
}

GdThing *gd_run_game(const GdRun *run)
{
    return gd_state_game(run->context.state);
}

const GdRules *gd_run_rules(const GdRun *run)
{
    return run->context.rules;
}

const GdProcedure *gd_run_procedure(const GdRun *run)
{
    return run->frame.procedure;
}

const GdCall *gd_run_call(const GdRun *run)
{
    return run->frame.call;
}

gpointer gd_run_host(const GdRun *run)
{
    return run->context.host;
}

gboolean gd_is_running(const GdRun *run)
{
    return run->outcome->verdict == GD_DONE;
}

gpointer gd_keep(GdRun *run, gpointer data, GDestroyNotify destroy)
{
    if (data) {
        g_ptr_array_add(run->outcome->kept, data);
        g_ptr_array_add(run->outcome->kept, (gpointer)destroy);
    }
    return data;
}

GPtrArray *gd_list(GdRun *run)
{
    return gd_keep(run, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

const char *gd_run_copy(GdRun *run, const char *string)
{
    return gd_keep(run, g_strdup(string), g_free);
}

int gd_turn(const GdRun *run)
{
    return gd_get_int(gd_run_game(run), FACT_TURN);
}

gboolean gd_in_phase(const GdRun *run, const char *phase)
{
    return gd_is(gd_run_game(run), FACT_PHASE, phase);
}

int gd_number(const GdRun *run, const char *id)
{
    return gd_rules_number(run->context.rules, id);
}

const char *gd_setting(const GdRun *run, const char *option)
{
    return gd_rules_setting(run->context.rules, run->context.state, option);
}

gboolean gd_setting_on(const GdRun *run, const char *option)
{
    return g_str_equal(gd_setting(run, option), "yes");
}

int gd_setting_int(const GdRun *run, const char *option)
{
    int number = 0;
    gd_parse_int(gd_setting(run, option), &number);
    return number;
}

static gboolean is_quiet(const GdRun *run)
{
    return run->context.oracle != NULL;
}

const char *gd_phrase(GdRun *run, const char *format, ...)
{
    if (is_quiet(run))
        return "";
    va_list args;
    va_start(args, format);
    char *text = gd_msg_valist(format, args);
    va_end(args);
    return gd_keep(run, text, g_free);
}

const char *gd_plural(GdRun *run, const char *singular, const char *plural, int count)
{
    return is_quiet(run) ? "" : gd_keep(run, gd_msg_count(singular, plural, count), g_free);
}

const char *gd_label_phrase(GdRun *run, const char *label)
{
    return is_quiet(run) ? "" : gd_keep(run, gd_msg_label(label), g_free);
}

const char *gd_title(GdRun *run, const GdThing *thing)
{
    return is_quiet(run) ? "" : gd_keep(run, gd_thing_title(thing), g_free);
}

const char *gd_length(GdRun *run, int hundredths)
{
    if (is_quiet(run))
        return "";
    GdScale scale = gd_rules_scale(run->context.rules, run->context.state);
    return gd_keep(run, gd_msg_distance(hundredths, scale), g_free);
}

const char *gd_join(GdRun *run, const char *list, const char *item)
{
    if (!list || !*list)
        return item ? item : "";
    if (!item || !*item)
        return list;
    return gd_keep(run, g_strconcat(list, ", ", item, NULL), g_free);
}

const char *gd_format(GdRun *run, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *string = g_strdup_vprintf(format, args);
    va_end(args);
    return gd_keep(run, string, g_free);
}

void gd_run_show(GdRun *run, GdLineKind kind, const char *text, int sides, const char *faces)
{
    if (is_quiet(run) || !gd_is_running(run))
        return;
    GdLine *line = gd_trace_add(run->outcome->trace, kind, gd_run_line_audience(run, text), text);
    line->sides = sides;
    line->faces = g_strdup(faces);
}

void gd_say(GdRun *run, GdLineKind kind, const char *format, ...)
{
    if (is_quiet(run) || !gd_is_running(run))
        return;
    va_list args;
    va_start(args, format);
    g_autofree char *text = gd_msg_valist(format, args);
    va_end(args);
    gd_run_show(run, kind, text, 0, NULL);
}

void gd_measure(GdRun *run, const char *id, GdValue value)
{
    const GdOracle *oracle = run->context.oracle;
    if (!gd_is_running(run) || run->frame.depth > 0)
        return;
    if (oracle && oracle->measured && !oracle->measured(oracle->data, id, value)) {
        gd_run_stop(run, GD_CUT_SHORT, NULL);
        return;
    }
    GdFact measure = {g_intern_string(id), value};
    measure.value.text = (char *)gd_run_copy(run, value.text);
    g_array_append_val(run->outcome->measures, measure);
}

void gd_count_steps(GdRun *run, int steps)
{
    run->outcome->steps += steps;
}

void gd_learn(GdRun *run, const char *key, const char *value)
{
    if (gd_is_running(run))
        g_hash_table_insert(run->outcome->learned, g_strdup(key), g_strdup(value));
}

const char *gd_recall(const GdRun *run, const char *key)
{
    const char *learned = g_hash_table_lookup(run->outcome->learned, key);
    return learned ? learned : g_hash_table_lookup(run->context.rules->book, key);
}

const GArray *gd_run_changes(const GdRun *run)
{
    return run->changes;
}

GData **gd_run_memos(GdRun *run)
{
    return &run->memos;
}

void gd_run_once_at_end(GdRun *run, void (*step)(GdRun *run))
{
    if (run->frame.depth == 0)
        step(run);
    else
        run->at_end = step;
}

void gd_run_restate(GdRun *run, const char *input, const char *value)
{
    if (run->frame.depth == 0 && run->outcome->call)
        gd_call_set(run->outcome->call, input, value);
}

void gd_run_amends(GdRun *run, gint64 entry)
{
    run->outcome->amends = entry;
}

void gd_run_adopt_rules(GdRun *run, GdRules *rules)
{
    run->context.rules = gd_keep(run, rules, (GDestroyNotify)gd_rules_free);
}

/* Takes the message. Only the first stop counts: what follows it runs on made-up values. */
void gd_run_stop(GdRun *run, GdVerdict verdict, char *message)
{
    if (!gd_is_running(run)) {
        g_free(message);
        return;
    }
    run->outcome->verdict = verdict;
    run->outcome->message = message;
    run->outcome->culprit = message ? g_strdup(run->blamed) : NULL;
}

void gd_blame(GdRun *run, const char *input)
{
    run->blamed = gd_run_copy(run, input);
}

gboolean gd_refuse(GdRun *run, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    gd_run_stop(run, GD_REFUSED, gd_msg_valist(format, args));
    va_end(args);
    return FALSE;
}

gboolean gd_refuse_error(GdRun *run, GError *error)
{
    gd_run_stop(run, GD_REFUSED, gd_text_clean(error->message));
    g_error_free(error);
    return FALSE;
}

static gboolean warn(GdRun *run, gboolean waived, char *message)
{
    if (!waived && !run->call->overrule && run->warnings_waived++ >= run->call->waived) {
        gd_run_stop(run, GD_WARNED, message);
        return FALSE;
    }
    gd_say(run, GD_LINE_OVERRULE, "The GM overrules: %s", message);
    g_free(message);
    run->blamed = NULL;
    return gd_is_running(run);
}

gboolean gd_warn(GdRun *run, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *message = gd_msg_valist(format, args);
    va_end(args);
    return warn(run, FALSE, message);
}

gboolean gd_warn_order(GdRun *run, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *message = gd_msg_valist(format, args);
    va_end(args);
    gboolean stops_here = gd_is_running(run);
    if (warn(run, run->call->force, message))
        return TRUE;
    run->outcome->out_of_order |= stops_here;
    return FALSE;
}
