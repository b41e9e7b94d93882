/* Fails each operation of each writer in turn, and kills the program at every other one, or in
 * the long run at each. Every file must then
 * be whole, as it was or as it was to be, and none may be lost. */
#include "disk.h"
#include "files.h"
#include "snapshot.h"
#include "support.h"
#include "tour.h"
#include "writers.h"

static GPtrArray *paths_in(GHashTable *table)
{
    GPtrArray *paths = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, table);
    for (gpointer path; g_hash_table_iter_next(&each, &path, NULL);)
        g_ptr_array_add(paths, path);
    return paths;
}

/* A file on its way to its real name, which nothing lists or reads. */
static gboolean is_litter(const char *path)
{
    return g_regex_match_simple("(/\\.guidon-|\\.)[[:alnum:]]{6}$", path, 0, 0) &&
           !g_str_has_suffix(path, ".guidon");
}

/* Leaves out what differs from one writing to the next: a PDF's date, a game's stamps and seed. */
static char *meaning_of(const char *path, GBytes *bytes)
{
    static GHashTable *games; /* by their bytes, since most come again and again */
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (g_str_has_prefix(data, "%PDF") && memcmp(data + size - 6, "%%EOF\n", 6) == 0)
        return g_strdup("a whole PDF");
    if (!gd_file_is_database(path))
        return g_strndup(data, size);
    if (!games)
        games = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    gboolean stands_alone = !g_file_test(journal, G_FILE_TEST_EXISTS);
    if (stands_alone && g_hash_table_contains(games, bytes))
        return g_strdup(g_hash_table_lookup(games, bytes));

    g_autofree char *whole = tour_describe_file(path);
    g_auto(GStrv) parts = g_regex_split_simple(".*generator.*", whole, 0, 0);
    g_autofree char *state = g_strjoinv("", parts);
    g_autoptr(GdStore) store = gd_store_open(path, NULL);
    char *meaning = g_strconcat(gd_store_is_outdated(store) ? "outdated " : "", state, NULL);
    if (stands_alone)
        g_hash_table_insert(games, g_bytes_ref(bytes), g_strdup(meaning));
    return meaning;
}

static GHashTable *read_meanings(gboolean may_be_littered)
{
    g_autoptr(GHashTable) files = snapshot_take();
    GHashTable *meanings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) paths = paths_in(files);
    GD_EACH (char, path, paths) {
        if (is_litter(path) && !may_be_littered)
            g_error("%s was left behind", path);
        if (!is_litter(path) && !g_str_has_suffix(path, "-journal"))
            g_hash_table_insert(meanings, g_strdup(path),
                                meaning_of(path, g_hash_table_lookup(files, path)));
    }
    return meanings;
}

static gboolean means(gpointer path, gpointer meaning, gpointer wanted)
{
    return g_strcmp0(meaning, wanted) == 0;
}

static gboolean agree(GHashTable *a, GHashTable *b, const char *path)
{
    return g_strcmp0(g_hash_table_lookup(a, path), g_hash_table_lookup(b, path)) == 0;
}

/* What the user can do without: a backup, or the note in a draft's log that it was saved. */
static gboolean is_spare(const Writer *writer, const char *path)
{
    return strstr(path, "/backups/") ||
           (g_str_equal(writer->name, "save-draft") && g_str_has_suffix(path, ".guidon"));
}

typedef struct {
    const Writer *writer;
    GHashTable *before, *after; /* meanings */
} Trial;

static void assert_nothing_is_lost(const Trial *trial, GHashTable *now)
{
    g_autoptr(GPtrArray) present = paths_in(now);
    GD_EACH (char, path, present) {
        char *meaning = g_hash_table_lookup(now, path);
        if (!g_hash_table_find(trial->before, means, meaning) &&
            !g_hash_table_find(trial->after, means, meaning))
            g_error("%s is neither as it was nor as it was to be", path);
    }
    gboolean has_all_new = TRUE;
    g_autoptr(GPtrArray) written_paths = paths_in(trial->after);
    GD_EACH (char, wanted, written_paths)
        has_all_new &= g_hash_table_contains(now, wanted);
    g_autoptr(GPtrArray) earlier = paths_in(trial->before);
    GD_EACH (char, old, earlier) {
        gboolean was_to_go = !g_hash_table_contains(trial->after, old);
        if (!g_hash_table_contains(now, old) && !(was_to_go && has_all_new))
            g_error("%s is lost", old);
    }
}

