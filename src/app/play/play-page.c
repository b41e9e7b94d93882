#include "play-page.h"

#include "batch-list.h"
#include "command-line.h"
#include "leaving.h"
#include "own-rules.h"
#include "panels.h"
#include "players-window.h"
#include "preferences.h"
#include "procedure-dialog.h"
#include "tally.h"
#include "widgets.h"

struct _GdPlayPage {
    GtkBox parent;
    GdTurnBar *turn_bar;
    GdColumns *columns;
    GdRosterPanel *roster;
    GdOrderPanel *orders;
    GdCasualtyPanel *casualties;
    GdLogPanel *log;
    GdCommandLine *command_line;
    GdPlayersWindow *players; /* weak; NULL while it is closed */
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdPlayPage, gd_play_page, GTK_TYPE_BOX)

/* Another action would take the place of the one that waits, and its dice would be lost. */
static GdCall *read_call(GdPlayPage *self, const char *line)
{
    if (!*line || !gd_desk_has(self->desk, GD_WITH_WRITING))
        return NULL;
    if (gd_desk_is_waiting(self->desk)) {
        gd_desk_toast(self->desk, _("Finish or cancel the action that is under way first."));
        return NULL;
    }
    return gd_call_parse(line, NULL);
}

/* It leaves any form that is open as it is. */
static void tally(GdPlayPage *self, const char *line)
{
    g_autoptr(GdCall) call = read_call(self, line);
    if (!call)
        return;
    g_autoptr(GPtrArray) selection = gd_desk_selection(self->desk);
    GdThing *unit = gd_state_find(gd_desk_view(self->desk)->state, gd_call_get(call, "unit"));
    if (g_ptr_array_find(selection, unit, NULL)) {
        g_autofree char *ids = gd_things_ids(selection);
        gd_call_set(call, "unit", ids);
    }
    gd_procedure_dialog_run(self->desk, call, NULL, NULL);
}

static gboolean tally_by_key(GdPlayPage *self, gunichar key)
{
    const GdThing *unit = gd_desk_selected(self->desk);
    g_autofree char *line = key && unit && !gd_desk_composed(self->desk)
                                ? gd_tally_for_key(gd_desk_view(self->desk)->rules, unit, key)
                                : NULL;
    if (line)
        tally(self, line);
    return line != NULL;
}

gboolean gd_play_page_take_key(GdPlayPage *self, guint keyval, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return FALSE;
    if (gd_order_panel_take_key(self->orders, keyval, modifiers))
        return TRUE;
    gunichar typed = gdk_keyval_to_unicode(keyval);
    if (typed < '1' || typed > '9')
        return tally_by_key(self, typed);
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_search(self->roster, (char[]){(char)typed, '\0'});
    return TRUE;
}

static void next(GdPlayPage *self)
{
    g_autoptr(GdCall) call = gd_call_new(GD_BUILT_IN "next");
    if (gd_order_panel_is_asking(self->orders))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    else
        gd_desk_submit(self->desk, call);
}

/* In the order panel if that is in sight and free, so that nothing covers the roster. */
static void open_form(GdPlayPage *self, const char *procedure)
{
    g_autoptr(GdCall) call = gd_call_new(procedure);
    if (gd_desk_page(self->desk) != GD_PAGE_PLAY || gd_order_panel_is_asking(self->orders)) {
        gd_procedure_dialog_show(self->desk, call, NULL, NULL);
        return;
    }
    gd_desk_compose(self->desk, call);
    gd_order_panel_focus_form(self->orders);
}

static void add_note(GdPlayPage *self)
{
    open_form(self, GD_BUILT_IN "note");
}

static void call_time(GdPlayPage *self)
{
    open_form(self, GD_BUILT_IN "end");
}

static void show_other_actions(GdPlayPage *self)
{
    gd_offers_show_others(gd_order_panel_offers(self->orders));
}

static void toggle_working(GdPlayPage *self)
{
    gd_order_panel_toggle_working(self->orders);
}

static void record_losses(GdPlayPage *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self->orders), "orders.open", "s", GD_BUILT_IN "lose");
}

static void find_unit(GdPlayPage *self)
{
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_search(self->roster, NULL);
}

