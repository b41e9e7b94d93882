#include "qr.h"

#include <glib.h>
#include <qrencode.h>

#define QUIET_MODULES 4

void gd_qr_draw(cairo_t *cr, const char *text, double x, double y, double size)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    g_return_if_fail(code != NULL);
    int modules = code->width + 2 * QUIET_MODULES;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size / modules, size / modules);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, modules, modules);
    cairo_fill(cr);

    /* One path, so that no hairline shows between neighbours. */
    for (int row = 0; row < code->width; row++) {
        for (int column = 0; column < code->width; column++) {
            if (code->data[row * code->width + column] & 1)
                cairo_rectangle(cr, QUIET_MODULES + column, QUIET_MODULES + row, 1, 1);
        }
    }
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_fill(cr);
    cairo_restore(cr);
    QRcode_free(code);
}
