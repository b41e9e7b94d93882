/* One of the bench's two sample units: its type, its figures and a marker. It emits "changed". */
#pragma once

#include "trial.h"

#include <gtk/gtk.h>

#define GD_TYPE_SAMPLE_ROW (gd_sample_row_get_type())
G_DECLARE_FINAL_TYPE(GdSampleRow, gd_sample_row, GD, SAMPLE_ROW, GtkBox)

GtkWidget *gd_sample_row_new(guint index);
/* The caller takes its strings. */
GdSample gd_sample_row_get(GdSampleRow *self);
/* Shows the unit as a sample game has it, and keeps nothing of the view. */
void gd_sample_row_show(GdSampleRow *self, const GdView *view);
