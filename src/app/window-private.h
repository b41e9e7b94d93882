/* What the window's own files share. Areas use window.h alone. */
#pragma once

#include "window.h"

typedef struct {
    GdKeyHandler handle;
    gpointer data;
} GdKeyHook;

typedef struct {
    const char *label, *icon; /* interned */
    GdScenarioAction activate;
} GdScenarioHook;

typedef struct {
    const char *label; /* interned */
    GdEntryAction activate;
} GdEntryHook;

struct _GdWindow {
    AdwApplicationWindow parent;
    GdDesk *desk;
    GtkWidget *title, *switcher, *history, *print, *menu_button, *read_only, *toasts, *page_box;
    GtkWidget *subtitle, *play_page, *fault_dialog;
    GtkWidget *slots[GD_N_SLOTS];
    GMenu *menus[GD_MENU_HELP + 1];
    GPtrArray *pages, *bindings;
    GArray *shortcuts, *key_hooks, *scenario_hooks, *entry_hooks;
    const GdAskEditor *editors[GD_ASK_PAIRING + 1];
    const char *page;
    char *remembered; /* how the list of recent games describes this one */
    guint remember_idle;
    gboolean closed;
};

/* window.c */
gboolean gd_window_has(GdWindow *self, GdWith with);
const GdAskEditor *gd_window_ask_editor(GdWindow *self, GdAskKind kind);

/* window-pages.c */
void gd_window_init_pages(GdWindow *self);
/* Offers the pages that suit the game, and leaves one that no longer does. */
void gd_window_update_pages(GdWindow *self);
void gd_window_show_first_page(GdWindow *self);

/* window-actions.c */
void gd_window_init_actions(GdWindow *self);
void gd_window_update_actions(GdWindow *self);
/* Makes a tick agree with its preference. */
void gd_window_set_preference(GdWindow *self, const char *name, gboolean on);

/* window-commands.c */
void gd_window_add_commands(GdWindow *self);

/* window-games.c */
void gd_window_init_games(GdWindow *self);
void gd_window_close_game(GdWindow *self);
void gd_window_ask_to_open(GdWindow *self);
void gd_window_ask_to_move(GdWindow *self);
/* Opens the game that was open when the program last failed to end in good order. */
gboolean gd_window_recover(GdWindow *self);

/* messages.c */
/* A dialog with one way out, "close", to which the caller may add. */
AdwMessageDialog *gd_window_message(GdWindow *self, const char *heading, const char *message);
/* Adds the way out that Enter takes. `taken` gets `data`, the response and the dialog. */
void gd_message_offer(AdwMessageDialog *dialog, const char *label, GCallback taken, gpointer data);
