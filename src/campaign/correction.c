/* Putting one old entry right without undoing what came after it. */
#include "campaign-procedures.h"

#define MAX_NAMED_ENTRIES 12

#define ENTRY_INPUT                                                                                \
    {                                                                                              \
        .id = "entry", .label = N_("Entry"), .help = N_("Its number in the log."),                 \
        .type = GD_INPUT_NUMBER, .required = TRUE, .min = 1, .max = GD_MAX_NUMBER                  \
    }
#define WHY_INPUT                                                                                  \
    {                                                                                              \
        .id = "why", .label = N_("Reason"), .type = GD_INPUT_TEXT                                  \
    }

const GdInput gd_reverse_inputs[] = {ENTRY_INPUT, WHY_INPUT, {NULL}};

const GdInput gd_amend_inputs[] = {
    ENTRY_INPUT,
    {.id = "dice",
     .label = N_("Dice"),
     .help = N_("Leave it empty to keep the dice, or give - for the program’s."),
     .type = GD_INPUT_TEXT},
    {.id = "cards", .label = N_("Cards"), .type = GD_INPUT_TEXT},
    WHY_INPUT,
    {NULL},
};

const char *gd_entry_headline(const GdEntry *entry)
{
    GD_EACH (GdLine, line, entry->trace) {
        if (line->kind == GD_LINE_HEAD)
            return line->text;
    }
    return entry->trace->len > 0 ? ((GdLine *)entry->trace->pdata[0])->text : "";
}

static const char *headline_audience(const GdEntry *entry)
{
    GD_EACH (GdLine, line, entry->trace) {
        if (line->text == gd_entry_headline(entry))
            return line->audience;
    }
    return NULL;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

/* See gd_game_touched_since(). */
static GHashTable *touched_since(GdGame *game, gint64 entry, const GArray *effects, GError **error)
{
    g_autoptr(GHashTable) things = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH_EFFECT (effect, effects)
        g_hash_table_add(things, effect->thing);
    return gd_game_touched_since(game, entry, things, error);
}

/* The ids of those that changed a unit or a figure, in order and each once. */
static GArray *later_ids(const GdState *state, GHashTable *touched)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(gint64));
    GHashTableIter each;
    const char *id;
    const GArray *entries;
    g_hash_table_iter_init(&each, touched);
    while (g_hash_table_iter_next(&each, (gpointer *)&id, (gpointer *)&entries)) {
        const GdThing *thing = gd_state_find(state, id);
        if (!thing || gd_thing_home(thing))
            g_array_append_vals(ids, entries->data, entries->len);
    }
    g_array_sort(ids, compare_ids);
    guint kept = 0;
    for (guint i = 0; i < ids->len; i++) {
        if (kept == 0 || g_array_index(ids, gint64, i) != g_array_index(ids, gint64, kept - 1))
            g_array_index(ids, gint64, kept++) = g_array_index(ids, gint64, i);
    }
    return g_array_set_size(ids, kept);
}

GPtrArray *gd_correction_later(GdGame *game, gint64 entry, GError **error)
{
    g_autoptr(GArray) effects = gd_game_effects(game, entry, error);
    g_autoptr(GHashTable) touched = effects ? touched_since(game, entry, effects, error) : NULL;
    if (!touched)
        return NULL;
    g_autoptr(GArray) ids = later_ids(gd_game_state(game), touched);
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)gd_entry_free);
    for (guint i = 0; i < ids->len; i++) {
        GdEntry *later = gd_game_entry(game, g_array_index(ids, gint64, i), error);
        if (!later)
            return NULL;
        g_ptr_array_add(entries, later);
    }
    return g_steal_pointer(&entries);
}

