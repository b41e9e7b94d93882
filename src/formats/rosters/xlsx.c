/* Excel workbooks. A formula gives the value that was saved with it. */
#include "cell.h"
#include "readers.h"

#define USUAL_WORKBOOK "xl/workbook.xml"
#define MOST_STYLES 65536
#define MOST_RELATIONS 10000

/* What a number's format makes of it, as bits. */
enum { SHOWS_DATE = 1, SHOWS_TIME = 2, SHOWS_SECONDS = 4, SHOWS_ELAPSED = 8 };

typedef struct {
    GdRosterFile *file;
    const char *folder;  /* of the workbook's own member */
    GHashTable *targets; /* relation id to member */
    GPtrArray *members;  /* of each of the file's sheets */
    char *strings_member, *styles_member;
    gboolean from_1904;
    GHashTable *date_formats; /* the id of each of the workbook's own formats to what it shows */
    GByteArray *date_styles;  /* for each style, what it shows */
    GPtrArray *strings;
    GStringChunk *string_text;
    /* where the reading is */
    GdGrid *grid;
    int row, column, style;
    char type[12];
    GString *value;
    gboolean in_value, row_is_hidden;
    guint hidden_rows;
} Workbook;

/* The member that a relationship in `folder` points to. */
static char *member_at(const char *folder, const char *target)
{
    g_autofree char *plain = g_uri_unescape_string(target, NULL);
    g_autofree char *valid = g_utf8_make_valid(plain ? plain : target, -1);
    g_autofree char *base = g_strconcat("/", folder, NULL);
    g_autofree char *path = g_canonicalize_filename(g_strdelimit(valid, "\\", '/'), base);
    g_strdelimit(path, G_DIR_SEPARATOR_S, '/');
    return g_strdup(path + strspn(path, "/"));
}

static gboolean find_document(GdXmlStream *stream, const char *element, gpointer member,
                              GError **error)
{
    if (!g_str_has_suffix(gd_xml_stream_get(stream, "Type"), "/officeDocument"))
        return TRUE;
    *(char **)member = member_at("", gd_xml_stream_get(stream, "Target"));
    return FALSE;
}

static gboolean find_root(GdXmlStream *stream, const char *element, gpointer found, GError **error)
{
    *(gboolean *)found = g_str_equal(element, "workbook");
    return FALSE;
}

char *gd_find_workbook(GdXmlSource *source, const GPtrArray *members)
{
    static const GdXmlHooks relations = {find_document}, root = {find_root};
    g_autofree char *member = NULL;
    gboolean is_workbook = FALSE; /* and not a letter or some slides */
    gd_xml_stream(source, "_rels/.rels", &relations, &member, NULL);
    if (member)
        gd_xml_stream(source, member, &root, &is_workbook, NULL);
    if (is_workbook)
        return g_steal_pointer(&member);
    return gd_zip_has(members, USUAL_WORKBOOK) ? g_strdup(USUAL_WORKBOOK) : NULL;
}

