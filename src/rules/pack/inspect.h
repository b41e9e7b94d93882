/* Asking about a game in the language of packs, whichever family plays it. */
#pragma once

#include "rules.h"

/* The value of an expression that calls things by their ids, as an author would write it: 3, yes
 * or an id. Compiling it adds to the rules, so they must be the caller's own copy. */
char *gd_pack_inspect(const GdRules *rules, GdState *state, const char *source, GError **error);
/* The same for a condition. If it does not hold, the error says so. */
gboolean gd_pack_confirm(const GdRules *rules, GdState *state, const char *source, GError **error);
