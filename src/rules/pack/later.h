/* The step <later>: an effect for a later turn, kept as one of the GM's events. */
#pragma once

#include "pack.h"

/* Of the event's record. */
#define PACK_FACT_LATER_PROCEDURE "later.procedure"
#define PACK_FACT_LATER_INPUT_PREFIX "later.input."

/* Runs the procedure of an event whose time has come, if it has one. */
void pack_happen(GdRun *run, const GdThing *event, const char *audience);
