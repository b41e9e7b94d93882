/* The fiftieth battle of a campaign against the first. */
#include "autoplay.h"
#include "bench.h"
#include "campaign.h"
#include "games.h"

#define BATTLES 50
#define ACTIONS 200
#define ROUNDS 41
#define GOAL 1.5

static void attempt(GdGame *game, const char *line)
{
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    gd_outcome_free(gd_game_do(game, call));
}

/* Played in memory, where ten thousand commits cost no syncs, and then written out. */
static void make_campaign(const char *path, const char *scenario, int battles)
{
    g_autoptr(GdGame) game = bench_game(NULL, scenario);
    g_autoptr(GError) error = NULL;
    GdRandom random = {1};
    for (int battle = 1; battle < battles; battle++) {
        for (int i = 0; i < ACTIONS && gd_autoplay_step(game, &random, NULL); i++)
            continue;
        if (!gd_state_is_over(gd_game_state(game)))
            bench_do(game, "end");
        bench_do(game, "aftermath");
        attempt(game, "replacements leaders=yes");
        attempt(game, "resupply");
        bench_do(game, "battle");
    }
    gd_game_save_copy(game, path, &error);
    bench_check(error);
}

static void sample(const char *path, const char *line, GArray *opening, GArray *acting)
{
    g_autoptr(GError) error = NULL;
    double start = bench_now();
    g_autoptr(GdGame) game = gd_game_open(path, &error);
    bench_sample(opening, start);
    bench_check(error);
    start = bench_now();
    bench_do(game, line);
    bench_sample(acting, start);
    gd_outcome_free(gd_game_undo(game));
}

static void report(const char *what, const char *scenario, GArray *const samples[2])
{
    g_autofree char *name = g_strdup_printf("%s battle %d, %s", what, BATTLES, scenario);
    double first = bench_percentile(samples[0], 50);
    bench_report((BenchFigure){name, bench_percentile(samples[1], 50), "ms", "the first battle",
                               first, "at most 1.5 times", GOAL * first});
    g_array_unref(samples[0]);
    g_array_unref(samples[1]);
}

static void compare(const char *scenario, const char *line)
{
    const char *paths[2];
    GArray *opening[2], *acting[2];
    for (int late = 0; late < 2; late++) {
        g_autofree char *name = g_strdup_printf("campaign-%s-%d.guidon", scenario, late);
        paths[late] = bench_path(name);
        make_campaign(paths[late], scenario, late ? BATTLES : 1);
        opening[late] = bench_samples_new();
        acting[late] = bench_samples_new();
    }
    /* Turn about, so that a busy moment of the machine falls on both. */
    for (int i = 0; i < 2 * ROUNDS; i++)
        sample(paths[i % 2], line, opening[i % 2], acting[i % 2]);
    report("opening", scenario, opening);
    report("acting in", scenario, acting);
}

void bench_campaign(void)
{
    compare("big-hole", "fire unit=a1 target=np1 range=300 --dice 6,6 --overrule");
    compare("rio-grande", "fire unit=union target=lancers1 range=12 --overrule");
}
