/* A command or a side as a whole: its general, its break point and its points. */
#pragma once

#include "run.h"

/* The first leader in play who is directly under it, or NULL. */
GdThing *gd_general_of(const GdRules *rules, const GdThing *formation);
/* Wiped out, or out of the fight. One that merely left the table is not. */
gboolean gd_unit_is_lost(const GdThing *unit);
/* The one that the GM has given it, if any, against its units lost, leaders aside. */
GdBreakPoint gd_plain_break_point(const GdRules *rules, const GdThing *formation);
/* Gives a side points, or with a minus takes them away, and says so. `why` is a text, or NULL. */
void gd_award(GdRun *run, GdThing *side, int points, const char *why);
