#include "install-pack.h"

#include "messages.h"
#include "shelf.h"
#include "widgets.h"

static void show_mistakes(GdDesk *desk, const char *path, const char *mistakes)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *prefix = g_strconcat(folder, G_DIR_SEPARATOR_S, NULL);
    g_auto(GStrv) lines = g_strsplit(mistakes, "\n", -1);
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    for (char **line = lines; *line; line++)
        gtk_box_append(
            GTK_BOX(list),
            gd_wrapped_label(*line + (g_str_has_prefix(*line, prefix) ? strlen(prefix) : 0), NULL));
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                       "max-content-height", 380, "width-request", 480, NULL);
    AdwMessageDialog *dialog = gd_message_new(desk, _("The Pack Was Not Installed"), NULL);
    adw_message_dialog_set_extra_child(dialog, scroller);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void install_from(const char *path, gpointer desk)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = gd_shelf_install(path, &error);
    if (!name) {
        show_mistakes(desk, path, error->message);
        return;
    }
    g_autofree char *message = g_strdup_printf(_("Installed “%s”."), name);
    gd_desk_toast(desk, message);
}

void gd_install_pack(GdDesk *desk)
{
    GdFileRequest request = {
        .title = _("Install a Rule Pack"), .kind = _("Rule packs"), .patterns = "*.xml"};
    gd_choose_file(gd_desk_window(desk), &request, install_from, desk);
}
