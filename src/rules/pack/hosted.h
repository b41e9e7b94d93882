/* The pack language beside a family that is written in C, its host. The host keeps the turn and its
 * own actions. A house rule adds actions, charts and the like, which the host's book-keeping
 * follows as it does the GM's corrections. */
#pragma once

#include "rules.h"

typedef struct {
    GdFamily family; /* the two together, from gd_pack_host() */
    const GdFamily *host;
    const char *const *phases; /* the host's, in the order of play */
} GdHostedFamily;

/* Fills in `family`, which lasts as long as the program. */
void gd_pack_host(GdHostedFamily *hosted);
/* Whether rules that name the host have anything that only the pack language would read. */
gboolean gd_pack_has_parts_for(const GdHostedFamily *hosted, const GdNode *document);
