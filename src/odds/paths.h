/* Two ways to answer a procedure's requests without the game's generator: every path through its
 * classes in turn, or paths picked at random. */
#pragma once

#include "random.h"
#include "request.h"

typedef struct GdPaths GdPaths;

GdPaths *gd_paths_new_every(void);
GdPaths *gd_paths_new_random(void);
void gd_paths_free(GdPaths *paths);

/* The hooks of a GdOracle. FALSE means that a request has too many classes to list. */
gboolean gd_paths_roll(GdPaths *paths, const GdDice *dice, int *faces);
gboolean gd_paths_draw(GdPaths *paths, const GdDraw *draw, int *indexes);
gboolean gd_paths_lot(GdPaths *paths, int bound, int *lot);

/* The chance of the path just taken. A random one counts 1. */
long double gd_paths_weight(const GdPaths *paths);
/* Moves on to the next path, after one that cost so many runs. FALSE when there is none. */
gboolean gd_paths_next(GdPaths *paths, guint64 cost);
/* Whether listing every path would take more than `budget` runs, or cannot be done. */
gboolean gd_paths_exceed(const GdPaths *paths, guint budget);
