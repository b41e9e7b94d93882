/* Excel workbooks. A formula gives the value that was saved with it. */
#include "cell.h"
#include "readers.h"

#define WORKBOOK "xl/workbook.xml"
#define RELATIONS "xl/_rels/workbook.xml.rels"
#define MOST_STYLES 65536
#define MOST_RELATIONS 10000

typedef struct {
    GdRosterFile *file;
    GHashTable *targets; /* relation id to member */
    GPtrArray *members;  /* of each of the file's sheets */
    char *strings_member, *styles_member;
    gboolean from_1904;
    GHashTable *date_formats; /* a set of the workbook's own format ids */
    GByteArray *date_styles;  /* for each style, whether it shows a date */
    GPtrArray *strings;
    GStringChunk *string_text;
    /* where the reading is */
    GdGrid *grid;
    int row, column, style;
    char type[12];
    GString *value;
    gboolean in_value;
} Workbook;

static gboolean start_relation(GdXmlStream *stream, const char *element, gpointer data,
                               GError **error)
{
    Workbook *book = data;
    if (!g_str_equal(element, "Relationship"))
        return TRUE;
    const char *target = gd_xml_stream_get(stream, "Target");
    const char *type = gd_xml_stream_get(stream, "Type");
    g_autofree char *member =
        *target == '/' ? g_strdup(target + 1) : g_strconcat("xl/", target, NULL);
    if (g_str_has_suffix(type, "/sharedStrings") && !book->strings_member)
        book->strings_member = g_steal_pointer(&member);
    else if (g_str_has_suffix(type, "/styles") && !book->styles_member)
        book->styles_member = g_steal_pointer(&member);
    else if (g_str_has_suffix(type, "/worksheet"))
        g_hash_table_insert(book->targets, g_strdup(gd_xml_stream_get(stream, "Id")),
                            g_steal_pointer(&member));
    return g_hash_table_size(book->targets) < MOST_RELATIONS;
}

static gboolean start_workbook(GdXmlStream *stream, const char *element, gpointer data,
                               GError **error)
{
    Workbook *book = data;
    if (g_str_equal(element, "workbookPr")) {
        const char *flag = gd_xml_stream_get(stream, "date1904");
        book->from_1904 = book->from_1904 || *flag == '1' || *flag == 't';
    }
    if (!g_str_equal(element, "sheet"))
        return TRUE;
    char *member = g_hash_table_lookup(book->targets, gd_xml_stream_get(stream, "id"));
    if (!member)
        return TRUE;
    const char *state = gd_xml_stream_get(stream, "state");
    g_ptr_array_add(book->members, *state && !g_str_equal(state, "visible") ? NULL : member);
    return gd_roster_file_add_sheet(book->file, gd_xml_stream_get(stream, "name"), error) != NULL;
}

static gboolean shows_date(const char *format)
{
    for (const char *at = format; at && *at; at = at ? at + 1 : NULL) {
        if (*at == '"' || *at == '[')
            at = strchr(at + 1, *at == '"' ? '"' : ']');
        else if (*at == '\\' && at[1])
            at++;
        else if (strchr("dDyY", *at))
            return TRUE;
    }
    return FALSE;
}

static gboolean start_style(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    Workbook *book = data;
    int format = gd_xml_stream_count(stream, "numFmtId", 0);
    if (g_str_equal(element, "numFmt") && format < MOST_STYLES &&
        gd_xml_stream_in(stream, "numFmts") && shows_date(gd_xml_stream_get(stream, "formatCode")))
        g_hash_table_add(book->date_formats, GINT_TO_POINTER(format));
    if (g_str_equal(element, "xf") && gd_xml_stream_in(stream, "cellXfs")) {
        guint8 is_date = (format >= 14 && format <= 17) || format == 22 ||
                         g_hash_table_contains(book->date_formats, GINT_TO_POINTER(format));
        g_byte_array_append(book->date_styles, &is_date, 1);
    }
    return book->date_styles->len < MOST_STYLES;
}

static gboolean on_text(const char *text, gsize length, gpointer data, GError **error)
{
    Workbook *book = data;
    if (book->in_value)
        g_string_append_len(book->value, text, (gssize)length);
    return gd_grid_check_length(book->value->len, error);
}

/* Excel writes a character that XML cannot hold as _x000D_. */
static char *read_string(const char *stored)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = stored; *at; at++) {
        if (at[0] != '_' || at[1] != 'x' || strspn(at + 2, "0123456789ABCDEFabcdef") != 4 ||
            at[6] != '_') {
            g_string_append_c(text, *at);
            continue;
        }
        gunichar c = (gunichar)g_ascii_strtoull(at + 2, NULL, 16);
        if (c && g_unichar_validate(c))
            g_string_append_unichar(text, c);
        at += 6;
    }
    return gd_cell_read(text->str);
}

static gboolean start_string(GdXmlStream *stream, const char *element, gpointer data,
                             GError **error)
{
    Workbook *book = data;
    if (g_str_equal(element, "rPh")) /* how a Japanese word is said */
        gd_xml_stream_skip(stream);
    book->in_value = g_str_equal(element, "t") || g_str_equal(element, "v");
    return TRUE;
}

