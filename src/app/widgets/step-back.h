/* Going back one batch of dice, one draw or one answer in an action that is under way. */
#pragma once

#include "desk.h"

/* The call as it was before the last thing that the GM gave it, or NULL if he has given nothing. */
GdCall *gd_step_back(GdDesk *desk, const GdCall *call);
