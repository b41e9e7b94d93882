#include "tool.h"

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
