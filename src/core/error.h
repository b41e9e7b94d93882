/* The one error domain, and the limits that every reader of outside data shares. */
#pragma once

#include <glib.h>
#include <glib/gi18n.h>

#define GD_ERROR (gd_error_quark())

typedef enum {
    GD_ERROR_INVALID,  /* bad input, or something impossible */
    GD_ERROR_IO,       /* a file could not be read or written */
    GD_ERROR_NOT_GAME, /* some other kind of file */
    GD_ERROR_DAMAGED,  /* a game file, but not whole */
    GD_ERROR_TOO_NEW,  /* written by a later Guidon */
    GD_ERROR_READ_ONLY,
} GdErrorCode;

#define GD_MAX_FILE_BYTES ((gsize)50 * 1024 * 1024)
#define GD_MAX_UNITS 100000
#define GD_MAX_NESTING 64
#define GD_MAX_NUMBER 1000000 /* any stat, count or typed number */
#define GD_MAX_FACT 10000000  /* any number that a game holds */
#define GD_MAX_DICE 1000      /* in one batch */
#define GD_MAX_SIDES 1000

GQuark gd_error_quark(void);

/* Sets a GD_ERROR_INVALID from an already translated format. Always returns FALSE. */
gboolean gd_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
