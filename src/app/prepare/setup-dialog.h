/* The one confirmation between choosing a scenario and its first turn. */
#pragma once

#include "desk.h"

/* For a scenario by id or path. It makes the file and starts the game. */
void gd_setup_dialog_show(GdDesk *desk, const char *scenario);
