/* The practice game: a real game in a file of its own, with a coach. Closing it, or the program,
 * keeps the GM's place. Leaving it or finishing it does not. */
#pragma once

#include "desk.h"

/* Goes on from where he was, or else starts afresh, as it does if the game is open already. */
void gd_practice_open(GdDesk *desk);
/* From now on, the coach is at the foot of `box` whenever the desk has the practice game. */
void gd_practice_follow(GdDesk *desk, GtkBox *box);
gboolean gd_game_is_practice(const GdGame *game);

/* The step that he would go on from, counted from 1; or 0. */
int gd_practice_step(void);
gboolean gd_practice_was_finished(void);
