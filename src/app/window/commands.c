#include "commands.h"

#include "book-editor.h"
#include "campaign-dialogs.h"
#include "campaign-page.h"
#include "desk.h"
#include "drafts.h"
#include "game-file.h"
#include "help.h"
#include "install-pack.h"
#include "library-dialog.h"
#include "page-stack.h"
#include "phone-bar.h"
#include "play-page.h"
#include "practice.h"
#include "preferences.h"
#include "preview.h"
#include "rules-page.h"
#include "scenario-actions.h"
#include "shortcuts-window.h"
#include "transfer.h"
#include "viewer-switch.h"

static void quit(GdDesk *desk)
{
    gtk_window_close(gd_desk_window(desk));
}

/* In a long text, such as a briefing, these keys mean the typing. */
static gboolean edit_text(GdDesk *desk, const char *action)
{
    GtkWidget *focus = gtk_window_get_focus(gd_desk_window(desk));
    return GTK_IS_TEXT_VIEW(focus) && gtk_widget_activate_action(focus, action, NULL);
}

/* The play page shows what went wrong by itself. */
static void toast_refusal(GdDesk *desk)
{
    const GdOutcome *outcome = gd_desk_outcome(desk);
    if (outcome && outcome->verdict == GD_REFUSED && !gd_desk_has(desk, GD_WITH_PLAY_PAGE)) {
        g_autofree char *why = gd_text_render(outcome->message);
        gd_desk_toast(desk, why);
    }
}

static void undo(GdDesk *desk)
{
    if (edit_text(desk, "text.undo"))
        return;
    gd_desk_undo(desk);
    toast_refusal(desk);
}

static void redo(GdDesk *desk)
{
    if (edit_text(desk, "text.redo"))
        return;
    gd_desk_redo(desk);
    toast_refusal(desk);
}

static void toggle_full_screen(GdDesk *desk)
{
    g_object_set(gd_desk_window(desk), "fullscreened",
                 !gtk_window_is_fullscreen(gd_desk_window(desk)), NULL);
}

static void show_about(GdDesk *desk)
{
    AdwAboutWindow *about =
        g_object_new(ADW_TYPE_ABOUT_WINDOW, "transient-for", gd_desk_window(desk), "title",
                     _("About Guidon"), "application-name", "Guidon", "application-icon", GD_APP_ID,
                     "version", GD_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
                     _("An assistant for the game master of a miniatures wargame.\n\n"
                       "The French and German texts are machine-translated."),
                     NULL);
    const char *authors[] = {
        _("Mark Hannam: Big Hole, in The Gauntlet 9"),
        _("Greg Novak: the Rio Grande game, in The Courier 78"),
        _("Larry Brom and V. Jay Stribling: the addenda to six games"),
        _("H. G. Wells: Little Wars"),
        NULL,
    };
    adw_about_window_add_credit_section(about, _("Authors of the Rules"), authors);
    gtk_window_present(GTK_WINDOW(about));
}

static void show_shortcuts(GdDesk *desk)
{
    gd_shortcuts_show(desk, gd_commands);
}

/* With no parameter, the sheet last printed. */
static void print_sheet(GdDesk *desk, GVariant *sheet)
{
    gd_preview_show(desk, sheet ? g_variant_get_string(sheet, NULL) : NULL);
}

static void print_event_pack(GdDesk *desk)
{
    gd_preview_show(desk, "pack");
}

#define MENDING (GD_WITH_BATTLE | GD_WITH_WRITING | GD_WITH_SECRETS)

static const GdAction game_actions[] = {
    {"undo", N_("Undo"), "<Control>z", GD_MENU_NONE, GD_WITH_WRITING | GD_WITH_UNDO,
     G_CALLBACK(undo)},
    {"redo", N_("Redo"), "<Control><Shift>z <Control>y", GD_MENU_NONE,
     GD_WITH_WRITING | GD_WITH_REDO, G_CALLBACK(redo)},
    {"reroll", N_("Re-roll"), "<Control>r", GD_MENU_NONE,
     GD_WITH_WRITING | GD_WITH_UNDO | GD_WITH_PLAY_PAGE, G_CALLBACK(gd_desk_reroll)},
    {GD_PREFER_REAL_DICE, N_("Real Dice"), "<Control>d", .preference = TRUE},
    {GD_PREFER_REAL_CARDS, N_("Real Cards"), "<Control>k", .preference = TRUE},
    {"reverse", .with = MENDING, .activate = G_CALLBACK(gd_reverse_dialog_open), .parameter = "x"},
    {"amend", .with = MENDING, .activate = G_CALLBACK(gd_amend_dialog_open), .parameter = "x"},
    {NULL},
};

