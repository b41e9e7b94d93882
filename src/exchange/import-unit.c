/* One row of a table as a <unit>. */
#include "cell.h"
#include "patterns.h"
#include "planner.h"
#include "row-data.h"
#include "troop-words.h"

#define MOST_NAMED 1000

typedef struct {
    GdPlanner *planner;
    guint row;
    GdNode *node;
    GdImportUnit *unit;
    GString *notes;
    int count_in_name; /* or -1 */
    gboolean divided;  /* its figures come from its men and the ratio */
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
    count = gd_count_in_cell(cell);
    if (count >= 0) {
        reading->unit->count_guessed = TRUE;
        return count;
    }
    g_autofree char *title = gd_column_title(column);
    object(reading, _("“%s” under “%s” is not a whole number from 0 to %d."), cell, title,
           GD_MAX_NUMBER);
    return -1;
}

/* NULL unless the row has a cell in such a column, and one that does not say "unknown". */
static const GdImportColumn *column_with_count(const Reading *reading, GdColumnRole role)
{
    const GdImportColumn *column = gd_planner_column(reading->planner, role);
    const char *cell = column ? cell_of(reading, column) : "";
    if (!*cell || (!g_ascii_isdigit(*cell) &&
                   gd_matches("^([-–—?]+|n/?a|n\\.a\\.|unknown|unk\\.?|inconnu|unbekannt)$", cell)))
        return NULL;
    return column;
}

static int divide(Reading *reading, int men)
{
    GdPlanner *planner = reading->planner;
    int ratio = planner->choices->ratio;
    if (men <= 0 || ratio <= 1)
        return men;
    reading->unit->men = men;
    reading->divided = TRUE;
    planner->n_raised_to_one += 2 * men < ratio && !reading->unit->skipped;
    return MAX((2 * men + ratio) / (2 * ratio), 1);
}

static int read_written_figures(Reading *reading)
{
    GdPlanner *planner = reading->planner;
    const GdImportColumn *figures = column_with_count(reading, GD_ROLE_FIGURES);
    const GdImportColumn *any_figures = gd_planner_column(planner, GD_ROLE_FIGURES);
    const GdImportColumn *any_men = gd_planner_column(planner, GD_ROLE_MEN);
    gboolean has_ratio = planner->choices->ratio > 1;
    int men = reading->unit->men;
    if (figures) {
        int count = read_count(reading, figures);
        if (figures->counts_men)
            reading->unit->men = MAX(count, 0);
        if (count > 0 && has_ratio && !figures->is_ours)
            note(reading, figures);
        /* In a text that gives men for some units, the ratio is for those. */
        return figures->is_ours && any_men && *any_men->sample ? count : divide(reading, count);
    }
    if (men && (has_ratio || !any_figures || !*any_figures->sample)) {
        planner->counts_are_men = !has_ratio;
        return divide(reading, men);
    }
    reading->unit->count_guessed = reading->count_in_name >= 0;
    return divide(reading, reading->count_in_name);
}

static int read_figures(Reading *reading)
{
    const GdImportChoices *choices = reading->planner->choices;
    GdImportUnit *unit = reading->unit;
    const GdImportColumn *men = column_with_count(reading, GD_ROLE_MEN);
    if (men && (!gd_cell_number(cell_of(reading, men), &unit->men) || unit->men < 0)) {
        unit->men = 0;
        note(reading, men);
    }
    int figures = read_written_figures(reading);
    gpointer chosen = NULL;
    if (g_hash_table_lookup_extended(choices->counts, GINT_TO_POINTER(unit->row), NULL, &chosen)) {
        g_clear_pointer(&unit->problem, g_free);
        unit->count_guessed = reading->divided = FALSE;
        return GPOINTER_TO_INT(chosen);
    }
    return figures < 0 && !unit->problem && choices->figures > 0 ? choices->figures : figures;
}

