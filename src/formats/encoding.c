#include "encoding.h"

#include <uchardet.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static void fail_at(const char *data, gsize offset, const char *encoding, GError **error)
{
    int line = 1;
    for (gsize i = 0; i < offset; i++)
        line += data[i] == '\n';
    if (g_str_equal(encoding, "UTF-8"))
        gd_fail(error, _("Line %d is not in UTF-8 as the rest is."), line);
    else
        gd_fail(error, _("The text cannot be read as %s."), encoding);
}

GBytes *gd_bytes_to_utf8(GBytes *bytes, char **encoding, GError **error)
{
    gsize size = 0, read = 0, length = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    /* uchardet takes UTF-8 with a single accent in it for a code page. */
    if (!*encoding && g_utf8_validate_len(data, size, NULL))
        *encoding = g_strdup("UTF-8");
    if (!*encoding) {
        uchardet_t detector = uchardet_new();
        uchardet_handle_data(detector, data, size);
        uchardet_data_end(detector);
        *encoding = g_strdup(uchardet_get_charset(detector));
        uchardet_delete(detector);
    }
    char *text =
        g_convert(size ? data : "", (gssize)size, "UTF-8", *encoding, &read, &length, NULL);
    if (!text || read < size) {
        g_free(text);
        fail_at(data, read, *encoding, error);
        return NULL;
    }
    g_autoptr(GBytes) utf8 = g_bytes_new_take(text, length);
    gsize mark = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    return g_bytes_new_from_bytes(utf8, mark, length - mark);
}
