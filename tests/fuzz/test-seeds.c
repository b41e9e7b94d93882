/* Gives each fuzz target its seeds, and the inputs that once broke it, without libFuzzer. */
#include "fuzz.h"
#include "support.h"

#define ROOM 256

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room)
{
    return size / 2;
}

static gboolean run(const FuzzTarget *target, GBytes *input)
{
    return target->run(g_bytes_get_data(input, NULL), g_bytes_get_size(input));
}

static void run_changed(const FuzzTarget *target, GBytes *input, unsigned seed)
{
    gsize size = g_bytes_get_size(input);
    g_autofree uint8_t *data = g_malloc0(size + ROOM);
    memcpy(data, g_bytes_get_data(input, NULL), size);
    target->run(data, target->mutate(data, size, size + ROOM, seed));
}

static void test_target(gconstpointer data)
{
    const FuzzTarget *target = data;
    g_autoptr(GPtrArray) seeds = fuzz_seeds(target);
    guint accepted = 0;
    GD_EACH (GBytes, seed, seeds)
        accepted += run(target, seed);
    g_test_message("%u of %u seeds are accepted", accepted, seeds->len);
    /* Most expressions name things of the pack that they came from. */
    g_assert_cmpuint(accepted, >, seeds->len / (target == &fuzz_expression ? 20 : 3));
    for (unsigned seed = 1; target->mutate && seed < 4; seed++)
        run_changed(target, seeds->pdata[0], seed);

    fuzz_spare_nothing(TRUE);
    g_assert_true(run(target, seeds->pdata[0]));
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree char *suffix = g_strconcat(".", target->name, NULL);
    fuzz_seed_files(found, "tests/fuzz/found", suffix);
    GD_EACH (GBytes, input, found)
        run(target, input);
    fuzz_spare_nothing(FALSE);
}

static void assert_parsers_are_called(const char *folder, GStrv called)
{
    static const char declaration[] = "^\\w[\\w *]*\\b(gd_\\w+_(?:parse|paste|decode))\\(";
    g_auto(GStrv) parsers = fuzz_find_all(folder, ".h", declaration);
    for (char **parser = parsers; *parser; parser++)
        if (!g_strv_contains((const char *const *)called, *parser))
            g_error("No fuzz target calls %s() of %s", *parser, folder);
}

/* The window has only widgets around these. */
static void test_no_parser_is_left_out(void)
{
    g_auto(GStrv) called = fuzz_find_all("tests/fuzz", ".c", "\\b(gd_\\w+)\\(");
    g_autoptr(GDir) layers = g_dir_open(test_source("src"), 0, NULL);
    for (const char *name; (name = g_dir_read_name(layers));) {
        g_autofree char *folder = g_build_filename("src", name, NULL);
        if (!g_str_equal(name, "app"))
            assert_parsers_are_called(folder, called);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/fuzz/no-parser-is-left-out", test_no_parser_is_left_out);
    for (const FuzzTarget *const *target = fuzz_targets; *target; target++) {
        g_autofree char *path = g_strconcat("/fuzz/", (*target)->name, NULL);
        test_add_with(path, *target, test_target);
    }
    return g_test_run();
}
