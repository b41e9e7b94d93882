#include "tool.h"

#include "run.h"

void gd_rules_add_tool(GdRules *rules, const GdGmTool *tool)
{
    gd_rules_add_procedures(rules, tool->procedures);
    g_ptr_array_add(rules->tools, (gpointer)tool);
}

void gd_rules_add_tools(GdRules *rules, const GPtrArray *tools)
{
    GD_EACH (GdGmTool, tool, tools)
        gd_rules_add_tool(rules, tool);
}

GdThing *gd_tools_schedule(GdRun *run, const GdAppointment *appointment, GError **error)
{
    GD_EACH (GdGmTool, tool, gd_run_rules(run)->tools) {
        if (tool->schedule)
            return tool->schedule(run, appointment, error);
    }
    return NULL;
}

int gd_tools_score(const GdRules *rules, const GdThing *side)
{
    GD_EACH (GdGmTool, tool, rules->tools) {
        if (tool->score)
            return tool->score(side);
    }
    return 0;
}
