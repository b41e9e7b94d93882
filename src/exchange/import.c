#include "import.h"

#include "army.h"
#include "planner.h"
#include "totals.h"

static void remark_on_types(const GdPlanner *planner)
{
    GD_EACH (GdUnitType, type, planner->rules->types) {
        const char *label = type->label ? gd_label(type->label) : type->id;
        int guessed = GPOINTER_TO_INT(g_hash_table_lookup(planner->guessed, type));
        int defaulted = GPOINTER_TO_INT(g_hash_table_lookup(planner->defaulted, type));
        if (guessed)
            gd_remark(planner->plan->remarks,
                      ngettext("Guessed from its words that %d unit is of the type “%s”.",
                               "Guessed from their words that %d units are of the type “%s”.",
                               guessed),
                      guessed, label);
        if (defaulted)
            gd_remark(planner->plan->remarks,
                      ngettext("%d unit has no known type, and gets “%s”.",
                               "%d units have no known type, and get “%s”.", defaulted),
                      defaulted, label);
    }
}

static void remark_on_counts(const GdPlanner *planner)
{
    GPtrArray *remarks = planner->plan->remarks;
    int sized = planner->plan->n_sized_by_type, raised = planner->n_raised_to_one;
    int skipped = (int)planner->plan->units->len - planner->plan->n_units;
    if (sized)
        gd_remark(remarks,
                  ngettext("%d unit has no count, and gets its type's usual figures.",
                           "%d units have no count, and get their type's usual figures.", sized),
                  sized);
    if (planner->pointed_number)
        gd_remark(remarks, _("The point in numbers like %s was read as a thousands mark."),
                  planner->pointed_number);
    if (raised)
        gd_remark(remarks,
                  ngettext("%d unit is too small for the ratio, and gets one figure.",
                           "%d units are too small for the ratio, and get one figure each.",
                           raised),
                  raised);
    if (skipped)
        gd_remark(remarks,
                  ngettext("Left out %d unit, as asked.", "Left out %d units, as asked.", skipped),
                  skipped);
}

/* A choice for a row that holds no unit is a slip that would otherwise pass unseen. */
static void check_rows_named(GdPlanner *planner)
{
    const GdImportChoices *choices = planner->choices;
    GHashTable *tables[] = {choices->types, choices->counts, choices->skipped};
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < planner->plan->units->len; i++)
        g_hash_table_add(rows,
                         GINT_TO_POINTER(g_array_index(planner->plan->units, GdImportUnit, i).row));
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        GHashTableIter named;
        g_hash_table_iter_init(&named, tables[i]);
        for (gpointer row; g_hash_table_iter_next(&named, &row, NULL);)
            if (!g_hash_table_contains(rows, row))
                gd_planner_fail(planner, GPOINTER_TO_INT(row), _("There is no unit here."));
    }
}

static gboolean find_side(GdPlanner *planner)
{
    g_autoptr(GError) error = NULL;
    if (!planner->state || !planner->choices->side)
        return TRUE;
    planner->side =
        gd_state_resolve(planner->state, GD_KIND_BIT(GD_KIND_SIDE), planner->choices->side, &error);
    if (planner->side)
        planner->plan->side = g_strdup(planner->side->id);
    else
        planner->plan->problem = g_strdup(error->message);
    return planner->side != NULL;
}

static void fill(GdPlanner *planner)
{
    GdImportPlan *plan = planner->plan;
    int fielded = planner->state ? (int)gd_state_all(planner->state, GD_KIND_UNIT)->len : 0;
    if (!find_side(planner))
        return;
    if (plan->file->document)
        gd_plan_army(planner);
    else if (gd_plan_columns(planner))
        gd_plan_rows(planner);
    if (planner->rules)
        remark_on_types(planner);
    remark_on_counts(planner);
    if (!planner->choices->interactive)
        check_rows_named(planner);
    if (!plan->n_units)
        gd_planner_fail(planner, 0, _("There are no units to import."));
    if (plan->n_units > GD_MAX_UNITS - fielded)
        gd_planner_fail(planner, 0, _("This is over the limit of %d units."), GD_MAX_UNITS);
    /* With none of its types known here, it was made for other rules. */
    if (planner->exported && planner->n_typed && !planner->n_known)
        gd_node_set(plan->army, "rules", "");
}

