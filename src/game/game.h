/* A game in play: the one way to change it, and the file that keeps it. */
#pragma once

#include "engine.h"
#include "play.h"
#include "store.h"
#include "tool.h"

typedef struct GdGame GdGame;

/* What a game has besides its rules, up to a tool with no procedures. */
typedef const GdGmTool *GdToolkit;

/* Takes the store, which may be NULL after a failure. Front ends use library/games.h. */
GdGame *gd_game_load(GdStore *store, const char *path, GdToolkit toolkit, GError **error);
/* A store in memory whose journal begins at this state. */
GdStore *gd_store_for_state(const GdState *state, GPtrArray *trace);
void gd_game_free(GdGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdGame, gd_game_free)

const char *gd_game_path(const GdGame *game);
gboolean gd_game_is_read_only(const GdGame *game);
/* It is read-only only because its file has yet to be migrated: see gd_store_migrate(). */
gboolean gd_game_is_outdated(const GdGame *game);
/* The rules may be replaced by any change: ask again. */
const GdRules *gd_game_rules(const GdGame *game);
/* Why its rules will not compile, or NULL. If they will not, the game is read-only, and its rules
 * are only what could be read of their declarations. */
const GError *gd_game_rules_problem(const GdGame *game);
/* With every secret; screens and sheets use a GdView. The state and its things last as long as
 * the game. */
GdState *gd_game_state(const GdGame *game);
/* For gd_engine_run() and gd_probe_new(). */
GdContext gd_game_context(GdGame *game);
/* The newest journal entry. It grows with every change, undo included. */
gint64 gd_game_revision(const GdGame *game);

/* Who makes the calls from now on: see entry.h. At first it is the GM at the window. Whether he may
 * make them is for the session to decide. */
void gd_game_set_actor(GdGame *game, const char *actor);

/* Runs a call on the file's newest state. When done, it is on disk; when it needs something, the
 * call is on disk as its actor's waiting action. Otherwise nothing has changed. Never NULL. */
GdOutcome *gd_game_do(GdGame *game, const GdCall *call);
/* The same with a procedure that the rules do not list, which cannot be left waiting. */
GdOutcome *gd_game_perform(GdGame *game, const GdProcedure *procedure, const GdCall *request);
/* The same for the action that waits for `owner`, with more of its dice, cards or answers. */
GdOutcome *gd_game_finish(GdGame *game, const char *owner, const GdCall *call);
/* What gd_game_do() would give. It shows the generator's next dice: keep those from the GM. */
GdOutcome *gd_game_try(GdGame *game, const GdCall *call);
/* Their trace says what was undone or redone. */
GdOutcome *gd_game_undo(GdGame *game);
GdOutcome *gd_game_redo(GdGame *game);
/* Undoes the last action and does it again with fresh dice and cards, as one logged step. */
GdOutcome *gd_game_reroll(GdGame *game);
/* The call that does so, to add real dice to. NULL if the last action cannot be done again. */
GdCall *gd_game_reroll_call(GdGame *game, GError **error);
/* The entry that undo or redo would take, or 0. */
gint64 gd_game_undo_entry(const GdGame *game);
gint64 gd_game_redo_entry(const GdGame *game);

/* An actor's action that waits for dice, cards or an answer, or NULL. Do it again to go on. His own
 * next action replaces it. Another's leaves it, unless it can then no longer go on: that action's
 * trace says so. These last until the next change. */
const GdCall *gd_game_waiting_for(const GdGame *game, const char *actor);
const GdWaiting *gd_game_newest_waiting(const GdGame *game);
/* The present actor's. */
const GdCall *gd_game_pending(const GdGame *game);
gboolean gd_game_cancel_pending(GdGame *game, GError **error);

/* Takes in what another program has stored. TRUE if there was anything. Cheap enough to poll. */
gboolean gd_game_refresh(GdGame *game, GError **error);
/* The error behind the last refusal if the file was at fault, or NULL. Offer gd_game_save_as(). */
const GError *gd_game_fault(const GdGame *game);
/* Whether the last failure was that another file has taken this one's name or place. */
gboolean gd_game_is_replaced(const GdGame *game);
/* Writes the game to a new file and plays on there. Works when the old file is out of reach. */
gboolean gd_game_save_as(GdGame *game, const char *path, GError **error);

/* The journal with every secret, oldest first: an array that owns its GdEntries. */
GPtrArray *gd_game_journal(GdGame *game, GdSpan span, GError **error);
GdEntry *gd_game_entry(GdGame *game, gint64 id, GError **error);
/* One entry's GdEffects. */
GArray *gd_game_effects(GdGame *game, gint64 entry, GError **error);
/* For each id in the set `things`, a GArray of the ids (gint64) of the entries in force after
 * `entry` that changed it. One that none changed has no key. */
GHashTable *gd_game_touched_since(GdGame *game, gint64 entry, GHashTable *things, GError **error);
/* A GdTurnMark for each turn of each battle, oldest first. */
GArray *gd_game_turns(GdGame *game, GError **error);
/* Takes a copy of the state from just after entry `from` back to just after entry `to`. */
gboolean gd_game_rewind(GdGame *game, GdState *state, gint64 from, gint64 to, GError **error);
/* The game as it stood just after an entry, read-only. Free it before `game`. */
GdGame *gd_game_past(GdGame *game, gint64 entry, GError **error);
gboolean gd_game_is_past(const GdGame *game);
/* gd_game_past() at the end of a turn. Battle 0 is the newest; GD_ANY_TURN is the battle's last. */
GdGame *gd_game_at_turn(GdGame *game, int battle, int turn, GError **error);
/* A new file with this game, or this past one, to play on from there. Never overwrites. */
gboolean gd_game_save_copy(GdGame *game, const char *path, GError **error);

/* Checks the invariants of the state and of the rule family. */
gboolean gd_game_audit(GdGame *game, GError **error);
/* That, and every page of the file. */
gboolean gd_game_verify(GdGame *game, GError **error);
