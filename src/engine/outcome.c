#include "outcome.h"

#include "trace.h"

GdOutcome *gd_outcome_new(void)
{
    GdOutcome *outcome = g_new0(GdOutcome, 1);
    outcome->trace = gd_trace_new();
    outcome->effects = gd_effects_new();
    outcome->measures = g_array_new(FALSE, FALSE, sizeof(GdFact));
    outcome->learned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    outcome->kept = g_ptr_array_new();
    return outcome;
}

GdOutcome *gd_outcome_refusal(const char *message)
{
    GdOutcome *outcome = gd_outcome_new();
    outcome->verdict = GD_REFUSED;
    outcome->message = g_strdup(message);
    return outcome;
}

void gd_outcome_free(GdOutcome *outcome)
{
    if (!outcome)
        return;
    gpointer *kept = outcome->kept->pdata; /* data, destroy, data, destroy... */
    for (guint at = outcome->kept->len; at > 0; at -= 2)
        ((GDestroyNotify)kept[at - 1])(kept[at - 2]);
    g_ptr_array_unref(outcome->kept);
    g_ptr_array_unref(outcome->trace);
    g_array_unref(outcome->effects);
    g_array_unref(outcome->measures);
    g_hash_table_unref(outcome->learned);
    gd_call_free(outcome->call);
    g_free(outcome->message);
    g_free(outcome->culprit);
    g_free(outcome);
}

GdValue gd_outcome_measure(const GdOutcome *outcome, const char *id)
{
    for (guint i = 0; i < outcome->measures->len; i++) {
        const GdFact *measure = &g_array_index(outcome->measures, GdFact, i);
        if (g_str_equal(measure->key, id))
            return measure->value;
    }
    return GD_NO_VALUE;
}
