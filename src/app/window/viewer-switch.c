#include "viewer-switch.h"

#include "messages.h"
#include "picker.h"
#include "widgets.h"

static void update_badge(GtkButton *badge, GHashTable *things, GdDesk *desk)
{
    const GdView *view = gd_desk_view(desk);

    gtk_widget_set_visible(GTK_WIDGET(badge), view && !view->is_gm);
    if (!view || view->is_gm)
        return;

    g_autofree char *name = gd_view_name(view);
    g_autofree char *words =
        view->viewer ? g_strdup_printf(_("Seen by %s"), name) : g_strdup(_("Secrets Hidden"));
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(badge)), words);
    gd_name_widget(badge, words);
}

static void show_secrets(GdDesk *desk)
{
    gd_desk_set_viewer(desk, NULL);
}

void gd_viewer_badge_start(GtkButton *badge, GdDesk *desk)
{
    g_signal_connect_object(badge, "clicked", G_CALLBACK(show_secrets), desk, G_CONNECT_SWAPPED);
    GD_FOLLOW(desk, "changed", update_badge, badge);
}

void gd_viewer_toggle_secrets(GdDesk *desk)
{
    gboolean are_hidden = g_strcmp0(gd_desk_viewer(desk), GD_VIEWER_PUBLIC) == 0;

    gd_desk_set_viewer(desk, are_hidden ? NULL : GD_VIEWER_PUBLIC);
}

static void show_chosen(GdDesk *desk, const char *response, AdwMessageDialog *dialog)
{
    g_autoptr(GError) error = NULL;

    if (!gd_desk_view(desk))
        return;

    g_autofree char *typed = gd_picker_value(GD_PICKER(adw_message_dialog_get_extra_child(dialog)));
    guint kinds = GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_PLAYER);
    const GdThing *viewer = gd_state_resolve(gd_desk_view(desk)->state, kinds, typed, &error);
    g_autofree char *id = viewer ? g_strdup(viewer->id) : NULL;
    if (id)
        gd_desk_set_viewer(desk, id);
    else
        gd_desk_toast(desk, error->message);
}

static void on_picked(AdwMessageDialog *dialog)
{
    adw_message_dialog_response(dialog, "offer");
    gtk_window_destroy(GTK_WINDOW(dialog));
}

void gd_viewer_choose(GdDesk *desk)
{
    const GdState *state = gd_desk_view(desk)->state;
    g_autoptr(GPtrArray) viewers = g_ptr_array_new();
    GtkWidget *picker = gd_picker_new(_("Player or side"), FALSE);
    AdwMessageDialog *dialog =
        gd_message_new(desk, _("Show a Player’s View"),
                       _("The window will show only what he may know. F9 then hides that too."));

    g_ptr_array_extend(viewers, (GPtrArray *)gd_state_all(state, GD_KIND_SIDE), NULL, NULL);
    g_ptr_array_extend(viewers, (GPtrArray *)gd_state_all(state, GD_KIND_PLAYER), NULL, NULL);
    gd_picker_set_things(GD_PICKER(picker), viewers);
    adw_message_dialog_set_extra_child(dialog, picker);
    gd_message_offer(dialog, _("_Show"), G_CALLBACK(show_chosen), desk);
    g_signal_connect_swapped(picker, "activate", G_CALLBACK(on_picked), dialog);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(picker);
}
