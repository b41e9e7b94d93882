/* Files that are too large, or small files that stand for something too large. */
#include "rosters.h"

static char *between(const char *before, const char *text, int times, const char *after)
{
    g_autofree char *middle = repeated(text, times);
    return g_strconcat(before, middle, after, NULL);
}

static void assert_text_refused(const char *before, const char *text, int times, const char *after,
                                const char *cause)
{
    g_autofree char *whole = between(before, text, times, after);
    assert_refused(text_bytes(whole), cause);
}

static void test_tables(void)
{
    assert_text_refused("name,figures\n", "a,1\n", GD_MAX_UNITS + 1, "", "100000 units");
    assert_text_refused("name,figures\n", "a,1\n", 3 * GD_MAX_UNITS, "", "100000 units");
    assert_text_refused("name,figures", ",x", GD_MAX_COLUMNS, "\na,1\n", "256 columns");
    assert_text_refused("name,figures\n", "x", GD_MAX_CELL_BYTES + 1, ",1\n",
                        "Row 2: A cell is over");
    g_autofree char *head = between("name,figures", ",command", GD_MAX_NESTING + 1, "\na,1");
    assert_text_refused(head, ",c", GD_MAX_NESTING + 1, "\n", "64 levels");
}

static void test_repeats(void)
{
    assert_refused(
        ods_bytes("<table:table><table:table-row table:number-rows-repeated='999999999999'>"
                  "<table:table-cell><text:p>a</text:p></table:table-cell></table:table-row></"
                  "table:table>"),
        "100000 units");
    assert_refused(
        ods_bytes("<table:table><table:table-row><table:table-cell "
                  "table:number-columns-repeated='999999999'>"
                  "<text:p>a</text:p></table:table-cell></table:table-row></table:table>"),
        "256 columns");
    assert_refused(
        ods_bytes(
            "<table:table><table:table-row table:number-rows-repeated='90000'><table:table-cell "
            "table:number-columns-repeated='200'>"
            "<text:p>a</text:p></table:table-cell></table:table-row></table:table>"),
        "4000000 cells");
    g_autofree char *long_string = between("<si><t>", "x", 90000, "</t></si>");
    g_autofree char *rows = repeated("<row><c t='s'><v>0</v></c></row>", 1000);
    assert_refused(xlsx_bytes(rows, long_string), "50 MB");
}

static void test_zip_bomb(void)
{
    g_autofree char *spaces = g_strnfill(GD_MAX_FILE_BYTES, ' ');
    g_autofree char *roster = g_strconcat("<roster>", spaces, "</roster>", NULL);
    g_autoptr(GBytes) bomb = zip_bytes("a.ros", roster, NULL);
    assert_refused(g_bytes_ref(bomb), "50 MB");

    /* The same, claiming to be small. */
    gsize size = g_bytes_get_size(bomb);
    char *liar = g_memdup2(g_bytes_get_data(bomb, NULL), size);
    guint32 real = GUINT32_TO_LE(strlen(roster)), claimed = GUINT32_TO_LE(100);
    for (char *at; (at = memmem(liar, size, &real, sizeof real));)
        memcpy(at, &claimed, sizeof claimed);
    /* Newer libarchive sees the lie before Guidon has counted that far. */
    g_autofree char *message = read_units(g_bytes_new_take(liar, size));
    if (!strstr(message, "larger than the declared entry size"))
        test_assert_contains(message, "50 MB");
}

static void test_xml(void)
{
    g_autofree char *outside =
        g_strdup_printf("<!DOCTYPE roster [<!ENTITY e SYSTEM 'file://%s'>]><roster>&e;</roster>",
                        test_write("private.txt", "private"));
    assert_refused(text_bytes(outside), "DOCTYPE");
    assert_refused(zip_bytes("a.ros", outside, NULL), "DOCTYPE");
    assert_refused(
        text_bytes("<!DOCTYPE army [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><army name='&b;'/>"),
        "DOCTYPE");
    assert_refused(text_bytes("<roster><selection name='&e;'/></roster>"), "broken");
    assert_text_refused("<roster>", "<forces><force>", GD_MAX_NESTING + 1, "", "64 levels");
    assert_text_refused("<roster>", "<selections><selection>", GD_MAX_NESTING + 1, "", "64 levels");
    assert_text_refused("<roster>", "<a>", 100000, "", "64 levels");
    assert_text_refused("<roster", " a='1'", 100000, "/>", "longer or more varied tags");
    assert_text_refused("<army><side id='a' name='A'>", "<unit name='a'/>", GD_MAX_UNITS + 1,
                        "</side></army>", "100000 units");
}

static void test_lists(void)
{
    assert_text_refused("First Brigade\n", " a (1)\n", GD_MAX_ROWS, "", "100000 units");
    assert_text_refused("First Brigade\n a, 1\n", "x", GD_MAX_CELL_BYTES + 1, "\n",
                        "A cell is over");
    g_autoptr(GString) deep = g_string_new(NULL);
    for (int i = 0; i <= GD_MAX_NESTING + 1; i++)
        g_string_append_printf(deep, "%*sRed Brigade\n", i, "");
    assert_refused(text_bytes(deep->str), "64 levels");
    assert_refused(text_bytes("999999999x Ash [1] Q4+ D4+ | 5pts |\n"), "100000 units");
    assert_text_refused("|name|\n|-|\n", "|", GD_MAX_COLUMNS + 9, "x\n", "256 columns");
    assert_text_refused("<unit>", "<entity chassis='a'/>", GD_MAX_ROWS, "</unit>", "100000 units");
    assert_text_refused("{\"roster\":", "[", 100000, "", "64 levels");
    assert_text_refused("{\"roster\":[", "1,", 1000000, "1]}", "1000000 entries");
    assert_text_refused("<roster>", "<a/>", 1000000, "</roster>", "1000000 entries");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/limits/tables", test_tables);
    test_add("/limits/repeats", test_repeats);
    test_add("/limits/zip-bomb", test_zip_bomb);
    test_add("/limits/xml", test_xml);
    test_add("/limits/lists", test_lists);
    return g_test_run();
}
