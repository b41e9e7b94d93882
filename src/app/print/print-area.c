#include "areas.h"
#include "preferences.h"
#include "preview.h"
#include "print-choices.h"
#include "printer.h"

#define PREFER_EACH_TURN "print-each-turn"

/* Follows the game, to print each turn's log once however often its end is undone and redone. */
typedef struct {
    GdWindow *window;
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
    job.viewer = gd_desk_viewer(gd_window_desk(watch->window));
    job.battle = watch->battle;
    job.turn = watch->ended;
    job.from_turn = watch->from < watch->ended ? watch->from : GD_ANY_TURN;
    job.brief = gd_preference_is_on(GD_PREFER_BRIEF_LOG);
    job.setup = gd_preferred_page_setup();
    gd_print_job(GTK_WINDOW(watch->window), &job, TRUE);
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
        if (!watch->idle && gd_preference_is_on(PREFER_EACH_TURN)) {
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

static void show_preview(GdWindow *window, gpointer data)
{
    gd_preview_show(window, NULL);
}

static void show_event_pack(GdWindow *window, gpointer data)
{
    gd_preview_show(window, "pack");
}

static void show_sheet(GSimpleAction *action, GVariant *sheet, gpointer window)
{
    gd_preview_show(window, g_variant_get_string(sheet, NULL));
}

static const GdAction actions[] = {
    {"print", N_("Print…"), "<Control>p", GD_MENU_FILE, GD_WITH_GAME, show_preview},
    {"print-pack", N_("Print the Event Pack…"), "<Control><Shift>p", GD_MENU_FILE, GD_WITH_SECRETS,
     show_event_pack},
    {PREFER_EACH_TURN, N_("Print the Log After Each Turn"), NULL, GD_MENU_FILE, .preference = TRUE},
    {NULL},
};

void gd_print_install(GdWindow *window)
{
    static const GActionEntry entries[] = {{"print-sheet", show_sheet, "s"}};
    gd_window_add_actions(window, N_("Printing"), actions, NULL);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);

    GdDesk *desk = gd_window_desk(window);
    TurnWatch *watch = g_new0(TurnWatch, 1);
    watch->window = window;
    g_object_set_data_full(G_OBJECT(desk), "turn-watch", watch, turn_watch_free);
    g_signal_connect(desk, "changed", G_CALLBACK(on_changed), watch);
    g_signal_connect_swapped(desk, "closing", G_CALLBACK(stop_following), watch);
}
