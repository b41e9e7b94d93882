/* The search above the log.
 *
 * Signals: "found" (GPtrArray *entries), oldest first, which the handler takes; NULL when the
 * search is over. */
#pragma once

#include "desk.h"

#define GD_TYPE_LOG_SEARCH (gd_log_search_get_type())
G_DECLARE_FINAL_TYPE(GdLogSearch, gd_log_search, GD, LOG_SEARCH, GtkBox)

void gd_log_search_start(GdLogSearch *self, GdDesk *desk);
void gd_log_search_begin(GdLogSearch *self);