/* For the GM alone: which entries touched a unit can itself be a secret. */
static void say_later(const GdPutBack *job)
{
    GdRun *run = job->run;
    g_autoptr(GArray) ids = later_ids(gd_run_state(run), job->touched);
    const char *everyone = gd_audience(run, GD_AUDIENCE_GM);
    for (guint i = 0; i < MIN(ids->len, MAX_NAMED_ENTRIES); i++) {
        g_autoptr(GdEntry) entry =
            gd_game_entry(gd_run_host(run), g_array_index(ids, gint64, i), NULL);
        if (entry)
            gd_say(run, GD_LINE_WORKING, "Still stands: entry %d, battle %d, turn %d: %s",
                   (int)entry->id, entry->battle, entry->turn, gd_entry_headline(entry));
    }
    if (ids->len > MAX_NAMED_ENTRIES)
        gd_say(run, GD_LINE_WORKING, "%s",
               gd_plural(run, "%d more later entry touches the same units.",
                         "%d more later entries touch the same units.",
                         (int)ids->len - MAX_NAMED_ENTRIES));
    gd_audience(run, everyone);
}

static gboolean is_call_of(const GdRun *run, const GdCall *call, const char *id)
{
    return call && g_str_equal(call->procedure, gd_rules_builtin(gd_run_rules(run), id));
}

static gboolean check_entry(GdRun *run, const GdEntry *entry, const GdCall *call,
                            const GdChronicle *chronicle)
{
    int id = (int)entry->id;
    gint64 correction = gd_chronicle_correction(chronicle, entry->id);
    if (entry->standing != GD_ENTRY_IN_FORCE)
        return gd_refuse(run, "Entry %d is not in force: it is an undo, or has been undone.", id);
    if (correction)
        return gd_refuse(run, "Entry %d has been corrected already, by entry %d.", id,
                         (int)correction);
    if (entry->id == 1 || is_call_of(run, call, "battle") || is_call_of(run, call, "aftermath"))
        return gd_refuse(
            run, "Entry %d begins or settles a whole battle, and cannot be corrected by itself.",
            id);
    if (entry->amends && (entry->battle != gd_get_int(gd_run_game(run), FACT_BATTLE) ||
                          (g_strcmp0(entry->phase, GD_PHASE_BETWEEN) == 0) !=
                              gd_campaign_is_between(gd_run_state(run))))
        return gd_refuse(
            run, "Entry %d is a correction made before the last aftermath or battle, and stands.",
            id);
    return TRUE;
}

static gpointer keep_or_refuse(GdRun *run, gpointer data, GDestroyNotify destroy, GError **error)
{
    if (data)
        return gd_keep(run, data, destroy);
    gd_refuse_error(run, g_steal_pointer(error));
    return NULL;
}

