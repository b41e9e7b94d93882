/* The workshop's text, with completion of the pack's own names and its mistakes marked. */
#pragma once

#include "workshop.h"

#include <adwaita.h>

#define GD_TYPE_SOURCE_VIEW (gd_source_view_get_type())
G_DECLARE_FINAL_TYPE(GdSourceView, gd_source_view, GD, SOURCE_VIEW, AdwBin)

GdSourceView *gd_source_view_new(GdWorkshop *workshop);
void gd_source_view_mark(GdSourceView *self, const GPtrArray *mistakes);
/* Focuses it, and moves to a line unless that is 0. */
void gd_source_view_go_to(GdSourceView *self, int line);
