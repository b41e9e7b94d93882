#include "import-plan.h"

#include "cell.h"

GdImportChoices *gd_import_choices_new(void)
{
    GdImportChoices *choices = g_new0(GdImportChoices, 1);
    choices->columns = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    choices->types = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    choices->counts = g_hash_table_new(NULL, NULL);
    choices->skipped = g_hash_table_new(NULL, NULL);
    choices->kinds = g_hash_table_new(NULL, NULL);
    choices->indents = g_hash_table_new(NULL, NULL);
    choices->cells = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    choices->words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return choices;
}

void gd_import_choices_free(GdImportChoices *choices)
{
    g_free(choices->side);
    g_free(choices->into);
    g_free(choices->player);
    g_free(choices->sheet);
    g_free(choices->type);
    g_hash_table_unref(choices->columns);
    g_hash_table_unref(choices->types);
    g_hash_table_unref(choices->counts);
    g_hash_table_unref(choices->skipped);
    g_hash_table_unref(choices->kinds);
    g_hash_table_unref(choices->indents);
    g_hash_table_unref(choices->cells);
    g_hash_table_unref(choices->words);
    g_free(choices);
}

/* Each row has a table from its columns to their text. */
void gd_import_set_cell(GdImportChoices *choices, int row, int column, const char *text)
{
    g_return_if_fail(column >= 0 && column < GD_MAX_COLUMNS);
    GHashTable *cells = g_hash_table_lookup(choices->cells, GINT_TO_POINTER(row));
    if (!cells) {
        cells = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        g_hash_table_insert(choices->cells, GINT_TO_POINTER(row), cells);
    }
    g_hash_table_insert(cells, GINT_TO_POINTER(column), gd_cell_tidy(text));
}

void gd_import_forget_rows(GdImportChoices *choices)
{
    GHashTable *tables[] = {choices->types, choices->counts,  choices->skipped,
                            choices->kinds, choices->indents, choices->cells};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_remove_all(tables[i]);
}

char *gd_import_word_key(const char *role, const char *word)
{
    g_autofree char *folded = g_utf8_casefold(word, -1);
    return g_strconcat(role, ":", folded, NULL);
}

void gd_import_plan_free(GdImportPlan *plan)
{
    for (guint i = 0; i < plan->units->len; i++)
        g_free(g_array_index(plan->units, GdImportUnit, i).problem);
    for (guint i = 0; i < plan->words->len; i++) {
        g_free(g_array_index(plan->words, GdImportWord, i).key);
        g_free(g_array_index(plan->words, GdImportWord, i).word);
    }
    g_array_unref(plan->words);
    g_array_unref(plan->lines);
    g_ptr_array_unref(plan->counters);
    g_clear_pointer(&plan->mended, gd_grid_free);
    g_free(plan->into);
    g_array_unref(plan->units);
    g_array_unref(plan->columns);
    g_ptr_array_unref(plan->remarks);
    g_hash_table_unref(plan->parents);
    g_ptr_array_unref(plan->skipped);
    gd_node_free(plan->army);
    g_free(plan->problem);
    g_free(plan->side);
    g_free(plan);
}
