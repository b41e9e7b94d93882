/* Regular expressions for reading what people type. They ignore case. Each is compiled once and
 * known by its address, so `pattern` must be a constant. `text` must be UTF-8. */
#pragma once

#include "error.h"

/* Longer text matches nothing, which keeps the time for a file in step with its size. */
#define GD_LONGEST_MATCHED 1000

gboolean gd_matches(const char *pattern, const char *text);
/* The first match and then each of its groups, "" for one that took no part; or NULL. */
GStrv gd_match(const char *pattern, const char *text);
/* The same, and cuts the match out of the text. `at` is set to where it was, unless it is NULL. */
GStrv gd_match_cut(const char *pattern, GString *text, gsize *at);
/* Replaces every match. The replacement may name groups, as in \1. */
void gd_match_replace(const char *pattern, GString *text, const char *replacement);
