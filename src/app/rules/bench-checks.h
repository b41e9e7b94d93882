/* The foot of the bench: whether the worked examples still come out, and the random player. */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_BENCH_CHECKS (gd_bench_checks_get_type())
G_DECLARE_FINAL_TYPE(GdBenchChecks, gd_bench_checks, GD, BENCH_CHECKS, GtkBox)

/* For a text that has no mistake, or NULL while it has. */
void gd_bench_checks_run(GdBenchChecks *self, const char *text);
