/* CSV and TSV. */
#include "cell.h"
#include "readers.h"

#include <csv.h>

#define CHUNK 16384
#define SAMPLE_BYTES 65536

typedef enum {
    QUOTES_STRICT,
    QUOTES_LOOSE, /* allows 12" gun */
    QUOTES_NONE,  /* as spreadsheets put cells on the clipboard */
} Quotes;

typedef struct {
    char separator;
    Quotes quotes;
    GdGrid *grid; /* NULL to look without keeping anything */
    int row;      /* being read */
    guint column;
    int last_end;
    gboolean filled, misquoted;
    guint widths[GD_MAX_COLUMNS + 1]; /* how many rows have each number of cells */
    GError *error;
} Scan;

static void keep_cell(Scan *scan, const char *data, gsize length)
{
    if (!gd_grid_check_length(length, &scan->error))
        return;
    g_autoptr(GString) raw = g_string_sized_new(length);
    for (gsize i = 0; i < length; i++)
        if (data[i])
            g_string_append_c(raw, data[i]);
    g_autofree char *text = gd_cell_read(raw->str);
    gd_grid_put(scan->grid, scan->column, text, &scan->error);
}

static void on_cell(void *data, size_t length, void *user)
{
    Scan *scan = user;
    if (scan->error || scan->misquoted)
        return;
    /* A quote that is never closed swallows the cells after it. */
    if (scan->quotes == QUOTES_LOOSE && length && memchr(data, '"', length))
        scan->misquoted = memchr(data, '\n', length) || memchr(data, scan->separator, length);
    if (scan->grid && length)
        keep_cell(scan, data, length);
    else if (scan->grid)
        gd_grid_put(scan->grid, scan->column, NULL, NULL);
    scan->filled = scan->filled || length;
    scan->column++;
}

static void on_row(int end, void *user)
{
    Scan *scan = user;
    gboolean second_half = end == '\n' && scan->last_end == '\r' && !scan->column;
    scan->last_end = end;
    if (scan->error || scan->misquoted || second_half)
        return;
    if (scan->grid && !gd_grid_end_row(scan->grid, scan->row, 1, &scan->error))
        return;
    scan->widths[MIN(scan->column, GD_MAX_COLUMNS)] += scan->filled;
    scan->filled = FALSE;
    scan->column = 0;
    scan->row++;
}

static int is_blank(unsigned char c)
{
    return c == ' ';
}

/* Whether it reached the end. If not, it has an error or is misquoted. */
static gboolean run_scan(Scan *scan, const char *data, gsize size)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | (scan->quotes == QUOTES_STRICT ? CSV_STRICT : 0));
    csv_set_delim(&parser, scan->separator);
    csv_set_quote(&parser, scan->quotes == QUOTES_NONE ? 0xFF : '"'); /* never in UTF-8 */
    csv_set_space_func(&parser, is_blank);
    csv_set_blk_size(&parser, CHUNK);
    for (gsize at = 0; at < size && !scan->error && !scan->misquoted; at += CHUNK) {
        gsize length = MIN(size - at, CHUNK);
        if (csv_parse(&parser, data + at, length, on_cell, on_row, scan) != length)
            scan->misquoted = TRUE;
        else if (!scan->error)
            gd_grid_check_length(parser.entry_pos, &scan->error);
    }
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, on_cell, on_row, scan) != 0)
        scan->misquoted = TRUE;
    csv_free(&parser);
    return !scan->error && !scan->misquoted;
}

/* Rows that it splits count once, and again if they come out the usual width. */
static guint rate_separator(char separator, Quotes quotes, const char *data, gsize size)
{
    Scan scan = {.separator = separator, .quotes = quotes};
    run_scan(&scan, data, MIN(size, SAMPLE_BYTES));
    g_clear_error(&scan.error);
    guint split = 0, usual = 0;
    for (int width = 2; width <= GD_MAX_COLUMNS; width++) {
        split += scan.widths[width];
        usual = MAX(usual, scan.widths[width]);
    }
    return split + usual;
}

static char guess_separator(const char *data, gsize size)
{
    char best = ',';
    guint most = 0;
    for (const char *separator = "\t;,|"; *separator; separator++) {
        guint score = rate_separator(*separator, QUOTES_STRICT, data, size);
        guint loose =
            rate_separator(*separator, *separator == '\t' ? QUOTES_NONE : QUOTES_LOOSE, data, size);
        score = MAX(score, loose);
        if (score > most) {
            most = score;
            best = *separator;
        }
    }
    return best;
}

/* Excel's first line "sep=;". */
static char declared_separator(const char **data, gsize *size)
{
    const char *line = *data;
    if (*size < 6 || g_ascii_strncasecmp(line, "sep=", 4) != 0 ||
        (line[5] != '\r' && line[5] != '\n'))
        return 0;
    *data += 5;
    *size -= 5;
    return line[4];
}

gboolean gd_read_delimited(GdRosterFile *file, GBytes *utf8, char separator, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(utf8, &size);
    char declared = declared_separator(&data, &size);
    if (!separator)
        separator = declared ? declared : guess_separator(data, size);
    for (Quotes quotes = QUOTES_STRICT;; quotes++) {
        g_ptr_array_set_size(file->sheets, 0);
        file->use = (GdGridUse){0};
        Scan scan = {.separator = separator, .quotes = quotes, .row = 1};
        scan.grid = gd_roster_file_add_sheet(file, NULL, NULL);
        if (run_scan(&scan, data, size))
            return TRUE;
        if (scan.error)
            g_propagate_error(error, scan.error);
        else if (quotes == (separator == '\t' ? QUOTES_NONE : QUOTES_LOOSE))
            gd_fail(error, _("A quotation mark is not closed."));
        else
            continue;
        return gd_fail_in_row(error, scan.row);
    }
}

static void append_cell(GString *csv, const char *cell)
{
    gsize length = strlen(cell), start = csv->len;
    if (!strpbrk(cell, ",;\t\r\n\"|") && !g_str_has_suffix(cell, " ")) {
        g_string_append(csv, cell);
        return;
    }
    gsize quoted = csv_write(NULL, 0, cell, length);
    g_string_set_size(csv, start + quoted);
    csv_write(csv->str + start, quoted, cell, length);
}

GBytes *gd_grid_to_csv(const GdGrid *grid)
{
    GString *csv = g_string_new("\xEF\xBB\xBF");
    for (guint row = 0; row < grid->rows->len; row++) {
        for (guint column = 0; column < grid->columns; column++) {
            append_cell(csv, gd_grid_cell(grid, row, (int)column));
            g_string_append(csv, column + 1 < grid->columns ? "," : "\r\n");
        }
    }
    return g_string_free_to_bytes(csv);
}
