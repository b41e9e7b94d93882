/* A .guidon file, of this format or an older one. */
#include "autoplay.h"
#include "files.h"
#include "fuzz.h"
#include "support.h"

static gboolean run(const uint8_t *data, size_t size)
{
    const char *path = fuzz_write(NULL, data, size);
    gboolean plays = fuzz_one_in(8, data, size);
    g_autoptr(GdGame) game = plays ? gd_game_open(path, NULL) : gd_game_open_to_read(path, NULL);
    if (!game)
        return FALSE;
    gd_game_verify(game, NULL);
    GdGame *past = gd_game_at_turn(game, 0, 1, NULL);
    g_clear_pointer(&past, gd_game_free);
    if (gd_game_pending(game)) {
        g_autoptr(GdCall) pending = gd_call_copy(gd_game_pending(game));
        gd_outcome_free(gd_game_do(game, pending));
    }
    if (plays)
        fuzz_use(game);
    return TRUE;
}

/* Loading a game's rules is most of the work, so the seeds have small ones. */
static void seed(GPtrArray *seeds)
{
    const char *const scenarios[] = {"any-rules", test_source("docs/examples/orchard-raid.xml"),
                                     test_source("docs/examples/skirmish.xml")};
    for (guint i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        g_autoptr(GdGame) game = test_game(scenarios[i], NULL);
        GdRandom random = {i};
        for (int step = 0; step < 25; step++)
            gd_autoplay_improvise(game, &random, NULL);
        g_ptr_array_add(seeds, gd_file_read(gd_game_path(game), NULL));
    }
    fuzz_seed_files(seeds, "tests/release/format-1", "pack.guidon");
    fuzz_seed_files(seeds, "tests/release/format-2", "rio-grande.guidon");
}

const FuzzTarget fuzz_game = {"game", run, seed, fuzz_mutate_rows};
