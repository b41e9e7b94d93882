/* Turning the bytes of a text file into UTF-8. */
#pragma once

#include "error.h"

/* UTF-8 with no byte order mark, which may hold NULs. If `*encoding` is NULL it is set to the one
 * found, which is sure when it begins with "UTF-" and otherwise a guess. */
GBytes *gd_bytes_to_utf8(GBytes *bytes, char **encoding, GError **error);
