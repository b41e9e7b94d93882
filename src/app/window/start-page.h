/* The first page: scenarios to start, and games to go on with. */
#pragma once

#include "desk.h"

#define GD_TYPE_START_PAGE (gd_start_page_get_type())
G_DECLARE_FINAL_TYPE(GdStartPage, gd_start_page, GD, START_PAGE, AdwBin)

GtkWidget *gd_start_page_new(GdDesk *desk);
