/* A family in C and the pack language as one family. Rules whose added parts were left out have no
 * Pack, and the host plays them alone. */
#include "after-action.h"
#include "break-points.h"
#include "derived.h"
#include "families.h"
#include "hosted-parts.h"
#include "later.h"
#include "public.h"
#include "turns.h"

static const GdFamily *host_of(const GdRun *run)
{
    return pack_hosted_by(gd_run_rules(run))->host;
}

static const Pack *pack_of(const GdRun *run)
{
    return gd_run_rules(run)->data;
}

/* The turn */

static gboolean is_on(const PackPlay *play)
{
    return pack_going(play) && !gd_state_is_over(gd_run_state(play->run));
}

static const char *phase_now(GdRun *run)
{
    const GdPhase *phase =
        gd_rules_phase(gd_run_rules(run), gd_get_text(gd_run_game(run), FACT_PHASE));
    return phase ? phase->id : "";
}

static void leave_phase(PackPlay *play)
{
    GdRun *run = play->run;
    const char *const *phases = pack_hosted_by(gd_run_rules(run))->phases;
    const char *unfinished = pack_unfinished(run);
    if (unfinished)
        gd_say(run, GD_LINE_NOTE, "%s", unfinished);
    pack_run_events(play, "end", phase_now(run));
    if (!is_on(play) || !gd_in_phase(run, phases[g_strv_length((char **)phases) - 1]))
        return;
    pack_run_events(play, "end", "turn");
    if (is_on(play))
        pack_judge(play);
}

/* The host's `next`, between the <at>s. A turn 0 belongs to the host's setting up. */
static void run_next(GdRun *run)
{
    const GdProcedure *next = gd_run_procedure(run)->data;
    PackPlay play = pack_play(run, FALSE);
    play.overruled = gd_list(run);
    gboolean was_over = gd_state_is_over(gd_run_state(run));
    int turn = gd_turn(run);
    if (turn > 0)
        leave_phase(&play);
    if (!was_over && !is_on(&play))
        return;
    next->run(run);
    if (gd_turn(run) > turn && is_on(&play)) {
        pack_shuffle_for_turn(&play);
        pack_run_events(&play, "start", "turn");
    }
    if (is_on(&play))
        pack_run_events(&play, "start", phase_now(run));
}

static void wrap_next(Pack *pack)
{
    GD_EACH (GdProcedure, procedure, pack->rules->procedures) {
        if (!g_str_equal(procedure->id, "next"))
            continue;
        GdProcedure *next = pack_keep(pack, g_memdup2(procedure, sizeof *procedure));
        next->run = run_next;
        next->data = procedure;
        pack->rules->procedures->pdata[procedure_at] = next;
    }
}

/* Loading */

static void check_parts(GdRules *rules)
{
    Pack *pack = pack_begin(rules);
    if (!pack || !pack_check_beside_host(pack))
        return;
    pack_check_parts(pack);
    pack_unlist_numbers_of_host(pack);
}

/* The first version of the language passed over these parts, whatever was wrong with them. */
static void leave_out(GdRules *rules, guint procedures)
{
    g_ptr_array_set_size(rules->procedures, (int)procedures);
    g_clear_pointer(&rules->data, pack_free);
    g_autoptr(GPtrArray) last_word = gd_diagnostics_new();
    gd_diagnose_since(last_word, 2, rules->document,
                      _("Until its mistakes are mended, the actions and charts that the house rule "
                        "adds are left out."));
    g_ptr_array_extend_and_steal(rules->diagnostics, g_steal_pointer(&last_word));
}

static void load(GdRules *rules)
{
    pack_hosted_by(rules)->host->load(rules);
    guint procedures = rules->procedures->len;
    GPtrArray *diagnostics = rules->diagnostics;
    g_autoptr(GPtrArray) found = rules->diagnostics = gd_diagnostics_new();
    check_parts(rules);
    rules->diagnostics = diagnostics;

    gboolean is_old = gd_rules_oldest_version(rules->document) < 2;
    gboolean is_sound = gd_diagnostics_pass(found, NULL);
    GD_EACH (GdDiagnostic, diagnostic, found)
        if (is_old)
            diagnostic->severity = GD_SEVERITY_WARNING;
    g_ptr_array_extend_and_steal(diagnostics, g_steal_pointer(&found));
    if (is_sound)
        wrap_next(rules->data);
    else if (is_old)
        leave_out(rules, procedures);
}

gboolean gd_pack_is_left_out(const GdRules *rules)
{
    return rules->family->load == load && !rules->data;
}

/* Playing */

/* The host hears of every unit that steps have changed, from the run's change `since` on. */
static void settle_since(GdRun *run, guint since)
{
    if (gd_run_changes(run)->len > since && gd_is_running(run))
        host_of(run)->settle(run, pack_changed_units(run, NULL, since));
}

