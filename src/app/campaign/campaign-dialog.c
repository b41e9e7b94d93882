#include "campaign-area.h"

static void dialog_free(gpointer data)
{
    GdCampaignDialog *self = data;
    /* A list still signals while it is being taken apart. */
    g_autoptr(GSList) objects = gtk_builder_get_objects(self->body);
    for (GSList *at = objects; at; at = at->next)
        g_signal_handlers_disconnect_by_data(at->data, self);
    if (self->clear)
        self->clear(self);
    g_object_unref(self->body);
    g_free(self);
}

gpointer gd_campaign_dialog_new(GdWindow *window, const GdCampaignDialogKind *kind,
                                const char *title, const char *accept_label)
{
    g_autoptr(GtkBuilder) frame = gtk_builder_new_from_resource(GD_UI("campaign/dialog.ui"));
    GdCampaignDialog *self = g_malloc0(kind->size);
    *self = (GdCampaignDialog){
        .window = window,
        .desk = gd_window_desk(window),
        .dialog = GTK_WINDOW(gtk_builder_get_object(frame, "dialog")),
        .cancel = GTK_WIDGET(gtk_builder_get_object(frame, "cancel")),
        .accept = GTK_WIDGET(gtk_builder_get_object(frame, "accept")),
        .problem = GTK_WIDGET(gtk_builder_get_object(frame, "problem")),
        .body = gtk_builder_new_from_resource(kind->ui),
        .clear = kind->clear,
    };
    g_object_set_data_full(G_OBJECT(self->dialog), "campaign-dialog", self, dialog_free);
    adw_bin_set_child(ADW_BIN(gtk_builder_get_object(frame, "body")),
                      gd_campaign_dialog_get(self, "root"));
    gtk_window_set_title(self->dialog, title);
    gd_name_widget(self->dialog, title);
    gtk_window_set_transient_for(self->dialog, GTK_WINDOW(window));
    gtk_window_set_default_size(self->dialog, kind->width, kind->height);
    gtk_button_set_label(GTK_BUTTON(self->accept), accept_label);
    g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(kind->accept), self);
    g_signal_connect_object(self->desk, "closing", G_CALLBACK(gtk_window_destroy), self->dialog,
                            G_CONNECT_SWAPPED);
    return self;
}

gpointer gd_campaign_dialog_get(gpointer self, const char *id)
{
    return gtk_builder_get_object(((GdCampaignDialog *)self)->body, id);
}

void gd_campaign_dialog_set_problem(gpointer self, const char *message)
{
    GtkWidget *problem = ((GdCampaignDialog *)self)->problem;
    gtk_label_set_text(GTK_LABEL(problem), message ? message : "");
    gtk_widget_set_visible(problem, message != NULL);
}

gboolean gd_campaign_dialog_refuses(gpointer self, const GdOutcome *outcome)
{
    gboolean refused = outcome && outcome->verdict == GD_REFUSED;
    g_autofree char *message = refused ? gd_text_render(outcome->message) : NULL;
    gd_campaign_dialog_set_problem(self, message);
    return refused;
}

void gd_campaign_dialog_finish(gpointer self, GdCall *call, GdDone done)
{
    GdCampaignDialog dialog = *(GdCampaignDialog *)self;
    gtk_window_destroy(dialog.dialog);
    gd_desk_prepare_call(dialog.desk, call);
    gd_window_run(dialog.window, call, done, NULL);
}
