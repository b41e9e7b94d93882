/* For what is kept about a game outside its file. */
#pragma once

#include "game.h"

/* Words that stay the same for a thing's whole life, and differ for any other that has had its id,
 * in this game or another. NULL if the file cannot be read. */
char *gd_game_identify(GdGame *game, const char *thing, GError **error);
