/* A long turn log, from the journal to a PDF, against PangoCairo drawing the same words alone. */
#include "bench.h"
#include "pages.h"
#include "sheet.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#define PAGES 200
#define ROUNDS 5

static guint count_pages(GdGame *game, const GdSheetJob *job)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdDocument) document = gd_sheet_compose(game, job, &error);
    bench_check(error);
    g_autoptr(GdPages) pages = gd_pages_new(document, &job->setup, &error);
    bench_check(error);
    return gd_pages_count(pages);
}

/* Shots that all miss, so that the battle never ends, with a card and a note now and then. */
static guint fill_log(GdGame *game, const GdSheetJob *job)
{
    guint pages = 0;
    while (pages < PAGES) {
        for (guint i = 0; i < (PAGES - pages) * 4 + 4; i++) {
            g_autofree char *shot =
                g_strdup_printf("fire unit=np%u target=a%u range=%u --dice 4,5,6 --overrule",
                                i % 12 + 1, i % 2 + 1, 110 + i % 90);
            bench_do(game, shot);
            if (i % 10 == 0)
                bench_do(game, "note text='The line holds along the creek, for now.'");
            if (i % 4 == 0)
                bench_do(game, "next --overrule");
        }
        pages = count_pages(game, job);
    }
    return pages;
}

/* The log's paragraphs, shared out evenly: one string for each page. */
static GPtrArray *words_by_page(GdGame *game, const GdSheetJob *job, guint pages)
{
    g_autoptr(GdDocument) document = gd_sheet_compose(game, job, NULL);
    const GPtrArray *blocks = ((GdSection *)document->sections->pdata[0])->blocks;
    GPtrArray *all = g_ptr_array_new_with_free_func(g_free);
    for (guint page = 0, at = 0; page < pages; page++) {
        GString *words = g_string_new(NULL);
        for (; at < (guint64)blocks->len * (page + 1) / pages; at++) {
            const GdBlock *block = blocks->pdata[at];
            if (block->text)
                g_string_append_printf(words, "%s %s\n", block->marker ? block->marker : "",
                                       block->text);
        }
        g_ptr_array_add(all, g_string_free(words, FALSE));
    }
    return all;
}

/* The least that Pango could do: one font, and one layout for each page. */
static void draw_bare(const GPtrArray *words, GdSize size)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create(bench_path("bare.pdf"), size.width, size.height);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    PangoFontDescription *font = pango_font_description_from_string("Nimbus Sans,sans-serif 9px");
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(layout, pango_units_from_double(size.width - 2 * GD_MARGIN));
    GD_EACH (char, page, words) {
        pango_layout_set_text(layout, page, -1);
        cairo_move_to(cr, GD_MARGIN, GD_MARGIN);
        pango_cairo_show_layout(cr, layout);
        cairo_show_page(cr);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

void bench_print(void)
{
    g_autoptr(GdGame) game = bench_game(bench_path("print.guidon"), "big-hole");
    GdSheetJob job = gd_sheet_job("log");
    guint pages = fill_log(game, &job);
    g_autoptr(GPtrArray) words = words_by_page(game, &job, pages);
    g_autoptr(GArray) ours = bench_samples_new();
    g_autoptr(GArray) bare = bench_samples_new();
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *warning = NULL;
        double start = bench_now();
        gd_sheet_save(game, &job, bench_path("log.pdf"), &warning, &error);
        bench_sample(ours, start);
        bench_check(error);
        start = bench_now();
        draw_bare(words, gd_paper_size(job.setup.paper));
        bench_sample(bare, start);
    }
    g_autofree char *name = g_strdup_printf("a log of %u pages, journal to PDF", pages);
    double baseline = pages * 1000 / bench_percentile(bare, 50);
    bench_report((BenchFigure){name, pages * 1000 / bench_percentile(ours, 50), "pages/s",
                               "bare PangoCairo", baseline, "at least half", baseline / 2, TRUE});
}
