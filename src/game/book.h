/* The numbers that the GM has copied from his own rule books, kept for all his games. */
#pragma once

#include "pack/public.h"

/* Fills `rules->book`. */
void gd_book_load(GdRules *rules);
/* Adds what an action learned to `rules->book` and to the GM's file. */
gboolean gd_book_keep(const GdRules *rules, GHashTable *learned, GError **error);

/* Checks and keeps values by key; "" or "?" empties a cell. All or nothing. */
gboolean gd_book_set(const GdRules *rules, GHashTable *typed, GError **error);
/* These return how many values the file holds, or -1. Importing is all or nothing, and keeps the
 * cells that the file does not name. */
int gd_book_export(const GdRules *rules, const char *path, GError **error);
int gd_book_import(const GdRules *rules, const char *path, GError **error);
