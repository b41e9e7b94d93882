/* The inside of a table's cell. */
#include "state.h"
#include "strips.h"

#define BOX 7.5
#define BOX_PITCH 9.0
#define BOX_ROW 11.0
#define FIVE_BOXES (5 * BOX_PITCH + 3)
#define MOST_BOXES 120 /* more than anybody would tick: the number alone is printed */
#define COUNT_WIDTH 16.0
#define CHOICE_GAP 14.0
#define CHOICE_ROW 17.0
#define STICKER_GAP 4.0
#define LONGEST_WORD 90.0 /* a longer one is broken rather than starve the other columns */

static const GdType detail_type = {GD_STYLE_QUIET};

static int boxes_of(const GdCell *cell)
{
    return cell->boxes <= MOST_BOXES ? MAX(cell->boxes, 0) : 0;
}

static double boxes_width(int boxes)
{
    int gaps = (boxes - 1) / 5;
    return boxes * BOX_PITCH + gaps * 3;
}

/* The room for the number that stands before the boxes. */
static double count_width(GdInk *ink, const GdCell *cell, GdType type)
{
    double width = gd_ink_measure(ink, cell->text, type) + 4;
    return *cell->text ? MAX(width, COUNT_WIDTH) : 0;
}

static GdSize sticker_size(GdInk *ink, const GdSticker *sticker)
{
    if (sticker->round)
        return (GdSize){GD_ROUND_LABEL, GD_ROUND_LABEL};
    double width = gd_ink_measure(ink, sticker->text, (GdType){GD_STYLE_STRONG, 14}) + 8;
    return (GdSize){MAX(width, GD_MM(12)), GD_MM(8)};
}

static void widen(GdWidths *widths, double least, double natural)
{
    widths->least = MAX(widths->least, MIN(least, LONGEST_WORD));
    widths->natural = MAX(widths->natural, MAX(natural, widths->least));
}

GdWidths gd_cell_widths(GdInk *ink, const GdCell *cell, GdType type)
{
    GdWidths widths = {0};
    widen(&widths, gd_ink_longest_word(ink, cell->text, type),
          gd_ink_measure(ink, cell->text, type));
    widen(&widths, gd_ink_longest_word(ink, cell->detail, detail_type),
          gd_ink_measure(ink, cell->detail, detail_type));
    int boxes = boxes_of(cell);
    if (boxes) {
        double count = count_width(ink, cell, type);
        widths.least = MAX(widths.least, count + boxes_width(MIN(boxes, 10)));
        widen(&widths, 0, count + boxes_width(boxes <= 15 ? boxes : 10));
    }
    double row = -CHOICE_GAP;
    for (guint i = 0; cell->choices && i < cell->choices->len; i++) {
        double width = gd_ink_measure(ink, cell->choices->pdata[i], type);
        row += width + CHOICE_GAP;
        widen(&widths, width, row + 1);
    }
    row = -STICKER_GAP;
    for (guint i = 0; cell->stickers && i < cell->stickers->len; i++) {
        double width = sticker_size(ink, cell->stickers->pdata[i]).width;
        row += width + STICKER_GAP;
        widen(&widths, width, row + 1);
    }
    return widths;
}

static void ink_box(GdInk *ink, double x, double y, gboolean ticked)
{
    if (ticked) {
        gd_ink_shape(ink, GD_MARK_BOX, x, y, BOX, BOX, GD_RULE, 0);
        gd_ink_shape(ink, GD_MARK_LINE, x, y, BOX, BOX, GD_BLACK, 0.7);
        gd_ink_shape(ink, GD_MARK_LINE, x + BOX, y, -BOX, BOX, GD_BLACK, 0.7);
    }
    gd_ink_shape(ink, GD_MARK_BOX, x, y, BOX, BOX, GD_BLACK, 0.5);
}

/* In fives, so that they can be counted at a glance. */
static double ink_boxes(GdInk *ink, const GdCell *cell, double x, double y, double width)
{
    int boxes = boxes_of(cell);
    int fives = (int)((width + 3.01) / FIVE_BOXES);
    int across = fives ? fives * 5 : MAX((int)(width / BOX_PITCH), 1);
    if (boxes_width(boxes) <= width + 0.01)
        across = boxes;
    for (int i = 0; i < boxes; i++) {
        int row = i / across;
        ink_box(ink, x + boxes_width(i % across + 1) - BOX_PITCH, y + 2 + row * BOX_ROW,
                i >= boxes - cell->ticked);
    }
    int rows = (boxes + across - 1) / across;
    return rows * BOX_ROW + 1;
}

/* Things set side by side, that go on to another row when one is full. */
typedef struct {
    double width, gap;
    double x, y, row_height;
} Flow;

static void flow_make_room(Flow *flow, double width, double row_gap)
{
    if (flow->x > 0 && flow->x + width > flow->width + 0.01)
        *flow = (Flow){flow->width, flow->gap, 0, flow->y + flow->row_height + row_gap};
}

static void flow_advance(Flow *flow, GdSize size)
{
    flow->x += size.width + flow->gap;
    flow->row_height = MAX(flow->row_height, size.height);
}

static double ink_choices(GdInk *ink, const GdCell *cell, GdType type, double x, double y,
                          double width)
{
    Flow flow = {width, CHOICE_GAP};
    GD_EACH (char, choice, cell->choices) {
        double natural = gd_ink_measure(ink, choice, type);
        GdSize size = {MIN(natural, width)};
        flow_make_room(&flow, size.width, 5);
        size.height = gd_ink_text(ink, choice, type, x + flow.x, y + flow.y, size.width);
        flow_advance(&flow, size);
    }
    return MAX(flow.y + flow.row_height, CHOICE_ROW);
}

static double ink_stickers(GdInk *ink, const GdCell *cell, double x, double y, double width)
{
    Flow flow = {width, STICKER_GAP};
    GD_EACH (GdSticker, sticker, cell->stickers) {
        GdSize size = sticker_size(ink, sticker);
        flow_make_room(&flow, size.width, STICKER_GAP);
        gd_sticker_ink(ink, sticker, x + flow.x, y + flow.y, size, TRUE);
        flow_advance(&flow, size);
    }
    return flow.y + flow.row_height;
}

double gd_cell_ink(GdInk *ink, const GdCell *cell, GdType type, double x, double y, double width)
{
    double height = 0;
    if (boxes_of(cell)) {
        double count = count_width(ink, cell, type);
        type.align = PANGO_ALIGN_RIGHT;
        gd_ink_text(ink, cell->text, type, x, y, count - 3.9);
        height = ink_boxes(ink, cell, x + count, y, width - count);
        type.align = PANGO_ALIGN_LEFT;
    } else {
        height = gd_ink_text(ink, cell->text, type, x, y, width);
    }
    if (cell->choices)
        height += ink_choices(ink, cell, type, x, y + height, width);
    if (cell->stickers)
        height += ink_stickers(ink, cell, x, y + height, width);
    GdType detail = {GD_STYLE_QUIET, .align = type.align};
    return height + gd_ink_text(ink, cell->detail, detail, x, y + height, width);
}
