#include "bench.h"

#include "bench-checks.h"
#include "form.h"
#include "mistakes.h"
#include "odds-bars.h"
#include "parts.h"
#include "pick-list.h"
#include "result-view.h"
#include "sample-row.h"
#include "trial.h"
#include "widgets.h"

#define MOST_MISTAKES_SHOWN 8

struct _GdBench {
    GtkBox parent;
    GtkWidget *mistakes, *trying, *idle, *action_slot, *samples_box, *form_slot, *problem, *odds,
        *result, *buttons, *checks;
    GtkWidget *action, *form, *samples[GD_N_SAMPLES];
    GdWorkshop *workshop;
    GdDesk *desk; /* of the sample game */
    GdTrial *trial;
    GCancellable *running;
    gboolean again, keeps_form; /* the form is being typed in, so its game must stay */
    const GdNode *followed;     /* only to compare */
    GdCall *wanted;
    guint64 seed;
};

G_DEFINE_FINAL_TYPE(GdBench, gd_bench, GTK_TYPE_BOX)

enum { CHECKED, GO_TO, KEEP, ACCEPT, N_SIGNALS };
static guint signals[N_SIGNALS];

static gboolean is_current(GdBench *self)
{
    return self->trial && g_str_equal(self->trial->text, gd_workshop_text(self->workshop));
}

GPtrArray *gd_bench_mistakes(GdBench *self)
{
    return is_current(self) ? gd_mistakes_place(self->workshop, self->trial->diagnostics) : NULL;
}

GdDesk *gd_bench_desk(GdBench *self)
{
    return is_current(self) && gtk_widget_get_sensitive(self->trying) ? self->desk : NULL;
}

/* Showing a trial */

static void on_mistake_clicked(GdBench *self, GObject *button)
{
    g_signal_emit(self, signals[GO_TO], 0, GPOINTER_TO_INT(g_object_get_data(button, "line")));
}

static void show_mistakes(GdBench *self)
{
    g_autoptr(GPtrArray) mistakes = gd_bench_mistakes(self);
    gd_unparent_children(self->mistakes);
    for (guint i = 0; i < MIN(mistakes->len, MOST_MISTAKES_SHOWN); i++) {
        const GdMistake *mistake = mistakes->pdata[i];
        g_autofree char *words = g_strdup_printf(_("%s: %s"), mistake->place, mistake->message);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "child", gd_wrapped_label(words, NULL), NULL);
        gtk_widget_add_css_class(button, mistake->is_warning ? "doubt" : "mistake");
        gd_name_widget(button, words);
        g_object_set_data(G_OBJECT(button), "line", GINT_TO_POINTER(mistake->line));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_mistake_clicked), self);
        gtk_box_append(GTK_BOX(self->mistakes), button);
    }
    gtk_widget_set_visible(self->mistakes, mistakes->len > 0);
}

static void show_form(GdBench *self, GdTrial *trial)
{
    gd_desk_set_game(self->desk, gd_trial_steal_game(trial));
    const GdView *view = gd_desk_view(self->desk);
    gd_form_set_call(GD_FORM(self->form), trial->call);
    for (guint i = 0; i < GD_N_SAMPLES; i++)
        gd_sample_row_show(GD_SAMPLE_ROW(self->samples[i]), view);
    if (trial->call)
        gd_choice_button_show(
            self->action, _("Action"),
            gd_label(gd_rules_procedure(view->rules, trial->call->procedure)->label));
}

