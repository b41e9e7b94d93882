/* The GM's shelf: the packs he has installed. */
#pragma once

#include "book.h"

/* A pack by id or path, with the GM's book. */
GdRules *gd_shelf_rules(const char *id_or_path, GError **error);
/* Checks a pack and copies it among the GM's own. One with the same id is kept as ID.xml.old.
 * Returns the pack's name. The error lists every mistake, one to a line. */
char *gd_shelf_install(const char *path, GError **error);
/* The same for a pack in hand. `path` is what its mistakes are said to be in. */
char *gd_shelf_install_bytes(GBytes *bytes, const char *path, GError **error);