static gboolean changes_rules(const GArray *effects)
{
    GD_EACH_EFFECT (effect, effects) {
        if (g_str_equal(effect->thing, "rules"))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    GdPutBack job;
    GdGame *past;
    const GdCall *call; /* the entry's own, or NULL */
} Correction;

/* Reads all that it needs from the journal, before the run changes the state. */
static gboolean open_correction(GdRun *run, Correction *correction)
{
    GdGame *game = gd_run_host(run);
    GdPutBack *job = &correction->job;
    GError *error = NULL;
    int id = gd_in_int(run, "entry");
    gd_blame(run, "entry");
    if (!game || id > gd_game_revision(game)) {
        gd_refuse(run, "The log has no entry %d.", id);
        return FALSE;
    }
    GdView view = {game, gd_run_rules(run), gd_run_state(run), TRUE, NULL};
    job->run = run;
    job->entry =
        keep_or_refuse(run, gd_game_entry(game, id, &error), (GDestroyNotify)gd_entry_free, &error);
    job->chronicle = job->entry ? keep_or_refuse(run, gd_chronicle_read(&view, &error),
                                                 (GDestroyNotify)gd_chronicle_free, &error)
                                : NULL;
    if (!job->chronicle)
        return FALSE;
    GdCall *call = job->entry->call ? gd_call_parse(job->entry->call, NULL) : NULL;
    correction->call = call ? gd_keep(run, call, (GDestroyNotify)gd_call_free) : NULL;
    if (!check_entry(run, job->entry, call, job->chronicle))
        return FALSE;
    job->effects = keep_or_refuse(run, gd_game_effects(game, id, &error),
                                  (GDestroyNotify)g_array_unref, &error);
    if (job->effects && changes_rules(job->effects))
        return gd_refuse(run, "Entry %d changed this game’s rules. Undo it, or change them back.",
                         id);
    correction->past = job->effects ? gd_game_past(game, id, &error) : NULL;
    if (!correction->past)
        return error ? gd_refuse_error(run, error) : FALSE;
    job->then = gd_game_state(correction->past);
    job->settled = job->entry->battle <= gd_get_int(gd_run_game(run), FACT_CAMPAIGN_SETTLED) &&
                   !gd_campaign_is_between(job->then);
    gd_blame(run, NULL);
    return TRUE;
}

static void say_heading(const GdPutBack *job, const char *heading)
{
    GdRun *run = job->run;
    const char *why = gd_in_text(run, "why");
    const char *everyone = gd_audience(run, headline_audience(job->entry));
    gd_say(run, GD_LINE_HEAD, "%s", heading);
    gd_say(run, GD_LINE_NOTE, "It was, in battle %d, turn %d: %s", job->entry->battle,
           job->entry->turn, gd_entry_headline(job->entry));
    if (why && *why)
        gd_say(run, GD_LINE_NOTE, "%s", why);
    gd_audience(run, everyone);
}

static void say_figures(GdRun *run, GdThing *unit, int before)
{
    int after = gd_unit_figures(unit);
    if (unit->kind != GD_KIND_UNIT || after == before)
        return;
    const char *title = gd_title(run, unit), *count = gd_figures_text(run, ABS(after - before));
    gd_say(run, GD_LINE_RESULT, "%s: figures from %d to %d.", title, before, after);
    if (gd_has(unit, FACT_PLACE) || gd_state_is_over(unit->state))
        return;
    if (after > before)
        gd_say(run, GD_LINE_TABLE, "Put %s back on %s.", count, title);
    else
        gd_say(run, GD_LINE_TABLE, "Take %s off %s.", count, title);
}

static void apply_correction(GdPutBack *job)
{
    GdRun *run = job->run;
    GError *error = NULL;
    job->touched =
        keep_or_refuse(run, touched_since(gd_run_host(run), job->entry->id, job->effects, &error),
                       (GDestroyNotify)g_hash_table_unref, &error);
    if (!job->touched)
        return;
    const GPtrArray *units = gd_snapshot(run, gd_state_all(gd_run_state(run), GD_KIND_UNIT));
    g_autofree int *figures = g_new(int, units->len + 1);
    for (guint i = 0; i < units->len; i++)
        figures[i] = gd_unit_figures(units->pdata[i]);
    gd_put_back(job);
    for (guint i = 0; i < units->len; i++)
        say_figures(run, units->pdata[i], figures[i]);
    if (job->mattered == 0) {
        const char *everyone = gd_audience(run, GD_AUDIENCE_GM);
        gd_say(run, GD_LINE_RESULT, "No figure or value changes.");
        gd_audience(run, everyone);
    }
    say_later(job);
    if (job->mattered > 0 && gd_state_is_over(gd_run_state(run)) &&
        !gd_campaign_is_between(gd_run_state(run)))
        gd_say(run, GD_LINE_NOTE, "The result of the battle stands, unless the GM plays on.");
    gd_ledger_open(run);
    gd_run_amends(run, job->entry->id);
}

void gd_reverse_run(GdRun *run)
{
    Correction correction = {0};
    if (open_correction(run, &correction)) {
        say_heading(&correction.job,
                    gd_phrase(run, "The GM reverses entry %d", gd_in_int(run, "entry")));
        apply_correction(&correction.job);
    }
    g_clear_pointer(&correction.past, gd_game_free);
}

static void replace_queue(GdCall *call, GPtrArray *queue, const char *typed,
                          void (*add)(GdCall *, const char *))
{
    if (!typed || !*typed)
        return;
    g_ptr_array_set_size(queue, 0);
    if (!g_str_equal(typed, "-"))
        add(call, typed);
}

/* The entry's own call, with each NAME=VALUE that is not one of this procedure's own. */
static GdCall *amended_call(GdRun *run, const GdCall *original)
{
    const GdCall *own = gd_run_call(run);
    GdCall *call = gd_call_copy(original);
    call->reroll = FALSE;
    call->overrule |= own->overrule;
    call->force |= own->force;
    call->waived += own->waived;
    for (guint i = 0; i < own->names->len; i++) {
        const char *name = own->names->pdata[i], *value = own->values->pdata[i];
        if (!gd_procedure_input(gd_run_procedure(run), name))
            gd_call_set(call, name, *value ? value : NULL);
    }
    replace_queue(call, call->dice, gd_in_text(run, "dice"), gd_call_add_dice);
    replace_queue(call, call->cards, gd_in_text(run, "cards"), gd_call_add_cards);
    return call;
}

static gboolean repeats_headline(const GdLine *line, const GdEntry *entry)
{
    return line->kind == GD_LINE_HEAD && g_str_equal(line->text, gd_entry_headline(entry)) &&
           g_strcmp0(line->audience, headline_audience(entry)) == 0;
}

static void retell(GdRun *run, const GdOutcome *outcome, const GdEntry *entry)
{
    const char *everyone = gd_audience(run, NULL);
    GD_EACH (GdLine, line, outcome->trace) {
        gd_audience(run, line->audience ? gd_format(run, "%s", line->audience) : NULL);
        if (repeats_headline(line, entry))
            gd_say(run, GD_LINE_NOTE, "It should have gone like this:");
        else if (line->kind == GD_LINE_HEAD)
            gd_say(run, GD_LINE_NOTE, "It should have been: %s", line->text);
        else if (gd_line_pieces(line))
            gd_say(run, GD_LINE_WORKING, "%s: %s", line->text, line->faces);
        else if (line->kind != GD_LINE_TABLE)
            gd_say(run, line->kind == GD_LINE_OVERRULE ? line->kind : GD_LINE_WORKING, "%s",
                   line->text);
    }
    gd_audience(run, everyone);
}

static gboolean pass_on(GdRun *run, const GdOutcome *outcome)
{
    if (outcome->verdict == GD_DONE)
        return TRUE;
    gd_blame(run, outcome->culprit
                      ? gd_format(run, "%s", outcome->culprit + strspn(outcome->culprit, "-"))
                      : NULL);
    if (outcome->verdict == GD_WARNED)
        return gd_refuse(run, "%s Overrule to amend it all the same.", outcome->message);
    if (outcome->verdict == GD_NEEDS)
        return gd_refuse(run,
                         "Amended, it would ask a question. Reverse the entry and do it again.");
    return gd_refuse(run, "%s", outcome->message);
}

/* Plays the call on the game as it stood before the entry, whose generator gives the same dice.
 * The effects to take back are then those from that result to the one in the journal. */
static gboolean replay(GdRun *run, Correction *correction)
{
    GdPutBack *job = &correction->job;
    g_autoptr(GdState) state = gd_state_copy(job->then);
    gd_effects_revert(job->effects, state);
    g_autoptr(GdCall) call = amended_call(run, correction->call);
    GdContext context = {.rules = gd_game_rules(correction->past), .state = state};
    g_autoptr(GdOutcome) outcome = gd_engine_run(&context, call);
    if (!pass_on(run, outcome))
        return FALSE;
    retell(run, outcome, job->entry);
    gd_effects_apply(outcome->effects, state);
    job->effects =
        gd_keep(run, gd_state_difference(state, job->then), (GDestroyNotify)g_array_unref);
    return TRUE;
}

static gboolean can_amend(GdRun *run, const Correction *correction)
{
    const GdCall *call = correction->call, *own = gd_run_call(run);
    const GdProcedure *procedure =
        call ? gd_rules_procedure(gd_game_rules(correction->past), call->procedure) : NULL;
    if (!procedure || procedure->group == GD_GROUP_CAMPAIGN)
        return gd_refuse(run, "Entry %d cannot be amended. Reverse it and do it again.",
                         gd_in_int(run, "entry"));
    if (own->dice->len > 0 || own->cards->len > 0)
        return gd_refuse(run, "Give the amended entry’s dice and cards as dice=… and cards=….");
    return TRUE;
}

void gd_amend_run(GdRun *run)
{
    Correction correction = {0};
    if (open_correction(run, &correction) && can_amend(run, &correction)) {
        say_heading(&correction.job,
                    gd_phrase(run, "The GM amends entry %d", gd_in_int(run, "entry")));
        if (replay(run, &correction))
            apply_correction(&correction.job);
    }
    g_clear_pointer(&correction.past, gd_game_free);
}
