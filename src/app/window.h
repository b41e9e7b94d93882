/* The main window, and the ways that an area (see areas.h) adds to it.
 *
 * Labels in the tables below are English, marked with N_(); the tables must be static. Strings
 * passed to functions are already translated, and are never markup. */
#pragma once

#include "desk.h"

#include <adwaita.h>

/* ui/AREA/x.ui, once listed in `ui_files`, is GD_UI("AREA/x.ui"). Any .css there is loaded. */
#define GD_UI(name) "/org/guidon/Guidon/ui/" name

#define GD_TYPE_WINDOW (gd_window_get_type())
G_DECLARE_FINAL_TYPE(GdWindow, gd_window, GD, WINDOW, AdwApplicationWindow)

GdWindow *gd_window_new(GtkApplication *application);
/* The same one for the window's whole life. */
GdDesk *gd_window_desk(GdWindow *self);
/* The main window that a widget is in, or that its dialog belongs to. */
GdWindow *gd_window_of(gpointer widget);

/* Games */

/* Says what is wrong if it cannot, and offers a backup of a damaged file. */
gboolean gd_window_open(GdWindow *self, const char *path);
/* Takes a game and shows the first page that suits it: for a draft, one without GD_WITH_BATTLE. */
void gd_window_take_game(GdWindow *self, GdGame *game);
/* The set-up dialog for a scenario, by id or path. It makes the file and starts the game. */
void gd_window_set_up(GdWindow *self, const char *scenario);

/* Actions */

/* What an action or a page needs. Without it the action is disabled, and the page hidden. */
typedef enum {
    GD_WITH_GAME = 1 << 0,
    GD_WITH_BATTLE = 1 << 1,   /* a game that is not a draft */
    GD_WITH_WRITING = 1 << 2,  /* a game that is not read-only */
    GD_WITH_SECRETS = 1 << 3,  /* a game, seen as the GM */
    GD_WITH_PLAY_PAGE = 1 << 4 /* the play page showing */
} GdWith;

typedef enum { GD_MENU_NONE, GD_MENU_FILE, GD_MENU_GAME, GD_MENU_VIEW, GD_MENU_HELP } GdMenu;

typedef struct {
    const char *name;  /* "print" makes "win.print" */
    const char *label; /* for the menu and the list of shortcuts; no mnemonic */
    /* Accelerators with spaces between: "<Control>p", "slash colon". One that types a character
     * works only while no entry has the focus. */
    const char *keys;
    GdMenu menu;
    GdWith with;
    void (*activate)(GdWindow *window, gpointer data);
    /* Makes it a tick, kept as the preference `name`. `activate` follows a change, or is NULL. */
    gboolean preference;
} GdAction;

/* The table ends with a NULL name. `group` heads these in the list of shortcuts; mark it N_(). */
void gd_window_add_actions(GdWindow *self, const char *group, const GdAction *table, gpointer data);

typedef struct {
    const char *group;
    const GdAction *action;
} GdShortcut;

/* A GdShortcut for each action that has keys, in the order added. Borrowed. */
const GArray *gd_window_shortcuts(GdWindow *self);

/* Sees each key pressed on the play page while no entry has the focus, after the actions and
 * before the procedures' own keys. Returns TRUE to keep it. */
typedef gboolean (*GdKeyHandler)(GdWindow *window, guint keyval, GdkModifierType modifiers,
                                 gpointer data);
void gd_window_add_key_handler(GdWindow *self, GdKeyHandler handler, gpointer data);

/* Pages */

typedef struct {
    const char *id, *title, *icon;
    const char *keys; /* of the action "win.show-ID" */
    GdWith with;
    /* Called when the page is first shown. The widget then stays: follow "changed" while it is
     * mapped, and catch up on "map". */
    GtkWidget *(*build)(GdWindow *window);
} GdPage;

/* The window's own are "start" and "play". */
void gd_window_add_page(GdWindow *self, const GdPage *page);
void gd_window_show_page(GdWindow *self, const char *id);
const char *gd_window_page(GdWindow *self);

