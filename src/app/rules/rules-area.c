#include "areas.h"
#include "book-editor.h"
#include "rules-page.h"
#include "shelf.h"
#include "widgets.h"

static void show_mistakes(GdWindow *window, const char *path, const char *mistakes)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *prefix = g_strconcat(folder, "/", NULL);
    g_auto(GStrv) lines = g_strsplit(mistakes, "\n", -1);
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    for (char **line = lines; *line; line++)
        gtk_box_append(
            GTK_BOX(list),
            gd_wrapped_label(*line + (g_str_has_prefix(*line, prefix) ? strlen(prefix) : 0), NULL));
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                       "max-content-height", 380, "width-request", 480, NULL);
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(window), _("The pack was not installed"), NULL);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), scroller);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static void install_from(const char *path, gpointer window)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = gd_shelf_install(path, &error);
    if (!name) {
        show_mistakes(window, path, error->message);
        return;
    }
    g_autofree char *message = g_strdup_printf(_("Installed “%s”."), name);
    gd_window_toast(window, message);
}

static void install_pack(GdWindow *window, gpointer data)
{
    GdFileRequest request = {
        .title = _("Install a Rule Pack"), .kind = _("Rule packs"), .patterns = "*.xml"};
    gd_choose_file(window, &request, install_from, window);
}

static void edit_book(GdWindow *window, gpointer data)
{
    gd_book_editor_show(window);
}

void gd_rules_install(GdWindow *window)
{
    static const GdAction actions[] = {
        {"install-pack", N_("Install a Rule Pack…"), "<Control><Shift>i", GD_MENU_FILE, 0,
         install_pack},
        {"edit-book", N_("My Book…"), "<Control><Shift>b", GD_MENU_GAME, GD_WITH_GAME, edit_book},
        {NULL},
    };
    static const GdPage page = {"rules",     N_("Rules"),  "accessories-dictionary-symbolic",
                                "F1 <Alt>4", GD_WITH_GAME, gd_rules_page_new};
    gd_window_add_actions(window, N_("Rules"), actions, NULL);
    gd_window_add_page(window, &page);
}
