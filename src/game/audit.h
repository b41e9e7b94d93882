/* What must hold of any state: the one check, for opening a file and for committing to it. */
#pragma once

#include "state.h"

/* Whether the things of a state fit together, as everything that reads one assumes. */
gboolean gd_state_check(const GdState *state, GError **error);
/* gd_state_check() for a state that passed it before these effects were applied. */
gboolean gd_state_check_effects(const GdState *state, const GArray *effects, GError **error);
