/* Changing the English of a text before it is shown. */
#pragma once

#include <glib.h>

/* A copy of `text` in which each format and label is what `reword` makes of it. Names and other
 * words that somebody typed are left alone. */
char *gd_text_reword(const char *text, const char *(*reword)(const char *english));
