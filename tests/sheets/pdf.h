/* Reads a PDF back with poppler's tools. */
#pragma once

#include "output.h"
#include "pages.h"
#include "sheet.h"
#include "support.h"

typedef struct {
    char *text;
    guint page;
    double left, top, right, bottom;
} PdfWord;

typedef struct {
    char *path;
    GPtrArray *pages; /* the words of each, in the order drawn, with one space between */
    char *text;       /* of them all */
    GPtrArray *words;
    GdSize size;
} Pdf;

Pdf *pdf_read(const char *path);
Pdf *pdf_of_document(const GdDocument *document, GdPageSetup setup);
Pdf *pdf_of_job(GdGame *game, GdSheetJob job);
/* On A4, as things stand. */
Pdf *pdf_of_sheet(GdGame *game, const char *sheet, const char *viewer);
/* The same sheet as Markdown, which is quicker to read back. */
char *markdown_of_job(GdGame *game, GdSheetJob job);
char *markdown_of_sheet(GdGame *game, const char *sheet, const char *viewer);
void pdf_free(Pdf *pdf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, pdf_free)

/* The first that is just that, which there must be. */
const PdfWord *pdf_word(const Pdf *pdf, const char *text);
guint pdf_count(const Pdf *pdf, const char *part);
/* The text in the order that a person would read it. */
char *pdf_reading(const Pdf *pdf);
/* All that pdfinfo shows but the date and the size. */
char *pdf_metadata(const Pdf *pdf);
/* Inside the margins, never overlapping, at 9 points or more. */
void pdf_assert_well_set(const Pdf *pdf);
void assert_lacks(const char *text, const char *part);
