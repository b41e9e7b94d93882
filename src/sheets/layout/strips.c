#include "strips.h"
#include "plot-drawing.h"

#define INDENT 12.0
#define PLOT_HEIGHT 180.0
#define PICTURE_HEIGHT 290.0
#define QR_SIZE 76.0
#define SLICE 40.0

GdGalley gd_galley_new(GdInk *ink, double width)
{
    return (GdGalley){ink,
                      g_array_new(FALSE, FALSE, sizeof(GdStrip)),
                      width,
                      G_MAXINT,
                      .headings = g_array_new(FALSE, FALSE, sizeof(GdStrip)),
                      .running = -1};
}

void gd_galley_clear(GdGalley *galley)
{
    g_array_unref(galley->strips);
    g_array_unref(galley->headings);
}

GdStrip *gd_galley_strip(const GdGalley *galley, guint index)
{
    return &g_array_index(galley->strips, GdStrip, index);
}

void gd_galley_space(GdGalley *galley, double gap)
{
    galley->gap = MAX(galley->gap, gap);
}

static GdStrip *append(GdGalley *galley, GdStrip strip)
{
    strip.gap = galley->gap;
    galley->gap = 0;
    g_array_append_val(galley->strips, strip);
    return gd_galley_strip(galley, galley->strips->len - 1);
}

static int compare_tops(gconstpointer a, gconstpointer b, gpointer data)
{
    const GdMark *one = a;
    const GdMark *other = b;
    return (one->y > other->y) - (one->y < other->y);
}

/* Cuts a strip that no page could hold between its lines. */
static GdStrip *append_slices(GdGalley *galley, GdStrip whole)
{
    GdInk *ink = galley->ink;
    g_qsort_with_data(gd_ink_mark(ink, whole.first), (int)(whole.end - whole.first), sizeof(GdMark),
                      compare_tops, NULL);
    GdStrip slice = {.first = whole.first, .heading = whole.heading};
    double bottom = 0;
    for (guint i = whole.first; i < whole.end; i++) {
        GdMark *mark = gd_ink_mark(ink, i);
        if (mark->y - slice.top > SLICE) {
            slice.end = i;
            slice.height = mark->y - slice.top;
            slice.overhang = MAX(bottom - mark->y, 0);
            append(galley, slice);
            slice = (GdStrip){.first = i, .top = mark->y, .heading = whole.heading};
        }
        if (mark->kind == GD_MARK_BOX)
            mark->height = MIN(mark->height, SLICE);
        bottom = MAX(bottom, mark->y + mark->height);
    }
    whole.first = slice.first;
    whole.top = slice.top;
    whole.height -= slice.top;
    return append(galley, whole);
}

GdStrip *gd_galley_close(GdGalley *galley, guint first, double height, GdKeep keep, int heading)
{
    GdStrip strip = {first, galley->ink->marks->len, .height = height, .keep = keep,
                     .heading = heading};
    return height > galley->tallest ? append_slices(galley, strip) : append(galley, strip);
}

int gd_galley_repeat(GdGalley *galley, guint first, double height)
{
    GdStrip strip = {first, galley->ink->marks->len, .height = height, .heading = galley->running};
    g_array_append_val(galley->headings, strip);
    return (int)galley->headings->len - 1;
}

void gd_galley_bind(GdGalley *galley, guint first)
{
    for (guint i = first; i + 1 < galley->strips->len; i++) {
        GdStrip *strip = gd_galley_strip(galley, i);
        strip->keep = MAX(strip->keep, GD_KEEP_RATHER);
    }
}

/* A strip for each line, leaving no single line alone on a page. */
static GdStrip *append_lines(GdGalley *galley, guint first, guint first_line, gboolean with_next)
{
    GdStrip *last = NULL;
    guint end = galley->ink->marks->len;
    for (guint i = first_line; i < end; i++) {
        const GdMark *line = gd_ink_mark(galley->ink, i);
        GdKeep keep = i == first_line || i + 2 == end ? GD_KEEP_FIRM : GD_KEEP_FREE;
        if (i + 1 == end)
            keep = with_next ? GD_KEEP_FIRM : GD_KEEP_FREE;
        last = append(galley, (GdStrip){i == first_line ? first : i, i + 1, line->y, line->height,
                                        .keep = keep, .heading = galley->running});
    }
    return last;
}

static void underline(GdGalley *galley, GdStrip *strip, double thickness, guint32 colour)
{
    gd_ink_shape(galley->ink, GD_MARK_BOX, 0, strip->top + strip->height + 1, galley->width,
                 thickness, colour, 0);
    strip->end++;
    strip->height += 1 + thickness;
}

/* What a page says first if it continues this heading. Columns do without. */
static void start_running(GdGalley *galley, const GdBlock *heading)
{
    gboolean under = heading->style == GD_STYLE_SUBHEADING && galley->part;
    g_autofree char *path =
        under ? g_strdup_printf("%s · %s", galley->part->text, heading->text) : NULL;
    g_autofree char *words = g_strdup_printf(_("%s (continued)"), path ? path : heading->text);
    guint first = galley->ink->marks->len;
    GdType type = {GD_STYLE_SUBHEADING, .max_lines = 1, .colour = heading->colour};
    double height = gd_ink_text(galley->ink, words, type, 0, 0, galley->width);
    galley->running = gd_galley_repeat(galley, first, height + 2);
    if (heading->style == GD_STYLE_HEADING)
        galley->part = heading;
}

