/* What a family hands to the panels and the reference sheet. */
#include "rules.h"

static void standing_free(gpointer data)
{
    GdStanding *standing = data;
    g_free(standing->label);
    g_free(standing->value);
    g_free(standing);
}

GdStatus *gd_status_new(void)
{
    GdStatus *status = g_new0(GdStatus, 1);
    status->waiting = g_ptr_array_new();
    status->notices = g_ptr_array_new_with_free_func(g_free);
    status->victory = g_ptr_array_new_with_free_func(standing_free);
    status->pools = g_ptr_array_new_with_free_func(standing_free);
    status->go = g_ptr_array_new_with_free_func(standing_free);
    status->hands = g_ptr_array_new_with_free_func(standing_free);
    return status;
}

void gd_status_free(GdStatus *status)
{
    if (!status)
        return;
    g_ptr_array_unref(status->waiting);
    g_ptr_array_unref(status->notices);
    g_ptr_array_unref(status->victory);
    g_ptr_array_unref(status->pools);
    g_ptr_array_unref(status->go);
    g_ptr_array_unref(status->hands);
    g_free(status->token);
    g_free(status->card);
    g_free(status->prompt);
    g_free(status->next);
    g_free(status->unfinished);
    g_free(status);
}

void gd_standing_add(GPtrArray *list, const char *label, const char *value)
{
    GdStanding standing = {g_strdup(label), g_strdup(value)};
    g_ptr_array_add(list, g_memdup2(&standing, sizeof standing));
}

static void chart_free(gpointer data)
{
    GdChart *chart = data;
    g_ptr_array_unref(chart->rows);
    g_hash_table_unref(chart->users);
    g_free(chart->title);
    g_free(chart->note);
    g_free(chart);
}

GPtrArray *gd_charts_new(void)
{
    return g_ptr_array_new_with_free_func(chart_free);
}

GdChart *gd_chart_add(GPtrArray *charts, const char *title, const char *note)
{
    GdChart *chart = g_new0(GdChart, 1);
    chart->title = g_strdup(title);
    chart->note = g_strdup(note);
    chart->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    chart->users = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    g_ptr_array_add(charts, chart);
    return chart;
}

void gd_chart_row(GdChart *chart, const char *first, ...)
{
    g_autoptr(GStrvBuilder) row = g_strv_builder_new();
    va_list args;
    va_start(args, first);
    for (const char *cell = first; cell; cell = va_arg(args, const char *))
        g_strv_builder_add(row, cell);
    va_end(args);
    g_ptr_array_add(chart->rows, g_strv_builder_end(row));
}
