/* The players' window's account of each side: its score, its losses and its units' markers. */
#pragma once

#include "view.h"

#include <gtk/gtk.h>

void gd_side_board_fill(GtkBox *box, const GdView *view, const GdStatus *status);
