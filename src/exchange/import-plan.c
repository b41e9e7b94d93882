#include "import-plan.h"

GdImportChoices *gd_import_choices_new(void)
{
    GdImportChoices *choices = g_new0(GdImportChoices, 1);
    choices->columns = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    choices->types = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    choices->counts = g_hash_table_new(NULL, NULL);
    choices->skipped = g_hash_table_new(NULL, NULL);
    return choices;
}

void gd_import_choices_free(GdImportChoices *choices)
{
    g_free(choices->side);
    g_free(choices->sheet);
    g_free(choices->type);
    g_hash_table_unref(choices->columns);
    g_hash_table_unref(choices->types);
    g_hash_table_unref(choices->counts);
    g_hash_table_unref(choices->skipped);
    g_free(choices);
}

void gd_import_plan_free(GdImportPlan *plan)
{
    for (guint i = 0; i < plan->units->len; i++)
        g_free(g_array_index(plan->units, GdImportUnit, i).problem);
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
