#include "pages-private.h"
#include "state.h"

#include <cairo-pdf.h>

#define SMALLEST_PAGE GD_MM(70)

static GdPage *page_at(const GdPages *pages, guint index)
{
    return &g_array_index(pages->pages, GdPage, index);
}

static void page_clear(gpointer data)
{
    g_array_unref(((GdPage *)data)->placings);
}

void gd_pages_free(GdPages *pages)
{
    if (!pages)
        return;
    g_free(pages->title);
    gd_ink_free(pages->ink);
    g_array_unref(pages->pages);
    g_free(pages);
}

static const GdBlock *stickers_of(const GdSection *section)
{
    GD_EACH (GdBlock, block, section->blocks)
        if (block->kind == GD_BLOCK_STICKERS)
            return block;
    return NULL;
}

static gboolean ends_leaf(const GdDocument *document, guint index, gboolean duplex)
{
    if (index + 1 == document->sections->len)
        return FALSE;
    const GdSection *section = document->sections->pdata[index];
    const GdSection *next = document->sections->pdata[index + 1];
    if (next->new_reader)
        return duplex || document->own_sheets;
    return duplex && (next->to_cut || section->to_cut);
}

static gboolean add_section(GdPages *pages, const GdDocument *document, guint index,
                            const GdPageSetup *setup, GError **error)
{
    const GdSection *section = document->sections->pdata[index];
    const GdBlock *stickers = stickers_of(section);
    GdSize size =
        stickers && setup->labels.page.width > 0 ? setup->labels.page : gd_paper_size(setup->paper);
    if (MIN(size.width, size.height) < SMALLEST_PAGE)
        return gd_fail(error, _("A page must be at least 70 mm each way."));
    GdFrame frame = gd_frame_new(pages, section, size);
    if (section->to_cut && document->own_sheets)
        frame.backs = GD_BACKS_PATTERNED;
    else if (section->to_cut && setup->duplex)
        frame.backs = GD_BACKS_BLANK;

    guint first = pages->pages->len;
    if (!stickers)
        gd_frame_flow(&frame);
    else if (!gd_frame_stickers(&frame, stickers, setup->labels, error))
        return FALSE;
    page_at(pages, first)->new_reader = section->new_reader;
    /* Cards from the last page must not be known by their plain backs. */
    gboolean has_backs = frame.backs == GD_BACKS_PATTERNED && pages->pages->len > first + 1;
    if (has_backs || ends_leaf(document, index, setup->duplex))
        gd_frame_finish_leaf(&frame);
    return TRUE;
}

/* Takes the ink. */
static GdPages *pages_new(GdInk *ink, const GdDocument *document, const GdPageSetup *setup,
                          GError **error)
{
    g_autoptr(GdPages) pages = g_new0(GdPages, 1);
    pages->title = g_utf8_make_valid(document->title, -1);
    pages->ink = ink;
    pages->pages = g_array_new(FALSE, FALSE, sizeof(GdPage));
    g_array_set_clear_func(pages->pages, page_clear);
    for (guint i = 0; i < document->sections->len; i++)
        if (!add_section(pages, document, i, setup, error))
            return NULL;
    gd_pages_number(pages);
    return g_steal_pointer(&pages);
}

GdPages *gd_pages_new(const GdDocument *document, const GdPageSetup *setup, GError **error)
{
    return pages_new(gd_ink_new(), document, setup, error);
}

GdPages *gd_pages_new_apart(const GdDocument *document, const GdPageSetup *setup, GError **error)
{
    return pages_new(gd_ink_new_apart(), document, setup, error);
}

guint gd_pages_count(const GdPages *pages)
{
    return pages->pages->len;
}

GdSize gd_pages_size(const GdPages *pages, guint page)
{
    return page_at(pages, page)->size;
}

void gd_pages_draw(GdPages *pages, guint page, cairo_t *cr)
{
    const GArray *placings = page_at(pages, page)->placings;
    for (guint i = 0; i < placings->len; i++) {
        const GdPlacing *placing = &g_array_index(placings, GdPlacing, i);
        cairo_save(cr);
        cairo_translate(cr, placing->x, placing->y);
        gd_ink_draw(pages->ink, cr, placing->first, placing->end, FALSE);
        cairo_restore(cr);
    }
}

char *gd_pages_warning(const GdPages *pages)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (const char *at = pages->ink->missing->str; *at; at = g_utf8_next_char(at))
        g_string_append_printf(list, "%sU+%04X", list->len ? ", " : "", g_utf8_get_char(at));
    if (!list->len)
        return NULL;
    return g_strdup_printf(
        _("No installed font has a glyph for these characters, so they print as boxes: %s"),
        list->str);
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *gd_pages_to_pdf(GdPages *pages, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(collect, bytes, 1, 1);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, pages->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Guidon " GD_VERSION);
    cairo_t *cr = cairo_create(surface);
    for (guint page = 0; page < gd_pages_count(pages); page++) {
        GdSize size = gd_pages_size(pages, page);
        cairo_pdf_surface_set_size(surface, size.width, size.height);
        cairo_reset_clip(cr);
        gd_pages_draw(pages, page, cr);
        cairo_show_page(cr);
    }
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        gd_fail(error, _("The PDF could not be made: %s"), cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
