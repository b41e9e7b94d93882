/* Things that are set to happen in a later turn. Until one does, only the GM knows of it.
 *
 * An event has FACT_DUE while it is still to come, and FACT_CAME once it has; one that repeats has
 * both. Before its battle begins, one that is left to dice has neither. */
#pragma once

#include "records.h"
#include "tool.h"

/* schedule, happen, postpone and unschedule. */
extern const GdProcedure gd_event_procedures[];

/* The records, soonest first. Unref the array. */
GPtrArray *gd_events(const GdState *state);
gboolean gd_event_is_to_come(const GdThing *event);
/* As a text: "Turn 4, 07:30, Movement", or "Turn 2D6" until that is rolled. */
char *gd_event_when(const GdRules *rules, const GdThing *event);
/* As a text: who will be told, and what else it does. */
char *gd_event_details(const GdThing *event);

typedef struct {
    const char *words;
    const char *turn;  /* "3" or "2D6"; with a plus before it, so many turns from now */
    const char *phase; /* or NULL for the start of the turn */
    int every;         /* it comes again after so many turns; 0 for once */
    gboolean for_all;
    GdThing *reader;        /* a side or a player; with neither, only the GM is told */
    const GPtrArray *units; /* which wait off the table for it; may be NULL */
    const GdThing *table;   /* to roll on, or NULL */
} GdEvent;

/* Says nothing and rolls nothing. NULL on an error, or once the run has stopped. */
GdThing *gd_event_add(GdRun *run, const GdEvent *event, GError **error);
/* The `schedule` hook of a GdGmTool. */
GdThing *gd_event_for_rules(GdRun *run, const GdAppointment *appointment, GError **error);
/* A battle begins: rolls for the turns of those that are left to dice. */
void gd_events_begin(GdRun *run);
/* Those whose time has come happen. */
void gd_events_come(GdRun *run);
