/* An action's result, with the answer first: what to do on the table, then what came of it, the
 * dice and the arithmetic. A long one has its working folded away. */
#pragma once

#include "trace.h"

#include <gtk/gtk.h>

#define GD_TYPE_RESULT_VIEW (gd_result_view_get_type())
G_DECLARE_FINAL_TYPE(GdResultView, gd_result_view, GD, RESULT_VIEW, GtkBox)

/* One for a screen that nobody can click: it never offers to unfold. */
GtkWidget *gd_result_view_new_still(void);
/* Copies the lines, so filter them with gd_view_trace() first. `trace` may be NULL. */
void gd_result_view_set(GdResultView *self, const GPtrArray *trace);
/* Shows the working if it is folded, or folds it again. */
void gd_result_view_toggle(GdResultView *self);
