/* What the parts of guidon-bench share. Every figure is printed beside a baseline from the same
 * run, so that it means the same on any machine. */
#pragma once

#include "view.h"

typedef struct {
    const char *name;
    double value;
    const char *unit;    /* "ms", "MB", "pages/s" */
    const char *against; /* what the baseline is, or NULL when the goal is a plain number */
    double baseline;
    const char *goal;  /* in words: "at most 1.5 times" */
    double limit;      /* the goal as a value, in `unit`; 0 when there is none */
    gboolean at_least; /* more is better */
} BenchFigure;

/* Prints one row, and whether the goal is met. */
void bench_report(BenchFigure figure);

/* A monotonic clock, in milliseconds. */
double bench_now(void);
/* An array of doubles. */
GArray *bench_samples_new(void);
/* Adds the time since `start`, a bench_now(). */
void bench_sample(GArray *samples, double start);
/* 50 is the median. Sorts the samples. */
double bench_percentile(GArray *samples, double percent);

/* A path in this run's scratch folder, which is beside the program and so on a real disk. It also
 * holds the XDG folders. The string lasts until the program ends. */
const char *bench_path(const char *name);
/* Ends the program with the error's message, if there is one. */
void bench_check(const GError *error);
/* A new game with seed 1. A NULL path makes it in memory. */
GdGame *bench_game(const char *path, const char *scenario);
/* Runs a line such as "fire unit=a1 target=np1 range=30 --force", which must succeed. */
void bench_do(GdGame *game, const char *line);

/* The parts. `guidon-bench NAME...` runs only those named. */
void bench_import(void);
void bench_phones(void);
void bench_print(void);
void bench_campaign(void);
void bench_actions(void);
void bench_odds(void);
void bench_search(void);
void bench_window(void);
void bench_window_with_phones(void);
void bench_workshop(void);
