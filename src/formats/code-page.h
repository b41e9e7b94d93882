/* Guessing the encoding of a text that is not UTF-8 and has no byte order mark. */
#pragma once

#include <glib.h>

/* A name for g_convert(). Never NULL. */
char *gd_code_page_guess(const char *data, gsize size);
