/* The time of day on the battlefield, and the turn with which the battle is to end. */
#pragma once

#include "run.h"

#define GD_MAX_TURN 10000
#define GD_MINUTES_IN_DAY 1440
#define GD_USUAL_MINUTES 20 /* in a turn */

/* clock. */
extern const GdProcedure gd_clock_procedures[];

/* As a text, when that turn begins: "07:10", or "01:30, day 2". NULL if there is no clock. */
char *gd_clock_time(const GdState *state, int turn);
/* As a text: "Turn 4", or "Turn 4, 07:30". */
char *gd_clock_turn(const GdState *state, int turn);
/* As a text: when turn 1 begins, and how long a turn is. NULL if there is no clock. */
char *gd_clock_describe(const GdState *state);
/* 0 if there is none. */
int gd_last_turn(const GdState *state);
/* Whether it is being played now. */
gboolean gd_in_last_turn(const GdState *state);

/* The time of turn 1 as it is typed, "06:30"; or NULL. */
char *gd_clock_start(const GdState *state);
/* Sets that from 06:30, 6.30, 0630, 6h30 or 6:30 pm, with the minutes in a turn. A NULL time or no
 * minutes does away with the clock. */
gboolean gd_clock_set(GdRun *run, const char *typed, int minutes, GError **error);
