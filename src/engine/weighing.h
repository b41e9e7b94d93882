/* What a rule can tell the odds, so that they need not try every way its dice can fall.
 *
 * A key stands for all that the rest of the run depends on besides the facts, which are added here.
 * Paths that reach the same key are followed once. A rule that says nothing still gets its odds. */
#pragma once

#include "context.h"

struct GdWeigher {
    const char *measure; /* the only one that is wanted */
    gboolean counts_passes;
    gboolean (*is_new)(gpointer data);
    /* These two return FALSE when the run need go no further. */
    gboolean (*arrive)(gpointer data, guint64 key);
    gboolean (*lap)(gpointer data, guint64 key, int passes, gboolean last);
    void (*foresee)(gpointer data, guint64 key, int sign, int offset);
    gpointer data;
};

guint64 gd_mix(guint64 key, guint64 number);
guint64 gd_mix_text(guint64 key, const char *text);

/* NULL unless exact odds of this very procedure are being worked out. */
const GdWeigher *gd_weigher(const GdRun *run);
/* Whether a rule may make other requests than it does in play, with the same chances. It may not
 * when the GM has bent a roll, since he names it by its number. */
gboolean gd_may_fold(const GdRun *run);
/* The same for runs whose facts are now the same, however they came to be. */
guint64 gd_facts_key(GdRun *run);

/* The run has reached a point that other paths may reach. It stops if one has. */
void gd_arrive(GdRun *run, guint64 key);
/* The same at the start of a pass of a loop whose key leaves out which pass it is. The chance that
 * it would take all its `passes` is left out of the odds, which say how large it is. */
void gd_lap(GdRun *run, guint64 key, int passes, gboolean last);
/* What follows the next roll depends only on the key and on offset + sign × its reading. The odds
 * can then merge its outcomes without running them. */
void gd_foresee(GdRun *run, guint64 key, int sign, int offset);
