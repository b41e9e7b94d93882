#include "turn-printer.h"

#include "preferences.h"
#include "print-choices.h"
#include "printer.h"

/* Follows the game, to print each turn's log once however often its end is undone and redone. */
typedef struct {
    GdDesk *desk;
    gboolean following;
    int battle;
    int ended; /* the newest turn that has been seen to end */
    int from;  /* the first of those that `idle` will print */
    guint idle;
} TurnWatch;

static void print_ended_turns(gpointer data)
{
    TurnWatch *watch = data;
    watch->idle = 0;
    GdSheetJob job = gd_sheet_job("log");
    job.viewer = gd_desk_viewer(watch->desk);
    job.battle = watch->battle;
    job.turn = watch->ended;
    job.from_turn = watch->from < watch->ended ? watch->from : GD_ANY_TURN;
    job.brief = !gd_preference_is_off(GD_PREFER_BRIEF_LOG);
    job.setup = gd_preferred_page_setup();
    gd_print_job(watch->desk, gd_desk_window(watch->desk), &job, TRUE);
}

static void on_changed(GdDesk *desk, GHashTable *things, TurnWatch *watch)
{
    const GdView *view = gd_desk_view(desk);
    if (!view)
        return;
    const GdThing *game = gd_state_game(view->state);
    int battle = gd_get_int(game, FACT_BATTLE);
    int ended = MAX(gd_get_int(game, FACT_TURN), 0) - (gd_state_is_over(view->state) ? 0 : 1);
    if (watch->following && battle == watch->battle) {
        if (ended <= watch->ended)
            return;
        if (!watch->idle && gd_preference_is_on(GD_PREFER_EACH_TURN)) {
            watch->from = watch->ended + 1;
            watch->idle = g_idle_add_once(print_ended_turns, watch);
        }
    } else {
        g_clear_handle_id(&watch->idle, g_source_remove);
    }
    watch->following = TRUE;
    watch->battle = battle;
    watch->ended = ended;
}

static void stop_following(TurnWatch *watch)
{
    watch->following = FALSE;
    g_clear_handle_id(&watch->idle, g_source_remove);
}

static void turn_watch_free(gpointer data)
{
    stop_following(data);
    g_free(data);
}

void gd_turn_printer_start(GdDesk *desk)
{
    TurnWatch *watch = g_new0(TurnWatch, 1);
    watch->desk = desk;
    g_object_set_data_full(G_OBJECT(desk), "turn-watch", watch, turn_watch_free);
    g_signal_connect(desk, "changed", G_CALLBACK(on_changed), watch);
    g_signal_connect_swapped(desk, "closing", G_CALLBACK(stop_following), watch);
}
