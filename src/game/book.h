/* The numbers that the GM has copied from his own rule books, kept for all his games. */
#pragma once

#include "rules.h"

/* Fills `rules->book`. */
void gd_book_load(GdRules *rules);
/* Adds what an action learned to `rules->book` and to the GM's file. */
gboolean gd_book_keep(const GdRules *rules, GHashTable *learned, GError **error);
