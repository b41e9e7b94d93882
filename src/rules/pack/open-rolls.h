/* For odds, a roll of dice with many sides is left open until it is read. A comparison or a chart
 * then asks only which side of its limits the roll fell, and any other use asks for the total. So
 * three percentile rolls are a few paths, and not a million. */
#pragma once

#include "steps.h"

/* Makes the step's result `offset` more than these dice, unrolled. FALSE if it should roll them. */
gboolean pack_leave_open(PackFrame *frame, const PackStep *step, const GdDice *dice, int offset);
/* For pack_variable(): finds the total, unless one of the next three is looking at it. */
void pack_close_roll(PackFrame *frame, const PackExpr *variable);
/* The two sides of a comparison. */
void pack_eval_sides(PackFrame *frame, const PackExpr *comparison, PackValue *a, PackValue *b);
/* A value by which a chart is read. */
PackValue pack_eval_banded(PackFrame *frame, const PackExpr *expr, const PackAxis *axis);
/* Makes one roll of those in a sum that are alike and are read nowhere else. */
void pack_gather_rolls(PackFrame *frame, const PackExpr *sum);
guint64 pack_mix_open(guint64 key, const PackRoll *roll);
