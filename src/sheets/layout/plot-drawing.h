/* A plot drawn on a screen, or as marks for a page. */
#pragma once

#include "ink.h"

/* With its axes and key, as on paper. Text is 9 units high: scale `cr` for a screen. */
void gd_plot_draw(const GdPlot *plot, cairo_t *cr, double width, double height, gboolean dark);

void gd_ink_plot(GdInk *ink, const GdPlot *plot, double width, double height);
