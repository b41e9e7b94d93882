/* The layout engine and the web writers, on documents made for the purpose. */
#include "pdf.h"

#include <string.h>

static const GdPageSetup a4 = {GD_PAPER_A4};

static GdSection *add_section(GdDocument *document, const char *reader)
{
    GdSection *section = gd_document_add(document, "Stony Creek", "Sheet", "Turn 4", reader);
    section->new_reader = TRUE;
    return section;
}

static GdBlock *add_table(GdSection *section)
{
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, "Regiment");
    gd_table_column(table, GD_COLUMN_TEXT, "Remarks");
    return table;
}

static guint page_of(const Pdf *pdf, const char *stem, int number)
{
    g_autofree char *word = g_strdup_printf("%s%d", stem, number);
    return pdf_word(pdf, word)->page;
}

static void test_rows_stay_whole(void)
{
    g_autoptr(GdDocument) document = gd_document_new("Test");
    GdBlock *table = add_table(add_section(document, "Ann"));
    for (int i = 0; i < 80; i++) {
        gd_row_printf(gd_table_row(table, GD_ROW_GROUP), "group%d", i);
        gd_row_printf(gd_table_row(table, GD_ROW_PLAIN), "first%d\nmiddle\nlast%d", i, i);
        for (int part = 0; part <= i % 3; part++)
            gd_row_printf(gd_table_row(table, GD_ROW_PART), "%s%d", part == i % 3 ? "part" : "more",
                          i);
    }
    g_autoptr(Pdf) pdf = pdf_of_document(document, a4);
    pdf_assert_well_set(pdf);
    g_assert_cmpuint(pdf->pages->len, >, 4);
    for (int i = 0; i < 80; i++) {
        g_assert_cmpuint(page_of(pdf, "group", i), ==, page_of(pdf, "first", i));
        g_assert_cmpuint(page_of(pdf, "first", i), ==, page_of(pdf, "part", i));
    }
    GD_EACH (char, page, pdf->pages) {
        g_autofree char *number = g_strdup_printf("Page %u of %u", page_at + 1, pdf->pages->len);
        const char *const parts[] = {"Regiment Remarks", "Stony Creek", "Turn 4", "For: Ann",
                                     number};
        for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
            test_assert_contains(page, parts[i]);
    }
}

static void test_giants_lose_nothing(void)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < 3000; i++)
        g_string_append(words, "bugle ");
    g_autofree char *unbroken = g_strnfill(3000, 'Q');
    g_autoptr(GdDocument) document = gd_document_new("Test");
    GdSection *section = add_section(document, words->str + words->len - 6);
    gd_section_text(section, GD_STYLE_TITLE, "Title");
    gd_section_text(section, GD_STYLE_BODY, words->str);
    GdRow *row = gd_table_row(add_table(section), GD_ROW_GROUP);
    gd_row_text(row, words->str);
    gd_row_text(row, unbroken);
    g_autoptr(Pdf) pdf = pdf_of_document(document, a4);
    pdf_assert_well_set(pdf);
    g_assert_cmpuint(pdf_count(pdf, "bugle"), ==, 6000 + pdf->pages->len);
    g_assert_cmpuint(pdf_count(pdf, "Q"), ==, 3000);
}

/* A long text is set in pieces, which must not show. */
static void test_a_long_word_fills_its_lines(void)
{
    const guint length = 9000;
    g_autoptr(GdDocument) document = gd_document_new("Test");
    g_autofree char *word = g_strnfill(length, 'x');
    gd_section_text(add_section(document, "Ann"), GD_STYLE_BODY, word);
    g_autoptr(Pdf) pdf = pdf_of_document(document, a4);

    gsize found = 0, full_line = 0;
    GD_EACH (PdfWord, line, pdf->words) {
        if (line->text[0] != 'x')
            continue;
        if (!full_line)
            full_line = strlen(line->text);
        g_assert_cmpuint(strlen(line->text), ==, MIN(full_line, length - found));
        found += strlen(line->text);
    }
    g_assert_cmpuint(found, ==, length);
    pdf_assert_well_set(pdf);
}

static void test_any_script(void)
{
    static const char *const names[] = {"officer’s rifle, baffled staff",
                                        "Łódź",
                                        "Преображенский полк",
                                        "第一連隊",
                                        "Ελλάς",
                                        "K♥ 10♠",
                                        "&<b>\"x\"</b>'"};
    for (GdStyle style = 0; style < GD_N_STYLES; style++) {
        g_autoptr(GdDocument) document = gd_document_new("Test");
        GdSection *section = add_section(document, "Ann");
        for (guint i = 0; i < G_N_ELEMENTS(names); i++)
            gd_section_text(section, style, names[i]);
        g_autoptr(Pdf) pdf = pdf_of_document(document, a4);
        for (guint i = 0; i < G_N_ELEMENTS(names); i++)
            test_assert_contains(pdf->text, names[i]);
    }
}

