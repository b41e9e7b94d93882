#include "roster-reader.h"

#include "cell.h"
#include "encoding.h"
#include "readers.h"
#include "state.h"
#include "xml.h"

static gboolean take_root(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    *(char **)data = g_strdup(element);
    return FALSE;
}

static char *root_of(GdXmlSource *source, const char *member, GError **error)
{
    static const GdXmlHooks hooks = {take_root};
    char *root = NULL;
    if (gd_xml_stream(source, member, &hooks, &root, error) && !root)
        gd_fail(error, _("The file is empty."));
    return root;
}

static gboolean read_zip(GdRosterFile *file, GdXmlSource *source, GError **error)
{
    g_autoptr(GPtrArray) members = gd_zip_members(source->bytes, error);
    if (!members)
        return FALSE;
    g_autofree char *workbook = gd_find_workbook(source, members);
    if (workbook)
        return gd_read_xlsx(file, source, members, workbook, error);
    if (gd_ods_is_locked(source))
        return gd_fail(error, _("This spreadsheet has a password. Save a copy without one."));
    if (gd_zip_has(members, "content.xml"))
        return gd_read_ods(file, source, "content.xml", error);
    g_autoptr(GError) problem = NULL;
    for (guint i = 0; i < MIN(members->len, GD_MAX_SHEETS); i++) {
        const char *member = members->pdata[i];
        gboolean telling = !problem && g_str_has_suffix(member, ".ros");
        g_autofree char *root = root_of(source, member, telling ? &problem : NULL);
        if (g_strcmp0(root, "roster") != 0)
            continue;
        if (members->len > 1)
            gd_remark(file->remarks, _("Only “%s” was read from the ZIP."), member);
        return gd_read_battlescribe(file, source, member, error);
    }
    return gd_fail(error, "%s",
                   problem ? problem->message : _("The ZIP holds no workbook or roster."));
}

static gboolean count_unit(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    GdGridUse *use = data;
    use->rows += g_str_equal(element, "unit");
    if (++use->cells > GD_MAX_CELLS)
        return gd_fail(error, _("This is over the limit of %d cells."), GD_MAX_CELLS);
    return use->rows <= GD_MAX_UNITS || gd_fail_too_many_units(error);
}

static gboolean read_xml(GdRosterFile *file, GdXmlSource *source, GError **error)
{
    static const GdXmlHooks counter = {count_unit};
    static const char *const ours[] = {"army", "scenario", NULL};
    g_autofree char *root = root_of(source, NULL, error);
    if (!root)
        return FALSE;
    if (g_str_equal(root, "roster"))
        return gd_read_battlescribe(file, source, NULL, error);
    if (g_str_equal(root, "document"))
        return gd_read_ods(file, source, NULL, error);
    if (g_str_equal(root, "unit") || g_str_equal(root, "record"))
        return gd_read_megamek(file, source, error);
    if (!g_strv_contains(ours, root))
        return gd_fail(error, _("This XML is a <%s>, not a roster or an army."), root);
    /* Counted first, so that too large a tree is never built. */
    GdGridUse use = {0};
    file->format = GD_ROSTER_GUIDON;
    return gd_xml_stream(source, NULL, &counter, &use, error);
}

/* The first characters that are not blank, whatever the encoding, if they are ASCII. */
static void read_opening(GBytes *bytes, char *opening, gsize room)
{
    gsize size = 0, length = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < MIN(size, 1024) && length + 1 < room; i++) {
        gboolean marks_order = i < 3 && strchr("\xEF\xBB\xBF\xFE\xFF", data[i]);
        if (data[i] && !marks_order && (length || !g_ascii_isspace(data[i])))
            opening[length++] = data[i];
    }
    opening[length] = '\0';
}

static gboolean opens_with(const char *opening, const char *const *starts)
{
    for (; *starts; starts++)
        if (g_str_has_prefix(opening, *starts))
            return TRUE;
    return FALSE;
}

static gboolean fail_no_roster(GError **error)
{
    return gd_fail(error, _("This is no roster. Guidon reads text, CSV, .xlsx, .ods, .ros, .rosz, "
                            "New Recruit's JSON, .mul and its own XML."));
}

/* A picture or a program has far more control characters than a text picks up by accident. */
static gboolean is_binary(GBytes *bytes)
{
    gsize size = 0, controls = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < size; i++)
        controls += data[i] < ' ' && !g_ascii_isspace(data[i]);
    return controls > 2 + size / 50;
}

