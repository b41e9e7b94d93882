/* How long each result of a procedure matters: from its step to the last that reads it.
 *
 * Steps are numbered as they are written. What is read inside a loop that began after it was named
 * matters until that loop ends. */
#pragma once

#include "steps.h"

typedef enum {
    PACK_SPAN_PLAIN, /* a step with no steps in it, or one that runs them once: <if>, <call> */
    PACK_SPAN_REPEAT,
    PACK_SPAN_EACH,
    PACK_SPAN_OTHER, /* if it runs steps, it may remember anything between them */
} PackSpanKind;

/* A step with all that is in it. */
typedef struct PackSpan {
    const PackLives *lives;
    const struct PackSpan *outer;
    const PackStep *step; /* once it is checked */
    PackSpanKind kind;
    int first, last;
    int named_before, named_after; /* slots */
    gboolean words_only;           /* a <say>, which no outcome depends on */
    const char *measure;           /* of a <report> */
} PackSpan;

/* The checker calls this for each name of a slot in an expression. */
void pack_note_reading(PackScope *scope, int slot);

/* Whether a step makes no difference to a measure. */
gboolean pack_span_is_idle(const PackSpan *span, const char *measure);
/* The later <report> of a measure, if what it will give is settled as this step begins; or NULL. */
const PackStep *pack_settled_report(const PackSpan *span, const char *measure);
/* A bit for each slot that can matter to a measure: as the step begins, or once it is done. */
guint64 pack_live_before(const PackSpan *span, const char *measure);
guint64 pack_live_after(const PackSpan *span, const char *measure);
/* The same as a pass of a loop begins. */
guint64 pack_live_within(const PackSpan *span, const char *measure);
/* In how many places that matter a slot is read. One in a loop counts as two. */
int pack_readings(const PackLives *lives, int slot, const char *measure);
