/* Armies: forces as XML, to keep, to exchange and to use in other games. See
 * docs/scenario-format.md. */
#pragma once

#include "game.h"

/* An <army> of one side or command, or of every side when `part` is NULL. It holds all that
 * `state` knows of them, secrets too. */
GdNode *gd_army_write(const GdRules *rules, const GdState *state, const GdThing *part);

/* Adds an army under a side or a command. Of an army of several sides it takes the one with that
 * side's id or name; with a NULL `parent`, each goes to the side with its id, or becomes a new one.
 * Ids, numbers and cards that are taken give way to fresh ones. It says what it added and what it
 * left out, and refuses with the file and line of a mistake. Returns the new units. */
const GPtrArray *gd_army_add(GdRun *run, const GdNode *army, GdThing *parent);
/* The same as one logged action. `parent` is as typed, or NULL. Never NULL. */
GdOutcome *gd_army_use(GdGame *game, const GdNode *army, const char *parent);
