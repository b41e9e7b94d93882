/* Actions, odds, typing and the log search, without the window. */
#include "convention.h"
#include "games.h"
#include "log-index.h"
#include "odds.h"
#include "typed.h"

#define ROUNDS 300
#define REPEATS 31
/* The dice miss, so that the shot can be repeated for ever. */
#define SHOT "fire unit=np2 target=a2 range=300 --dice 4,5,6 --overrule"

static GdGame *open_convention(void)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_open(convention_copy("table.guidon"), &error);

    bench_check(error);
    return game;
}

static void time_action(GdGame *game, const char *line, GArray *samples)
{
    double start = bench_now();

    bench_do(game, line);
    bench_sample(samples, start);
}

/* The three files take turns, so that a slow moment of the disk falls on all alike. */
static void compare_actions(const char *what, const char *line, GdGame *small, GdGame *large,
                            BareFile *file)
{
    g_autoptr(GArray) bare = bench_samples_new();
    g_autoptr(GArray) in_small = bench_samples_new();
    g_autoptr(GArray) in_large = bench_samples_new();
    g_autofree char *small_name = g_strdup_printf("%s, resolved and durable, median", what);

    for (int i = 0; i < ROUNDS; i++) {
        bare_file_commit(file, bare);
        time_action(small, line, in_small);
        time_action(large, line, in_large);
    }

    double commit = bench_percentile(bare, 50), action = bench_percentile(in_small, 50);
    bench_report((BenchFigure){small_name, action, "ms", "a bare commit", commit, "at most 3 times",
                               3 * commit});
    bench_report((BenchFigure){"  the same at convention size", bench_percentile(in_large, 50),
                               "ms", "a new game", action, "at most 1.5 times", 1.5 * action});
}

void bench_actions(void)
{
    g_autoptr(GdGame) large = open_convention();
    g_autoptr(GdGame) small = bench_game(bench_path("new.guidon"), "big-hole");
    g_autoptr(BareFile) file = bare_file_new("bare.db");

    compare_actions("a shot", SHOT, small, large, file);
    compare_actions("the next card", "next", small, large, file);
}

static double time_odds(GdGame *game, const char *inputs)
{
    g_autofree char *line = g_strconcat(inputs, " --overrule", NULL);
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GArray) samples = bench_samples_new();
    g_autoptr(GError) error = NULL;
    GdOddsBudget budget = GD_ODDS_THOROUGH;

    budget.measures = g_str_has_prefix(line, "fire") ? 1 : 0;
    for (int i = 0; i < REPEATS; i++) {
        double start = bench_now();
        g_autoptr(GdOdds) odds = gd_odds_new(view, call, budget);

        gd_odds_finish(odds);
        bench_sample(samples, start);

        g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);
        gboolean exact = spreads->len > 0;
        GD_EACH (const GdSpread, spread, spreads)
            exact = exact && !spread->samples;
        if (!exact)
            gd_fail(&error, "%s: there are no exact odds", line);
        bench_check(error);
    }
    return bench_percentile(samples, 50);
}

static gboolean has_odds(const GdView *view, const char *line)
{
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    g_autoptr(GdOdds) odds = NULL;

    call->overrule = TRUE;
    odds = gd_odds_new(view, call, (GdOddsBudget){GD_ODDS_THOROUGH.runs, 1, 1});
    gd_odds_finish(odds);
    return !gd_odds_refusal(odds);
}

/* The slowest of each unit's shots at the first and last enemy, at a range of 10. */
static double slowest_shot(const char *scenario)
{
    g_autoptr(GdGame) game = bench_game(NULL, scenario);
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    const GPtrArray *units = gd_state_all(view->state, GD_KIND_UNIT);
    const GdThing *first = units->pdata[0], *last = units->pdata[units->len - 1];
    double slowest = 0;

    GD_EACH (const GdThing, unit, units) {
        const GdThing *target = gd_thing_side(unit) == gd_thing_side(first) ? last : first;
        g_autofree char *line =
            g_strdup_printf("fire unit=%s target=%s range=10", unit->id, target->id);

        if (has_odds(view, line)) {
            double taken = time_odds(game, line);

            slowest = MAX(slowest, taken);
        }
    }
    return slowest;
}

