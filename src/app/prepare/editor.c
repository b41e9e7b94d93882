#include "editor.h"

#include "details-view.h"
#include "edit-panel.h"
#include "forces-tree.h"
#include "players-view.h"
#include "procedure-dialog.h"
#include "tools.h"
#include "totals.h"
#include "widgets.h"
#include "wrap-box.h"

#define INSPECT_MILLISECONDS 80 /* so that a held arrow key builds no forms */

struct _GdEditor {
    GtkBox parent;
    AdwViewStack *stack;
    GtkWidget *tools, *players, *warnings, *news, *start;
    GdForcesTree *tree;
    GdEditPanel *panel;
    GdDetailsView *details;
    GdDesk *desk;
    guint inspection;
};

G_DEFINE_FINAL_TYPE(GdEditor, gd_editor, GTK_TYPE_BOX)

GdDesk *gd_editor_desk(GdEditor *self)
{
    return self->desk;
}

static gboolean is_on(GdEditor *self, const char *tab)
{
    return g_strcmp0(adw_view_stack_get_visible_child_name(self->stack), tab) == 0;
}

/* Nothing is kept while the page is out of sight. */
static const GdView *view_of(GdEditor *self)
{
    return gtk_widget_get_mapped(GTK_WIDGET(self)) ? gd_desk_view(self->desk) : NULL;
}

static void take_focus(GdEditor *self)
{
    if (is_on(self, "forces"))
        gtk_widget_grab_focus(gd_forces_tree_list(self->tree));
    else if (is_on(self, "scenario"))
        gtk_widget_grab_focus(GTK_WIDGET(self->details));
    else
        gtk_widget_child_focus(self->players, GTK_DIR_TAB_FORWARD);
}

static void inspect(GdEditor *self)
{
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(self->tree);
    g_clear_handle_id(&self->inspection, g_source_remove);
    gd_edit_panel_inspect(self->panel, is_on(self, "forces") ? selection : NULL);
}

static gboolean inspect_now(gpointer data)
{
    GdEditor *self = data;
    self->inspection = 0;
    gboolean focused = gd_has_focus_within(self->panel);
    if (!gd_edit_panel_is_busy(self->panel))
        inspect(self);
    if (focused && !gd_has_focus_within(self->panel))
        take_focus(self);
    return G_SOURCE_REMOVE;
}

static void inspect_soon(GdEditor *self)
{
    g_clear_handle_id(&self->inspection, g_source_remove);
    self->inspection = g_timeout_add(INSPECT_MILLISECONDS, inspect_now, self);
}

static void on_selected(GdEditor *self)
{
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(self->tree);
    GtkWidget *button = gtk_widget_get_first_child(self->tools);
    for (const GdTool *tool = gd_tools; button;
         tool++, button = gtk_widget_get_next_sibling(button)) {
        g_autoptr(GdCall) call = gd_tool_call(tool, selection);
        gtk_widget_set_sensitive(button, call != NULL);
    }
    inspect_soon(self);
}

/* Going back to the tree keeps changed values, and gives up a tool's form. */
static void on_tree_entered(GdEditor *self)
{
    gd_edit_panel_leave(self->panel);
    inspect_soon(self);
}

static void on_activated(GdEditor *self)
{
    if (!gd_edit_panel_is_busy(self->panel))
        inspect(self);
    g_clear_handle_id(&self->inspection, g_source_remove);
    gtk_widget_grab_focus(GTK_WIDGET(self->panel));
}

static void on_panel_closed(GdEditor *self)
{
    take_focus(self);
    inspect_soon(self);
}

static void show_warnings(GdEditor *self, const GdView *view)
{
    g_autoptr(GPtrArray) breaches =
        view ? gd_limits_check(view->rules, view->state) : g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < breaches->len; i++)
        g_string_append_printf(text, "%s⚠\u00a0%s", i ? "   " : "",
                               ((GdBreach *)breaches->pdata[i])->text);
    gd_label_show_text(self->warnings, text->str);
    gtk_widget_set_tooltip_text(self->warnings, gtk_label_get_text(GTK_LABEL(self->warnings)));
}

