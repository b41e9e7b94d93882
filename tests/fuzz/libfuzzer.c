/* libFuzzer's way in. $GUIDON_FUZZ names the target. If $GUIDON_SEEDS names a folder, the target's
 * seeds are first written there. */
#include "fuzz.h"

#include <signal.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static const FuzzTarget *target;

/* GLib ends a program with this signal, and libFuzzer keeps the input only after an abort. */
static void on_trap(int number)
{
    abort();
}

static void write_seeds(const char *folder)
{
    g_autoptr(GPtrArray) seeds = fuzz_seeds(target);
    for (guint i = 0; i < seeds->len; i++) {
        g_autofree char *path = g_strdup_printf("%s/%u", folder, i);
        fuzz_write(path, g_bytes_get_data(seeds->pdata[i], NULL),
                   g_bytes_get_size(seeds->pdata[i]));
    }
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    for (const FuzzTarget *const *each = fuzz_targets; *each; each++)
        if (g_strcmp0((*each)->name, g_getenv("GUIDON_FUZZ")) == 0)
            target = *each;
    if (!target) {
        for (const FuzzTarget *const *each = fuzz_targets; *each; each++)
            g_print("%s\n", (*each)->name);
        exit(g_getenv("GUIDON_FUZZ") ? 2 : 0);
    }

    /* The GM's own folders are kept out of reach. */
    g_autofree char *scratch = g_dir_make_tmp("guidon-fuzz-XXXXXX", NULL);
    g_assert(scratch);
    g_setenv("XDG_DATA_HOME", scratch, TRUE);
    g_setenv("XDG_CONFIG_HOME", scratch, TRUE);
    g_setenv("XDG_CACHE_HOME", scratch, TRUE);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    signal(SIGTRAP, on_trap);
    gd_text_init();
    if (g_getenv("GUIDON_SEEDS"))
        write_seeds(g_getenv("GUIDON_SEEDS"));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target->run(data, size);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return target->mutate ? target->mutate(data, size, room, seed)
                          : LLVMFuzzerMutate(data, size, room);
}
