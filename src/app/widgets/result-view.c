#include "result-view.h"

#include "state.h"
#include "trace-view.h"
#include "widgets.h"

#define MOST_UNFOLDED 12 /* lines besides the answer */
#define MOST_LARGE 3     /* lines of an answer in the largest type */
#define MOST_ROLLS 2     /* that stay in sight when the working is folded */

struct _GdResultView {
    GtkBox parent;
    GdTraceView *answer, *rest;
    GtkWidget *fold;
    GPtrArray *trace;
    gboolean is_unfolded, is_still;
};

G_DEFINE_FINAL_TYPE(GdResultView, gd_result_view, GTK_TYPE_BOX)

#define KIND(name) (1U << GD_LINE_##name)
#define OUTCOMES (KIND(RESULT) | KIND(EVENT))
#define ROLLS (KIND(DICE) | KIND(CARDS))
#define STORY (KIND(HEAD) | OUTCOMES | KIND(OVERRULE) | KIND(NOTE))
#define EVERYTHING (~0U)

static void add_lines(GPtrArray *lines, const GPtrArray *trace, guint kinds)
{
    GD_EACH (GdLine, line, trace)
        if (kinds & (1U << line->kind))
            g_ptr_array_add(lines, line);
}

static guint count(const GPtrArray *trace, guint kinds)
{
    guint found = 0;
    GD_EACH (const GdLine, line, trace)
        found += (kinds >> line->kind) & 1;
    return found;
}

/* With nothing to do on the table, what came of it is the answer, if that is soon said. */
static guint answer_kinds(const GPtrArray *trace)
{
    if (count(trace, KIND(TABLE)) > 0 || count(trace, KIND(HEAD)) > 1 ||
        count(trace, OUTCOMES) > MOST_LARGE)
        return KIND(TABLE);
    return OUTCOMES;
}

/* An action that ends a phase has that phase's last business before the next one's heading. */
static gboolean has_parts(const GPtrArray *trace)
{
    for (guint i = 1; i < trace->len; i++)
        if (((GdLine *)trace->pdata[i])->kind == GD_LINE_HEAD)
            return count(trace, KIND(HEAD)) > 1 || count(trace, ROLLS) > 1;
    return FALSE;
}

/* Several rolls stay beside their arithmetic, and several parts under their headings. */
static void add_in_full(GPtrArray *lines, const GPtrArray *trace, guint kinds)
{
    if (has_parts(trace)) {
        add_lines(lines, trace, kinds);
        return;
    }
    guint first = count(trace, ROLLS) == 1 ? ROLLS : 0;
    add_lines(lines, trace, kinds & STORY);
    add_lines(lines, trace, first);
    add_lines(lines, trace, kinds & ~STORY & ~first);
}

static void show(GdResultView *self)
{
    const GPtrArray *trace = self->trace;
    guint leading = answer_kinds(trace), others = EVERYTHING & ~leading;
    guint kept = others & (STORY | (count(trace, ROLLS) <= MOST_ROLLS ? ROLLS : 0));
    guint folded = count(trace, others) > MOST_UNFOLDED ? count(trace, others & ~kept) : 0;
    g_autoptr(GPtrArray) answer = g_ptr_array_new();
    g_autoptr(GPtrArray) rest = g_ptr_array_new();

    add_lines(answer, trace, leading);
    add_in_full(rest, trace, folded > 0 && !self->is_unfolded ? kept : others);
    gd_trace_view_set(self->answer, answer);
    gd_trace_view_set(self->rest, rest);
    gtk_widget_set_visible(GTK_WIDGET(self->answer), answer->len > 0);
    gd_set_css_class(self->answer, "long", answer->len > MOST_LARGE);

    g_autofree char *offer = g_strdup_printf(
        ngettext("Show the Working (%u line)", "Show the Working (%u lines)", folded), folded);
    gtk_widget_set_visible(self->fold, folded > 0 && !self->is_still);
    if (folded > 0)
        gd_button_show(self->fold, self->is_unfolded ? _("Hide the Working") : offer, NULL);
}

void gd_result_view_set(GdResultView *self, const GPtrArray *trace)
{
    g_ptr_array_set_size(self->trace, 0);
    GD_EACH (const GdLine, line, trace)
        gd_trace_add_copy(self->trace, line);
    self->is_unfolded = FALSE;
    show(self);
}

void gd_result_view_toggle(GdResultView *self)
{
    self->is_unfolded = !self->is_unfolded;
    show(self);
}

GtkWidget *gd_result_view_new_still(void)
{
    GdResultView *self = g_object_new(GD_TYPE_RESULT_VIEW, NULL);
    self->is_still = TRUE;
    return GTK_WIDGET(self);
}

static void gd_result_view_finalize(GObject *object)
{
    g_ptr_array_unref(GD_RESULT_VIEW(object)->trace);
    G_OBJECT_CLASS(gd_result_view_parent_class)->finalize(object);
}

static void gd_result_view_class_init(GdResultViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gd_result_view_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "result");
}

static void gd_result_view_init(GdResultView *self)
{
    self->trace = gd_trace_new();
    self->answer = GD_TRACE_VIEW(gd_trace_view_new());
    self->rest = GD_TRACE_VIEW(gd_trace_view_new());
    self->fold = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, "halign", GTK_ALIGN_START,
                              "visible", FALSE, NULL);
    g_signal_connect_swapped(self->fold, "clicked", G_CALLBACK(gd_result_view_toggle), self);
    gtk_widget_add_css_class(GTK_WIDGET(self->answer), "answer");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->answer));
    gtk_box_append(GTK_BOX(self), self->fold);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rest));
}