static void test_right_to_left(void)
{
    static const char *const names[] = {"الكتيبة الأولى", "גדוד ראשון"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GdDocument) document = gd_document_new("Test");
        gd_section_text(add_section(document, "Ann"), GD_STYLE_BODY, names[i]);
        g_autoptr(Pdf) pdf = pdf_of_document(document, a4);
        g_autofree char *read = pdf_reading(pdf);
        test_assert_contains(read, names[i]);
    }
}

static void test_missing_glyph(void)
{
    g_autoptr(GdDocument) document = gd_document_new("Test");
    GdSection *section = add_section(document, "Ann");
    g_autoptr(GdPages) sound = gd_pages_new(document, &a4, NULL);
    g_assert_null(gd_pages_warning(sound));
    gd_section_text(section, GD_STYLE_BODY, "\U0010FF00 and \U0010FF00");
    g_autoptr(GdPages) pages = gd_pages_new(document, &a4, NULL);
    g_autofree char *warning = gd_pages_warning(pages);
    g_assert_true(g_str_has_suffix(warning, ": U+10FF00"));
}

static void test_duplex(void)
{
    g_autoptr(GdDocument) document = gd_document_new("Test");
    add_section(document, "Ann");
    add_section(document, "Bob");
    GdSection *slips = add_section(document, "Bob");
    slips->new_reader = FALSE;
    slips->to_cut = TRUE;
    gd_section_text(slips, GD_STYLE_BODY, "Slips");
    add_section(document, "Cy");
    g_autoptr(Pdf) simplex = pdf_of_document(document, a4);
    g_assert_cmpuint(simplex->pages->len, ==, 4);
    g_autoptr(Pdf) pdf = pdf_of_document(document, (GdPageSetup){.duplex = TRUE});
    g_assert_cmpuint(pdf_word(pdf, "Bob")->page, ==, 2);
    g_assert_cmpuint(pdf_word(pdf, "Slips")->page, ==, 4);
    g_assert_cmpuint(pdf_word(pdf, "Cy")->page, ==, 6);
    test_assert_contains(pdf->pages->pdata[5], "left blank");
}

static void test_a_continued_page_repeats_its_heading(void)
{
    g_autoptr(GdDocument) document = gd_document_new("Test");
    GdSection *section = add_section(document, "Ann");
    gd_section_text(section, GD_STYLE_HEADING, "Morning");
    gd_section_text(section, GD_STYLE_SUBHEADING, "Fire");
    for (int i = 0; i < 60; i++)
        gd_section_text(section, GD_STYLE_BODY, "volley");
    g_autoptr(Pdf) pdf = pdf_of_document(document, a4);
    pdf_assert_well_set(pdf);
    assert_lacks(pdf->pages->pdata[0], "continued");
    test_assert_contains(pdf->pages->pdata[1], "Morning · Fire (continued) volley");
}

static void test_spare_blocks_go_only_if_that_helps(void)
{
    const struct {
        int needed;
        guint kept;
    } cases[] = {{10, 30}, {30, 0}, {60, 30}};
    for (guint at = 0; at < G_N_ELEMENTS(cases); at++) {
        g_autoptr(GdDocument) document = gd_document_new("Test");
        GdSection *section = add_section(document, "Ann");
        section->most_pages = 1;
        for (int i = 0; i < cases[at].needed + 30; i++)
            gd_section_text(section, GD_STYLE_BODY, i < 30 ? "extra" : "needed")->spare = i < 30;
        g_autoptr(Pdf) pdf = pdf_of_document(document, a4);
        g_assert_cmpuint(pdf_count(pdf, "needed"), ==, cases[at].needed);
        g_assert_cmpuint(pdf_count(pdf, "extra"), ==, cases[at].kept);
    }
}

static void assert_centre(const Pdf *pdf, const char *text, guint page, double x, double y)
{
    const PdfWord *word = pdf_word(pdf, text);
    g_assert_cmpuint(word->page, ==, page);
    g_assert_cmpfloat_with_epsilon((word->left + word->right) / 2, GD_MM(x), 1);
    g_assert_cmpfloat_with_epsilon((word->top + word->bottom) / 2, GD_MM(y), 3);
}