static gboolean end_string(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    Workbook *book = data;
    book->in_value = FALSE;
    if (!g_str_equal(element, "si"))
        return TRUE;
    g_autofree char *text = read_string(book->value->str);
    g_ptr_array_add(book->strings, g_string_chunk_insert(book->string_text, text));
    g_string_truncate(book->value, 0);
    return book->strings->len <= GD_MAX_CELLS ||
           gd_fail(error, _("This is over the limit of %d cells."), GD_MAX_CELLS);
}

/* C7 is in column 2. */
static int column_of(const char *reference, int fallback)
{
    int column = 0;
    for (int i = 0; i < 4 && g_ascii_isalpha(reference[i]); i++)
        column = column * 26 + g_ascii_toupper(reference[i]) - 'A' + 1;
    return column ? column - 1 : fallback;
}

static gboolean start_in_sheet(GdXmlStream *stream, const char *element, gpointer data,
                               GError **error)
{
    Workbook *book = data;
    if (gd_xml_stream_in(stream, "worksheet") && !g_str_equal(element, "sheetData")) {
        gd_xml_stream_skip(stream);
    } else if (g_str_equal(element, "row")) {
        book->row = gd_xml_stream_count(stream, "r", book->row + 1);
        book->column = -1;
    } else if (g_str_equal(element, "c")) {
        book->column = column_of(gd_xml_stream_get(stream, "r"), book->column + 1);
        book->style = gd_xml_stream_count(stream, "s", 0);
        g_strlcpy(book->type, gd_xml_stream_get(stream, "t"), sizeof book->type);
        g_string_truncate(book->value, 0);
    }
    return start_string(stream, element, data, error);
}

static char *read_number(const Workbook *book, const char *stored)
{
    double days = g_ascii_strtod(stored, NULL);
    if ((guint)book->style >= book->date_styles->len || !book->date_styles->data[book->style] ||
        !(days >= 1 && days < GD_MAX_NUMBER))
        return gd_cell_from_number(stored);
    GDate date = {0};
    if (book->from_1904)
        g_date_set_dmy(&date, 1, G_DATE_JANUARY, 1904);
    else
        g_date_set_dmy(&date, 30, G_DATE_DECEMBER, 1899);
    g_date_add_days(&date, (guint)days);
    return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(&date), g_date_get_month(&date),
                           g_date_get_day(&date));
}

/* NULL for a shared string that is not there. */
static char *read_cell(const Workbook *book)
{
    const char *stored = book->value->str;
    guint64 index = 0;
    if (!*stored)
        return g_strdup("");
    if (g_str_equal(book->type, "s")) {
        gboolean found = g_ascii_string_to_unsigned(stored, 10, 0, G_MAXINT, &index, NULL);
        return found && index < book->strings->len ? g_strdup(book->strings->pdata[index]) : NULL;
    }
    if (g_str_equal(book->type, "b"))
        return g_strdup(*stored == '0' ? "FALSE" : "TRUE");
    if (!*book->type || g_str_equal(book->type, "n"))
        return read_number(book, stored);
    return read_string(stored);
}

static gboolean end_in_sheet(GdXmlStream *stream, const char *element, gpointer data,
                             GError **error)
{
    Workbook *book = data;
    gboolean ok = TRUE;
    book->in_value = FALSE;
    if (g_str_equal(element, "row")) {
        ok = gd_grid_end_row(book->grid, book->row, 1, error);
    } else if (g_str_equal(element, "c")) {
        g_autofree char *text = read_cell(book);
        if (text)
            ok = gd_grid_put(book->grid, MAX(book->column, 0), text, error);
        else
            ok = gd_fail(error, _("A cell's text is missing from the workbook."));
    }
    return ok || gd_fail_in_row(error, book->row);
}

static gboolean read_sheets(Workbook *book, GdXmlSource *source, GError **error)
{
    static const GdXmlHooks hooks = {start_in_sheet, end_in_sheet, on_text};
    for (guint i = 0; i < book->members->len; i++) {
        book->grid = book->file->sheets->pdata[i];
        book->row = 0;
        if (!book->members->pdata[i])
            gd_remark(book->file->remarks, _("Left out the hidden sheet “%s”."), book->grid->name);
        else if (!gd_xml_stream(source, book->members->pdata[i], &hooks, book, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_workbook(Workbook *book, GdXmlSource *source, GError **error)
{
    static const GdXmlHooks relations = {start_relation}, workbook = {start_workbook},
                            styles = {start_style}, strings = {start_string, end_string, on_text};
    return gd_xml_stream(source, RELATIONS, &relations, book, error) &&
           gd_xml_stream(source, WORKBOOK, &workbook, book, error) &&
           (!book->styles_member ||
            gd_xml_stream(source, book->styles_member, &styles, book, error)) &&
           (!book->strings_member ||
            gd_xml_stream(source, book->strings_member, &strings, book, error)) &&
           read_sheets(book, source, error);
}

gboolean gd_read_xlsx(GdRosterFile *file, GdXmlSource *source, GError **error)
{
    g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) date_formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GByteArray) date_styles = g_byte_array_new();
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    g_autoptr(GStringChunk) string_text = g_string_chunk_new(4096);
    g_autoptr(GString) value = g_string_new(NULL);
    Workbook book = {.file = file,
                     .targets = targets,
                     .members = members,
                     .date_formats = date_formats,
                     .date_styles = date_styles,
                     .strings = strings,
                     .string_text = string_text,
                     .value = value};
    file->format = GD_ROSTER_XLSX;
    gboolean ok = read_workbook(&book, source, error);
    g_free(book.strings_member);
    g_free(book.styles_member);
    return ok;
}
