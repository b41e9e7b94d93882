#include "recent.h"

#include "preferences.h"

#include <glib/gstdio.h>

#define KEY "recent-games"
#define MOST_KEPT 12

/* A line is these, with spaces between. */
enum { URI, TURN, OVER, TITLE, N_PARTS };

char *gd_recent_describe(GdGame *game)
{
    GdState *state = gd_game_state(game);
    if (!gd_game_path(game) || gd_state_is_draft(state))
        return NULL;
    g_autofree char *path = g_canonicalize_filename(gd_game_path(game), NULL);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autofree char *title = gd_thing_name(gd_state_game(state));
    return g_strdup_printf("%s %d %s %s", uri, gd_get_int(gd_state_game(state), FACT_TURN),
                           gd_state_is_over(state) ? "over" : "on", title);
}

void gd_recent_add(const char *line)
{
    g_auto(GStrv) before = gd_preference_get_list(KEY);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    g_ptr_array_add(lines, (char *)line);
    for (char **other = before; *other && lines->len < MOST_KEPT; other++)
        if (strncmp(*other, line, strcspn(line, " ") + 1) != 0)
            g_ptr_array_add(lines, *other);
    g_ptr_array_add(lines, NULL);
    if (!g_strv_equal((const char *const *)before, (const char *const *)lines->pdata))
        gd_preference_set_list(KEY, (const char *const *)lines->pdata);
}

static void recent_free(gpointer data)
{
    GdRecent *recent = data;
    g_free(recent->path);
    g_free(recent->title);
    g_free(recent);
}

static GdRecent *parse(const char *line)
{
    g_auto(GStrv) parts = g_strsplit(line, " ", N_PARTS);
    g_autofree char *path =
        g_strv_length(parts) == N_PARTS ? g_filename_from_uri(parts[URI], NULL, NULL) : NULL;
    GStatBuf file;
    if (!path || g_stat(path, &file) != 0)
        return NULL;
    GdRecent *recent = g_new0(GdRecent, 1);
    *recent = (GdRecent){g_steal_pointer(&path), g_strdup(parts[TITLE]), 0,
                         g_str_equal(parts[OVER], "over"), file.st_mtime};
    gd_parse_int(parts[TURN], &recent->turn);
    return recent;
}

GPtrArray *gd_recent_list(void)
{
    g_auto(GStrv) lines = gd_preference_get_list(KEY);
    GPtrArray *list = g_ptr_array_new_with_free_func(recent_free);
    int in_progress = 0;
    for (char **line = lines; *line; line++) {
        GdRecent *recent = parse(*line);
        if (recent)
            g_ptr_array_insert(list, recent->over ? -1 : in_progress++, recent);
    }
    return list;
}
