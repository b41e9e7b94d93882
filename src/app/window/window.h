/* The main window: a header bar and the pages, round one desk. */
#pragma once

#include "desk.h"

#define GD_TYPE_WINDOW (gd_window_get_type())
G_DECLARE_FINAL_TYPE(GdWindow, gd_window, GD, WINDOW, AdwApplicationWindow)

GdWindow *gd_window_new(GtkApplication *application);
/* The same one for the window's whole life. */
GdDesk *gd_window_desk(GdWindow *self);
