/* A rule pack's XML, with its examples, played by two sides that field each of its types. */
#include "catalog.h"
#include "examples.h"
#include "fuzz.h"
#include "games.h"
#include "load-rules.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return fuzz_mutate_xml(data, size, room, seed);
}

static void add_side(GdNode *scenario, const char *id, const GdRules *rules)
{
    GdNode *side = gd_node_add(scenario, "side");
    gd_node_set(side, "id", id);
    gd_node_set(side, "name", id);
    GdNode *command = gd_node_add(side, "command");
    gd_node_set(command, "name", id);
    for (guint i = 0; i < CLAMP(rules->types->len, 2, 6); i++) {
        GdNode *unit = gd_node_add(i == 1 ? side : command, "unit");
        gd_node_set(unit, "name", id);
        if (i < rules->types->len)
            gd_node_set(unit, "type", ((const GdUnitType *)rules->types->pdata[i])->id);
        else
            gd_node_set(unit, "figures", "5");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GdNode *pack = gd_catalog_load_rules(fuzz_write(data, size), NULL);
    if (!pack)
        return 0;
    g_autoptr(GdNode) scenario = gd_node_new("scenario");
    gd_node_set(scenario, "id", "fuzz");
    gd_node_set(scenario, "title", "Fuzz");
    g_ptr_array_add(scenario->children, pack);
    g_autoptr(GdRules) rules = gd_load_scenario_rules(scenario, NULL, NULL);
    if (!rules)
        return 0;
    if (fuzz_one_in(2, data, size))
        g_ptr_array_unref(gd_examples_run(rules));
    add_side(scenario, "red", rules);
    add_side(scenario, "blue", rules);
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.document = scenario, .seeded = TRUE, .seed = 1}, NULL);
    if (game)
        fuzz_use(game);
    return 0;
}
