#include "import.h"

#include "arrivals.h"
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

static void remark_on_doubts(const GdImportPlan *plan)
{
    g_autoptr(GPtrArray) guessed = g_ptr_array_new();
    g_autoptr(GPtrArray) unsettled = g_ptr_array_new();
    g_autoptr(GPtrArray) headings = g_ptr_array_new();
    for (guint i = 0; i < plan->units->len; i++) {
        const GdImportUnit *unit = &g_array_index(plan->units, GdImportUnit, i);
        if (!unit->skipped && (unit->unsettled || unit->count_guessed))
            g_ptr_array_add(unit->unsettled ? unsettled : guessed, (char *)unit->name);
    }
    for (guint i = 0; plan->sheet && i < plan->lines->len; i++)
        if (g_array_index(plan->lines, GdImportLine, i).kind == GD_ROW_COMMAND)
            g_ptr_array_add(headings, (char *)g_array_index(plan->lines, GdImportLine, i).name);
    g_autofree char *worked_out = gd_remark_list(guessed), *missing = gd_remark_list(unsettled);
    g_autofree char *commands = gd_remark_list(headings);
    if (unsettled->len)
        gd_remark(plan->remarks, _("These have no count, and are marked for you to settle: %s."),
                  missing);
    if (guessed->len)
        gd_remark(plan->remarks, _("The figures of these are a guess: %s."), worked_out);
    if (headings->len)
        gd_remark(plan->remarks, _("Read as commands: %s."), commands);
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
    remark_on_doubts(planner->plan);
    if (planner->counts_are_men)
        gd_remark(remarks, _("The counts are of men. Give a ratio, or each man is a figure."));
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
    GHashTable *tables[] = {choices->types, choices->counts,  choices->skipped,
                            choices->kinds, choices->indents, choices->cells};
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < planner->plan->lines->len; i++)
        g_hash_table_add(rows,
                         GINT_TO_POINTER(g_array_index(planner->plan->lines, GdImportLine, i).row));
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        GHashTableIter named;
        g_hash_table_iter_init(&named, tables[i]);
        for (gpointer row; g_hash_table_iter_next(&named, &row, NULL);)
            if (!g_hash_table_contains(rows, row))
                gd_planner_fail(planner, GPOINTER_TO_INT(row), _("There is no unit here."));
    }
}

static gboolean find_place(GdPlanner *planner)
{
    const GdImportChoices *choices = planner->choices;
    g_autoptr(GError) error = NULL;
    if (!planner->state || (!choices->side && !choices->into))
        return TRUE;
    const GdThing *place =
        choices->into
            ? gd_state_resolve(planner->state, GD_KIND_BIT(GD_KIND_COMMAND), choices->into, &error)
            : gd_state_resolve(planner->state, GD_KIND_BIT(GD_KIND_SIDE), choices->side, &error);
    if (!place) {
        planner->plan->problem = g_strdup(error->message);
        return FALSE;
    }
    planner->side = gd_thing_side(place);
    planner->plan->side = g_strdup(planner->side->id);
    planner->plan->into = g_strdup(place->id);
    return TRUE;
}

static void fill(GdPlanner *planner)
{
    GdImportPlan *plan = planner->plan;
    int fielded = planner->state ? (int)gd_state_all(planner->state, GD_KIND_UNIT)->len : 0;
    if (!find_place(planner))
        return;
    if (plan->file->document)
        gd_plan_army(planner);
    else if (gd_plan_columns(planner))
        gd_plan_rows(planner);
    if (!planner->exported)
        gd_arrivals_group(plan->army);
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
    plan->lines = g_array_new(FALSE, FALSE, sizeof(GdImportLine));
    plan->words = g_array_new(FALSE, FALSE, sizeof(GdImportWord));
    plan->counters = g_ptr_array_new_with_free_func((GDestroyNotify)gd_node_free);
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

char *gd_import_unit_figures(const GdImportUnit *unit)
{
    if (unit->figures < 0)
        return g_strdup("?");
    return g_strdup_printf("%d%s", unit->figures,
                           unit->unsettled || unit->count_guessed ? " ?" : "");
}

char *gd_import_totals(const GdImportPlan *plan)
{
    g_autofree char *text = gd_totals_describe((GdTotals){plan->n_units, plan->n_figures});
    return gd_text_render(text);
}
