#include "error.h"

G_DEFINE_QUARK(guidon_error, gd_error)

gboolean gd_fail(GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(GD_ERROR, GD_ERROR_INVALID, format, args));
    va_end(args);
    return FALSE;
}
