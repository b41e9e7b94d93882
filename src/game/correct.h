/* The procedure `set`: the GM's correction of any value. */
#pragma once

#include "run.h"

#define GD_SET_FIGURES "figures" /* a unit's able figures, which are no single fact */

/* "able", then each GdLoss. Ends with a NULL id. */
extern const GdChoice gd_figure_conditions[];

void gd_correct(GdRun *run);
/* Declares a value that things have under every rule set, such as a name, without its choices.
 * FALSE if this thing has none, or the rules have a stat or state of that id. */
gboolean gd_correct_describe(const GdRules *rules, const GdThing *thing, const char *id,
                             GdInput *input);
