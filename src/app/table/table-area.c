/* What the GM needs to keep up with a full table. */
#include "areas.h"
#include "command-line.h"
#include "log-search.h"
#include "odds-chart.h"
#include "players-window.h"
#include "shortcuts-window.h"
#include "viewer-switch.h"

typedef struct {
    GdCommandLine *line;
    GdLogSearch *search;
    GdPlayersWindow *players; /* weak; NULL while it is closed */
} Area;

static void area_free(gpointer data)
{
    Area *area = data;

    g_clear_weak_pointer(&area->players);
    g_free(area);
}

static void begin_line(GdWindow *window, const Area *area, const char *text)
{
    gd_window_show_page(window, "play");
    gd_command_line_begin(area->line, text);
}

static void on_command(GdWindow *window, gpointer area)
{
    begin_line(window, area, NULL);
}

static void on_roll(GdWindow *window, gpointer area)
{
    begin_line(window, area, "roll ");
}

static void on_draw(GdWindow *window, gpointer area)
{
    begin_line(window, area, "draw ");
}

static void on_again(GdWindow *window, gpointer area)
{
    gd_command_line_enter(((Area *)area)->line, ".");
}

static void on_search(GdWindow *window, gpointer area)
{
    gd_window_show_page(window, "play");
    gd_log_search_begin(((Area *)area)->search);
}

static void on_players(GdWindow *window, gpointer data)
{
    Area *area = data;

    if (area->players)
        gtk_window_destroy(GTK_WINDOW(area->players));
    else
        g_set_weak_pointer(&area->players, gd_players_window_open(window));
}

static void on_clock(GdWindow *window, gpointer data)
{
    Area *area = data;

    if (area->players)
        gd_players_window_reset_clock(area->players);
}

#define IN_PLAY (GD_WITH_BATTLE | GD_WITH_WRITING)

static const GdAction actions[] = {
    {"command", N_("Type a Command"), "slash colon KP_Divide", GD_MENU_NONE, IN_PLAY, on_command},
    {"again", N_("Again"), "period", GD_MENU_NONE, IN_PLAY | GD_WITH_PLAY_PAGE, on_again},
    {"roll", N_("Roll Dice"), "F7", GD_MENU_GAME, IN_PLAY, on_roll},
    {"draw", N_("Draw Cards"), "F8", GD_MENU_GAME, IN_PLAY, on_draw},
    {"search-log", N_("Search the Log"), "<Control>l", GD_MENU_NONE, GD_WITH_BATTLE, on_search},
    {"hide-secrets", N_("Hide or Show Secrets"), "F9 <Control>h", GD_MENU_VIEW, GD_WITH_GAME,
     gd_viewer_toggle_secrets},
    {"choose-viewer", N_("Show a Player’s View"), "<Shift>F9", GD_MENU_VIEW, GD_WITH_GAME,
     gd_viewer_choose},
    {"players-window", N_("Players’ Window"), "F5", GD_MENU_VIEW, GD_WITH_BATTLE, on_players},
    {GD_PREFER_TURN_CLOCK, N_("Turn Clock"), "<Shift>F5", GD_MENU_VIEW, 0, on_clock, TRUE},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question question", GD_MENU_HELP, 0,
     gd_shortcuts_show},
    {NULL},
};

void gd_table_install(GdWindow *window)
{
    GdDesk *desk = gd_window_desk(window);
    Area *area = g_new0(Area, 1);

    g_object_set_data_full(G_OBJECT(window), "table-area", area, area_free);
    area->line = GD_COMMAND_LINE(gd_command_line_new(window));
    area->search = GD_LOG_SEARCH(gd_log_search_new(window));
    gd_window_add_widget(window, GD_SLOT_BOTTOM_BAR, GTK_WIDGET(area->line));
    gd_window_add_widget(window, GD_SLOT_LOG_HEADER, GTK_WIDGET(area->search));
    gd_window_add_widget(window, GD_SLOT_FORM_ODDS, gd_odds_chart_new(desk));
    gd_window_add_widget(window, GD_SLOT_HEADER, gd_viewer_badge_new(desk));
    gd_window_add_actions(window, N_("At the Table"), actions, area);
}