static void test_label_sheet(void)
{
    g_autoptr(GdDocument) document = gd_document_new("Test");
    GdBlock *block = gd_section_add(add_section(document, "Ann"), GD_BLOCK_STICKERS);
    for (int i = 1; i <= 12; i++)
        gd_stickers_add(&block->items)->text = g_strdup_printf("u%d", i);
    /* Three across and four down. */
    GdPageSetup setup = a4;
    g_assert_true(gd_label_sheet_parse(&(GdLabelWords){"10x15cm", "10x20", "20", "30x30"},
                                       &setup.labels, NULL));
    setup.labels.skip = 4;
    g_autoptr(Pdf) pdf = pdf_of_document(document, setup);
    g_assert_cmpfloat_with_epsilon(pdf->size.height, GD_MM(150), 0.1);
    assert_centre(pdf, "u1", 0, 50, 60);
    assert_centre(pdf, "u8", 0, 80, 120);
    assert_centre(pdf, "u9", 1, 20, 30);

    g_autoptr(GError) error = NULL;
    setup.labels.skip = 12;
    g_assert_null(gd_pages_new(document, &setup, &error));
    test_assert_contains(error->message, "from 1 to 12");
}

static void test_cards_are_poker_size(void)
{
    g_autoptr(GdDocument) document = gd_document_new("Test");
    GdBlock *cards = gd_section_add(add_section(document, "Ann"), GD_BLOCK_CARDS);
    for (int i = 1; i <= 4; i++)
        gd_cards_add(cards)->number = g_strdup_printf("1%d7", i + 1);
    for (GdPaper paper = GD_PAPER_A4; paper <= GD_PAPER_LETTER; paper++) {
        g_autoptr(Pdf) pdf = pdf_of_document(document, (GdPageSetup){paper});
        double across = pdf_word(pdf, "137")->left - pdf_word(pdf, "127")->left;
        double down = pdf_word(pdf, "157")->top - pdf_word(pdf, "127")->top;
        g_assert_cmpfloat_with_epsilon(MIN(across, down), 2.5 * 72, 0.1);
        g_assert_cmpfloat_with_epsilon(MAX(across, down), 3.5 * 72, 0.1);
    }
}

static void test_sizes(void)
{
    GdSize size;
    g_assert_true(gd_size_parse("0,75 x 1in", &size, NULL));
    g_assert_cmpfloat(size.width, ==, 54);
    g_assert_cmpfloat(size.height, ==, 72);
    g_assert_true(gd_size_parse("25.4", &size, NULL));
    g_assert_cmpfloat_with_epsilon(size.height, 72, 0.001);
    static const char *const wrong[] = {"", "x", "3x", "-3", "nan", "1e9", "3ft", "99999", "1x2x3"};
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(gd_size_parse(wrong[i], &size, NULL));
}

static void test_words_stay_words(void)
{
    const char *hostile = "1. <script>*a*|[b](c)\n# d";
    g_autoptr(GdDocument) document = gd_document_new(hostile);
    GdSection *section = add_section(document, hostile);
    gd_section_text(section, GD_STYLE_BODY, hostile);
    gd_row_text(gd_table_row(add_table(section), GD_ROW_PLAIN), hostile);
    GdPlot *plot = gd_plot_new(hostile, hostile);
    gd_plot_add_step(plot, hostile);
    gd_series_add(gd_plot_add_series(plot, hostile), 41);
    gd_section_plot(section, plot);

    g_autofree char *html = gd_document_to_html(document);
    assert_lacks(html, "<script");
    test_assert_contains(html, "1. &lt;script&gt;*a*|[b](c)<br># d");
    test_assert_contains(html, "<circle");
    g_autofree char *markdown = gd_document_to_markdown(document);
    assert_lacks(markdown, "<script");
    test_assert_contains(markdown, "| 1\\. &lt;script&gt;\\*a\\*\\|\\[b\\](c) \\# d | 41 |\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/layout/rows-stay-whole", test_rows_stay_whole);
    test_add("/layout/giants-lose-nothing", test_giants_lose_nothing);
    test_add("/layout/a-long-word-fills-its-lines", test_a_long_word_fills_its_lines);
    test_add("/layout/any-script", test_any_script);
    test_add("/layout/right-to-left", test_right_to_left);
    test_add("/layout/missing-glyph", test_missing_glyph);
    test_add("/layout/duplex", test_duplex);
    test_add("/layout/a-continued-page-repeats-its-heading",
             test_a_continued_page_repeats_its_heading);
    test_add("/layout/spare-blocks-go-only-if-that-helps", test_spare_blocks_go_only_if_that_helps);
    test_add("/layout/label-sheet", test_label_sheet);
    test_add("/layout/cards-are-poker-size", test_cards_are_poker_size);
    test_add("/layout/sizes", test_sizes);
    test_add("/layout/words-stay-words", test_words_stay_words);
    return g_test_run();
}
