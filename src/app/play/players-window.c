#include "players-window.h"

#include "colour.h"
#include "fit-box.h"
#include "move-clock.h"
#include "panels.h"
#include "pieces.h"
#include "preferences.h"
#include "projector.h"
#include "result-view.h"
#include "side-board.h"
#include "widgets.h"

#define ENTRIES_SEARCHED 40
#define MOST_EARLIER 4 /* results before the newest */
#define LONGEST_EARLIER 300
#define MOST_WAITING 6
/* The type is sized so that this many ems fit the window. */
#define EMS_ACROSS 52
#define EMS_DOWN 29

struct _GdPlayersWindow {
    AdwWindow parent;
    GtkWidget *board;
    GtkLabel *turn, *clock, *active, *prompt, *awaited, *waiting, *standings;
    GdPieces *card;
    GtkWidget *result;
    GtkBox *results, *opening, *earlier, *losses;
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

    g_autofree char *when = gd_turn_words(view->state);
    g_string_append(words, when);
    if (gd_state_is_over(view->state))
        g_string_append_printf(words, " · %s", _("The battle is over"));
    else if (phase && view->rules->phases->len > 1)
        g_string_append_printf(words, " · %s", gd_label(phase->label));
    gtk_label_set_text(self->turn, words->str);
    if (battle != self->clock_battle || turn != self->clock_turn)
        gd_players_window_reset_clock(self);
    self->clock_battle = battle;
    self->clock_turn = turn;
}

/* What the rules make of the public's knowledge may not be so, as that nobody has an order yet.
 * Then the banner says nothing. */
static char *banner_words(const GdView *view, const GdStatus *status)
{
    g_autoptr(GdView) whole = gd_view_new(view->game, NULL, NULL);
    g_autoptr(GdStatus) truth = gd_view_status(whole);
    if (g_strcmp0(truth->prompt, status->prompt) != 0)
        return NULL;
    return gd_situation_words(view, status);
}

static void show_waiting(GdPlayersWindow *self, const GPtrArray *units)
{
    if (!units || units->len == 0) {
        gd_label_show(self->waiting, NULL);
        return;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(units->len, MOST_WAITING); i++) {
        g_autofree char *title = gd_thing_title(units->pdata[i]);
        g_string_append_printf(names, "%s%s", i ? "; " : "", title);
    }
    g_string_append(names, units->len > MOST_WAITING ? "…" : "");
    g_autofree char *text = gd_msg("Yet to act (%d): %s", (int)units->len, names->str);
    gd_label_show_text(self->waiting, text);
}

static void show_standings(GdPlayersWindow *self, const GdStatus *status)
{
    const GPtrArray *lists[] = {status->go, status->hands};
    g_autoptr(GString) line = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        GD_EACH (GdStanding, standing, lists[i]) {
            g_autofree char *text = gd_msg("%s: %s", standing->label, standing->value);
            g_string_append_printf(line, "%s%s", line->len ? "  ·  " : "", text);
        }
    }
    gd_label_show_text(self->standings, line->str);
}

static void show_active(GdPlayersWindow *self, const GdView *view, const GdStatus *status)
{
    g_autofree char *title = status->active ? gd_thing_title(status->active) : NULL;
    const GdThing *player = status->active ? gd_thing_player(status->active) : NULL;
    g_autofree char *name = player ? gd_thing_title(player) : NULL;
    g_autofree char *who = title ? g_strjoin(" · ", title, name, NULL) : NULL;
    g_autofree char *banner = banner_words(view, status);

    gd_label_show_text(self->active, who ? who : status->token);
    show_standings(self, status);
    gd_set_colour(self->active, gd_thing_colour(status->active));
    gd_label_show(self->prompt, banner);
    show_waiting(self, banner ? status->waiting : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->card), status->card != NULL);
    if (status->card)
        gd_pieces_set(self->card, status->card, 0);
}

static gboolean is_public(const GdView *view, const char *text)
{
    for (char *secret; text && (secret = gd_text_next_secret(&text));) {
        gboolean heard = gd_view_hears(view, secret);
        g_free(secret);
        if (!heard)
            return FALSE;
    }
    return TRUE;
}

/* The number needed can rest on a secret, so it shows only if nothing so far has been one. */
static void show_awaited(GdPlayersWindow *self, const GdView *view)
{
    const GdOutcome *outcome = gd_desk_outcome(self->desk);
    const GdNeed *need = outcome && outcome->verdict == GD_NEEDS ? outcome->need : NULL;
    g_autoptr(GPtrArray) heard = need ? gd_view_trace(view, outcome->trace) : NULL;
    gboolean is_open = need && need->kind == GD_NEED_DICE && gd_view_hears(view, need->audience) &&
                       is_public(view, need->dice.label) && heard->len == outcome->trace->len;
    g_autofree char *words = is_open ? gd_need_describe(need) : NULL;
    gd_label_show(self->awaited, words);
    gd_set_colour(self->awaited, is_open && need->side
                                     ? gd_thing_colour(gd_state_find(view->state, need->side))
                                     : NULL);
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
           (!is_next || has_line(trace, GD_LINE_DICE) || has_line(trace, GD_LINE_EVENT) ||
            has_line(trace, GD_LINE_TABLE));
}

