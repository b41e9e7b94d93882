#include "planner.h"

#include "row-data.h"

#define MOST_WORDS 40

gboolean gd_planner_fail(GdPlanner *planner, int row, const char *format, ...)
{
    if (planner->plan->problem)
        return FALSE;
    va_list args;
    va_start(args, format);
    g_autoptr(GError) error = g_error_new_valist(GD_ERROR, GD_ERROR_INVALID, format, args);
    va_end(args);
    if (row)
        gd_fail_in_row(&error, row);
    planner->plan->problem = g_strdup_printf("%s: %s", planner->plan->file->name, error->message);
    return FALSE;
}

const GdThing *gd_planner_side(const GdPlanner *planner, const char *words)
{
    const GdThing *exact = planner->state ? gd_state_find(planner->state, words) : NULL;
    if (!planner->state || (exact && exact->kind == GD_KIND_SIDE))
        return exact;
    g_autofree char *key = gd_words_key(words);
    GD_EACH (GdThing, side, gd_state_all(planner->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        if (gd_is_key_of(key, side->id) || gd_is_key_of(key, name))
            return side;
    }
    return NULL;
}

static void tally(GHashTable *counts, const GdUnitType *type)
{
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, type));
    g_hash_table_insert(counts, (gpointer)type, GINT_TO_POINTER(count + 1));
}

static const GdUnitType *chosen_type(GdPlanner *planner, const char *side, const char *typed)
{
    const GdUnitType *type = gd_type_named(planner->guesser, side, typed);
    if (!type && !g_str_equal(typed, GD_NO_TYPE)) {
        g_autofree char *hint = gd_rules_suggest(planner->rules->types, typed);
        gd_planner_fail(planner, 0, _("The rules have no unit type “%s”.%s"), typed, hint);
    }
    return type;
}

const char *gd_planner_word(GdPlanner *planner, const GdField *field, const char *word)
{
    GArray *words = planner->plan->words;
    g_autofree char *key = gd_import_word_key(field ? field->id : "type", word);
    guint i = 0;
    while (i < words->len && !g_str_equal(g_array_index(words, GdImportWord, i).key, key))
        i++;
    if (i < words->len)
        g_array_index(words, GdImportWord, i).n_rows++;
    else if (i < MOST_WORDS)
        g_array_append_vals(words, (&(GdImportWord){g_strdup(key), g_strdup(word), field, 1}), 1);
    return g_hash_table_lookup(planner->choices->words, key);
}

void gd_planner_type(GdPlanner *planner, GdImportUnit *unit, const char *side, const char *written)
{
    const char *chosen = g_hash_table_lookup(planner->choices->types, GINT_TO_POINTER(unit->row));
    if (!planner->rules)
        return;
    unit->type = gd_type_named(planner->guesser, side, written);
    if (*written && !unit->type && planner->rules->types->len) {
        const char *meant = gd_planner_word(planner, NULL, written);
        if (!chosen && meant && *meant)
            chosen = meant;
    }
    if (chosen)
        unit->type = chosen_type(planner, side, chosen);
    planner->n_typed += *written != '\0';
    planner->n_known += *written && gd_rules_type(planner->rules, written);
    if (chosen || unit->type || (planner->exported && !*written))
        return;
    if (planner->choices->type) {
        unit->type = chosen_type(planner, side, planner->choices->type);
        return;
    }
    unit->type = gd_type_hinted(planner->guesser, side, written, unit->figures);
    if (!unit->type)
        unit->type = gd_type_hinted(planner->guesser, side, unit->name, unit->figures);
    GHashTable *counts = unit->type ? planner->guessed : planner->defaulted;
    if (!unit->type)
        unit->type = gd_type_usual(planner->guesser, side);
    unit->type_guessed = unit->type != NULL;
    if (unit->type && !unit->skipped)
        tally(counts, unit->type);
}

void gd_planner_add(GdPlanner *planner, const GdImportUnit *unit, GdImportLine line)
{
    GdImportPlan *plan = planner->plan;
    line.row = unit->row;
    line.kind = unit->skipped ? GD_ROW_NOTHING : GD_ROW_UNIT;
    line.unit = (int)plan->units->len;
    line.name = unit->name;
    line.parent = unit->parent;
    g_array_append_val(plan->lines, line);
    g_array_append_vals(plan->units, unit, 1);
    if (unit->skipped)
        return;
    plan->n_units++;
    plan->n_figures += MAX(unit->figures, 0);
    plan->n_men += unit->men;
    plan->n_points += unit->points;
    plan->n_uncounted += unit->figures < 0;
    plan->n_unsettled += unit->unsettled;
    if (unit->problem)
        gd_planner_fail(planner, unit->row, "%s", unit->problem);
}

GdNode *gd_planner_child(GdNode *node, const char *name, const char *attribute, const char *value)
{
    GdNode *child = gd_row_find_child(node, name, attribute, value);
    if (!child) {
        child = gd_node_add(node, name);
        gd_node_set(child, attribute, value);
    }
    return child;
}

void gd_planner_set_text(GdNode *node, const char *key, const char *text)
{
    if (*text)
        gd_node_set(gd_planner_child(node, "fact", "key", key), "text", text);
}

GdImportColumn *gd_planner_column_at(const GdPlanner *planner, guint i)
{
    return &g_array_index(planner->plan->columns, GdImportColumn, i);
}

const GdImportColumn *gd_planner_column(const GdPlanner *planner, GdColumnRole role)
{
    for (guint i = 0; i < planner->plan->columns->len; i++)
        if (gd_planner_column_at(planner, i)->role == role)
            return gd_planner_column_at(planner, i);
    return NULL;
}

const char *gd_planner_cell(const GdPlanner *planner, guint row, GdColumnRole role)
{
    const GdImportColumn *column = gd_planner_column(planner, role);
    return gd_grid_cell(planner->plan->sheet, row, column ? column->index : -1);
}

const char *gd_planner_row_name(const GdPlanner *planner, guint row)
{
    const GdGrid *sheet = planner->plan->sheet;
    const char *name = gd_planner_cell(planner, row, GD_ROLE_NAME);
    for (guint i = 0; !*name && i < gd_grid_row(sheet, row)->width; i++)
        name = gd_grid_cell(sheet, row, (int)i);
    return name;
}

gboolean gd_planner_names_command(const GdPlanner *planner, guint row)
{
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        const GdImportColumn *column = gd_planner_column_at(planner, i);
        if (column->role == GD_ROLE_COMMAND &&
            *gd_grid_cell(planner->plan->sheet, row, column->index))
            return TRUE;
    }
    return FALSE;
}

int gd_planner_count_distinct(const GdPlanner *planner, const GdImportColumn *column)
{
    const GdGrid *sheet = planner->plan->sheet;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = planner->first_row; row < sheet->rows->len; row++)
        g_hash_table_add(seen, (char *)gd_grid_cell(sheet, row, column->index));
    return (int)g_hash_table_size(seen);
}
