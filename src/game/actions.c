/* Doing, undoing and redoing. Each is one transaction, begun before the state is looked at, so no
 * other program can come between. What fails to reach the file is taken back in memory too. */
#include "backup.h"
#include "book.h"
#include "game-private.h"

/* What a transaction will have done, once it is on disk. */
typedef struct {
    GPtrArray *applied; /* effect arrays already in the state, to take back on a failure */
    gint64 revision, head, redo;
    const char *owner;  /* whose waiting action it finishes or replaces */
    GPtrArray *waiting; /* NULL if the waiting actions are as they were */
} Step;

gint64 gd_game_journal_add(GdStore *store, const GdState *state, GdEntry entry,
                           const GArray *effects)
{
    const GdThing *game = gd_state_game(state);
    entry.battle = MAX(gd_get_int(game, FACT_BATTLE), 1);
    entry.turn = gd_get_int(game, FACT_TURN);
    entry.phase = (char *)gd_get_text(game, FACT_PHASE);
    return gd_store_append(store, &entry, effects);
}

static GdOutcome *refusal(const char *message)
{
    g_autofree char *clean = gd_text_clean(message);
    return gd_outcome_refusal(clean);
}

static Step begin(GdGame *game)
{
    g_clear_error(&game->fault);
    gd_store_begin(game->store, TRUE);
    gd_game_catch_up(game);
    return (Step){g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref), game->revision,
                  game->head, game->redo, game->actor};
}

static void apply(GdGame *game, Step *step, GArray *effects)
{
    gd_store_put_facts(game->store, effects);
    gd_effects_apply(effects, game->state);
    g_ptr_array_add(step->applied, g_array_ref(effects));
}

static void take_back(GdGame *game, Step *step)
{
    while (step->applied->len > 0) {
        gd_effects_revert(step->applied->pdata[step->applied->len - 1], game->state);
        g_ptr_array_set_size(step->applied, (int)step->applied->len - 1);
    }
}

/* A sync can fail after the commit has taken hold. Then the file has the last word. */
static gboolean reached_file(GdGame *game, const Step *step)
{
    gd_store_begin(game->store, FALSE);
    gint64 revision = gd_store_revision(game->store);
    return gd_store_end(game->store, FALSE, NULL) && revision == step->revision &&
           revision != game->revision;
}

static gboolean changes_rules(const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++) {
        if (g_str_equal(g_array_index(effects, GdEffect, i).thing, "rules"))
            return TRUE;
    }
    return FALSE;
}

/* Nothing is stored that would stop the file from opening, or the game from being played. */
static gboolean would_open(GdGame *game, const Step *step, GError **error)
{
    GD_EACH (GArray, effects, step->applied) {
        if (!gd_state_check_effects(game->state, effects, error))
            return FALSE;
        if (changes_rules(effects) && !gd_game_follow_rules(game, error))
            return FALSE;
    }
    if (game->rules_problem && step->applied->len > 0)
        return gd_fail(error, "%s", game->rules_problem->message);
    return TRUE;
}

/* Commits, or leaves all as it was and returns a refusal in place of the outcome. */
static GdOutcome *end(GdGame *game, Step *step, GdOutcome *outcome, gboolean keep)
{
    g_autoptr(GError) broken = NULL;
    keep = keep && would_open(game, step, &broken);

    gboolean written = keep && !gd_store_failed(game->store);
    if (!gd_store_end(game->store, keep, &game->fault) && written && reached_file(game, step))
        g_clear_error(&game->fault);
    if (keep && !game->fault) {
        game->revision = step->revision;
        game->head = step->head;
        game->redo = step->redo;
        if (step->waiting) {
            g_ptr_array_unref(game->waiting);
            game->waiting = g_ptr_array_ref(step->waiting);
        }
    } else if (step->applied->len > 0) {
        take_back(game, step);
        gd_game_follow_rules(game, NULL);
    }
    g_ptr_array_unref(step->applied);
    g_clear_pointer(&step->waiting, g_ptr_array_unref);
    if (!game->fault && !broken)
        return outcome;
    gd_outcome_free(outcome);
    return refusal(game->fault ? game->fault->message : broken->message);
}

static void set_waiting(GdGame *game, Step *step, const char *owner, const GdCall *call)
{
    gd_store_set_waiting(game->store, owner, call);
    g_clear_pointer(&step->waiting, g_ptr_array_unref);
    step->waiting = gd_store_waiting(game->store);
}

