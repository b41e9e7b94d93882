#include "fuzz.h"
#include "support.h"

GPtrArray *fuzz_seeds(const FuzzTarget *target)
{
    GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    target->seed(seeds);
    return seeds;
}

void fuzz_seed_text(GPtrArray *seeds, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = g_strdup_vprintf(format, args);
    va_end(args);
    g_ptr_array_add(seeds, g_bytes_new_take(text, strlen(text)));
}

static void add_files(GPtrArray *seeds, const char *folder, const char *suffix)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    GList *paths = NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        paths =
            g_list_insert_sorted(paths, g_build_filename(folder, name, NULL), (GCompareFunc)strcmp);
    for (const GList *path = paths; path; path = path->next) {
        char *contents = NULL;
        gsize size = 0;
        if (g_file_test(path->data, G_FILE_TEST_IS_DIR))
            add_files(seeds, path->data, suffix);
        else if (g_str_has_suffix(path->data, suffix) &&
                 g_file_get_contents(path->data, &contents, &size, NULL))
            g_ptr_array_add(seeds, g_bytes_new_take(contents, size));
    }
    g_list_free_full(paths, g_free);
}

void fuzz_seed_files(GPtrArray *seeds, const char *folder, const char *suffix)
{
    add_files(seeds, test_source(folder), suffix);
}

GStrv fuzz_find_all(const char *folder, const char *suffix, const char *pattern)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    fuzz_seed_files(files, folder, suffix);
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_DOTALL | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    GD_EACH (GBytes, file, files) {
        g_autoptr(GMatchInfo) match = NULL;
        g_regex_match(regex, g_bytes_get_data(file, NULL), 0, &match);
        for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
            char *text = g_match_info_fetch(match, 1);
            if (g_hash_table_add(seen, text))
                g_strv_builder_add(found, text);
        }
    }
    return g_strv_builder_end(found);
}

void fuzz_seed_documented_packs(GPtrArray *seeds)
{
    g_auto(GStrv) blocks = fuzz_find_all("docs/rules", ".md", "```xml\n(.*?)```");
    for (char **block = blocks; *block; block++) {
        if (strstr(*block, "<rules"))
            fuzz_seed_text(seeds, "%s", *block);
        else
            fuzz_seed_text(seeds, "<rules id='seed' version='2'>%s<phase id='last'/></rules>",
                           *block);
    }
}
