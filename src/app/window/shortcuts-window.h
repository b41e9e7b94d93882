/* Every key of the window, and how to type each action of the open game. */
#pragma once

#include "action.h"
#include "desk.h"

void gd_shortcuts_show(GdDesk *desk, const GdActionGroup *groups);
