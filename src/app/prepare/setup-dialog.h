/* The one confirmation between choosing a scenario and its first turn. */
#pragma once

#include "desk.h"
#include "games.h"

/* For a scenario by id or path. It makes the file and starts the game. */
void gd_setup_dialog_show(GdDesk *desk, const char *scenario);
/* A new game among the GM's, in a file named for its title and the day. */
GdGame *gd_setup_create_game(const char *title, const GdSetup *setup, GError **error);
