#include "recent.h"

#include "practice.h"
#include "preferences.h"

#include <glib/gstdio.h>

#define KEY "recent-games"
/* Set while a game is open, so it is still there after a crash or a power cut. */
#define OPEN_GAME "open-game"
#define MOST_KEPT 12

/* A line is these, with spaces between. */
enum { URI, TURN, OVER, TITLE, N_PARTS };

/* NULL for a game that is never listed. */
static char *describe(GdGame *game)
{
    GdState *state = gd_game_state(game);
    if (!gd_game_path(game) || gd_state_is_draft(state) || gd_game_is_practice(game))
        return NULL;
    g_autofree char *path = g_canonicalize_filename(gd_game_path(game), NULL);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autofree char *title = gd_thing_name(gd_state_game(state));
    return g_strdup_printf("%s %d %s %s", uri, gd_get_int(gd_state_game(state), FACT_TURN),
                           gd_state_is_over(state) ? "over" : "on", title);
}

/* In place of any other line for that file. */
static void put_first(const char *line)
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

typedef struct {
    char *line; /* of the open game */
    guint idle;
} Follower;

static gboolean remember(gpointer data)
{
    Follower *self = data;
    g_clear_handle_id(&self->idle, g_source_remove);
    g_autofree char *uri = g_strndup(self->line, strcspn(self->line, " "));
    g_autofree char *before = gd_preference_get(OPEN_GAME);
    put_first(self->line);
    if (g_strcmp0(uri, before) != 0)
        gd_preference_set(OPEN_GAME, uri);
    return G_SOURCE_REMOVE;
}

/* Writing the preferences waits until the result has been painted. */
static void on_changed(GdDesk *desk, GHashTable *things, Follower *self)
{
    GdGame *game = gd_desk_game(desk);
    g_autofree char *line = game ? describe(game) : NULL;
    if (!line || g_strcmp0(line, self->line) == 0)
        return;
    g_free(self->line);
    self->line = g_steal_pointer(&line);
    if (!self->idle)
        self->idle = g_timeout_add_full(G_PRIORITY_LOW, 100, remember, self, NULL);
}

static void on_closing(GdDesk *desk, Follower *self)
{
    if (self->idle)
        remember(self);
    if (self->line)
        gd_preference_set(OPEN_GAME, NULL);
    g_clear_pointer(&self->line, g_free);
}

void gd_recent_follow(GdDesk *desk)
{
    Follower *self = g_new0(Follower, 1);
    g_object_set_data_full(G_OBJECT(desk), KEY, self, g_free);
    g_signal_connect(desk, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect(desk, "closing", G_CALLBACK(on_closing), self);
}

char *gd_recent_take_interrupted(void)
{
    g_autofree char *uri = gd_preference_get(OPEN_GAME);
    if (!uri)
        return NULL;
    gd_preference_set(OPEN_GAME, NULL);
    return g_filename_from_uri(uri, NULL, NULL);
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
