/* The second screen, which the players watch. */
#pragma once

#include <gtk/gtk.h>

/* Shows a window full screen there, and leaves the keyboard with the GM's window. With no second
 * screen, it is shown as any other window is. */
void gd_present_on_projector(GtkWindow *window, GtkWindow *gm_window);
