/* What the side panel shows under the values: a general, points, a colour, and imported details. */
#pragma once

#include "roster.h"

#include <gtk/gtk.h>

/* Fills a GtkBox for things of one kind, or none. A colour activates "editor.do" with a call's
 * line, and Enter in an entry activates "panel.apply". */
void gd_particulars_fill(GtkWidget *box, const GPtrArray *things);
/* The calls that store what has been typed: an array that owns them. */
GPtrArray *gd_particulars_changes(GtkWidget *box);