/* Its heading, and what to do on the table or else what came of it. */
static void add_earlier(GdPlayersWindow *self, const GPtrArray *trace)
{
    gboolean has_instruction = has_line(trace, GD_LINE_TABLE);
    g_autoptr(GString) words = g_string_new(NULL);
    GD_EACH (const GdLine, line, trace) {
        if (has_instruction ? line->kind != GD_LINE_TABLE : !gd_line_is_brief(line))
            continue;
        g_autofree char *sentence = gd_line_render(line);
        if (words->len > 0)
            g_string_append(words, strchr(".!?", words->str[words->len - 1]) ? " " : ". ");
        g_string_append(words, sentence);
    }
    /* A long one would shrink the newest result to make room. */
    if (words->len > 0 && g_utf8_strlen(words->str, -1) <= LONGEST_EARLIER)
        gtk_box_append(self->earlier, gd_wrapped_label(words->str, NULL));
}

static void add_opening(GdPlayersWindow *self, const GdThing *game, const char *key,
                        const char *classes)
{
    g_autofree char *text = gd_thing_text(game, key);
    if (*text)
        gtk_box_append(self->opening, gd_text_label(text, classes));
}

/* Until there is a result, the players read what the battle is about and how it is won. */
static void show_opening(GdPlayersWindow *self, const GdView *view, gboolean wanted)
{
    gd_unparent_children(self->opening);
    gtk_widget_set_visible(GTK_WIDGET(self->opening), wanted);
    if (!wanted)
        return;
    const GdThing *game = gd_state_game(view->state);
    add_opening(self, game, FACT_NAME, "players-title");
    add_opening(self, game, FACT_SUMMARY, NULL);
    add_opening(self, game, FACT_VICTORY, "players-victory");
}

static void show_results(GdPlayersWindow *self, const GdView *view)
{
    GdSpan span = {.battle = gd_get_int(gd_state_game(view->state), FACT_BATTLE),
                   .turn = GD_ANY_TURN,
                   .newest = ENTRIES_SEARCHED};
    g_autoptr(GPtrArray) entries = gd_game_journal(view->game, span, NULL);
    int shown = 0;

    gd_unparent_children(self->earlier);
    for (guint i = entries ? entries->len : 0; i-- > 0 && shown <= MOST_EARLIER;) {
        const GdEntry *entry = entries->pdata[i];
        g_autoptr(GPtrArray) trace = gd_view_trace(view, entry->trace);

        if (!entry->call || !is_result(entry, trace))
            continue;
        if (shown++ == 0)
            gd_result_view_set(GD_RESULT_VIEW(self->result), trace);
        else
            add_earlier(self, trace);
    }
    gtk_widget_set_visible(self->result, shown > 0);
    show_opening(self, view, shown == 0);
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
    show_active(self, view, status);
    show_awaited(self, view);
    show_results(self, view);
    gd_side_board_fill(self->losses, view, status);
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
    g_type_ensure(GD_TYPE_FIT_BOX);
    gtk_widget_class_set_template_from_resource(widget, GD_UI("play/players-window.ui"));
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, board);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, turn);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, clock);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, card);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, active);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, prompt);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, results);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, opening);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, earlier);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, awaited);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, waiting);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, standings);
    gtk_widget_class_bind_template_child(widget, GdPlayersWindow, losses);
    gtk_widget_class_install_action(widget, "players.full-screen", NULL, toggle_full_screen);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_F11, 0, "players.full-screen", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_F5, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void gd_players_window_init(GdPlayersWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->result = gd_result_view_new_still();
    gtk_box_prepend(self->results, self->result);
    self->type_size = gtk_css_provider_new();
    gtk_style_context_add_provider(gtk_widget_get_style_context(self->board),
                                   GTK_STYLE_PROVIDER(self->type_size),
                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

GdPlayersWindow *gd_players_window_open(GdDesk *desk)
{
    GdPlayersWindow *self = g_object_new(GD_TYPE_PLAYERS_WINDOW, NULL);

    self->desk = g_object_ref(desk);
    GtkWidget *turn = GTK_WIDGET(self->turn);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(turn)), gd_move_clock_label_new(desk),
                               turn);
    GD_FOLLOW(self->desk, "changed", queue_update, self);
    GD_FOLLOW(self->desk, "outcome", queue_update, self);
    g_signal_connect_object(gd_desk_window(desk), "unrealize", G_CALLBACK(gtk_window_destroy), self,
                            G_CONNECT_SWAPPED);
    on_update(self);
    gd_present_on_projector(GTK_WINDOW(self), gd_desk_window(desk));
    return self;
}
