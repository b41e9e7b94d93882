#include "foot.h"

#include "state.h"

#define TALLEST 240.0
#define MOST_ROWS 3
#define PAD 5.0 /* between a line to tear along and the print */

static double set_place(GdGalley *galley, const GdSection *section, GdPlace place, double room)
{
    galley->tight = galley->in_columns = TRUE;
    GD_EACH (GdBlock, block, section->blocks)
        if (block->place == place)
            gd_galley_block(galley, block);
    if (!galley->strips->len)
        return 0;
    gd_galley_strip(galley, 0)->gap = 0;
    double height = 2 * PAD;
    for (guint i = 0; i < galley->strips->len; i++)
        height += gd_galley_strip(galley, i)->gap + gd_galley_strip(galley, i)->height;
    return height <= room ? height : 0;
}

GdFoot gd_foot_new(const GdFrame *frame)
{
    GdInk *ink = frame->pages->ink;
    GdFoot foot = {gd_galley_new(ink, frame->width), gd_galley_new(ink, frame->width / 2 - PAD)};
    foot.slip_height = set_place(&foot.slip, frame->section, GD_PLACE_SLIP, TALLEST);
    foot.once_height =
        set_place(&foot.once, frame->section, GD_PLACE_FOOT, TALLEST - foot.slip_height);
    return foot;
}

void gd_foot_clear(GdFoot *foot)
{
    gd_galley_clear(&foot->once);
    gd_galley_clear(&foot->slip);
}

gboolean gd_foot_holds(const GdFoot *foot, const GdBlock *block)
{
    return (block->place == GD_PLACE_FOOT && foot->once_height > 0) ||
           (block->place == GD_PLACE_SLIP && foot->slip_height > 0);
}

int gd_foot_most_rows(const GdFoot *foot)
{
    int rows = 1;
    while (foot->slip_height > 0 && rows < MOST_ROWS && gd_foot_height(foot, rows + 1) <= TALLEST)
        rows++;
    return rows;
}

double gd_foot_height(const GdFoot *foot, int rows)
{
    double height = foot->once_height + rows * foot->slip_height;
    return height > 0 ? height + PAD : 0;
}

static void place_galley(GdFrame *frame, const GdGalley *galley, double x, double y)
{
    for (guint i = 0; i < galley->strips->len; i++) {
        const GdStrip *strip = gd_galley_strip(galley, i);
        y += strip->gap;
        gd_frame_place(frame, (GdPlacing){strip->first, strip->end, x, y - strip->top});
        y += strip->height;
    }
}

static void place_tear(GdFrame *frame, double x, double y, double width, double height)
{
    GdInk *ink = frame->pages->ink;
    guint first = ink->marks->len;
    gd_ink_shape(ink, GD_MARK_LINE, 0, 0, width, height, GD_GREY, 0.6)->dash = 5;
    gd_frame_place(frame, (GdPlacing){first, ink->marks->len, x, y});
}

void gd_foot_place(const GdFoot *foot, GdFrame *frame, int rows)
{
    double y = frame->bottom - gd_foot_height(foot, rows) + PAD;
    double middle = frame->left + frame->width / 2;
    if (foot->once_height > 0) {
        place_tear(frame, frame->left, y, frame->width, 0);
        place_galley(frame, &foot->once, frame->left, y + PAD);
        y += foot->once_height;
    }
    for (int row = 0; row < rows && foot->slip_height > 0; row++) {
        place_tear(frame, frame->left, y, frame->width, 0);
        place_tear(frame, middle, y, 0, foot->slip_height);
        place_galley(frame, &foot->slip, frame->left, y + PAD);
        place_galley(frame, &foot->slip, middle + PAD, y + PAD);
        y += foot->slip_height;
    }
}
