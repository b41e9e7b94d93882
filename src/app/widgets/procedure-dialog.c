#include "procedure-dialog.h"

#include "form.h"
#include "header-case.h"
#include "prompt.h"
#include "scroll-box.h"
#include "trace-view.h"
#include "widgets.h"

#define GD_TYPE_PROCEDURE_DIALOG (gd_procedure_dialog_get_type())
G_DECLARE_FINAL_TYPE(GdProcedureDialog, gd_procedure_dialog, GD, PROCEDURE_DIALOG, AdwWindow)

struct _GdProcedureDialog {
    AdwWindow parent;
    GtkWidget *form_box, *help, *form, *prompt, *result, *cancel, *go;
    GdDesk *desk;
    GdOutcome *outcome; /* which the prompt is showing */
    gboolean has_form;
    GdDoer doer;
    GdDone done;
    gpointer data;
};

G_DEFINE_FINAL_TYPE(GdProcedureDialog, gd_procedure_dialog, ADW_TYPE_WINDOW)

static gboolean has_pieces(const GPtrArray *trace)
{
    GD_EACH (const GdLine, line, trace)
        if (gd_line_pieces(line))
            return TRUE;
    return FALSE;
}

/* A window keeps its first height unless it is told to think again. */
static void fit(GdProcedureDialog *self)
{
    gtk_window_set_default_size(GTK_WINDOW(self), MIN(1000, 38 * gd_font_pixels(self)), -1);
}

static void show_form(GdProcedureDialog *self, gboolean shown)
{
    fit(self);
    gtk_widget_set_visible(self->form_box, shown);
    gtk_widget_set_visible(self->go, shown);
    if (shown && !gd_form_focus(GD_FORM(self->form)))
        gtk_widget_grab_focus(self->go);
}

static void finish(GdProcedureDialog *self, const GdOutcome *outcome)
{
    const GdView *view = gd_desk_view(self->desk);
    g_autoptr(GPtrArray) trace = gd_view_trace(view, outcome->trace);
    if (has_pieces(trace) && gd_desk_page(self->desk) != GD_PAGE_PLAY) {
        show_form(self, FALSE);
        gd_trace_view_set(GD_TRACE_VIEW(self->result), trace);
        gtk_widget_show(self->result);
        gtk_button_set_label(GTK_BUTTON(self->cancel), _("Close"));
        gtk_widget_grab_focus(self->cancel);
    } else {
        gtk_window_destroy(GTK_WINDOW(self));
    }
    if (self->done)
        self->done(self->desk, outcome, self->data);
}

