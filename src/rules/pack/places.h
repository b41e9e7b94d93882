/* Tells the odds where a procedure has got to, so that paths which meet are followed once.
 *
 * Two runs will go on alike if they are at the same step, have the same passes of its loops and the
 * same calls still to finish, and agree on the facts and on every result that is yet to be read. */
#pragma once

#include "steps.h"

/* A step that is running. */
struct PackPlace {
    PackPlace *outer;
    const PackStep *step;
    PackFrame *frame;
    int passes;      /* through the steps within it, begun so far */
    int passes_left; /* of a <repeat>, unless they are not counted */
    guint64 facts;   /* as an <each> began, which decides whom it goes over */
};

/* A step begins one of its tries, counted from 0, none of which depends on those before.
 * `numbers` is a key to what it has worked out for them. */
void pack_roll_off(PackFrame *frame, const PackStep *step, guint64 numbers, int try, int tries);
/* All that is left for the step to do is one roll, whose result is offset + sign × its reading. */
void pack_foresee_result(PackFrame *frame, const PackStep *step, int sign, int offset);
