/* Tables drawn with bars and a rule, as in Markdown or a letter. */
#include "cell.h"
#include "patterns.h"
#include "readers.h"
#include "troop-words.h"

#define SEARCHED_LINES 100
#define ESCAPED_BAR "\1"

static gboolean is_rule(const char *line)
{
    return gd_matches("^(?=.*[-=─═])[-=:+|\\s\\x{2500}-\\x{257F}]+$", line);
}

static gboolean has_bar(const char *line)
{
    return strchr(line, '|') || strstr(line, "│");
}

gboolean gd_is_bar_table(GBytes *utf8)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GdTextLines lines = gd_text_lines(utf8);
    gboolean after_cells = FALSE;
    while (gd_text_lines_next(&lines, line) && lines.number < SEARCHED_LINES) {
        if (after_cells && is_rule(line->str))
            return TRUE;
        if (line->len)
            after_cells = has_bar(line->str);
    }
    return FALSE;
}

static gboolean put_cell(GdGrid *grid, guint column, const char *raw, GError **error)
{
    g_autoptr(GString) cell = g_string_new(raw);
    g_strdelimit(cell->str, ESCAPED_BAR, '|');
    gd_strip_markup(cell);
    g_autofree char *text = gd_cell_tidy(cell->str);
    return gd_grid_put(grid, column, text, error);
}

static gboolean put_cells(GdGrid *grid, GString *line, GError **error)
{
    g_string_replace(line, "\\|", ESCAPED_BAR, 0);
    g_string_replace(line, "│", "|", 0);
    const char *start = line->str + strspn(line->str, " \t");
    g_auto(GStrv) cells = g_strsplit(start + (*start == '|'), "|", GD_MAX_COLUMNS + 2);
    for (guint i = 0; cells[i]; i++)
        if (!put_cell(grid, i, cells[i], error))
            return FALSE;
    return TRUE;
}

static gboolean put_line(GdGrid *grid, GString *line, int number, GError **error)
{
    if (!gd_grid_check_length(line->len, error))
        return FALSE;
    if (!line->len || is_rule(line->str))
        return TRUE;
    if (has_bar(line->str))
        return put_cells(grid, line, error) && gd_grid_end_row(grid, number, 1, error);
    /* Between tables, a heading names a command and anything else is prose. */
    int marks = (int)strspn(line->str, "#");
    gd_grid_shape_row(grid, (GdRowShape){marks ? GD_ROW_COMMAND : GD_ROW_NOTHING});
    return put_cell(grid, 0, line->str + marks, error) && gd_grid_end_row(grid, number, 1, error);
}

gboolean gd_read_bar_table(GdRosterFile *file, GBytes *utf8, GError **error)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GdGrid *grid = gd_roster_file_add_sheet(file, NULL, NULL);
    GdTextLines lines = gd_text_lines(utf8);
    while (gd_text_lines_next(&lines, line))
        if (!put_line(grid, line, lines.number, error))
            return gd_fail_in_row(error, lines.number);
    return TRUE;
}
