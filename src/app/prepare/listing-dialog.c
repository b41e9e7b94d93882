#include "listing-dialog.h"

#include "dialog.h"
#include "messages.h"
#include "widgets.h"

typedef struct {
    GdDialog base;
    const GdListingKind *kind;
    gpointer data;
    GPtrArray *listings;
    const GdListing *doomed;
} GdListingDialog;

static void fill(GdListingDialog *self);

static void on_row_activated(GdListingDialog *self, GtkListBoxRow *row)
{
    g_autoptr(GtkWindow) alive = g_object_ref(self->base.dialog);
    const GdListing *listing = self->listings->pdata[gtk_list_box_row_get_index(row)];
    gtk_window_destroy(alive);
    self->kind->choose(self->base.desk, listing, self->data);
}

static void on_discard_confirmed(GdListingDialog *self)
{
    g_autoptr(GError) error = NULL;
    if (!self->kind->discard(self->doomed->path, &error))
        gd_show_error(self->base.desk, _("Not Deleted"), error->message);
    fill(self);
}

static void on_discard(GdListingDialog *self, GtkWidget *button)
{
    GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
    self->doomed = self->listings->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(self->base.dialog, _("Delete for Good?"), self->doomed->title));
    adw_message_dialog_add_responses(question, "close", _("Cancel"), "delete", _("Delete"), NULL);
    adw_message_dialog_set_response_appearance(question, "delete", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(question, "response::delete", G_CALLBACK(on_discard_confirmed), self);
    gtk_window_present(GTK_WINDOW(question));
}

static GtkWidget *make_row(GdListingDialog *self, const GdListing *listing)
{
    const char *line = listing->problem ? listing->problem : listing->summary;
    GtkWidget *row = gd_titled_row(ADW_TYPE_ACTION_ROW, listing->title, line);
    g_object_set(row, "subtitle-lines", 2, "activatable", TRUE, NULL);
    if (self->kind->discard && !listing->shipped) {
        GtkWidget *button = gd_icon_button("user-trash-symbolic", _("Delete"));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_discard), self);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
    }
    return row;
}

static void fill(GdListingDialog *self)
{
    GtkListBox *list = gd_dialog_get(self, "list");
    gd_list_box_clear(list);
    g_clear_pointer(&self->listings, g_ptr_array_unref);
    self->listings = self->kind->list();
    GD_EACH (GdListing, listing, self->listings)
        gtk_list_box_append(list, make_row(self, listing));
    gd_label_show(gd_dialog_get(self, "empty"), self->listings->len ? NULL : _(self->kind->empty));
    gtk_widget_set_visible(GTK_WIDGET(list), self->listings->len > 0);
    if (self->listings->len > 0)
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(list, 0)));
}

static void clear(GdDialog *base)
{
    g_ptr_array_unref(((GdListingDialog *)base)->listings);
}

void gd_show_listings(GdDesk *desk, const GdListingKind *kind, gpointer data)
{
    static const GdDialogKind frame = {
        sizeof(GdListingDialog), GD_UI("prepare/listing-dialog.ui"), 560, 560, NULL, clear};
    GdListingDialog *self = gd_dialog_new(desk, &frame, _(kind->title), NULL);
    self->kind = kind;
    self->data = data;
    g_signal_connect_swapped(gd_dialog_get(self, "list"), "row-activated",
                             G_CALLBACK(on_row_activated), self);
    fill(self);
    gtk_window_present(self->base.dialog);
}
