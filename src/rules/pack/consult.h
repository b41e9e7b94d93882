/* Steps that belong to a row of a chart or to a mark on a damage track, and so are run by whatever
 * procedure comes to it. They may lead to each other, and to themselves, a few times over. */
#pragma once

#include "steps.h"

#define PACK_MAX_CHAIN 8 /* such steps running within each other */

/* consult.c */

/* The charts' inputs, sentences and conditions: after the formulas, and before any procedure. */
void pack_check_chart_wording(Pack *pack);
/* After all procedures. */
void pack_check_chart_steps(Pack *pack);
/* A stand-in for the procedure that such steps are not part of. */
PackProcedure *pack_host_new(Pack *pack, const GdNode *node);
/* Runs them, unless the chain is too long. */
void pack_run_chained(PackFrame *inner, const GPtrArray *steps);
/* The chart that a row or a cell goes on to, or NULL. */
const PackChart *pack_chart_after(const Pack *pack, const PackChart *chart, int row, int column);

/* track-steps.c */

void pack_check_marks(Pack *pack);
