/* A campaign's figures, as the tests read them. */
#pragma once

#include "chronicle.h"
#include "support.h"

GdArmy books_army(GdGame *game, const char *id);
GdTally books_tally(GdGame *game, int battle, const char *id);
/* Each side's start and replacements equal those present, resting, discharged and lost. */
void books_assert_balanced(GdGame *game);
/* The service record as the command line shows it. Valid until the next call. */
const char *books_service(GdGame *game, const char *id);
/* Runs a line made from a format. */
const GdOutcome *books_do(GdGame *game, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Ends the battle if need be, and starts the next as `guidon-cli battle` does. */
void books_next_battle(GdGame *game, const char *inputs);
/* A sheet as Markdown. Free it. */
char *books_sheet(GdGame *game, const char *sheet, int battle, const char *viewer);
