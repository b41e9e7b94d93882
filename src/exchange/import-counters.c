/* Columns that become the GM's own counters. A column of words becomes a ladder of them.
 *
 * Each planned counter is a <counter name id column> with a <word name> for each of its steps. */
#include "cell.h"
#include "names.h"
#include "own-counters.h"
#include "planner.h"

#define MOST_STEPS 12
#define LONGEST_STEP 24 /* bytes; longer cells are notes */

static GdNode *step_named(const GdNode *counter, const char *word)
{
    g_autofree char *id = gd_id_from_words(word, "");
    return gd_node_child(counter, "word", id);
}

static gboolean add_step(GdNode *counter, const char *word)
{
    g_autofree char *id = gd_id_from_words(word, "");
    if (gd_node_child(counter, "word", id))
        return TRUE;
    if (!*id || counter->children->len == MOST_STEPS || strlen(word) > LONGEST_STEP ||
        strchr(word, ','))
        return FALSE;
    GdNode *step = gd_node_add(counter, "word");
    gd_node_set(step, "id", id);
    gd_node_set(step, "name", word);
    return TRUE;
}

/* As rosters write them: 4+ to hit, 6" to move. */
static gboolean read_number(const char *cell, int *number)
{
    g_autofree char *bare =
        g_strndup(cell, strlen(cell) - (strchr("+\"", cell[strlen(cell) - 1]) != NULL));
    return gd_cell_number(bare, number);
}

/* NULL if the cells are neither numbers nor a few short words. */
static GdNode *counter_for(const GdPlanner *planner, const GdImportColumn *column)
{
    const GdGrid *sheet = planner->plan->sheet;
    g_autoptr(GdNode) counter = gd_node_new("counter");
    int numbers = 0, words = 0, least = 0;
    gboolean few = TRUE;
    for (guint row = planner->first_row; row < sheet->rows->len; row++) {
        const char *cell = gd_grid_cell(sheet, row, column->index);
        int number = 0;
        if (!*cell || g_str_equal(cell, column->heading))
            continue;
        if (read_number(cell, &number)) {
            numbers++;
            least = MIN(least, number);
        } else {
            words++;
            few = few && add_step(counter, cell);
        }
    }
    if (numbers && numbers >= words)
        g_ptr_array_set_size(counter->children, 0);
    else if (!few || counter->children->len < 2)
        return NULL;
    gd_node_set_int(counter, "min", least);
    gd_node_set_int(counter, "column", column->index);
    return g_steal_pointer(&counter);
}

static gboolean plan_counter(GdPlanner *planner, const GdImportColumn *column, GError **error)
{
    g_autofree char *name = gd_column_title(column);
    g_autoptr(GdNode) counter = counter_for(planner, column);
    if (!counter)
        return gd_fail(error,
                       _("“%s” cannot be a counter: it needs numbers, or 2 to %d short words."),
                       name, MOST_STEPS);
    g_autofree char *id = gd_counter_id(planner->rules, name, error);
    if (!id)
        return FALSE;
    GD_EACH (GdNode, other, planner->plan->counters)
        if (gd_node_is(other, "id", id))
            return gd_fail(error, _("Two columns cannot both be the counter “%s”."), name);
    gd_node_set(counter, "id", id);
    gd_node_set(counter, "name", name);
    g_ptr_array_add(planner->plan->counters, g_steal_pointer(&counter));
    return TRUE;
}

void gd_plan_counters(GdPlanner *planner)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; planner->rules && i < planner->plan->columns->len; i++) {
        GdImportColumn *column = gd_planner_column_at(planner, i);
        g_autofree char *number = g_strdup_printf("%d", column->index + 1);
        g_autoptr(GError) error = NULL;
        gboolean offered = planner->choices->counters && gd_column_is_spare(column) &&
                           !g_hash_table_contains(planner->choices->columns, number);
        if (column->role != GD_ROLE_COUNTER && !offered)
            continue;
        if (plan_counter(planner, column, &error)) {
            column->role = GD_ROLE_COUNTER;
            g_ptr_array_add(names, gd_column_title(column));
        } else if (!offered) {
            gd_planner_fail(planner, 0, "%s", error->message);
        }
    }
    g_autofree char *list = gd_remark_list(names);
    if (names->len)
        gd_remark(planner->plan->remarks, _("These become counters: %s."), list);
}

gboolean gd_plan_counter_value(GdPlanner *planner, const GdImportColumn *column, const char *cell,
                               GdNode *unit)
{
    GD_EACH (GdNode, counter, planner->plan->counters) {
        if (gd_node_int(counter, "column", -1) != column->index)
            continue;
        const GdNode *step = counter->children->len ? step_named(counter, cell) : NULL;
        int number = 0;
        if (counter->children->len ? !step : !read_number(cell, &number))
            return FALSE;
        GdNode *value = gd_planner_child(unit, "value", "of", gd_node_get(counter, "id"));
        if (step)
            gd_node_set(value, "is", gd_node_get(step, "name"));
        else
            gd_node_set_int(value, "is", number);
        return TRUE;
    }
    return FALSE;
}

void gd_add_planned_counters(GdRun *run, const GdImportPlan *plan)
{
    GD_EACH (GdNode, planned, plan->counters) {
        const char *words[MOST_STEPS + 1] = {NULL};
        /* Another file of the same import may have brought it. */
        if (!gd_is_running(run) || gd_rules_field(gd_run_rules(run), gd_node_get(planned, "id")))
            continue;
        for (guint i = 0; i < planned->children->len; i++)
            words[i] = gd_node_get(planned->children->pdata[i], "name");
        gd_counter_add(run, &(GdCounter){.name = gd_node_get(planned, "name"),
                                         .min = gd_node_int(planned, "min", 0),
                                         .max = GD_MAX_NUMBER,
                                         .words = words[0] ? words : NULL,
                                         .blank = TRUE});
    }
}
