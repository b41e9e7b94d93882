/* What a layer above the engine adds to every rule set: procedures, and a few hooks. */
#pragma once

#include "call.h"
#include "random.h"
#include "rules.h"

/* The hooks may be NULL. */
typedef struct {
    const GdProcedure *procedures; /* ends with a NULL id */
    /* Runs after each `next`, when any new turn or phase has begun. */
    void (*moved_on)(GdRun *run, int turn_before);
    /* Adds to what the family has said. May be given a viewer's copy of the state. */
    void (*status)(GdRun *run, GdStatus *status);
    /* For the random player: a new call that may well be allowed now, or NULL. */
    GdCall *(*improvise)(GdRun *probe, GdRandom *random);
} GdGmTool;

/* Borrows the tool, lists its procedures, and keeps it among the rules' `tools`. */
void gd_rules_add_tool(GdRules *rules, const GdGmTool *tool);
/* All those of other rules. */
void gd_rules_add_tools(GdRules *rules, const GPtrArray *tools);