/* The newest entry's first line, which after an undo says what was undone. */
static void show_news(GdEditor *self, const GdView *view)
{
    GdSpan span = {.turn = GD_ANY_TURN, .after = 1, .newest = 1};
    g_autoptr(GPtrArray) entries = view ? gd_view_log(view, span, NULL) : NULL;
    const GdEntry *entry = entries && entries->len ? entries->pdata[0] : NULL;
    g_autofree char *words =
        entry && entry->trace->len ? gd_line_render(entry->trace->pdata[0]) : NULL;
    gtk_label_set_text(GTK_LABEL(self->news), words ? words : "");
}

static void show(GdEditor *self, const GdView *view)
{
    gboolean in_players = gd_has_focus_within(self->players);
    gd_forces_tree_show(self->tree, view);
    gd_details_view_show(self->details, is_on(self, "scenario") ? view : NULL);
    gd_players_fill(self->players, is_on(self, "players") ? view : NULL);
    show_warnings(self, view);
    show_news(self, view);
    gtk_widget_set_visible(self->start, view && gd_state_is_draft(view->state));
    if (in_players && view)
        take_focus(self);
}

static void on_changed(GdEditor *self)
{
    if (view_of(self))
        show(self, view_of(self));
}

void gd_editor_commit(GdEditor *self)
{
    gd_edit_panel_commit(self->panel);
    gd_details_view_commit(self->details);
}

static void on_closing(GdEditor *self)
{
    gd_editor_commit(self);
    gd_edit_panel_inspect(self->panel, NULL);
    gd_forces_tree_reset(self->tree);
    show(self, NULL);
}

static void on_tab_changed(GdEditor *self)
{
    if (!self->desk || !view_of(self))
        return;
    gd_editor_commit(self);
    on_changed(self);
    inspect(self);
    take_focus(self);
}

void gd_editor_follow(GdEditor *self, const GdOutcome *outcome)
{
    const GdView *view = view_of(self);
    g_autoptr(GHashTable) made = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) things = g_ptr_array_new();
    for (guint i = 0; view && i < outcome->effects->len; i++) {
        const GdEffect *effect = &g_array_index(outcome->effects, GdEffect, i);
        GdThing *thing =
            g_str_equal(effect->key, FACT_PARENT) || g_str_equal(effect->key, FACT_KIND)
                ? gd_state_find(view->state, effect->thing)
                : NULL;
        if (thing && thing->kind < GD_KIND_PLAYER && g_hash_table_add(made, thing) &&
            !g_hash_table_contains(made, thing->parent))
            g_ptr_array_add(things, thing);
    }
    gd_forces_tree_select(self->tree, things);
}

static void on_done(GdDesk *desk, const GdOutcome *outcome, gpointer data)
{
    if (!g_str_equal(outcome->call->procedure, "set"))
        gd_editor_follow(data, outcome);
}

const GdThing *gd_editor_part(GdEditor *self)
{
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(self->tree);
    const GdThing *part = selection->len ? selection->pdata[0] : NULL;
    return part && part->kind == GD_KIND_COMMAND ? part : gd_thing_side(part);
}

static void on_tool(GtkWidget *widget, const char *action, GVariant *index)
{
    GdEditor *self = GD_EDITOR(widget);
    const GdTool *tool = &gd_tools[g_variant_get_int32(index)];
    gd_editor_commit(self);
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(self->tree);
    g_autoptr(GdCall) call = view_of(self) ? gd_tool_call(tool, selection) : NULL;
    if (call && tool->input) {
        gd_edit_panel_open(self->panel, call, tool->input);
    } else if (call) {
        take_focus(self);
        gd_procedure_dialog_run(self->desk, call, NULL, NULL);
    }
}

static void on_ask(GtkWidget *widget, const char *action, GVariant *arguments)
{
    const char *line, *input;
    g_variant_get(arguments, "(&s&s)", &line, &input);
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    if (call)
        gd_edit_panel_open(GD_EDITOR(widget)->panel, call, input);
}

static void on_tab(GtkWidget *widget, const char *action, GVariant *name)
{
    adw_view_stack_set_visible_child_name(GD_EDITOR(widget)->stack,
                                          g_variant_get_string(name, NULL));
}

static void on_search(GtkWidget *widget, const char *action, GVariant *none)
{
    adw_view_stack_set_visible_child_name(GD_EDITOR(widget)->stack, "forces");
    gd_forces_tree_search(GD_EDITOR(widget)->tree);
}