/* While there is a mistake, the last trial that worked stays, greyed, so that nothing jumps. */
static void show_trial(GdBench *self, GdTrial *trial)
{
    show_mistakes(self);
    gd_label_show(self->problem, trial->problem);
    gtk_widget_set_sensitive(self->trying, trial->game != NULL);
    gd_bench_checks_run(GD_BENCH_CHECKS(self->checks), trial->game ? trial->text : NULL);
    if (!trial->game)
        return;
    gtk_widget_set_visible(self->trying, trial->call != NULL);
    gtk_widget_set_visible(self->idle, trial->call == NULL);
    gtk_widget_set_visible(self->buttons, trial->result != NULL);
    gd_unparent_children(self->odds);
    GD_EACH (GdSpread, spread, trial->spreads)
        gtk_box_append(GTK_BOX(self->odds), gd_odds_bars_new(spread, gd_game_rules(trial->game)));
    gd_result_view_set(GD_RESULT_VIEW(self->result), trial->result ? trial->result->trace : NULL);
    if (!self->keeps_form)
        show_form(self, trial);
}

/* Running one */

static void run(GdBench *self);

static void run_in_thread(GTask *task, gpointer source, gpointer trial, GCancellable *cancellable)
{
    gd_trial_run(trial, cancellable);
    g_task_return_boolean(task, TRUE);
}

static void on_tried(GObject *source, GAsyncResult *result, gpointer data)
{
    GdBench *self = GD_BENCH(source);
    g_autoptr(GdTrial) trial = data;
    g_clear_object(&self->running);
    if (!self->workshop)
        return;
    if (self->again) {
        run(self);
        return;
    }
    gd_trial_free(self->trial);
    self->trial = g_steal_pointer(&trial);
    show_trial(self, self->trial);
    g_signal_emit(self, signals[CHECKED], 0);
}

static void run(GdBench *self)
{
    self->again = self->running != NULL;
    if (self->running) {
        g_cancellable_cancel(self->running);
        return;
    }
    GdTrial *trial = gd_trial_new(gd_workshop_text(self->workshop));
    trial->seed = self->seed;
    trial->wanted = gd_call_copy(self->wanted);
    for (guint i = 0; i < GD_N_SAMPLES; i++)
        trial->samples[i] = gd_sample_row_get(GD_SAMPLE_ROW(self->samples[i]));
    self->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(self, self->running, on_tried, trial);
    g_task_set_task_data(task, trial, NULL);
    g_task_run_in_thread(task, run_in_thread);
}

static void run_afresh(GdBench *self)
{
    self->keeps_form = FALSE;
    run(self);
}

static void want(GdBench *self, const char *procedure)
{
    gd_call_free(self->wanted);
    self->wanted = gd_call_new(procedure);
}

static void on_reread(GdBench *self)
{
    self->followed = NULL;
}

/* A new action's id follows its name as that is typed. */
static void on_edited(GdBench *self)
{
    const GdNode *root = self->followed ? gd_workshop_root(self->workshop) : NULL;
    const char *id = root && g_ptr_array_find(root->children, self->followed, NULL)
                         ? gd_node_get(self->followed, "id")
                         : NULL;
    if (id && !g_str_equal(id, self->wanted->procedure))
        want(self, id);
    run_afresh(self);
}

static void on_form_changed(GdBench *self)
{
    gd_call_free(self->wanted);
    self->wanted = gd_form_call(GD_FORM(self->form));
    self->keeps_form = self->keeps_form || !self->running;
    run(self);
}

static void on_roll_again(GdBench *self)
{
    self->seed++;
    self->keeps_form = self->keeps_form || !self->running;
    run(self);
}

static void on_keep(GdBench *self)
{
    if (is_current(self) && self->trial->example)
        g_signal_emit(self, signals[KEEP], 0, self->trial->example);
}

static void on_accept(GdBench *self)
{
    g_signal_emit(self, signals[ACCEPT], 0);
}

void gd_bench_follow(GdBench *self, const GdNode *part)
{
    const GdNode *action = gd_part_action_using(part);
    const char *id = gd_node_get(action, "id");
    if (!id)
        return;
    self->followed = action;
    if (g_str_equal(id, self->wanted->procedure))
        return;
    want(self, id);
    run_afresh(self);
}

static void on_action_picked(gpointer data, const GdSuggestion *action)
{
    GdBench *self = data;
    self->followed = NULL;
    want(self, action->value);
    run_afresh(self);
}

