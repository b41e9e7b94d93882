/* Opening, moving and closing the game, and what to do when its file fails. */
#pragma once

#include "desk.h"

/* Says what is wrong if it cannot, and offers a backup of a damaged file. */
void gd_open_game(GdDesk *desk, const char *path);
/* Opens the game that was open when the program last failed to end in good order. */
void gd_recover_game(GdDesk *desk);
void gd_ask_to_open_game(GdDesk *desk);
void gd_ask_to_move_game(GdDesk *desk);
void gd_close_game(GdDesk *desk);
/* From now on, puts each fault of the desk's file to the GM, with a way out. */
void gd_guard_game_file(GdDesk *desk);
