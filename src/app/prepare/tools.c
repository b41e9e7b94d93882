#include "tools.h"

#define UNITS GD_KIND_BIT(GD_KIND_UNIT)
#define COMMANDS GD_KIND_BIT(GD_KIND_COMMAND)
#define SIDES GD_KIND_BIT(GD_KIND_SIDE)
#define FIGURES GD_KIND_BIT(GD_KIND_FIGURE)
#define PARTS (COMMANDS | UNITS)
#define FORCES (PARTS | SIDES)

const GdTool gd_tools[] = {
    {GD_BUILT_IN "add-unit", N_("Units"), "u", GD_TOOLS_FORCES, GD_TOOL_INTO, "type"},
    {GD_BUILT_IN "add-command", N_("Command"), "c", GD_TOOLS_FORCES, GD_TOOL_BESIDE, "name"},
    {GD_BUILT_IN "add-figure", N_("Figure"), "f", GD_TOOLS_FORCES, GD_TOOL_UNIT, "name"},
    {GD_BUILT_IN "add-side", N_("Side"), "s", GD_TOOLS_FORCES, GD_TOOL_ALONE, "name"},
    {GD_BUILT_IN "add-dummy", N_("Dummy Blind"), NULL, GD_TOOLS_FORCES, GD_TOOL_SIDE, "name"},

    {GD_BUILT_IN "add-type", N_("Unit Type"), "t", GD_TOOLS_RULES, GD_TOOL_MANY, "name", UNITS},
    {GD_BUILT_IN "add-counter", N_("Counter"), NULL, GD_TOOLS_RULES, GD_TOOL_ALONE, "name"},
    {GD_BUILT_IN "add-marker", N_("Marker"), NULL, GD_TOOLS_RULES, GD_TOOL_ALONE, "name"},
    {GD_BUILT_IN "phases", N_("Phases"), NULL, GD_TOOLS_RULES, GD_TOOL_ALONE, "names"},

    {GD_BUILT_IN "duplicate", N_("More Like This"), "d", GD_TOOLS_ARRANGE, GD_TOOL_MANY, "count",
     PARTS},
    {GD_BUILT_IN "move-to", N_("Move To"), "m", GD_TOOLS_ARRANGE, GD_TOOL_MANY, "to",
     PARTS | FIGURES},
    {GD_BUILT_IN "reorder", N_("Up"), "<Alt>Up", GD_TOOLS_ARRANGE, GD_TOOL_MANY, NULL,
     FORCES | FIGURES, "up"},
    {GD_BUILT_IN "reorder", N_("Down"), "<Alt>Down", GD_TOOLS_ARRANGE, GD_TOOL_MANY, NULL,
     FORCES | FIGURES, "down"},
    {GD_BUILT_IN "renumber", N_("Renumber"), "n", GD_TOOLS_ARRANGE, GD_TOOL_MANY, "from",
     SIDES | COMMANDS},

    {GD_BUILT_IN "assign", N_("Give to a Player"), "p", GD_TOOLS_ORGANISE, GD_TOOL_MANY, "player",
     FORCES},
    {GD_BUILT_IN "share", N_("Share Among Players"), "e", GD_TOOLS_ORGANISE, GD_TOOL_SIDE,
     "players"},
    {GD_BUILT_IN "appoint", N_("Name the General"), "g", GD_TOOLS_ORGANISE, GD_TOOL_PART,
     "general"},
    {GD_BUILT_IN "price", N_("Set the Cost in Points"), "o", GD_TOOLS_ORGANISE, GD_TOOL_MANY,
     "points", UNITS},
    {GD_BUILT_IN "limit-points", N_("Set a Limit of Points"), "l", GD_TOOLS_ORGANISE, GD_TOOL_MANY,
     "points", SIDES | COMMANDS},

    {GD_BUILT_IN "hold-back", N_("Hold Back"), "h", GD_TOOLS_DEPLOY, GD_TOOL_MANY, "arrives",
     FORCES},
    {GD_BUILT_IN "bring-on", N_("Bring On"), "b", GD_TOOLS_DEPLOY, GD_TOOL_MANY, NULL, FORCES,
     .fact = FACT_PLACE},
    {GD_BUILT_IN "hide", N_("Hide"), "i", GD_TOOLS_DEPLOY, GD_TOOL_UNITS, "as"},
    {GD_BUILT_IN "reveal", N_("Reveal"), "r", GD_TOOLS_DEPLOY, GD_TOOL_UNITS, .fact = FACT_HIDDEN},

    {GD_BUILT_IN "delete", N_("Delete"), "Delete", GD_TOOLS_DELETE, GD_TOOL_MANY, NULL,
     FORCES | FIGURES},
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

/* Those that have `fact`, unless it is NULL; each once, as far as roster order shows. */
static GPtrArray *units_of(const GPtrArray *selection, const char *fact)
{
    GPtrArray *found = g_ptr_array_new();
    const GdThing *taken = NULL;
    GD_EACH (GdThing, thing, selection) {
        if (taken && gd_thing_is_within(thing, taken))
            continue;
        taken = thing;
        g_autoptr(GPtrArray) units = gd_thing_units(thing);
        GD_EACH (GdThing, unit, units)
            if (!fact || gd_has(unit, fact))
                g_ptr_array_add(found, unit);
    }
    return found;
}

static const GdThing *one_subject(const GdTool *tool, const GdThing *last)
{
    if (tool->reach == GD_TOOL_SIDE)
        return gd_thing_side(last);
    if (tool->reach != GD_TOOL_UNIT)
        return parent_for(tool, last);
    const GdThing *unit = last->kind == GD_KIND_FIGURE ? last->parent : last;
    return unit->kind == GD_KIND_UNIT ? unit : NULL;
}

static GPtrArray *subjects_of(const GdTool *tool, const GPtrArray *selection)
{
    if (tool->reach == GD_TOOL_UNITS)
        return units_of(selection, tool->fact);
    GPtrArray *subjects = g_ptr_array_new();
    const GdThing *one = NULL;
    if (tool->reach != GD_TOOL_MANY && selection->len > 0)
        one = one_subject(tool, selection->pdata[selection->len - 1]);
    if (one)
        g_ptr_array_add(subjects, (gpointer)one);
    GD_EACH (GdThing, thing, selection)
        if (tool->kinds & GD_KIND_BIT(thing->kind))
            g_ptr_array_add(subjects, thing);
    return subjects;
}

static const char *input_for(const GdTool *tool)
{
    if (tool->reach == GD_TOOL_INTO || tool->reach == GD_TOOL_BESIDE)
        return "to";
    return tool->reach == GD_TOOL_SIDE ? "side" : "unit";
}

/* These can do without a subject: a type starts from nothing, and every unit is renumbered. */
static gboolean needs_no_subject(const GdTool *tool)
{
    return tool->section == GD_TOOLS_RULES || g_str_equal(tool->procedure, GD_BUILT_IN "renumber");
}

GdCall *gd_tool_call(const GdTool *tool, const GPtrArray *selection)
{
    if (tool->reach == GD_TOOL_ALONE)
        return gd_call_new(tool->procedure);
    g_autoptr(GPtrArray) subjects = subjects_of(tool, selection);
    if (subjects->len == 0)
        return needs_no_subject(tool) ? gd_call_new(tool->procedure) : NULL;
    if (tool->section == GD_TOOLS_RULES)
        g_ptr_array_set_size(subjects, 1);
    GdCall *call = gd_call_new(tool->procedure);
    g_autofree char *ids = gd_things_ids(subjects);
    gd_call_set(call, input_for(tool), ids);
    gd_call_set(call, "way", tool->way);
    if (tool->reach == GD_TOOL_PART)
        gd_call_set(call, tool->input, gd_get_text(subjects->pdata[0], FACT_GENERAL));
    return call;
}

gboolean gd_tool_is_offered(const GdTool *tool, const GdView *view, const GPtrArray *selection)
{
    const GdProcedure *procedure = gd_rules_procedure(view->rules, tool->procedure);
    g_autoptr(GdCall) call = procedure ? gd_tool_call(tool, selection) : NULL;
    g_autoptr(GPtrArray) units = tool->fact ? units_of(selection, tool->fact) : NULL;
    if (!call || (units && units->len == 0))
        return FALSE;
    if (tool->reach != GD_TOOL_ALONE || !procedure->offered)
        return TRUE;
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    return procedure->offered(probe, procedure, NULL);
}
