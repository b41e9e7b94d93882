/* Every action of the window, in the order of the menus and of the list of shortcuts. */
#pragma once

#include "action.h"

extern const GdActionGroup gd_commands[];
