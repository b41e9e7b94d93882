/* What the tests of umpiring share. */
#pragma once

#include "support.h"
#include "umpire.h"

/* The sides are blue (b1 to b5) and grey (g1 to g5), with the players Ann and Abe for blue and Gus
 * for grey. The phases are move, fire and combat, and night falls after turn 8. */
GdGame *crossroads(void);
void play_to_turn(GdGame *game, int turn);
void play_to_phase(GdGame *game, const char *phase);
void undo(GdGame *game);
/* A side's total, as a viewer knows it. */
int score_seen(GdGame *game, const char *viewer, const char *side);
/* How many lines of a viewer's log hold the words, in one turn or GD_ANY_TURN. */
int lines_read(GdGame *game, const char *viewer, int turn, const char *words);
/* Reverses an entry of the log. */
void reverse(GdGame *game, gint64 entry);

void add_courier_tests(void);
void add_event_tests(void);
void add_scenario_tests(void);
void add_score_tests(void);
void add_secret_tests(void);
void add_table_tests(void);
