/* Naming the figures that come off the table. */
#pragma once

#include "run.h"

/* A unit's able figures that have names, to be taken before it suffers losses. */
const GPtrArray *gd_named_figures(GdRun *run, const GdThing *unit);
/* A text for `count` figures lost, with those of `named` who are among them: "3 figures",
 * "Major Dundee", or "3 figures, including Major Dundee,". */
const char *gd_fallen_phrase(GdRun *run, int count, const GPtrArray *named);
