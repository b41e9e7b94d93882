#include "scenario-actions.h"

#include "armies.h"
#include "army.h"
#include "desk.h"
#include "editor.h"
#include "listing-dialog.h"
#include "messages.h"
#include "own-files.h"
#include "scenario.h"
#include "setup-dialog.h"

/* With all that has been typed. */
static GdGame *whole_game(GdEditor *editor)
{
    gd_editor_commit(editor);
    return gd_desk_game(gd_editor_desk(editor));
}

/* Returns the path, or NULL once the GM has been told why not. */
static char *save(GdEditor *editor, gboolean as_copy)
{
    g_autoptr(GError) error = NULL;
    char *path = gd_scenario_save(whole_game(editor), as_copy, &error);
    gd_desk_notice(gd_editor_desk(editor), NULL);
    if (!path)
        gd_show_error(gd_editor_desk(editor), _("The Scenario Was Not Saved"), error->message);
    return path;
}

static void save_and_say(GdEditor *editor, gboolean as_copy)
{
    g_autofree char *path = save(editor, as_copy);
    if (path)
        gd_desk_toast(gd_editor_desk(editor),
                      _("The scenario is saved, and listed on the start page."));
    g_autofree char *omissions = gd_scenario_omissions(gd_game_state(whole_game(editor)));
    if (path && omissions)
        gd_show_error(gd_editor_desk(editor), _("Not Everything Is in the Scenario"), omissions);
}

static void save_scenario(GdEditor *editor)
{
    save_and_say(editor, FALSE);
}

/* In a battle, the habit of Ctrl+S must not fill the start page with scenarios. */
static void save_by_habit(GdEditor *editor)
{
    if (gd_state_is_draft(gd_game_state(whole_game(editor))))
        save_and_say(editor, FALSE);
    else
        gd_desk_toast(gd_editor_desk(editor), _("Every action is saved as it happens."));
}

static void save_copy(GdEditor *editor)
{
    save_and_say(editor, TRUE);
}

static void start_scenario(GdEditor *editor)
{
    g_autofree char *path =
        gd_state_is_draft(gd_game_state(whole_game(editor))) ? save(editor, FALSE) : NULL;
    if (path)
        gd_setup_dialog_show(gd_editor_desk(editor), path);
}

static const GdThing *selected_part(GdEditor *editor)
{
    const GdThing *part = gd_editor_part(editor);
    if (!part)
        gd_desk_toast(gd_editor_desk(editor),
                      _("Select a side or a command in the roster editor first."));
    return part;
}

static void keep_army(GdEditor *editor)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = whole_game(editor);
    const GdThing *part = selected_part(editor);
    g_autofree char *path = part ? gd_army_keep(game, part, NULL, &error) : NULL;
    if (error)
        gd_show_error(gd_editor_desk(editor), _("The Army Was Not Kept"), error->message);
    if (!path)
        return;
    g_autofree char *name = gd_thing_name(part);
    g_autofree char *message = g_strdup_printf(_("“%s” is kept among your armies."), name);
    gd_desk_toast(gd_editor_desk(editor), message);
}

static void on_army_chosen(GdDesk *desk, const GdListing *listing, gpointer editor)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = whole_game(editor);
    const GdThing *part = selected_part(editor);
    g_autoptr(GdNode) army = part ? gd_army_load(listing->path, &error) : NULL;
    g_autoptr(GdOutcome) outcome = army ? gd_army_use(game, army, part->id) : NULL;
    g_autofree char *cause =
        outcome && outcome->verdict != GD_DONE ? gd_text_render(outcome->message) : NULL;
    gd_desk_notice(desk, outcome);
    if (error || cause)
        gd_show_error(desk, _("The Army Was Not Added"), error ? error->message : cause);
    if (!outcome || cause)
        return;
    gd_editor_follow(editor, outcome);
    g_autoptr(GString) notes = g_string_new(NULL);
    GD_EACH (GdLine, line, outcome->trace) {
        g_autofree char *words = gd_line_render(line);
        if (line->kind == GD_LINE_NOTE)
            g_string_append_printf(notes, "%s%s", notes->len ? " " : "", words);
    }
    if (notes->len > 0)
        gd_desk_toast(desk, notes->str);
}

static void use_army(GdEditor *editor)
{
    static const GdListingKind kind = {N_("Use an Army"), N_("You have kept no army yet."),
                                       gd_army_listings, on_army_chosen, gd_own_file_discard};
    if (selected_part(editor))
        gd_show_listings(gd_editor_desk(editor), &kind, editor);
}

const GdAction gd_scenario_actions[] = {
    {"save-scenario", N_("Save as a Scenario"), NULL, GD_MENU_FILE, GD_WITH_SECRETS,
     G_CALLBACK(save_scenario)},
    {"save-draft", N_("Save a Draft as a Scenario"), "<Control>s", GD_MENU_NONE, GD_WITH_SECRETS,
     G_CALLBACK(save_by_habit)},
    {"save-scenario-copy", N_("Save as Another Scenario"), NULL, GD_MENU_FILE, GD_WITH_SECRETS,
     G_CALLBACK(save_copy)},
    {"start-scenario", N_("Save and Start a Game"), "<Control>g", GD_MENU_NONE, GD_WITH_SECRETS,
     G_CALLBACK(start_scenario)},
    {"keep-army", N_("Keep as an Army"), "<Control><Shift>k", GD_MENU_NONE, GD_WITH_SECRETS,
     G_CALLBACK(keep_army)},
    {"use-army", N_("Use an Army"), "<Control><Shift>a", GD_MENU_NONE,
     GD_WITH_SECRETS | GD_WITH_WRITING, G_CALLBACK(use_army)},
    {NULL},
};
