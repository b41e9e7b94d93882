#include "backup.h"

#include "files.h"
#include "game-private.h"

#include <glib/gstdio.h>

#define BACKUPS_KEPT 5

/* On the laptop's own disk, so that they outlive a game kept on a stick. */
static char *folder_for(const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *real = realpath(parent, NULL);
    g_autofree char *absolute = g_canonicalize_filename(real ? file : path, real);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, absolute, -1);
    g_autofree char *name = gd_file_name_for(file);
    g_autofree char *backups = gd_user_folder("backups");
    return g_strdup_printf("%s/%s-%.8s", backups, name, hash);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Oldest first. They are numbered, not dated: a laptop's clock can go backwards. */
static GPtrArray *backups_in(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) directory = g_dir_open(folder, 0, NULL);
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        if (g_ascii_isdigit(*name) && g_str_has_suffix(name, ".guidon"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

gboolean gd_backup_make(GdGame *game, GError **error)
{
    if (!game->path)
        return TRUE;
    g_autofree char *folder = folder_for(game->path);
    g_autoptr(GPtrArray) older = backups_in(folder);
    const char *last = older->len ? strrchr(older->pdata[older->len - 1], '/') + 1 : "0";
    g_autofree char *path = g_strdup_printf("%s/%06u-turn-%d.guidon", folder,
                                            (guint)g_ascii_strtoull(last, NULL, 10) + 1,
                                            gd_get_int(gd_state_game(game->state), FACT_TURN));
    g_mkdir_with_parents(folder, 0700);
    if (!gd_store_save(game->store, path, error))
        return FALSE;
    for (guint i = 0; i + BACKUPS_KEPT <= older->len; i++)
        g_unlink(older->pdata[i]);
    return TRUE;
}

static GdGame *open_backup(const char *path, GError **error)
{
    return gd_game_load(gd_store_open(path, error), path, NULL, error);
}

char *gd_backup_newest_good(const char *path)
{
    g_autofree char *folder = folder_for(path);
    g_autoptr(GPtrArray) backups = backups_in(folder);
    for (guint i = backups->len; i > 0; i--) {
        g_autoptr(GdGame) game = open_backup(backups->pdata[i - 1], NULL);
        if (game && gd_store_verify(game->store, NULL))
            return g_strdup(backups->pdata[i - 1]);
    }
    return NULL;
}

char *gd_backup_restore(const char *backup, const char *path, GError **error)
{
    g_autoptr(GdGame) game = open_backup(backup, error);
    if (!game)
        return NULL;
    g_autofree char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, ".guidon"))
        *strrchr(name, '.') = '\0';
    g_autofree char *title = g_strdup_printf(_("%s (restored)"), name);
    g_autofree char *beside = g_path_get_dirname(path);
    g_autofree char *games = gd_user_folder("games");

    g_autofree char *restored = gd_file_fresh_path(beside, title, "guidon");
    if (gd_game_save_copy(game, restored, NULL))
        return g_steal_pointer(&restored);
    g_autofree char *elsewhere = gd_file_fresh_path(games, title, "guidon");
    return gd_game_save_copy(game, elsewhere, error) ? g_steal_pointer(&elsewhere) : NULL;
}
