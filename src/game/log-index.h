/* A search of the whole log in today's language. It keeps, for each word, the entries that have
 * it: about a byte for each use, where the words themselves would not fit in memory. */
#pragma once

#include "view.h"

typedef struct GdLogIndex GdLogIndex;

/* Empty until it is stepped. Free it before the game. */
GdLogIndex *gd_log_index_new(GdGame *game);
void gd_log_index_free(GdLogIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdLogIndex, gd_log_index_free)

/* Reads on for about that long: what is new, then back from the newest entry to the first. TRUE
 * while there is more. A file that cannot be read ends the reading. */
gboolean gd_log_index_step(GdLogIndex *index, gint64 microseconds);

/* Among the entries read so far, those in which the viewer can read every word of `query`, without
 * regard to case or accents. A word may be the start of one; a number must be whole. Returns the
 * newest `most` as gd_view_log() gives them, but newest first, and counts all in `total`. */
GPtrArray *gd_log_index_find(GdLogIndex *index, const GdView *view, const char *query, guint most,
                             guint *total, GError **error);
