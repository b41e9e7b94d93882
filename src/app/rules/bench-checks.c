#include "bench-checks.h"

#include "trial.h"
#include "widgets.h"

#define SETTLE_MILLISECONDS 300 /* the examples wait for a pause in the typing */

typedef struct {
    GStrv (*judge)(const char *text, gboolean *all_well, GCancellable *cancellable);
    GtkWidget *label;
    GCancellable *running;
} Check;

struct _GdBenchChecks {
    GtkBox parent;
    char *text;
    Check examples, battles;
    GtkWidget *button, *accept;
    guint settling;
};

G_DEFINE_FINAL_TYPE(GdBenchChecks, gd_bench_checks, GTK_TYPE_BOX)

typedef struct {
    GStrv (*judge)(const char *text, gboolean *all_well, GCancellable *cancellable);
    char *text;
    gboolean all_well;
} Job;

static void job_free(gpointer data)
{
    g_free(((Job *)data)->text);
    g_free(data);
}

static void judge_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_task_return_pointer(task, job->judge(job->text, &job->all_well, cancellable),
                          (GDestroyNotify)g_strfreev);
}

static void on_judged(GObject *source, GAsyncResult *result, gpointer data)
{
    g_auto(GStrv) lines = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!lines)
        return;
    const Check *check = data;
    const Job *job = g_task_get_task_data(G_TASK(result));
    g_autofree char *words = g_strjoinv("\n", lines);
    gd_label_show(check->label, words);
    gd_set_css_class(check->label, "problem", !job->all_well);
    GdBenchChecks *self = GD_BENCH_CHECKS(source);
    if (check == &self->examples)
        gtk_widget_set_visible(self->accept, !job->all_well);
}

static void stop(Check *check)
{
    g_cancellable_cancel(check->running);
    g_clear_object(&check->running);
}

static void start(GdBenchChecks *self, Check *check)
{
    stop(check);
    check->running = g_cancellable_new();
    Job *job = g_new(Job, 1);
    *job = (Job){check->judge, g_strdup(self->text)};
    g_autoptr(GTask) task = g_task_new(self, check->running, on_judged, check);
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, judge_in_thread);
}

static void on_settled(gpointer data)
{
    GdBenchChecks *self = data;
    self->settling = 0;
    start(self, &self->examples);
}

static void on_play(GdBenchChecks *self)
{
    gd_set_css_class(self->battles.label, "problem", FALSE);
    gd_label_show(self->battles.label, _("Playing…"));
    start(self, &self->battles);
}

static void on_accept(GdBenchChecks *self)
{
    g_signal_emit_by_name(self, "accept");
}

void gd_bench_checks_run(GdBenchChecks *self, const char *text)
{
    if (g_strcmp0(text, self->text) == 0)
        return;
    g_free(self->text);
    self->text = g_strdup(text);
    stop(&self->examples);
    stop(&self->battles);
    g_clear_handle_id(&self->settling, g_source_remove);
    gd_label_show(self->battles.label, NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self), text != NULL);
    if (text)
        self->settling = g_timeout_add_once(SETTLE_MILLISECONDS, on_settled, self);
}

static void gd_bench_checks_dispose(GObject *object)
{
    GdBenchChecks *self = GD_BENCH_CHECKS(object);
    stop(&self->examples);
    stop(&self->battles);
    g_clear_handle_id(&self->settling, g_source_remove);
    g_clear_pointer(&self->text, g_free);
    G_OBJECT_CLASS(gd_bench_checks_parent_class)->dispose(object);
}

static void gd_bench_checks_class_init(GdBenchChecksClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gd_bench_checks_dispose;
    gd_plain_signal(class, "accept");
}

static void gd_bench_checks_init(GdBenchChecks *self)
{
    self->examples = (Check){gd_examples_verdict, gd_sentence_label(NULL)};
    self->battles = (Check){gd_random_verdict, gd_sentence_label(NULL)};
    self->button = gtk_button_new_with_label(_("Play Whole Battles at Random"));
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "sensitive", FALSE,
                 NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(self->examples.label), 20);
    gtk_label_set_max_width_chars(GTK_LABEL(self->battles.label), 20);
    gtk_widget_hide(self->examples.label);
    gtk_widget_hide(self->battles.label);
    gtk_box_append(GTK_BOX(self), self->examples.label);
    self->accept =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Accept the New Results"), "visible", FALSE, NULL);
    g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(on_accept), self);
    gtk_box_append(GTK_BOX(self), self->accept);
    gtk_box_append(GTK_BOX(self), self->battles.label);
    gtk_box_append(GTK_BOX(self), self->button);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_play), self);
}
