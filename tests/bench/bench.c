#include "bench.h"
#include "games.h"

#include <ftw.h>
#include <stdio.h>

static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {
    {"actions", bench_actions}, {"odds", bench_odds},
    {"search", bench_search},   {"window", bench_window},
    {"import", bench_import},   {"workshop", bench_workshop},
    {"print", bench_print},     {"campaign", bench_campaign},
    {"phones", bench_phones},   {"phones-window", bench_window_with_phones},
};

static char *scratch;
static int missed;

void bench_report(BenchFigure figure)
{
    g_print("%-52s %9.3f %s", figure.name, figure.value, figure.unit);
    if (figure.against)
        g_print("; %s %.3f (x%.2f)", figure.against, figure.baseline,
                figure.value / figure.baseline);
    if (figure.limit > 0) {
        gboolean met =
            figure.at_least ? figure.value >= figure.limit : figure.value <= figure.limit;

        g_print("; goal %s: %s", figure.goal, met ? "met" : "MISSED");
        missed += !met;
    }
    g_print("\n");
}

double bench_now(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

GArray *bench_samples_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

void bench_sample(GArray *samples, double start)
{
    double taken = bench_now() - start;

    g_array_append_val(samples, taken);
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    double x = *(const double *)a, y = *(const double *)b;

    return (x > y) - (x < y);
}

double bench_percentile(GArray *samples, double percent)
{
    g_assert(samples->len > 0);
    g_array_sort(samples, compare_doubles);
    return g_array_index(samples, double,
                         MIN(samples->len - 1, (guint)(samples->len * percent / 100)));
}

const char *bench_path(const char *name)
{
    g_autofree char *path = g_build_filename(scratch, name, NULL);

    return g_intern_string(path);
}

void bench_check(const GError *error)
{
    if (error) {
        g_printerr("guidon-bench: %s\n", error->message);
        exit(1);
    }
}

GdGame *bench_game(const char *path, const char *scenario)
{
    g_autoptr(GError) error = NULL;
    GdSetup setup = {.scenario = scenario, .seeded = TRUE, .seed = 1};
    GdGame *game = gd_game_create(path, &setup, &error);

    bench_check(error);
    return game;
}

void bench_do(GdGame *game, const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) call = gd_call_parse(line, &error);

    bench_check(error);
    g_autoptr(GdOutcome) outcome = gd_game_do(game, call);
    if (outcome->verdict != GD_DONE) {
        g_autofree char *cause = gd_text_render(outcome->message);

        gd_fail(&error, "%s: %s", line, cause);
        bench_check(error);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void make_scratch(const char *program)
{
    g_autofree char *folder = g_path_get_dirname(program);

    scratch = g_canonicalize_filename("scratch-XXXXXX", g_canonicalize_filename(folder, NULL));
    if (!g_mkdtemp(scratch)) {
        g_printerr("guidon-bench: cannot make %s\n", scratch);
        exit(1);
    }
    atexit(remove_scratch);
    g_setenv("XDG_DATA_HOME", bench_path("data"), TRUE);
    g_setenv("XDG_CONFIG_HOME", bench_path("config"), TRUE);
    g_setenv("XDG_STATE_HOME", bench_path("state"), TRUE);
}

static gboolean is_part(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (g_str_equal(parts[i].name, name))
            return TRUE;
    return FALSE;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (is_part(argv[i]))
            continue;
        g_printerr("guidon-bench: there is no part “%s”. The parts are:", argv[i]);
        for (gsize j = 0; j < G_N_ELEMENTS(parts); j++)
            g_printerr(" %s", parts[j].name);
        g_printerr("\n");
        return 2;
    }
    make_scratch(argv[0]);
    gd_text_init();
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (argc > 1 && !g_strv_contains((const char *const *)argv + 1, parts[i].name))
            continue;
        g_print("== %s\n", parts[i].name);
        parts[i].run();
    }
    if (missed)
        g_print("Goals missed: %d\n", missed);
    return 0;
}
