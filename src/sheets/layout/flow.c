/* Pours a section's strips into columns and pages. */
#include "foot.h"
#include "state.h"

#define GUTTER 14.0
#define ROOM_FOR_HEADINGS 160.0
#define BETWEEN_RUNS 6.0

/* Neighbouring blocks that are set to one width. */
typedef struct {
    GdGalley galley;
    int columns;
} Run;

typedef struct {
    GdFrame *frame;
    double foot;       /* kept clear on both sides of the first sheet of paper */
    gboolean counting; /* only finds how many pages it takes */
    guint pages;
    double y; /* the first free line of the page */
} Flow;

static const GdStrip *heading_at(const GdGalley *galley, int index)
{
    return &g_array_index(galley->headings, GdStrip, index);
}

static double headings_height(const GdGalley *galley, int index)
{
    if (index < 0)
        return 0;
    const GdStrip *heading = heading_at(galley, index);
    return headings_height(galley, heading->heading) + heading->height;
}

static double lead_in(const GdGalley *galley, guint index, guint from)
{
    const GdStrip *strip = gd_galley_strip(galley, index);
    return index > from ? strip->gap : headings_height(galley, strip->heading);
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
    if (!flow->counting)
        gd_frame_place(flow->frame, (GdPlacing){strip->first, strip->end, x, y - strip->top});
    return y + strip->height;
}

static double place_headings(Flow *flow, const GdGalley *galley, int index, double x)
{
    if (index < 0)
        return flow->y;
    const GdStrip *heading = heading_at(galley, index);
    return place_strip(flow, heading, x, place_headings(flow, galley, heading->heading, x));
}

