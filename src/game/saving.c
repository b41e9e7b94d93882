/* Writing a game to another file: a copy, a replay of its past, or a rescue. */
#include "backup.h"
#include "files.h"
#include "game-private.h"

#include <glib/gstdio.h>

static gboolean save(GdStore *store, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *own = gd_user_folder("");
    if (g_str_has_prefix(folder, own))
        g_mkdir_with_parents(folder, 0700);
    return gd_store_save(store, path, error);
}

gboolean gd_game_save_copy(GdGame *game, const char *path, GError **error)
{
    if (!game->is_past)
        return save(game->store, path, error);

    g_autoptr(GdStore) copy = gd_store_copy_to_memory(game->store, error);
    if (!copy)
        return FALSE;
    gd_store_begin(copy, TRUE);
    g_autoptr(GdState) newest = gd_store_load(copy);
    g_autoptr(GArray) changes = gd_state_difference(newest, game->state);
    gd_store_put_facts(copy, changes);
    gd_store_cut(copy, game->revision);
    return gd_store_end(copy, TRUE, error) && save(copy, path, error);
}

/* With the file gone, the state is still in memory and the journal mostly in the last backup. */
static GdStore *rescue(GdGame *game)
{
    g_autoptr(GPtrArray) trace = gd_trace_new();
    g_autofree char *text = gd_msg("The game's file was lost. The state is whole, but the log "
                                   "misses the actions before this note.");
    gd_trace_add(trace, GD_LINE_NOTE, NULL, text);

    g_autofree char *path = game->path ? gd_backup_newest_good(game->path) : NULL;
    g_autoptr(GdStore) backup = path ? gd_store_open(path, NULL) : NULL;
    g_autoptr(GdStore) store = backup ? gd_store_copy_to_memory(backup, NULL) : NULL;
    if (!store)
        return gd_store_for_state(game->state, trace);

    gd_store_begin(store, TRUE);
    g_autoptr(GdState) then = gd_store_load(store);
    g_autoptr(GArray) since = gd_state_difference(then, game->state);
    gd_store_put_facts(store, since);
    gd_store_abandon(store, gd_store_head(store));
    if (since->len > 0)
        gd_game_journal_add(store, game->state, (GdEntry){.call = "rescue", .trace = trace}, since);
    return gd_store_end(store, TRUE, NULL) ? g_steal_pointer(&store)
                                           : gd_store_for_state(game->state, trace);
}

static GdStore *whole_copy(GdGame *game)
{
    gd_game_refresh(game, NULL);
    g_autoptr(GdStore) copy = gd_store_copy_to_memory(game->store, NULL);
    if (!copy || !gd_store_verify(copy, NULL))
        return rescue(game);
    gd_store_begin(copy, FALSE);
    gboolean current = gd_store_revision(copy) == game->revision;
    return gd_store_end(copy, FALSE, NULL) && current ? g_steal_pointer(&copy) : rescue(game);
}

gboolean gd_game_save_as(GdGame *game, const char *path, GError **error)
{
    if (game->is_past)
        return gd_fail(error, _("This is the game as it once stood. It cannot be changed."));
    g_autoptr(GdStore) copy = game->path ? whole_copy(game) : NULL;
    GdStore *store =
        save(copy ? copy : game->store, path, error) ? gd_store_open(path, error) : NULL;
    if (!store)
        return FALSE;

    gd_backup_finish(game);
    gd_store_free(game->store);
    game->store = store;
    char *own_path = g_strdup(path);
    g_free(game->path);
    game->path = own_path;
    g_clear_error(&game->fault);
    if (copy) {
        game->revision = 0; /* a rescued journal has other ids: read them again */
        gd_game_refresh(game, NULL);
    }
    gd_backup_make(game); /* the first turn's end will tell of any trouble */
    return TRUE;
}
