/* Going through a text line by line. */
#pragma once

#include "error.h"

typedef struct {
    const char *at, *end;
    int number; /* of the line last read */
} GdTextLines;

GdTextLines gd_text_lines(GBytes *utf8);
/* The next line, without its ending or any NULs. FALSE when there is none. */
gboolean gd_text_lines_next(GdTextLines *lines, GString *line);
/* Begins an error's message with "Line 3: ". Always returns FALSE. */
gboolean gd_fail_in_line(GError **error, int number);
