/* Preparing an event: the editor's page, drafts on the start page, scenarios and armies. */
#include "areas.h"
#include "armies.h"
#include "army.h"
#include "editor.h"
#include "listing-dialog.h"
#include "own-files.h"
#include "scenario.h"

#define PAGE "prepare"
#define SPENT_KEY "prepare-spent-draft"
#define EDITOR_KEY "prepare-editor"

/* NULL until the page has been shown. */
static GdEditor *editor_of(GdWindow *window)
{
    return g_object_get_data(G_OBJECT(window), EDITOR_KEY);
}

static GtkWidget *build_page(GdWindow *window)
{
    GtkWidget *editor = gd_editor_new(window);
    g_object_set_data(G_OBJECT(window), EDITOR_KEY, editor);
    return editor;
}

/* With all that has been typed. */
static GdGame *whole_game(GdWindow *window)
{
    if (editor_of(window))
        gd_editor_commit(editor_of(window));
    return gd_desk_game(gd_window_desk(window));
}

static void start_draft(GdWindow *window, GdDraftSetup setup)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_draft_create(NULL, &setup, &error);
    if (game)
        gd_window_take_game(window, game);
    else
        gd_window_error(window, _("The scenario cannot be edited"), error->message);
}

static void edit_scenario(GdWindow *window, const char *path)
{
    start_draft(window, (GdDraftSetup){.scenario = path});
}

static void on_rules_chosen(GdWindow *window, const GdListing *rules, gpointer data)
{
    start_draft(window, (GdDraftSetup){.rules = rules->path});
}

static void new_scenario(GdWindow *window, gpointer data)
{
    static const GdListingKind kind = {N_("Choose the rules"), N_("Nothing to show."),
                                       gd_draft_rule_sets, on_rules_chosen};
    gd_show_listings(window, &kind, NULL);
}

static void on_draft_chosen(GdWindow *window, const GdListing *draft, gpointer data)
{
    gd_window_open(window, draft->path);
}

static void show_drafts(GdWindow *window, gpointer data)
{
    static const GdListingKind kind = {N_("Unfinished drafts"), N_("Nothing to show."),
                                       gd_draft_listings, on_draft_chosen, gd_own_file_discard};
    gd_show_listings(window, &kind, NULL);
}

/* Returns the path, or NULL once the GM has been told why not. */
static char *save(GdWindow *window, gboolean as_copy)
{
    g_autoptr(GError) error = NULL;
    char *path = gd_scenario_save(whole_game(window), as_copy, &error);
    gd_desk_notice(gd_window_desk(window), NULL);
    if (!path)
        gd_window_error(window, _("The scenario was not saved"), error->message);
    return path;
}

static void save_and_say(GdWindow *window, gboolean as_copy)
{
    g_autofree char *path = save(window, as_copy);
    if (path)
        gd_window_toast(window, _("The scenario is saved, and listed on the start page."));
}

static void save_scenario(GdWindow *window, gpointer data)
{
    save_and_say(window, FALSE);
}

/* In a battle, the habit of Ctrl+S must not fill the start page with scenarios. */
static void save_by_habit(GdWindow *window, gpointer data)
{
    if (gd_state_is_draft(gd_game_state(whole_game(window))))
        save_and_say(window, FALSE);
    else
        gd_window_toast(window, _("Every action is saved as it happens."));
}

static void save_copy(GdWindow *window, gpointer data)
{
    save_and_say(window, TRUE);
}

static void start_scenario(GdWindow *window, gpointer data)
{
    g_autofree char *path =
        gd_state_is_draft(gd_game_state(whole_game(window))) ? save(window, FALSE) : NULL;
    if (path)
        gd_window_set_up(window, path);
}

static const GdThing *selected_part(GdWindow *window)
{
    const GdThing *part = editor_of(window) ? gd_editor_part(editor_of(window)) : NULL;
    if (!part)
        gd_window_toast(window, _("Select a side or a command in the roster editor first."));
    return part;
}

static void keep_army(GdWindow *window, gpointer data)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = whole_game(window);
    const GdThing *part = selected_part(window);
    g_autofree char *path = part ? gd_army_keep(game, part, NULL, &error) : NULL;
    if (error)
        gd_window_error(window, _("The army was not kept"), error->message);
    if (!path)
        return;
    g_autofree char *name = gd_thing_name(part);
    g_autofree char *message = g_strdup_printf(_("“%s” is kept among your armies."), name);
    gd_window_toast(window, message);
}