static void start(GdRun *run)
{
    host_of(run)->start(run);
    if (!pack_of(run) || !gd_is_running(run))
        return;
    guint since = gd_run_changes(run)->len;
    PackPlay play = pack_play(run, FALSE);
    play.overruled = gd_list(run);
    play.starting = TRUE;
    pack_run_events(&play, "start", "battle");
    settle_since(run, since);
}

/* A pack's steps count their own losses in the phase. The host's are counted here. */
static void count_phase_losses(GdRun *run, const GPtrArray *units)
{
    g_autoptr(GHashTable) uncounted = g_hash_table_new(NULL, NULL);
    GD_EACH_EFFECT (change, gd_run_changes(run)) {
        if (g_str_equal(change->key, FACT_PHASE))
            return;
        GdThing *thing = gd_state_find(gd_run_state(run), change->thing);
        int lost = 0;
        for (int loss = 0; loss < GD_N_LOSSES; loss++)
            if (g_str_equal(change->key, gd_loss_kinds[loss].total_key))
                lost = change->after.number - change->before.number;
        if (g_str_equal(change->key, PACK_FACT_PHASE_LOSS))
            lost = change->before.number - change->after.number;
        lost += GPOINTER_TO_INT(g_hash_table_lookup(uncounted, thing));
        g_hash_table_insert(uncounted, thing, GINT_TO_POINTER(lost));
    }
    GD_EACH (GdThing, unit, units) {
        int lost = GPOINTER_TO_INT(g_hash_table_lookup(uncounted, unit));
        if (lost > 0)
            gd_tally(run, unit, PACK_FACT_PHASE_LOSS, lost);
    }
}

static void settle(GdRun *run, const GPtrArray *units)
{
    host_of(run)->settle(run, units);
    if (!pack_of(run) || !gd_is_running(run))
        return;
    if (pack_of(run)->reads_phase_loss)
        count_phase_losses(run, units);
    guint since = gd_run_changes(run)->len;
    pack_after_action(run, units);
    settle_since(run, since);
    pack_settle_break_points(run);
}

static void tidy(GdRun *run, const GPtrArray *units)
{
    if (host_of(run)->tidy)
        host_of(run)->tidy(run, units);
    if (pack_of(run))
        gd_family_pack.tidy(run, units);
}

static void happen(GdRun *run, const GdThing *event, const char *audience)
{
    if (pack_of(run))
        pack_happen(run, event, audience);
}

/* Showing */

static void tell_status(GdRun *run, GdStatus *status)
{
    host_of(run)->status(run, status);
    if (pack_of(run))
        pack_status_beside_host(run, status);
}

static void reference(GdRun *run, GPtrArray *charts)
{
    host_of(run)->reference(run, charts);
    if (pack_of(run))
        pack_reference(run, charts);
}

/* A house rule's own words for one of the host's actions take the place of the host's. */
static void how_to(GdRun *run, GArray *list)
{
    host_of(run)->how_to(run, list);
    guint built_in = list->len;
    if (pack_of(run))
        pack_how_to(run, list);
    for (guint i = 0; i < built_in; i++) {
        GdHowTo *old = &g_array_index(list, GdHowTo, i);
        for (guint j = built_in; j < list->len; j++) {
            if (g_array_index(list, GdHowTo, j).procedure != old->procedure)
                continue;
            *old = g_array_index(list, GdHowTo, j);
            g_array_remove_index(list, j);
            break;
        }
    }
}

static void list_tokens(GdRun *run, GPtrArray *tokens)
{
    if (pack_of(run))
        pack_list_tokens(run, tokens);
}

static void derive(GdRun *run, const GdThing *thing, GArray *values)
{
    if (pack_of(run))
        pack_derive(run, thing, values);
}

static void break_point(GdRun *run, const GdThing *formation, GdBreakPoint *point)
{
    if (pack_of(run))
        pack_break_point(run, formation, point);
}

static const GdFactType *both_facts(const GdFamily *host)
{
    GArray *rows = g_array_new(TRUE, TRUE, sizeof(GdFactType));
    for (const GdFactType *row = gd_family_pack.facts; row->key; row++)
        g_array_append_vals(rows, row, 1);
    for (const GdFactType *row = host->facts; row && row->key; row++)
        g_array_append_vals(rows, row, 1);
    return (GdFactType *)(gpointer)g_array_free(rows, FALSE);
}

void gd_pack_host(GdHostedFamily *hosted)
{
    hosted->family = (GdFamily){
        .id = hosted->host->id,
        .load = load,
        .start = start,
        .settle = settle,
        .status = tell_status,
        .reference = reference,
        .how_to = how_to,
        .tokens = list_tokens,
        .audit = hosted->host->audit,
        .may_order = hosted->host->may_order,
        .tidy = tidy,
        .derive = derive,
        .break_point = break_point,
        .happen = happen,
        .facts = both_facts(hosted->host),
    };
}
