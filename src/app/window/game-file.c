#include "game-file.h"

#include "backup.h"
#include "files.h"
#include "games.h"
#include "keeping.h"
#include "library-dialog.h"
#include "messages.h"
#include "recent.h"

#include <glib/gstdio.h>

void gd_close_game(GdDesk *desk)
{
    if (gd_desk_game(desk))
        gd_desk_set_game(desk, NULL);
}

static void on_restore(GdDesk *desk, const char *response, GObject *dialog)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *restored = gd_backup_restore(g_object_get_data(dialog, "backup"),
                                                  g_object_get_data(dialog, "path"), &error);
    if (restored)
        gd_open_game(desk, restored);
    else
        gd_show_error(desk, _("Cannot Restore the Backup"), error->message);
}

static void offer_backup(GdDesk *desk, const char *path, const char *problem)
{
    g_autofree char *backup = gd_backup_newest_good(path);
    GStatBuf file;
    if (!backup || g_stat(backup, &file) != 0) {
        g_autofree char *message = g_strdup_printf(
            "%s\n\n%s", problem, _("There is no backup of it. The file has been left as it is."));
        gd_show_error(desk, _("The Game File Is Damaged"), message);
        return;
    }
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(file.st_mtime);
    g_autofree char *when = time ? g_date_time_format(time, "%x %R") : NULL;
    g_autofree char *offer = g_strdup_printf(_("The newest good backup was made on %s. It opens as "
                                               "a new file, and the damaged one is left as it is."),
                                             when ? when : "?");
    g_autofree char *message = g_strdup_printf("%s\n\n%s", problem, offer);
    AdwMessageDialog *dialog = gd_message_new(desk, _("The Game File Is Damaged"), message);
    gd_message_offer(dialog, _("_Open the Backup"), G_CALLBACK(on_restore), desk);
    g_object_set_data_full(G_OBJECT(dialog), "backup", g_steal_pointer(&backup), g_free);
    g_object_set_data_full(G_OBJECT(dialog), "path", g_strdup(path), g_free);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* A game whose first page is lost looks like any other file, but it has backups. */
static gboolean is_damaged(const char *path, const GError *error)
{
    g_autofree char *backup =
        g_error_matches(error, GD_ERROR, GD_ERROR_NOT_GAME) ? gd_backup_newest_good(path) : NULL;
    return backup || g_error_matches(error, GD_ERROR, GD_ERROR_DAMAGED);
}

void gd_open_game(GdDesk *desk, const char *path)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_open(path, &error);
    if (game) {
        gd_desk_set_game(desk, game);
        return;
    }
    gtk_window_present(gd_desk_window(desk));
    if (is_damaged(path, error))
        offer_backup(desk, path, error->message);
    else if (gd_file_is_rules(path))
        gtk_widget_activate_action(GTK_WIDGET(gd_desk_window(desk)), "win.open-rules", "^ay", path);
    else if (!gd_library_receive(desk, path))
        gd_show_error(desk, _("Cannot Open the Game"), error->message);
}

void gd_recover_game(GdDesk *desk)
{
    g_autofree char *path = gd_recent_take_interrupted();
    if (path && g_file_test(path, G_FILE_TEST_EXISTS))
        gd_open_game(desk, path);
}

static void open_chosen(const char *path, gpointer desk)
{
    gd_open_game(desk, path);
}

void gd_ask_to_open_game(GdDesk *desk)
{
    g_autofree char *folder = gd_user_folder("games");
    GdFileRequest request = {_("Open a Game"), NULL, folder, _("Games and scenarios"),
                             "*.guidon *.xml"};
    gd_choose_file(gd_desk_window(desk), &request, open_chosen, desk);
}

static void move_to(const char *path, gpointer data)
{
    GdDesk *desk = data;
    GdGame *game = gd_desk_game(desk);
    g_autoptr(GError) error = NULL;
    g_autofree char *full =
        g_strconcat(path, g_str_has_suffix(path, ".guidon") ? "" : ".guidon", NULL);
    if (game && gd_game_save_as(game, full, &error)) {
        gd_desk_notice(desk, NULL);
        gd_desk_toast(desk, _("Play goes on in the new file."));
    } else if (error) {
        gd_show_error(desk, _("Cannot Save the Game"), error->message);
    }
}

void gd_ask_to_move_game(GdDesk *desk)
{
    GdGame *game = gd_desk_game(desk);
    if (!game)
        return;
    g_autofree char *title = gd_thing_name(gd_state_game(gd_game_state(game)));
    g_autofree char *path = gd_file_fresh_path(g_get_home_dir(), title, "guidon");
    g_autofree char *name = g_filename_display_basename(path);
    GdFileRequest request = {_("Save the Game As"), name, g_get_home_dir(), _("Games"), "*.guidon"};
    gd_choose_file(gd_desk_window(desk), &request, move_to, desk);
}

/* Each try at a failed file fails again, but one dialog is enough. Weak. */
static AdwMessageDialog *trouble;

static void open_again(GdDesk *desk)
{
    g_autofree char *path = g_strdup(gd_game_path(gd_desk_game(desk)));
    gd_open_game(desk, path);
}

/* It may open unasked, so Enter takes the way that loses nothing. */
static void tell_trouble(GdDesk *desk, const char *problem, gpointer replaced)
{
    /* A sync tool moves the game away first, and puts the other file there a moment later. */
    if (trouble && replaced)
        gtk_window_destroy(GTK_WINDOW(trouble));
    else if (trouble)
        return;
    const char *heading = replaced ? _("The Game File Has Changed") : _("Cannot Use the Game File");
    g_autofree char *message = g_strdup_printf(
        "%s\n\n%s", problem,
        _("The game stands as the screen shows it. Save it somewhere else to play on."));
    g_set_weak_pointer(&trouble, gd_message_new(desk, heading, message));
    if (replaced) {
        adw_message_dialog_add_response(trouble, "open", _("_Open the New File"));
        g_signal_connect_swapped(trouble, "response::open", G_CALLBACK(open_again), desk);
    }
    gd_message_offer(trouble, _("_Save Elsewhere…"), G_CALLBACK(gd_ask_to_move_game), desk);
    gtk_window_present(GTK_WINDOW(trouble));
}

void gd_guard_game_file(GdDesk *desk)
{
    g_signal_connect(desk, "fault", G_CALLBACK(tell_trouble), GINT_TO_POINTER(FALSE));
    g_signal_connect(desk, "replaced", G_CALLBACK(tell_trouble), GINT_TO_POINTER(TRUE));
}
