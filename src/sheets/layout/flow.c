/* Pours a section's strips into columns and pages. */
#include "pages-private.h"
#include "state.h"

#define GUTTER 14.0
#define ROOM_FOR_HEADINGS 160.0

typedef struct {
    GdFrame *frame;
    GdGalley galley;
    double y; /* the first free line of the page */
} Flow;

static double lead_in(const GdGalley *galley, guint index, guint from)
{
    const GdStrip *strip = gd_galley_strip(galley, index);
    if (index > from)
        return strip->gap;
    return strip->heading >= 0 ? gd_galley_strip(galley, strip->heading)->height : 0;
}

/* Where a column that starts at `from` ends. One that `must` take something breaks its keeps. */
static guint fill(const GdGalley *galley, guint from, double room, gboolean must)
{
    guint breaks[] = {[GD_KEEP_FREE] = from, [GD_KEEP_RATHER] = from, [GD_KEEP_FIRM] = from + 1};
    double y = 0;
    for (guint i = from; i < galley->strips->len; i++) {
        const GdStrip *strip = gd_galley_strip(galley, i);
        y += lead_in(galley, i, from) + strip->height;
        if (y + strip->overhang <= room) {
            breaks[strip->keep] = i + 1;
            continue;
        }
        for (guint keep = GD_KEEP_FREE; must && keep < G_N_ELEMENTS(breaks); keep++)
            if (breaks[keep] > from)
                return breaks[keep];
        return breaks[GD_KEEP_FREE];
    }
    return galley->strips->len;
}

static double place_strip(Flow *flow, const GdStrip *strip, double x, double y)
{
    gd_frame_place(flow->frame, (GdPlacing){strip->first, strip->end, x, y - strip->top});
    return y + strip->height;
}

/* Returns the column's foot. */
static double place_column(Flow *flow, guint from, guint end, double x)
{
    double y = flow->y;
    for (guint i = from; i < end; i++) {
        const GdStrip *strip = gd_galley_strip(&flow->galley, i);
        if (i == from && strip->heading >= 0)
            place_strip(flow, gd_galley_strip(&flow->galley, strip->heading), x, y);
        y = place_strip(flow, strip, x, y + lead_in(&flow->galley, i, from));
    }
    return y;
}

static gboolean two_columns_hold(const GdGalley *galley, guint from, double room)
{
    return fill(galley, fill(galley, from, room, FALSE), room, FALSE) == galley->strips->len;
}

/* The shortest two columns that hold all the rest, or else the whole room. */
static double balance(const GdGalley *galley, guint from, double room)
{
    if (!two_columns_hold(galley, from, room))
        return room;
    for (double low = 0; room - low > 1;) {
        double middle = (low + room) / 2;
        *(two_columns_hold(galley, from, middle) ? &room : &low) = middle;
    }
    return room;
}

static void pour(Flow *flow, int columns)
{
    GdFrame *frame = flow->frame;
    GdGalley *galley = &flow->galley;
    for (guint from = 0; from < galley->strips->len;) {
        double room = frame->bottom - flow->y;
        /* A title is never left alone on its page for the sake of a keep. */
        gboolean must =
            flow->y <= frame->top || (from == 0 && room > (frame->bottom - frame->top) * 0.8);
        if (columns == 2)
            room = balance(galley, from, room);
        double foot = flow->y;
        for (int column = 0; column < columns; column++) {
            guint end = fill(galley, from, room, must && room >= frame->bottom - flow->y);
            double own =
                place_column(flow, from, end, frame->left + column * (galley->width + GUTTER));
            foot = MAX(foot, own);
            from = end;
        }
        flow->y = foot + 8;
        if (from < galley->strips->len) {
            gd_frame_turn(frame);
            flow->y = frame->top;
        }
    }
    g_array_set_size(galley->strips, 0);
}

static void set_blocks(GdGalley *galley, const GPtrArray *blocks)
{
    guint slip = 0;
    GD_EACH (GdBlock, block, blocks) {
        gd_galley_block(galley, block);
        if (block->kind == GD_BLOCK_CUT) {
            gd_galley_bind(galley, slip);
            slip = galley->strips->len;
        }
    }
}

static void pour_blocks(Flow *flow, const GPtrArray *blocks, int columns)
{
    flow->galley.width = (flow->frame->width - (columns - 1) * GUTTER) / columns;
    set_blocks(&flow->galley, blocks);
    pour(flow, columns);
}

static void pour_in_columns(Flow *flow, const GPtrArray *blocks)
{
    g_autoptr(GPtrArray) title = g_ptr_array_new();
    g_autoptr(GPtrArray) narrow = g_ptr_array_new();
    g_autoptr(GPtrArray) wide = g_ptr_array_new();
    flow->galley.tight = TRUE;
    flow->galley.width = (flow->frame->width - GUTTER) / 2;
    GD_EACH (GdBlock, block, blocks) {
        if (block->kind == GD_BLOCK_TABLE)
            g_ptr_array_add(gd_galley_suits(&flow->galley, block) ? narrow : wide, block);
        else
            g_ptr_array_add(narrow->len || wide->len ? narrow : title, block);
    }
    pour_blocks(flow, title, 1);
    pour_blocks(flow, narrow, 2);
    pour_blocks(flow, wide, 1);
}

void gd_frame_flow(GdFrame *frame)
{
    g_autoptr(GArray) strips = g_array_new(FALSE, FALSE, sizeof(GdStrip));
    GdGalley galley = {frame->pages->ink, strips,
                       .tallest = frame->bottom - frame->top - ROOM_FOR_HEADINGS};
    Flow flow = {frame, galley, frame->top};
    gd_frame_turn(frame);
    if (frame->section->two_columns)
        pour_in_columns(&flow, frame->section->blocks);
    else
        pour_blocks(&flow, frame->section->blocks, 1);
}
