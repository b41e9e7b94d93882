#include "weighing.h"

#include "run-private.h"

/* Keys are compared in place of what they stand for. With 64 well mixed bits and at most a million
 * keys, two collide less than once in ten million questions. */
guint64 gd_mix(guint64 key, guint64 number)
{
    key = (key ^ (key >> 29)) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + number + 1;
    key = (key ^ (key >> 32)) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
    return (key ^ (key >> 32)) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
}

guint64 gd_mix_text(guint64 key, const char *text)
{
    for (const char *at = text; at && *at; at++)
        key = gd_mix(key, (guchar)*at);
    return gd_mix(key, text != NULL);
}

const GdWeigher *gd_weigher(const GdRun *run)
{
    const GdOracle *oracle = run->context.oracle;
    return oracle && run->frame.depth == 0 ? oracle->weigher : NULL;
}

gboolean gd_may_fold(const GdRun *run)
{
    return gd_weigher(run) && run->call->bends->len == 0;
}

static guint64 mix_value(guint64 key, GdValue value)
{
    return gd_mix_text(gd_mix(gd_mix(key, value.type), value.number), value.text);
}

/* Each change adds its new value and takes away its old, so only the last of a fact's remains. */
guint64 gd_facts_key(GdRun *run)
{
    for (; run->changes_keyed < run->changes->len; run->changes_keyed++) {
        const GdEffect *change = &g_array_index(run->changes, GdEffect, run->changes_keyed);
        guint64 fact = gd_mix_text(GPOINTER_TO_SIZE(change->key), change->thing);
        run->facts_key += mix_value(fact, change->after) - mix_value(fact, change->before);
    }
    return run->facts_key;
}

static guint64 whole_key(GdRun *run, guint64 key)
{
    key = gd_mix(gd_mix(key, gd_facts_key(run)), run->answers_used);
    return gd_may_fold(run) ? key : gd_mix(gd_mix(key, run->rolls), run->bends_taken);
}

void gd_arrive(GdRun *run, guint64 key)
{
    const GdWeigher *weigher = gd_weigher(run);
    if (gd_is_running(run) && !weigher->arrive(weigher->data, whole_key(run, key)))
        gd_run_stop(run, GD_CUT_SHORT, NULL);
}

void gd_lap(GdRun *run, guint64 key, int passes, gboolean last)
{
    const GdWeigher *weigher = gd_weigher(run);
    if (gd_is_running(run) && !weigher->lap(weigher->data, whole_key(run, key), passes, last))
        gd_run_stop(run, GD_CUT_SHORT, NULL);
}

void gd_foresee(GdRun *run, guint64 key, int sign, int offset)
{
    const GdWeigher *weigher = gd_weigher(run);
    if (gd_is_running(run) && gd_may_fold(run))
        weigher->foresee(weigher->data, whole_key(run, key), sign, offset);
}