/* Returns the column's foot. */
static double place_column(Flow *flow, const GdGalley *galley, guint from, guint end, double x)
{
    double y = flow->y;
    for (guint i = from; i < end; i++) {
        const GdStrip *strip = gd_galley_strip(galley, i);
        double top = i == from ? place_headings(flow, galley, strip->heading, x) : y + strip->gap;
        y = place_strip(flow, strip, x, top);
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

static void turn_page(Flow *flow)
{
    if (!flow->counting)
        gd_frame_turn(flow->frame);
    flow->pages++;
    flow->y = flow->frame->top;
}

static void pour_run(Flow *flow, const Run *run)
{
    const GdFrame *frame = flow->frame;
    const GdGalley *galley = &run->galley;
    for (guint from = 0; from < galley->strips->len;) {
        double bottom = frame->bottom - (flow->pages <= 2 ? flow->foot : 0);
        double room = bottom - flow->y;
        /* A title is never left alone on its page for the sake of a keep. */
        gboolean must = flow->y <= frame->top || (from == 0 && room > (bottom - frame->top) * 0.8);
        if (run->columns == 2)
            room = balance(galley, from, room);
        double foot = flow->y;
        for (int column = 0; column < run->columns; column++) {
            guint end = fill(galley, from, room, must && room >= bottom - flow->y);
            double x = frame->left + column * (galley->width + GUTTER);
            double own = place_column(flow, galley, from, end, x);
            foot = MAX(foot, own);
            from = end;
        }
        flow->y = foot + BETWEEN_RUNS;
        if (from < galley->strips->len)
            turn_page(flow);
    }
}

static void run_clear(gpointer data)
{
    gd_galley_clear(&((Run *)data)->galley);
}

static Run run_new(const GdFrame *frame, int columns, double foot)
{
    Run run = {gd_galley_new(frame->pages->ink, (frame->width - (columns - 1) * GUTTER) / columns),
               columns};
    run.galley.tallest = frame->bottom - frame->top - foot - ROOM_FOR_HEADINGS;
    run.galley.in_columns = columns > 1;
    run.galley.tight = columns > 1 || frame->section->tight;
    return run;
}

/* Sets the neighbours from `*at` on that have its place, and moves it past them. */
static void set_run(GArray *runs, const GdFrame *frame, const GPtrArray *blocks, guint *at,
                    double foot)
{
    GdPlace place = ((GdBlock *)blocks->pdata[*at])->place;
    Run run = run_new(frame, place == GD_PLACE_COLUMNS ? 2 : 1, foot);
    Run wide = run_new(frame, 1, foot);
    wide.galley.tight = TRUE;
    guint slip = 0;
    for (; *at < blocks->len && ((GdBlock *)blocks->pdata[*at])->place == place; (*at)++) {
        const GdBlock *block = blocks->pdata[*at];
        gboolean too_wide = place == GD_PLACE_COLUMNS && block->kind == GD_BLOCK_TABLE &&
                            !gd_galley_suits(&run.galley, block);
        gd_galley_block(too_wide ? &wide.galley : &run.galley, block);
        if (block->kind == GD_BLOCK_CUT) {
            gd_galley_bind(&run.galley, slip);
            slip = run.galley.strips->len;
        }
    }
    g_array_append_val(runs, run);
    g_array_append_val(runs, wide);
}

/* The Runs of the blocks that are no more spare than `spare`. */
static GArray *set_runs(const GdFrame *frame, const GdFoot *foot, int spare)
{
    g_autoptr(GPtrArray) blocks = g_ptr_array_new();
    GD_EACH (GdBlock, block, frame->section->blocks)
        if (block->spare <= spare && !gd_foot_holds(foot, block))
            g_ptr_array_add(blocks, block);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    g_array_set_clear_func(runs, run_clear);
    for (guint at = 0; at < blocks->len;)
        set_run(runs, frame, blocks, &at, gd_foot_height(foot, gd_foot_most_rows(foot)));
    return runs;
}

static void pour(Flow *flow, const GArray *runs)
{
    for (guint i = 0; i < runs->len; i++)
        pour_run(flow, &g_array_index(runs, Run, i));
}

static guint count_pages(GdFrame *frame, const GArray *runs, double foot)
{
    Flow flow = {frame, foot, .counting = TRUE};
    turn_page(&flow);
    pour(&flow, runs);
    return flow.pages;
}

/* Gives up as little as keeps the section to its pages, or nothing if that cannot be done. */
static GArray *set_to_fit(GdFrame *frame, const GdFoot *foot)
{
    guint most = frame->section->most_pages;
    int spare = 0;
    GD_EACH (GdBlock, block, frame->section->blocks)
        spare = MAX(spare, block->spare);
    g_autoptr(GArray) whole = set_runs(frame, foot, spare);
    if (!most || count_pages(frame, whole, gd_foot_height(foot, 1)) <= most)
        return g_steal_pointer(&whole);
    while (spare-- > 0) {
        g_autoptr(GArray) runs = set_runs(frame, foot, spare);
        if (count_pages(frame, runs, gd_foot_height(foot, 1)) <= most)
            return g_steal_pointer(&runs);
    }
    return g_steal_pointer(&whole);
}

void gd_frame_flow(GdFrame *frame)
{
    g_auto(GdFoot) foot = gd_foot_new(frame);
    g_autoptr(GArray) runs = set_to_fit(frame, &foot);
    /* Slips take up the room that would otherwise be left blank. */
    int rows = gd_foot_most_rows(&foot);
    while (rows > 1 && count_pages(frame, runs, gd_foot_height(&foot, rows)) >
                           count_pages(frame, runs, gd_foot_height(&foot, 1)))
        rows--;
    while (foot.slip_height > 0 && gd_foot_height(&foot, rows + 1) < frame->bottom / 2 &&
           count_pages(frame, runs, gd_foot_height(&foot, rows + 1)) == 1)
        rows++;
    Flow flow = {frame, gd_foot_height(&foot, rows)};
    turn_page(&flow);
    gd_foot_place(&foot, frame, rows);
    pour(&flow, runs);
}
