/* Reading scenarios as people save them, and saying what is wrong with broken ones. */
#include "support.h"
#include "xml.h"

#define HEAD "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define SCENARIO(units)                                                                            \
    "<scenario id=\"t\" title=\"Café\">\n<rules extends=\"edna\"/>\n<side id=\"us\" "             \
    "name=\"US\">\n" units "\n</side>\n</scenario>\n"

static void assert_refused(const char *xml, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(
        gd_game_create(test_path("never.guidon"), &(GdSetup){test_write("s.xml", xml)}, &error));
    test_assert_contains(error->message, cause);
    g_assert_false(g_file_test(test_path("never.guidon"), G_FILE_TEST_EXISTS));
}

static void test_mistakes_name_file_line_and_cause(void)
{
    assert_refused("", "s.xml:1:");
    assert_refused(HEAD SCENARIO("<unit name=\"a\">"),
                   "s.xml:6: The <unit> on line 5 is still open");
    assert_refused(HEAD SCENARIO("<unti name=\"a\"/>"),
                   "s.xml:5: <unti> does not belong here. Did you mean “unit”?");
    assert_refused(HEAD SCENARIO("<unit name=\"a\" figurs=\"3\"/>"),
                   "s.xml:5: <unit> has no attribute “figurs”. Did you mean “figures”?");
    assert_refused(HEAD SCENARIO("<unit/>"), "s.xml:5: <unit> needs the attribute “name”");
    assert_refused(HEAD SCENARIO("<unit name=\"a\" figures=\"-1\"/>"), "s.xml:5:");
    assert_refused(HEAD SCENARIO("<unit name=\"a\" type=\"soldier\"/>"),
                   "s.xml:5: There is no unit type “soldier”. Did you mean “soldiers”?");
    assert_refused(HEAD SCENARIO("<unit id=\"us\" name=\"a\"/>"),
                   "s.xml:5: The id “us” is used twice");
    assert_refused(HEAD SCENARIO("<unit name=\"a\"><value of=\"edan\" is=\"1\"/></unit>"),
                   "Did you mean “edna”?");
    assert_refused("<html/>", "begins with <html>");
}

static void test_entities_are_never_read(void)
{
    g_autofree char *xml = g_strdup_printf(
        "<!DOCTYPE scenario [<!ENTITY x SYSTEM \"%s\">]>" SCENARIO("<briefing>&x;</briefing>"),
        test_write("other.txt", "other"));
    assert_refused(xml, "<!DOCTYPE>");
}

static void test_any_encoding_reads_alike(void)
{
    const char *const encodings[] = {"UTF-8", "UTF-16", "UTF-16BE", "WINDOWS-1252"};
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size;
        /* With no byte order mark, UTF-16 is known by the declaration that it starts with. */
        const char *xml = g_str_equal(encodings[i], "UTF-16BE") ? HEAD "\r\n" SCENARIO("")
                                                                : "\r\n" HEAD SCENARIO("");
        char *data = g_convert(xml, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
        g_autoptr(GError) error = NULL;
        g_autoptr(GdNode) node = gd_xml_parse(bytes, "s.xml", "scenario", &error);
        g_assert_no_error(error);
        g_assert_cmpstr(gd_node_get(node, "title"), ==, "Café");
        g_assert_cmpint(node->line, ==, 3);
    }
}

static void test_written_text_reads_back(void)
{
    const char *awkward = "a & <b> \"c\"\n  - indented ]]> 北\n\nend";
    g_autoptr(GdNode) node = gd_node_new("briefing");
    node->text = g_strdup(awkward);
    gd_node_set(node, "name", awkward);
    char *xml = gd_xml_write(node);
    g_autoptr(GBytes) bytes = g_bytes_new_take(xml, strlen(xml));
    g_autoptr(GdNode) again = gd_xml_parse(bytes, "s.xml", NULL, NULL);
    g_assert_cmpstr(again->text, ==, awkward);
    g_assert_cmpstr(gd_node_get(again, "name"), ==, awkward);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/xml/mistakes-name-file-line-and-cause", test_mistakes_name_file_line_and_cause);
    test_add("/xml/entities-are-never-read", test_entities_are_never_read);
    test_add("/xml/any-encoding-reads-alike", test_any_encoding_reads_alike);
    test_add("/xml/written-text-reads-back", test_written_text_reads_back);
    return g_test_run();
}
