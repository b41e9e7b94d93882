/* Which rows of a table are units, which head the units under them, and which are neither. */
#include "cell.h"
#include "planner.h"
#include "troop-words.h"

typedef struct {
    const GdPlanner *planner;
    GdRowShape *shapes;
    guint end;
    int n_units;          /* so far */
    gint64 sum, subtotal; /* of the counts so far, and since the last total */
} Rows;

static gboolean says_total(const char *cell)
{
    static const char *const words[] = {"total", "totals", "subtotal", "sum",
                                        "summe", "gesamt", "totaux",   NULL};
    g_autofree char *key = gd_words_key(cell);
    g_auto(GStrv) parts = g_strsplit(key, " ", 8);
    for (GStrv part = parts; *part; part++)
        if (g_strv_contains(words, *part))
            return TRUE;
    return FALSE;
}

/* A row with no name, or one such as "Total", whose count is the sum of those above. */
static gboolean is_total(Rows *rows, guint row)
{
    const GdGrid *sheet = rows->planner->plan->sheet;
    const char *name = gd_planner_cell(rows->planner, row, GD_ROLE_NAME);
    const char *cell = gd_planner_cell(rows->planner, row, GD_ROLE_FIGURES);
    gboolean labelled = says_total(*name ? name : gd_grid_cell(sheet, row, 0));
    int count = 0;
    gboolean adds_up = gd_cell_number(cell, &count) && count > 0 &&
                       (count == rows->sum || count == rows->subtotal);
    gboolean closes = labelled && row + 1 == sheet->rows->len && (!*name || !strchr(name, ' '));
    if (closes || (labelled && !*cell) ||
        (adds_up && (labelled || (!*name && rows->n_units > 1)))) {
        rows->subtotal = 0;
        return TRUE;
    }
    rows->n_units += *name || *cell;
    rows->sum += count;
    rows->subtotal += count;
    return FALSE;
}

/* Such as "(men)" under "Strength". */
static gboolean continues_header(const Rows *rows, guint row)
{
    const char *name = gd_planner_cell(rows->planner, row, GD_ROLE_NAME);
    const char *figures = gd_planner_cell(rows->planner, row, GD_ROLE_FIGURES);
    return row && row == rows->planner->first_row && (!*name || strchr("([", *name)) && *figures &&
           !strpbrk(figures, "0123456789");
}

static gboolean repeats_header(const Rows *rows, guint row)
{
    const GdPlanner *planner = rows->planner;
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        const GdImportColumn *column = &g_array_index(planner->plan->columns, GdImportColumn, i);
        if (!g_str_equal(gd_grid_cell(planner->plan->sheet, row, column->index), column->heading))
            return FALSE;
    }
    return TRUE;
}

static const char *name_at(const Rows *rows, guint row)
{
    return gd_planner_row_name(rows->planner, row);
}

static int count_at(const Rows *rows, guint row)
{
    return MAX(gd_count_in_cell(gd_planner_cell(rows->planner, row, GD_ROLE_FIGURES)), 0);
}

/* The next row that is not known to be dressing, or the end. */
static guint next_row(const Rows *rows, guint row)
{
    do
        row++;
    while (row < rows->end && rows->shapes[row].kind == GD_ROW_NOTHING);
    return row;
}

/* It has a name, and perhaps a commander or a side, but nothing else. */
static gboolean is_bare(const Rows *rows, guint row)
{
    const GdPlanner *planner = rows->planner;
    int filled = 0;
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        const GdImportColumn *column = gd_planner_column_at(planner, i);
        if (!*gd_grid_cell(planner->plan->sheet, row, column->index) ||
            column->role == GD_ROLE_GENERAL || column->role == GD_ROLE_SIDE)
            continue;
        if (column->role == GD_ROLE_COMMAND || column->role == GD_ROLE_FIGURES)
            return FALSE;
        filled++;
    }
    return filled == 1 && !says_total(name_at(rows, row));
}

/* Bare rows such as "Ashby" are headings if the table begins with one and they part its units. */
static gboolean bare_rows_head(const Rows *rows)
{
    guint first = rows->planner->first_row, count = 0;
    if (first == rows->end || !is_bare(rows, first))
        return FALSE;
    for (guint row = first; row < rows->end; row = next_row(rows, row)) {
        guint next = next_row(rows, row);
        if (!is_bare(rows, row))
            continue;
        count++;
        if (gd_echelon_of(name_at(rows, row)))
            continue;
        if (next == rows->end || is_bare(rows, next) || gd_names_a_unit(name_at(rows, row)) ||
            g_ascii_isdigit(*name_at(rows, row)))
            return FALSE;
    }
    return count > 1;
}