static void on_choose_action(GdBench *self)
{
    GPtrArray *actions = gd_suggestions_new();
    GD_EACH (GdProcedure, procedure, gd_desk_view(self->desk)->rules->procedures) {
        if (gd_trial_suits(procedure))
            gd_suggestions_add(actions, gd_label(procedure->label), procedure->id);
    }
    gd_pick_list_show(self->action, actions, on_action_picked, self);
}

void gd_bench_start(GdBench *self, GtkWindow *window, GdWorkshop *workshop)
{
    self->workshop = g_object_ref(workshop);
    self->desk = gd_desk_new(window);
    self->form = gd_form_new(self->desk);
    adw_bin_set_child(ADW_BIN(self->form_slot), self->form);
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(on_form_changed), self);
    g_signal_connect_swapped(self->form, "activate", G_CALLBACK(on_roll_again), self);
    GD_FOLLOW(workshop, "reread", on_reread, self);
    GD_FOLLOW(workshop, "edited", on_edited, self);
    run(self);
}

static void gd_bench_dispose(GObject *object)
{
    GdBench *self = GD_BENCH(object);
    g_cancellable_cancel(self->running);
    g_clear_object(&self->workshop);
    g_clear_pointer(&self->trial, gd_trial_free);
    g_clear_pointer(&self->wanted, gd_call_free);
    if (self->desk)
        gd_desk_set_game(self->desk, NULL);
    g_clear_object(&self->desk);
    G_OBJECT_CLASS(gd_bench_parent_class)->dispose(object);
}

static void gd_bench_class_init(GdBenchClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_bench_dispose;
    signals[CHECKED] = gd_plain_signal(class, "checked");
    signals[ACCEPT] = gd_plain_signal(class, "accept");
    signals[GO_TO] = g_signal_new("go-to", GD_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT);
    signals[KEEP] = g_signal_new("keep", GD_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(GD_TYPE_RESULT_VIEW);
    g_type_ensure(GD_TYPE_BENCH_CHECKS);
    gtk_widget_class_set_template_from_resource(widget, GD_UI("rules/bench.ui"));
    gtk_widget_class_bind_template_child(widget, GdBench, mistakes);
    gtk_widget_class_bind_template_child(widget, GdBench, trying);
    gtk_widget_class_bind_template_child(widget, GdBench, idle);
    gtk_widget_class_bind_template_child(widget, GdBench, action_slot);
    gtk_widget_class_bind_template_child(widget, GdBench, samples_box);
    gtk_widget_class_bind_template_child(widget, GdBench, form_slot);
    gtk_widget_class_bind_template_child(widget, GdBench, problem);
    gtk_widget_class_bind_template_child(widget, GdBench, odds);
    gtk_widget_class_bind_template_child(widget, GdBench, result);
    gtk_widget_class_bind_template_child(widget, GdBench, buttons);
    gtk_widget_class_bind_template_child(widget, GdBench, checks);
    gtk_widget_class_bind_template_callback(widget, on_roll_again);
    gtk_widget_class_bind_template_callback(widget, on_keep);
}

static void gd_bench_init(GdBench *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->checks, "accept", G_CALLBACK(on_accept), self);
    self->seed = 1;
    self->wanted = gd_call_new("");
    self->action = gd_choice_button_new();
    gd_choice_button_show(self->action, _("Action"), "");
    adw_bin_set_child(ADW_BIN(self->action_slot), self->action);
    g_signal_connect_swapped(self->action, "clicked", G_CALLBACK(on_choose_action), self);
    for (guint i = 0; i < GD_N_SAMPLES; i++) {
        self->samples[i] = gd_sample_row_new(i);
        g_signal_connect_swapped(self->samples[i], "changed", G_CALLBACK(run_afresh), self);
        gtk_box_append(GTK_BOX(self->samples_box), self->samples[i]);
    }
}
