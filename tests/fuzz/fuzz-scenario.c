/* A scenario's XML. */
#include "fuzz.h"
#include "games.h"
#include "scenario.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return fuzz_mutate_xml(data, size, room, seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GdSetup setup = {fuzz_write(data, size), .seeded = TRUE, .seed = 1};
    g_autoptr(GdGame) game = gd_game_create(NULL, &setup, NULL);
    if (game) {
        fuzz_use(game);
        gd_node_free(gd_scenario_write(gd_game_rules(game), gd_game_state(game)));
    }
    return 0;
}
