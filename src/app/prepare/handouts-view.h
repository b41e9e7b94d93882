/* A scenario's pictures, and what each side is told of the enemy. */
#pragma once

#include "desk.h"

/* Fills a GtkBox, or with a NULL view empties it. Its buttons activate "editor.do". */
void gd_handouts_fill(GtkWidget *box, GdDesk *desk, const GdView *view);
