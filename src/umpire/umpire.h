/* What the GM adds to any rules as their umpire: objectives and the score, the clock, events,
 * tables and couriers. This is where the rest of the program tells them that time has passed. */
#pragma once

#include "call-time.h"
#include "clock.h"
#include "couriers.h"
#include "events.h"
#include "objectives.h"
#include "score.h"
#include "tables.h"
#include "tool.h"

/* Whether it is one of the procedures of those headers, other than `end`. */
gboolean gd_umpire_lists(const GdProcedure *procedure);
/* Whether it is an objective, an event, a table or a message. */
gboolean gd_umpire_owns(const GdThing *thing);

/* The hooks of a GdGmTool. */
void gd_umpire_moved_on(GdRun *run, int turn_before);
void gd_umpire_status(GdRun *run, GdStatus *status);
GdCall *gd_umpire_improvise(GdRun *probe, GdRandom *random);

/* A battle has begun, and its rules have started it. */
void gd_umpire_begin(GdRun *run);
/* The aftermath: only the tables are kept for the next battle. */
void gd_umpire_clear_battle(GdRun *run);
