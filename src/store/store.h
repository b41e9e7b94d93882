/* The SQLite file: the state as it stands, and the journal of how it came to be. */
#pragma once

#include "entry.h"

/* A rollback journal, so that between actions the one file is the whole game. EXTRA also syncs the
 * journal's removal: without that, a power cut could take back an action already shown. */
#define GD_STORE_SETTINGS "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA;"

typedef struct GdStore GdStore;

/* An empty store in memory. Files are only ever made as copies, so none is seen half made. */
GdStore *gd_store_new(void);
/* Checks that it is a whole game of a known format. An older file is left as it is, and the store
 * is a read-only copy of it in memory, in today's format. */
GdStore *gd_store_open(const char *path, GError **error);
/* Whether it is such a copy, of a file that can be written. */
gboolean gd_store_is_outdated(const GdStore *store);
/* Copies an older file to "PATH.format-N", then brings it to today's format in one transaction. */
gboolean gd_store_migrate(const char *path, GError **error);
void gd_store_free(GdStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdStore, gd_store_free)

gboolean gd_store_is_read_only(const GdStore *store);
/* Whether the last transaction failed because another file now has this one's name or place. */
gboolean gd_store_is_replaced(GdStore *store);
/* SQLite's integrity and foreign key checks. */
gboolean gd_store_verify(GdStore *store, GError **error);

/* Copies it to a file that must not exist, which appears whole or not at all. */
gboolean gd_store_save(GdStore *store, const char *path, GError **error);
/* The same in stages, for a caller who cannot wait. The first copies a small store whole, and the
 * start of a larger one. The others may be called from another thread while the store is in use,
 * and what is committed meanwhile is in the copy too. */
typedef struct GdSaving GdSaving;
GdSaving *gd_store_begin_saving(GdStore *store, const char *path);
/* Copies on in small steps, which hold up the store and its disk only for moments. */
void gd_store_save_gently(GdSaving *saving);
/* Copies whatever is left at once, and frees `saving`. It must end before the store is freed. */
gboolean gd_store_finish_saving(GdSaving *saving, GError **error);
/* Works even when the file has been renamed or deleted. */
GdStore *gd_store_copy_to_memory(GdStore *store, GError **error);

/* A failure anywhere in a transaction is remembered, makes the rest do nothing, and is reported
 * by gd_store_end(). So callers read straight down and check once. */
void gd_store_begin(GdStore *store, gboolean writing);
/* Commits if `keep` and nothing failed; otherwise rolls back. Transactions nest. */
gboolean gd_store_end(GdStore *store, gboolean keep, GError **error);
gboolean gd_store_failed(const GdStore *store);
/* Fails the transaction, and every later write: what is damaged is never written to. */
void gd_store_mark_damaged(GdStore *store, const char *cause);

/* All of these belong inside a transaction. */

GdState *gd_store_load(GdStore *store);
/* Writes each effect's value after. */
void gd_store_put_facts(GdStore *store, const GArray *effects);
/* The newest entry's id. */
gint64 gd_store_revision(GdStore *store);
/* Returns its id. `effects` may be NULL. */
gint64 gd_store_append(GdStore *store, const GdEntry *entry, const GArray *effects);
void gd_store_set_standing(GdStore *store, gint64 entry, GdEntryStanding standing);
/* What was undone since an entry can no longer be redone. */
void gd_store_abandon(GdStore *store, gint64 after);
/* Drops the entries after one, and the waiting actions; only for a copy. */
void gd_store_cut(GdStore *store, gint64 last);
/* The newest entry in force, and the oldest undone one after it or 0. */
gint64 gd_store_head(GdStore *store);
gint64 gd_store_next_undone(GdStore *store, gint64 head);

/* A line for a thing whose id has since passed to another comes back as the GM's alone. */
GPtrArray *gd_store_entries(GdStore *store, GdSpan span);
GArray *gd_store_effects(GdStore *store, gint64 entry);
/* See gd_game_touched_since(). */
GHashTable *gd_store_touched(GdStore *store, GHashTable *things, gint64 after, gint64 last);
/* GdTurnMarks up to an entry, leaving out the entries of one phase. */
GArray *gd_store_turns(GdStore *store, gint64 last, const char *without_phase);
void gd_store_rewind(GdStore *store, GdState *state, gint64 from, gint64 to);

/* The GdWaiting actions, oldest first. */
GPtrArray *gd_store_waiting(GdStore *store);
/* Replaces an actor's. NULL clears it. */
void gd_store_set_waiting(GdStore *store, const char *actor, const GdCall *call);
