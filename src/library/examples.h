/* A rule set's worked examples: playing them, and writing one down. See docs/rules/examples.md.
 *
 * Loading rules never reads their examples, so one that a house rule has outdated stops nothing. */
#pragma once

#include "engine.h"

#define GD_MAX_EXAMPLES 200
#define GD_MAX_EXAMPLE_LINES 200 /* elements within one */

typedef struct {
    const GdNode *node; /* the <example>, in the rules' document */
    const char *label;  /* for gd_label() */
    gboolean passed;
    GPtrArray *mistakes; /* GdDiagnostic, each at the line that did not come out */
    GPtrArray *setting;  /* texts: its units as they begin, and its options */
    GPtrArray *trace;    /* GdLine: what its actions said, secrets and refusals included */
} GdExampleResult;

/* Plays each from a fresh start, with the pack's own values and not the GM's book. An array that
 * owns its GdExampleResults. */
GPtrArray *gd_examples_run(const GdRules *rules);
/* Changes the dice and the expected values of each <example> in `written` to what the rules now
 * give. One that fails in another way, as by a refusal or its words, fails still. */
void gd_examples_accept(const GdRules *rules, GdNode *written);

/* An action that was done, as a new <example> with the units that it names or changes, its dice,
 * and its results. `before` is the state that it ran on, without its effects. The id is made from
 * the label, and is none that the rules have. It holds stats and states, but not the rules' own
 * book-keeping or the GM's bends, so play it once to see that it stands. */
GdNode *gd_example_record(const GdRules *rules, GdState *before, const GdOutcome *outcome,
                          const char *label);
