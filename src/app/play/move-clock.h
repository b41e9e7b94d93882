/* The countdown of a go that the rules time. It waits for the GM's word, warns as time runs out,
 * and is not kept in the game's file. Both widgets hide themselves while no go is timed. */
#pragma once

#include "desk.h"

/* Shows the time left. A click starts the clock, or stops it for the while. */
GtkWidget *gd_move_clock_button_new(GdDesk *desk);
/* The same time, for the players to see. */
GtkWidget *gd_move_clock_label_new(GdDesk *desk);
