/* What one window knows: the open game, who is looking, and what the GM is in the middle of.
 *
 * Signals, each with the session first and the user data last:
 *   "closing"   ()                    the game is about to be freed: drop pointers into it
 *   "changed"   (GHashTable *things)  the game, its state or the viewer changed, and the old view
 *                                     is gone. `things` is the set of ids that changed, or NULL
 *                                     when anything may have. There may be no game now.
 *   "selected"  ()                    another unit is selected
 *   "composed"  ()                    the call in the order panel's form changed
 *   "outcome"   ()                    a submitted call ended, however it did; after "changed"
 *   "fault"     (const char *message) the file could not be written */
#pragma once

#include "view.h"

#include <glib-object.h>

#define GD_TYPE_SESSION (gd_session_get_type())
G_DECLARE_FINAL_TYPE(GdSession, gd_session, GD, SESSION, GObject)

GdSession *gd_session_new(void);

/* Takes the game, and frees the one before. NULL closes it. See gd_window_take_game(). */
void gd_session_set_game(GdSession *self, GdGame *game);
/* Both are NULL while no game is open. Screens read the view, which lasts until "changed". */
GdGame *gd_session_game(GdSession *self);
const GdView *gd_session_view(GdSession *self);
/* The view's gd_view_status(), worked out once for each change. */
const GdStatus *gd_session_status(GdSession *self);

/* NULL for the GM, GD_VIEWER_PUBLIC, or the id of a side or a player. Every panel obeys it. */
const char *gd_session_viewer(GdSession *self);
void gd_session_set_viewer(GdSession *self, const char *viewer);

/* The selected unit in the view's state, or NULL. */
GdThing *gd_session_selected(GdSession *self);
void gd_session_select(GdSession *self, const char *unit_id);

/* The call in the order panel's form, as typed so far, or NULL while no form is open. Setting it
 * fills the form without moving the focus; inputs that it lacks get their likely values. */
const GdCall *gd_session_composed(GdSession *self);
void gd_session_compose(GdSession *self, const GdCall *call);

/* Does a call through the order panel, which asks for dice, cards and answers as the GM prefers,
 * offers to overrule a warning, and shows the refusal or the result. The focus goes back to where
 * it was after any question. Returns gd_session_outcome(). */
const GdOutcome *gd_session_submit(GdSession *self, const GdCall *call);
/* The last call submitted, with all that was answered, and how it ended. NULL before the first,
 * and after an undo or a cancel. They last until the next "outcome". */
const GdCall *gd_session_submitted(GdSession *self);
const GdOutcome *gd_session_outcome(GdSession *self);
/* Gives up the action that waits for dice, an answer or an overrule. */
void gd_session_cancel(GdSession *self);

/* Does a call exactly as it is, and shows nothing but the change. The caller frees the outcome.
 * gd_window_run() also deals with needs, warnings and refusals. */
GdOutcome *gd_session_do(GdSession *self, const GdCall *call);
/* Sets a call's `ask_` flags as the GM prefers. */
void gd_session_prepare_call(GdSession *self, GdCall *call);
/* Call it after changing the game by any other way, such as gd_game_perform(). `outcome` says what
 * changed or why the file failed; NULL means that anything may have changed. */
void gd_session_notice(GdSession *self, const GdOutcome *outcome);

/* These end as a submitted call does. */
void gd_session_undo(GdSession *self);
void gd_session_redo(GdSession *self);
void gd_session_reroll(GdSession *self);
