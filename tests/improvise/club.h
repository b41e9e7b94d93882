/* A club's game under Any Rules, and ways to read it. */
#pragma once

#include "support.h"

/* Red has guards (24) and militia (12) in the command brigade; Blue has hussars (8). */
GdGame *club_game(void);
/* A counter's or a marker's value as it is shown, or "–". Valid until the next call. */
const char *club_value(GdGame *game, const char *thing, const char *field);
/* A viewer's reminders, a line each. Valid until the next call. */
const char *club_notices(GdGame *game, const char *viewer);
/* All that a viewer can read in the log. Valid until the next call. */
const char *club_log(GdGame *game, const char *viewer);
