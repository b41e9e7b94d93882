#include "edit-panel.h"

#include "form.h"
#include "header-case.h"
#include "particulars.h"
#include "widgets.h"

struct _GdEditPanel {
    GtkBox parent;
    GtkWidget *title, *help, *holder, *apply, *particulars;
    GdForm *form;
    GdDesk *desk;
    GdDone done;
    gpointer data;
    gboolean has_tool, settled;
};

G_DEFINE_FINAL_TYPE(GdEditPanel, gd_edit_panel, GTK_TYPE_BOX)

static guint closed_signal;

static void clear(GdEditPanel *self)
{
    gd_form_set_call(self->form, NULL);
    gd_particulars_fill(self->particulars, NULL);
    self->has_tool = self->settled = FALSE;
}

static char *title_of(const GPtrArray *things)
{
    if (things->len == 1)
        return gd_thing_name(things->pdata[0]);
    return g_strdup_printf(ngettext("%d selected", "%d selected", things->len), things->len);
}

static const char *help_for(const GPtrArray *things)
{
    if (things->len > 1)
        return _("What you change here changes in all of them.");
    if (things->len == 1 && gd_has(things->pdata[0], FACT_UNSETTLED))
        return _("Its size is a guess. Change it here, or press = in the list and Enter if it is "
                 "right.");
    return NULL;
}

void gd_edit_panel_inspect(GdEditPanel *self, const GPtrArray *things)
{
    const GdView *view = gd_desk_view(self->desk);
    g_autoptr(GPtrArray) alike = g_ptr_array_new();
    if (view && things)
        GD_EACH (GdThing, thing, things)
            if (thing->kind == ((GdThing *)things->pdata[things->len - 1])->kind)
                g_ptr_array_add(alike, thing);
    clear(self);
    gtk_widget_set_visible(GTK_WIDGET(self), things != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self), alike->len > 0);
    g_autofree char *title = alike->len ? title_of(alike) : NULL;
    gd_label_show(self->title, title);
    gd_label_show(self->help, help_for(alike));
    gd_particulars_fill(self->particulars, alike);
    if (view && alike->len > 0)
        gd_form_set_values(self->form, gd_values_form_of_things(view, alike, GD_VALUES_PREPARING));
}

void gd_edit_panel_open(GdEditPanel *self, const GdCall *call, const char *input)
{
    const GdView *view = gd_desk_view(self->desk);
    const GdProcedure *procedure = gd_rules_procedure(view->rules, call->procedure);
    if (!procedure) /* the rules would not compile */
        return;
    clear(self);
    self->has_tool = TRUE;
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_widget_set_sensitive(GTK_WIDGET(self), TRUE);
    gd_label_show(self->title, gd_header(procedure->label));
    gd_label_show(self->help, gd_label(procedure->help));
    gd_form_set_call(self->form, call);
    gd_form_blame(self->form, input, NULL); /* the input at fault gets the focus */
    gd_form_focus(self->form);
    gd_form_blame(self->form, NULL, NULL);
}

/* An array that owns its GdCalls. */
static GPtrArray *pending_calls(GdEditPanel *self)
{
    GPtrArray *calls = gd_particulars_changes(self->particulars);
    GdCall *call = self->has_tool ? gd_form_call(self->form) : gd_form_changes(self->form);
    if (call)
        g_ptr_array_insert(calls, 0, call);
    if (self->settled)
        g_ptr_array_set_size(calls, 0);
    return calls;
}

gboolean gd_edit_panel_is_busy(GdEditPanel *self)
{
    g_autoptr(GPtrArray) calls = pending_calls(self);
    return calls->len > 0;
}

/* A refusal stays in the form; the window's own dialog deals with dice and warnings. */
static gboolean submit(GdEditPanel *self)
{
    g_autoptr(GPtrArray) calls = pending_calls(self);
    GdGame *game = gd_desk_game(self->desk);
    if (calls->len == 0 || !game)
        return TRUE;
    GD_EACH (GdCall, call, calls) {
        g_autoptr(GdOutcome) trial = gd_game_try(game, call);
        if (trial->verdict == GD_REFUSED) {
            gd_form_blame(self->form, trial->culprit, trial->message);
            return FALSE;
        }
    }
    self->settled = TRUE;
    GD_EACH (GdCall, call, calls)
        gd_procedure_dialog_run(self->desk, call, self->done, self->data);
    return TRUE;
}

void gd_edit_panel_commit(GdEditPanel *self)
{
    if (!self->has_tool)
        submit(self);
}

void gd_edit_panel_leave(GdEditPanel *self)
{
    if (!self->has_tool && !submit(self))
        gd_desk_toast(self->desk, _("The values were not changed."));
    self->settled |= gd_edit_panel_is_busy(self);
}

static void on_cancel(GdEditPanel *self)
{
    self->settled = TRUE;
    g_signal_emit(self, closed_signal, 0);
}

static void on_apply(GdEditPanel *self)
{
    if (submit(self))
        on_cancel(self);
    else
        gd_form_focus(self->form);
}

static void on_apply_action(GtkWidget *widget, const char *action, GVariant *none)
{
    on_apply(GD_EDIT_PANEL(widget));
}

static gboolean on_key(GdEditPanel *self, guint key)
{
    if (key == GDK_KEY_Escape)
        on_cancel(self);
    return key == GDK_KEY_Escape;
}

void gd_edit_panel_attach(GdEditPanel *self, GdDesk *desk, GdDone done, gpointer data)
{
    self->desk = desk;
    self->done = done;
    self->data = data;
    self->form = GD_FORM(gd_form_new(desk));
    gtk_box_append(GTK_BOX(self->holder), GTK_WIDGET(self->form));
    self->particulars = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(self->holder), self->particulars);
    g_signal_connect_swapped(self->form, "activate", G_CALLBACK(on_apply), self);
}

static gboolean gd_edit_panel_grab_focus(GtkWidget *widget)
{
    return gd_form_focus(GD_EDIT_PANEL(widget)->form);
}

static void gd_edit_panel_class_init(GdEditPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = gd_edit_panel_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("prepare/edit-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdEditPanel, title);
    gtk_widget_class_bind_template_child(widget_class, GdEditPanel, help);
    gtk_widget_class_bind_template_child(widget_class, GdEditPanel, holder);
    gtk_widget_class_bind_template_child(widget_class, GdEditPanel, apply);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
    gtk_widget_class_install_action(widget_class, "panel.apply", NULL, on_apply_action);
    closed_signal = gd_plain_signal(class, "closed");
}

static void gd_edit_panel_init(GdEditPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_capture_keys(self, G_CALLBACK(on_key), self);
    gd_button_hasten(self->apply);
}
