#include "editor.h"

#include "cell-editor.h"
#include "details-view.h"
#include "edit-panel.h"
#include "forces-drag.h"
#include "forces-tree.h"
#include "players-view.h"
#include "procedure-dialog.h"
#include "tool-menus.h"
#include "tools.h"
#include "totals.h"
#include "weapon-dialog.h"
#include "widgets.h"

#define INSPECT_MILLISECONDS 80 /* so that a held arrow key builds no forms */
#define NARROW 1000 /* in a window under this width, the panel shows only while it is in use */

struct _GdEditor {
    GtkBox parent;
    AdwViewStack *stack;
    GtkWidget *players, *warnings, *news, *start;
    GdForcesTree *tree;
    GdCellEditor *cells;
    GdEditPanel *panel;
    GdDetailsView *details;
    GdDesk *desk;
    GtkWidget *context_menu;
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

static gboolean is_narrow(GdEditor *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(gd_desk_window(self->desk)));
    return width > 0 && width < NARROW;
}

static void make_room(GdEditor *self)
{
    gd_forces_tree_set_compact(self->tree,
                               is_narrow(self) && gtk_widget_get_visible(GTK_WIDGET(self->panel)));
}

static void inspect(GdEditor *self, gboolean asked)
{
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(self->tree);
    g_clear_handle_id(&self->inspection, g_source_remove);
    gboolean shows = is_on(self, "forces") && (asked || !is_narrow(self));
    gd_edit_panel_inspect(self->panel, shows ? selection : NULL);
    make_room(self);
}

static gboolean inspect_now(gpointer data)
{
    GdEditor *self = data;
    self->inspection = 0;
    gboolean focused = gd_has_focus_within(self->panel);
    if (!gd_edit_panel_is_busy(self->panel))
        inspect(self, focused);
    if (focused && !gd_has_focus_within(self->panel))
        take_focus(self);
    return G_SOURCE_REMOVE;
}

static void inspect_soon(GdEditor *self)
{
    g_clear_handle_id(&self->inspection, g_source_remove);
    self->inspection = g_timeout_add(INSPECT_MILLISECONDS, inspect_now, self);
}

/* Imports go there. */
static void on_selected(GdEditor *self)
{
    const GdThing *part = gd_editor_part(self);
    g_object_set_data_full(G_OBJECT(self->desk), "prepare-target", part ? g_strdup(part->id) : NULL,
                           g_free);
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
        inspect(self, TRUE);
    g_clear_handle_id(&self->inspection, g_source_remove);
    gtk_widget_grab_focus(GTK_WIDGET(self->panel));
}

static void on_panel_closed(GdEditor *self)
{
    take_focus(self);
    inspect_soon(self);
}

static char *describe_guesses(const GdView *view)
{
    int count = 0;
    GD_EACH (GdThing, unit, gd_state_all(view->state, GD_KIND_UNIT))
        count += gd_has(unit, FACT_UNSETTLED);
    if (count == 0)
        return NULL;
    return gd_msg_count("The size of %d unit is a guess, marked “?”.",
                        "The sizes of %d units are guesses, marked “?”.", count);
}

static void show_warnings(GdEditor *self, const GdView *view)
{
    g_autoptr(GPtrArray) breaches =
        view ? gd_limits_check(view->rules, view->state) : g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *guesses = view ? describe_guesses(view) : NULL;
    if (guesses)
        g_string_printf(text, "⚠\u00a0%s", guesses);
    for (guint i = 0; i < breaches->len; i++)
        g_string_append_printf(text, "%s⚠\u00a0%s", text->len ? "   " : "",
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
    gd_cell_editor_commit(self->cells);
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
    inspect(self, FALSE);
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
    while (part && part->kind != GD_KIND_COMMAND && part->kind != GD_KIND_SIDE)
        part = part->parent;
    return part;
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

static void on_do(GtkWidget *widget, const char *action, GVariant *line)
{
    g_autoptr(GdCall) call = gd_call_parse(g_variant_get_string(line, NULL), NULL);
    gd_editor_commit(GD_EDITOR(widget));
    if (call)
        gd_procedure_dialog_run(GD_EDITOR(widget)->desk, call, NULL, NULL);
}

static void on_values(GtkWidget *widget, const char *action, GVariant *none)
{
    on_activated(GD_EDITOR(widget));
}

static void on_weapon(GtkWidget *widget, const char *action, GVariant *none)
{
    gd_editor_commit(GD_EDITOR(widget));
    gd_weapon_dialog_show(GD_EDITOR(widget)->desk);
}

static void on_edit_cell(GtkWidget *widget, const char *action, GVariant *none)
{
    gd_cell_editor_open(GD_EDITOR(widget)->cells,
                        g_str_equal(action, "editor.rename") ? GD_CELL_NAME : GD_CELL_FIGURES);
}

/* At a point of the list. */
static void show_context_menu(GdEditor *self, double x, double y)
{
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(self->tree);
    g_autoptr(GMenuModel) menu = gd_edit_menu_new(view_of(self), selection, TRUE);
    gtk_widget_translate_coordinates(gd_forces_tree_list(self->tree), GTK_WIDGET(self), x, y, &x,
                                     &y);
    g_clear_pointer(&self->context_menu, gtk_widget_unparent);
    self->context_menu = gtk_popover_menu_new_from_model_full(menu, GTK_POPOVER_MENU_NESTED);
    g_object_set(self->context_menu, "has-arrow", FALSE, "position", GTK_POS_RIGHT, "valign",
                 GTK_ALIGN_START, "pointing-to", &(GdkRectangle){(int)x, (int)y, 1, 1}, NULL);
    gtk_widget_set_parent(self->context_menu, GTK_WIDGET(self));
    gtk_popover_popup(GTK_POPOVER(self->context_menu));
}

static void on_menu(GtkWidget *widget, const char *action, GVariant *none)
{
    GdEditor *self = GD_EDITOR(widget);
    GtkWidget *row;
    graphene_rect_t bounds = {0};
    gd_forces_tree_cursor(self->tree, &row);
    if (!row || gtk_widget_compute_bounds(row, gd_forces_tree_list(self->tree), &bounds))
        show_context_menu(self, bounds.size.width / 2, bounds.origin.y);
}

static void on_right_click(GdEditor *self, int n_presses, double x, double y)
{
    gd_forces_tree_take_row_at(self->tree, y);
    show_context_menu(self, x, y);
}

static void on_cell_activated(GdEditor *self, int cell)
{
    if (cell == GD_CELL_PLAYER || cell == GD_CELL_ARRIVAL)
        on_menu(GTK_WIDGET(self), NULL, NULL);
    else if (!gd_cell_editor_open(self->cells, cell))
        on_activated(self);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    GdEditor *self = data;
    g_autoptr(GPtrArray) selection = gd_forces_tree_selection(self->tree);
    g_autoptr(GMenuModel) menu = gtk_widget_get_prev_sibling(GTK_WIDGET(button))
                                     ? gd_edit_menu_new(view_of(self), selection, FALSE)
                                     : gd_add_menu_new(view_of(self), selection);
    gd_menu_button_set_menu(button, menu);
}

static void add_menus(GdEditor *self)
{
    const char *const labels[] = {_("Edit"), _("Add")};
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++) {
        GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", labels[i], NULL);
        gtk_menu_button_set_create_popup_func(button, fill_menu, self, NULL);
        gd_name_widget(button, labels[i]);
        gtk_box_prepend(gd_forces_tree_toolbar(self->tree), GTK_WIDGET(button));
    }
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_right_click), self);
    gtk_widget_add_controller(gd_forces_tree_list(self->tree), GTK_EVENT_CONTROLLER(click));
}

