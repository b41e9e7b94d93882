/* Carrying out the plans of an import, as one action. */
#include "army.h"
#include "import.h"
#include "planner.h"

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

static void carry_out(GdRun *run, const GdImportPlan *plan)
{
    g_autofree char *base = g_path_get_basename(plan->file->name);
    g_autofree char *name = gd_text_clean(base);
    guint next = 0;
    gd_add_planned_counters(run, plan);
    if (!gd_is_running(run))
        return;
    GdThing *into = plan->into ? gd_state_find(gd_run_state(run), plan->into) : NULL;
    const GPtrArray *units = gd_army_add(run, plan->army, into);
    trim_all(run, plan->army, units, &next);
    gd_say(run, GD_LINE_WORKING, "Imported from %s.", name);
}

static void run_import(GdRun *run)
{
    const GPtrArray *plans = gd_run_procedure(run)->data;
    GD_EACH (GdImportPlan, plan, plans)
        if (gd_is_running(run))
            carry_out(run, plan);
}

static GdOutcome *refusal(const char *cause)
{
    g_autofree char *clean = gd_text_clean(cause);
    return gd_outcome_refusal(clean);
}

GdOutcome *gd_import_apply_all(GdGame *game, const GPtrArray *plans)
{
    static const GdInput inputs[] = {
        {"side", N_("Side"), .type = GD_INPUT_THING, .kinds = GD_KIND_BIT(GD_KIND_SIDE)},
        {NULL},
    };
    GdProcedure procedure = {"import",         N_("Import"),      .group = GD_GROUP_ROSTER,
                             .inputs = inputs, .run = run_import, .data = plans};
    g_autoptr(GdCall) call = gd_call_new(procedure.id);
    GD_EACH (GdImportPlan, plan, plans) {
        if (plan->problem)
            return refusal(plan->problem);
        if (plans->len == 1)
            gd_call_set(call, "side", plan->side);
    }
    return gd_game_perform(game, &procedure, call);
}

GdOutcome *gd_import_apply(GdGame *game, const GdImportPlan *plan)
{
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    g_ptr_array_add(plans, (GdImportPlan *)plan);
    return gd_import_apply_all(game, plans);
}

GdOutcome *gd_import_text(GdGame *game, const char *text, const char *side)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GdRosterFile) file =
        gd_import_read(bytes, _("Pasted text"), &(GdTextHints){.pasted = TRUE}, &error);
    if (!file)
        return refusal(error->message);
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    choices->side = g_strdup(side);
    choices->interactive = choices->counters = TRUE;
    g_autoptr(GdImportPlan) plan = gd_import_plan(game, file, choices);
    return gd_import_apply(game, plan);
}
