#include "kept-list.h"

#include "order-sheet.h"

#include <glib/gstdio.h>

#define GROUP "List"

static char *path_for(GdGame *game)
{
    g_autofree char *whole = g_canonicalize_filename(gd_game_path(game), NULL);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    return g_build_filename(g_get_user_data_dir(), "guidon", "lists", name, NULL);
}

gboolean gd_kept_list_save(GdGame *game, const GPtrArray *calls, GError **error)
{
    if (!game || !gd_game_path(game))
        return TRUE;
    g_autofree char *path = path_for(game);
    if (calls->len == 0) {
        g_unlink(path);
        return TRUE;
    }
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    GD_EACH (const GdCall, call, calls)
        g_ptr_array_add(lines, gd_call_to_line(call));
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_int64(file, GROUP, "revision", gd_game_revision(game));
    g_key_file_set_string_list(file, GROUP, "actions", (const char *const *)lines->pdata,
                               lines->len);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    return g_key_file_save_to_file(file, path, error);
}

/* The crash may have come between storing the batch and forgetting the list. */
static gboolean is_resolved(GdGame *game, gint64 since, const GPtrArray *calls)
{
    g_autoptr(GdCall) batch = gd_batch_call_new(calls);
    g_autoptr(GPtrArray) entries =
        gd_game_journal(game, (GdSpan){.turn = GD_ANY_TURN, .after = since}, NULL);
    GD_EACH (const GdEntry, entry, entries) {
        g_autoptr(GdCall) done = entry->call ? gd_call_parse(entry->call, NULL) : NULL;
        if (done && g_strcmp0(gd_call_get(done, "actions"), gd_call_get(batch, "actions")) == 0)
            return TRUE;
    }
    return FALSE;
}

void gd_kept_list_load(GdGame *game, GPtrArray *calls)
{
    g_autofree char *path = gd_game_path(game) ? path_for(game) : NULL;
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!path || !g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
        return;
    gint64 revision = g_key_file_get_int64(file, GROUP, "revision", NULL);
    g_auto(GStrv) lines = g_key_file_get_string_list(file, GROUP, "actions", NULL, NULL);
    for (char **line = lines; line && *line; line++) {
        GdCall *call = gd_call_parse(*line, NULL);
        if (call)
            g_ptr_array_add(calls, call);
    }
    /* A game that is not as far on as the list is another, under the same name. */
    if (revision > gd_game_revision(game) || is_resolved(game, revision, calls)) {
        g_ptr_array_set_size(calls, 0);
        g_unlink(path);
    }
}
