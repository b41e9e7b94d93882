/* The roster editor's tools: each is a procedure, a key, and a way to read the selection. */
#pragma once

#include "view.h"

typedef enum {
    GD_TOOL_ALONE,  /* takes nothing from the selection */
    GD_TOOL_INTO,   /* adds to the selected side or command, or beside the selected unit */
    GD_TOOL_BESIDE, /* the same, but beside the command that holds a selected unit */
    GD_TOOL_PART,   /* the selected side or command, or that of the selected unit */
    GD_TOOL_SIDE,   /* the side of the selection */
    GD_TOOL_UNIT,   /* one unit */
    GD_TOOL_UNITS,  /* every unit at or under the selection */
    GD_TOOL_MANY,   /* all that is selected, of its `kinds` */
} GdToolReach;

/* The sections of the Add menu, and then those of the Edit menu. */
typedef enum {
    GD_TOOLS_FORCES,
    GD_TOOLS_RULES,
    GD_TOOLS_ARRANGE,
    GD_TOOLS_ORGANISE,
    GD_TOOLS_DEPLOY,
    GD_TOOLS_DELETE,
} GdToolSection;

typedef struct {
    const char *procedure, *label;
    const char *keys; /* or NULL */
    GdToolSection section;
    GdToolReach reach;
    const char *input; /* that gets the focus; with NULL there is no form */
    guint kinds;
    const char *way;  /* for reorder */
    const char *fact; /* menus offer it only if a unit of the selection has this */
} GdTool;

/* Ends with a NULL procedure. */
extern const GdTool gd_tools[];

/* NULL if the tool does not suit the selected things. */
GdCall *gd_tool_call(const GdTool *tool, const GPtrArray *selection);
gboolean gd_tool_is_offered(const GdTool *tool, const GdView *view, const GPtrArray *selection);
