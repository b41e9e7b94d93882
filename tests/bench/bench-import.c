/* Importing grows in step with the roster. */
#include "bench.h"
#include "import.h"

#define RUNS 5

/* Namesakes on purpose: finding each a free id must not take longer and longer. */
static GBytes *make_roster(int units)
{
    GString *csv = g_string_new("Regiment,Brigade,Corps,Men,Player,Colours\n");
    for (int i = 0; i < units; i++)
        g_string_append_printf(csv, "Volunteers,Brigade %d,Corps %d,%d,Player %d,blue\n",
                               i / 5 % 10, i / 50, 10 + i % 15, i % 8);
    return g_string_free_to_bytes(csv);
}

/* From the file's bytes to the action on disk. */
static void time_import(GArray *samples, int units)
{
    g_autofree char *name = g_strdup_printf("import-%d-%u.guidon", units, samples->len);
    g_autoptr(GdGame) game = bench_game(bench_path(name), "big-hole");
    g_autoptr(GBytes) roster = make_roster(units);
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    g_autoptr(GError) error = NULL;
    choices->side = g_strdup("us");
    double start = bench_now();
    g_autoptr(GdRosterFile) file = gd_import_read(roster, "roster.csv", NULL, &error);
    bench_check(error);
    g_autoptr(GdImportPlan) plan = gd_import_plan(game, file, choices);
    g_autoptr(GdOutcome) outcome = gd_import_apply(game, plan);
    bench_sample(samples, start);
    if (outcome->verdict != GD_DONE || plan->n_units != units)
        gd_fail(&error, "The import failed: %s", outcome->message);
    bench_check(error);
}

void bench_import(void)
{
    g_autoptr(GArray) small = bench_samples_new();
    g_autoptr(GArray) large = bench_samples_new();
    for (int i = 0; i < RUNS; i++) {
        time_import(small, 1000);
        time_import(large, 10000);
    }
    double baseline = bench_percentile(small, 50);
    bench_report((BenchFigure){
        .name = "import 10,000 units",
        .value = bench_percentile(large, 50),
        .unit = "ms",
        .against = "1,000 units",
        .baseline = baseline,
        .goal = "about 10 times (at most 13)",
        .limit = 13 * baseline,
    });
}