/* Places for widgets. A widget hides itself while it has nothing to say. One in the order panel
 * with the style class "keeps-place" is not scrolled away to show each result. */

typedef enum {
    GD_SLOT_HEADER,        /* the header bar, before Print */
    GD_SLOT_START_BUTTONS, /* the start page, beside Open */
    GD_SLOT_BOTTOM_BAR,    /* the play page's whole width */
    GD_SLOT_ORDERS_TOP,    /* the order panel, between the prompt and the form; about 560 wide */
    GD_SLOT_FORM_BUTTONS,  /* beside Go */
    GD_SLOT_FORM_ODDS,     /* under the form's inputs */
    GD_SLOT_LOG_HEADER,    /* above the log; about 320 wide */
    GD_N_SLOTS,
} GdSlot;

void gd_window_add_widget(GdWindow *self, GdSlot slot, GtkWidget *widget);
/* Gives the focus to the order panel itself, where plain keys work; or to its question. */
void gd_window_focus_play(GdWindow *self);
/* Gives it to the first input of the order panel's form that wants typing. */
void gd_window_focus_form(GdWindow *self);

/* A button on each scenario of the start page, which is read again each time it is shown. */
typedef void (*GdScenarioAction)(GdWindow *window, const char *scenario_path);
void gd_window_add_scenario_action(GdWindow *self, const char *label, const char *icon,
                                   GdScenarioAction activate);

/* An item in the menu of each log entry that is in force, for the GM. */
typedef void (*GdEntryAction)(GdWindow *window, gint64 entry);
void gd_window_add_entry_action(GdWindow *self, const char *label, GdEntryAction activate);
/* Makes the log show these GdEntries, oldest first, and takes the array. NULL goes back to the
 * newest entries, as does a change of game or viewer. */
void gd_window_show_entries(GdWindow *self, GPtrArray *entries);

/* The widget for one kind of question. The prompt around it shows the question's words, the entry
 * for any `follow_up`, and the Confirm button, which Enter and the action "prompt.confirm" press.
 */
typedef struct {
    /* The question lasts as long as the widget. The widget gets the focus. */
    GtkWidget *(*build)(GdWindow *window, const GdQuestion *question);
    char *(*answer)(GtkWidget *widget);
    /* Gives the follow-up's answer in place of that entry; "" is the default. May be NULL. */
    char *(*follow_up)(GtkWidget *widget);
} GdAskEditor;

void gd_window_set_ask_editor(GdWindow *self, GdAskKind kind, const GdAskEditor *editor);

/* Doing things from any page */

/* Called only if the action was done. */
typedef void (*GdDone)(GdWindow *window, const GdOutcome *outcome, gpointer data);

/* A dialog with the form of the call's procedure, starting from the call's inputs. It deals with
 * needs, warnings and refusals. `done` may be NULL. */
void gd_window_show_procedure(GdWindow *self, const GdCall *call, GdDone done, gpointer data);
/* Does a call at once. A dialog opens only for a need or a warning; a refusal is a toast. TRUE if
 * it is done already. */
gboolean gd_window_run(GdWindow *self, const GdCall *call, GdDone done, gpointer data);

/* Messages and files */

void gd_window_toast(GdWindow *self, const char *message);
void gd_window_error(GdWindow *self, const char *heading, const char *message);

typedef struct {
    const char *title;
    const char *save_as;  /* the name to propose; NULL opens a file that exists */
    const char *folder;   /* or NULL */
    const char *kind;     /* the filter's name, or NULL for any file */
    const char *patterns; /* "*.csv *.tsv" */
} GdFileRequest;

/* Called only if a file was chosen. `data` must last as long as `parent`. */
typedef void (*GdFileChosen)(const char *path, gpointer data);
/* `parent` is any widget in the window or dialog that asks. */
void gd_choose_file(gpointer parent, const GdFileRequest *request, GdFileChosen chosen,
                    gpointer data);