static void correct_unit(GdPlayPage *self)
{
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_correct(self->roster, NULL);
}

static void correct_game(GdPlayPage *self)
{
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_correct(self->roster, "game");
}

static void go_to(GdPlayPage *self, gpointer panel)
{
    gd_columns_bring_forward(self->columns, panel);
    gtk_widget_grab_focus(panel);
}

static void go_to_roster(GdPlayPage *self)
{
    go_to(self, self->roster);
}

static void go_to_casualties(GdPlayPage *self)
{
    go_to(self, self->casualties);
}

static void go_to_log(GdPlayPage *self)
{
    go_to(self, self->log);
}

#define IN_BATTLE (GD_WITH_BATTLE | GD_WITH_WRITING)
#define PLAYING (GD_WITH_PLAY_PAGE | GD_WITH_WRITING)

const GdAction gd_play_actions[] = {
    {"next", N_("Next Card or Phase"), "space n", GD_MENU_NONE, PLAYING, G_CALLBACK(next)},
    {"note", N_("Add a Note…"), "<Control>m", GD_MENU_GAME, IN_BATTLE, G_CALLBACK(add_note)},
    {"call-time", N_("Call Time…"), "<Control>t", GD_MENU_GAME, IN_BATTLE, G_CALLBACK(call_time)},
    {"find-unit", N_("Find a Unit"), "<Control>f", GD_MENU_NONE, GD_WITH_PLAY_PAGE,
     G_CALLBACK(find_unit)},
    {"correct", N_("Correct the Unit…"), "F2", GD_MENU_GAME, PLAYING, G_CALLBACK(correct_unit)},
    {"correct-game", N_("Correct the Game…"), "<Shift>F2", GD_MENU_GAME, PLAYING,
     G_CALLBACK(correct_game)},
    {"go-to-roster", N_("Roster"), "<Alt>r", GD_MENU_NONE, GD_WITH_PLAY_PAGE,
     G_CALLBACK(go_to_roster)},
    {"go-to-casualties", N_("Casualties"), "<Alt>c", GD_MENU_NONE, GD_WITH_PLAY_PAGE,
     G_CALLBACK(go_to_casualties)},
    {"go-to-log", N_("Log"), "<Alt>l", GD_MENU_NONE, GD_WITH_PLAY_PAGE, G_CALLBACK(go_to_log)},
    {"other-actions", N_("Other Actions"), "F4", GD_MENU_NONE, PLAYING,
     G_CALLBACK(show_other_actions)},
    {"losses", N_("Record Losses…"), "Delete", GD_MENU_NONE, PLAYING, G_CALLBACK(record_losses)},
    {"working", N_("Show or Hide the Working"), "F3", GD_MENU_NONE, GD_WITH_PLAY_PAGE,
     G_CALLBACK(toggle_working)},
    {NULL},
};

static void type_command(GdPlayPage *self)
{
    gd_command_line_begin(self->command_line, NULL);
}

static void roll(GdPlayPage *self)
{
    gd_command_line_begin(self->command_line, "roll ");
}

static void draw(GdPlayPage *self)
{
    gd_command_line_begin(self->command_line, "draw ");
}

static void again(GdPlayPage *self)
{
    gd_command_line_enter(self->command_line, ".");
}

static void search_log(GdPlayPage *self)
{
    gd_columns_bring_forward(self->columns, self->log);
    gd_log_panel_search(self->log);
}

static void toggle_players_window(GdPlayPage *self)
{
    if (self->players)
        gtk_window_destroy(GTK_WINDOW(self->players));
    else
        g_set_weak_pointer(&self->players, gd_players_window_open(self->desk));
}

static void reset_clock(GdPlayPage *self)
{
    if (self->players)
        gd_players_window_reset_clock(self->players);
}

