/* A line chart, such as each side's strength by turn. It reads in black and white too. */
#pragma once

#include <glib.h>

typedef struct {
    char *name;
    guint32 colour; /* 0xRRGGBB; at first, one by its place in the plot */
    GArray *values; /* gint64, one for each step; a series may end early */
} GdSeries;

/* All strings are plain words in today's language. */
typedef struct {
    char *x_title, *y_title;
    GPtrArray *steps;  /* the labels along the bottom */
    GPtrArray *series; /* GdSeries */
} GdPlot;

GdPlot *gd_plot_new(const char *x_title, const char *y_title);
void gd_plot_free(GdPlot *plot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdPlot, gd_plot_free)

void gd_plot_add_step(GdPlot *plot, const char *label);
GdSeries *gd_plot_add_series(GdPlot *plot, const char *name);
void gd_series_add(GdSeries *series, gint64 value);
