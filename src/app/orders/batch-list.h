/* Actions that the GM lists from the form and then resolves together. */
#pragma once

#include "window.h"

#define GD_TYPE_BATCH_LIST (gd_batch_list_get_type())
G_DECLARE_FINAL_TYPE(GdBatchList, gd_batch_list, GD, BATCH_LIST, GtkBox)

void gd_batch_list_install(GdWindow *window);
/* The one call that does all these GdCalls. */
GdCall *gd_batch_call_new(const GPtrArray *calls);
