/* What muster.c and muster-unit.c share. See forces.h. */
#pragma once

#include "forces.h"
#include "names.h"

/* What the commands around an element say of its arrival. */
typedef struct {
    const GdNode *arrives; /* the nearest with that attribute, or NULL */
    const char *group, *enters;
} GdMarch;

struct GdMuster {
    GdRun *run;
    GdMusterMode mode;
    GHashTable *written_ids, *written_numbers; /* saved for the elements that have them */
    GdRegister *taken;
    GHashTable *players; /* an id as written to the player */
    GHashTable *groups;  /* an `arrives-with` as written to its new name */
    GdMarch march;
    GPtrArray *units;
    GPtrArray *left_out;
    gboolean alone; /* in the game, so that a clash is the document's own mistake */
};

/* The element's own id if it is free; otherwise one made from that, its name or `fallback`. */
const char *gd_muster_id(GdMuster *muster, const GdNode *node, const char *fallback);
/* Sets the element's name and notes. */
void gd_muster_words(GdMuster *muster, GdThing *thing, const GdNode *node);
/* In an army made for other rules, notes something that these lack, and returns TRUE. */
gboolean gd_muster_leaves_out(GdMuster *muster, const char *id);
GdThing *gd_muster_unit(GdMuster *muster, const GdNode *node, GdThing *parent);