/* A formation's row may give the sum of its units. */
static gboolean sums_its_units(const Rows *rows, guint row, GdEchelon echelon)
{
    gint64 sum = 0;
    int units = 0;
    for (guint k = next_row(rows, row); k < rows->end; k = next_row(rows, k)) {
        GdEchelon other = gd_echelon_of(name_at(rows, k));
        if (other >= echelon)
            break;
        if (!other && !says_total(name_at(rows, k))) {
            sum += count_at(rows, k);
            units++;
        }
    }
    return units > 1 && sum > 0 && sum == count_at(rows, row);
}

static gboolean is_heading(const Rows *rows, guint row, gboolean bare_ones_are,
                           gboolean opens_with_formation)
{
    const char *name = name_at(rows, row);
    guint next = next_row(rows, row);
    gboolean bare = is_bare(rows, row);
    gsize length = 0;
    if (next == rows->end || (!bare && !opens_with_formation) ||
        (rows->planner->counts_in_names && gd_count_after_name(name, &length) >= 0))
        return FALSE;
    GdEchelon echelon = gd_echelon_of(name);
    gboolean uncounted = gd_planner_column(rows->planner, GD_ROLE_FIGURES) &&
                         !*gd_planner_cell(rows->planner, row, GD_ROLE_FIGURES) &&
                         !says_total(name);
    if (!bare && !(echelon && uncounted))
        return echelon && !says_total(name) && sums_its_units(rows, row, echelon);
    if (echelon)
        return gd_echelon_of(name_at(rows, next)) < echelon;
    return bare_ones_are || g_str_has_suffix(name, ":");
}

static gboolean is_dressing(const Rows *rows, guint row)
{
    return continues_header(rows, row) || repeats_header(rows, row) ||
           g_str_has_prefix(gd_grid_cell(rows->planner->plan->sheet, row, 0), "```");
}

static void weigh_rows(Rows *rows)
{
    const GdPlanner *planner = rows->planner;
    guint first = planner->first_row;
    for (guint row = first; row < rows->end; row++)
        if (is_dressing(rows, row))
            rows->shapes[row].kind = GD_ROW_NOTHING;
    gboolean bare_ones_are = bare_rows_head(rows), titled = FALSE;
    gboolean opens_with_formation = first < rows->end && gd_echelon_of(name_at(rows, first));
    for (guint row = first; row < rows->end; row++) {
        GdRowKind *kind = &rows->shapes[row].kind;
        gboolean tops_table = row + 1 < rows->end && repeats_header(rows, row + 1);
        if (!*kind && ((tops_table && is_bare(rows, row)) ||
                       is_heading(rows, row, bare_ones_are, opens_with_formation)))
            *kind = GD_ROW_COMMAND;
        titled = titled || (tops_table && *kind == GD_ROW_COMMAND);
        if (*kind)
            continue;
        gboolean is_empty = !*gd_planner_cell(planner, row, GD_ROLE_NAME) &&
                            !*gd_planner_cell(planner, row, GD_ROLE_FIGURES) &&
                            !gd_planner_names_command(planner, row);
        if (is_total(rows, row) || is_empty)
            *kind = GD_ROW_NOTHING;
    }
    if (titled && first >= 2 && is_bare(rows, first - 2))
        rows->shapes[first - 2].kind = GD_ROW_COMMAND;
}

static void obey_choices(const Rows *rows, guint row)
{
    const GdPlanner *planner = rows->planner;
    GdRowShape *shape = &rows->shapes[row];
    gpointer number = GINT_TO_POINTER(gd_grid_row(planner->plan->sheet, row)->number);
    GdRowKind chosen = GPOINTER_TO_INT(g_hash_table_lookup(planner->choices->kinds, number));
    if (chosen)
        shape->kind = chosen;
    else if (!shape->kind)
        shape->kind = GD_ROW_UNIT;
    if (shape->kind == GD_ROW_COMMAND && g_hash_table_contains(planner->choices->skipped, number))
        shape->kind = GD_ROW_NOTHING;
    /* A table is not indented, so its headings nest by their size. */
    if (!planner->plan->sheet->parts && shape->kind == GD_ROW_COMMAND) {
        GdEchelon echelon = gd_echelon_of(name_at(rows, row));
        shape->depth = GD_ECHELON_ARMY - (int)MAX(echelon, GD_ECHELON_BRIGADE);
    } else if (!planner->plan->sheet->parts) {
        shape->depth = GD_ECHELON_ARMY;
    }
}

GArray *gd_plan_shapes(const GdPlanner *planner)
{
    const GdGrid *sheet = planner->plan->sheet;
    GArray *shapes =
        g_array_set_size(g_array_new(FALSE, TRUE, sizeof(GdRowShape)), sheet->rows->len);
    Rows rows = {planner, (GdRowShape *)shapes->data, sheet->rows->len};
    for (guint row = planner->first_row; row < rows.end; row++)
        rows.shapes[row] = gd_grid_row(sheet, row)->shape;
    if (!planner->exported && !sheet->parts)
        weigh_rows(&rows);
    for (guint row = 0; row < rows.end; row++)
        if (row >= planner->first_row || rows.shapes[row].kind)
            obey_choices(&rows, row);
    return shapes;
}
