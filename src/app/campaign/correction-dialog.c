/* Reversing or amending one entry of the log, with a preview of what that changes. */
#include "campaign-dialogs.h"
#include "desk.h"
#include "dialog.h"
#include "form.h"
#include "trace-view.h"
#include "widgets.h"

/* A preview reads the journal back to the entry, so it waits for a pause in the typing. */
#define PAUSE_MS 200

typedef struct {
    GdDialog base;
    const char *procedure;
    gint64 entry;
    GdForm *form;       /* the action's own, when it is amended */
    GdCall *as_logged;  /* what that form read at first */
    GPtrArray *entries; /* for all else, each named after its input */
    GtkWidget *trace, *overrule;
    guint pause;
} Correction;

static void clear(GdDialog *base)
{
    Correction *self = (Correction *)base;
    g_clear_handle_id(&self->pause, g_source_remove);
    g_ptr_array_unref(self->entries);
    g_clear_pointer(&self->as_logged, gd_call_free);
}

static void add_changes(GdCall *call, const GdCall *before, const GdCall *now)
{
    for (guint i = 0; i < now->names->len; i++)
        if (g_strcmp0(now->values->pdata[i], gd_call_get(before, now->names->pdata[i])) != 0)
            gd_call_set(call, now->names->pdata[i], now->values->pdata[i]);
    GD_EACH (const char, name, before->names)
        if (!gd_call_get(now, name))
            gd_call_set(call, name, "");
}

static GdCall *compose(Correction *self)
{
    GdCall *call = gd_call_new(self->procedure);
    gd_call_set_int(call, "entry", (int)self->entry);
    call->overrule =
        self->overrule && gtk_check_button_get_active(GTK_CHECK_BUTTON(self->overrule));
    g_autoptr(GdCall) now = self->form ? gd_form_call(self->form) : NULL;
    if (now)
        add_changes(call, self->as_logged, now);
    GD_EACH (GtkWidget, entry, self->entries) {
        const char *typed = gtk_editable_get_text(GTK_EDITABLE(entry));
        if (g_strcmp0(typed, g_object_get_data(G_OBJECT(entry), "was")) != 0)
            gd_call_set(call, gtk_widget_get_name(entry), typed);
    }
    return call;
}

static gboolean preview(Correction *self, const GdCall *call)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    GdGame *game = gd_desk_game(self->base.desk);
    g_autoptr(GdOutcome) tried = game ? gd_game_try(game, call) : NULL;
    gboolean good = tried && !gd_dialog_refuses(self, tried);
    gd_trace_view_set(GD_TRACE_VIEW(self->trace), good ? tried->trace : NULL);
    return good;
}

static gboolean on_pause(gpointer data)
{
    Correction *self = data;
    g_autoptr(GdCall) call = compose(self);
    self->pause = 0;
    preview(self, call);
    return G_SOURCE_REMOVE;
}

static void on_edited(Correction *self)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add(PAUSE_MS, on_pause, self);
}

static void confirm(GdDesk *desk, const GdOutcome *outcome, gpointer data)
{
    g_autofree char *message = g_strdup_printf(_("Entry %d is corrected."), (int)outcome->amends);
    gd_desk_toast(desk, message);
}

static void accept(gpointer data)
{
    g_autoptr(GdCall) call = compose(data);
    if (preview(data, call))
        gd_dialog_finish(data, call, confirm, NULL);
}

static void add_input(Correction *self, const char *id, const char *label, const char *value)
{
    GtkGrid *grid = gd_dialog_get(self, "inputs");
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", id, "text", value ? value : "",
                                    "hexpand", TRUE, "activates-default", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(entry), "was", g_strdup(value ? value : ""), g_free);
    gd_name_widget(entry, label);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_edited), self);
    int place = (int)self->entries->len;
    gtk_grid_attach(grid, gd_wrapped_label(label, NULL), 0, place, 1, 1);
    gtk_grid_attach(grid, entry, 1, place, 1, 1);
    g_ptr_array_add(self->entries, entry);
}

static void add_form(Correction *self, const GdCall *call)
{
    self->form = GD_FORM(gd_form_new(self->base.desk));
    gd_form_set_call(self->form, call);
    self->as_logged = gd_form_call(self->form);
    g_signal_connect_swapped(self->form, "changed", G_CALLBACK(on_edited), self);
    g_signal_connect_swapped(self->form, "activate", G_CALLBACK(accept), self);
    gtk_grid_attach(gd_dialog_get(self, "inputs"), GTK_WIDGET(self->form), 0, -1, 2, 1);
}

static void add_inputs_of_entry(Correction *self)
{
    GdGame *game = gd_desk_game(self->base.desk);
    g_autoptr(GdEntry) entry = gd_game_entry(game, self->entry, NULL);
    g_autoptr(GdCall) call = entry && entry->call ? gd_call_parse(entry->call, NULL) : NULL;
    const GdProcedure *procedure =
        call ? gd_rules_procedure(gd_game_rules(game), call->procedure) : NULL;
    if (!procedure || procedure->group == GD_GROUP_CAMPAIGN)
        return;
    add_form(self, call);
    for (guint i = 0; i < call->names->len; i++) {
        if (!gd_procedure_input(procedure, call->names->pdata[i]))
            add_input(self, call->names->pdata[i], call->names->pdata[i], call->values->pdata[i]);
    }
    add_input(self, "dice", _("Other dice"), NULL);
    add_input(self, "cards", _("Other cards"), NULL);
    self->overrule = gtk_check_button_new_with_label(_("Overrule any warning"));
    g_signal_connect_swapped(self->overrule, "toggled", G_CALLBACK(on_edited), self);
}

static void open_dialog(GdDesk *desk, gint64 entry, gboolean amend)
{
    static const GdDialogKind kind = {
        sizeof(Correction), GD_UI("campaign/correction.ui"), 1060, 600, accept, clear};
    g_autofree char *title =
        g_strdup_printf(amend ? _("Amend Entry %d") : _("Reverse Entry %d"), (int)entry);
    Correction *self = gd_dialog_new(desk, &kind, title, amend ? _("_Amend") : _("_Reverse"));
    self->procedure = amend ? GD_BUILT_IN "amend" : GD_BUILT_IN "reverse";
    self->entry = entry;
    self->entries = g_ptr_array_new();
    self->trace = gd_trace_view_new();
    adw_bin_set_child(gd_dialog_get(self, "preview"), self->trace);
    if (amend)
        add_inputs_of_entry(self);
    add_input(self, "why", _("Reason"), NULL);
    if (self->overrule)
        gtk_grid_attach(gd_dialog_get(self, "inputs"), self->overrule, 0, (int)self->entries->len,
                        2, 1);
    on_pause(self);
    gtk_window_present(self->base.dialog);
    if (!self->form || !gd_form_focus_first(self->form))
        gtk_widget_grab_focus(self->entries->pdata[0]);
}

void gd_reverse_dialog_open(GdDesk *desk, GVariant *entry)
{
    open_dialog(desk, g_variant_get_int64(entry), FALSE);
}

void gd_amend_dialog_open(GdDesk *desk, GVariant *entry)
{
    open_dialog(desk, g_variant_get_int64(entry), TRUE);
}