static GtkShortcut *add_key(GtkEventController *keys, const char *trigger, const char *action)
{
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(action));
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), shortcut);
    return shortcut;
}

static void add_keys(GdEditor *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    for (int i = 0; gd_tools[i].procedure; i++)
        if (gd_tools[i].keys)
            gtk_shortcut_set_arguments(add_key(keys, gd_tools[i].keys, "editor.tool"),
                                       g_variant_new_int32(i));
    add_key(keys, "F2", "editor.rename");
    add_key(keys, "equal", "editor.resize");
    add_key(keys, "w", "editor.weapon");
    add_key(keys, "Menu", "editor.menu");
    gtk_widget_add_controller(gd_forces_tree_list(self->tree), keys);
}

GtkWidget *gd_editor_new(GdDesk *desk)
{
    GdEditor *self = g_object_new(GD_TYPE_EDITOR, NULL);
    self->desk = desk;
    gd_edit_panel_attach(self->panel, desk, on_done, self);
    gd_details_view_attach(self->details, desk);
    self->cells = gd_cell_editor_new(self->tree, desk);
    gd_forces_drag_attach(self->tree, desk);
    add_menus(self);
    add_keys(self);
    g_signal_connect_swapped(self->panel, "notify::visible", G_CALLBACK(make_room), self);
    GD_FOLLOW(desk, "changed", on_changed, self);
    GD_FOLLOW(desk, "closing", on_closing, self);
    return GTK_WIDGET(self);
}

static void gd_editor_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gd_editor_parent_class)->map(widget);
    g_signal_connect_object(gtk_native_get_surface(gtk_widget_get_native(widget)), "notify::width",
                            G_CALLBACK(inspect_soon), widget, G_CONNECT_SWAPPED);
    on_tab_changed(GD_EDITOR(widget));
}

static void gd_editor_unmap(GtkWidget *widget)
{
    GdEditor *self = GD_EDITOR(widget);
    GTK_WIDGET_CLASS(gd_editor_parent_class)->unmap(widget);
    g_signal_handlers_disconnect_by_data(gtk_native_get_surface(gtk_widget_get_native(widget)),
                                         self);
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
    g_clear_pointer(&self->context_menu, gtk_widget_unparent);
    G_OBJECT_CLASS(gd_editor_parent_class)->dispose(object);
    g_clear_handle_id(&self->inspection, g_source_remove);
}

static void install_actions(GtkWidgetClass *class)
{
    static const char *const tabs[] = {"forces", "players", "scenario"};
    gtk_widget_class_install_action(class, "editor.tool", "i", on_tool);
    gtk_widget_class_install_action(class, "editor.do", "s", on_do);
    gtk_widget_class_install_action(class, "editor.values", NULL, on_values);
    gtk_widget_class_install_action(class, "editor.rename", NULL, on_edit_cell);
    gtk_widget_class_install_action(class, "editor.resize", NULL, on_edit_cell);
    gtk_widget_class_install_action(class, "editor.menu", NULL, on_menu);
    gtk_widget_class_install_action(class, "editor.weapon", NULL, on_weapon);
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
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("prepare/editor.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdEditor, stack);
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
    gtk_widget_class_bind_template_callback(widget_class, on_cell_activated);
    install_actions(widget_class);
}

static void gd_editor_init(GdEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
