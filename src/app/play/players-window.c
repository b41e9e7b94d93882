#include "players-window.h"

#include "pieces.h"
#include "preferences.h"
#include "trace-view.h"
#include "widgets.h"

#define ENTRIES_SEARCHED 40
#define LINES_IN_FULL 9 /* a longer result leaves out its arithmetic, since nobody can scroll */
/* The type is sized so that this many ems fit the window. */
#define EMS_ACROSS 52
#define EMS_DOWN 29

struct _GdPlayersWindow {
    AdwWindow parent;
    GtkWidget *board;
    GtkLabel *turn, *clock, *active, *prompt;
    GdPieces *card;
    GdTraceView *result;
    GtkBox *losses;
    GdDesk *desk;
    GtkCssProvider *type_size;
    int pixels;
    guint updater, sizer, ticker;
    int clock_battle, clock_turn;
    gint64 clock_start;
};

G_DEFINE_FINAL_TYPE(GdPlayersWindow, gd_players_window, ADW_TYPE_WINDOW)

static gboolean on_tick(gpointer data)
{
    GdPlayersWindow *self = data;
    int seconds = (int)((g_get_monotonic_time() - self->clock_start) / G_USEC_PER_SEC);
    g_autofree char *words = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);

    if (!g_str_equal(words, gtk_label_get_text(self->clock)))
        gtk_label_set_text(self->clock, words);
    return G_SOURCE_CONTINUE;
}

void gd_players_window_reset_clock(GdPlayersWindow *self)
{
    gboolean is_on = gd_preference_is_on(GD_PREFER_TURN_CLOCK);

    g_clear_handle_id(&self->ticker, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self->clock), is_on);
    self->clock_start = g_get_monotonic_time();
    on_tick(self);
    if (is_on)
        self->ticker = g_timeout_add(250, on_tick, self);
}

static void show_turn(GdPlayersWindow *self, const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    const char *phase_id = gd_get_text(game, FACT_PHASE);
    const GdPhase *phase = phase_id ? gd_rules_phase(view->rules, phase_id) : NULL;
    int battle = gd_get_int(game, FACT_BATTLE), turn = gd_get_int(game, FACT_TURN);
    g_autoptr(GString) words = g_string_new(NULL);

    g_string_printf(words, _("Turn %d"), turn);
    if (gd_state_is_over(view->state))
        g_string_append_printf(words, " · %s", _("The battle is over"));
    else if (phase)
        g_string_append_printf(words, " · %s", gd_label(phase->label));
    gtk_label_set_text(self->turn, words->str);
    if (battle != self->clock_battle || turn != self->clock_turn)
        gd_players_window_reset_clock(self);
    self->clock_battle = battle;
    self->clock_turn = turn;
}

/* The prompt is worded for the GM, so it stands in only while nobody is active. */
static void show_active(GdPlayersWindow *self, const GdStatus *status)
{
    g_autofree char *title = status->active ? gd_thing_title(status->active) : NULL;
    const GdThing *player = status->active ? gd_thing_player(status->active) : NULL;
    g_autofree char *name = player ? gd_thing_title(player) : NULL;

    gd_label_show_text(self->active, title);
    gd_label_show_text(self->prompt, status->active ? name : status->prompt);
    gtk_widget_set_visible(GTK_WIDGET(self->card), status->card != NULL);
    if (status->card)
        gd_pieces_set(self->card, status->card, 0);
}

static gboolean has_line(const GPtrArray *trace, GdLineKind kind)
{
    GD_EACH (const GdLine, line, trace)
        if (line->kind == kind)
            return TRUE;
    return FALSE;
}

/* Drawing the next card does not wipe a shot off the screen. */
static gboolean is_result(const GdEntry *entry, const GPtrArray *trace)
{
    gboolean is_next = g_str_equal(entry->call, "next") || g_str_has_prefix(entry->call, "next ");

    return entry->standing == GD_ENTRY_IN_FORCE && entry->id > 1 && trace->len > 0 &&
           (!is_next || has_line(trace, GD_LINE_DICE) || has_line(trace, GD_LINE_EVENT));
}

static GPtrArray *last_result(const GdView *view)
{
    GdSpan span = {.battle = gd_get_int(gd_state_game(view->state), FACT_BATTLE),
                   .turn = GD_ANY_TURN,
                   .newest = ENTRIES_SEARCHED};
    g_autoptr(GPtrArray) entries = gd_game_journal(view->game, span, NULL);

    for (guint i = entries ? entries->len : 0; i-- > 0;) {
        const GdEntry *entry = entries->pdata[i];
        g_autoptr(GPtrArray) trace = gd_view_trace(view, entry->trace);

        if (entry->call && is_result(entry, trace))
            return g_steal_pointer(&trace);
    }
    return gd_trace_new();
}

static void show_result(GdPlayersWindow *self, const GdView *view)
{
    g_autoptr(GPtrArray) trace = last_result(view);

    for (guint i = trace->len; i-- > 0 && trace->len > LINES_IN_FULL;)
        if (((GdLine *)trace->pdata[i])->kind == GD_LINE_WORKING)
            g_ptr_array_remove_index(trace, i);
    gd_trace_view_set(self->result, trace);
}

static void add_row(GtkBox *box, const char *label, const char *value)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *name = gd_short_label(label, NULL);

    gtk_widget_set_hexpand(name, TRUE);
    gtk_box_append(GTK_BOX(row), name);
    gtk_box_append(GTK_BOX(row), gtk_label_new(value));
    gtk_widget_add_css_class(row, "numeric");
    gtk_box_append(box, row);
}

