/* All the files in a test's own folders: a table from each path to its GBytes. */
#pragma once

#include <glib.h>

/* The folder that holds the test's XDG folders. */
const char *snapshot_root(void);
GHashTable *snapshot_take(void);
/* Puts every file back as it was, and removes the rest. */
void snapshot_restore(GHashTable *snapshot);
