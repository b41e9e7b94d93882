/* Hiding the GM's secrets on his own screen, and showing it to one player. */
#pragma once

#include "window.h"

/* A button for the header that says whose view this is, while it is not the GM's. */
GtkWidget *gd_viewer_badge_new(GdDesk *desk);
/* From any view to the public one, and from that back to the GM's. */
void gd_viewer_toggle_secrets(GdWindow *window, gpointer unused);
/* Asks for a side or a player, and shows his view. */
void gd_viewer_choose(GdWindow *window, gpointer unused);
