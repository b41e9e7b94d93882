/* Turning the bytes of a text file into UTF-8. */
#pragma once

#include "error.h"

/* A name for g_convert(). It is sure when it begins with "UTF-", and otherwise a guess. */
char *gd_encoding_of(GBytes *bytes);
/* UTF-8 with no byte order mark, which may hold NULs. An error names the line at fault. */
GBytes *gd_bytes_to_utf8(GBytes *bytes, const char *encoding, GError **error);
