/* OpenDocument spreadsheets, zipped or flat. */
#include "cell.h"
#include "readers.h"

#define FAR (G_MAXINT / 4) /* rows and columns stop counting here */

typedef struct {
    GdRosterFile *file;
    GdGrid *grid;
    int row, row_times, column, cell_times;
    gboolean in_cell, in_paragraph, is_number;
    int paragraphs;
    GString *value;
} Sheet;

static gboolean is_cell(const char *element)
{
    return g_str_equal(element, "table-cell") || g_str_equal(element, "covered-table-cell");
}

static gboolean on_text(const char *text, gsize length, gpointer data, GError **error)
{
    Sheet *sheet = data;
    if (sheet->in_paragraph)
        g_string_append_len(sheet->value, text, (gssize)length);
    return gd_grid_check_length(sheet->value->len, error);
}

static gboolean start_in_cell(Sheet *sheet, GdXmlStream *stream, const char *element,
                              GError **error)
{
    if (sheet->is_number || g_str_equal(element, "annotation") ||
        (!sheet->in_paragraph && !g_str_equal(element, "p"))) {
        gd_xml_stream_skip(stream);
    } else if (g_str_equal(element, "p")) {
        sheet->in_paragraph = TRUE;
        return on_text("\n", sheet->paragraphs++ ? 1 : 0, sheet, error);
    } else if (g_str_equal(element, "s")) {
        int count = gd_xml_stream_count(stream, "c", 1);
        g_autofree char *spaces = g_strnfill(MIN(count, GD_MAX_COLUMNS), ' ');
        return on_text(spaces, strlen(spaces), sheet, error);
    } else if (g_str_equal(element, "tab") || g_str_equal(element, "line-break")) {
        return on_text(*element == 't' ? "\t" : "\n", 1, sheet, error);
    }
    return TRUE;
}

static gboolean on_start(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    Sheet *sheet = data;
    if (sheet->in_cell)
        return start_in_cell(sheet, stream, element, error);
    if (g_str_equal(element, "table") && gd_xml_stream_in(stream, "spreadsheet")) {
        sheet->grid =
            gd_roster_file_add_sheet(sheet->file, gd_xml_stream_get(stream, "name"), error);
        sheet->row = 1;
        return sheet->grid != NULL;
    }
    if (g_str_equal(element, "table") || g_str_equal(element, "shapes")) {
        gd_xml_stream_skip(stream);
    } else if (g_str_equal(element, "table-row")) {
        sheet->row_times = gd_xml_stream_count(stream, "number-rows-repeated", 1);
        sheet->column = 0;
    } else if (is_cell(element) && sheet->grid) {
        sheet->cell_times = gd_xml_stream_count(stream, "number-columns-repeated", 1);
        sheet->is_number = g_str_equal(gd_xml_stream_get(stream, "value-type"), "float") &&
                           *gd_xml_stream_get(stream, "value");
        g_string_assign(sheet->value, sheet->is_number ? gd_xml_stream_get(stream, "value") : "");
        sheet->in_cell = TRUE;
        sheet->paragraphs = 0;
    }
    return TRUE;
}

static gboolean end_cell(Sheet *sheet, GError **error)
{
    const char *stored = sheet->value->str;
    g_autofree char *text = sheet->is_number ? gd_cell_from_number(stored) : gd_cell_read(stored);
    for (int i = 0; *text && i < sheet->cell_times; i++)
        if (!gd_grid_put(sheet->grid, sheet->column + i, text, error))
            return gd_fail_in_row(error, sheet->row);
    sheet->column = MIN(sheet->column + sheet->cell_times, FAR);
    sheet->in_cell = FALSE;
    return TRUE;
}

static gboolean on_end(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    Sheet *sheet = data;
    if (g_str_equal(element, "p"))
        sheet->in_paragraph = FALSE;
    if (sheet->in_cell)
        return !is_cell(element) || end_cell(sheet, error);
    if (!g_str_equal(element, "table-row") || !sheet->grid)
        return TRUE;
    if (!gd_grid_end_row(sheet->grid, sheet->row, sheet->row_times, error))
        return gd_fail_in_row(error, sheet->row);
    sheet->row = MIN(sheet->row + sheet->row_times, FAR);
    return TRUE;
}

gboolean gd_read_ods(GdRosterFile *file, GdXmlSource *source, const char *member, GError **error)
{
    static const GdXmlHooks hooks = {on_start, on_end, on_text};
    g_autoptr(GString) value = g_string_new(NULL);
    Sheet sheet = {.file = file, .value = value};
    file->format = GD_ROSTER_ODS;
    return gd_xml_stream(source, member, &hooks, &sheet, error);
}
