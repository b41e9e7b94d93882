/* Declares GLib's win_iconv.c, which comes with no header, for the build of libxml2. */
#pragma once

#include <stddef.h>

typedef void *iconv_t;

iconv_t iconv_open(const char *to, const char *from);
int iconv_close(iconv_t converter);
size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left);
