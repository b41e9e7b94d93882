/* The aftermath's form, with a tick for each stat and state that may carry over. */
#include "campaign-dialogs.h"
#include "campaign.h"
#include "desk.h"
#include "dialog.h"
#include "form.h"
#include "procedure-dialog.h"
#include "widgets.h"
#include "wrap-box.h"

typedef struct {
    GdDialog base;
    GdDone done;
    gpointer data;
    GdForm *form;
    GPtrArray *ticks; /* each named after its field */
} Aftermath;

static void clear(GdDialog *base)
{
    g_ptr_array_unref(((Aftermath *)base)->ticks);
}

static void add_choices(const Aftermath *self, GdCall *call, const char *input, gboolean ticked)
{
    const GdView *view = gd_desk_view(self->base.desk);
    g_autoptr(GString) ids = g_string_new(NULL);
    GD_EACH (GtkWidget, tick, self->ticks) {
        const GdField *field = gd_rules_field(view->rules, gtk_widget_get_name(tick));
        if (field && gtk_check_button_get_active(GTK_CHECK_BUTTON(tick)) == ticked &&
            gd_field_carries(field, view->state) != ticked)
            g_string_append_printf(ids, "%s%s", ids->len ? "," : "", field->id);
    }
    gd_call_set(call, input, ids->len ? ids->str : NULL);
}

static void accept(gpointer data)
{
    Aftermath *self = data;
    g_autoptr(GdCall) call = gd_form_call(self->form);
    if (!call)
        return;
    add_choices(self, call, "carry", TRUE);
    add_choices(self, call, "reset", FALSE);
    g_autoptr(GdOutcome) tried = gd_game_try(gd_desk_game(self->base.desk), call);
    if (!gd_dialog_refuses(self, tried))
        gd_dialog_finish(self, call, self->done, self->data);
}

static void add_ticks(Aftermath *self, const GdView *view)
{
    GtkWidget *box = gd_wrap_box_new(6);
    adw_bin_set_child(gd_dialog_get(self, "fields"), box);
    GD_EACH (GdField, field, view->rules->fields) {
        if (field->quiet || field->lasts != GD_LASTS_BATTLE || field->of == GD_KIND_GAME ||
            g_str_equal(field->key, FACT_OUT))
            continue;
        GtkWidget *tick = gtk_check_button_new_with_label(gd_label(field->label));
        gtk_widget_set_name(tick, field->id);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(tick), gd_field_carries(field, view->state));
        gtk_widget_set_parent(tick, box);
        g_ptr_array_add(self->ticks, tick);
    }
}

void gd_aftermath_dialog_open(GdDesk *desk, GdDone done, gpointer data)
{
    static const GdDialogKind kind = {
        sizeof(Aftermath), GD_UI("campaign/aftermath.ui"), 700, 500, accept, clear};
    const GdView *view = gd_desk_view(desk);
    if (!gd_state_is_over(view->state) || gd_campaign_is_between(view->state)) {
        gd_desk_toast(desk, gd_state_is_over(view->state)
                                ? _("This battle has had its aftermath. Undo it to do it again.")
                                : _("The battle is still being fought. End it first."));
        return;
    }
    Aftermath *self = gd_dialog_new(desk, &kind, _("Aftermath"), _("_Settle"));
    self->done = done;
    self->data = data;
    self->ticks = g_ptr_array_new();
    self->form = GD_FORM(gd_form_new(self->base.desk));
    adw_bin_set_child(gd_dialog_get(self, "form"), GTK_WIDGET(self->form));
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "aftermath");
    gd_form_set_call(self->form, call);
    g_signal_connect_swapped(self->form, "activate", G_CALLBACK(accept), self);
    add_ticks(self, view);
    gd_label_show_text(gd_dialog_get(self, "verdict"),
                       gd_get_text(gd_state_game(view->state), FACT_VERDICT));

    /* It opens unasked, so a stray Space or Enter from the last action must not settle it. */
    gtk_window_present(self->base.dialog);
    gtk_widget_grab_focus(self->base.cancel);
}
