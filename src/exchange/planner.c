#include "planner.h"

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

void gd_planner_type(GdPlanner *planner, GdImportUnit *unit, const char *side, const char *written)
{
    const char *chosen = g_hash_table_lookup(planner->choices->types, GINT_TO_POINTER(unit->row));
    if (!planner->rules)
        return;
    unit->type = chosen ? chosen_type(planner, side, chosen)
                        : gd_type_named(planner->guesser, side, written);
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

void gd_planner_add(GdPlanner *planner, const GdImportUnit *unit)
{
    GdImportPlan *plan = planner->plan;
    g_array_append_vals(plan->units, unit, 1);
    if (unit->skipped)
        return;
    plan->n_units++;
    plan->n_figures += MAX(unit->figures, 0);
    plan->n_uncounted += unit->figures < 0;
    if (unit->problem)
        gd_planner_fail(planner, unit->row, "%s", unit->problem);
}
