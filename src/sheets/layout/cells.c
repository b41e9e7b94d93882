/* The inside of a table's cell. */
#include "state.h"
#include "strips.h"

#define BOX 7.5
#define BOX_PITCH 9.0
#define BOX_ROW 11.0
#define GROUP_GAP 4.0
#define LONGEST_GROUP 12
#define TICK_GAP 9.0
#define RUN_IN_GAP 5.0
#define MOST_BOXES 120 /* more than anybody would tick: the number alone is printed */
#define COUNT_WIDTH 16.0
#define CHOICE_GAP 8.0
#define CHOICE_ROW 14.0
#define STICKER_GAP 4.0
#define LONGEST_WORD 90.0 /* a longer one is broken rather than starve the other columns */

static const GdType detail_type = {GD_STYLE_QUIET};

static const GdType tick_type = {.size = GD_SMALLEST_TYPE};

static int boxes_of(const GdCell *cell)
{
    int boxes = MAX(cell->boxes, 0) + MAX(cell->spare, 0);
    return boxes <= MOST_BOXES ? boxes : 0;
}

static int group_of(const GdCell *cell)
{
    return cell->group > 1 && cell->group <= LONGEST_GROUP ? cell->group : 5;
}

static double boxes_width(const GdCell *cell, int boxes)
{
    int gaps = (boxes - 1) / group_of(cell);
    return boxes * BOX_PITCH + gaps * GROUP_GAP;
}

/* The whole groups that come nearest to a length, without passing it. */
static int whole_groups(const GdCell *cell, int boxes)
{
    return MAX(boxes / group_of(cell), 1) * group_of(cell);
}

static GdType type_of_tick(const GdTick *tick)
{
    return tick->minor ? detail_type : tick_type;
}

static double tick_width(GdInk *ink, const GdTick *tick)
{
    return BOX + 3 + gd_ink_measure(ink, tick->label, type_of_tick(tick));
}

static double run_in_width(GdInk *ink, const GdCell *cell, GdType type)
{
    return gd_ink_measure(ink, cell->text, type) + RUN_IN_GAP +
           gd_ink_measure(ink, cell->detail, detail_type);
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
    if (cell->run_in && cell->detail)
        widen(&widths, 0, run_in_width(ink, cell, type));
    int boxes = boxes_of(cell);
    if (boxes) {
        double count = count_width(ink, cell, type);
        widths.least =
            MAX(widths.least, count + boxes_width(cell, MIN(boxes, whole_groups(cell, 12))));
        widen(&widths, 0, count + boxes_width(cell, MIN(boxes, whole_groups(cell, 25))));
    }
    double row = -CHOICE_GAP;
    for (guint i = 0; cell->choices && i < cell->choices->len; i++) {
        double width = gd_ink_measure(ink, cell->choices->pdata[i], type);
        row += width + CHOICE_GAP;
        widen(&widths, width, row + 1);
    }
    row = -TICK_GAP;
    for (guint i = 0; cell->ticks && i < cell->ticks->len; i++) {
        double width = tick_width(ink, cell->ticks->pdata[i]);
        row += width + TICK_GAP;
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

/* In groups, so that they can be counted at a glance. */
static double ink_boxes(GdInk *ink, const GdCell *cell, double x, double y, double width)
{
    int boxes = boxes_of(cell);
    int groups = (int)((width + GROUP_GAP + 0.01) / (group_of(cell) * BOX_PITCH + GROUP_GAP));
    int across = groups ? groups * group_of(cell) : MAX((int)(width / BOX_PITCH), 1);
    if (boxes_width(cell, boxes) <= width + 0.01)
        across = boxes;
    for (int i = 0; i < boxes; i++) {
        int row = i / across;
        double left = x + boxes_width(cell, i % across + 1) - BOX_PITCH;
        double top = y + 2 + row * BOX_ROW;
        if (i < cell->boxes)
            ink_box(ink, left, top, i >= cell->boxes - cell->ticked);
        else
            gd_ink_shape(ink, GD_MARK_BOX, left, top, BOX, BOX, GD_GREY, 0.5)->dash = 1.25F;
    }
    int rows = (boxes + across - 1) / across;
    return rows * BOX_ROW + 0.25;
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

static double ink_ticks(GdInk *ink, const GdCell *cell, double x, double y, double width)
{
    Flow flow = {width, TICK_GAP};
    for (guint i = 0; i < cell->ticks->len; i++) {
        const GdTick *tick = cell->ticks->pdata[i];
        GdSize size = {MIN(tick_width(ink, tick), width)};
        double with_minors = size.width;
        for (guint next = i + 1; !tick->minor && next < cell->ticks->len; next++) {
            const GdTick *minor = cell->ticks->pdata[next];
            if (!minor->minor)
                break;
            with_minors += TICK_GAP + tick_width(ink, minor);
        }
        if (tick->minor && flow.x > 0)
            flow.x -= TICK_GAP / 2;
        flow_make_room(&flow, MIN(with_minors, width), 0);
        if (tick->minor)
            gd_ink_shape(ink, GD_MARK_OVAL, x + flow.x, y + flow.y + 2, BOX, BOX, GD_BLACK,
                         tick->ticked ? 0 : 0.5);
        else
            ink_box(ink, x + flow.x, y + flow.y + 2, tick->ticked);
        size.height = gd_ink_text(ink, tick->label, type_of_tick(tick), x + flow.x + BOX + 3,
                                  y + flow.y, size.width - BOX - 2.9);
        flow_advance(&flow, size);
    }
    return flow.y + flow.row_height;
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
    const char *detail = cell->detail;
    if (cell->run_in && detail && run_in_width(ink, cell, type) <= width) {
        double after = gd_ink_measure(ink, cell->text, type) + RUN_IN_GAP;
        double drop = gd_type_size(type) - gd_type_size(detail_type);
        gd_ink_text(ink, g_steal_pointer(&detail), detail_type, x + after, y + drop,
                    width - after + 0.1);
    }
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
    if (cell->ticks)
        height += ink_ticks(ink, cell, x, y + height, width);
    if (cell->choices)
        height += ink_choices(ink, cell, type, x, y + height, width);
    if (cell->stickers)
        height += ink_stickers(ink, cell, x, y + height, width);
    GdType quiet = {GD_STYLE_QUIET, .align = type.align};
    return height + gd_ink_text(ink, detail, quiet, x, y + height, width);
}