static gboolean still_waits(GdGame *game, const GdCall *call)
{
    if (call->reroll) /* the action that it was to replace is no longer the last */
        return FALSE;
    g_autoptr(GdOutcome) outcome = gd_game_try(game, call);
    return outcome->verdict == GD_NEEDS;
}

/* After a change of state: the owner has moved on, and the others' actions wait only if they can.
 */
static void review_waiting(GdGame *game, Step *step, GPtrArray *trace)
{
    set_waiting(game, step, step->owner, NULL);
    g_autoptr(GPtrArray) others = g_ptr_array_ref(step->waiting);
    GD_EACH (GdWaiting, other, others) {
        if (still_waits(game, other->call))
            continue;
        set_waiting(game, step, other->actor, NULL);
        const GdProcedure *procedure = gd_rules_procedure(game->rules, other->call->procedure);
        g_autofree char *label =
            gd_msg_label(procedure ? procedure->label : other->call->procedure);
        g_autofree char *text = gd_msg(
            "An action that was waiting (%s) cannot go on after this, and is given up.", label);
        gd_trace_add(trace, GD_LINE_NOTE, GD_AUDIENCE_GM, text);
    }
}

/* "Undone: ..." with the entry's first line, once for each audience that has one. */
static void describe(GPtrArray *trace, const GdEntry *entry, gboolean undone)
{
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (GdLine, line, entry->trace) {
        if (!gd_line_is_brief(line) || line->kind == GD_LINE_OVERRULE ||
            !g_hash_table_add(told, line->audience ? line->audience : ""))
            continue;
        g_autofree char *text =
            undone ? gd_msg("Undone: %s", line->text) : gd_msg("Redone: %s", line->text);
        gd_trace_add(trace, GD_LINE_NOTE, line->audience, text);
        if (!line->audience)
            return;
    }
    g_autofree char *text =
        undone ? gd_msg("The last action is undone.") : gd_msg("The last action is redone.");
    if (g_hash_table_size(told) == 0)
        gd_trace_add(trace, GD_LINE_NOTE, GD_AUDIENCE_GM, text);
}

static void reverse(GArray *effects)
{
    for (guint i = 0; i < effects->len; i++) {
        GdEffect *effect = &g_array_index(effects, GdEffect, i);
        *effect = (GdEffect){effect->thing, effect->key, effect->after, effect->before};
    }
    for (guint i = 0; i < effects->len / 2; i++) {
        GdEffect first = g_array_index(effects, GdEffect, i);
        g_array_index(effects, GdEffect, i) =
            g_array_index(effects, GdEffect, effects->len - 1 - i);
        g_array_index(effects, GdEffect, effects->len - 1 - i) = first;
    }
}

/* Undoes or redoes one entry, and says so in the journal. */
static GdOutcome *flip(GdGame *game, Step *step, gint64 id, gboolean undo)
{
    GdStore *store = game->store;
    GdOutcome *outcome = gd_outcome_new();
    g_array_unref(outcome->effects);
    outcome->effects = gd_store_effects(store, id);
    if (undo)
        reverse(outcome->effects);
    apply(game, step, outcome->effects);
    gd_store_set_standing(store, id, undo ? GD_ENTRY_UNDONE : GD_ENTRY_IN_FORCE);

    g_autoptr(GPtrArray) entries =
        gd_store_entries(store, (GdSpan){.turn = GD_ANY_TURN, .after = id - 1, .before = id + 1});
    GD_EACH (GdEntry, entry, entries)
        describe(outcome->trace, entry, undo);
    review_waiting(game, step, outcome->trace);
    outcome->call = gd_call_new(undo ? "undo" : "redo");
    outcome->amends = id;
    GdEntry remark = {.standing = GD_ENTRY_REMARK,
                      .call = outcome->call->procedure,
                      .actor = game->actor,
                      .amends = id,
                      .trace = outcome->trace};
    outcome->entry = step->revision = gd_game_journal_add(store, game->state, remark, NULL);
    step->head = undo ? gd_store_head(store) : id;
    step->redo = undo ? id : gd_store_next_undone(store, id);
    return outcome;
}

