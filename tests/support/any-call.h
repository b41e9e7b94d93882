/* Calls made up from a procedure's declaration, whether or not the rules would allow them. */
#pragma once

#include "game.h"
#include "random.h"

/* A value of the right kind, or NULL if the game has none. `call` holds the earlier inputs. */
char *test_any_value(GdGame *game, const GdCall *call, const GdInput *input, GdRandom *random);
/* With every required input and some others, and every warning overruled. */
GdCall *test_any_call(GdGame *game, const GdProcedure *procedure, GdRandom *random);

/* The lines of tools-tour.txt. */
GStrv test_tour_lines(void);
/* One of those with its warnings overruled, and with LAST, FIRST and PICTURE filled in. */
GdCall *test_tour_call(GdGame *game, const char *line);
