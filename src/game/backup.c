#include "backup.h"

#include "files.h"
#include "game-private.h"
#include "system.h"

#include <glib/gstdio.h>

#define BACKUPS_KEPT 5

/* On the laptop's own disk, so that they outlive a game kept on a stick. */
static char *folder_for(const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *real = gd_system_real_path(parent);
    g_autofree char *absolute = g_canonicalize_filename(real ? file : path, real);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, absolute, -1);
    g_autofree char *name = gd_file_name_for(file);
    g_autofree char *backups = gd_user_folder("backups");
    return g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s-%.8s", backups, name, hash);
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

typedef struct {
    GdBackups *backups;
    char *folder;
    GdSaving *saving;
    GThread *earlier;
} Job;

static void finish_job(Job *job)
{
    g_autoptr(GError) error = NULL;
    if (gd_store_finish_saving(job->saving, &error)) {
        g_autoptr(GPtrArray) all = backups_in(job->folder);
        for (guint i = 0; i + BACKUPS_KEPT < all->len; i++)
            g_unlink(all->pdata[i]);
    } else {
        g_prefix_error(&error, "%s ", _("No backup could be made."));
        error = g_atomic_pointer_exchange(&job->backups->failure, error);
    }
    g_atomic_int_add(&job->backups->unfinished, -1);
    g_free(job->folder);
    g_free(job);
}

static gpointer run_in_background(gpointer data)
{
    Job *job = data;
    if (job->earlier)
        g_thread_join(job->earlier);
    gd_store_save_gently(job->saving);
    finish_job(job);
    return NULL;
}

/* Those that are still being made are not in the folder yet. */
static guint next_number(GdBackups *backups, const char *folder)
{
    g_autoptr(GPtrArray) older = backups_in(folder);
    guint newest = 0;
    if (older->len > 0) {
        g_autofree char *name = g_path_get_basename(older->pdata[older->len - 1]);
        newest = (guint)g_ascii_strtoull(name, NULL, 10);
    }
    backups->number = MAX(backups->number, newest) + 1;
    return backups->number;
}

void gd_backup_make(GdGame *game)
{
    GdBackups *backups = &game->backups;
    /* On a disk that cannot keep up, those that have yet to be copied will hold this turn too. */
    if (!game->path || g_atomic_int_get(&backups->unfinished) >= BACKUPS_KEPT)
        return;

    Job *job = g_new0(Job, 1);
    job->backups = backups;
    job->folder = folder_for(game->path);
    g_autofree char *path = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%06u-turn-%d.guidon",
                                            job->folder, next_number(backups, job->folder),
                                            gd_get_int(gd_state_game(game->state), FACT_TURN));
    g_mkdir_with_parents(job->folder, 0700);
    job->saving = gd_store_begin_saving(game->store, path);
    job->earlier = backups->thread;
    g_atomic_int_inc(&backups->unfinished);
    if (backups->in_background)
        backups->thread = g_thread_new("backup", run_in_background, job);
    else
        finish_job(job);
}

void gd_backup_finish(GdGame *game)
{
    g_clear_pointer(&game->backups.thread, g_thread_join);
}

void gd_backup_in_background(GdGame *game)
{
    game->backups.in_background = TRUE;
}

GError *gd_backup_take_failure(GdGame *game)
{
    return g_atomic_pointer_exchange(&game->backups.failure, NULL);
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
        if (game && !game->rules_problem && gd_store_verify(game->store, NULL))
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
