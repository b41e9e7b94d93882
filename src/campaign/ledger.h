/* A campaign's history, at no cost to the state.
 *
 * An action writes a row for each thing that it has something to record of: the FACT_LEDGER_
 * facts, on the thing itself. A thing's next row replaces its last, so the state holds one at most,
 * and the journal holds them all. The battle's heading and the GM's journal are the row of the
 * record LEDGER_ID, which every action that writes history touches. */
#pragma once

#include "tallies.h"

#define LEDGER_ID "campaign.ledger"

/* Starts the action's own row, and returns the record. */
GdThing *gd_ledger_open(GdRun *run);
void gd_ledger_write(GdRun *run, GdThing *thing, const char *key, GdValue value);
/* Adds to what a battle did to a unit, and so to its side, or to a named figure. */
void gd_ledger_tally(GdRun *run, GdThing *thing, int battle, const GdTally *tally);
/* Adds a text to the thing's service record. */
void gd_ledger_deed(GdRun *run, GdThing *thing, const char *text);
/* The same, and says it as a result. */
void gd_announce(GdRun *run, GdThing *thing, const char *text);

/* The rows that an entry wrote, as things in `rows`: a state that starts empty and is given the
 * effects of each entry that touched the ledger, oldest first. Unref the array. */
GPtrArray *gd_ledger_read(GdState *rows, const GArray *effects);
GdTally gd_ledger_row_tally(const GdThing *row);