static void show_refusal(GdProcedureDialog *self, const GdOutcome *outcome)
{
    if (self->has_form) {
        gd_form_blame(GD_FORM(self->form), outcome->culprit, outcome->message);
        show_form(self, TRUE);
        return;
    }
    g_autofree char *why = gd_text_render(outcome->message);
    gd_desk_toast(self->desk, why);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Takes the outcome. */
static void follow(GdProcedureDialog *dialog, const GdCall *call, GdOutcome *outcome)
{
    g_autoptr(GdProcedureDialog) self = g_object_ref(dialog);
    G_GNUC_UNUSED g_autoptr(GdOutcome) before = self->outcome;
    self->outcome = outcome;
    if (gd_prompt_show(GD_PROMPT(self->prompt), self->desk, call, outcome)) {
        gd_prompt_focus(GD_PROMPT(self->prompt));
        show_form(self, FALSE);
    } else if (outcome->verdict == GD_DONE) {
        finish(self, outcome);
    } else {
        show_refusal(self, outcome);
    }
}

static GdOutcome *do_as_gm(GdDesk *desk, const GdCall *call, gpointer data)
{
    return gd_desk_do(desk, call);
}

static void on_answered(GdProcedureDialog *self, const GdCall *call)
{
    follow(self, call, self->doer(self->desk, call, self->data));
}

static void on_go(GdProcedureDialog *self)
{
    g_autoptr(GdCall) call = gd_form_call(GD_FORM(self->form));
    if (!call)
        return;
    gd_desk_prepare_call(self->desk, call);
    on_answered(self, call);
}

static void give_up(GdProcedureDialog *self)
{
    gd_prompt_show(GD_PROMPT(self->prompt), self->desk, NULL, NULL);
    if (self->outcome && self->outcome->verdict == GD_NEEDS && self->doer == do_as_gm)
        gd_desk_cancel(self->desk);
    g_clear_pointer(&self->outcome, gd_outcome_free);
}

static void on_cancelled(GdProcedureDialog *self)
{
    give_up(self);
    if (self->has_form)
        show_form(self, TRUE);
    else
        gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean gd_procedure_dialog_close_request(GtkWindow *window)
{
    give_up(GD_PROCEDURE_DIALOG(window));
    return GTK_WINDOW_CLASS(gd_procedure_dialog_parent_class)->close_request(window);
}

static GdProcedureDialog *dialog_new(GdDesk *desk, const GdCall *call, GdDone done, gpointer data)
{
    const GdProcedure *procedure = gd_rules_procedure(gd_desk_view(desk)->rules, call->procedure);
    GdProcedureDialog *self = g_object_new(
        GD_TYPE_PROCEDURE_DIALOG, "transient-for", gd_desk_window(desk), "title",
        procedure && procedure->label ? gd_header(procedure->label) : call->procedure, NULL);
    self->desk = desk;
    self->doer = do_as_gm;
    self->done = done;
    self->data = data;
    self->form = gd_form_new(desk);
    gtk_box_append(GTK_BOX(self->form_box), self->form);
    gd_label_show(self->help, procedure ? gd_label(procedure->help) : NULL);
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(fit), self);
    g_signal_connect_swapped(self->form, "activate", G_CALLBACK(on_go), self);
    GD_FOLLOW(desk, "closing", gtk_window_destroy, self);
    return self;
}

void gd_procedure_dialog_show(GdDesk *desk, const GdCall *call, GdDone done, gpointer data)
{
    const GdView *view = gd_desk_view(desk);
    if (!view || !gd_rules_procedure(view->rules, call->procedure)) {
        gd_procedure_dialog_run(desk, call, done, data); /* which says why not */
        return;
    }
    GdProcedureDialog *dialog = dialog_new(desk, call, done, data);
    dialog->has_form = TRUE;
    gd_form_set_call(GD_FORM(dialog->form), call);
    gtk_window_present(GTK_WINDOW(dialog));
    show_form(dialog, TRUE);
}

void gd_procedure_dialog_run(GdDesk *desk, const GdCall *call, GdDone done, gpointer data)
{
    gd_procedure_dialog_run_by(desk, call, do_as_gm, done, data);
}

void gd_procedure_dialog_run_by(GdDesk *desk, const GdCall *call, GdDoer doer, GdDone done,
                                gpointer data)
{
    g_autoptr(GdCall) prepared = gd_call_copy(call);
    gd_desk_prepare_call(desk, prepared);
    g_autoptr(GdOutcome) outcome = doer(desk, prepared, data);
    if (outcome->verdict == GD_DONE) {
        if (done)
            done(desk, outcome, data);
    } else if (outcome->verdict == GD_NEEDS || outcome->verdict == GD_WARNED) {
        GdProcedureDialog *dialog = dialog_new(desk, prepared, done, data);
        dialog->doer = doer;
        follow(dialog, prepared, g_steal_pointer(&outcome));
        gtk_window_present(GTK_WINDOW(dialog));
    } else {
        g_autofree char *why = gd_text_render(outcome->message);
        gd_desk_toast(desk, why);
    }
}

static void gd_procedure_dialog_finalize(GObject *object)
{
    g_clear_pointer(&GD_PROCEDURE_DIALOG(object)->outcome, gd_outcome_free);
    G_OBJECT_CLASS(gd_procedure_dialog_parent_class)->finalize(object);
}

static void gd_procedure_dialog_class_init(GdProcedureDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_procedure_dialog_finalize;
    GTK_WINDOW_CLASS(class)->close_request = gd_procedure_dialog_close_request;
    g_type_ensure(GD_TYPE_PROMPT);
    g_type_ensure(GD_TYPE_TRACE_VIEW);
    g_type_ensure(GD_TYPE_SCROLL_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("widgets/procedure-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdProcedureDialog, form_box);
    gtk_widget_class_bind_template_child(widget_class, GdProcedureDialog, help);
    gtk_widget_class_bind_template_child(widget_class, GdProcedureDialog, prompt);
    gtk_widget_class_bind_template_child(widget_class, GdProcedureDialog, result);
    gtk_widget_class_bind_template_child(widget_class, GdProcedureDialog, cancel);
    gtk_widget_class_bind_template_child(widget_class, GdProcedureDialog, go);
    gtk_widget_class_bind_template_callback(widget_class, on_go);
    gtk_widget_class_bind_template_callback(widget_class, on_answered);
    gtk_widget_class_bind_template_callback(widget_class, on_cancelled);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void gd_procedure_dialog_init(GdProcedureDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_button_hasten(self->go);
}
