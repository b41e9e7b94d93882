/* A window for a second screen or a projector. It reads the game only through the public view. */
#pragma once

#include "desk.h"

#define GD_TYPE_PLAYERS_WINDOW (gd_players_window_get_type())
G_DECLARE_FINAL_TYPE(GdPlayersWindow, gd_players_window, GD, PLAYERS_WINDOW, AdwWindow)

/* Opens it, filling another screen if there is one. It closes with the desk's window. */
GdPlayersWindow *gd_players_window_open(GdDesk *desk);
/* Shows the clock from zero, or hides it, as the preference says. */
void gd_players_window_reset_clock(GdPlayersWindow *self);
