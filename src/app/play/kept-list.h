/* The list of actions, kept on disk so that it survives a crash. It is not yet part of the game,
 * so it goes in guidon/lists under the XDG data folder, and not in the game's file. */
#pragma once

#include "game.h"

/* Keeps these GdCalls. With none, it keeps nothing. */
gboolean gd_kept_list_save(GdGame *game, const GPtrArray *calls, GError **error);
/* Adds those that were kept for this game, unless they have been resolved since. */
void gd_kept_list_load(GdGame *game, GPtrArray *calls);
