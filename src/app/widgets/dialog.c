#include "dialog.h"

#include "widgets.h"

static void dialog_free(gpointer data)
{
    GdDialog *self = data;
    /* A list still signals while it is being taken apart. */
    g_autoptr(GSList) objects = gtk_builder_get_objects(self->body);
    for (GSList *at = objects; at; at = at->next)
        g_signal_handlers_disconnect_by_data(at->data, self);
    self->clear(self);
    g_object_unref(self->body);
    g_free(self);
}

gpointer gd_dialog_new(GdDesk *desk, const GdDialogKind *kind, const char *title,
                       const char *accept_label)
{
    g_autoptr(GtkBuilder) frame = gtk_builder_new_from_resource(GD_UI("widgets/dialog.ui"));
    GdDialog *self = g_malloc0(kind->size);
    *self = (GdDialog){
        .desk = desk,
        .dialog = GTK_WINDOW(gtk_builder_get_object(frame, "dialog")),
        .cancel = GTK_WIDGET(gtk_builder_get_object(frame, "cancel")),
        .accept = GTK_WIDGET(gtk_builder_get_object(frame, "accept")),
        .problem = GTK_WIDGET(gtk_builder_get_object(frame, "problem")),
        .body = gtk_builder_new_from_resource(kind->ui),
        .clear = kind->clear,
    };
    g_object_set_data_full(G_OBJECT(self->dialog), "dialog", self, dialog_free);
    adw_bin_set_child(ADW_BIN(gtk_builder_get_object(frame, "body")), gd_dialog_get(self, "root"));
    gtk_widget_set_name(GTK_WIDGET(self->dialog), kind->ui); /* for F1 */
    gtk_window_set_title(self->dialog, title);
    gd_name_widget(self->dialog, title);
    gtk_window_set_transient_for(self->dialog, gd_desk_window(desk));
    gtk_window_set_default_size(self->dialog, kind->width, kind->height);
    gtk_button_set_label(GTK_BUTTON(self->accept), accept_label);
    gtk_widget_set_visible(self->accept, kind->accept != NULL);
    gd_button_hasten(self->accept);
    if (kind->accept)
        g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(kind->accept), self);
    GD_FOLLOW(self->desk, "closing", gtk_window_destroy, self->dialog);
    return self;
}

gpointer gd_dialog_get(gpointer self, const char *id)
{
    return gtk_builder_get_object(((GdDialog *)self)->body, id);
}

gboolean gd_dialog_refuses(gpointer self, const GdOutcome *outcome)
{
    gboolean refused = outcome && outcome->verdict == GD_REFUSED;
    gd_label_show_text(((GdDialog *)self)->problem, refused ? outcome->message : NULL);
    return refused;
}

void gd_dialog_finish(gpointer self, const GdCall *call, GdDone done, gpointer data)
{
    GdDialog dialog = *(GdDialog *)self;
    gtk_window_destroy(dialog.dialog);

    gd_procedure_dialog_run(dialog.desk, call, done, data);
}
