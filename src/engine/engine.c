/* One run of a procedure, from its inputs to its effects. */
#include "engine.h"
#include "play.h"
#include "run-private.h"
#include "tool.h"
#include "tracks.h"

#define MAX_NESTED_CALLS 16

static void run_init(GdRun *run, const GdContext *context, const GdCall *call)
{
    *run = (GdRun){.context = *context,
                   .call = call,
                   .outcome = gd_outcome_new(),
                   .changes = gd_effects_new()};
    run->bending = call;
    run->frame.call = call;
    run->frame.procedure = context->procedure;
    if (!context->procedure && call)
        run->frame.procedure = gd_rules_procedure(context->rules, call->procedure);
}

int gd_run_random(GdRun *run, int bound)
{
    if (!run->random_used) {
        const char *stored = gd_get_text(gd_run_game(run), FACT_GENERATOR);
        run->random.state = stored ? g_ascii_strtoull(stored, NULL, 16) : 0;
        run->random_used = TRUE;
    }
    return gd_random_below(&run->random, bound);
}

static void check_stage(GdRun *run)
{
    if (run->frame.procedure->group != GD_GROUP_PLAY || run->playing)
        return;
    run->playing = TRUE;
    if (gd_state_is_draft(run->context.state))
        gd_refuse(run, "This scenario is still being prepared. Start a game from it first.");
    else if (gd_state_is_over(run->context.state) && gd_warn(run, "The battle is over.") &&
             g_str_equal(run->frame.procedure->id, "next") && !gd_in_phase(run, GD_PHASE_BETWEEN))
        gd_resume_battle(run);
    gd_set_flag(run, gd_run_game(run), FACT_PLAYED, TRUE);
}

static void tell_tools(GdRun *run, int turn_before)
{
    GD_EACH (GdGmTool, tool, run->context.rules->tools) {
        if (tool->moved_on && gd_is_running(run))
            tool->moved_on(run, turn_before);
    }
}

static void run_frame(GdRun *run)
{
    const GdProcedure *procedure = run->frame.procedure;
    if (!procedure) {
        const char *typed = run->frame.call->procedure;
        g_autofree char *suggestion = gd_rules_suggest(run->context.rules->procedures, typed);
        gd_refuse(run, "These rules have no procedure “%s”.%s", typed, suggestion);
        return;
    }
    gd_run_read_inputs(run, TRUE);
    check_stage(run);
    if (!gd_is_running(run))
        return;
    if (!run->context.oracle) {
        if (run->frame.depth == 0)
            gd_run_record_inputs(run);
        gd_run_remember_inputs(run);
    }
    int turn = gd_turn(run);
    GdAmbush ambush = gd_run_find_ambush(run);
    procedure->run(run);
    if (g_str_equal(procedure->id, "next"))
        tell_tools(run, turn);
    gd_run_tell_of_ambush(run, ambush);
}

void gd_run_nested(GdRun *run, const GdCall *call)
{
    if (run->frame.depth >= MAX_NESTED_CALLS)
        gd_refuse(run, "Procedures call each other more than %d deep.", MAX_NESTED_CALLS);
    if (!gd_is_running(run))
        return;
    const char *audience = gd_audience(run, NULL);
    GdFrame outer = run->frame;
    run->frame = (GdFrame){
        .procedure = gd_rules_procedure(run->context.rules, call->procedure),
        .call = call,
        .depth = outer.depth + 1,
        .outer_audience = gd_run_line_audience(run, NULL),
    };
    run->audience = audience;
    const GdCall *bending = run->bending;
    int rolls = run->rolls;
    if (call->bends->len > 0) {
        run->bending = call;
        run->rolls = 0;
    }
    run_frame(run);
    if (call->bends->len > 0) {
        run->bending = bending;
        run->rolls += rolls;
    }
    run->frame = outer;
    run->audience = audience;
}

static void touch(GdThing *thing, GHashTable *seen, GPtrArray *units)
{
    if (thing && thing->kind == GD_KIND_FIGURE)
        thing = thing->parent;
    if (thing && thing->kind == GD_KIND_UNIT && g_hash_table_add(seen, thing))
        g_ptr_array_add(units, thing);
}