static const GdAction window_actions[] = {
    {"open", N_("Open…"), "<Control>o", GD_MENU_FILE, 0, G_CALLBACK(gd_ask_to_open_game)},
    {"save-as", N_("Save As…"), "<Control><Shift>s", GD_MENU_FILE, GD_WITH_GAME,
     G_CALLBACK(gd_ask_to_move_game)},
    {"close-game", N_("Close the Game"), "<Control>w", GD_MENU_FILE, GD_WITH_GAME,
     G_CALLBACK(gd_close_game)},
    {"full-screen", N_("Full Screen"), "F11", GD_MENU_VIEW, 0, G_CALLBACK(toggle_full_screen)},
    {"hide-secrets", N_("Hide or Show Secrets"), "F9 <Control>h", GD_MENU_VIEW, GD_WITH_GAME,
     G_CALLBACK(gd_viewer_toggle_secrets)},
    {"choose-viewer", N_("Show a Player’s View"), "<Shift>F9", GD_MENU_VIEW, GD_WITH_GAME,
     G_CALLBACK(gd_viewer_choose)},
    {"practice", N_("Practice Game"), NULL, GD_MENU_HELP, 0, G_CALLBACK(gd_practice_open)},
    {"guide", N_("Guide"), "F1", GD_MENU_HELP, 0, G_CALLBACK(gd_help_show)},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question question", GD_MENU_HELP, 0,
     G_CALLBACK(show_shortcuts)},
    {"about", N_("About Guidon"), NULL, GD_MENU_HELP, 0, G_CALLBACK(show_about)},
    {"quit", N_("Quit"), "<Control>q", GD_MENU_NONE, 0, G_CALLBACK(quit)},
    {NULL},
};

static const GdAction draft_actions[] = {
    {"new-scenario", N_("New Scenario"), "<Control><Shift>n", GD_MENU_FILE, 0,
     G_CALLBACK(gd_drafts_begin)},
    {"library", N_("Library…"), "<Control><Shift>l", GD_MENU_FILE, 0, G_CALLBACK(gd_library_show)},
    {NULL},
};

static const GdAction battle_actions[] = {
    {"next-battle", N_("Next Battle…"), "<Control>b", GD_MENU_GAME, MENDING,
     G_CALLBACK(gd_battle_dialog_open)},
    {"past-turns", N_("Past Turns…"), "<Control><Shift>t", GD_MENU_VIEW, GD_WITH_BATTLE,
     G_CALLBACK(gd_past_dialog_open)},
    {NULL},
};

static const GdAction rules_actions[] = {
    {"install-pack", N_("Install a Rule Pack…"), "<Control><Shift>i", GD_MENU_FILE, 0,
     G_CALLBACK(gd_install_pack)},
    {"edit-book", N_("My Book…"), "<Control><Shift>b", GD_MENU_GAME, GD_WITH_GAME,
     G_CALLBACK(gd_book_editor_show)},
    {NULL},
};

static const GdAction print_actions[] = {
    {"print", N_("Print…"), "<Control>p", GD_MENU_FILE, GD_WITH_GAME, G_CALLBACK(print_sheet)},
    {"print-pack", N_("Print the Event Pack…"), "<Control><Shift>p", GD_MENU_FILE, GD_WITH_SECRETS,
     G_CALLBACK(print_event_pack)},
    {"print-sheet", .with = GD_WITH_GAME, .activate = G_CALLBACK(print_sheet), .parameter = "s"},
    {GD_PREFER_EACH_TURN, N_("Print the Log After Each Turn"), NULL, GD_MENU_FILE,
     .preference = TRUE},
    {NULL},
};

const GdActionGroup gd_commands[] = {
    {N_("Game"), game_actions},
    {N_("Window"), window_actions},
    {N_("Play"), gd_play_actions, GD_PAGE_PLAY},
    {N_("Pages"), gd_page_actions},
    {N_("Preparing"), draft_actions},
    {NULL, gd_scenario_actions, GD_PAGE_PREPARE},
    {N_("Import and Export"), gd_transfer_actions},
    {N_("Campaign"), gd_campaign_actions, GD_PAGE_CAMPAIGN},
    {NULL, battle_actions},
    {N_("Rules"), rules_actions},
    {NULL, gd_workshop_actions, GD_PAGE_RULES},
    {N_("Printing"), print_actions},
    {N_("Players’ Phones"), gd_phone_actions},
    {N_("Lists of Actions"), gd_list_actions, GD_PAGE_PLAY},
    {N_("At the Table"), gd_table_actions, GD_PAGE_PLAY},
    {NULL},
};
