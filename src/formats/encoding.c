#include "encoding.h"

#include <uchardet.h>

#define SAMPLE_BYTES 65536
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Spreadsheets save in the code pages of Windows. Given a few words in one of them, uchardet often
 * names a relative that hardly anything writes. */
static const struct {
    const char *named, *meant;
} relatives[] = {
    {"^ASCII$", "UTF-8"},
    {"^SHIFT_JIS$", "CP932"},
    {"^ISO-8859-2$", "WINDOWS-1250"},
    {"^(ISO-8859-([1349]|1[0356])|IBM852|MAC-CENTRALEUROPE|VISCII|)$", "WINDOWS-1252"},
};

char *gd_encoding_of(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *not_utf8 = NULL;
    if (size == 0 || g_utf8_validate_len(data, size, &not_utf8))
        return g_strdup("UTF-8");
    /* uchardet knows UTF-16 only by its byte order mark, which XML may do without. */
    if (size >= 2 && !data[0] != !data[1])
        return g_strdup(data[0] ? "UTF-16LE" : "UTF-16BE");

    gsize start = MAX(not_utf8 - data - SAMPLE_BYTES / 2, 0);
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, data + start, MIN(size - start, SAMPLE_BYTES));
    uchardet_data_end(detector);
    g_autofree char *named = g_strdup(uchardet_get_charset(detector));
    uchardet_delete(detector);

    for (gsize i = 0; i < G_N_ELEMENTS(relatives); i++)
        if (g_regex_match_simple(relatives[i].named, named, 0, 0))
            return g_strdup(relatives[i].meant);
    return g_steal_pointer(&named);
}

GBytes *gd_bytes_to_utf8(GBytes *bytes, const char *encoding, GError **error)
{
    gsize size = 0, read = 0, length = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return g_bytes_ref(bytes);
    g_autoptr(GBytes) utf8 = NULL;
    char *text = g_convert(data, (gssize)size, "UTF-8", encoding, &read, &length, NULL);
    if (text)
        utf8 = g_bytes_new_take(text, length);
    if (!text || read < size) {
        int line = 1;
        for (gsize i = 0; i < read; i++)
            line += data[i] == '\n';
        if (g_str_equal(encoding, "UTF-8"))
            gd_fail(error, _("Line %d is not in UTF-8 as the rest is."), line);
        else
            gd_fail(error, _("The text cannot be read as %s."), encoding);
        return NULL;
    }
    gsize mark = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    return g_bytes_new_from_bytes(utf8, mark, length - mark);
}
