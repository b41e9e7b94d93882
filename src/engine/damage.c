#include "damage.h"

#include "run-private.h"

static const char *victim_in(const char *key)
{
    if (g_str_has_prefix(key, FACT_DAMAGE_PREFIX))
        return key + strlen(FACT_DAMAGE_PREFIX);
    if (g_str_has_prefix(key, FACT_SECRET_DAMAGE_PREFIX))
        return key + strlen(FACT_SECRET_DAMAGE_PREFIX);
    return NULL;
}

int gd_damage_dealt(const GdThing *unit, const GdThing *victim)
{
    g_return_val_if_fail(unit != NULL, 0);
    gint64 figures = 0;
    for (guint i = 0; i < unit->n_facts; i++) {
        const char *id = victim_in(unit->facts[i].key);
        if (id && (!victim || g_str_equal(id, victim->id)))
            figures += unit->facts[i].value.number;
    }
    return (int)MIN(figures, G_MAXINT);
}

void gd_damage_credit(GdRun *run, GdThing *unit, const GdThing *victim, int figures)
{
    /* Revealing a unit must not uncover what it did, or suffered, while it was hidden. */
    gboolean secret = gd_thing_audience(unit) || gd_thing_audience(victim);
    const char *prefix = secret ? FACT_SECRET_DAMAGE_PREFIX : FACT_DAMAGE_PREFIX;
    gd_tally(run, unit, gd_format(run, "%s%s", prefix, victim->id), figures);
}

void gd_damage_credit_action(GdRun *run, const GdThing *victim, int figures)
{
    const GdProcedure *procedure = gd_run_procedure(run);
    if (run->context.oracle || !procedure || procedure->group != GD_GROUP_PLAY)
        return;
    for (const GdInput *input = procedure->inputs; input && input->id; input++) {
        GdThing *unit = gd_in_thing(run, input->id);
        if (unit && unit->kind == GD_KIND_FIGURE)
            unit = unit->parent;
        if (unit && unit->kind == GD_KIND_UNIT && gd_thing_side(unit) != gd_thing_side(victim)) {
            gd_damage_credit(run, unit, victim, figures);
            return;
        }
    }
}
