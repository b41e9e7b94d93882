/* A scenario's XML. */
#include "fuzz.h"
#include "games.h"
#include "load-rules.h"
#include "scenario.h"
#include "setup.h"
#include "umpire-xml.h"
#include "xml.h"

#define MOST_RULES_KEPT 64

static void free_rules(gpointer rules)
{
    if (rules)
        gd_rules_free(rules);
}

/* Loading rules takes many times as long as reading a scenario, and few changes touch them. */
static const GdRules *rules_of(const GdNode *scenario)
{
    static GHashTable *kept;
    const GdNode *written = gd_node_child(scenario, "rules", NULL);
    if (!written)
        return NULL;
    if (!kept)
        kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_rules);
    if (g_hash_table_size(kept) > MOST_RULES_KEPT)
        g_hash_table_remove_all(kept);
    g_autofree char *key = gd_xml_write(written);
    if (!g_hash_table_contains(kept, key))
        g_hash_table_insert(kept, g_strdup(key), gd_load_scenario_rules(scenario, NULL, NULL));
    return g_hash_table_lookup(kept, key);
}

static void read_scenario(GdRun *run)
{
    gd_setup_forces(run, gd_run_procedure(run)->data);
    gd_umpire_read(run, gd_run_procedure(run)->data);
}

static gboolean has_good_forces(const GdNode *scenario)
{
    const GdRules *rules = rules_of(scenario);
    if (!rules)
        return FALSE;
    g_autoptr(GdState) state = gd_state_new();
    gd_state_put(state, "game", FACT_KIND, GD_TEXT("game"));
    g_autoptr(GdCall) call = gd_call_new("new");
    GdProcedure procedure = {"new", .group = GD_GROUP_GM, .run = read_scenario, .data = scenario};
    g_autoptr(GdOutcome) outcome = gd_engine_run(&(GdContext){rules, state, &procedure}, call);
    return outcome->verdict == GD_DONE;
}

static gboolean run(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GdNode) scenario = gd_xml_parse(bytes, "input", "scenario", NULL);
    if (!scenario || !fuzz_one_in(32, data, size))
        return scenario && has_good_forces(scenario);
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.document = scenario, .seeded = TRUE, .seed = 1}, NULL);
    if (!game)
        return FALSE;
    fuzz_use(game);
    gd_node_free(gd_scenario_write(gd_game_rules(game), gd_game_state(game)));
    return TRUE;
}

static void seed(GPtrArray *seeds)
{
    GdGame *game = fuzz_furnished_game();
    g_autoptr(GdNode) furnished = gd_scenario_write(gd_game_rules(game), gd_game_state(game));
    GdNode *rules = gd_node_child(furnished, "rules", NULL);
    /* Of its rules only the GM's own parts are kept, or most changes would fall among the rest. */
    const GdNode *shipped = gd_game_rules(fuzz_standing_game(0))->document;
    for (guint i = rules->children->len; i > 0; i--) {
        const GdNode *part = rules->children->pdata[i - 1];
        if (gd_node_child(shipped, part->name, gd_node_get(part, "id")))
            g_ptr_array_remove_index(rules->children, i - 1);
    }
    gd_node_set(rules, "extends", "edna");
    g_autofree char *xml = gd_xml_write(furnished);
    fuzz_seed_text(seeds, "%s", xml);
    fuzz_seed_files(seeds, "data/scenarios", ".xml");
}

const FuzzTarget fuzz_scenario = {"scenario", run, seed, fuzz_mutate_xml};