/* It may have gone elsewhere, as a restored game does. */
static void assert_is_done(const Trial *trial, GHashTable *now)
{
    g_autoptr(GPtrArray) written_paths = paths_in(trial->after);
    GD_EACH (char, path, written_paths) {
        gboolean is_there =
            g_hash_table_contains(now, path)
                ? agree(now, trial->after, path)
                : g_hash_table_find(now, means, g_hash_table_lookup(trial->after, path)) != NULL;
        if (!is_there && !is_spare(trial->writer, path))
            g_error("%s was said to be written, and is not", path);
    }
}

static gboolean fail_at(const Trial *trial, int operations)
{
    g_autoptr(GError) error = NULL;
    disk_arm(DISK_FULL, operations, snapshot_root());
    gboolean written = trial->writer->write(&error);
    gboolean struck = disk_disarm();
    g_assert_true(written == !error);

    g_autoptr(GHashTable) now = read_meanings(FALSE);
    assert_nothing_is_lost(trial, now);
    if (written) {
        assert_is_done(trial, now);
        return struck;
    }
    g_autoptr(GPtrArray) earlier = paths_in(trial->before);
    GD_EACH (char, path, earlier)
        if (!agree(now, trial->before, path))
            g_error("%s was changed, though the user is told: %s", path, error->message);
    g_assert_true(trial->writer->write(NULL));
    return struck;
}

static void write_in_child(gconstpointer writer)
{
    g_assert_true(((const Writer *)writer)->write(NULL));
}

static gboolean kill_at(const Trial *trial, int operations)
{
    disk_arm(DISK_KILLS, operations, snapshot_root());
    gboolean killed = disk_kills(write_in_child, trial->writer);
    g_autoptr(GHashTable) now = read_meanings(TRUE);
    assert_nothing_is_lost(trial, now);
    return killed;
}

static void strike_each(const Writer *writer, gboolean (*strike)(const Trial *, int operations))
{
    if (writer->prepare)
        writer->prepare();
    g_autoptr(GHashTable) start = snapshot_take();
    g_autoptr(GHashTable) before = read_meanings(FALSE);
    if (strike == kill_at)
        g_assert_false(disk_kills(write_in_child, writer));
    else
        g_assert_true(writer->write(NULL));
    g_autoptr(GHashTable) after = read_meanings(FALSE);

    int stride = strike == kill_at && !disk_is_thorough() ? 2 : 1, strikes = 0;
    for (;; strikes++) {
        snapshot_restore(start);
        if (!strike(&(Trial){writer, before, after}, strikes * stride))
            break;
    }
    g_test_message("%d operations", strikes);
    g_assert_cmpint(strikes, >, 0);
}

static void test_killed(gconstpointer writer)
{
    strike_each(writer, kill_at);
}

static void test_on_a_full_disk(gconstpointer writer)
{
    strike_each(writer, fail_at);
}

static gboolean is_tried(const char *source)
{
    /* What all writers are made of, and what the tours and the phones' tests reach. */
    static const char *const otherwise[] = {
        "formats/files.c", "store/copy.c", "store/sql.c", "session/phone-book.c", NULL,
    };
    for (const Writer *writer = writers; writer->name; writer++)
        if (g_str_equal(writer->source, source))
            return TRUE;
    return g_strv_contains(otherwise, source);
}

static void assert_writers_are_tried(const char *folder, const GRegex *writing)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *code = NULL;
        assert_writers_are_tried(path, writing);
        if (g_str_has_suffix(name, ".c") && g_file_get_contents(path, &code, NULL, NULL) &&
            g_regex_match(writing, code, 0, NULL) && !is_tried(path + strlen(test_source("src/"))))
            g_error("%s writes a file, and is not among the writers", path);
    }
}

static void test_no_writer_is_left_out(void)
{
    g_autoptr(GRegex) writing =
        g_regex_new("(gd_file_write|gd_own_file_write|gd_store_save|gd_store_begin_saving|"
                    "g_file_set_contents\\w*|g_file_replace\\w*|_save_to_file|sqlite3_open\\w*)\\(",
                    G_REGEX_OPTIMIZE | G_REGEX_RAW, 0, NULL);
    assert_writers_are_tried(test_source("src"), writing);
}

static void add_for_each(const char *prefix, GTestDataFunc test)
{
    for (const Writer *writer = writers; writer->name; writer++) {
        g_autofree char *path = g_strconcat(prefix, writer->name, NULL);
        test_add_with(path, writer, test);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/writers/none-is-left-out", test_no_writer_is_left_out);
    add_phone_tests();
    /* The kills come first: a child could not use a pool of threads that this process has begun. */
    add_for_each("/writers/killed/", test_killed);
    add_for_each("/writers/full-disk/", test_on_a_full_disk);
    return g_test_run();
}
