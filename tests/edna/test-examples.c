/* The worked examples of the Big Hole rulings, each from a new game. */
#include "support.h"

typedef struct {
    const char *line, *result;
    struct {
        const char *unit, *key;
        int value;
    } facts[5];
} Example;

static const Example examples[] = {
    {"fire unit=a1 target=np1 range=30 rounds=1 --dice 3,4",
     "miss",
     {{"a1", "ammo", 8}, {"np1", "suppressed", 0}}},
    {"fire unit=a1 target=np1 range=30 rounds=2 --dice 3,4",
     "suppressed",
     {{"a1", "ammo", 7}, {"np1", "suppressed", 1}, {"np1", "edna", 6}}},
    {"fire unit=a1 target=np1 range=60 rounds=2 --dice 2,2",
     "edna",
     {{"np1", "edna", 5}, {"np1", "suppressed", 1}, {"np1", "men", 3}}},
    {"fire unit=a1 target=np1 range=60 rounds=2 --dice 3,3",
     "miss",
     {{"np1", "edna", 6}, {"np1", "suppressed", 0}}},
    {"fire unit=a1 target=np1 range=300 --dice 6,6",
     "kill",
     {{"np1", "men", 2}, {"np1", "edna", 5}}},
    {"fire unit=np1 target=a1 range=20 --dice 1,6,2,2", "edna", {{"a1", "edna", 6}}},
    {"fire unit=a1 with=a2 target=np1 range=30 cover=yes --dice 6,4,3",
     "suppressed",
     {{"np1", "suppressed", 1}, {"a1", "ammo", 8}, {"a2", "ammo", 8}, {"a2", "acted", 1}}},
    {"rush unit=np1 target=a1 --dice 1,2,4,5,5", "stands", {{"a1", "cover", 0}}},
    {"melee unit=a1 target=np1 --dice 5,5,1,2,6,3,3,6",
     "two-killed",
     {{"np1", "men", 1}, {"np1", "edna", 5}, {"a1", "men", 5}, {"a1", "edna", 6}}},
};

static void test_example(gconstpointer data)
{
    const Example *example = data;
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autofree char *line = g_strconcat(example->line, " --force", NULL);
    const GdOutcome *outcome = test_do(game, line);
    g_assert_cmpstr(gd_outcome_measure(outcome, "result").text, ==, example->result);
    if (g_str_has_prefix(line, "rush"))
        g_assert_cmpint(gd_outcome_measure(outcome, "distance").number, ==, 10);
    for (int i = 0; example->facts[i].unit; i++)
        g_assert_cmpint(test_fact(game, example->facts[i].unit, example->facts[i].key), ==,
                        example->facts[i].value);
}

static void test_one_die_is_no_shot(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_stopped(game, "fire unit=a1 target=np1 range=30 cover=yes --overrule", GD_REFUSED,
                 "fewer than two dice");
    g_assert_cmpint(test_fact(game, "a1", "ammo"), ==, 9);
}

static void test_random_player(void)
{
    test_random_battle("big-hole", NULL, 1, 5000);
    test_random_battle("big-hole", "doubles=strict commander-loses=yes failure-costs=yes", 2, 5000);
    test_random_battle("big-hole",
                       "doubles=literal endless-fury=yes always-two-dice=yes scale=15mm", 3, 5000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *name = g_strdup_printf("/edna/example/%u", i + 1);
        test_add_with(name, &examples[i], test_example);
    }
    test_add("/edna/example/one-die", test_one_die_is_no_shot);
    test_add("/edna/random-player", test_random_player);
    return g_test_run();
}
