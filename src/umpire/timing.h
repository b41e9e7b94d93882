/* A number that the GM gives outright or leaves to dice: 3, D6+2. */
#pragma once

#include "dice-notation.h"
#include "run.h"

typedef struct {
    gboolean rolled;
    int number;          /* unless it is rolled */
    GdDiceNotation dice; /* if it is */
} GdTiming;

/* FALSE unless it is a whole number, or dice that can be rolled. */
gboolean gd_timing_parse(const char *typed, GdTiming *timing);
/* Rolls any dice, for the GM's eyes alone if they are `secret`. `label` is a text. */
int gd_timing_settle(GdRun *run, const GdTiming *timing, const char *label, gboolean secret);
