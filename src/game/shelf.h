/* The GM's shelf: the packs he has installed, and the values he has copied from his books. */
#pragma once

#include "book.h"
#include "pack/public.h"

/* A pack by id or path, with the GM's book. */
GdRules *gd_shelf_rules(const char *id_or_path, GError **error);
/* Checks a pack and copies it among the GM's own. One with the same id is kept as ID.xml.old.
 * Returns the pack's name. The error lists every mistake, one to a line. */
char *gd_shelf_install(const char *path, GError **error);

/* Checks and keeps values by key; "" or "?" empties a cell. All or nothing. */
gboolean gd_book_set(const GdRules *rules, GHashTable *typed, GError **error);
/* These return how many values the file holds, or -1. Importing is all or nothing, and keeps the
 * cells that the file does not name. */
int gd_book_export(const GdRules *rules, const char *path, GError **error);
int gd_book_import(const GdRules *rules, const char *path, GError **error);