GdImportPlan *gd_import_plan(GdGame *game, const GdRosterFile *file, const GdImportChoices *choices)
{
    GdImportPlan *plan = g_new0(GdImportPlan, 1);
    plan->file = file;
    plan->columns = g_array_new(FALSE, FALSE, sizeof(GdImportColumn));
    plan->units = g_array_new(FALSE, FALSE, sizeof(GdImportUnit));
    plan->remarks = g_ptr_array_new_with_free_func(g_free);
    GD_EACH (char, remark, file->remarks)
        g_ptr_array_add(plan->remarks, g_strdup(remark));
    plan->parents = g_hash_table_new(NULL, NULL);
    plan->skipped = g_ptr_array_new_with_free_func((GDestroyNotify)gd_node_free);
    plan->army = gd_node_new("army");

    g_autoptr(GHashTable) guessed = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) defaulted = g_hash_table_new(NULL, NULL);
    GdPlanner planner = {
        .plan = plan, .choices = choices, .guessed = guessed, .defaulted = defaulted};
    if (game) {
        planner.rules = gd_game_rules(game);
        planner.state = gd_game_state(game);
        planner.guesser = gd_type_guesser_new(planner.rules, planner.state);
    }
    fill(&planner);
    g_clear_pointer(&planner.guesser, gd_type_guesser_free);
    return plan;
}

char *gd_import_unit_command(const GdImportPlan *plan, const GdImportUnit *unit)
{
    GString *path = g_string_new(NULL);
    for (const GdNode *node = unit->parent; node && g_str_equal(node->name, "command");
         node = g_hash_table_lookup(plan->parents, node)) {
        g_string_prepend(path, path->len ? " › " : "");
        g_string_prepend(path, gd_node_get(node, "name"));
    }
    return g_string_free(path, FALSE);
}

char *gd_import_totals(const GdImportPlan *plan)
{
    g_autofree char *text = gd_totals_describe((GdTotals){plan->n_units, plan->n_figures});
    return gd_text_render(text);
}

/* A type may bring more figures of its own than the count allows. The nameless go first. */
static void trim(GdRun *run, GdThing *unit, int figures)
{
    int excess = gd_unit_figures(unit) - figures;
    for (int named = 0; named < 2 && excess > 0; named++) {
        for (guint i = gd_thing_children(unit)->len; i-- > 0 && excess > 0;) {
            GdThing *figure = gd_thing_children(unit)->pdata[i];
            if (gd_figure_is_able(figure) && (named || !gd_has(figure, FACT_NAME))) {
                gd_remove(run, figure);
                excess--;
            }
        }
    }
}

static void trim_all(GdRun *run, const GdNode *node, const GPtrArray *units, guint *next)
{
    if (g_str_equal(node->name, "unit") && *next < units->len)
        trim(run, units->pdata[(*next)++], gd_node_int(node, "figures", GD_MAX_NUMBER));
    GD_EACH (GdNode, child, node->children)
        trim_all(run, child, units, next);
}

static void run_import(GdRun *run)
{
    const GdImportPlan *plan = gd_run_procedure(run)->data;
    g_autofree char *base = g_path_get_basename(plan->file->name);
    g_autofree char *name = gd_text_clean(base);
    guint next = 0;
    const GPtrArray *units = gd_army_add(run, plan->army, gd_in_thing(run, "side"));
    trim_all(run, plan->army, units, &next);
    gd_say(run, GD_LINE_WORKING, "Imported from %s.", name);
}

GdOutcome *gd_import_apply(GdGame *game, const GdImportPlan *plan)
{
    static const GdInput inputs[] = {
        {"side", N_("Side"), .type = GD_INPUT_THING, .kinds = GD_KIND_BIT(GD_KIND_SIDE)},
        {NULL},
    };
    if (plan->problem) {
        g_autofree char *problem = gd_text_clean(plan->problem);
        return gd_outcome_refusal(problem);
    }
    GdProcedure procedure = {"import",         N_("Import"),      .group = GD_GROUP_ROSTER,
                             .inputs = inputs, .run = run_import, .data = plan};
    g_autoptr(GdCall) call = gd_call_new(procedure.id);
    gd_call_set(call, "side", plan->side);
    return gd_game_perform(game, &procedure, call);
}
