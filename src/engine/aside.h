/* Dice that the GM rolls where nobody sees him do it. */
#pragma once

#include "run.h"

/* Takes a step for the GM's eyes alone, and returns what it returns. The program's dice come from a
 * second generator, so the open dice that follow are the same as if it had never been taken. */
int gd_aside(GdRun *run, int (*step)(GdRun *run, gconstpointer data), gconstpointer data);
