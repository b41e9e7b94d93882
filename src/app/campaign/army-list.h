/* The armies as they stand. */
#pragma once

#include "campaign-blocks.h"

#include <gtk/gtk.h>

/* Makes a GtkListView show sides, units and named figures. Returns its selection, borrowed. */
GtkSingleSelection *gd_army_list_set_up(GtkListView *list);
/* Keeps the selection where it can. `search` may be "". */
void gd_army_list_fill(GtkSingleSelection *list, const GdCampaign *campaign, const char *search);
/* The id of the selected thing, or NULL. */
const char *gd_army_list_selected(GtkSingleSelection *list);