static gboolean has_byte_order_mark(GBytes *bytes)
{
    const guchar *data = g_bytes_get_data(bytes, NULL);
    return g_bytes_get_size(bytes) >= 2 &&
           (memcmp(data, "\xEF\xBB", 2) == 0 || memcmp(data, "\xFF\xFE", 2) == 0 ||
            memcmp(data, "\xFE\xFF", 2) == 0);
}

static gboolean read_utf8(GdRosterFile *file, GBytes *text, GdTextHints hints, GError **error)
{
    static const char *const json[] = {"{\"", "{\n", "{\r", "{ ", "{\t", NULL};
    char opening[4];
    read_opening(text, opening, sizeof opening);
    if (opens_with(opening, json))
        return gd_read_new_recruit(file, text, error);
    if (hints.layout == GD_LAYOUT_OUTLINE)
        return gd_read_outline(file, text, error);
    if (!hints.separator && gd_is_army_forge(text))
        return gd_read_army_forge(file, text, error);
    if ((!hints.separator || hints.separator == '|') && gd_is_bar_table(text))
        return gd_read_bar_table(file, text, error);
    return gd_read_delimited(file, text, hints.separator, error);
}

static gboolean read_text(GdRosterFile *file, GBytes *bytes, GdTextHints hints, GError **error)
{
    gboolean chosen = hints.encoding && !has_byte_order_mark(bytes);
    g_autofree char *encoding = chosen ? g_strdup(hints.encoding) : NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) text = gd_bytes_to_utf8(bytes, &encoding, &cause);
    gboolean guessed = !chosen && !g_str_has_prefix(encoding, "UTF-");
    file->legacy = chosen || guessed;
    if (is_binary(text ? text : bytes))
        return fail_no_roster(error);
    if (!text)
        return gd_fail(error, "%s", cause->message);
    if (guessed)
        gd_remark(file->remarks, _("The encoding was guessed to be %s. Check the names."),
                  encoding);
    return read_utf8(file, text, hints, error);
}

static gboolean read_any(GdRosterFile *file, GBytes *bytes, const GdTextHints *hints,
                         GError **error)
{
    static const char *const zip[] = {"PK\3\4", "PK\5\6", NULL};
    static const char *const xml[] = {"<?xml", "<!",     "<roster", "<army",   "<scenario",
                                      "<html", "<unit ", "<unit>",  "<record", NULL};
    static const char *const other[] = {"%PDF", "SQLite format", "[{", "{\\rtf", NULL};
    GdXmlSource source = {bytes};
    char opening[16];
    read_opening(bytes, opening, sizeof opening);
    if (g_bytes_get_size(bytes) > GD_MAX_FILE_BYTES)
        return gd_fail_too_large(error);
    if (!g_bytes_get_size(bytes))
        return TRUE;
    if (opens_with(opening, zip))
        return read_zip(file, &source, error);
    if (opens_with(opening, xml))
        return read_xml(file, &source, error);
    if (g_str_has_prefix(opening, "\xD0\xCF\x11\xE0"))
        return gd_fail(
            error,
            _("This is an old or locked Excel file. Save it as .xlsx or CSV, with no password."));
    if (opens_with(opening, other))
        return fail_no_roster(error);
    return read_text(file, bytes, hints ? *hints : (GdTextHints){0}, error);
}

static gboolean drop_empty_sheets(GdRosterFile *file, GError **error)
{
    for (guint i = file->sheets->len; i-- > 0;)
        if (!((GdGrid *)file->sheets->pdata[i])->rows->len)
            g_ptr_array_remove_index(file->sheets, i);
    return file->sheets->len || file->format == GD_ROSTER_GUIDON ||
           gd_fail(error, _("The file is empty."));
}

GdRosterFile *gd_roster_file_read(GBytes *bytes, const char *name, const GdTextHints *hints,
                                  GError **error)
{
    g_autoptr(GdRosterFile) file = g_new0(GdRosterFile, 1);
    file->name = g_utf8_make_valid(name, -1);
    file->sheets = g_ptr_array_new_with_free_func((GDestroyNotify)gd_grid_free);
    file->remarks = g_ptr_array_new_with_free_func(g_free);
    if (!read_any(file, bytes, hints, error) || !drop_empty_sheets(file, error)) {
        g_prefix_error(error, "%s: ", file->name);
        return NULL;
    }
    if (file->format == GD_ROSTER_GUIDON) {
        file->document = gd_xml_parse(bytes, file->name, "scenario", error);
        if (!file->document)
            return NULL;
    }
    return g_steal_pointer(&file);
}
