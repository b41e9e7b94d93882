/* The roster editor's tools: each is a procedure, a key, and a way to read the selection. */
#pragma once

#include "call.h"
#include "roster.h"

typedef enum {
    GD_TOOL_ALONE,  /* takes nothing from the selection */
    GD_TOOL_INTO,   /* adds to the selected side or command, or beside the selected unit */
    GD_TOOL_BESIDE, /* the same, but beside the command that holds a selected unit */
    GD_TOOL_UNIT,   /* one unit */
    GD_TOOL_MANY,   /* all that is selected, of its `kinds` */
} GdToolReach;

typedef struct {
    const char *procedure, *label, *keys;
    GdToolReach reach;
    guint kinds;
    const char *input; /* that gets the focus; with NULL there is no form */
    const char *way;   /* for reorder */
} GdTool;

/* Ends with a NULL procedure. */
extern const GdTool gd_tools[];

/* NULL if the tool does not suit the selected things. */
GdCall *gd_tool_call(const GdTool *tool, const GPtrArray *selection);
