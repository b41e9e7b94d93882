/* The entries of the log that stand, each with who acted and what it cost, as far as the viewer
 * was told. */
#pragma once

#include "view.h"

/* Things are the view's. One that the viewer's lines do not name is NULL. */
typedef struct {
    GdEntry *entry; /* with only the lines that he may read */
    GdCall *call;   /* whole, to be run again; never to be printed */
    const GdThing *actor, *target;
    const GdThing *activated; /* the unit or side whose turn it became */
    GPtrArray *arrived;       /* units */
    int losses;               /* figures that units in the view lost */
    int advantage;            /* those of the actor's enemies, less those of his own side */
} GdDeed;

/* Oldest first. Unref the array. */
GPtrArray *gd_deeds(const GdView *view, GdSpan span, GError **error);
/* The advantage to a side in some GdEffects, counting only the units in `state`. */
int gd_advantage(const GArray *effects, const GdState *state, const GdThing *side);
gboolean gd_deed_is(const GdDeed *deed, const char *procedure);
gboolean gd_line_names(const GdLine *line, const GdThing *thing);
