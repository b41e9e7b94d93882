/* Beside the workshop's forms: the mistakes, or else an action tried on two sample units. All its
 * work is done on other threads.
 *
 * Signals: "checked" () once gd_bench_mistakes() has news, "go-to" (int line) when a mistake is
 * clicked, "keep" (GdNode *example), and "accept" () for the examples' new results. */
#pragma once

#include "desk.h"
#include "workshop.h"

#define GD_TYPE_BENCH (gd_bench_get_type())
G_DECLARE_FINAL_TYPE(GdBench, gd_bench, GD, BENCH, GtkBox)

void gd_bench_start(GdBench *self, GtkWindow *window, GdWorkshop *workshop);
/* Tries that action, or for a routine or a chart the first action that leads to it. */
void gd_bench_follow(GdBench *self, const GdNode *part);
/* The GdMistakes of the present text, or NULL while it is being checked. Unref the array. */
GPtrArray *gd_bench_mistakes(GdBench *self);
/* A desk with the sample game, if the present text has one; or NULL. */
GdDesk *gd_bench_desk(GdBench *self);
