/* A walk through every declared procedure, for the trials of faults. A tour fails if there is one
 * that it did not reach. */
#pragma once

#include "game.h"

typedef struct {
    GdGame *game; /* in a real file */
    const GdCall *call;
    const char *before,
        *after; /* as tour_describe() gives them; `after` from an undisturbed twin */
} TourStop;

/* Lets the disk strike after so many operations of tour_act(), and checks what is left. */
typedef void (*TourTrial)(const TourStop *stop, int operations);

/* Adds a test for the GM's tools, and one for each shipped scenario. Each action is tried at a few
 * of its operations, or in the long run at every one until it is done. */
void tour_add_tests(const char *prefix, TourTrial trial);
GdOutcome *tour_act(GdGame *game, const GdCall *call);
/* Brings the game up to a file that has the action, as the window would on its next look. */
void tour_take_in(const TourStop *stop);
/* The revision, any waiting action and the state. */
char *tour_describe(GdGame *game);
/* The same of a file, which must pass SQLite's checks. */
char *tour_describe_file(const char *path);
