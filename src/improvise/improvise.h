/* What the GM needs to play from his own rule book, or to go beyond the one in Guidon: counters and
 * markers of his own, losses by hand, phases and reminders. They work under every rule set. */
#pragma once

#include "tool.h"

/* The members of its GdGmTool. */
extern const GdProcedure gd_improvise_procedures[];
void gd_reminders_status(GdRun *run, GdStatus *status);
GdCall *gd_improvise_at_random(GdRun *probe, GdRandom *random);

/* Who plays when, as the input `sides` of the procedure `phases`. Ends with a NULL id. */
extern const GdChoice gd_turn_orders[];

/* A turn as many rule books have it. */
typedef struct {
    const char *names; /* a label: the phases with commas between */
    const char *sides; /* one of gd_turn_orders */
} GdUsualTurn;

/* Ends with NULL names. */
extern const GdUsualTurn gd_usual_turns[];
