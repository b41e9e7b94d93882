/* Hiding the GM's secrets on his own screen, and showing it to one player. */
#pragma once

#include "desk.h"

/* Makes a button with a label say whose view this is, while it is not the GM's. */
void gd_viewer_badge_start(GtkButton *badge, GdDesk *desk);
/* From any view to the public one, and from that back to the GM's. */
void gd_viewer_toggle_secrets(GdDesk *desk);
/* Asks for a side or a player, and shows his view. */
void gd_viewer_choose(GdDesk *desk);