/* A refusal if the game is only there to be read, or NULL. */
static GdOutcome *refuse_any_change(const GdGame *game)
{
    if (game->is_past)
        return refusal(_("This is the game as it once stood. It cannot be changed."));
    if (!game->rules_problem)
        return NULL;
    g_autofree char *message = g_strconcat(_("This game can be read and printed, but not played."),
                                           "\n", game->rules_problem->message, NULL);
    return refusal(message);
}

static GdOutcome *travel(GdGame *game, gboolean undo)
{
    GdOutcome *refused = refuse_any_change(game);
    if (refused)
        return refused;
    Step step = begin(game);
    gint64 id = undo ? gd_game_undo_entry(game) : game->redo;
    if (id == 0)
        return end(game, &step,
                   refusal(undo ? _("There is nothing to undo.") : _("There is nothing to redo.")),
                   FALSE);

    return end(game, &step, flip(game, &step, id, undo), TRUE);
}

GdOutcome *gd_game_undo(GdGame *game)
{
    return travel(game, TRUE);
}

GdOutcome *gd_game_redo(GdGame *game)
{
    return travel(game, FALSE);
}

static GdOutcome *run(GdGame *game, const GdProcedure *procedure, const GdCall *call)
{
    GdContext context = gd_game_context(game);
    context.procedure = procedure;
    return gd_engine_run(&context, call);
}

/* Runs a call in place of the last action, with the generator where that action left it. */
static GdOutcome *run_again(GdGame *game, Step *step, const GdCall *call)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) last = gd_game_reroll_call(game, &error);
    if (!last || !g_str_equal(last->procedure, call->procedure))
        return refusal(error ? error->message : _("The game has moved on since that roll."));

    const GdThing *top = gd_state_game(game->state);
    g_autofree char *moved_on = g_strdup(gd_get_text(top, FACT_GENERATOR));
    g_autofree char *aside = g_strdup(gd_get_text(top, FACT_SECRET_GENERATOR));
    gd_outcome_free(flip(game, step, game->head, TRUE));
    g_autoptr(GdState) before = gd_state_copy(game->state);
    g_autoptr(GdState) after = gd_state_copy(game->state);
    gd_state_put(after, "game", FACT_GENERATOR, moved_on ? GD_TEXT(moved_on) : GD_NO_VALUE);
    gd_state_put(after, "game", FACT_SECRET_GENERATOR, aside ? GD_TEXT(aside) : GD_NO_VALUE);

    GdOutcome *outcome = gd_engine_run(&(GdContext){game->rules, after, .host = game}, call);
    if (outcome->verdict == GD_DONE) {
        gd_effects_apply(outcome->effects, after);
        g_array_unref(outcome->effects);
        outcome->effects = gd_state_difference(before, after);
    }
    return outcome;
}

static void credit_player(GdGame *game, GPtrArray *trace)
{
    const GdThing *player =
        gd_actor_is_gm(game->actor) ? NULL : gd_state_find(game->state, game->actor);
    if (!player)
        return;
    g_autofree char *name = gd_thing_title(player);
    g_autofree char *text = gd_msg("Sent by %s, by phone.", name);
    gd_trace_add(trace, GD_LINE_WORKING, GD_AUDIENCE_GM, text);
}

static void record(GdGame *game, Step *step, GdOutcome *outcome)
{
    g_autoptr(GdCall) finished = gd_call_copy(outcome->call);
    gd_call_set_asking(finished, FALSE);
    g_autofree char *line = gd_call_to_line(finished);
    if (step->redo)
        gd_store_abandon(game->store, step->head);
    apply(game, step, outcome->effects);
    credit_player(game, outcome->trace);
    review_waiting(game, step, outcome->trace);
    GdEntry entry = {
        .call = line, .actor = game->actor, .amends = outcome->amends, .trace = outcome->trace};
    outcome->entry = gd_game_journal_add(game->store, game->state, entry, outcome->effects);
    step->revision = step->head = outcome->entry;
    step->redo = 0;
}

static gboolean ends_a_turn(const GdOutcome *outcome)
{
    for (guint i = 0; i < outcome->effects->len; i++) {
        const GdEffect *effect = &g_array_index(outcome->effects, GdEffect, i);
        if (g_str_equal(effect->thing, "game") &&
            (g_str_equal(effect->key, FACT_TURN) || g_str_equal(effect->key, FACT_STAGE)))
            return TRUE;
    }
    return FALSE;
}

