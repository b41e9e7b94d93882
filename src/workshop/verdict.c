/* Verdicts on rules as a whole: the random player's, and the worked examples'. */
#include "autoplay.h"
#include "keeping.h"
#include "mistakes.h"
#include "trial.h"

#define BATTLES 3
#define UNITS_A_SIDE 3
#define MOST_TURNS 30
#define MOST_ACTIONS 1500
#define MOST_FAILURES_TOLD 2

typedef struct {
    GHashTable *offered; /* the ids of actions, owned */
    GHashTable *faults;  /* an action's id to why it was refused; both owned */
    GPtrArray *turns;    /* that each battle took, if it ended */
    char *failure;
    int actions;
} Findings;

/* The random player passes over an action that is refused, so each is tried here as well. */
static void try_action(Findings *findings, GdGame *game, const GdProcedure *procedure,
                       const GdThing *unit)
{
    g_autoptr(GdCall) wanted = gd_call_new(procedure->id);
    gd_call_set(wanted, "unit", unit ? unit->id : NULL);
    g_autoptr(GdCall) call = gd_sample_call(game, wanted);
    g_autoptr(GdOutcome) outcome = gd_game_try(game, call);
    g_autofree char *cause = gd_text_render(outcome->message);
    gboolean is_fault =
        outcome->verdict == GD_REFUSED && !outcome->culprit && outcome->trace->len > 0;
    if (is_fault && !g_hash_table_contains(findings->faults, procedure->id))
        g_hash_table_insert(findings->faults, g_strdup(procedure->id), g_steal_pointer(&cause));
}

static void note_offers(Findings *findings, GdGame *game)
{
    GdContext context = gd_game_context(game);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    const GPtrArray *units = gd_state_all(context.state, GD_KIND_UNIT);
    GD_EACH (GdProcedure, procedure, context.rules->procedures) {
        if (!gd_node_child(context.rules->document, "procedure", procedure->id))
            continue;
        guint count = gd_procedure_subject(procedure) ? units->len : 1;
        for (guint i = 0; i < count; i++) {
            const GdThing *unit = gd_procedure_subject(procedure)
                                      ? units->pdata[(i + findings->actions) % count]
                                      : NULL;
            if (!gd_probe_offers(probe, procedure, unit))
                continue;
            g_hash_table_add(findings->offered, g_strdup(procedure->id));
            try_action(findings, game, procedure, unit);
            break;
        }
    }
}

static void play_battle(Findings *findings, const GdRules *rules, guint64 seed,
                        GCancellable *cancellable)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game =
        gd_sample_game(rules, (GdSample[GD_N_SAMPLES]){{0}}, UNITS_A_SIDE, seed, &error);
    if (!game) {
        findings->failure = g_strdup_printf(_("A battle cannot begin: %s"), error->message);
        return;
    }
    GdRandom random = {seed};
    const GdState *state = gd_game_state(game);
    for (int i = 0; i < MOST_ACTIONS && !g_cancellable_is_cancelled(cancellable); i++) {
        int turn = gd_get_int(gd_state_game(state), FACT_TURN);
        if (gd_state_is_over(state))
            g_ptr_array_add(findings->turns, GINT_TO_POINTER(turn));
        if (gd_state_is_over(state) || turn > MOST_TURNS)
            return;
        note_offers(findings, game);
        if (!gd_autoplay_step(game, &random, &error)) {
            findings->failure =
                g_strdup_printf(_("Play stopped in turn %d: %s"), turn, error->message);
            return;
        }
        findings->actions++;
    }
}

static void report(const Findings *findings, const GdRules *rules, GPtrArray *lines)
{
    int unended = BATTLES - (int)findings->turns->len;
    if (findings->failure)
        g_ptr_array_add(lines, g_strdup(findings->failure));
    else if (unended > 0)
        g_ptr_array_add(lines, g_strdup_printf(_("Of %d battles, %d never ended. See Victory."),
                                               BATTLES, unended));
    GD_EACH (GdProcedure, procedure, rules->procedures) {
        const char *fault = g_hash_table_lookup(findings->faults, procedure->id);
        const char *label = gd_label(procedure->label);
        if (fault)
            g_ptr_array_add(lines, g_strdup_printf(_("“%s” was refused: %s"), label, fault));
        else if (!findings->failure && !g_hash_table_contains(findings->offered, procedure->id) &&
                 gd_node_child(rules->document, "procedure", procedure->id))
            g_ptr_array_add(lines, g_strdup_printf(_("“%s” was never offered."), label));
    }
}

static char *sum_up(const Findings *findings)
{
    int longest = 0;
    GD_EACH (void, turns, findings->turns)
        longest = MAX(longest, GPOINTER_TO_INT(turns));
    return g_strdup_printf(
        _("All is well: %d battles ended by turn %d, and every action was offered."), BATTLES,
        longest);
}

GStrv gd_random_verdict(const char *text, gboolean *all_well, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    g_autoptr(GdRules) rules = gd_workshop_check(text, diagnostics);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) offered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) turns = g_ptr_array_new();
    Findings findings = {offered, faults, turns};

    for (guint64 seed = 1; rules && seed <= BATTLES && !findings.failure; seed++)
        play_battle(&findings, rules, seed, cancellable);
    if (rules)
        report(&findings, rules, lines);
    else
        g_ptr_array_add(lines, g_strdup(_("Mend the mistakes first.")));
    g_free(findings.failure);
    if (g_cancellable_is_cancelled(cancellable))
        return NULL;

    *all_well = lines->len == 0;
    g_ptr_array_insert(lines, 0,
                       *all_well ? sum_up(&findings)
                                 : g_strdup(_("The random player met with trouble.")));
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_steal(lines, NULL);
}

GStrv gd_examples_verdict(const char *text, gboolean *all_well, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    g_autoptr(GdRules) rules = gd_workshop_check(text, diagnostics);
    g_autoptr(GPtrArray) results = rules ? gd_examples_run(rules) : g_ptr_array_new();
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    int failed = 0;
    GD_EACH (GdExampleResult, result, results) {
        if (result->passed || ++failed > MOST_FAILURES_TOLD)
            continue;
        const GdDiagnostic *first = result->mistakes->len ? result->mistakes->pdata[0] : NULL;
        g_autofree char *cause = gd_message_with_names(first ? first->message : "", result->node);
        g_autofree char *line = g_strdup_printf(_("The example “%s” no longer comes out. %s"),
                                                gd_label(result->label), cause);
        g_strv_builder_add(lines, line);
    }
    *all_well = failed == 0;
    g_autofree char *well = g_strdup_printf(
        ngettext("%u worked example comes out.", "%u worked examples come out.", results->len),
        results->len);
    if (*all_well && results->len > 0)
        g_strv_builder_add(lines, well);
    return g_strv_builder_end(lines);
}

gboolean gd_accept_new_results(GdWorkshop *workshop)
{
    g_autoptr(GdRules) rules = gd_workshop_rules(workshop, NULL);
    if (!rules)
        return FALSE;
    gd_examples_accept(rules, gd_workshop_root(workshop));
    gd_workshop_commit(workshop, NULL);
    gboolean all_well = FALSE;
    g_strfreev(gd_examples_verdict(gd_workshop_text(workshop), &all_well, NULL));
    return all_well;
}