/* To the nearest whole base, but never to none. */
static void round_to_bases(Reading *reading)
{
    const GdImportChoices *choices = reading->planner->choices;
    GdImportUnit *unit = reading->unit;
    gint64 base = choices->base;
    if (base == GD_TYPES_BASE)
        base = unit->type ? unit->type->base : 0;
    if (!reading->divided || base <= 1)
        return;
    gint64 men_to_a_base = base * choices->ratio;
    gint64 bases = (2 * (gint64)unit->men + men_to_a_base) / (2 * men_to_a_base);
    unit->figures = (int)MIN(MAX(bases, 1) * base, GD_MAX_NUMBER);
}

/* A battery's guns are the best stand-in for its figures. */
static int guns_of(const Reading *reading)
{
    int guns = 0;
    for (guint i = 0; i < reading->planner->plan->columns->len; i++) {
        const GdImportColumn *column = gd_planner_column_at(reading->planner, i);
        if (gd_matches("^(guns|cannons?|canons|pi[eè]ces|geschütze)$", column->heading) &&
            gd_cell_number(cell_of(reading, column), &guns) && guns > 0)
            return guns;
    }
    return 0;
}

/* A type that the row itself names gives its count. Any other number only stands in for one. */
static void settle_missing_count(Reading *reading, gboolean names_type)
{
    GdPlanner *planner = reading->planner;
    GdImportUnit *unit = reading->unit;
    if (unit->figures >= 0 || unit->problem || !planner->rules)
        return;
    unit->unsettled = !unit->type || !names_type;
    unit->figures = unit->unsettled ? guns_of(reading) : 0;
    if (!unit->figures)
        unit->figures = unit->type ? MAX(unit->type->figures, unit->unsettled) : 1;
    planner->plan->n_sized_by_type += !unit->skipped && !unit->unsettled;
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
    if (!field->choices && field->form == GD_FIELD_PLAIN && gd_cell_number(bare, &number))
        return g_strdup_printf("%d", number);
    return g_strdup(cell);
}

static gboolean set_field(Reading *reading, const GdField *field, const char *cell, GError **error)
{
    g_autofree char *typed = plain_value(field, cell);
    GdValue value = GD_NO_VALUE;
    if (!typed)
        return TRUE;
    if (!gd_field_parse(field, typed, &value, error))
        return FALSE;
    gd_node_set(gd_planner_child(reading->node, "value", "of", field->id), "is", typed);
    gd_value_clear(&value);
    return TRUE;
}

/* The rules' own complaint speaks in ids, which the preview does not show. */
static void object_to_value(Reading *reading, const GdImportColumn *column, const char *value,
                            const GError *error)
{
    g_autofree char *title = gd_column_title(column);
    if (reading->planner->choices->interactive)
        object(reading,
               _("“%s” cannot be “%s” under these rules. Say what it means, or change it."), title,
               value);
    else
        object(reading, "%s", error->message);
}

static void read_field(Reading *reading, const GdImportColumn *column)
{
    const char *cell = cell_of(reading, column);
    g_autoptr(GError) error = NULL;
    if (set_field(reading, column->field, cell, &error))
        return;
    const char *meant = gd_planner_word(reading->planner, column->field, cell);
    if (meant && *meant) {
        g_clear_error(&error);
        if (!set_field(reading, column->field, meant, &error))
            object_to_value(reading, column, meant, error);
    } else if (column->is_profile) {
        return;
    } else if (meant || column->is_ours) {
        note(reading, column);
    } else {
        object_to_value(reading, column, cell, error);
    }
}

/* Points may have a fraction, or "pts" after them. */
static void read_points(Reading *reading, const GdImportColumn *column)
{
    const char *cell = cell_of(reading, column);
    int *points = &reading->unit->points;
    if (gd_cell_number(cell, points) && *points >= 0 && !(column->is_ours && strchr(cell, '.')))
        return;
    g_auto(GStrv) parts = gd_match("^(\\d{1,6})(?:[.,](\\d)\\d*)? ?(pts?|points)?$", cell);
    *points = parts ? gd_sum_of(parts[1]) + (*parts[2] >= '5') : 0;
    if (!parts || *parts[2])
        note(reading, column);
}

