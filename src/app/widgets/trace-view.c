#include "trace-view.h"

#include "light-label.h"
#include "pieces.h"
#include "state.h"
#include "text.h"
#include "widgets.h"
#include "wrap-box.h"

/* Moving a whole army can say thousands of things, and each line is a widget. */
#define MOST_LINES 120

struct _GdTraceView {
    GtkBox parent;
};

G_DEFINE_FINAL_TYPE(GdTraceView, gd_trace_view, GTK_TYPE_BOX)

GtkWidget *gd_trace_view_new(void)
{
    return g_object_new(GD_TYPE_TRACE_VIEW, NULL);
}

static GtkWidget *make_line(void)
{
    GtkWidget *line = gd_wrap_box_new(8);
    gtk_widget_set_parent(gd_pieces_new(NULL, 0), line);
    gtk_widget_set_parent(gd_light_label_new(TRUE), line);
    return line;
}

/* The style sheet has a class for each kind of line. */
static void show_line(GtkWidget *row, const GdLine *line)
{
    GtkWidget *pieces = gtk_widget_get_first_child(row);
    const char *class = gd_line_kind_name(line->kind);
    if (!gtk_widget_has_css_class(row, class))
        gtk_widget_set_css_classes(row, (const char *[]){class, NULL});
    const char *faces = gd_line_pieces(line);
    gtk_widget_set_visible(pieces, faces != NULL);
    if (faces)
        gd_pieces_set(GD_PIECES(pieces), faces,
                      line->kind == GD_LINE_CARDS ? 0 : MAX(line->sides, 1));
    g_autofree char *words = faces ? gd_text_render(line->text) : gd_line_render(line);
    gd_label_show(gtk_widget_get_last_child(row), words);
}

/* An action of several parts, each under its own heading, keeps its order. */
static gboolean has_parts(const GPtrArray *trace)
{
    int headings = 0;
    GD_EACH (const GdLine, line, trace)
        headings += line->kind == GD_LINE_HEAD;
    return headings > 1;
}

static GPtrArray *in_reading_order(const GPtrArray *trace)
{
    GPtrArray *lines = g_ptr_array_new();
    gboolean in_parts = has_parts(trace), brief = trace->len > MOST_LINES;
    GD_EACH (GdLine, line, trace)
        if ((in_parts || line->kind != GD_LINE_TABLE) &&
            (!brief || gd_line_is_brief(line) || line->kind == GD_LINE_TABLE))
            g_ptr_array_add(lines, line);
    GD_EACH (GdLine, line, trace)
        if (!in_parts && line->kind == GD_LINE_TABLE)
            g_ptr_array_add(lines, line);
    return lines;
}

void gd_trace_view_set(GdTraceView *self, const GPtrArray *trace)
{
    GdRefill rows = gd_refill_begin(self, make_line);
    g_autoptr(GPtrArray) lines = trace ? in_reading_order(trace) : g_ptr_array_new();
    guint shown = MIN(lines->len, MOST_LINES);
    for (guint i = 0; i < shown; i++)
        show_line(gd_refill_next(&rows), lines->pdata[i]);
    if (trace && shown < trace->len) {
        g_autofree char *text =
            gd_msg_count("The printed log has %d more line.", "The printed log has %d more lines.",
                         trace->len - shown);
        show_line(gd_refill_next(&rows), &(GdLine){.kind = GD_LINE_WORKING, .text = text});
    }
    gd_refill_end(&rows);
}

static void gd_trace_view_class_init(GdTraceViewClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "trace");
}

static void gd_trace_view_init(GdTraceView *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 5);
    /* GTK remembers that an empty, hidden box does not wrap, and later lines would then overlap. */
    GtkWidget *line = make_line();
    gtk_widget_set_visible(line, FALSE);
    gtk_box_append(GTK_BOX(self), line);
}
