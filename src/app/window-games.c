/* Opening and closing games, and what to do when their files fail. */
#include "backup.h"
#include "files.h"
#include "games.h"
#include "preferences.h"
#include "recent.h"
#include "window-private.h"
#include "xml.h"

#include <glib/gstdio.h>

/* Set while a game is open, so it is still there after a crash or a power cut. */
#define OPEN_GAME "open-game"

static gboolean remember(gpointer data)
{
    GdWindow *self = data;
    g_clear_handle_id(&self->remember_idle, g_source_remove);
    g_autofree char *uri = g_strndup(self->remembered, strcspn(self->remembered, " "));
    g_autofree char *before = gd_preference_get(OPEN_GAME);
    gd_recent_add(self->remembered);
    if (g_strcmp0(uri, before) != 0)
        gd_preference_set(OPEN_GAME, uri);
    return G_SOURCE_REMOVE;
}

/* Writing the preferences waits until the result has been painted. */
static void on_game_changed(GdWindow *self)
{
    GdGame *game = gd_desk_game(self->desk);
    g_autofree char *line = game ? gd_recent_describe(game) : NULL;
    if (!line || g_strcmp0(line, self->remembered) == 0)
        return;
    g_free(self->remembered);
    self->remembered = g_steal_pointer(&line);
    if (!self->remember_idle)
        self->remember_idle = g_timeout_add_full(G_PRIORITY_LOW, 100, remember, self, NULL);
}

static void on_closing(GdWindow *self)
{
    if (self->remember_idle)
        remember(self);
    if (self->remembered)
        gd_preference_set(OPEN_GAME, NULL);
    g_clear_pointer(&self->remembered, g_free);
}

void gd_window_close_game(GdWindow *self)
{
    if (gd_desk_game(self->desk))
        gd_desk_set_game(self->desk, NULL);
}

void gd_window_take_game(GdWindow *self, GdGame *game)
{
    gd_desk_set_game(self->desk, game);
    gd_window_show_first_page(self);
}

static void on_restore(GdWindow *self, const char *response, GObject *dialog)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *restored = gd_backup_restore(g_object_get_data(dialog, "backup"),
                                                  g_object_get_data(dialog, "path"), &error);
    if (restored)
        gd_window_open(self, restored);
    else
        gd_window_error(self, _("Cannot Restore the Backup"), error->message);
}

static void offer_backup(GdWindow *self, const char *path, const char *problem)
{
    g_autofree char *backup = gd_backup_newest_good(path);
    GStatBuf file;
    if (!backup || g_stat(backup, &file) != 0) {
        g_autofree char *message = g_strdup_printf(
            "%s\n\n%s", problem, _("There is no backup of it. The file has been left as it is."));
        gd_window_error(self, _("The Game File Is Damaged"), message);
        return;
    }
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(file.st_mtime);
    g_autofree char *when = time ? g_date_time_format(time, "%x %R") : NULL;
    g_autofree char *offer = g_strdup_printf(_("The newest good backup was made on %s. It opens as "
                                               "a new file, and the damaged one is left as it is."),
                                             when ? when : "?");
    g_autofree char *message = g_strdup_printf("%s\n\n%s", problem, offer);
    AdwMessageDialog *dialog = gd_window_message(self, _("The Game File Is Damaged"), message);
    gd_message_offer(dialog, _("_Open the Backup"), G_CALLBACK(on_restore), self);
    g_object_set_data_full(G_OBJECT(dialog), "backup", g_steal_pointer(&backup), g_free);
    g_object_set_data_full(G_OBJECT(dialog), "path", g_strdup(path), g_free);
    gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean is_scenario(const char *path)
{
    g_autoptr(GBytes) bytes = gd_file_read(path, NULL);
    g_autofree char *root = bytes ? gd_xml_root_name(bytes) : NULL;
    return g_strcmp0(root, "scenario") == 0;
}

/* A game whose first page is lost looks like any other file, but it has backups. */
static gboolean is_damaged(const char *path, const GError *error)
{
    g_autofree char *backup =
        g_error_matches(error, GD_ERROR, GD_ERROR_NOT_GAME) ? gd_backup_newest_good(path) : NULL;
    return backup || g_error_matches(error, GD_ERROR, GD_ERROR_DAMAGED);
}

gboolean gd_window_open(GdWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_open(path, &error);
    if (game) {
        gd_window_take_game(self, game);
        return TRUE;
    }
    gtk_window_present(GTK_WINDOW(self));
    if (is_damaged(path, error))
        offer_backup(self, path, error->message);
    else if (is_scenario(path))
        gd_window_set_up(self, path);
    else
        gd_window_error(self, _("Cannot Open the Game"), error->message);
    return FALSE;
}

gboolean gd_window_recover(GdWindow *self)
{
    g_autofree char *uri = gd_preference_get(OPEN_GAME);
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    if (!path)
        return FALSE;
    gd_preference_set(OPEN_GAME, NULL); /* in case it is opening this game that crashes */
    return g_file_test(path, G_FILE_TEST_EXISTS) && gd_window_open(self, path);
}

static void open_chosen(const char *path, gpointer self)
{
    gd_window_open(self, path);
}

void gd_window_ask_to_open(GdWindow *self)
{
    g_autofree char *folder = gd_user_folder("games");
    GdFileRequest request = {_("Open a Game"), NULL, folder, _("Games and scenarios"),
                             "*.guidon *.xml"};
    gd_choose_file(self, &request, open_chosen, self);
}

static void move_to(const char *path, gpointer data)
{
    GdWindow *self = data;
    GdGame *game = gd_desk_game(self->desk);
    g_autoptr(GError) error = NULL;
    g_autofree char *full =
        g_strconcat(path, g_str_has_suffix(path, ".guidon") ? "" : ".guidon", NULL);
    if (game && gd_game_save_as(game, full, &error)) {
        gd_desk_notice(self->desk, NULL);
        gd_window_toast(self, _("Play goes on in the new file."));
    } else if (error) {
        gd_window_error(self, _("Cannot Save the Game"), error->message);
    }
}

void gd_window_ask_to_move(GdWindow *self)
{
    GdGame *game = gd_desk_game(self->desk);
    if (!game)
        return;
    g_autofree char *title = gd_thing_name(gd_state_game(gd_game_state(game)));
    g_autofree char *path = gd_file_fresh_path(g_get_home_dir(), title, "guidon");
    g_autofree char *name = g_filename_display_basename(path);
    GdFileRequest request = {_("Save the Game As"), name, g_get_home_dir(), _("Games"), "*.guidon"};
    gd_choose_file(self, &request, move_to, self);
}

static void on_fault(GdWindow *self, const char *problem)
{
    if (self->fault_dialog)
        return;
    g_autofree char *message = g_strdup_printf(
        "%s\n\n%s", problem,
        _("The game stands as the screen shows it. Save it somewhere else to play on."));
    AdwMessageDialog *dialog = gd_window_message(self, _("Cannot Use the Game File"), message);
    gd_message_offer(dialog, _("_Save Elsewhere…"), G_CALLBACK(gd_window_ask_to_move), self);
    g_set_weak_pointer(&self->fault_dialog, GTK_WIDGET(dialog));
    gtk_window_present(GTK_WINDOW(dialog));
}

void gd_window_init_games(GdWindow *self)
{
    g_signal_connect_swapped(self->desk, "changed", G_CALLBACK(on_game_changed), self);
    g_signal_connect_swapped(self->desk, "closing", G_CALLBACK(on_closing), self);
    g_signal_connect_swapped(self->desk, "fault", G_CALLBACK(on_fault), self);
}
