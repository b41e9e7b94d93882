/* The paths through a procedure, as a graph. */
#pragma once

#include "state.h"

typedef struct GdWay GdWay;

typedef struct {
    long double chance;
    GdWay *to;
} GdBranch;

/* A stretch of a run with no chance in it. It ends at a value, at a fork, or by joining another,
 * which is a fork with one branch. One that does none of these is left out of the odds. */
struct GdWay {
    GdWay *from; /* the way on which it was first found */
    GdBranch *branches;
    guint n_branches;
    gboolean laps; /* its branch begins a pass of a loop; only these can close a circle */
    gboolean ends;
    GdValue value;
    guint visited; /* branches, plus one */
    long double chance, next_lap, total;
    int width;
    int answer[]; /* to the request that leads here: `width` faces, a card's index or a lot */
};

/* Spreads a certainty from `start` through at most so many laps, and hands over what reaches each
 * end. Returns the chance that reaches none. */
double gd_ways_weigh(GdWay *start, int laps,
                     void (*add)(gpointer data, GdValue value, double chance), gpointer data);
