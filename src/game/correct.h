/* The procedure `set`: the GM's correction of any value. */
#pragma once

#include "run.h"

#define GD_SET_FIGURES "figures" /* a unit's able figures, which are no single fact */
#define GD_SET_GENERAL "general"
#define GD_SET_BREAK_POINT "break-point"
#define GD_SET_BASE "base"

/* "able", then each GdLoss. Ends with a NULL id. */
extern const GdChoice gd_figure_conditions[];

void gd_correct(GdRun *run);
/* Whether some kind of thing has a value of that id under every rule set. */
gboolean gd_correct_knows(const char *id);
/* Declares a value that things have under every rule set, such as a name, without its choices.
 * FALSE if this thing has none, or the rules have a stat or state of that id. */
gboolean gd_correct_describe(const GdRules *rules, const GdThing *thing, const char *id,
                             GdInput *input);
