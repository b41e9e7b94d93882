#include "play-page.h"

#include "panels.h"
#include "widgets.h"
#include "window-private.h"

struct _GdPlayPage {
    GtkBox parent;
    GdTurnBar *turn_bar;
    GdColumns *columns;
    GdRosterPanel *roster;
    GdOrderPanel *orders;
    GdCasualtyPanel *casualties;
    GdLogPanel *log;
    GtkWidget *bottom_slot;
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdPlayPage, gd_play_page, GTK_TYPE_BOX)

void gd_window_focus_play(GdWindow *self)
{
    if (gd_window_has(self, GD_WITH_PLAY_PAGE))
        gtk_widget_grab_focus(self->play_page);
}

void gd_window_focus_form(GdWindow *self)
{
    gd_order_panel_focus_form(GD_PLAY_PAGE(self->play_page)->orders);
}

void gd_window_show_entries(GdWindow *self, GPtrArray *entries)
{
    GdPlayPage *page = GD_PLAY_PAGE(self->play_page);
    if (entries)
        gd_columns_bring_forward(page->columns, page->log);
    gd_log_panel_show(page->log, entries);
}

gboolean gd_play_page_open_form(GdPlayPage *self, const GdCall *call)
{
    if (gd_order_panel_is_asking(self->orders))
        return FALSE;
    gd_desk_compose(self->desk, call);
    gd_order_panel_focus_form(self->orders);
    return TRUE;
}

gboolean gd_play_page_take_key(GdPlayPage *self, gunichar typed)
{
    if (typed < '1' || typed > '9')
        return typed && gd_order_panel_take_key(self->orders, typed);
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_search(self->roster, (char[]){(char)typed, '\0'});
    return TRUE;
}

static void next(GdWindow *window, gpointer data)
{
    GdPlayPage *self = data;
    g_autoptr(GdCall) call = gd_call_new("next");
    if (gd_order_panel_is_asking(self->orders))
        gd_window_focus_play(window);
    else
        gd_desk_submit(self->desk, call);
}

static void find_unit(GdWindow *window, gpointer data)
{
    GdPlayPage *self = data;
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_search(self->roster, NULL);
}

static void correct(GdWindow *window, gpointer data)
{
    GdPlayPage *self = data;
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_correct(self->roster, NULL);
}

static void correct_game(GdWindow *window, gpointer data)
{
    GdPlayPage *self = data;
    gd_columns_bring_forward(self->columns, self->roster);
    gd_roster_panel_correct(self->roster, "game");
}

static void go_to(GdPlayPage *self, gpointer panel)
{
    gd_columns_bring_forward(self->columns, panel);
    gtk_widget_grab_focus(panel);
}

static void go_to_roster(GdWindow *window, gpointer self)
{
    go_to(self, GD_PLAY_PAGE(self)->roster);
}

static void go_to_casualties(GdWindow *window, gpointer self)
{
    go_to(self, GD_PLAY_PAGE(self)->casualties);
}

static void go_to_log(GdWindow *window, gpointer self)
{
    go_to(self, GD_PLAY_PAGE(self)->log);
}

#define PLAYING (GD_WITH_PLAY_PAGE | GD_WITH_WRITING)

static const GdAction actions[] = {
    {"next", N_("Next Card or Phase"), "space n", GD_MENU_NONE, PLAYING, next},
    {"find-unit", N_("Find a Unit"), "<Control>f", GD_MENU_NONE, GD_WITH_PLAY_PAGE, find_unit},
    {"correct", N_("Correct the Unit…"), "F2", GD_MENU_GAME, PLAYING, correct},
    {"correct-game", N_("Correct the Game…"), "<Shift>F2", GD_MENU_GAME, PLAYING, correct_game},
    {"go-to-roster", N_("Roster"), "<Alt>r", GD_MENU_NONE, GD_WITH_PLAY_PAGE, go_to_roster},
    {"go-to-casualties", N_("Casualties"), "<Alt>c", GD_MENU_NONE, GD_WITH_PLAY_PAGE,
     go_to_casualties},
    {"go-to-log", N_("Log"), "<Alt>l", GD_MENU_NONE, GD_WITH_PLAY_PAGE, go_to_log},
    {NULL},
};

GtkWidget *gd_play_page_new(GdWindow *window)
{
    GdPlayPage *self = g_object_new(GD_TYPE_PLAY_PAGE, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(window->page_box), GTK_WIDGET(self));
    self->desk = window->desk;
    window->slots[GD_SLOT_BOTTOM_BAR] = self->bottom_slot;
    gd_window_add_actions(window, N_("Play"), actions, self);
    gd_turn_bar_start(self->turn_bar, self->desk);
    gd_roster_panel_start(self->roster, self->desk);
    gd_order_panel_start(self->orders, window);
    gd_casualty_panel_start(self->casualties, self->desk);
    gd_log_panel_start(self->log, window);
    return GTK_WIDGET(self);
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
    gpointer panel = !gtk_widget_get_prev_sibling(tab)   ? (gpointer)self->roster
                     : !gtk_widget_get_next_sibling(tab) ? (gpointer)self->log
                                                         : self->casualties;
    gd_columns_bring_forward(self->columns, panel);
}

static void gd_play_page_class_init(GdPlayPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = gd_play_page_grab_focus;
    GType parts[] = {GD_TYPE_TURN_BAR,    GD_TYPE_COLUMNS,        GD_TYPE_ROSTER_PANEL,
                     GD_TYPE_ORDER_PANEL, GD_TYPE_CASUALTY_PANEL, GD_TYPE_LOG_PANEL};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/play-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, turn_bar);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, columns);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, roster);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, orders);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, casualties);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, log);
    gtk_widget_class_bind_template_child(widget_class, GdPlayPage, bottom_slot);
    gtk_widget_class_bind_template_callback(widget_class, on_tab_clicked);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void gd_play_page_init(GdPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
