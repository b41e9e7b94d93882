/* Numbers as rule books print them. dice-notation.h reads dice. */
#pragma once

#include "error.h"

/* The same words with plain signs for the typographic ones: - * / <= >= != and ", and 1.5 for 1½.
 */
char *gd_notation_plain(const char *text);
/* How many bytes at `at` are a mark of distance, such as " or cm; 0 if none. Takes plain signs. */
gsize gd_notation_mark_length(const char *at);

/* As gd_parse_int(), and also 4+, 18", 18in, 30cm and a typographic minus. */
gboolean gd_parse_number(const char *text, int *number);

/* Each end is a number such as 4, -1, 1.5 or 3:2, or "" where the range is open. */
typedef struct {
    char from[24], to[24];
} GdRange;

/* Reads 4, 1-3, 1 to 3, 7+, 7 or more, 2 or less, up to 12", over 12", <=2, <3 and 96-00. */
gboolean gd_parse_range(const char *text, GdRange *range);
