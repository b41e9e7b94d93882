#include "grid.h"

GdGrid *gd_grid_new(const char *name, GdGridUse *use)
{
    GdGrid *grid = g_new0(GdGrid, 1);
    grid->name = g_strdup(name);
    grid->rows = g_array_new(FALSE, FALSE, sizeof(GdGridRow));
    grid->cells = g_ptr_array_new();
    grid->text = g_string_chunk_new(4096);
    grid->use = use;
    return grid;
}

void gd_grid_free(GdGrid *grid)
{
    g_free(grid->name);
    g_array_unref(grid->rows);
    g_ptr_array_unref(grid->cells);
    g_string_chunk_free(grid->text);
    g_clear_pointer(&grid->parts, g_array_unref);
    g_free(grid);
}

gboolean gd_fail_too_large(GError **error)
{
    return gd_fail(error, _("Unpacked, this is over the limit of %d MB."),
                   (int)(GD_MAX_FILE_BYTES / 1024 / 1024));
}

gboolean gd_fail_too_many_units(GError **error)
{
    return gd_fail(error, _("This is over the limit of %d units."), GD_MAX_UNITS);
}

gboolean gd_fail_in_row(GError **error, int number)
{
    g_prefix_error(error, _("Row %d: "), number);
    return FALSE;
}

gboolean gd_grid_check_length(gsize length, GError **error)
{
    return length <= GD_MAX_CELL_BYTES ||
           gd_fail(error, _("A cell is over the limit of %d bytes."), GD_MAX_CELL_BYTES);
}

gboolean gd_grid_put(GdGrid *grid, guint column, const char *text, GError **error)
{
    if (column < grid->open.width)
        return gd_fail(error, _("The cells are out of order."));
    grid->open.typed = column + 1;
    if (!text || !*text)
        return TRUE;
    gsize length = strlen(text);
    if (grid->use && column >= GD_MAX_COLUMNS)
        return gd_fail(error, _("This is over the limit of %d columns."), GD_MAX_COLUMNS);
    if (grid->use && !gd_grid_check_length(length, error))
        return FALSE;
    g_ptr_array_set_size(grid->cells, grid->open.first + column);
    g_ptr_array_add(grid->cells, g_string_chunk_insert_len(grid->text, text, length));
    grid->open.width = column + 1;
    grid->open_bytes += length;
    return TRUE;
}

/* Repeated rows and shared strings count in full, before anything is made of them. */
static gboolean charge(GdGrid *grid, guint times, GError **error)
{
    GdGridUse *use = grid->use;
    if (times > GD_MAX_ROWS - use->rows)
        return gd_fail_too_many_units(error);
    use->rows += times;
    use->cells += (gsize)times * grid->open.width;
    if (use->cells > GD_MAX_CELLS)
        return gd_fail(error, _("This is over the limit of %d cells."), GD_MAX_CELLS);
    if (times && grid->open_bytes > (GD_MAX_FILE_BYTES - use->bytes) / times)
        return gd_fail_too_large(error);
    use->bytes += times * grid->open_bytes;
    return TRUE;
}

gboolean gd_grid_end_row(GdGrid *grid, int number, guint times, GError **error)
{
    if (grid->open.width && grid->use && !charge(grid, times, error))
        return FALSE;
    for (guint i = 0; grid->open.width && i < times; i++) {
        grid->open.number = number + (int)i;
        g_array_append_val(grid->rows, grid->open);
    }
    grid->columns = MAX(grid->columns, grid->open.width);
    grid->open = (GdGridRow){.first = grid->cells->len};
    grid->open_bytes = 0;
    return TRUE;
}

void gd_grid_shape_row(GdGrid *grid, GdRowShape shape)
{
    grid->open.shape = shape;
}

gboolean gd_grid_add_row(GdGrid *grid, int number, const char *const *cells, GError **error)
{
    g_return_val_if_fail(grid->parts, FALSE);
    for (guint i = 0; i < grid->parts->len; i++)
        if (!gd_grid_put(grid, i, cells[i], error))
            return FALSE;
    grid->columns = grid->parts->len;
    return gd_grid_end_row(grid, number, 1, error);
}

const GdGridRow *gd_grid_row(const GdGrid *grid, guint row)
{
    return &g_array_index(grid->rows, GdGridRow, row);
}

const char *gd_grid_cell(const GdGrid *grid, guint row, int column)
{
    if (row >= grid->rows->len || column < 0 || (guint)column >= gd_grid_row(grid, row)->width)
        return "";
    const char *cell = grid->cells->pdata[gd_grid_row(grid, row)->first + column];
    return cell ? cell : "";
}
