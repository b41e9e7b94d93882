/* What must hold of any state: the one check, for opening a file and for committing to it. */
#pragma once

#include "state.h"

/* gd_state_check() for a state that passed it before these effects were applied. */
gboolean gd_state_check_effects(const GdState *state, const GArray *effects, GError **error);
