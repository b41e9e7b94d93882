/* Running procedures: the side of a run that the game sees. */
#pragma once

#include "context.h"
#include "outcome.h"
#include "run.h"

/* Leaves the state as it was: the outcome's effects say what would change. */
GdOutcome *gd_engine_run(const GdContext *context, const GdCall *call);

/* A run that only looks, for the hooks of declarations. It holds those inputs of `call` that are
 * valid so far. `call` may be NULL. */
GdRun *gd_probe_new(const GdContext *context, const GdCall *call);
void gd_probe_free(GdRun *probe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdRun, gd_probe_free)

/* Whether the rules allow a procedure now, for that unit if it takes one. */
gboolean gd_probe_offers(GdRun *probe, const GdProcedure *procedure, const GdThing *unit);
/* What a form starts with, as it would be typed, or NULL: the unit's last value, or the default. */
const char *gd_probe_likely(GdRun *probe, const GdInput *input);
/* The things that a pick list offers. */
const GPtrArray *gd_probe_things(GdRun *probe, const GdInput *input);
/* Ends with a NULL id. */
const GdChoice *gd_probe_choices(GdRun *probe, const GdInput *input);
gboolean gd_probe_applies(GdRun *probe, const GdInput *input);
/* Reads one typed value and spells it out in today's language, or fails with the cause. */
char *gd_probe_spell(GdRun *probe, const GdInput *input, const char *typed, GError **error);
gboolean gd_probe_may_order(GdRun *probe, const GdThing *unit, const GdOrder *order);
/* Whether a hook refused the probe, and why. */
const GdOutcome *gd_probe_outcome(const GdRun *probe);
