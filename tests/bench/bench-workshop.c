/* From a key in the workshop to fresh diagnostics and odds, on the slowest shipped pack. */
#include "bench.h"
#include "blanks.h"
#include "keeping.h"
#include "mistakes.h"
#include "scenario.h"
#include "trial.h"

#define KEYS 9

typedef struct {
    double key, trial, check; /* medians */
} Timing;

static Timing time_pack(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdWorkshop) workshop = gd_workshop_open_whole(path, &error);
    bench_check(error);
    g_autoptr(GArray) keys = bench_samples_new();
    g_autoptr(GArray) trials = bench_samples_new();
    g_autoptr(GArray) checks = bench_samples_new();
    for (int i = 0; i < KEYS; i++) {
        g_autofree char *name = g_strnfill(i + 1, 'x');
        double start = bench_now();
        gd_blank_fill(gd_blank_find("name"), workshop, gd_workshop_root(workshop), name);
        bench_sample(keys, start);
        g_autoptr(GdTrial) trial = gd_trial_new(gd_workshop_text(workshop));
        trial->wanted = gd_call_new("fire");
        gd_trial_run(trial, NULL);
        g_ptr_array_unref(gd_mistakes_place(workshop, trial->diagnostics));
        bench_sample(trials, start);

        start = bench_now();
        G_GNUC_UNUSED g_autoptr(GdRules) rules = gd_workshop_rules(workshop, &error);
        bench_sample(checks, start);
        bench_check(error);
    }
    gd_workshop_discard_draft(workshop);
    return (Timing){bench_percentile(keys, 50), bench_percentile(trials, 50),
                    bench_percentile(checks, 50)};
}

void bench_workshop(void)
{
    g_autoptr(GPtrArray) packs = gd_draft_rule_sets();
    Timing slowest = {0};
    const char *id = NULL;
    GD_EACH (GdListing, pack, packs) {
        Timing timing = time_pack(pack->path);
        if (timing.trial > slowest.trial) {
            slowest = timing;
            id = pack->id;
        }
    }
    g_autofree char *name = g_strdup_printf("workshop: key to odds, %s", id);
    bench_report((BenchFigure){name, slowest.trial, "ms", "checking it", slowest.check,
                               "under 100 ms", 100});
    bench_report((BenchFigure){"workshop: the edit that typing waits for", slowest.key, "ms",
                               "checking it", slowest.check, "under 16 ms", 16});
}
