/* What a player may do for himself, and what he is told of it. */
#pragma once

#include "view.h"

/* The answer to anything that is the GM's to do. */
GdOutcome *gd_player_refusal(void);
/* Runs a player's call on his own copy of the game, so that no refusal or warning can tell him a
 * secret. If it is done, its `call` is the one to make on the real game. */
GdOutcome *gd_player_try(GdGame *game, const char *player, const GdCall *call);
/* A new outcome with no more of the real one than he may know: its verdict and his lines. */
GdOutcome *gd_player_outcome(GdGame *game, const char *player, const GdOutcome *real);
