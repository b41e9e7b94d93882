/* The window's own actions. */
#include "play-page.h"
#include "preferences.h"
#include "window-private.h"

static void open_game(GdWindow *self, gpointer data)
{
    gd_window_ask_to_open(self);
}

static void move_game(GdWindow *self, gpointer data)
{
    gd_window_ask_to_move(self);
}

static void close_game(GdWindow *self, gpointer data)
{
    gd_window_close_game(self);
}

static void quit(GdWindow *self, gpointer data)
{
    gtk_window_close(GTK_WINDOW(self));
}

/* In a long text, such as a briefing, these keys mean the typing. */
static gboolean edit_text(GdWindow *self, const char *action)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    return GTK_IS_TEXT_VIEW(focus) && gtk_widget_activate_action(focus, action, NULL);
}

/* The play page shows what went wrong by itself. */
static void toast_refusal(GdWindow *self)
{
    const GdOutcome *outcome = gd_desk_outcome(self->desk);
    if (outcome && outcome->verdict == GD_REFUSED && !gd_window_has(self, GD_WITH_PLAY_PAGE)) {
        g_autofree char *why = gd_text_render(outcome->message);
        gd_window_toast(self, why);
    }
}

static void undo(GdWindow *self, gpointer data)
{
    if (edit_text(self, "text.undo"))
        return;
    gd_desk_undo(self->desk);
    toast_refusal(self);
}

static void redo(GdWindow *self, gpointer data)
{
    if (edit_text(self, "text.redo"))
        return;
    gd_desk_redo(self->desk);
    toast_refusal(self);
}

static void reroll(GdWindow *self, gpointer data)
{
    gd_desk_reroll(self->desk);
}

/* In the order panel where there is one, so that nothing covers the roster. */
static void open_form(GdWindow *self, const char *procedure)
{
    g_autoptr(GdCall) call = gd_call_new(procedure);
    if (gd_window_has(self, GD_WITH_PLAY_PAGE) &&
        gd_play_page_open_form(GD_PLAY_PAGE(self->play_page), call))
        return;
    gd_window_show_procedure(self, call, NULL, NULL);
}

static void add_note(GdWindow *self, gpointer data)
{
    open_form(self, "note");
}

static void call_time(GdWindow *self, gpointer data)
{
    open_form(self, "end");
}

static void toggle_full_screen(GdWindow *self, gpointer data)
{
    g_object_set(self, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(self)), NULL);
}

static void show_about(GdWindow *self, gpointer data)
{
    AdwAboutWindow *about =
        g_object_new(ADW_TYPE_ABOUT_WINDOW, "transient-for", self, "title", _("About Guidon"),
                     "application-name", "Guidon", "application-icon", GD_APP_ID, "version",
                     GD_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
                     _("An assistant for the game master of a miniatures wargame.\n\n"
                       "The French and German texts are machine-translated."),
                     NULL);
    const char *authors[] = {
        _("Mark Hannam: Big Hole, in The Gauntlet 9"),
        _("Greg Novak: the Rio Grande game, in The Courier 78"),
        _("Larry Brom and V. Jay Stribling: the addenda to six games"),
        NULL,
    };
    adw_about_window_add_credit_section(about, _("Authors of the Rules"), authors);
    gtk_window_present(GTK_WINDOW(about));
}

#define PLAYING (GD_WITH_BATTLE | GD_WITH_WRITING)

static const GdAction game_actions[] = {
    {"undo", N_("Undo"), "<Control>z", GD_MENU_NONE, GD_WITH_WRITING, undo},
    {"redo", N_("Redo"), "<Control><Shift>z <Control>y", GD_MENU_NONE, GD_WITH_WRITING, redo},
    {"reroll", N_("Re-roll"), "<Control>r", GD_MENU_NONE, PLAYING | GD_WITH_PLAY_PAGE, reroll},
    {GD_PREFER_REAL_DICE, N_("Real Dice"), "<Control>d", .preference = TRUE},
    {GD_PREFER_REAL_CARDS, N_("Real Cards"), "<Control>k", .preference = TRUE},
    {"note", N_("Add a Note…"), "<Control>m", GD_MENU_GAME, PLAYING, add_note},
    {"call-time", N_("Call Time…"), "<Control>t", GD_MENU_GAME, PLAYING, call_time},
    {NULL},
};

static const GdAction window_actions[] = {
    {"open", N_("Open…"), "<Control>o", GD_MENU_FILE, 0, open_game},
    {"save-as", N_("Save As…"), "<Control><Shift>s", GD_MENU_FILE, GD_WITH_GAME, move_game},
    {"close-game", N_("Close the Game"), "<Control>w", GD_MENU_FILE, GD_WITH_GAME, close_game},
    {"full-screen", N_("Full Screen"), "F11", GD_MENU_VIEW, 0, toggle_full_screen},
    {"about", N_("About Guidon"), NULL, GD_MENU_HELP, 0, show_about},
    {"quit", N_("Quit"), "<Control>q", GD_MENU_NONE, 0, quit},
    {NULL},
};

static const GdChoice tapes[] = {
    [GD_TAPE_AS_RULES] = {"rules", N_("Measure as the Rules Do")},
    [GD_TAPE_INCHES] = {"inches", N_("Measure in Inches")},
    [GD_TAPE_CENTIMETRES] = {"centimetres", N_("Measure in Centimetres")},
    {NULL},
};

static void on_tape_chosen(GSimpleAction *action, GVariant *state, GdWindow *self)
{
    const GdChoice *tape = gd_choice_find(tapes, g_variant_get_string(state, NULL));
    if (!tape)
        return;
    g_simple_action_set_state(action, state);
    gd_preference_set("tape", tape->id);
    gd_desk_compose(self->desk, NULL); /* its bare numbers would change their meaning */
    gd_tape_set(tape - tapes);
    gd_desk_notice(self->desk, NULL);
}

static void add_tape(GdWindow *self)
{
    g_autofree char *preferred = gd_preference_get("tape");
    const GdChoice *chosen = preferred ? gd_choice_find(tapes, preferred) : NULL;
    if (chosen)
        gd_tape_set(chosen - tapes);
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
        "tape", G_VARIANT_TYPE_STRING, g_variant_new_string(tapes[gd_tape_get()].id));
    g_signal_connect(action, "change-state", G_CALLBACK(on_tape_chosen), self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    g_autoptr(GMenu) section = g_menu_new();
    for (const GdChoice *tape = tapes; tape->id; tape++) {
        g_autofree char *detailed = g_strconcat("win.tape::", tape->id, NULL);
        g_menu_append(section, _(tape->label), detailed);
    }
    g_menu_append_section(self->menus[GD_MENU_VIEW], NULL, G_MENU_MODEL(section));
}

void gd_window_add_commands(GdWindow *self)
{
    add_tape(self);
    gd_window_add_actions(self, N_("Game"), game_actions, NULL);
    gd_window_add_actions(self, N_("Window"), window_actions, NULL);
}
