/* The search above the log. */
#pragma once

#include "window.h"

#define GD_TYPE_LOG_SEARCH (gd_log_search_get_type())
G_DECLARE_FINAL_TYPE(GdLogSearch, gd_log_search, GD, LOG_SEARCH, GtkBox)

GtkWidget *gd_log_search_new(GdWindow *window);
void gd_log_search_begin(GdLogSearch *self);
