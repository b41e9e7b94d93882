/* A scenario's <objective>, <scoring>, <clock>, <table> and <event>. See docs/scenario-format.md.
 */
#pragma once

#include "run.h"

/* Reads them, once the forces are in place. A mistake is refused with its file and line. */
void gd_umpire_read(GdRun *run, const GdNode *scenario);
/* Appends them as they were before the battle began: no points scored, and no dice rolled. */
void gd_umpire_write(GdNode *scenario, const GdRules *rules, const GdState *state);
