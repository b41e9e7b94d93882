#include "tools.h"

#include "rules.h"

#define PARTS (GD_KIND_BIT(GD_KIND_COMMAND) | GD_KIND_BIT(GD_KIND_UNIT))
#define FORCES (PARTS | GD_KIND_BIT(GD_KIND_SIDE))
#define FIGURES GD_KIND_BIT(GD_KIND_FIGURE)

const GdTool gd_tools[] = {
    {GD_BUILT_IN "add-unit", N_("Units"), "u", GD_TOOL_INTO, .input = "type"},
    {GD_BUILT_IN "add-command", N_("Command"), "c", GD_TOOL_BESIDE, .input = "name"},
    {GD_BUILT_IN "add-figure", N_("Figure"), "f", GD_TOOL_UNIT, .input = "name"},
    {GD_BUILT_IN "add-side", N_("Side"), "s", GD_TOOL_ALONE, .input = "name"},
    {GD_BUILT_IN "duplicate", N_("More like this"), "d", GD_TOOL_MANY, PARTS, "count"},
    {GD_BUILT_IN "move-to", N_("Move to"), "m", GD_TOOL_MANY, PARTS | FIGURES, "to"},
    {GD_BUILT_IN "reorder", N_("Up"), "<Alt>Up", GD_TOOL_MANY, FORCES | FIGURES, .way = "up"},
    {GD_BUILT_IN "reorder", N_("Down"), "<Alt>Down", GD_TOOL_MANY, FORCES | FIGURES, .way = "down"},
    {GD_BUILT_IN "assign", N_("Player"), "p", GD_TOOL_MANY, FORCES, "player"},
    {GD_BUILT_IN "hold-back", N_("Hold back"), "h", GD_TOOL_MANY, FORCES, "arrives"},
    {GD_BUILT_IN "bring-on", N_("Bring on"), "b", GD_TOOL_MANY, FORCES},
    {GD_BUILT_IN "delete", N_("Delete"), "Delete", GD_TOOL_MANY, FORCES | FIGURES},
    {NULL},
};

static const GdThing *parent_for(const GdTool *tool, const GdThing *thing)
{
    const GdThing *parent = thing;
    while (parent && parent->kind != GD_KIND_SIDE && parent->kind != GD_KIND_COMMAND)
        parent = parent->parent;
    gboolean step_out = tool->reach == GD_TOOL_BESIDE && parent && parent != thing &&
                        parent->kind == GD_KIND_COMMAND;
    return step_out ? parent->parent : parent;
}

static GPtrArray *subjects_of(const GdTool *tool, const GPtrArray *selection)
{
    GPtrArray *subjects = g_ptr_array_new();
    const GdThing *last = selection->len ? selection->pdata[selection->len - 1] : NULL;
    const GdThing *one = NULL;
    if (tool->reach == GD_TOOL_UNIT)
        one = last && last->kind == GD_KIND_FIGURE ? last->parent : last;
    else if (tool->reach != GD_TOOL_MANY)
        one = parent_for(tool, last);
    if (one && (tool->reach != GD_TOOL_UNIT || one->kind == GD_KIND_UNIT))
        g_ptr_array_add(subjects, (gpointer)one);
    GD_EACH (GdThing, thing, selection)
        if (tool->kinds & GD_KIND_BIT(thing->kind))
            g_ptr_array_add(subjects, thing);
    return subjects;
}

GdCall *gd_tool_call(const GdTool *tool, const GPtrArray *selection)
{
    if (tool->reach == GD_TOOL_ALONE)
        return gd_call_new(tool->procedure);
    g_autoptr(GPtrArray) subjects = subjects_of(tool, selection);
    if (subjects->len == 0)
        return NULL;
    GdCall *call = gd_call_new(tool->procedure);
    g_autofree char *ids = gd_things_ids(subjects);
    gd_call_set(call, tool->reach == GD_TOOL_INTO || tool->reach == GD_TOOL_BESIDE ? "to" : "unit",
                ids);
    gd_call_set(call, "way", tool->way);
    return call;
}