static void on_army_chosen(GdWindow *window, const GdListing *listing, gpointer data)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = whole_game(window);
    const GdThing *part = selected_part(window);
    g_autoptr(GdNode) army = part ? gd_army_load(listing->path, &error) : NULL;
    g_autoptr(GdOutcome) outcome = army ? gd_army_use(game, army, part->id) : NULL;
    g_autofree char *cause =
        outcome && outcome->verdict != GD_DONE ? gd_text_render(outcome->message) : NULL;
    gd_desk_notice(gd_window_desk(window), outcome);
    if (error || cause)
        gd_window_error(window, _("The army was not added"), error ? error->message : cause);
    if (!outcome || cause)
        return;
    gd_editor_follow(editor_of(window), outcome);
    GD_EACH (GdLine, line, outcome->trace) {
        g_autofree char *words = gd_line_render(line);
        if (line->kind == GD_LINE_NOTE)
            gd_window_toast(window, words);
    }
}

static void use_army(GdWindow *window, gpointer data)
{
    static const GdListingKind kind = {N_("Use an army"), N_("You have kept no army yet."),
                                       gd_army_listings, on_army_chosen, gd_own_file_discard};
    if (selected_part(window))
        gd_show_listings(window, &kind, NULL);
}

static char *spent_draft(GdGame *game)
{
    return game && gd_draft_is_spent(game) ? g_canonicalize_filename(gd_game_path(game), NULL)
                                           : NULL;
}

static void on_closing(GdDesk *desk)
{
    g_object_set_data_full(G_OBJECT(desk), SPENT_KEY, spent_draft(gd_desk_game(desk)), g_free);
}

/* The game that follows a spent draft may be the same one, opened again. */
static void discard_spent_draft(GdDesk *desk)
{
    g_autofree char *closed = g_object_steal_data(G_OBJECT(desk), SPENT_KEY);
    GdGame *game = gd_desk_game(desk);
    g_autofree char *open = closed && game && gd_game_path(game)
                                ? g_canonicalize_filename(gd_game_path(game), NULL)
                                : NULL;
    if (closed && g_strcmp0(closed, open) != 0)
        gd_own_file_discard(closed, NULL);
}

static void count_drafts(GtkButton *button)
{
    g_autofree char *spent = spent_draft(gd_desk_game(gd_window_desk(gd_window_of(button))));
    int count = (int)gd_own_files_count("drafts", ".guidon") - (spent != NULL);
    g_autofree char *label =
        g_strdup_printf(ngettext("%d unfinished draft", "%d unfinished drafts", count), count);
    gtk_button_set_label(button, label);
    gtk_widget_set_visible(GTK_WIDGET(button), count > 0);
}

static void add_start_buttons(GdWindow *window)
{
    GtkWidget *fresh = g_object_new(GTK_TYPE_BUTTON, "label", _("New scenario"), "action-name",
                                    "win.new-scenario", NULL);
    GtkWidget *drafts =
        g_object_new(GTK_TYPE_BUTTON, "action-name", "win.drafts", "visible", FALSE, NULL);
    g_signal_connect_object(fresh, "map", G_CALLBACK(count_drafts), drafts, G_CONNECT_SWAPPED);
    gd_window_add_widget(window, GD_SLOT_START_BUTTONS, fresh);
    gd_window_add_widget(window, GD_SLOT_START_BUTTONS, drafts);
    gd_window_add_scenario_action(window, _("Edit"), "document-edit-symbolic", edit_scenario);
}

void gd_prepare_install(GdWindow *window)
{
    static const GdPage page = {PAGE,
                                N_("Prepare"),
                                "document-edit-symbolic",
                                "<Alt>2",
                                GD_WITH_GAME | GD_WITH_SECRETS,
                                build_page};
    static const GdAction actions[] = {
        {"new-scenario", N_("New scenario"), "<Control><Shift>n", GD_MENU_FILE, 0, new_scenario},
        {"drafts", N_("Unfinished drafts"), NULL, GD_MENU_NONE, 0, show_drafts},
        {"save-scenario", N_("Save as a scenario"), NULL, GD_MENU_FILE, GD_WITH_SECRETS,
         save_scenario},
        {"save-draft", N_("Save a draft as a scenario"), "<Control>s", GD_MENU_NONE,
         GD_WITH_SECRETS, save_by_habit},
        {"save-scenario-copy", N_("Save as another scenario"), NULL, GD_MENU_FILE, GD_WITH_SECRETS,
         save_copy},
        {"start-scenario", N_("Save and start a game"), "<Control>g", GD_MENU_NONE, GD_WITH_SECRETS,
         start_scenario},
        {"keep-army", N_("Keep as an army"), "<Control><Shift>k", GD_MENU_NONE, GD_WITH_SECRETS,
         keep_army},
        {"use-army", N_("Use an army"), "<Control><Shift>a", GD_MENU_NONE,
         GD_WITH_SECRETS | GD_WITH_WRITING, use_army},
        {NULL},
    };
    gd_window_add_page(window, &page);
    gd_window_add_actions(window, N_("Preparing"), actions, NULL);
    add_start_buttons(window);
    /* After the editor has stored what was typed last. */
    g_signal_connect_after(gd_window_desk(window), "closing", G_CALLBACK(on_closing), NULL);
    g_signal_connect(gd_window_desk(window), "changed", G_CALLBACK(discard_spent_draft), NULL);
}