static const char chains[] =
    "<scenario id='chains' title='Chains'><rules id='chains' name='Chains' version='2'>"
    "<phase id='play'/>"
    "<procedure id='bucket'><input id='unit'/><input id='target' type='enemy'/>"
    "<pool id='hits' dice='40' at-least='3' reroll='misses'/>"
    "<pool id='wounds' dice='hits' at-least='4' reroll='ones'/>"
    "<save id='kills' dice='wounds' at-least='5' reroll='misses'/>"
    "<lose who='target' figures='kills'/>"
    "<test id='holds' dice='2' at-most='target.figures'/>"
    "<report id='hits'/><report id='wounds'/><report id='kills'/><report id='holds'/></procedure>"
    "<procedure id='fight'><input id='unit'/><input id='target' type='enemy'/>"
    "<repeat times='100' until='unit.figures is 0 or target.figures is 0'>"
    "<pool id='given' dice='unit.figures' at-least='6'/>"
    "<pool id='taken' dice='target.figures' at-least='6'/>"
    "<lose who='target' figures='given'/><lose who='unit' figures='taken'/></repeat>"
    "<report id='left' is='unit.figures'/></procedure></rules>"
    "<side id='red' name='Red'><unit id='a' name='A' figures='10'/></side>"
    "<side id='blue' name='Blue'><unit id='y' name='Y' figures='10'/>"
    "<unit id='z' name='Z' figures='30'/></side></scenario>";

static void time_chains(void)
{
    const char *path = bench_path("chains.xml");
    g_autoptr(GError) error = NULL;

    g_file_set_contents(path, chains, -1, &error);
    bench_check(error);

    g_autoptr(GdGame) game = bench_game(NULL, path);
    bench_report((BenchFigure){"exact odds of 40 dice: hit, wound, save, morale",
                               time_odds(game, "bucket unit=a target=z"), "ms", .goal = "5 ms", 5});
    bench_report((BenchFigure){"exact odds of ten against ten, to the finish",
                               time_odds(game, "fight unit=a target=y"), "ms"});
}

void bench_odds(void)
{
    static const char *const scenarios[] = {
        "big-hole",
        "rio-grande",
        "800-fighting-englishmen",
        "bugles-boots-saddles",
        "sound-of-the-guns",
        "chassepot-needlegun",
        "glint-of-bayonets",
        "flames-in-the-punjab",
    };
    g_autoptr(GdGame) game = bench_game(NULL, "big-hole");
    const char *combined = "fire unit=np1 with=np2 target=a1 range=20";

    for (gsize i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        g_autofree char *name = g_strconcat("exact odds, slowest shot of ", scenarios[i], NULL);

        bench_report((BenchFigure){name, slowest_shot(scenarios[i]), "ms", .goal = "2 ms", 2});
    }
    bench_report((BenchFigure){"exact odds of eight dice combined", time_odds(game, combined), "ms",
                               .goal = "2 ms", 2});
    bench_report((BenchFigure){"exact odds of the hits of 200 dice",
                               time_odds(game, "roll dice=200d6 at=4"), "ms", .goal = "5 ms", 5});
    time_chains();
}

static double slowest_search(GdLogIndex *index, const GdView *view)
{
    static const char *const queries[] = {"t",   "m",      "band 417", "platoon 5 fires",
                                          "zzz", "the a 1"};
    double slowest = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(queries); i++) {
        g_autoptr(GArray) samples = bench_samples_new();
        guint total;

        for (int j = 0; j < REPEATS; j++) {
            double start = bench_now();

            g_ptr_array_unref(gd_log_index_find(index, view, queries[i], 20, &total, NULL));
            bench_sample(samples, start);
        }
        slowest = MAX(slowest, bench_percentile(samples, 50));
    }
    return slowest;
}

static double slowest_keystroke(const GdView *view)
{
    static const char line[] = "f np2 \"platoon 417\" 60 cover /34";
    double slowest = 0;

    for (gsize length = 1; length < sizeof line; length++) {
        g_autofree char *part = g_strndup(line, length);
        g_autoptr(GArray) samples = bench_samples_new();

        for (int i = 0; i < 5; i++) {
            double start = bench_now();

            gd_typed_free(gd_typed_parse(view, part));
            bench_sample(samples, start);
        }
        slowest = MAX(slowest, bench_percentile(samples, 50));
    }
    return slowest;
}

void bench_search(void)
{
    g_autoptr(GdGame) game = open_convention();
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdLogIndex) index = gd_log_index_new(game);
    double start = bench_now();

    gd_log_index_step(index, G_MAXINT);
    bench_report(
        (BenchFigure){"reading the whole log, once, in idle time", bench_now() - start, "ms"});
    bench_report((BenchFigure){"a search of the log, slowest query", slowest_search(index, view),
                               "ms", "a frame", FRAME_MS, "within one frame", FRAME_MS});
    bench_report((BenchFigure){"reading a typed line, slowest keystroke", slowest_keystroke(view),
                               "ms", "a frame", FRAME_MS, "within one frame", FRAME_MS});
}
