/* What one window knows: the open game's session, the page that shows, who is looking, and what
 * the GM is in the middle of. Pages follow it, and reach the window only through it.
 *
 * Signals, each with the desk first and the user data last:
 *   "closing"   ()                    the game is about to be freed: drop pointers into it
 *   "changed"   (GHashTable *things)  the game, its state or the viewer changed, and the old view
 *                                     is gone. `things` is the set of ids that changed, or NULL
 *                                     when anything may have. There may be no game now.
 *   "selected"  ()                    other units are selected
 *   "composed"  ()                    the call in the order panel's form changed
 *   "submitting" (const GdCall *call) TRUE holds the call back, to ask the GM about it first
 *   "outcome"   ()                    a submitted call ended, however it did; after "changed"
 *   "opened"    ()                    another game has been taken; after "changed"
 *   "page"      ()                    the GM has turned to another page
 *   "library"   ()                    his scenarios or armies have changed; anybody may emit it
 *   "toast"     (const char *message) a few words for him, which the window shows
 *   "fault"     (const char *message) the file could not be written
 *   "replaced"  (const char *message) another file has taken its place */
#pragma once

#include "session.h"

#include <adwaita.h>

#define GD_TYPE_DESK (gd_desk_get_type())
G_DECLARE_FINAL_TYPE(GdDesk, gd_desk, GD, DESK, GObject)

/* Calls `update` with `object` whenever the desk emits a signal, for as long as the object lasts.
 */
#define GD_FOLLOW(desk, signal, update, object)                                                    \
    g_signal_connect_object(desk, signal, G_CALLBACK(update), object, G_CONNECT_SWAPPED)

GdDesk *gd_desk_new(GtkWindow *window);
/* The parent for dialogs, and the holder of the "win." actions. NULL once it is gone. */
GtkWindow *gd_desk_window(GdDesk *self);
/* `message` is translated already, and is never markup. */
void gd_desk_toast(GdDesk *self, const char *message);

typedef enum {
    GD_PAGE_NONE,
    GD_PAGE_START,
    GD_PAGE_PLAY,
    GD_PAGE_PREPARE,
    GD_PAGE_CAMPAIGN,
    GD_PAGE_RULES,
    GD_PAGE_UMPIRE,
    GD_N_PAGES,
} GdPageId;

GdPageId gd_desk_page(GdDesk *self);
void gd_desk_set_page(GdDesk *self, GdPageId page);

/* What an action or a page needs. Without it the action is disabled, and the page hidden. */
typedef enum {
    GD_WITH_GAME = 1 << 0,
    GD_WITH_BATTLE = 1 << 1,    /* a game that is not a draft */
    GD_WITH_WRITING = 1 << 2,   /* a game that is not read-only */
    GD_WITH_SECRETS = 1 << 3,   /* a game, seen as the GM */
    GD_WITH_PLAY_PAGE = 1 << 4, /* the play page showing */
    GD_WITH_UNDO = 1 << 5,      /* an action to take back */
    GD_WITH_REDO = 1 << 6,
} GdWith;

gboolean gd_desk_has(GdDesk *self, GdWith with);

/* Takes the game, and frees the one before. NULL closes it.  */
void gd_desk_set_game(GdDesk *self, GdGame *game);
/* Both are NULL while no game is open. Screens read the view, which lasts until "changed". */
GdGame *gd_desk_game(GdDesk *self);
const GdView *gd_desk_view(GdDesk *self);
/* For the phones, which are another front end of it. NULL while no game is open. */
GdSession *gd_desk_session(GdDesk *self);
/* The view's gd_view_status(), worked out once for each change. */
const GdStatus *gd_desk_status(GdDesk *self);

/* NULL for the GM, GD_VIEWER_PUBLIC, or the id of a side or a player. Every panel obeys it. */
const char *gd_desk_viewer(GdDesk *self);
void gd_desk_set_viewer(GdDesk *self, const char *viewer);

/* The selected unit in the view's state, or NULL. */
GdThing *gd_desk_selected(GdDesk *self);
void gd_desk_select(GdDesk *self, const char *unit_id);
/* Selects these GdThings, and no others. */
void gd_desk_select_units(GdDesk *self, const GPtrArray *units);
/* Selects a unit as well as those that are; or, if it is one of several, lets it go. */
void gd_desk_select_also(GdDesk *self, const char *unit_id);
/* Every selected unit, gd_desk_selected() first. Unref the array. */
GPtrArray *gd_desk_selection(GdDesk *self);

/* Whether Guidon rolls a side's dice even while the GM uses real ones. The side may be NULL. */
gboolean gd_desk_rolls_for(GdDesk *self, const char *side_id);
void gd_desk_set_rolls_for(GdDesk *self, const char *side_id, gboolean rolls);

/* The call in the order panel's form, as typed so far, or NULL while no form is open. Setting it
 * fills the form without moving the focus; inputs that it lacks get their likely values. */
const GdCall *gd_desk_composed(GdDesk *self);
void gd_desk_compose(GdDesk *self, const GdCall *call);

/* Does a call through the order panel, which asks for dice, cards and answers as the GM prefers,
 * offers to overrule a warning, and shows the refusal or the result. The focus goes back to where
 * it was after any question. Returns gd_desk_outcome(). */
const GdOutcome *gd_desk_submit(GdDesk *self, const GdCall *call);
/* The last call submitted, with all that was answered, and how it ended. NULL before the first,
 * and after an undo or a cancel. They last until the next "outcome". */
const GdCall *gd_desk_submitted(GdDesk *self);
const GdOutcome *gd_desk_outcome(GdDesk *self);
/* Whether that call waits for dice, an answer or an overrule. */
gboolean gd_desk_is_waiting(GdDesk *self);
/* Gives up the action that waits for dice, an answer or an overrule. */
void gd_desk_cancel(GdDesk *self);

/* Does a call exactly as it is, and shows nothing but the change. The caller frees the outcome.
 * gd_procedure_dialog_run() also deals with needs, warnings and refusals. */
GdOutcome *gd_desk_do(GdDesk *self, const GdCall *call);
/* Sets a call's `ask_` flags as the GM prefers. */
void gd_desk_prepare_call(GdDesk *self, GdCall *call);
/* Call it after changing the game by any other way, such as gd_game_perform(). `outcome` says what
 * changed or why the file failed; NULL means that anything may have changed. */
void gd_desk_notice(GdDesk *self, const GdOutcome *outcome);

/* These end as a submitted call does. */
void gd_desk_undo(GdDesk *self);
void gd_desk_redo(GdDesk *self);
void gd_desk_reroll(GdDesk *self);
