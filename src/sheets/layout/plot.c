#include "plot.h"

static void series_free(gpointer data)
{
    GdSeries *series = data;
    g_free(series->name);
    g_array_unref(series->values);
    g_free(series);
}

GdPlot *gd_plot_new(const char *x_title, const char *y_title)
{
    GdPlot *plot = g_new(GdPlot, 1);
    *plot = (GdPlot){g_strdup(x_title), g_strdup(y_title), g_ptr_array_new_with_free_func(g_free),
                     g_ptr_array_new_with_free_func(series_free)};
    return plot;
}

void gd_plot_free(GdPlot *plot)
{
    if (!plot)
        return;
    g_free(plot->x_title);
    g_free(plot->y_title);
    g_ptr_array_unref(plot->steps);
    g_ptr_array_unref(plot->series);
    g_free(plot);
}

void gd_plot_add_step(GdPlot *plot, const char *label)
{
    g_ptr_array_add(plot->steps, g_strdup(label));
}

GdSeries *gd_plot_add_series(GdPlot *plot, const char *name)
{
    static const guint32 colours[] = {0x1f4e8c, 0xa8321f, 0x2b6e3f, 0x6b3f8c, 0x8a6200, 0x24707a};
    GdSeries *series = g_new(GdSeries, 1);
    *series = (GdSeries){g_strdup(name), colours[plot->series->len % G_N_ELEMENTS(colours)],
                         g_array_new(FALSE, FALSE, sizeof(gint64))};
    g_ptr_array_add(plot->series, series);
    return series;
}

void gd_series_add(GdSeries *series, gint64 value)
{
    g_array_append_val(series->values, value);
}