const GdAction gd_table_actions[] = {
    {"command", N_("Type a Command"), "slash colon KP_Divide", GD_MENU_NONE, IN_BATTLE,
     G_CALLBACK(type_command), GD_PAGE_PLAY},
    {"again", N_("Again"), "period", GD_MENU_NONE, PLAYING, G_CALLBACK(again)},
    {"roll", N_("Roll Dice"), "F7", GD_MENU_GAME, IN_BATTLE, G_CALLBACK(roll), GD_PAGE_PLAY},
    {"draw", N_("Draw Cards"), "F8", GD_MENU_GAME, IN_BATTLE, G_CALLBACK(draw), GD_PAGE_PLAY},
    {"search-log", N_("Search the Log"), "<Control>l", GD_MENU_NONE, GD_WITH_BATTLE,
     G_CALLBACK(search_log), GD_PAGE_PLAY},
    {"players-window", N_("Players’ Window"), "F5", GD_MENU_VIEW, GD_WITH_BATTLE,
     G_CALLBACK(toggle_players_window)},
    {GD_PREFER_TURN_CLOCK, N_("Turn Clock"), "<Shift>F5", GD_MENU_VIEW, 0, G_CALLBACK(reset_clock),
     .preference = TRUE},
    {NULL},
};

static gboolean add_to_list(GdPlayPage *self)
{
    return gd_batch_list_add(gd_order_panel_batch(self->orders));
}

static void resolve_list(GdPlayPage *self)
{
    gd_batch_list_resolve(gd_order_panel_batch(self->orders));
}

static void drop_from_list(GdPlayPage *self)
{
    gd_batch_list_drop_newest(gd_order_panel_batch(self->orders));
}

const GdAction gd_list_actions[] = {
    {"list-add", N_("Add the Action to the List"), "<Shift>Return <Shift>KP_Enter", GD_MENU_NONE,
     PLAYING | GD_WITH_SECRETS, G_CALLBACK(add_to_list)},
    {"list-resolve", N_("Resolve the List"), "<Control>Return <Control>KP_Enter", GD_MENU_NONE,
     PLAYING | GD_WITH_SECRETS, G_CALLBACK(resolve_list)},
    {"list-drop", N_("Remove the Newest Action From the List"), "<Alt>BackSpace", GD_MENU_NONE,
     PLAYING | GD_WITH_SECRETS, G_CALLBACK(drop_from_list)},
    {NULL},
};

/* The window leaves a key with Shift alone to the entries, and the form is made of entries. */
static gboolean on_key(GdPlayPage *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
    return is_enter && (modifiers & GDK_SHIFT_MASK) && add_to_list(self);
}

static void on_opened(GdPlayPage *self)
{
    gd_columns_favour_roster(self->columns, gd_rules_are_any(gd_desk_view(self->desk)->rules));
}

static gboolean on_picked(GdPlayPage *self, const GdThing *unit)
{
    return gd_order_panel_pick(self->orders, unit);
}

GtkWidget *gd_play_page_new(GdDesk *desk)
{
    GdPlayPage *self = g_object_new(GD_TYPE_PLAY_PAGE, NULL);
    self->desk = desk;
    gd_turn_bar_start(self->turn_bar, desk);
    gd_roster_panel_start(self->roster, desk);
    gd_order_panel_start(self->orders, desk);
    gd_casualty_panel_start(self->casualties, desk);
    gd_log_panel_start(self->log, desk);
    gd_command_line_start(self->command_line, desk);
    GD_FOLLOW(desk, "opened", on_opened, self);
    gd_leaving_start(desk, gd_order_panel_batch(self->orders));
    g_signal_connect_swapped(self->roster, "picked", G_CALLBACK(on_picked), self);
    gd_capture_keys(self, G_CALLBACK(on_key), self);
    return GTK_WIDGET(self);
}

static void on_focus(GtkWidget *widget, const char *action, GVariant *none)
{
    if (gd_desk_page(GD_PLAY_PAGE(widget)->desk) == GD_PAGE_PLAY)
        gtk_widget_grab_focus(widget);
}

static void on_compose(GtkWidget *widget, const char *action, GVariant *line)
{
    GdPlayPage *self = GD_PLAY_PAGE(widget);
    g_autoptr(GdCall) call = read_call(self, g_variant_get_string(line, NULL));
    if (!call)
        return;
    const char *id = gd_call_get(call, "unit");
    if (id && gd_state_find(gd_desk_view(self->desk)->state, id))
        gd_desk_select(self->desk, id);
    gd_desk_compose(self->desk, call);
    gd_order_panel_focus_form(self->orders);
}

