/* The armies that the GM keeps. */
#pragma once

#include "army.h"
#include "catalog.h"

/* A checked <army>, by its path or by the name of one that the GM keeps. */
GdNode *gd_army_load(const char *name_or_path, GError **error);

/* Writes a side or a command to a new file among the GM's armies, and returns its path. A NULL
 * `name` takes the part's own. */
char *gd_army_keep(GdGame *game, const GdThing *part, const char *name, GError **error);
/* The GM's armies: an array that owns its GdListings. */
GPtrArray *gd_army_listings(void);
