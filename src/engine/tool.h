/* What a layer above the engine adds to every rule set: procedures, and a few hooks. */
#pragma once

#include "call.h"
#include "random.h"
#include "rules.h"

/* What rules want done in a later turn. */
typedef struct {
    const char *words; /* a text */
    int turn;
    const char *phase;    /* or NULL for the start of the turn */
    const char *audience; /* who is told; see trace.h */
} GdAppointment;

/* The hooks may be NULL. */
typedef struct {
    const GdProcedure *procedures; /* ends with a NULL id */
    /* Runs after each `next`, when any new turn or phase has begun. */
    void (*moved_on)(GdRun *run, int turn_before);
    /* Adds to what the family has said. May be given a viewer's copy of the state. */
    void (*status)(GdRun *run, GdStatus *status);
    /* For the random player: a new call that may well be allowed now, or NULL. */
    GdCall *(*improvise)(GdRun *probe, GdRandom *random);
    /* For the rules: keeps an event, says so, and calls the family's `happen` when it comes. */
    GdThing *(*schedule)(GdRun *run, const GdAppointment *appointment, GError **error);
    /* For the rules: a side's score as it stands. */
    int (*score)(const GdThing *side);
} GdGmTool;

/* Borrows the tool, lists its procedures, and keeps it among the rules' `tools`. */
void gd_rules_add_tool(GdRules *rules, const GdGmTool *tool);
/* All those of other rules. */
void gd_rules_add_tools(GdRules *rules, const GPtrArray *tools);
/* These ask whichever tool has the hook. With none, they give NULL and 0. */
GdThing *gd_tools_schedule(GdRun *run, const GdAppointment *appointment, GError **error);
int gd_tools_score(const GdRules *rules, const GdThing *side);
