/* What the Rio Grande's tests share. Each gets a new game, with its data as the options. */
#pragma once

#include "support.h"

#define SIX_MISSES "1,1,1,1,1,1"
#define TWELVE_MISSES SIX_MISSES "," SIX_MISSES
/* Six Henry rifles, mounted at short range: two hits, and an officer die of 1. */
#define TWO_HITS_ONE_ON_A_LEADER "6,6,1,1,1,1," SIX_MISSES ",1"

void add_test(const char *path, const char *options, void (*test)(GdGame *game));
/* Does `next` until that phase begins. */
void go_to(GdGame *game, const char *phase);
gboolean has(GdGame *game, const char *id, const char *key);
void assert_status(GdGame *game, const char *figure, const char *status);
int measure(const GdOutcome *outcome, const char *id);
/* The whole status as a viewer sees it, a line for each part. */
char *status_text(GdGame *game, const char *viewer);
void assert_standing(GdGame *game, const char *part);
