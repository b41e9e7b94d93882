/* Shares a table's width among its columns, and makes a strip of each row. */
#include "state.h"
#include "strips.h"

#define PAD 3.5
#define INDENT 9.0
#define DEEPEST 5
#define BLANK_WIDTH 70.0
#define READABLE 75.0     /* the narrowest that wrapped text should be */
#define ROOM 22.0         /* around figures, when there is some to spare */
#define SHORT_TABLE 260.0 /* stays on one page */

/* A column's widths, from the least it can bear to all that it could use. */
enum { NOTHING, LEAST, NATURAL, WITH_HEADING, ROOMY, BOUNDLESS, N_WANTS };

typedef struct {
    const GdColumn *column;
    double wants[N_WANTS];
    double x, width;
} Track;

typedef struct {
    GdGalley *galley;
    const GdBlock *table;
    Track *tracks;
    guint count;
    int indented; /* the column that shows a row's depth, or -1 */
} Grid;

static void grid_clear(Grid *grid)
{
    g_free(grid->tracks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grid, grid_clear)

static PangoAlignment alignment(const GdColumn *column)
{
    if (column->kind == GD_COLUMN_NUMBER)
        return PANGO_ALIGN_RIGHT;
    return column->kind == GD_COLUMN_CENTRE ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT;
}

static GdType heading_type(PangoAlignment align)
{
    return (GdType){GD_STYLE_STRONG, GD_SMALLEST_TYPE, align, .white = TRUE, .max_lines = 6};
}

static gboolean is_part(const GdRow *row)
{
    return row->kind == GD_ROW_PART || row->kind == GD_ROW_MORE;
}

static GdType cell_type(const Grid *grid, const GdRow *row, const GdCell *cell, guint column)
{
    return (GdType){
        .size = grid->galley->tight || is_part(row) ? GD_SMALLEST_TYPE : 0,
        .align = alignment(grid->tracks[column].column),
        .bold = cell->strong || row->kind == GD_ROW_GROUP || row->kind == GD_ROW_TOTAL,
    };
}

static guint span_of(const Grid *grid, const GdCell *cell, guint column)
{
    return MIN((guint)MAX(cell->span, 1), grid->count - column);
}

static double indent_of(const Grid *grid, const GdRow *row, guint column, guint span)
{
    gboolean covers = grid->indented >= (int)column && grid->indented < (int)(column + span);
    return covers ? CLAMP(row->depth, 0, DEEPEST) * INDENT : 0;
}

static void want(Track *track, int from, double width)
{
    for (int level = from; level < N_WANTS; level++)
        track->wants[level] = MAX(track->wants[level], width + 2 * PAD);
}

static void measure_row(Grid *grid, const GdRow *row)
{
    guint column = 0;
    for (guint i = 0; i < row->cells->len && column < grid->count; i++) {
        const GdCell *cell = row->cells->pdata[i];
        guint span = span_of(grid, cell, column);
        if (span == 1) {
            GdWidths widths =
                gd_cell_widths(grid->galley->ink, cell, cell_type(grid, row, cell, column));
            double indent = indent_of(grid, row, column, 1);
            want(&grid->tracks[column], LEAST, widths.least + indent);
            want(&grid->tracks[column], NATURAL, widths.natural + indent);
        }
        column += span;
    }
}

/* Whether no neighbour shares the heading over a column. */
static gboolean stands_alone(const GdBlock *table, guint index)
{
    GdColumn **columns = (GdColumn **)table->columns->pdata;
    const char *over = columns[index]->over;
    return (index == 0 || g_strcmp0(columns[index - 1]->over, over) != 0) &&
           (index + 1 == table->columns->len || g_strcmp0(columns[index + 1]->over, over) != 0);
}

static Grid grid_measure(GdGalley *galley, const GdBlock *table)
{
    guint count = table->columns->len;
    Grid grid = {galley, table, g_new0(Track, count), count, -1};
    GdType type = heading_type(PANGO_ALIGN_LEFT);
    for (guint i = 0; i < count; i++) {
        const GdColumn *column = grid.tracks[i].column = table->columns->pdata[i];
        double word = gd_ink_longest_word(galley->ink, column->heading, type);
        want(&grid.tracks[i], LEAST, MIN(word, READABLE));
        want(&grid.tracks[i], WITH_HEADING, gd_ink_measure(galley->ink, column->heading, type));
        if (stands_alone(table, i))
            want(&grid.tracks[i], NATURAL, gd_ink_measure(galley->ink, column->over, type));
        /* Room to write in comes after the room that keeps a row to one line. */
        if (column->kind == GD_COLUMN_BLANK)
            want(&grid.tracks[i], WITH_HEADING, BLANK_WIDTH);
        if (column->kind == GD_COLUMN_WIDE && grid.indented < 0)
            grid.indented = (int)i;
    }
    GD_EACH (GdRow, row, table->items)
        measure_row(&grid, row);
    for (Track *track = grid.tracks; track < grid.tracks + count; track++)
        if (track->column->kind != GD_COLUMN_NUMBER)
            want(track, ROOMY, track->wants[WITH_HEADING] - 2 * PAD + ROOM);
    return grid;
}

/* Widths between two levels of want. The narrow are satisfied first, as water fills a basin. */
static double flood(Grid *grid, int level, double depth)
{
    double x = 0;
    for (Track *track = grid->tracks; track < grid->tracks + grid->count; track++) {
        double share = track->column->kind == GD_COLUMN_WIDE ? 2 * depth : depth;
        if (level >= ROOMY)
            share = track->wants[level - 1] + depth;
        track->x = x;
        track->width = CLAMP(share, track->wants[level - 1], track->wants[level]);
        x += track->width;
    }
    return x;
}

static void grid_share(Grid *grid)
{
    double room = grid->galley->width;
    gboolean any_blank = FALSE;
    for (guint i = 0; i < grid->count; i++)
        any_blank |= grid->tracks[i].column->kind == GD_COLUMN_BLANK;
    for (guint i = 0; i < grid->count; i++) {
        GdColumnKind kind = grid->tracks[i].column->kind;
        if (kind == (any_blank ? GD_COLUMN_BLANK : GD_COLUMN_WIDE) ||
            (grid->indented < 0 && !any_blank))
            want(&grid->tracks[i], BOUNDLESS, room);
    }
    int level = LEAST;
    while (level < BOUNDLESS && flood(grid, level, G_MAXINT) < room)
        level++;
    double low = 0;
    double high = room;
    while (high - low > 0.01) {
        double middle = (low + high) / 2;
        *(flood(grid, level, middle) > room ? &high : &low) = middle;
    }
    flood(grid, level, low);
}

gboolean gd_galley_suits(GdGalley *galley, const GdBlock *table)
{
    g_auto(Grid) grid = grid_measure(galley, table);
    double needed = 0;
    for (const Track *track = grid.tracks; track < grid.tracks + grid.count; track++)
        needed += MAX(track->wants[LEAST], MIN(track->wants[NATURAL], READABLE));
    return needed <= galley->width;
}

static double span_width(const Grid *grid, guint column, guint span)
{
    const Track *last = &grid->tracks[column + span - 1];
    return last->x + last->width - grid->tracks[column].x - 2 * PAD;
}

/* The headings that several columns share. Returns their height. */
static double ink_overs(const Grid *grid, double y)
{
    double height = 0;
    for (guint column = 0, span = 1; column < grid->count; column += span) {
        const char *over = grid->tracks[column].column->over;
        for (span = 1; column + span < grid->count; span++)
            if (g_strcmp0(over, grid->tracks[column + span].column->over) != 0)
                break;
        double x = grid->tracks[column].x + PAD;
        double width = span_width(grid, column, span);
        double own =
            gd_ink_text(grid->galley->ink, over, heading_type(PANGO_ALIGN_CENTER), x, y, width);
        if (own > 0)
            gd_ink_shape(grid->galley->ink, GD_MARK_LINE, x, y + own, width, 0, GD_WHITE, 0.4);
        height = MAX(height, own > 0 ? own + 1.5 : 0);
    }
    return height;
}

/* A plain rule if there are none. Returns its index among the galley's headings. */
static int add_headings(const Grid *grid)
{
    GdGalley *galley = grid->galley;
    GdInk *ink = galley->ink;
    guint band = ink->marks->len;
    gd_ink_shape(ink, GD_MARK_BOX, 0, 0, galley->width, 0,
                 grid->table->colour ? grid->table->colour : GD_BAND, 0);
    double y = 2 + ink_overs(grid, 2);
    double height = 0;
    for (guint i = 0; i < grid->count; i++) {
        const Track *track = &grid->tracks[i];
        double own =
            gd_ink_text(ink, track->column->heading, heading_type(alignment(track->column)),
                        track->x + PAD, y, span_width(grid, i, 1));
        height = MAX(height, own);
    }
    double total = height > 0 ? y + height + 1.5 : 1;
    gd_ink_mark(ink, band)->height = total;
    gd_galley_close(galley, band, total, GD_KEEP_FIRM, galley->running);
    return gd_galley_repeat(galley, band, total);
}

static double ink_cells(const Grid *grid, const GdRow *row, double y)
{
    double height = GD_SMALLEST_TYPE;
    guint column = 0;
    for (guint i = 0; i < row->cells->len && column < grid->count; i++) {
        const GdCell *cell = row->cells->pdata[i];
        guint span = span_of(grid, cell, column);
        double indent = indent_of(grid, row, column, span);
        GdType type = cell_type(grid, row, cell, column);
        if (span > 1)
            type.align = PANGO_ALIGN_LEFT;
        double own =
            gd_cell_ink(grid->galley->ink, cell, type, grid->tracks[column].x + PAD + indent, y,
                        span_width(grid, column, span) - indent);
        height = MAX(height, own);
        column += span;
    }
    return height;
}

static double add_row(const Grid *grid, const GdRow *row, const GdRow *next, int heading)
{
    GdGalley *galley = grid->galley;
    GdInk *ink = galley->ink;
    guint first = ink->marks->len;
    double pad = galley->tight ? 1.25 : 2.25;
    gboolean continued = next && is_part(next);
    if (row->kind == GD_ROW_GROUP)
        gd_ink_shape(ink, GD_MARK_BOX, 0, 0, galley->width, 0, GD_TINT, 0);
    double top = is_part(row) ? 0 : pad;
    double height = top + ink_cells(grid, row, top) + (continued ? 0.5 : pad);
    if (row->kind == GD_ROW_GROUP)
        gd_ink_mark(ink, first)->height = height;

    gboolean closing = !next || next->kind == GD_ROW_TOTAL;
    double rule = closing ? 0.8 : 0.4;
    if (!continued)
        gd_ink_shape(ink, GD_MARK_BOX, 0, height - rule, galley->width, rule,
                     closing ? GD_BAND : GD_RULE, 0);
    gboolean kept = next && (next->kind == GD_ROW_PART || closing || row->kind == GD_ROW_GROUP);
    gd_galley_close(galley, first, height, kept ? GD_KEEP_FIRM : GD_KEEP_FREE, heading);
    return height;
}

void gd_galley_table(GdGalley *galley, const GdBlock *table)
{
    const GPtrArray *rows = table->items;
    if (!rows->len || !table->columns->len)
        return;
    g_auto(Grid) grid = grid_measure(galley, table);
    grid_share(&grid);

    guint first = galley->strips->len;
    int running = galley->running;
    gd_galley_space(galley, galley->tight ? 2 : 4);
    if (table->text)
        gd_galley_text(galley, &(GdBlock){.text = table->text,
                                          .colour = table->colour,
                                          .style = GD_STYLE_SUBHEADING,
                                          .with_next = TRUE});
    int heading = add_headings(&grid);
    double height = 0;
    for (guint i = 0; i < rows->len; i++)
        height +=
            add_row(&grid, rows->pdata[i], i + 1 < rows->len ? rows->pdata[i + 1] : NULL, heading);
    if (table->note && *table->note) {
        gd_galley_strip(galley, galley->strips->len - 1)->keep = GD_KEEP_FIRM;
        gd_galley_space(galley, 2);
        gd_galley_text(galley, &(GdBlock){.text = table->note, .style = GD_STYLE_QUIET});
    }
    galley->running = running;
    if (height < (galley->tight && !galley->in_columns ? SHORT_TABLE / 3 : SHORT_TABLE))
        gd_galley_bind(galley, first);
    gd_galley_space(galley, galley->tight ? 5 : 8);
}