/* The column counts named figures too; <loss> only the rank and file. */
static void read_loss(Reading *reading, const GdImportColumn *column)
{
    const char *kind = gd_loss_kinds[column->role - GD_ROLE_LOSS].id;
    int away = read_count(reading, column) - gd_row_count_figures(reading->node, kind);
    if (away > 0 || gd_row_find_child(reading->node, "loss", "kind", kind))
        gd_node_set_int(gd_planner_child(reading->node, "loss", "kind", kind), "away",
                        MAX(away, 0));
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
    else if (column->role == GD_ROLE_POINTS)
        read_points(reading, column);
    else if (column->role == GD_ROLE_DETAILS)
        gd_planner_set_text(reading->node, FACT_DETAILS, cell);
    else if (column->role == GD_ROLE_NOTE || column->role == GD_ROLE_NUMBER ||
             (column->role == GD_ROLE_GENERAL && !column->general_of) ||
             (column->role == GD_ROLE_COUNTER &&
              !gd_plan_counter_value(reading->planner, column, cell, reading->node)))
        note(reading, column);
}

/* An unquoted 1,203 would otherwise be one figure. */
static void check_width(Reading *reading)
{
    const GdPlanner *planner = reading->planner;
    const GdGrid *sheet = planner->plan->sheet;
    if (planner->plan->file->format != GD_ROSTER_TEXT || !planner->first_row)
        return;
    if (gd_grid_row(sheet, reading->row)->width > gd_grid_row(sheet, planner->first_row - 1)->typed)
        object(reading, _("There are more cells than headings. Put quotation marks around a cell "
                          "that holds the separator."));
}

void gd_planner_name(const GdPlanner *planner, GdNode *node, const char *cell)
{
    g_autofree char *name = g_strdup(cell);
    gd_node_set(node, "name", planner->exported ? name : g_strdelimit(name, "\n\t", ' '));
}

static void read_name(Reading *reading)
{
    const char *cell = gd_planner_cell(reading->planner, reading->row, GD_ROLE_NAME);
    gsize length = strlen(cell);
    gboolean holds_count =
        reading->planner->counts_in_names && !column_with_count(reading, GD_ROLE_FIGURES);
    reading->count_in_name = holds_count ? gd_count_after_name(cell, &length) : -1;
    g_autofree char *name = g_strndup(cell, reading->count_in_name < 0 ? strlen(cell) : length);
    gd_planner_name(reading->planner, reading->node, name);
    reading->unit->name = gd_node_get(reading->node, "name");
}

static void set_number(GdNode *node, const char *key, int number)
{
    if (number)
        gd_node_set_int(gd_planner_child(node, "fact", "key", key), "number", number);
}

void gd_plan_unit(GdPlanner *planner, guint row, const char *side, GdNode *node, GdImportUnit *unit)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    Reading reading = {planner, row, node, unit, notes};
    const char *type = gd_planner_cell(planner, row, GD_ROLE_TYPE);
    read_name(&reading);
    unit->count_guessed = gd_grid_row(planner->plan->sheet, row)->shape.count_guessed;
    unit->figures = read_figures(&reading);
    check_width(&reading);
    if (!*unit->name)
        object(&reading, _("The unit has no name."));
    gd_planner_type(planner, unit, side, type);
    gboolean names_type = *type && planner->guesser && gd_type_named(planner->guesser, side, type);
    settle_missing_count(&reading, names_type);
    round_to_bases(&reading);
    for (guint i = 0; i < planner->plan->columns->len; i++)
        read_cell(&reading, &g_array_index(planner->plan->columns, GdImportColumn, i));
    if (*type && !names_type)
        note(&reading, gd_planner_column(planner, GD_ROLE_TYPE));

    gd_node_set(node, "type", unit->type ? unit->type->id : NULL);
    gd_node_set_int(node, "figures", MAX(unit->figures, 0));
    gd_node_set(node, "notes", notes->len ? notes->str : NULL);
    set_number(node, FACT_POINTS, unit->points);
    set_number(node, FACT_REAL_MEN, unit->men);
    set_number(node, FACT_UNSETTLED, unit->unsettled);
    planner->bytes += notes->len;
}
