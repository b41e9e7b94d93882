/* Messages on their way to a player or a side. Until one arrives, only the GM knows where it is.
 *
 * A message has FACT_DUE while it is on the road. Once it has arrived it has FACT_CAME instead, and
 * is kept for the rest of that turn to remind the GM to hand it over. */
#pragma once

#include "records.h"

/* send and courier. */
extern const GdProcedure gd_courier_procedures[];

/* The records, soonest first. Unref the array. */
GPtrArray *gd_messages(const GdState *state);
/* As a text: "From Ann to Bob", or "To Bob". */
char *gd_message_route(const GdThing *message);
/* A turn has begun: couriers who are held lose it, and those who are due arrive. */
void gd_couriers_ride(GdRun *run);
