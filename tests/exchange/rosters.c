#include "rosters.h"

#include <archive.h>
#include <archive_entry.h>

GBytes *text_bytes(const char *text)
{
    return g_bytes_new(text, strlen(text));
}

static la_ssize_t append(struct archive *zip, void *bytes, const void *data, size_t length)
{
    g_byte_array_append(bytes, data, length);
    return (la_ssize_t)length;
}

/* Several tests compile this file, and on each pass after the first clang-tidy misses va_start. */
// NOLINTBEGIN(clang-analyzer-valist.Uninitialized)
GBytes *zip_bytes(const char *name, ...)
{
    GByteArray *bytes = g_byte_array_new();
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open(zip, bytes, NULL, append, NULL);
    va_list args;
    va_start(args, name);
    for (; name; name = va_arg(args, const char *)) {
        const char *text = va_arg(args, const char *);
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)strlen(text));
        g_assert_cmpint(archive_write_header(zip, entry), ==, ARCHIVE_OK);
        archive_write_data(zip, text, strlen(text));
        archive_entry_free(entry);
    }
    va_end(args);
    archive_write_free(zip);
    return g_byte_array_free_to_bytes(bytes);
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

GBytes *xlsx_bytes(const char *rows, const char *strings)
{
    g_autofree char *sheet =
        g_strconcat("<worksheet><sheetData>", rows, "</sheetData></worksheet>", NULL);
    g_autofree char *shared = g_strconcat("<sst>", strings, "</sst>", NULL);
    return zip_bytes(
        "xl/worksheets/a.xml", sheet, "xl/sharedStrings.xml", shared, "xl/styles.xml",
        "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>",
        "xl/workbook.xml",
        "<workbook xmlns:r='r'><sheets><sheet name='Old' state='hidden' r:id='1'/><sheet "
        "name='Army' r:id='1'/></sheets></workbook>",
        "xl/_rels/workbook.xml.rels",
        "<Relationships><Relationship Id='1' Type='x/worksheet' Target='/xl/worksheets/a.xml'/>"
        "<Relationship Id='2' Type='x/sharedStrings' Target='sharedStrings.xml'/>"
        "<Relationship Id='3' Type='x/styles' Target='styles.xml'/></Relationships>",
        NULL);
}

GBytes *ods_bytes(const char *tables)
{
    g_autofree char *content =
        g_strconcat("<office:document-content xmlns:office='o' xmlns:table='t' "
                    "xmlns:text='x'><office:body><office:spreadsheet>",
                    tables, "</office:spreadsheet></office:body></office:document-content>", NULL);
    return zip_bytes("mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml",
                     content, NULL);
}

char *repeated(const char *text, int times)
{
    GString *all = g_string_new(NULL);
    while (times-- > 0)
        g_string_append(all, text);
    return g_string_free(all, FALSE);
}

char *read_units(GBytes *bytes)
{
    g_autoptr(GBytes) taken = bytes;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdRosterFile) file = gd_import_read(taken, "army", NULL, &error);
    if (!file)
        return g_strdup(error->message);
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    g_autoptr(GdImportPlan) plan = gd_import_plan(NULL, file, choices);
    if (plan->problem)
        return g_strdup(plan->problem);
    GString *units = g_string_new(NULL);
    for (guint i = 0; i < plan->units->len; i++) {
        const GdImportUnit *unit = &g_array_index(plan->units, GdImportUnit, i);
        g_autofree char *command = gd_import_unit_command(plan, unit);
        g_string_append_printf(units, "%s/%s:%d\n", command, unit->name, unit->figures);
    }
    return g_string_free(units, FALSE);
}

void assert_units(GBytes *bytes, const char *expected)
{
    g_autofree char *units = read_units(bytes);
    g_assert_cmpstr(units, ==, expected);
}

void assert_refused(GBytes *bytes, const char *cause)
{
    g_autofree char *message = read_units(bytes);
    test_assert_contains(message, "army:");
    test_assert_contains(message, cause);
}
