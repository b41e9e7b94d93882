/* SplitMix64: its whole state is one number, so a game can store it and undo it. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state;
} GdRandom;

/* 0 to bound - 1, evenly. */
int gd_random_below(GdRandom *random, int bound);