static void tell_failure(GdOutcome *outcome, const GError *error)
{
    if (error)
        gd_trace_add(outcome->trace, GD_LINE_NOTE, GD_AUDIENCE_GM, error->message);
}

/* The action stands whatever happens here, so a failure is only told. */
static void follow_up(GdGame *game, GdOutcome *outcome)
{
    g_autoptr(GError) not_kept = NULL;
    if (g_hash_table_size(outcome->learned) > 0)
        gd_book_keep(game->rules, outcome->learned, &not_kept);
    tell_failure(outcome, not_kept);
    if (!ends_a_turn(outcome))
        return;
    gd_backup_make(game);
    g_autoptr(GError) not_copied = gd_backup_take_failure(game);
    tell_failure(outcome, not_copied);
}

/* Stores `call`, or that nothing waits, and nothing else. */
static GdOutcome *leave_waiting(GdGame *game, const char *owner, const GdCall *call,
                                GdOutcome *outcome)
{
    Step step = begin(game);
    set_waiting(game, &step, owner, call);
    return end(game, &step, outcome, TRUE);
}

gboolean gd_game_cancel_pending(GdGame *game, GError **error)
{
    if (!gd_game_pending(game))
        return TRUE;
    gd_outcome_free(leave_waiting(game, game->actor, NULL, NULL));
    if (game->fault)
        g_propagate_error(error, g_error_copy(game->fault));
    return !game->fault;
}

static GdOutcome *act(GdGame *game, const char *owner, const GdProcedure *procedure,
                      const GdCall *request)
{
    GdOutcome *refused = refuse_any_change(game);
    if (refused)
        return refused;
    /* Both may be part of a waiting action, which catching up replaces. */
    g_autoptr(GdCall) call = gd_call_copy(request);
    g_autofree char *own_owner = g_strdup(owner);
    Step step = begin(game);
    step.owner = own_owner;
    if (gd_store_failed(game->store))
        return end(game, &step, NULL, FALSE);

    GdOutcome *outcome = call->reroll ? run_again(game, &step, call) : run(game, procedure, call);
    if (outcome->verdict == GD_DONE)
        record(game, &step, outcome);
    outcome = end(game, &step, outcome, outcome->verdict == GD_DONE);

    if (outcome->verdict == GD_NEEDS && !procedure)
        return leave_waiting(game, own_owner, outcome->call, outcome);
    if (outcome->verdict == GD_DONE)
        follow_up(game, outcome);
    return outcome;
}

GdOutcome *gd_game_do(GdGame *game, const GdCall *call)
{
    return act(game, game->actor, NULL, call);
}

GdOutcome *gd_game_perform(GdGame *game, const GdProcedure *procedure, const GdCall *request)
{
    return act(game, game->actor, procedure, request);
}

GdOutcome *gd_game_finish(GdGame *game, const char *owner, const GdCall *call)
{
    return act(game, owner, NULL, call);
}

GdOutcome *gd_game_try(GdGame *game, const GdCall *call)
{
    return run(game, NULL, call);
}

static gboolean left_anything_to_chance(const GdEntry *entry)
{
    GD_EACH (GdLine, line, entry->trace) {
        if (line->kind == GD_LINE_DICE || line->kind == GD_LINE_CARDS)
            return TRUE;
    }
    return FALSE;
}

GdCall *gd_game_reroll_call(GdGame *game, GError **error)
{
    g_autoptr(GdEntry) entry =
        gd_game_undo_entry(game) ? gd_game_entry(game, game->head, NULL) : NULL;
    g_autoptr(GdCall) call =
        entry && left_anything_to_chance(entry) ? gd_call_parse(entry->call, NULL) : NULL;
    if (!call || !gd_rules_procedure(game->rules, call->procedure)) {
        gd_fail(error, _("The last action has no dice or cards to take again."));
        return NULL;
    }
    g_ptr_array_set_size(call->dice, 0);
    g_ptr_array_set_size(call->cards, 0);
    g_ptr_array_set_size(call->answers, 0);
    call->reroll = TRUE;
    return g_steal_pointer(&call);
}

GdOutcome *gd_game_reroll(GdGame *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) call = gd_game_reroll_call(game, &error);
    if (!call)
        return refusal(error->message);
    return gd_game_do(game, call);
}
