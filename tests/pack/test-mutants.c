/* Good packs with random slips in them are refused with a cause, or else play without a crash. */
#include "autoplay.h"
#include "catalog.h"
#include "overlay.h"
#include "support.h"

static void gather(GdNode *node, GPtrArray *nodes)
{
    GD_EACH (GdNode, child, node->children) {
        g_ptr_array_add(nodes, child);
        gather(child, nodes);
    }
}

static gpointer any_of(GdRandom *random, const GPtrArray *array)
{
    return array->pdata[gd_random_below(random, (int)array->len)];
}

static const char *any_value(GdRandom *random, const GPtrArray *nodes, const char *attribute)
{
    static const char *const extremes[] = {
        "0",           "-1",     "1000", "1000000",         "-1000000",           "yes", "unit",
        "unit.joined", "active", "game", "unit.side.enemy", "up(1 / (turn - 1))", ""};
    for (int i = gd_random_below(random, 2) * 100; i > 0; i--) {
        const char *value = gd_node_get(any_of(random, nodes), attribute);
        if (value)
            return value;
    }
    return extremes[gd_random_below(random, G_N_ELEMENTS(extremes))];
}

static void mutate(GdRandom *random, GdNode *rules)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    gather(rules, nodes);
    GdNode *node = any_of(random, nodes);
    int how = gd_random_below(random, 6);
    if (how == 0 && node->children->len) {
        g_ptr_array_remove(node->children, any_of(random, node->children));
    } else if (how == 1 && node->children->len) {
        g_ptr_array_add(node->children, gd_node_copy(any_of(random, node->children)));
    } else if (node->attributes->len) {
        guint at = 2 * gd_random_below(random, (int)node->attributes->len / 2);
        g_autofree char *attribute = g_strdup(node->attributes->pdata[at]);
        g_autofree char *value = how == 2 ? NULL : g_strdup(any_value(random, nodes, attribute));
        gd_node_set(node, attribute, value);
    }
}

/* Its rules stand alone, so that a slip can fall in any part. */
static GdNode *flat_scenario(const char *name)
{
    GdNode *scenario = gd_catalog_load_scenario(strchr(name, '/') ? test_source(name) : name, NULL);
    GdNode *rules = gd_overlay_resolve(gd_node_child(scenario, "rules", NULL), NULL);
    g_ptr_array_remove(scenario->children, gd_node_child(scenario, "rules", NULL));
    g_ptr_array_add(scenario->children, rules);
    return scenario;
}

static gboolean play(const GdNode *scenario, GdRandom *random)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.document = scenario, .seeded = TRUE}, &error);
    if (!game) {
        g_assert_cmpstr(error->message, !=, "");
        return FALSE;
    }
    for (int i = 0; i < 50 && gd_autoplay_step(game, random, NULL);)
        i++;
    g_autoptr(GdView) view = gd_view_new(game, GD_VIEWER_PUBLIC, NULL);
    gd_status_free(gd_view_status(view));
    g_ptr_array_unref(gd_view_reference(view));
    return TRUE;
}

static void test_mutants(void)
{
    static const char *const names[] = {"800-fighting-englishmen",
                                        "bugles-boots-saddles",
                                        "sound-of-the-guns",
                                        "docs/examples/buckets.xml",
                                        "docs/examples/skirmish.xml",
                                        "docs/examples/odds-ratio.xml",
                                        "round-shot"};
    GdRandom random = {1};
    int rounds = g_test_thorough() ? 200 : 8;
    int played = 0;
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GdNode) good = flat_scenario(names[i]);
        for (int round = 0; round < rounds; round++) {
            g_autoptr(GdNode) scenario = gd_node_copy(good);
            mutate(&random, gd_node_child(scenario, "rules", NULL));
            played += play(scenario, &random);
        }
    }
    g_assert_cmpint(played, >, rounds);
    g_assert_cmpint(played, <, rounds * 5);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/pack/mutants", test_mutants);
    return g_test_run();
}
