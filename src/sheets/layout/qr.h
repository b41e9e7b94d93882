/* QR codes, for paper and for the screen. */
#pragma once

#include <cairo.h>

/* Black on white whatever the theme, in a square of that size which includes its quiet margin. */
void gd_qr_draw(cairo_t *cr, const char *text, double x, double y, double size);
