/* Two ways to answer a procedure's requests without the game's generator: every path through its
 * classes in turn, or paths picked at random. */
#pragma once

#include "random.h"
#include "request.h"

typedef struct GdPaths GdPaths;

GdPaths *gd_paths_new_every(void);
GdPaths *gd_paths_new_random(void);
void gd_paths_free(GdPaths *paths);

/* The hooks of a GdOracle, and of a GdWeigher whose `data` is the paths. FALSE means that this run
 * has shown all it can. */
gboolean gd_paths_roll(GdPaths *paths, const GdDice *dice, int *faces);
gboolean gd_paths_draw(GdPaths *paths, const GdDraw *draw, int *indexes);
gboolean gd_paths_lot(GdPaths *paths, int bound, int *lot);
gboolean gd_paths_is_new(gpointer data);
gboolean gd_paths_arrive(gpointer data, guint64 key);
gboolean gd_paths_lap(gpointer data, guint64 key, int passes, gboolean last);
void gd_paths_foresee(gpointer data, guint64 key, int sign, int offset);

/* The rest is for listing every path. */

/* The present path comes to a value, unless one of the hooks above has stopped it. */
void gd_paths_end(GdPaths *paths, GdValue value);
/* Moves on to the next path, after one that cost so many runs. FALSE when there is none. */
gboolean gd_paths_next(GdPaths *paths, guint64 cost);
/* Whether listing every path would take more than `budget` runs, or cannot be done. */
gboolean gd_paths_exceed(const GdPaths *paths, guint budget);
/* Whether gd_paths_lap() has been heard. */
gboolean gd_paths_have_laps(const GdPaths *paths);
/* Hands over the value and the chance of each end, in the order of the readings that lead there.
 * Returns the chance that is left out. */
double gd_paths_weigh(GdPaths *paths, void (*add)(gpointer data, GdValue value, double chance),
                      gpointer data);
