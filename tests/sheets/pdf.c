#include "pdf.h"
#include "files.h"

#include <string.h>

static char *run_tool(const char *tool, const char *path, const char *after)
{
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *line = g_strjoin(" ", tool, quoted, after, NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *complaints = NULL;
    char *output = NULL;
    int status = 0;
    g_spawn_command_line_sync(line, &output, &complaints, &status, &error);
    g_assert_no_error(error);
    g_assert_cmpint(status, ==, 0);
    g_assert_cmpstr(complaints, ==, "");
    return output;
}

static double attribute(const char *element, const char *name)
{
    return g_ascii_strtod(strstr(element, name) + strlen(name) + strlen("=\""), NULL);
}

static void word_free(gpointer data)
{
    g_free(((PdfWord *)data)->text);
    g_free(data);
}

static void read_words(Pdf *pdf)
{
    g_autofree char *xml = run_tool("pdftotext -raw -bbox", pdf->path, "-");
    g_auto(GStrv) lines = g_strsplit(xml, "\n", -1);
    guint page = 0;
    for (char **line = lines; *line; line++) {
        if (strstr(*line, "<page "))
            pdf->size = (GdSize){attribute(*line, "width"), attribute(*line, "height")};
        page += strstr(*line, "</page>") != NULL;
        if (!strstr(*line, "<word "))
            continue;
        const char *text = strchr(*line, '>') + 1;
        PdfWord word = {g_strndup(text, strcspn(text, "<")),
                        page,
                        attribute(*line, "xMin"),
                        attribute(*line, "yMin"),
                        attribute(*line, "xMax"),
                        attribute(*line, "yMax")};
        g_ptr_array_add(pdf->words, g_memdup2(&word, sizeof word));
    }
}

Pdf *pdf_read(const char *path)
{
    Pdf *pdf = g_new0(Pdf, 1);
    pdf->path = g_strdup(path);
    pdf->pages = g_ptr_array_new_with_free_func(g_free);
    pdf->words = g_ptr_array_new_with_free_func(word_free);
    pdf->text = g_strdelimit(run_tool("pdftotext -raw", path, "-"), "\n", ' ');
    g_auto(GStrv) pages = g_strsplit(pdf->text, "\f", -1);
    for (char **page = pages; page[0] && page[1]; page++)
        g_ptr_array_add(pdf->pages, g_strdup(*page));
    read_words(pdf);
    return pdf;
}

static const char *next_path(void)
{
    static int count;
    g_autofree char *name = g_strdup_printf("%d.pdf", ++count);
    return test_path(name);
}

Pdf *pdf_of_document(const GdDocument *document, GdPageSetup setup)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdPages) pages = gd_pages_new(document, &setup, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) bytes = gd_pages_to_pdf(pages, &error);
    g_assert_no_error(error);
    const char *path = next_path();
    g_assert_true(
        gd_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
    return pdf_read(path);
}

Pdf *pdf_of_job(GdGame *game, GdSheetJob job)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdDocument) document = gd_sheet_compose(game, &job, &error);
    g_assert_no_error(error);
    return pdf_of_document(document, job.setup);
}

Pdf *pdf_of_sheet(GdGame *game, const char *sheet, const char *viewer)
{
    GdSheetJob job = gd_sheet_job(sheet);
    job.viewer = viewer;
    return pdf_of_job(game, job);
}

char *markdown_of_job(GdGame *game, GdSheetJob job)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdDocument) document = gd_sheet_compose(game, &job, &error);
    g_assert_no_error(error);
    return gd_document_to_markdown(document);
}

char *markdown_of_sheet(GdGame *game, const char *sheet, const char *viewer)
{
    GdSheetJob job = gd_sheet_job(sheet);
    job.viewer = viewer;
    return markdown_of_job(game, job);
}

void pdf_free(Pdf *pdf)
{
    g_free(pdf->path);
    g_free(pdf->text);
    g_ptr_array_unref(pdf->pages);
    g_ptr_array_unref(pdf->words);
    g_free(pdf);
}

const PdfWord *pdf_word(const Pdf *pdf, const char *text)
{
    GD_EACH (PdfWord, word, pdf->words)
        if (g_str_equal(word->text, text))
            return word;
    g_error("No word “%s” in: %s", text, pdf->text);
}

guint pdf_count(const Pdf *pdf, const char *part)
{
    guint count = 0;
    for (const char *at = strstr(pdf->text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

char *pdf_reading(const Pdf *pdf)
{
    return run_tool("pdftotext", pdf->path, "-");
}

char *pdf_metadata(const Pdf *pdf)
{
    g_autofree char *all = run_tool("pdfinfo", pdf->path, NULL);
    g_autoptr(GRegex) varying =
        g_regex_new("^(CreationDate|File size):.*$", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(varying, all, -1, 0, "", 0, NULL);
}

static void assert_large_enough(const Pdf *pdf)
{
    g_autofree char *xml = run_tool("pdftohtml -xml -stdout -i -q -zoom 3", pdf->path, NULL);
    g_assert_nonnull(strstr(xml, "<fontspec"));
    for (const char *font = strstr(xml, "<fontspec"); font; font = strstr(font + 1, "<fontspec"))
        g_assert_cmpfloat(attribute(font, "size"), >=, 9 * 3);
}

/* A word's box is taller than its letters, so lines may share up to half of it. */
static gboolean overlap(const PdfWord *a, const PdfWord *b)
{
    double least = MIN(a->bottom - a->top, b->bottom - b->top);
    return MIN(a->right, b->right) - MAX(a->left, b->left) > 1 &&
           MIN(a->bottom, b->bottom) - MAX(a->top, b->top) > least / 2;
}

void pdf_assert_well_set(const Pdf *pdf)
{
    assert_large_enough(pdf);
    GD_EACH (PdfWord, word, pdf->words) {
        if (word->left < GD_MARGIN || word->top < GD_MARGIN ||
            word->right > pdf->size.width - GD_MARGIN ||
            word->bottom > pdf->size.height - GD_MARGIN)
            g_error("“%s” is in the margin of page %u of %s", word->text, word->page + 1,
                    pdf->path);
        for (guint i = word_at + 1; i < pdf->words->len; i++) {
            const PdfWord *other = pdf->words->pdata[i];
            if (other->page != word->page)
                break;
            if (overlap(word, other))
                g_error("“%s” overlaps “%s” on page %u of %s", word->text, other->text,
                        word->page + 1, pdf->path);
        }
    }
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        g_error("“%s” should not be in: %s", part, text);
}
