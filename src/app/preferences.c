#include "preferences.h"

#define GROUP "Guidon"

static GKeyFile *preferences;

static char *file_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "guidon", "preferences.ini", NULL);
}

/* A file that is missing or broken gives the defaults. */
static GKeyFile *load(void)
{
    g_autofree char *path = file_path();
    g_clear_pointer(&preferences, g_key_file_unref);
    preferences = g_key_file_new();
    g_key_file_load_from_file(preferences, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return preferences;
}

static GKeyFile *loaded(void)
{
    return preferences ? preferences : load();
}

static gboolean unsaved;

/* What another window has set since is kept, unless this one's own changes are only in memory. */
static GKeyFile *newest(void)
{
    return unsaved ? preferences : load();
}

static void save(void)
{
    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    unsaved = !g_key_file_save_to_file(preferences, path, NULL);
}

gboolean gd_preference_is_on(const char *key)
{
    return g_key_file_get_boolean(loaded(), GROUP, key, NULL);
}

gboolean gd_preference_is_off(const char *key)
{
    return g_key_file_has_key(loaded(), GROUP, key, NULL) && !gd_preference_is_on(key);
}

void gd_preference_set_on(const char *key, gboolean on)
{
    g_key_file_set_boolean(newest(), GROUP, key, on);
    save();
}

char *gd_preference_get(const char *key)
{
    return g_key_file_get_string(loaded(), GROUP, key, NULL);
}

void gd_preference_set(const char *key, const char *value)
{
    if (value)
        g_key_file_set_string(newest(), GROUP, key, value);
    else
        g_key_file_remove_key(newest(), GROUP, key, NULL);
    save();
}

GStrv gd_preference_get_list(const char *key)
{
    GStrv values = g_key_file_get_string_list(loaded(), GROUP, key, NULL, NULL);
    return values ? values : g_new0(char *, 1);
}

void gd_preference_set_list(const char *key, const char *const *values)
{
    g_key_file_set_string_list(newest(), GROUP, key, values, g_strv_length((GStrv)values));
    save();
}
