#include "examples-view.h"

#include "examples.h"
#include "trace-view.h"
#include "widgets.h"

/* Each has a view of its own, since a view gathers what to do on the table at its end. */
static void add_action(GtkWidget *box, GPtrArray *lines)
{
    if (lines->len == 0)
        return;
    GtkWidget *trace = gd_trace_view_new();
    gd_trace_view_set(GD_TRACE_VIEW(trace), lines);
    gtk_box_append(GTK_BOX(box), trace);
    g_ptr_array_set_size(lines, 0);
}

static GtkWidget *working(const GdExampleResult *result)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_add_css_class(box, "rules-chart");
    GD_EACH (char, text, result->setting)
        gtk_box_append(GTK_BOX(box), gd_text_label(text, "dim-label"));
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    GD_EACH (GdLine, line, result->trace) {
        if (line->kind == GD_LINE_HEAD)
            add_action(box, lines);
        g_ptr_array_add(lines, line);
    }
    add_action(box, lines);
    return box;
}

static GtkWidget *example_row(const GdExampleResult *result)
{
    GtkWidget *row = adw_expander_row_new();
    const char *help = gd_label(gd_node_get(result->node, "help"));
    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(row), FALSE);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), gd_label(result->label));
    adw_expander_row_set_subtitle(
        ADW_EXPANDER_ROW(row),
        result->passed ? help : _("With these rules it does not come out as it was written."));
    if (!result->passed)
        adw_expander_row_set_icon_name(ADW_EXPANDER_ROW(row), "dialog-warning-symbolic");
    adw_expander_row_add_row(ADW_EXPANDER_ROW(row), working(result));
    return row;
}

GtkWidget *gd_examples_view_new(const GdRules *rules)
{
    g_autoptr(GPtrArray) results = gd_examples_run(rules);
    if (results->len == 0)
        return NULL;
    GtkWidget *list = gtk_list_box_new();
    gtk_list_box_set_selection_mode(GTK_LIST_BOX(list), GTK_SELECTION_NONE);
    gtk_widget_add_css_class(list, "boxed-list");
    gd_name_widget(list, _("Worked Examples"));
    GD_EACH (GdExampleResult, result, results)
        gtk_list_box_append(GTK_LIST_BOX(list), example_row(result));
    return list;
}