static void on_do(GtkWidget *widget, const char *action, GVariant *line)
{
    GdPlayPage *self = GD_PLAY_PAGE(widget);
    g_autoptr(GdCall) call = read_call(self, g_variant_get_string(line, NULL));
    if (call)
        gd_desk_submit(self->desk, call);
}

static void on_tally(GtkWidget *widget, const char *action, GVariant *line)
{
    tally(GD_PLAY_PAGE(widget), g_variant_get_string(line, NULL));
}

static void on_select(GtkWidget *widget, const char *action, GVariant *id)
{
    GdDesk *desk = GD_PLAY_PAGE(widget)->desk;
    const GdThing *thing = gd_state_find(gd_desk_view(desk)->state, g_variant_get_string(id, NULL));
    g_autoptr(GPtrArray) units = thing ? gd_thing_units(thing) : g_ptr_array_new();
    gd_desk_select_units(desk, units);
}

static void on_select_also(GtkWidget *widget, const char *action, GVariant *id)
{
    gd_desk_select_also(GD_PLAY_PAGE(widget)->desk, g_variant_get_string(id, NULL));
}

static void on_find(GtkWidget *widget, const char *action, GVariant *words)
{
    GdPlayPage *self = GD_PLAY_PAGE(widget);
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_search(self->roster, g_variant_get_string(words, NULL));
}

static void on_correct(GtkWidget *widget, const char *action, GVariant *id)
{
    gd_roster_panel_correct(GD_PLAY_PAGE(widget)->roster, g_variant_get_string(id, NULL));
}

static gboolean gd_play_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GD_PLAY_PAGE(widget)->orders));
}

/* Escape from anywhere that has no use of its own for it. */
static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    GdPlayPage *self = GD_PLAY_PAGE(widget);
    gboolean asking = gd_order_panel_is_asking(self->orders);
    gtk_widget_grab_focus(widget);
    if (!asking)
        gd_desk_compose(self->desk, NULL);
    return TRUE;
}

static void on_tab_clicked(GdPlayPage *self, GtkWidget *tab)
{
    if (!gtk_widget_get_prev_sibling(tab))
        gd_columns_bring_forward(self->columns, self->roster);
    else if (gtk_widget_get_next_sibling(tab))
        gd_columns_bring_forward(self->columns, self->casualties);
    else
        gd_columns_bring_forward(self->columns, self->log);
}

static void gd_play_page_dispose(GObject *object)
{
    g_clear_weak_pointer(&GD_PLAY_PAGE(object)->players);
    G_OBJECT_CLASS(gd_play_page_parent_class)->dispose(object);
}

static void gd_play_page_class_init(GdPlayPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_play_page_dispose;
    widget_class->grab_focus = gd_play_page_grab_focus;
    GType parts[] = {GD_TYPE_TURN_BAR,    GD_TYPE_COLUMNS,        GD_TYPE_ROSTER_PANEL,
                     GD_TYPE_ORDER_PANEL, GD_TYPE_CASUALTY_PANEL, GD_TYPE_LOG_PANEL,
                     GD_TYPE_COMMAND_LINE};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/play-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, turn_bar);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, columns);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, roster);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, orders);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, casualties);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, log);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, command_line);
    gtk_widget_class_bind_template_callback(widget_class, on_tab_clicked);
    gtk_widget_class_install_action(widget_class, "play.focus", NULL, on_focus);
    gtk_widget_class_install_action(widget_class, "play.compose", "s", on_compose);
    gtk_widget_class_install_action(widget_class, "play.do", "s", on_do);
    gtk_widget_class_install_action(widget_class, "play.tally", "s", on_tally);
    gtk_widget_class_install_action(widget_class, "play.select", "s", on_select);
    gtk_widget_class_install_action(widget_class, "play.select-also", "s", on_select_also);
    gtk_widget_class_install_action(widget_class, "play.find", "s", on_find);
    gtk_widget_class_install_action(widget_class, "play.correct", "s", on_correct);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void gd_play_page_init(GdPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
