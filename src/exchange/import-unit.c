/* One row of a table as a <unit>. */
#include "cell.h"
#include "planner.h"
#include "row-data.h"

#define MOST_NAMED 1000

typedef struct {
    GdPlanner *planner;
    guint row;
    GdNode *node;
    GdImportUnit *unit;
    GString *notes;
} Reading;

G_GNUC_PRINTF(2, 3) static void object(Reading *reading, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (!reading->unit->problem)
        reading->unit->problem = g_strdup_vprintf(format, args);
    va_end(args);
}

static const char *cell_of(const Reading *reading, const GdImportColumn *column)
{
    return gd_grid_cell(reading->planner->plan->sheet, reading->row, column->index);
}

static void note(Reading *reading, const GdImportColumn *column)
{
    gboolean bare = column->role == GD_ROLE_NOTE && (column->rank || !*column->heading);
    g_autofree char *title = bare ? NULL : gd_column_title(column);
    g_string_append(reading->notes, reading->notes->len ? "; " : "");
    if (title)
        g_string_append_printf(reading->notes, "%s: ", title);
    g_string_append(reading->notes, cell_of(reading, column));
}

/* -1, with an objection, if the cell is no count. */
static int read_count(Reading *reading, const GdImportColumn *column)
{
    const char *cell = cell_of(reading, column), *point = strrchr(cell, '.');
    int count = 0;
    if (gd_cell_number(cell, &count) && count >= 0) {
        if (point && strlen(point) == 4 && count >= 1000 && !strpbrk(cell, "eE") &&
            !reading->planner->pointed_number)
            reading->planner->pointed_number = cell;
        return count;
    }
    g_autofree char *title = gd_column_title(column);
    object(reading, _("“%s” under “%s” is not a whole number from 0 to %d."), cell, title,
           GD_MAX_NUMBER);
    return -1;
}

static int read_figures(Reading *reading)
{
    GdPlanner *planner = reading->planner;
    const GdImportColumn *column = gd_planner_column(planner, GD_ROLE_FIGURES);
    int ratio = planner->choices->ratio;
    gpointer chosen = NULL;
    if (g_hash_table_lookup_extended(planner->choices->counts, GINT_TO_POINTER(reading->unit->row),
                                     NULL, &chosen))
        return GPOINTER_TO_INT(chosen);
    if (!column || !*cell_of(reading, column))
        return planner->choices->figures > 0 ? planner->choices->figures : -1;
    int men = read_count(reading, column);
    if (men <= 0 || ratio <= 1)
        return men;
    note(reading, column);
    planner->n_raised_to_one += 2 * men < ratio && !reading->unit->skipped;
    return MAX((2 * men + ratio) / (2 * ratio), 1);
}

/* A gap in a column of counts is filled only from a type that the row itself names. */
static void settle_missing_count(Reading *reading, gboolean names_type)
{
    GdPlanner *planner = reading->planner;
    GdImportUnit *unit = reading->unit;
    if (unit->figures >= 0 || unit->problem || !planner->rules)
        return;
    if (unit->type && (names_type || !gd_planner_column(planner, GD_ROLE_FIGURES))) {
        unit->figures = unit->type->figures;
        planner->plan->n_sized_by_type += !unit->skipped;
    } else {
        object(reading, _("“%s” has no count of figures."), unit->name);
    }
}

static GdNode *child_for(Reading *reading, const char *name, const char *attribute,
                         const char *value)
{
    GdNode *child = gd_row_find_child(reading->node, name, attribute, value);
    if (!child) {
        child = gd_node_add(reading->node, name);
        gd_node_set(child, attribute, value);
    }
    return child;
}

/* As rosters write them: 4+ to hit, 6" to move, a cross for yes, a dash for nothing. */
static char *plain_value(const GdField *field, const char *cell)
{
    static const char *const ticks[] = {"x", "X", "✓", "✔", "oui", "ja", "VRAI", "WAHR", NULL};
    static const char *const crosses[] = {"non", "nein", "FAUX", "FALSCH", NULL};
    static const char *const dashes[] = {"-", "–", "—", NULL};
    gsize length = strlen(cell);
    g_autofree char *bare = g_strndup(cell, strchr("+\"", cell[length - 1]) ? length - 1 : length);
    int number = 0;
    if (g_strv_contains(dashes, cell))
        return NULL;
    if (field->is_state && (g_strv_contains(ticks, cell) || g_strv_contains(crosses, cell)))
        return g_strdup(g_strv_contains(ticks, cell) ? "yes" : "no");
    if (!field->choices && gd_cell_number(bare, &number))
        return g_strdup_printf("%d", number);
    return g_strdup(cell);
}

static void read_field(Reading *reading, const GdImportColumn *column)
{
    g_autofree char *typed = plain_value(column->field, cell_of(reading, column));
    g_autoptr(GError) error = NULL;
    GdValue value = GD_NO_VALUE;
    if (typed && gd_field_parse(column->field, typed, &value, &error))
        gd_node_set(child_for(reading, "value", "of", column->field->id), "is", typed);
    else if (error)
        object(reading, "%s", error->message);
    gd_value_clear(&value);
}

