#include "text-lines.h"

GdTextLines gd_text_lines(GBytes *utf8)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(utf8, &size);
    return (GdTextLines){data, size ? data + size : data};
}

gboolean gd_text_lines_next(GdTextLines *lines, GString *line)
{
    if (lines->at == lines->end)
        return FALSE;
    g_string_truncate(line, 0);
    for (; lines->at < lines->end && *lines->at != '\n' && *lines->at != '\r'; lines->at++)
        if (*lines->at)
            g_string_append_c(line, *lines->at);
    if (lines->at < lines->end && *lines->at == '\r')
        lines->at++;
    if (lines->at < lines->end && *lines->at == '\n')
        lines->at++;
    lines->number++;
    return TRUE;
}

gboolean gd_fail_in_line(GError **error, int number)
{
    g_prefix_error(error, _("Line %d: "), number);
    return FALSE;
}
