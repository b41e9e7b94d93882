#include "listing-dialog.h"
#include "widgets.h"

#define GD_TYPE_LISTING_DIALOG (gd_listing_dialog_get_type())
G_DECLARE_FINAL_TYPE(GdListingDialog, gd_listing_dialog, GD, LISTING_DIALOG, AdwWindow)

struct _GdListingDialog {
    AdwWindow parent;
    GtkListBox *list;
    GtkWidget *empty;
    GdWindow *window;
    const GdListingKind *kind;
    gpointer data;
    GPtrArray *listings;
    const GdListing *doomed;
};

G_DEFINE_FINAL_TYPE(GdListingDialog, gd_listing_dialog, ADW_TYPE_WINDOW)

static void fill(GdListingDialog *self);

static void on_row_activated(GdListingDialog *self, GtkListBoxRow *row)
{
    g_autoptr(GdListingDialog) alive = g_object_ref(self);
    const GdListing *listing = self->listings->pdata[gtk_list_box_row_get_index(row)];
    gtk_window_destroy(GTK_WINDOW(alive));
    self->kind->choose(self->window, listing, self->data);
}

static void on_discard_confirmed(GdListingDialog *self)
{
    g_autoptr(GError) error = NULL;
    if (!self->kind->discard(self->doomed->path, &error))
        gd_window_error(self->window, _("Not deleted"), error->message);
    fill(self);
}

static void on_discard(GdListingDialog *self, GtkWidget *button)
{
    GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
    self->doomed = self->listings->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(self), _("Delete for good?"), self->doomed->title));
    adw_message_dialog_add_responses(question, "close", _("Cancel"), "delete", _("Delete"), NULL);
    adw_message_dialog_set_response_appearance(question, "delete", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_object(question, "response::delete", G_CALLBACK(on_discard_confirmed), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(question));
}

static GtkWidget *make_row(GdListingDialog *self, const GdListing *listing)
{
    const char *line = listing->problem ? listing->problem : listing->summary;
    g_autofree char *title = g_markup_escape_text(listing->title ? listing->title : "", -1);
    g_autofree char *subtitle = g_markup_escape_text(line ? line : "", -1);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                  "subtitle-lines", 2, "activatable", TRUE, NULL);
    if (self->kind->discard) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                         "valign", GTK_ALIGN_CENTER, "tooltip-text", _("Delete"), NULL);
        gd_name_widget(button, _("Delete"));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_discard), self);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
    }
    return row;
}

static void fill(GdListingDialog *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_clear_pointer(&self->listings, g_ptr_array_unref);
    self->listings = self->kind->list();
    GD_EACH (GdListing, listing, self->listings)
        gtk_list_box_append(self->list, make_row(self, listing));
    gd_label_show(self->empty, self->listings->len ? NULL : _(self->kind->empty));
    gtk_widget_set_visible(GTK_WIDGET(self->list), self->listings->len > 0);
    if (self->listings->len > 0)
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
}

void gd_show_listings(GdWindow *window, const GdListingKind *kind, gpointer data)
{
    GdListingDialog *self = g_object_new(GD_TYPE_LISTING_DIALOG, "transient-for", window, "title",
                                         _(kind->title), NULL);
    self->window = window;
    self->kind = kind;
    self->data = data;
    fill(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void gd_listing_dialog_finalize(GObject *object)
{
    g_ptr_array_unref(GD_LISTING_DIALOG(object)->listings);
    G_OBJECT_CLASS(gd_listing_dialog_parent_class)->finalize(object);
}

static void gd_listing_dialog_class_init(GdListingDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_listing_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("prepare/listing-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdListingDialog, list);
    gtk_widget_class_bind_template_child(widget_class, GdListingDialog, empty);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void gd_listing_dialog_init(GdListingDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
