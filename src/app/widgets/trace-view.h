/* A trace with its dice drawn as dice and its cards as cards. Sizes follow the font size. */
#pragma once

#include "trace.h"

#include <gtk/gtk.h>

#define GD_TYPE_TRACE_VIEW (gd_trace_view_get_type())
G_DECLARE_FINAL_TYPE(GdTraceView, gd_trace_view, GD, TRACE_VIEW, GtkBox)

GtkWidget *gd_trace_view_new(void);
/* Shows every line, so filter them with gd_view_trace() first. What to do on the table comes
 * last. It keeps nothing of the array, which may be NULL. */
void gd_trace_view_set(GdTraceView *self, const GPtrArray *trace);
