/* One open game, as every front end reaches it. A call comes with its actor (see entry.h), the
 * session decides whether he may make it, and the journal records who did.
 *
 * The GM may do anything. A player may give orders to his own units while orders are being given,
 * and the outcome that he gets holds only what he may know.
 *
 * Signals, each with the session first and the user data last:
 *   "changed"  (GHashTable *things, GdOutcome *outcome)
 *                  The game has changed, and every snapshot is out of date. `things` is the set of
 *                  ids that changed, or NULL when anything may have. `outcome` is the GM's own, of
 *                  the one action that did it; or NULL, as after an undo or another program's work.
 *   "fault"    (const char *message)  The file cannot be read or written. Offer gd_game_save_as().
 *   "replaced" (const char *message)  Another file has taken its place. Offer to open that one, or
 *                                     to keep this game with gd_game_save_as().
 *   "notice"   (const char *message)  Something went wrong that does not stop play: a backup. */
#pragma once

#include "view.h"

#include <glib-object.h>

#define GD_TYPE_SESSION (gd_session_get_type())
G_DECLARE_FINAL_TYPE(GdSession, gd_session, GD, SESSION, GObject)

/* Takes the game. `host` is the GM's actor in this program, who is recorded for whatever is done to
 * the game directly. */
GdSession *gd_session_new(GdGame *game, const char *host);
/* With every secret. It lasts as long as the session. */
GdGame *gd_session_game(GdSession *self);
/* A new view, as gd_view_new() takes a viewer. Good until "changed". */
GdView *gd_session_snapshot(GdSession *self, const char *viewer, GError **error);

/* These give an outcome for the caller to free, after any signal. One that needs dice, cards or an
 * answer is kept in the file as its actor's waiting action. */
GdOutcome *gd_session_submit(GdSession *self, const char *actor, const GdCall *call);
GdOutcome *gd_session_undo(GdSession *self, const char *actor);
GdOutcome *gd_session_redo(GdSession *self, const char *actor);
/* With the program's dice. For real ones, submit what gd_game_reroll_call() gives. */
GdOutcome *gd_session_reroll(GdSession *self, const char *actor);

/* Does in a player's name what the GM has let him do. The outcome is the GM's, with every secret. A
 * call that would be left waiting is only tried. */
GdOutcome *gd_session_grant(GdSession *self, const char *player, const GdCall *call);
/* Whether the change that "changed" is now telling of was made by a player. */
gboolean gd_session_player_acted(GdSession *self);

/* The actor's waiting action, or NULL. Add what it needs to a copy, and submit that. */
const GdCall *gd_session_waiting(GdSession *self, const char *actor);
/* Submits a call in place of the action that waits for `owner`, who may be another. */
GdOutcome *gd_session_finish(GdSession *self, const char *actor, const char *owner,
                             const GdCall *call);
void gd_session_cancel(GdSession *self, const char *actor);

/* Call it after changing the game directly, as with gd_game_perform() or gd_game_save_as().
 * `outcome` says what changed or why the file failed; NULL means that anything may have changed. */
void gd_session_notice(GdSession *self, const GdOutcome *outcome);
/* Takes in what other programs have stored. Trouble with the file is told once, until it passes. */
void gd_session_refresh(GdSession *self);
/* For a front end with a main loop: refreshes a few times a second, and leaves backups to another
 * thread. */
void gd_session_follow(GdSession *self);
