/* The rules of the open game, to be read. */
#pragma once

#include "desk.h"

#define GD_TYPE_READING_VIEW (gd_reading_view_get_type())
G_DECLARE_FINAL_TYPE(GdReadingView, gd_reading_view, GD, READING_VIEW, AdwBin)

GtkWidget *gd_reading_view_new(GdDesk *desk);