/* The column counts named figures too; <loss> only the rank and file. */
static void read_loss(Reading *reading, const GdImportColumn *column)
{
    const char *kind = gd_loss_kinds[column->role - GD_ROLE_LOSS].id;
    int away = read_count(reading, column) - gd_row_count_figures(reading->node, kind);
    if (away > 0 || gd_row_find_child(reading->node, "loss", "kind", kind))
        gd_node_set_int(child_for(reading, "loss", "kind", kind), "away", MAX(away, 0));
}

/* A <unit> that lists figures does without its type's, such as its officer. */
static void copy_type_figures(Reading *reading)
{
    GD_EACH (GdNode, child, reading->unit->type->node->children)
        if (g_str_equal(child->name, "figure"))
            g_ptr_array_add(reading->node->children, gd_node_copy(child));
}

/* Names go to the unit's named figures in order, and then to new ones. */
static void read_named(Reading *reading, const char *cell)
{
    g_autofree char *known = gd_row_named_figures(reading->node);
    if (g_str_equal(known, cell))
        return;
    g_auto(GStrv) typed = g_strsplit_set(cell, ";\n", MOST_NAMED);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    guint next = 0;
    if (!*known && reading->unit->type && !gd_node_get(reading->node, "exact"))
        copy_type_figures(reading);
    for (GStrv name = typed; *name; name++)
        if (*g_strstrip(*name))
            g_ptr_array_add(names, *name);
    GD_EACH (GdNode, child, reading->node->children)
        if (g_str_equal(child->name, "figure") && gd_node_get(child, "name") &&
            !gd_node_get(child, "status") && (*known || next < names->len))
            gd_node_set(child, "name", next < names->len ? names->pdata[next++] : NULL);
    for (; next < names->len; next++) {
        gd_node_set(gd_node_add(reading->node, "figure"), "name", names->pdata[next]);
        reading->planner->bytes += sizeof(GdNode);
    }
    if (reading->unit->figures >= 0 && (int)names->len > reading->unit->figures)
        object(reading, _("“%s” has more named figures than figures."), reading->unit->name);
}

static void read_cell(Reading *reading, const GdImportColumn *column)
{
    const char *cell = cell_of(reading, column);
    int number = 0;
    if (column->role == GD_ROLE_NAMED)
        read_named(reading, cell);
    else if (!*cell)
        return;
    else if (column->role == GD_ROLE_FIELD)
        read_field(reading, column);
    else if (column->role >= GD_ROLE_LOSS)
        read_loss(reading, column);
    else if (column->role == GD_ROLE_ARRIVES)
        gd_node_set(reading->node, "arrives", cell);
    else if (column->role == GD_ROLE_NUMBER && gd_cell_number(cell, &number) && number > 0)
        gd_node_set_int(reading->node, "number", number);
    else if (column->role == GD_ROLE_NOTE || column->role == GD_ROLE_NUMBER)
        note(reading, column);
}

/* An unquoted 1,203 would otherwise be one figure. */
static void check_width(Reading *reading)
{
    const GdPlanner *planner = reading->planner;
    const GdGrid *sheet = planner->plan->sheet;
    if (planner->plan->file->format == GD_ROSTER_TEXT && planner->first_row &&
        gd_grid_row(sheet, reading->row)->width > gd_grid_row(sheet, planner->first_row - 1)->typed)
        object(reading, _("There are more cells than headings. Put quotation marks around a cell "
                          "that holds the separator."));
}

void gd_planner_name(const GdPlanner *planner, GdNode *node, const char *cell)
{
    g_autofree char *name = g_strdup(cell);
    gd_node_set(node, "name", planner->exported ? name : g_strdelimit(name, "\n\t", ' '));
}

void gd_plan_unit(GdPlanner *planner, guint row, const char *side, GdNode *node, GdImportUnit *unit)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    Reading reading = {planner, row, node, unit, notes};
    const char *type = gd_planner_cell(planner, row, GD_ROLE_TYPE);
    gd_planner_name(planner, node, gd_planner_cell(planner, row, GD_ROLE_NAME));
    unit->name = gd_node_get(node, "name");
    check_width(&reading);
    if (!*unit->name)
        object(&reading, _("The unit has no name."));
    unit->figures = read_figures(&reading);
    gd_planner_type(planner, unit, side, type);
    gboolean names_type = *type && planner->guesser && gd_type_named(planner->guesser, side, type);
    settle_missing_count(&reading, names_type);
    for (guint i = 0; i < planner->plan->columns->len; i++)
        read_cell(&reading, &g_array_index(planner->plan->columns, GdImportColumn, i));
    if (*type && !names_type)
        note(&reading, gd_planner_column(planner, GD_ROLE_TYPE));

    gd_node_set(node, "type", unit->type ? unit->type->id : NULL);
    gd_node_set_int(node, "figures", MAX(unit->figures, 0));
    gd_node_set(node, "notes", notes->len ? notes->str : NULL);
    planner->bytes += notes->len;
}