static void show_side(GtkBox *box, const GdThing *side)
{
    g_autoptr(GPtrArray) units = gd_thing_units(side);
    g_autofree char *name = gd_thing_name(side);
    gint64 figures = 0, lost[GD_N_LOSSES] = {0}, lately[GD_N_LOSSES] = {0};

    GD_EACH (const GdThing, unit, units) {
        figures += gd_unit_in_play(unit) ? gd_unit_figures(unit) : 0;
        for (int loss = 0; loss < GD_N_LOSSES; loss++) {
            lost[loss] += gd_get_int(unit, gd_loss_kinds[loss].total_key);
            lately[loss] += gd_get_int(unit, gd_loss_kinds[loss].turn_key);
        }
    }

    g_autofree char *standing = g_strdup_printf("%" G_GINT64_FORMAT, figures);
    gtk_box_append(box, gd_short_label(name, "players-side"));
    add_row(box, _("Figures in play"), standing);
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        g_autofree char *value = lately[loss] ? g_strdup_printf(_("%d (%d this turn)"),
                                                                (int)lost[loss], (int)lately[loss])
                                              : g_strdup_printf("%d", (int)lost[loss]);

        if (lost[loss] || loss == GD_LOSS_DEAD)
            add_row(box, gd_label(gd_loss_kinds[loss].label), value);
    }
}

static gboolean on_update(gpointer data)
{
    GdPlayersWindow *self = data;
    GdGame *game = gd_desk_game(self->desk);
    g_autoptr(GdView) view = game ? gd_view_new(game, GD_VIEWER_PUBLIC, NULL) : NULL;

    self->updater = 0;
    gboolean in_play = view && !gd_state_is_draft(view->state);
    gtk_widget_set_visible(self->board, in_play);
    if (!in_play)
        return G_SOURCE_REMOVE;

    g_autoptr(GdStatus) status = gd_view_status(view);
    show_turn(self, view);
    show_active(self, status);
    show_result(self, view);
    gd_unparent_children(self->losses);
    GD_EACH (const GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        show_side(self->losses, side);
    return G_SOURCE_REMOVE;
}

/* It waits a few frames, so that the GM's own screen is painted first. */
static void queue_update(GdPlayersWindow *self)
{
    if (!self->updater)
        self->updater = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, 50, on_update, self, NULL);
}

static gboolean on_resize(gpointer data)
{
    GdPlayersWindow *self = data;
    g_autofree char *css = g_strdup_printf(".players-board { font-size: %dpx; }", self->pixels);

    self->sizer = 0;
    gtk_css_provider_load_from_data(self->type_size, css, -1);
    return G_SOURCE_REMOVE;
}

static void gd_players_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GdPlayersWindow *self = GD_PLAYERS_WINDOW(widget);
    int pixels = MAX(12, MIN(width / EMS_ACROSS, height / EMS_DOWN));

    GTK_WIDGET_CLASS(gd_players_window_parent_class)
        ->size_allocate(widget, width, height, baseline);
    if (pixels != self->pixels && !self->sizer)
        self->sizer = g_idle_add(on_resize, self);
    self->pixels = pixels;
}

static void toggle_full_screen(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_object_set(widget, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(widget)), NULL);
}

static void gd_players_window_dispose(GObject *object)
{
    GdPlayersWindow *self = GD_PLAYERS_WINDOW(object);

    g_clear_handle_id(&self->updater, g_source_remove);
    g_clear_handle_id(&self->sizer, g_source_remove);
    g_clear_handle_id(&self->ticker, g_source_remove);
    g_clear_object(&self->type_size);
    g_clear_object(&self->desk);
    G_OBJECT_CLASS(gd_players_window_parent_class)->dispose(object);
}

static void gd_players_window_class_init(GdPlayersWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = gd_players_window_dispose;
    widget->size_allocate = gd_players_window_size_allocate;
    g_type_ensure(GD_TYPE_PIECES);
    g_type_ensure(GD_TYPE_TRACE_VIEW);
    gtk_widget_class_set_template_from_resource(widget, GD_UI("play/players-window.ui"));
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, board);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, turn);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, clock);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, card);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, active);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, prompt);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, result);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, losses);
    gtk_widget_class_install_action(widget, "players.full-screen", NULL, toggle_full_screen);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_F11, 0, "players.full-screen", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_F5, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void gd_players_window_init(GdPlayersWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->type_size = gtk_css_provider_new();
    gtk_style_context_add_provider(gtk_widget_get_style_context(self->board),
                                   GTK_STYLE_PROVIDER(self->type_size),
                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static GdkMonitor *other_monitor(GtkWindow *window)
{
    GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(window));
    GListModel *monitors = gdk_display_get_monitors(display);
    GdkMonitor *own =
        gdk_display_get_monitor_at_surface(display, gtk_native_get_surface(GTK_NATIVE(window)));

    for (guint i = 0; own && i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);

        if (monitor != own)
            return g_steal_pointer(&monitor);
    }
    return NULL;
}

GdPlayersWindow *gd_players_window_open(GdDesk *desk)
{
    GdPlayersWindow *self = g_object_new(GD_TYPE_PLAYERS_WINDOW, NULL);
    g_autoptr(GdkMonitor) monitor = other_monitor(gd_desk_window(desk));

    self->desk = g_object_ref(desk);
    GD_FOLLOW(self->desk, "changed", queue_update, self);
    g_signal_connect_object(gd_desk_window(desk), "unrealize", G_CALLBACK(gtk_window_destroy), self,
                            G_CONNECT_SWAPPED);
    on_update(self);
    if (monitor)
        gtk_window_fullscreen_on_monitor(GTK_WINDOW(self), monitor);
    gtk_window_present(GTK_WINDOW(self));
    if (monitor)
        gtk_window_present(gd_desk_window(desk)); /* the keyboard stays with the GM */
    return self;
}