void gd_galley_text(GdGalley *galley, const GdBlock *block)
{
    static const double above[GD_N_STYLES] = {
        [GD_STYLE_STRONG] = 3, [GD_STYLE_HEADING] = 12, [GD_STYLE_SUBHEADING] = 8};
    GdInk *ink = galley->ink;
    GdType type = {block->style, .colour = block->colour};
    if (block->style >= GD_STYLE_TITLE)
        galley->running = -1;
    if (galley->tight && block->style < GD_STYLE_LEAD)
        type.size = GD_SMALLEST_TYPE;
    double indent = CLAMP(block->depth, 0, 8) * INDENT;
    guint first = ink->marks->len;
    if (indent > 0)
        gd_ink_text(ink, block->marker,
                    (GdType){GD_STYLE_QUIET, .align = PANGO_ALIGN_RIGHT, .max_lines = 1}, 0, 0.5,
                    indent - 4);
    guint first_line = ink->marks->len;
    gd_ink_emphasised(ink, block->text, block->emphasis, type, indent, 0, galley->width - indent);

    gd_galley_space(galley, above[block->style] * (galley->tight ? 0.7 : 1) +
                                (block->marker && !galley->tight));
    GdStrip *last = append_lines(galley, first, first_line, block->with_next);
    guint32 rule = block->colour ? block->colour : GD_ACCENT;
    if (last && block->style == GD_STYLE_TITLE)
        underline(galley, last, 2, rule);
    else if (last && block->style == GD_STYLE_HEADING)
        underline(galley, last, 0.5, rule);
    if (block->style > GD_STYLE_TITLE && !galley->in_columns)
        start_running(galley, block);
    if (block->depth)
        return;
    if (block->style == GD_STYLE_TITLE)
        gd_galley_space(galley, galley->tight ? 4 : 8);
    else if (block->style == GD_STYLE_SUBHEADING)
        gd_galley_space(galley, 1);
    else
        gd_galley_space(galley, galley->tight ? 2.5 : 4);
}

static void add_cut(GdGalley *galley)
{
    guint first = galley->ink->marks->len;
    gd_ink_shape(galley->ink, GD_MARK_LINE, 0, 0.5, galley->width, 0, GD_GREY, 0.6)->dash = 5;
    gd_galley_space(galley, 14);
    gd_galley_close(galley, first, 1, GD_KEEP_FREE, -1);
    gd_galley_space(galley, 14);
}

static void add_plot(GdGalley *galley, const GdPlot *plot)
{
    guint first = galley->ink->marks->len;
    gd_ink_plot(galley->ink, plot, galley->width, PLOT_HEIGHT);
    gd_galley_space(galley, 4);
    gd_galley_close(galley, first, PLOT_HEIGHT, GD_KEEP_FREE, galley->running);
    gd_galley_space(galley, 6);
}

static void add_picture(GdGalley *galley, const GdBlock *block)
{
    GdInk *ink = galley->ink;
    guint first = ink->marks->len;
    double height = gd_ink_picture(ink, block->picture, galley->width, PICTURE_HEIGHT) + 2;
    GdType caption = {GD_STYLE_ASIDE, .align = PANGO_ALIGN_CENTER, .max_lines = 3};
    height += gd_ink_text(ink, block->text, caption, 0, height, galley->width);
    gd_galley_space(galley, 4);
    append(galley, (GdStrip){first, ink->marks->len, .height = height, .heading = galley->running});
    gd_galley_space(galley, 6);
}

static void add_qr(GdGalley *galley, const GdBlock *block)
{
    GdInk *ink = galley->ink;
    guint first = ink->marks->len;
    gd_ink_qr(ink, block->note, QR_SIZE);
    gd_ink_text(ink, block->text, (GdType){GD_STYLE_ASIDE, .max_lines = 4}, QR_SIZE + 4,
                QR_SIZE / 3, galley->width - QR_SIZE - 4);
    append(galley,
           (GdStrip){first, ink->marks->len, .height = QR_SIZE, .heading = galley->running});
}

void gd_galley_block(GdGalley *galley, const GdBlock *block)
{
    switch (block->kind) {
    case GD_BLOCK_TEXT:
        gd_galley_text(galley, block);
        break;
    case GD_BLOCK_TABLE:
        gd_galley_table(galley, block);
        break;
    case GD_BLOCK_PLOT:
        add_plot(galley, block->plot);
        break;
    case GD_BLOCK_PICTURE:
        add_picture(galley, block);
        break;
    case GD_BLOCK_QR:
        add_qr(galley, block);
        break;
    case GD_BLOCK_CUT:
        add_cut(galley);
        break;
    case GD_BLOCK_CARDS:
        gd_galley_cards(galley, block);
        break;
    case GD_BLOCK_STICKERS: /* they have pages of their own */
        break;
    }
}
