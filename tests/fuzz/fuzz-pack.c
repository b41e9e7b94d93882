/* A rule pack's XML, with its examples, played by two sides that field each of its types. */
#include "examples.h"
#include "fuzz.h"
#include "games.h"
#include "load-rules.h"
#include "overlay.h"
#include "xml.h"

#define SMALL 8000 /* bytes */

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

static gboolean run(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GdNode) pack = gd_xml_parse(bytes, "input", "rules", NULL);
    GdNode *resolved = pack ? gd_overlay_resolve(pack, NULL) : NULL;
    g_autoptr(GdRules) rules = resolved ? gd_load_rules(resolved, NULL) : NULL;
    if (!rules || !fuzz_one_in(size < SMALL ? 4 : 32, data, size))
        return rules != NULL;

    g_ptr_array_unref(gd_examples_run(rules));
    g_autoptr(GdNode) scenario = gd_node_new("scenario");
    gd_node_set(scenario, "id", "fuzz");
    gd_node_set(scenario, "title", "Fuzz");
    gd_node_insert(scenario, -1, g_steal_pointer(&pack));
    add_side(scenario, "red", rules);
    add_side(scenario, "blue", rules);
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.document = scenario, .seeded = TRUE, .seed = 1}, NULL);
    if (game)
        fuzz_use(game);
    return TRUE;
}

static void seed(GPtrArray *seeds)
{
    fuzz_seed_files(seeds, "docs/examples", "orchard-wars.xml");
    fuzz_seed_documented_packs(seeds);
    fuzz_seed_files(seeds, "docs/examples", "house-rule.xml");
    fuzz_seed_files(seeds, "data/packs", ".xml");
}

const FuzzTarget fuzz_pack = {"pack", run, seed, fuzz_mutate_xml};
