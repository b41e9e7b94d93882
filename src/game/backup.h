/* Copies of a game, made at each turn's end and kept under the GM's data folder. */
#pragma once

#include "game.h"

/* From now on an action does not wait for its backup. Freeing the game does. */
void gd_backup_in_background(GdGame *game);
/* Why a backup could not be made, once; or NULL. */
GError *gd_backup_take_failure(GdGame *game);

/* The newest backup of a game file that opens and checks whole, or NULL. */
char *gd_backup_newest_good(const char *path);
/* Copies a backup to a new file beside `path`, or among the GM's games if that folder cannot be
 * written. Returns the new file's path. The damaged file is left as it is. */
char *gd_backup_restore(const char *backup, const char *path, GError **error);