static GtkWidget *tool_button(const GdTool *tool, GtkShortcutTrigger *trigger)
{
    g_autofree char *key = gtk_shortcut_trigger_to_label(trigger, gdk_display_get_default());
    g_autofree char *label = tool->reach == GD_TOOL_MANY ? g_strdup(_(tool->label))
                                                         : g_strconcat("+ ", _(tool->label), NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), gtk_label_new(label));
    if (!g_str_equal(key, label))
        gtk_box_append(GTK_BOX(box), gd_short_label(key, "tool-key"));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);
    gd_name_widget(button, label);
    return button;
}

static void add_tools(GdEditor *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    for (int i = 0; gd_tools[i].procedure; i++) {
        GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string(gd_tools[i].keys);
        GtkWidget *button = tool_button(&gd_tools[i], trigger);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", i);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "editor.tool");
        gtk_widget_set_parent(button, self->tools);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new_with_arguments(trigger, gtk_named_action_new("editor.tool"), "i", i));
    }
    gtk_widget_add_controller(gd_forces_tree_list(self->tree), keys);
}

GtkWidget *gd_editor_new(GdDesk *desk)
{
    GdEditor *self = g_object_new(GD_TYPE_EDITOR, NULL);
    self->desk = desk;
    gd_edit_panel_attach(self->panel, desk, on_done, self);
    gd_details_view_attach(self->details, desk);
    add_tools(self);
    GD_FOLLOW(desk, "changed", on_changed, self);
    GD_FOLLOW(desk, "closing", on_closing, self);
    return GTK_WIDGET(self);
}

static void gd_editor_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gd_editor_parent_class)->map(widget);
    on_tab_changed(GD_EDITOR(widget));
}

static void gd_editor_unmap(GtkWidget *widget)
{
    GdEditor *self = GD_EDITOR(widget);
    GTK_WIDGET_CLASS(gd_editor_parent_class)->unmap(widget);
    gd_editor_commit(self);
    gd_edit_panel_inspect(self->panel, NULL);
    show(self, NULL);
    g_clear_handle_id(&self->inspection, g_source_remove);
}

static gboolean gd_editor_grab_focus(GtkWidget *widget)
{
    take_focus(GD_EDITOR(widget));
    return TRUE;
}

static void gd_editor_dispose(GObject *object)
{
    GdEditor *self = GD_EDITOR(object);
    g_signal_handlers_disconnect_by_data(self->desk, self);
    G_OBJECT_CLASS(gd_editor_parent_class)->dispose(object);
    g_clear_handle_id(&self->inspection, g_source_remove);
}

static void install_actions(GtkWidgetClass *class)
{
    static const char *const tabs[] = {"forces", "players", "scenario"};
    gtk_widget_class_install_action(class, "editor.tool", "i", on_tool);
    gtk_widget_class_install_action(class, "editor.ask", "(ss)", on_ask);
    gtk_widget_class_install_action(class, "editor.tab", "s", on_tab);
    gtk_widget_class_install_action(class, "editor.search", NULL, on_search);
    gtk_widget_class_add_binding_action(class, GDK_KEY_f, GDK_CONTROL_MASK, "editor.search", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tabs); i++)
        gtk_widget_class_add_binding_action(class, GDK_KEY_1 + i, GDK_CONTROL_MASK, "editor.tab",
                                            "s", tabs[i]);
}

static void gd_editor_class_init(GdEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_editor_dispose;
    widget_class->map = gd_editor_map;
    widget_class->unmap = gd_editor_unmap;
    widget_class->grab_focus = gd_editor_grab_focus;
    g_type_ensure(GD_TYPE_DETAILS_VIEW);
    g_type_ensure(GD_TYPE_EDIT_PANEL);
    g_type_ensure(GD_TYPE_FORCES_TREE);
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("prepare/editor.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdEditor, stack);
    gtk_widget_class_bind_template_child(widget_class, GdEditor, tools);
    gtk_widget_class_bind_template_child(widget_class, GdEditor, players);
    gtk_widget_class_bind_template_child(widget_class, GdEditor, warnings);
    gtk_widget_class_bind_template_child(widget_class, GdEditor, news);
    gtk_widget_class_bind_template_child(widget_class, GdEditor, start);
    gtk_widget_class_bind_template_child(widget_class, GdEditor, tree);
    gtk_widget_class_bind_template_child(widget_class, GdEditor, panel);
    gtk_widget_class_bind_template_child(widget_class, GdEditor, details);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_tree_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_panel_closed);
    gtk_widget_class_bind_template_callback(widget_class, on_tab_changed);
    install_actions(widget_class);
}

static void gd_editor_init(GdEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
