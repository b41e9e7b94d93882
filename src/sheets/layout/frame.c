/* What every page carries: the game, whom it is for, the turn and its number. */
#include "pages-private.h"

#define EDGE (GD_MARGIN + 1.5) /* some letters reach outside their line */
#define NUMBER_WIDTH 100.0
#define CLEARANCE 9.0
#define PATTERN_ACROSS 3
#define PATTERN_PITCH 45.0

static GdPage *last_page(const GdPages *pages)
{
    return &g_array_index(pages->pages, GdPage, pages->pages->len - 1);
}

static double ink_header(GdInk *ink, const GdSection *section, double width)
{
    g_autofree char *reader = g_strdup_printf(_("For: %s"), section->reader);
    GdType right = {GD_STYLE_STRONG, GD_SMALLEST_TYPE, PANGO_ALIGN_RIGHT, .max_lines = 4};
    GdType left = {GD_STYLE_QUIET, .bold = TRUE, .max_lines = 4};
    double natural = gd_ink_measure(ink, reader, right);
    double split = width - MIN(natural, width / 2);
    double game = gd_ink_text(ink, section->game, left, 0, 0, split - 12);
    double whom = gd_ink_text(ink, reader, right, split, 0, width - split);
    double height = MAX(game, whom) + 1;
    gd_ink_shape(ink, GD_MARK_LINE, 0, height, width, 0, GD_RULE, 0.5);
    return height;
}

GdFrame gd_frame_new(GdPages *pages, const GdSection *section, GdSize size)
{
    GdInk *ink = pages->ink;
    GdFrame frame = {pages, section, size, .left = EDGE, .width = size.width - 2 * EDGE};
    guint first = ink->marks->len;
    frame.top = EDGE + ink_header(ink, section, frame.width) + CLEARANCE;
    frame.header = (GdPlacing){first, ink->marks->len, EDGE, EDGE};

    first = ink->marks->len;
    g_autofree char *words = g_strdup_printf("%s · %s", section->title, section->when);
    double height = gd_ink_text(ink, words, (GdType){GD_STYLE_QUIET, .max_lines = 3}, 0, 0,
                                frame.width - NUMBER_WIDTH);
    gd_ink_shape(ink, GD_MARK_LINE, 0, -2, frame.width, 0, GD_RULE, 0.5);
    frame.footer = (GdPlacing){first, ink->marks->len, EDGE, size.height - EDGE - height};
    frame.bottom = frame.footer.y - CLEARANCE;
    return frame;
}

void gd_frame_place(GdFrame *frame, GdPlacing placing)
{
    g_array_append_val(last_page(frame->pages)->placings, placing);
}

static void add_page(GdFrame *frame)
{
    GdPage page = {frame->size, g_array_new(FALSE, FALSE, sizeof(GdPlacing)), frame->footer.y};
    g_array_append_val(frame->pages->pages, page);
    gd_frame_place(frame, frame->header);
    gd_frame_place(frame, frame->footer);
}

/* The game's name all over, so that the two sides need not line up. */
static void ink_pattern(const GdFrame *frame)
{
    GdType type = {GD_STYLE_QUIET, .align = PANGO_ALIGN_CENTER, .max_lines = 1, .colour = GD_RULE};
    double width = frame->width / PATTERN_ACROSS;
    int rows = (int)((frame->bottom - frame->top) / PATTERN_PITCH);
    for (int row = 1; row < rows; row++) {
        int stagger = row % 2;
        for (int i = 0; i < PATTERN_ACROSS - stagger; i++)
            gd_ink_text(frame->pages->ink, frame->section->game, type, (i + stagger * 0.5) * width,
                        row * PATTERN_PITCH, width - CLEARANCE);
    }
}

void gd_frame_finish_leaf(GdFrame *frame)
{
    if (frame->pages->pages->len % 2 == 0)
        return;
    GdInk *ink = frame->pages->ink;
    guint first = ink->marks->len;
    add_page(frame);
    gboolean patterned = frame->backs == GD_BACKS_PATTERNED;
    gd_ink_text(
        ink, patterned ? _("This is the back of the page before.") : _("This side is left blank."),
        (GdType){GD_STYLE_QUIET}, 0, 0, frame->width);
    if (patterned)
        ink_pattern(frame);
    gd_frame_place(frame,
                   (GdPlacing){first, ink->marks->len, frame->left, frame->top - CLEARANCE + 2});
}

void gd_frame_turn(GdFrame *frame)
{
    if (frame->backs != GD_BACKS_NONE)
        gd_frame_finish_leaf(frame);
    add_page(frame);
}

static void number_page(GdInk *ink, GdPage *page, guint number, guint count)
{
    if (page->footer_y < 0)
        return;
    g_autofree char *words = g_strdup_printf(_("Page %u of %u"), number, count);
    guint first = ink->marks->len;
    gd_ink_text(ink, words, (GdType){GD_STYLE_QUIET, .align = PANGO_ALIGN_RIGHT, .max_lines = 1}, 0,
                0, NUMBER_WIDTH);
    GdPlacing placing = {first, ink->marks->len, page->size.width - EDGE - NUMBER_WIDTH,
                         page->footer_y};
    g_array_append_val(page->placings, placing);
}

/* Each reader's pages count from 1, which also tells him nothing of the others'. */
void gd_pages_number(GdPages *pages)
{
    GdPage *all = (GdPage *)(gpointer)pages->pages->data;
    for (guint first = 0, end = 1; first < pages->pages->len; first = end++) {
        while (end < pages->pages->len && !all[end].new_reader)
            end++;
        for (guint i = first; i < end; i++)
            number_page(pages->ink, &all[i], i - first + 1, end - first);
    }
}
