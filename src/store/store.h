/* The SQLite file: the state as it stands, and the journal of how it came to be. */
#pragma once

#include "entry.h"

/* A rollback journal, so that between actions the one file is the whole game. EXTRA also syncs the
 * journal's removal: without that, a power cut could take back an action already shown. */
#define GD_STORE_SETTINGS "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA;"

typedef struct GdStore GdStore;

/* An empty store in memory. Files are only ever made as copies, so none is seen half made. */
GdStore *gd_store_new(void);
/* Checks that it is a whole game of a known format, and migrates an older one. */
GdStore *gd_store_open(const char *path, GError **error);
void gd_store_free(GdStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdStore, gd_store_free)

gboolean gd_store_is_read_only(const GdStore *store);
/* Copies it with the backup API to a file that must not exist, which appears whole or not at all.
 */
gboolean gd_store_save(GdStore *store, const char *path, GError **error);
GdStore *gd_store_copy_to_memory(GdStore *store, GError **error);
/* SQLite's integrity and foreign key checks. */
gboolean gd_store_verify(GdStore *store, GError **error);
/* Brings the store to the format of the last script, each of which makes a format from the one
 * before. An existing file is first copied to "PATH.format-N". */
gboolean gd_store_migrate(GdStore *store, const char *const *scripts, GError **error);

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
/* Writes each effect's value after, or before. */
void gd_store_put_facts(GdStore *store, const GArray *effects, gboolean backwards);
/* The newest entry's id. */
gint64 gd_store_revision(GdStore *store);
/* Returns its id. `effects` may be NULL. */
gint64 gd_store_append(GdStore *store, const GdEntry *entry, const GArray *effects);
void gd_store_set_standing(GdStore *store, gint64 entry, GdEntryStanding standing);
/* What was undone since an entry can no longer be redone. */
void gd_store_abandon(GdStore *store, gint64 after);
/* Drops the entries after one; only for a copy. */
void gd_store_cut(GdStore *store, gint64 last);
/* The newest entry in force, and the oldest undone one after it or 0. */
gint64 gd_store_head(GdStore *store);
gint64 gd_store_next_undone(GdStore *store, gint64 head);

GPtrArray *gd_store_entries(GdStore *store, GdSpan span);
GArray *gd_store_effects(GdStore *store, gint64 entry);
GArray *gd_store_entries_touching(GdStore *store, const char *thing, gint64 after, gint64 last);
/* GdTurnMarks up to an entry, leaving out the entries of one phase. */
GArray *gd_store_turns(GdStore *store, gint64 last, const char *without_phase);
void gd_store_rewind(GdStore *store, GdState *state, gint64 from, gint64 to);

char *gd_store_pending(GdStore *store);
/* NULL clears it. */
void gd_store_set_pending(GdStore *store, const char *call);
