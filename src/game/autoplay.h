/* A player who picks at random among the actions that the rules offer. */
#pragma once

#include "game.h"
#include "random.h"

/* Does one legal action. Fails when the battle is over or the file cannot be written. */
gboolean gd_autoplay_step(GdGame *game, GdRandom *random, GError **error);
/* The same, but it also uses the GM's own tools: counters, markers, splits and the like. */
gboolean gd_autoplay_improvise(GdGame *game, GdRandom *random, GError **error);