static gboolean start_relation(GdXmlStream *stream, const char *element, gpointer data,
                               GError **error)
{
    Workbook *book = data;
    if (!g_str_equal(element, "Relationship"))
        return TRUE;
    const char *target = gd_xml_stream_get(stream, "Target");
    const char *type = gd_xml_stream_get(stream, "Type");
    g_autofree char *member = member_at(book->folder, target);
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

static guint8 shown_by_code(const char *code)
{
    guint8 shown = 0;
    for (const char *at = code; at && *at; at = at ? at + 1 : NULL) {
        if (*at == '[' && g_ascii_tolower(at[1]) == 'h')
            shown |= SHOWS_TIME | SHOWS_ELAPSED;
        if (*at == '"' || *at == '[')
            at = strchr(at + 1, *at == '"' ? '"' : ']');
        else if (strchr("\\_*", *at) && at[1])
            at++;
        else if (strchr("dDyY", *at))
            shown |= SHOWS_DATE;
        else if (strchr("hH", *at))
            shown |= SHOWS_TIME;
        else if (*at == ':' && g_ascii_tolower(at[1]) == 's')
            shown |= SHOWS_TIME | SHOWS_SECONDS;
    }
    return shown;
}

static guint8 shown_by_format(const Workbook *book, int format)
{
    /* The formats that every workbook has. */
    static const char *const codes[] = {
        [14] = "d", [15] = "d",    [16] = "d",   [17] = "y",     [18] = "h",      [19] = "h:ss",
        [20] = "h", [21] = "h:ss", [22] = "d h", [45] = "mm:ss", [46] = "[h]:ss",
    };
    gpointer own = NULL;
    if (g_hash_table_lookup_extended(book->date_formats, GINT_TO_POINTER(format), NULL, &own))
        return (guint8)GPOINTER_TO_INT(own);
    return format < (int)G_N_ELEMENTS(codes) ? shown_by_code(codes[format]) : 0;
}

static gboolean start_style(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    Workbook *book = data;
    int format = gd_xml_stream_count(stream, "numFmtId", 0);
    if (g_str_equal(element, "numFmt") && format < MOST_STYLES &&
        gd_xml_stream_in(stream, "numFmts")) {
        int shown = shown_by_code(gd_xml_stream_get(stream, "formatCode"));
        g_hash_table_insert(book->date_formats, GINT_TO_POINTER(format), GINT_TO_POINTER(shown));
    }
    if (g_str_equal(element, "xf") && gd_xml_stream_in(stream, "cellXfs")) {
        guint8 shown = shown_by_format(book, format);
        g_byte_array_append(book->date_styles, &shown, 1);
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
        book->row_is_hidden = strpbrk(gd_xml_stream_get(stream, "hidden"), "1t") != NULL;
    } else if (g_str_equal(element, "is")) {
        /* Some programs write an inline string as a value too, before or after. */
        g_string_truncate(book->value, 0);
        g_strlcpy(book->type, "inlineStr", sizeof book->type);
    } else if (g_str_equal(element, "v") && book->value->len) {
        gd_xml_stream_skip(stream);
        return TRUE;
    } else if (g_str_equal(element, "c")) {
        book->column = column_of(gd_xml_stream_get(stream, "r"), book->column + 1);
        book->style = gd_xml_stream_count(stream, "s", 0);
        g_strlcpy(book->type, gd_xml_stream_get(stream, "t"), sizeof book->type);
        g_string_truncate(book->value, 0);
    }
    return start_string(stream, element, data, error);
}

static void append_date(GString *text, const Workbook *book, guint days)
{
    GDate date = {0};
    if (book->from_1904)
        g_date_set_dmy(&date, 1, G_DATE_JANUARY, 1904);
    else
        g_date_set_dmy(&date, 30, G_DATE_DECEMBER, 1899);
    g_date_add_days(&date, days);
    g_string_append_printf(text, "%04d-%02d-%02d", g_date_get_year(&date), g_date_get_month(&date),
                           g_date_get_day(&date));
}

/* Dates and times are stored as days. */
static char *read_number(const Workbook *book, const char *stored)
{
    const gint64 day = G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND;
    double days = g_ascii_strtod(stored, NULL);
    guint8 shown =
        (guint)book->style < book->date_styles->len ? book->date_styles->data[book->style] : 0;
    if (!shown || !(days >= (shown & SHOWS_TIME ? 0 : 1) && days < GD_MAX_NUMBER))
        return gd_cell_from_number(stored);
    gint64 seconds = (gint64)(days * (double)day + 0.5);
    GString *text = g_string_new(NULL);
    if (shown & SHOWS_DATE && seconds >= day)
        append_date(text, book, (guint)(seconds / day));
    if (!(shown & SHOWS_ELAPSED))
        seconds %= day;
    if (shown & SHOWS_TIME)
        g_string_append_printf(text, "%s%d:%02d", text->len ? " " : "", (int)(seconds / 3600),
                               (int)(seconds / 60 % 60));
    if (shown & SHOWS_SECONDS)
        g_string_append_printf(text, ":%02d", (int)(seconds % 60));
    return g_string_free(text, FALSE);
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
        guint before = book->grid->rows->len;
        ok = gd_grid_end_row(book->grid, book->row, 1, error);
        book->hidden_rows += book->row_is_hidden && book->grid->rows->len > before;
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
        book->hidden_rows = 0;
        if (!book->members->pdata[i])
            gd_remark(book->file->remarks, _("Left out the hidden sheet “%s”."), book->grid->name);
        else if (!gd_xml_stream(source, book->members->pdata[i], &hooks, book, error))
            return FALSE;
        gd_remark_on_hidden_rows(book->file, book->grid, book->hidden_rows);
    }
    return TRUE;
}

static gboolean read_workbook(Workbook *book, GdXmlSource *source, const GPtrArray *members,
                              const char *member, GError **error)
{
    static const GdXmlHooks relations = {start_relation}, workbook = {start_workbook},
                            styles = {start_style}, strings = {start_string, end_string, on_text};
    g_autofree char *base = g_path_get_basename(member);
    g_autofree char *target = g_strdup_printf("_rels/%s.rels", base);
    g_autofree char *related = member_at(book->folder, target);
    if (!gd_xml_stream(source, related, &relations, book, error) ||
        !gd_xml_stream(source, member, &workbook, book, error))
        return FALSE;
    /* A workbook may name these and do without them. */
    if (book->styles_member && gd_zip_has(members, book->styles_member) &&
        !gd_xml_stream(source, book->styles_member, &styles, book, error))
        return FALSE;
    if (book->strings_member && gd_zip_has(members, book->strings_member) &&
        !gd_xml_stream(source, book->strings_member, &strings, book, error))
        return FALSE;
    return read_sheets(book, source, error);
}

gboolean gd_read_xlsx(GdRosterFile *file, GdXmlSource *source, const GPtrArray *zipped,
                      const char *workbook, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(workbook);
    g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) date_formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GByteArray) date_styles = g_byte_array_new();
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    g_autoptr(GStringChunk) string_text = g_string_chunk_new(4096);
    g_autoptr(GString) value = g_string_new(NULL);
    Workbook book = {.file = file,
                     .folder = folder,
                     .targets = targets,
                     .members = members,
                     .date_formats = date_formats,
                     .date_styles = date_styles,
                     .strings = strings,
                     .string_text = string_text,
                     .value = value};
    file->format = GD_ROSTER_XLSX;
    gboolean ok = read_workbook(&book, source, zipped, workbook, error);
    g_free(book.strings_member);
    g_free(book.styles_member);
    return ok;
}
