#include "move-clock.h"

#include "widgets.h"

#define TICK_MILLISECONDS 200

/* The desk owns it, so that the two windows show one time. */
typedef struct {
    GdDesk *desk;
    GtkWidget *button, *label; /* weak */
    char *go;                  /* names the go that is being timed, or NULL */
    gint64 left;               /* microseconds, when it was last stopped */
    gint64 ends;               /* monotonic time, while it runs */
    guint ticker;
    const char *warning; /* the last that was sounded */
} Clock;

static const struct {
    int seconds;
    const char *words;
} warnings[] = {
    {0, N_("Time!")},
    {30, N_("Thirty seconds")},
    {60, N_("One minute")},
    {120, N_("Two minutes")},
};

static gint64 time_left(const Clock *clock)
{
    return clock->ticker ? MAX(clock->ends - g_get_monotonic_time(), 0) : clock->left;
}

static const char *warning_at(int seconds)
{
    for (guint i = 0; i < G_N_ELEMENTS(warnings); i++)
        if (seconds <= warnings[i].seconds)
            return warnings[i].words;
    return NULL;
}

static void stop(Clock *clock)
{
    clock->left = time_left(clock);
    g_clear_handle_id(&clock->ticker, g_source_remove);
}

static void paint(GtkWidget *widget, const Clock *clock, const char *words, gboolean is_urgent)
{
    if (!widget)
        return;
    gtk_widget_set_visible(widget, clock->go != NULL);
    gd_set_css_class(widget, "urgent", is_urgent);
    if (GTK_IS_LABEL(widget))
        gtk_label_set_text(GTK_LABEL(widget), words);
    else if (g_strcmp0(words, gtk_button_get_label(GTK_BUTTON(widget))) != 0)
        gtk_button_set_label(GTK_BUTTON(widget), words);
}

static void show(Clock *clock)
{
    int seconds = (int)((time_left(clock) + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC);
    const char *warning = clock->ticker || seconds == 0 ? warning_at(seconds) : NULL;
    if (warning && warning != clock->warning && clock->go && clock->button)
        gdk_display_beep(gtk_widget_get_display(clock->button));
    if (warning)
        clock->warning = warning;

    g_autofree char *time = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    g_autofree char *words = g_strjoin(" · ", time, warning ? _(warning) : NULL, NULL);
    g_autofree char *start = g_strjoin(" · ", time, _("Start the Clock"), NULL);
    paint(clock->button, clock, clock->ticker || seconds == 0 ? words : start, warning != NULL);
    paint(clock->label, clock, words, warning != NULL);
}

static gboolean on_tick(gpointer data)
{
    Clock *clock = data;
    if (time_left(clock) == 0)
        stop(clock);
    show(clock);
    return clock->ticker != 0;
}

static void on_clicked(Clock *clock)
{
    if (clock->ticker) {
        stop(clock);
    } else if (clock->left > 0) {
        clock->ends = g_get_monotonic_time() + clock->left;
        clock->ticker = g_timeout_add(TICK_MILLISECONDS, on_tick, clock);
    }
    show(clock);
}

static char *name_go(GdDesk *desk)
{
    const GdView *view = gd_desk_view(desk);
    const GdStatus *status = view ? gd_desk_status(desk) : NULL;
    if (!status || status->minutes == 0)
        return NULL;
    const GdThing *game = gd_state_game(view->state);
    return g_strdup_printf("%d %d %s %s", gd_get_int(game, FACT_BATTLE),
                           gd_get_int(game, FACT_TURN), gd_get_text(game, FACT_PHASE),
                           status->active ? status->active->id : "");
}

/* Once the clock has been started, what happens in the go does not change its allowance. */
static void follow(Clock *clock)
{
    g_autofree char *go = name_go(clock->desk);
    if (g_strcmp0(go, clock->go) != 0) {
        stop(clock);
        clock->ends = 0;
        clock->warning = NULL;
        g_free(clock->go);
        clock->go = g_steal_pointer(&go);
    }
    if (clock->go && clock->ends == 0)
        clock->left = (gint64)gd_desk_status(clock->desk)->minutes * 60 * G_USEC_PER_SEC;
    show(clock);
}

static void forget(Clock *clock)
{
    stop(clock);
    g_clear_pointer(&clock->go, g_free);
}

static void clock_free(gpointer data)
{
    Clock *clock = data;
    forget(clock);
    g_clear_weak_pointer(&clock->button);
    g_clear_weak_pointer(&clock->label);
    g_free(clock);
}

static Clock *clock_of(GdDesk *desk)
{
    Clock *clock = g_object_get_data(G_OBJECT(desk), "move-clock");
    if (clock)
        return clock;
    clock = g_new0(Clock, 1);
    clock->desk = desk;
    g_object_set_data_full(G_OBJECT(desk), "move-clock", clock, clock_free);
    g_signal_connect_swapped(desk, "changed", G_CALLBACK(follow), clock);
    g_signal_connect_swapped(desk, "closing", G_CALLBACK(forget), clock);
    return clock;
}

static GtkWidget *adopt(Clock *clock, GtkWidget **place, GtkWidget *widget)
{
    gtk_widget_add_css_class(widget, "move-clock");
    gtk_widget_add_css_class(widget, "numeric");
    g_set_weak_pointer(place, widget);
    follow(clock);
    return widget;
}

GtkWidget *gd_move_clock_button_new(GdDesk *desk)
{
    Clock *clock = clock_of(desk);
    GtkWidget *button = gtk_button_new();
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_tooltip_text(button, _("Starts the clock for this move, or stops it."));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), clock);
    return adopt(clock, &clock->button, button);
}

GtkWidget *gd_move_clock_label_new(GdDesk *desk)
{
    Clock *clock = clock_of(desk);
    return adopt(clock, &clock->label, gtk_label_new(NULL));
}
