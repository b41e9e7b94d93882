/* What one window knows: the open game, who is looking, and what the GM is in the middle of.
 *
 * Signals, each with the desk first and the user data last:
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

#define GD_TYPE_DESK (gd_desk_get_type())
G_DECLARE_FINAL_TYPE(GdDesk, gd_desk, GD, DESK, GObject)

GdDesk *gd_desk_new(void);

/* Takes the game, and frees the one before. NULL closes it. See gd_window_take_game(). */
void gd_desk_set_game(GdDesk *self, GdGame *game);
/* Both are NULL while no game is open. Screens read the view, which lasts until "changed". */
GdGame *gd_desk_game(GdDesk *self);
const GdView *gd_desk_view(GdDesk *self);
/* The view's gd_view_status(), worked out once for each change. */
const GdStatus *gd_desk_status(GdDesk *self);

/* NULL for the GM, GD_VIEWER_PUBLIC, or the id of a side or a player. Every panel obeys it. */
const char *gd_desk_viewer(GdDesk *self);
void gd_desk_set_viewer(GdDesk *self, const char *viewer);

/* The selected unit in the view's state, or NULL. */
GdThing *gd_desk_selected(GdDesk *self);
void gd_desk_select(GdDesk *self, const char *unit_id);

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
/* Gives up the action that waits for dice, an answer or an overrule. */
void gd_desk_cancel(GdDesk *self);

/* Does a call exactly as it is, and shows nothing but the change. The caller frees the outcome.
 * gd_window_run() also deals with needs, warnings and refusals. */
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
