/* Rows of text cells: what every kind of roster file is read into. */
#pragma once

#include "error.h"

#define GD_MAX_ROWS (GD_MAX_UNITS + 1000) /* room for titles and totals */
#define GD_MAX_COLUMNS 256
#define GD_MAX_CELLS 4000000
#define GD_MAX_CELL_BYTES 100000

/* What the sheets of one file have used of the limits. */
typedef struct {
    gsize rows, cells, bytes;
} GdGridUse;

typedef enum { GD_ROW_ANY, GD_ROW_UNIT, GD_ROW_COMMAND, GD_ROW_NOTHING } GdRowKind;

/* What a file says of a row besides its cells. A spreadsheet says nothing. */
typedef struct {
    GdRowKind kind;
    int depth;              /* it belongs to the last command of less depth */
    gboolean count_guessed; /* the reader worked its count out, and may be wrong */
} GdRowShape;

/* What a column holds, in a sheet that a reader has made of some other kind of list. */
typedef enum {
    GD_PART_NAME,
    GD_PART_FIGURES,
    GD_PART_MEN,
    GD_PART_TYPE,
    GD_PART_COMMAND, /* the largest first */
    GD_PART_POINTS,
    GD_PART_DETAILS,
    GD_PART_GENERAL,
    GD_PART_NOTES,
    GD_PART_ASIDE, /* a note that needs its heading */
    GD_PART_VALUE, /* of a profile; the details hold it too */
} GdListPart;

typedef struct {
    int number;  /* as a spreadsheet shows it; in XML, the line */
    guint first; /* among the grid's cells */
    guint width; /* up to its last cell with something in it */
    guint typed; /* the same, with the empty cells that were written after that */
    GdRowShape shape;
} GdGridRow;

typedef struct {
    char *name;    /* of the sheet, or NULL */
    GArray *rows;  /* GdGridRow; none is empty */
    guint columns; /* in the widest row */
    GArray *parts; /* a GdListPart for each column, or NULL if the headings must tell */
    /* private */
    GPtrArray *cells;
    GStringChunk *text;
    GdGridRow open;
    gsize open_bytes;
    GdGridUse *use;
} GdGrid;

/* With a NULL `use` there are no limits. */
GdGrid *gd_grid_new(const char *name, GdGridUse *use);
void gd_grid_free(GdGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdGrid, gd_grid_free)

/* Sets a cell of the row being written, to the right of those it has. `text` may be NULL. */
gboolean gd_grid_put(GdGrid *grid, guint column, const char *text, GError **error);
/* Ends that row, which stands for `times` rows from `number` on. An empty one is dropped. */
gboolean gd_grid_end_row(GdGrid *grid, int number, guint times, GError **error);
/* Gives the row being written its shape. */
void gd_grid_shape_row(GdGrid *grid, GdRowShape shape);
/* Writes a whole row, with a cell or NULL for each of the grid's parts. */
gboolean gd_grid_add_row(GdGrid *grid, int number, const char *const *cells, GError **error);

const GdGridRow *gd_grid_row(const GdGrid *grid, guint row);
/* "" for a cell that is empty or not there, as in column -1. */
const char *gd_grid_cell(const GdGrid *grid, guint row, int column);

/* Fails for a cell of that many bytes if it is over the limit. */
gboolean gd_grid_check_length(gsize length, GError **error);
/* Fails, saying that a file holds more than GD_MAX_FILE_BYTES. */
gboolean gd_fail_too_large(GError **error);
gboolean gd_fail_too_many_units(GError **error);
/* Begins an error's message with "Row 3: ". Always returns FALSE. */
gboolean gd_fail_in_row(GError **error, int number);