static void settle(GdRun *run)
{
    GdState *state = run->context.state;
    const GdFamily *family = run->context.rules->family;
    gboolean between_battles = gd_state_is_over(state) && !run->playing;
    gboolean in_battle = !gd_state_is_draft(state) && !between_battles;
    gboolean settles = family->settle && in_battle;
    if (!gd_is_running(run) || (!settles && !family->tidy))
        return;

    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *units = gd_list(run);
    for (guint i = 0; i < run->changes->len; i++) {
        const GdEffect *change = &g_array_index(run->changes, GdEffect, i);
        touch(gd_state_find(state, change->thing), seen, units);
        if (g_str_equal(change->key, FACT_PARENT))
            touch(gd_state_find(state, change->before.text), seen, units);
    }
    run->audience = NULL;
    run->frame.inputs_audience = NULL; /* what follows for other units is no secret */
    run->frame.inputs_weighed = TRUE;
    if (in_battle)
        gd_tracks_measure_changed(run);
    if (family->tidy)
        family->tidy(run, units);
    if (settles)
        family->settle(run, units);
}

static void refuse_leftovers(GdRun *run)
{
    const GdCall *call = run->call;
    if (run->rolls == 0 && call->bends->len > 0) {
        gd_refuse(run, "This action rolls no dice, so there is nothing to bend.");
    } else if (run->dice_used < call->dice->len) {
        gd_blame(run, "--dice");
        gd_refuse(run, "Too many dice: this takes %d, and %d were given.", (int)run->dice_used,
                  (int)call->dice->len);
    } else if (run->cards_used < call->cards->len) {
        gd_blame(run, "--cards");
        gd_refuse(run, "Too many cards: this takes %d, and %d were given.", (int)run->cards_used,
                  (int)call->cards->len);
    } else if (run->answers_used < call->answers->len) {
        gd_blame(run, "--answer");
        gd_refuse(run, "Too many answers: this takes %d, and %d were given.",
                  (int)run->answers_used, (int)call->answers->len);
    }
}

static guint hash_fact(gconstpointer data)
{
    const GdEffect *effect = data;
    return g_str_hash(effect->thing) * 31 + g_direct_hash(effect->key);
}

static gboolean same_fact(gconstpointer a, gconstpointer b)
{
    const GdEffect *first = a, *second = b;
    return first->key == second->key && g_str_equal(first->thing, second->thing);
}

/* One effect for each fact that ends up different: its first value and its last. */
static void collect_effects(GdRun *run)
{
    g_autoptr(GHashTable) last = g_hash_table_new(hash_fact, same_fact);
    for (guint i = 0; i < run->changes->len; i++)
        g_hash_table_add(last, &g_array_index(run->changes, GdEffect, i));
    for (guint i = 0; i < run->changes->len; i++) {
        const GdEffect *first = &g_array_index(run->changes, GdEffect, i);
        const GdEffect *final = g_hash_table_lookup(last, first);
        if (final && !gd_value_equal(first->before, final->after))
            gd_effects_add(run->outcome->effects, first->thing, first->key, first->before,
                           final->after);
        g_hash_table_remove(last, first);
    }
}

static void finish(GdRun *run)
{
    if (run->at_end)
        run->at_end(run);
    settle(run);
    refuse_leftovers(run);
    if (run->random_used)
        gd_set_text(run, gd_run_game(run), FACT_GENERATOR,
                    gd_format(run, "%" G_GINT64_MODIFIER "x", run->random.state));
    if (gd_is_running(run))
        collect_effects(run);
}

GdOutcome *gd_engine_run(const GdContext *context, const GdCall *call)
{
    GdRun run;
    run_init(&run, context, call);
    int next_position = gd_state_next_position(context->state);
    if (!context->oracle)
        run.outcome->call = gd_call_copy(call);
    if (!context->oracle && !context->procedure && run.frame.procedure) {
        g_free(run.outcome->call->procedure);
        run.outcome->call->procedure = g_strdup(run.frame.procedure->id);
    }

    run_frame(&run);
    if (!context->oracle && gd_is_running(&run))
        finish(&run);
    if (!context->oracle && call->reroll)
        gd_run_say_rerolled(&run);

    gd_effects_revert(run.changes, context->state);
    gd_state_restore_position(context->state, next_position);
    g_datalist_clear(&run.memos);
    g_array_unref(run.changes);
    return run.outcome;
}

GdRun *gd_probe_new(const GdContext *context, const GdCall *call)
{
    GdRun *probe = g_new(GdRun, 1);
    run_init(probe, context, call);
    probe->outcome->call = call ? gd_call_copy(call) : gd_call_new("");
    probe->call = probe->bending = probe->frame.call = probe->outcome->call;
    if (probe->frame.procedure)
        gd_run_read_inputs(probe, FALSE);
    return probe;
}

void gd_probe_free(GdRun *probe)
{
    if (!probe)
        return;
    gd_effects_revert(probe->changes, probe->context.state);
    g_datalist_clear(&probe->memos);
    g_array_unref(probe->changes);
    gd_outcome_free(probe->outcome);
    g_free(probe);
}

const GdOutcome *gd_probe_outcome(const GdRun *probe)
{
    return probe->outcome;
}
