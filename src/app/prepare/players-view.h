/* Each side's players, and what they command. */
#pragma once

#include "view.h"

#include <gtk/gtk.h>

/* Fills a GtkBox with a section for each side. Its buttons activate "editor.ask" with a call's line
 * and the input to start in. */
void gd_players_fill(GtkWidget *box, const GdView *view);
