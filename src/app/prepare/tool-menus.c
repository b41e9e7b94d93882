#include "tool-menus.h"

#include "tools.h"
#include "widgets.h"

/* The menu keeps it. */
static GMenu *add_section(GMenu *menu)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    return section;
}

/* `keys` are only shown; `target` may be NULL. */
static void add_item(GMenu *menu, const char *label, const char *action, GVariant *target,
                     const char *keys)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    if (keys)
        g_menu_item_set_attribute(item, "accel", "s", keys);
    g_menu_append_item(menu, item);
}

static void add_assignment(GMenu *menu, GdCall *call, const GdThing *player)
{
    g_autofree char *name = player ? gd_thing_name(player) : g_strdup(_("No Player"));
    gd_call_set(call, "player", player ? player->id : NULL);
    g_autofree char *line = gd_call_to_line(call);
    gd_menu_add(menu, name, "editor.do", line);
}

/* With the mouse, a player is picked from the menu itself. */
static void add_players(GMenu *menu, const GdTool *tool, const GPtrArray *selection)
{
    g_autoptr(GdCall) call = gd_tool_call(tool, selection);
    g_autoptr(GMenu) players = g_menu_new();
    GD_EACH (GdThing, child, gd_thing_children(gd_thing_side(selection->pdata[0])))
        if (child->kind == GD_KIND_PLAYER)
            add_assignment(players, call, child);
    if (g_menu_model_get_n_items(G_MENU_MODEL(players)) > 0)
        add_assignment(players, call, NULL);
    gd_menu_add(add_section(players), _("Players"), "editor.tab", "players");
    g_menu_append_submenu(menu, _(tool->label), G_MENU_MODEL(players));
}

static GMenu *add_tools(GMenu *menu, GdToolSection which, const GdView *view,
                        const GPtrArray *selection)
{
    GMenu *section = add_section(menu);
    for (int i = 0; gd_tools[i].procedure; i++) {
        const GdTool *tool = &gd_tools[i];
        if (tool->section != which || !gd_tool_is_offered(tool, view, selection))
            continue;
        if (g_strcmp0(tool->input, "player") == 0)
            add_players(section, tool, selection);
        else
            add_item(section, _(tool->label), "editor.tool", g_variant_new_int32(i), tool->keys);
    }
    return section;
}

GMenuModel *gd_add_menu_new(const GdView *view, const GPtrArray *selection)
{
    GMenu *menu = g_menu_new();
    add_tools(menu, GD_TOOLS_FORCES, view, selection);
    GMenu *rosters = add_section(menu);
    add_item(rosters, _("Paste an Order of Battle…"), "win.import-cells", NULL, "<Control>v");
    add_item(rosters, _("Import a Roster…"), "win.import", NULL, NULL);
    add_item(rosters, _("Use an Army"), "win.use-army", NULL, NULL);
    GMenu *rules = add_tools(menu, GD_TOOLS_RULES, view, selection);
    if (gd_node_child(view->rules->document, "weapon", NULL))
        add_item(rules, _("Weapon"), "editor.weapon", NULL, "w");
    return G_MENU_MODEL(menu);
}

GMenuModel *gd_edit_menu_new(const GdView *view, const GPtrArray *selection, gboolean with_add)
{
    GMenu *menu = g_menu_new();
    GMenu *first = add_section(menu);
    g_autoptr(GMenuModel) add = with_add ? gd_add_menu_new(view, selection) : NULL;
    if (add)
        g_menu_append_submenu(first, _("Add"), add);
    if (selection->len > 0)
        add_item(first, _("Values"), "editor.values", NULL, "Return");
    if (selection->len == 1)
        add_item(first, _("Rename"), "editor.rename", NULL, "F2");
    for (GdToolSection which = GD_TOOLS_ARRANGE; which <= GD_TOOLS_DELETE; which++)
        add_tools(menu, which, view, selection);
    return G_MENU_MODEL(menu);
}
