/* What a column's cells say of it, where its heading says nothing or misleads. */
#include "cell.h"
#include "patterns.h"
#include "planner.h"
#include "troop-words.h"

#define SAMPLED_ROWS 200
#define LARGEST_ORDINAL 3 /* "Militia (2)" is the second of them, not two figures */

static const char *cell_at(const GdPlanner *planner, guint row, const GdImportColumn *column)
{
    return gd_grid_cell(planner->plan->sheet, row, column->index);
}

static guint last_sampled(const GdPlanner *planner)
{
    return MIN(planner->plan->sheet->rows->len, planner->first_row + SAMPLED_ROWS);
}

typedef struct {
    int numbers, words;
} Tally;

static Tally tally_cells(const GdPlanner *planner, const GdImportColumn *column)
{
    Tally tally = {0};
    for (guint row = planner->first_row; row < last_sampled(planner); row++) {
        const char *cell = cell_at(planner, row, column);
        if (gd_cell_is_number(cell) || gd_count_in_cell(cell) >= 0)
            tally.numbers++;
        else if (*cell && !g_str_equal(cell, column->heading))
            tally.words++;
    }
    return tally;
}

static void make_note(GdImportColumn *column)
{
    column->role = GD_ROLE_NOTE;
    column->rank = 0;
}

/* Whether another column has that role, and cells that suit it. */
static gboolean has_fit_rival(const GdPlanner *planner, const GdImportColumn *column)
{
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        const GdImportColumn *other = gd_planner_column_at(planner, i);
        if (other == column || other->role != column->role)
            continue;
        Tally tally = tally_cells(planner, other);
        if (column->role == GD_ROLE_NAME ? tally.words > 0 : tally.numbers > 0)
            return TRUE;
    }
    return FALSE;
}

/* "Name" may be that of a unit's equipment or its colonel. */
static gboolean names_something_else(const GdPlanner *planner, guint i)
{
    const GdImportColumn *name = gd_planner_column_at(planner, i);
    const char *before = i ? gd_planner_column_at(planner, i - 1)->heading : "";
    for (guint k = 0; k < planner->plan->columns->len; k++) {
        const GdImportColumn *unit = gd_planner_column_at(planner, k);
        if (unit->role == GD_ROLE_NAME && unit->rank == GD_RANK_UNIT &&
            tally_cells(planner, unit).words) {
            int more =
                gd_planner_count_distinct(planner, unit) - gd_planner_count_distinct(planner, name);
            return more > 0 ||
                   (more == 0 && gd_matches("^(equipment|weapon|vehicle|rank|commander)", before));
        }
    }
    return FALSE;
}

static gboolean misleads(const GdPlanner *planner, guint i)
{
    const GdImportColumn *column = gd_planner_column_at(planner, i);
    if (column->role != GD_ROLE_FIGURES && column->role != GD_ROLE_NAME)
        return FALSE;
    Tally tally = tally_cells(planner, column);
    if (column->role == GD_ROLE_NAME)
        return (tally.numbers && !tally.words && column->rank <= GD_RANK_UNIT &&
                has_fit_rival(planner, column)) ||
               (column->rank == GD_RANK_NAME && names_something_else(planner, i));
    if (column->rank >= 2 * GD_RANK_LOOSE)
        return tally.words || !tally.numbers;
    /* "Size" may hold echelons. */
    return tally.words && !tally.numbers &&
           (gd_matches("size", column->heading) || has_fit_rival(planner, column));
}

void gd_doubt_columns(GdPlanner *planner)
{
    if (planner->exported || planner->plan->sheet->parts)
        return;
    for (guint i = 0; i < planner->plan->columns->len; i++)
        if (misleads(planner, i))
            make_note(gd_planner_column_at(planner, i));
}

static void remark_on_guess(const GdPlanner *planner, const GdImportColumn *column)
{
    g_autofree char *title = gd_column_title(column);
    if (column->role == GD_ROLE_NAME)
        gd_remark(planner->plan->remarks, _("Guessed that “%s” holds the names."), title);
    else
        gd_remark(planner->plan->remarks, _("Guessed that “%s” holds the figures."), title);
}

static gboolean was_chosen(const GdPlanner *planner, const GdImportColumn *column)
{
    g_autofree char *number = g_strdup_printf("%d", column->index + 1);
    return g_hash_table_contains(planner->choices->columns, number);
}

