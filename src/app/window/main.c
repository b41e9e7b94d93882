/* guidon [FILE] */
#include "desk.h"
#include "game-file.h"
#include "games.h"
#include "menus.h"
#include "system.h"
#include "window.h"

/* `guidon FILE` reads the game while GTK starts up. If that fails, the window tries again and
 * says why. */
static GThread *reader;

static gpointer read_game(gpointer argument)
{
    g_autofree char *path = g_canonicalize_filename(argument, NULL);
    return gd_game_open(path, NULL);
}

/* GTK reads the icon theme in the background, but adding the application's own icons undoes that.
 * It is read again while the window is being built. */
static void read_icons(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
    gtk_icon_theme_has_icon(theme, GD_APP_ID);
    g_task_return_boolean(task, TRUE);
}

/* X stamps selections in milliseconds. If one entry gives up its selection and another is made
 * within the same one, GTK drops the new one, and what the GM types joins the old text. */
static void on_selection_changed(GdkClipboard *primary)
{
    if (gdk_clipboard_is_local(primary) && !gdk_clipboard_get_content(primary))
        g_usleep(G_TIME_SPAN_MILLISECOND);
}

static void on_started(GApplication *application)
{
    /* The desktop finds the name and icon of each dialog and of the players' window by this. */
    g_set_prgname(GD_APP_ID);
    gd_menus_name_items();
    g_signal_connect(gdk_display_get_primary_clipboard(gdk_display_get_default()), "changed",
                     G_CALLBACK(on_selection_changed), NULL);
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
    g_autoptr(GTask) task = g_task_new(theme, NULL, NULL, NULL);
    g_task_run_in_thread(task, read_icons);
}

static void on_activate(GtkApplication *application)
{
    GdWindow *window = gd_window_new(application);
    gd_recover_game(gd_window_desk(window));
    gtk_window_present(GTK_WINDOW(window));
}

static void on_open(GtkApplication *application, GFile **files, int n_files)
{
    GdGame *game = reader ? g_thread_join(g_steal_pointer(&reader)) : NULL;
    for (int i = 0; i < n_files; i++) {
        GdWindow *window = gd_window_new(application);
        g_autofree char *uri = g_file_get_uri(files[i]);
        const char *path = g_file_peek_path(files[i]);
        if (game)
            gd_desk_set_game(gd_window_desk(window), g_steal_pointer(&game));
        else
            gd_open_game(gd_window_desk(window), path ? path : uri);
        gtk_window_present(GTK_WINDOW(window));
    }
}

static int on_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("guidon %s\n", GD_VERSION);
    return 0;
}

static gboolean close_windows(gpointer application)
{
    for (GList *windows; (windows = gtk_application_get_windows(application));)
        gtk_window_destroy(windows->data);
    return G_SOURCE_CONTINUE;
}

int main(int argc, char **argv)
{
    gd_text_init();
    gtk_disable_setlocale(); /* it is set, and must not change under the reader */
    if (argc == 2 && argv[1][0] != '-')
        reader = g_thread_new("reader", read_game, argv[1]);
    g_set_application_name("Guidon");
    gtk_window_set_default_icon_name(GD_APP_ID);
    /* Each game has a process of its own, so that one cannot take another down with it. */
    g_autoptr(AdwApplication) application =
        adw_application_new(GD_APP_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE]"));
    g_application_add_main_option(G_APPLICATION(application), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Show the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect_after(application, "startup", G_CALLBACK(on_started), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    gd_system_on_stop(close_windows, application);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
