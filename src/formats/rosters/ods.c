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
    char *style;               /* the one being read */
    GHashTable *hiding_styles; /* a set of names */
    gboolean row_is_hidden;
    guint hidden_rows;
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

static gboolean start_table(Sheet *sheet, GdXmlStream *stream, GError **error)
{
    sheet->grid = gd_roster_file_add_sheet(sheet->file, gd_xml_stream_get(stream, "name"), error);
    sheet->row = 1;
    sheet->hidden_rows = 0;
    if (sheet->grid &&
        g_hash_table_contains(sheet->hiding_styles, gd_xml_stream_get(stream, "style-name"))) {
        gd_remark(sheet->file->remarks, _("Left out the hidden sheet “%s”."), sheet->grid->name);
        gd_xml_stream_skip(stream);
    }
    return sheet->grid != NULL;
}

static gboolean on_start(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    Sheet *sheet = data;
    if (sheet->in_cell)
        return start_in_cell(sheet, stream, element, error);
    if (g_str_equal(element, "table") && gd_xml_stream_in(stream, "spreadsheet"))
        return start_table(sheet, stream, error);
    if (g_str_equal(element, "table") || g_str_equal(element, "shapes")) {
        gd_xml_stream_skip(stream);
    } else if (g_str_equal(element, "style")) {
        g_free(sheet->style);
        sheet->style = g_strdup(gd_xml_stream_get(stream, "name"));
    } else if (g_str_equal(element, "table-properties")) {
        if (sheet->style && g_str_equal(gd_xml_stream_get(stream, "display"), "false"))
            g_hash_table_add(sheet->hiding_styles, g_steal_pointer(&sheet->style));
    } else if (g_str_equal(element, "table-row")) {
        const char *visibility = gd_xml_stream_get(stream, "visibility");
        sheet->row_is_hidden = *visibility && !g_str_equal(visibility, "visible");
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
    if (g_str_equal(element, "table") && sheet->grid)
        gd_remark_on_hidden_rows(sheet->file, sheet->grid, sheet->hidden_rows);
    if (!g_str_equal(element, "table-row") || !sheet->grid)
        return TRUE;
    guint before = sheet->grid->rows->len;
    if (!gd_grid_end_row(sheet->grid, sheet->row, sheet->row_times, error))
        return gd_fail_in_row(error, sheet->row);
    if (sheet->row_is_hidden)
        sheet->hidden_rows += sheet->grid->rows->len - before;
    sheet->row = MIN(sheet->row + sheet->row_times, FAR);
    return TRUE;
}

gboolean gd_read_ods(GdRosterFile *file, GdXmlSource *source, const char *member, GError **error)
{
    static const GdXmlHooks hooks = {on_start, on_end, on_text};
    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GHashTable) styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Sheet sheet = {.file = file, .value = value, .hiding_styles = styles};
    file->format = GD_ROSTER_ODS;
    gboolean ok = gd_xml_stream(source, member, &hooks, &sheet, error);
    g_free(sheet.style);
    return ok;
}

static gboolean find_lock(GdXmlStream *stream, const char *element, gpointer locked, GError **error)
{
    *(gboolean *)locked = g_str_equal(element, "encryption-data");
    return !*(gboolean *)locked;
}

gboolean gd_ods_is_locked(GdXmlSource *source)
{
    static const GdXmlHooks hooks = {find_lock};
    gboolean locked = FALSE;
    gd_xml_stream(source, "META-INF/manifest.xml", &hooks, &locked, NULL);
    return locked;
}
