/* Folders of the GM's own files: armies, drafts and scenarios. */
#pragma once

#include "catalog.h"

/* Fills in the title and summary from the file at `path`. */
typedef gboolean (*GdDescribeFile)(GdListing *listing, GError **error);

/* The files in a gd_user_folder() by name: an array that owns its GdListings. Each id is the file's
 * name without `suffix`. */
GPtrArray *gd_own_files_list(const char *folder, const char *suffix, GdDescribeFile describe);
/* How many there are, without reading any. */
guint gd_own_files_count(const char *folder, const char *suffix);
/* Deletes a listed file. */
gboolean gd_own_file_discard(const char *path, GError **error);
/* Writes a scenario or an army, but only if it would load again. */
gboolean gd_own_file_write(const char *path, const GdNode *document, GError **error);