static void guess_column(GdPlanner *planner, GdColumnRole role)
{
    for (guint i = 0; i < planner->plan->columns->len && !gd_planner_column(planner, role); i++) {
        GdImportColumn *column = gd_planner_column_at(planner, i);
        if (column->role != GD_ROLE_NOTE || was_chosen(planner, column) ||
            gd_cell_is_number(column->sample) != (role == GD_ROLE_FIGURES))
            continue;
        column->role = role;
        remark_on_guess(planner, column);
    }
}

/* Where each row is another brigade, the brigades are the units. */
static void take_smallest_command(GdPlanner *planner)
{
    GdImportColumn *smallest = NULL;
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        GdImportColumn *column = gd_planner_column_at(planner, i);
        if (column->role == GD_ROLE_NOTE && tally_cells(planner, column).words &&
            gd_matches("name|unit|title", column->heading))
            return;
        if (column->role == GD_ROLE_COMMAND && column->rank &&
            (!smallest || column->rank > smallest->rank))
            smallest = column;
    }
    if (!smallest || !gd_planner_column(planner, GD_ROLE_FIGURES))
        return;
    for (guint row = planner->first_row + 1; row < last_sampled(planner); row++)
        if (g_str_equal(cell_at(planner, row, smallest), cell_at(planner, row - 1, smallest)))
            return;
    smallest->role = GD_ROLE_NAME;
    remark_on_guess(planner, smallest);
}

static gboolean has_counts_in_names(const GdPlanner *planner)
{
    int counted = 0, largest = 0, rows = 0;
    gboolean in_sequence = TRUE;
    for (guint row = planner->first_row; row < last_sampled(planner); row++) {
        gsize length = 0;
        if (*gd_planner_cell(planner, row, GD_ROLE_FIGURES))
            continue;
        int count = gd_count_after_name(gd_planner_cell(planner, row, GD_ROLE_NAME), &length);
        in_sequence = in_sequence && count <= largest + 1;
        largest = MAX(largest, count);
        counted += count >= 0;
        rows++;
    }
    return 2 * counted >= rows && largest > LARGEST_ORDINAL && !in_sequence;
}

/* Whether units that follow one another in a command have the same commander. */
static gboolean goes_with(const GdPlanner *planner, const GdImportColumn *generals,
                          const GdImportColumn *commands)
{
    gboolean seen = FALSE;
    for (guint row = planner->first_row + 1; row < planner->plan->sheet->rows->len; row++) {
        const char *general = cell_at(planner, row, generals);
        const char *last = cell_at(planner, row - 1, generals);
        gboolean same_command =
            g_str_equal(cell_at(planner, row, commands), cell_at(planner, row - 1, commands));
        if (same_command && !g_str_equal(general, last))
            return FALSE;
        seen = seen || (same_command && *general);
    }
    return seen;
}

static void match_generals(const GdPlanner *planner, GdImportColumn *generals)
{
    int fewest = G_MAXINT;
    for (guint i = 0, tried = 0; i < planner->plan->columns->len && tried < GD_ECHELON_ARMY; i++) {
        const GdImportColumn *commands = gd_planner_column_at(planner, i);
        if (commands->role != GD_ROLE_COMMAND)
            continue;
        GdEchelon echelon = gd_echelon_of(generals->heading);
        int count = gd_planner_count_distinct(planner, commands);
        tried++;
        if (echelon ? echelon == gd_echelon_of(commands->heading)
                    : count < fewest && goes_with(planner, generals, commands)) {
            generals->general_of = commands->index + 1;
            fewest = count;
        }
    }
}

void gd_guess_columns(GdPlanner *planner)
{
    if (planner->exported || planner->plan->sheet->parts)
        return;
    if (!gd_planner_column(planner, GD_ROLE_NAME))
        take_smallest_command(planner);
    if (planner->choices->interactive && !gd_planner_column(planner, GD_ROLE_NAME)) {
        guess_column(planner, GD_ROLE_NAME);
        guess_column(planner, GD_ROLE_FIGURES);
    }
    planner->counts_in_names = has_counts_in_names(planner);
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        GdImportColumn *column = gd_planner_column_at(planner, i);
        if (column->role == GD_ROLE_GENERAL)
            match_generals(planner, column);
        else if (column->role == GD_ROLE_FIGURES && column->rank >= 2 * GD_RANK_LOOSE)
            remark_on_guess(planner, column);
    }
}
