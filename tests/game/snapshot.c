#include "snapshot.h"

#include <glib/gstdio.h>

const char *snapshot_root(void)
{
    g_autofree char *root = g_path_get_dirname(g_get_user_data_dir());
    return g_intern_string(root);
}

static void add_folder(GHashTable *snapshot, const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        char *contents = NULL;
        gsize size = 0;
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            add_folder(snapshot, path);
        else if (g_file_get_contents(path, &contents, &size, NULL))
            g_hash_table_insert(snapshot, g_strdup(path), g_bytes_new_take(contents, size));
    }
}

GHashTable *snapshot_take(void)
{
    GHashTable *snapshot =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    add_folder(snapshot, snapshot_root());
    return snapshot;
}

void snapshot_restore(GHashTable *snapshot)
{
    g_autoptr(GHashTable) now = snapshot_take();
    GHashTableIter each;
    gpointer path, bytes;
    g_hash_table_iter_init(&each, now);
    while (g_hash_table_iter_next(&each, &path, NULL))
        g_assert_cmpint(g_unlink(path), ==, 0);
    g_hash_table_iter_init(&each, snapshot);
    while (g_hash_table_iter_next(&each, &path, &bytes))
        g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                               (gssize)g_bytes_get_size(bytes),
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}
