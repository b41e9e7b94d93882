/* Pictures that the GM supplies, as the bytes of a PNG or JPEG file. */
#pragma once

#include "error.h"

#define GD_MAX_PICTURE_FILE_BYTES ((gsize)20 * 1024 * 1024)
#define GD_MAX_PICTURE_MEGAPIXELS 64
/* As a game keeps it. This many pixels fill a page at about 250 to the inch. */
#define GD_MAX_PICTURE_BYTES ((gsize)2 * 1024 * 1024)
#define GD_MAX_PICTURE_SIDE 2000

/* Red, green and blue bytes, row by row, with white behind whatever was transparent. */
typedef struct {
    int width, height, stride;
    GBytes *rgb;
} GdPixels;

/* Reads a file, turns it upright, and shrinks it to what a game keeps. Where and when a photograph
 * was taken is left behind. */
GBytes *gd_picture_read(const char *path, GError **error);
/* Fails, with the cause, for one that a game could not have kept. Unref `pixels->rgb`. */
gboolean gd_picture_decode(GBytes *picture, GdPixels *pixels, GError **error);
/* Its size, without decoding it. */
gboolean gd_picture_measure(GBytes *picture, int *width, int *height);
/* A "data:" address that holds it whole, for a web page; NULL if it is no picture. */
char *gd_picture_address(GBytes *picture);
/* "image/png", "image/jpeg", or NULL for anything else. */
const char *gd_picture_type(GBytes *picture);
