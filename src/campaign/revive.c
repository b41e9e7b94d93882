/* Correcting the losses of a battle whose aftermath is done. The battle stays as it ended; the
 * campaign's figures, its records and its totals change. */
#include "campaign-procedures.h"

typedef struct {
    GdPutBack *job;
    GdRun *run;
    const GdBattle *battle;
    GHashTable *changes; /* GdTally by id, to add to the battle's */
} Revision;

static gboolean changes_status(GdGame *game, gint64 entry, const char *figure)
{
    g_autoptr(GArray) effects = gd_game_effects(game, entry, NULL);
    for (guint i = 0; effects && i < effects->len; i++) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i);
        if (g_str_equal(effect->key, FACT_STATUS) && g_str_equal(effect->thing, figure))
            return TRUE;
    }
    return FALSE;
}

gboolean gd_status_changed_again(const GdPutBack *job, const char *figure)
{
    GdGame *game = gd_run_host(job->run);
    const GArray *later = g_hash_table_lookup(job->touched, figure);
    for (guint i = 0; later && i < later->len; i++) {
        g_autoptr(GdEntry) entry = gd_game_entry(game, g_array_index(later, gint64, i), NULL);
        if (!entry || entry->battle != job->entry->battle ||
            g_strcmp0(entry->phase, GD_PHASE_BETWEEN) == 0)
            return FALSE;
        /* An entry and its reversal cancel out. */
        gboolean cancelled =
            gd_chronicle_correction(job->chronicle, entry->id) || entry->amends >= job->entry->id;
        if (!cancelled && changes_status(game, entry->id, figure))
            return TRUE;
    }
    return FALSE;
}

static GdTally tally_now(const Revision *revision, const GdThing *thing)
{
    GdTally tally = *gd_battle_tally(revision->battle, thing);
    gd_tally_add(&tally, gd_tally_for(revision->changes, thing->id));
    return tally;
}

/* The unit's tally without its named figures, who are accounted for one by one. */
static GdTally nameless_tally(const Revision *revision, const GdThing *unit, GdLoss loss)
{
    GdTally tally = tally_now(revision, unit);
    g_autoptr(GPtrArray) subjects = gd_service_subjects(unit);
    GD_EACH (GdThing, figure, subjects) {
        GdTally own = figure == unit ? (GdTally){0} : tally_now(revision, figure);
        tally.fallen[loss] -= own.fallen[loss];
        tally.lost[loss] -= own.lost[loss];
        tally.resting[loss] -= own.resting[loss];
    }
    return tally;
}

/* `named` may be NULL. */
static void revise(Revision *revision, GdThing *unit, GdThing *named, GdLoss loss,
                   const GdTally *change)
{
    GdRun *run = revision->run;
    GdThing *holders[] = {unit, named};
    if (change->fallen[loss] == 0)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(holders); i++) {
        if (!holders[i])
            continue;
        gd_tally_add(gd_tally_for(revision->changes, holders[i]->id), change);
        gd_ledger_tally(run, holders[i], revision->battle->number, change);
    }
    GdThing *subject = named ? named : unit;
    gd_announce(run, subject,
                gd_phrase(run, "Battle %d is corrected for %s: %s %+d.", revision->battle->number,
                          gd_full_title(run, subject),
                          gd_label_phrase(run, gd_loss_kinds[loss].label),
                          (int)change->fallen[loss]));
    revision->job->mattered++;
}

static void restore_men(GdRun *run, GdThing *unit, int count)
{
    if (gd_is(unit, FACT_PLACE, GD_PLACE_DISBANDED))
        gd_tally(run, unit, FACT_CAMPAIGN_DISCHARGED, count);
    else
        gd_add_men(run, unit, count);
}

static gboolean rest_goes_on(const Revision *revision)
{
    return revision->battle->number ==
           gd_get_int(gd_run_game(revision->run), FACT_CAMPAIGN_SETTLED);
}

/* Where some of the fallen came back and some did not, the mistake is taken for one who did not.
 * Returns how many join the unit. */
static int spare_nameless(Revision *revision, GdThing *home, GdLoss loss, int count)
{
    GdThing *unit = gd_unit_successor(home);
    GdTally had = nameless_tally(revision, home, loss), change = {0};
    int fallen = (int)CLAMP(had.fallen[loss], 0, count);
    int lost = (int)CLAMP(had.lost[loss], 0, fallen);
    int resting = (int)CLAMP(had.resting[loss], 0, fallen - lost);
    change.fallen[loss] = -fallen;
    change.lost[loss] = -lost;
    change.resting[loss] = -resting;
    revise(revision, home, NULL, loss, &change);

    lost = CLAMP(gd_nameless_lost(home, loss), 0, lost);
    resting =
        rest_goes_on(revision) ? CLAMP(gd_get_int(unit, FACT_CAMPAIGN_RESTING), 0, resting) : 0;
    gd_tally(revision->run, home, gd_lost_keys[loss], -lost);
    gd_tally(revision->run, unit, FACT_CAMPAIGN_RESTING, -resting);
    restore_men(revision->run, unit, lost + resting);
    return lost + resting;
}

static void spare_notable(Revision *revision, GdThing *home, GdThing *figure, GdLoss loss)
{
    GdRun *run = revision->run;
    gboolean named = gd_thing_is_named_figure(figure),
             rests = gd_has(figure, FACT_CAMPAIGN_RESTING);
    GdTally had = tally_now(revision, named ? figure : home), change = {0};
    change.fallen[loss] = -(had.fallen[loss] > 0);
    change.lost[loss] = -(named && had.lost[loss] > 0);
    change.resting[loss] = -(had.resting[loss] > 0);
    revise(revision, home, named ? figure : NULL, loss, &change);

    gboolean still_away =
        rests ? change.resting[loss] && rest_goes_on(revision) : change.lost[loss];
    GdThing *left = gd_thing_home(figure), *unit = gd_unit_successor(left);
    if (!still_away || !gd_thing_is_absent_figure(figure) || !unit ||
        !gd_is(figure, FACT_STATUS, gd_loss_kinds[loss].id))
        return;
    gd_tally(run, left, gd_lost_keys[loss], rests ? 0 : -1);
    if (gd_is(unit, FACT_PLACE, GD_PLACE_DISBANDED)) {
        gd_tally(run, unit, FACT_CAMPAIGN_DISCHARGED, 1);
        gd_unset(run, figure, FACT_STATUS);
    } else {
        gd_figure_return(run, figure);
    }
    gd_say(run, GD_LINE_RESULT, "%s is able again.", gd_full_title(run, figure));
}

static void spare_figure(Revision *revision, GdThing *home, const GdThing *then, GdLoss loss)
{
    GdRun *run = revision->run;
    GdThing *now = gd_state_find(home->state, then->id), *unit = gd_unit_successor(home);
    const char *role = gd_get_text(then, FACT_ROLE);
    if (now && (gd_has(then, FACT_NAME) || (role && gd_thing_is_absent_figure(now))))
        spare_notable(revision, home, now, loss);
    else if (spare_nameless(revision, home, loss, 1) > 0 && role &&
             gd_is(unit, FACT_CAMPAIGN_VACANT, role) && gd_get_int(unit, FACT_MEN) > 0)
        gd_give_role(run, gd_single_out(run, unit, then->id), role);
}

/* No die is rolled so long after: a figure who could have come back is taken to have done so. */
static void strike_down(Revision *revision, GdThing *home, const GdThing *then, GdLoss loss,
                        int count)
{
    GdRun *run = revision->run;
    GdReturn terms = gd_terms_return(run, loss);
    GdThing *unit = gd_unit_successor(home);
    GdThing *now = then ? gd_state_find(home->state, then->id) : NULL;
    gboolean notable =
        now && (gd_has(then, FACT_NAME) || (gd_has(then, FACT_ROLE) && gd_has(now, FACT_ROLE)));
    GdTally change = {0};
    change.fallen[loss] = count;
    change.lost[loss] = terms.on >= GD_NEVER && !terms.rests ? count : 0;
    revise(revision, home, notable && gd_has(now, FACT_NAME) ? now : NULL, loss, &change);
    if (change.lost[loss] == 0)
        return;
    gd_tally(run, notable ? gd_thing_home(now) : home, gd_lost_keys[loss], count);
    if (notable && gd_figure_is_able(now))
        gd_figure_leave(run, now, loss, FALSE);
    else if (notable || gd_take_rank_and_file(run, unit, count) < count)
        gd_refuse(run, "%s no longer has the figures that this would take.", gd_title(run, unit));
}

static void revise_status(Revision *revision, GdThing *home, const GdThing *then,
                          const GdEffect *effect)
{
    int was = gd_loss_find(effect->after.text), should_be = gd_loss_find(effect->before.text);
    if (gd_status_changed_again(revision->job, effect->thing)) {
        gd_say(revision->run, GD_LINE_WORKING, "%s has changed again since, and stays as he is.",
               gd_full_title(revision->run, then));
        return;
    }
    if (was >= 0)
        spare_figure(revision, home, then, was);
    if (should_be >= 0)
        strike_down(revision, home, then, should_be, 1);
}

static void revise_replacements(Revision *revision, GdThing *home, int added)
{
    GdThing *unit = gd_unit_successor(home);
    int change =
        added > 0 ? -gd_take_rank_and_file(revision->run, unit,
                                           MIN(added, gd_get_int(home, FACT_CAMPAIGN_REPLACEMENTS)))
                  : -added;
    if (change > 0)
        restore_men(revision->run, unit, change);
    gd_tally(revision->run, home, FACT_CAMPAIGN_REPLACEMENTS, change);
    revision->job->mattered += change != 0;
}

static void revise_effect(Revision *revision, const GdEffect *effect)
{
    const GdThing *then = gd_state_find(revision->job->then, effect->thing);
    const GdThing *home_then = gd_thing_home(then);
    GdThing *home = home_then ? gd_state_find(gd_run_state(revision->run), home_then->id) : NULL;
    int more = effect->after.number - effect->before.number;
    int loss = g_str_has_prefix(effect->key, FACT_AWAY_PREFIX)
                   ? gd_loss_find(effect->key + strlen(FACT_AWAY_PREFIX))
                   : -1;
    if (!home || home->kind != GD_KIND_UNIT)
        return;
    if (loss >= 0 && more > 0)
        spare_nameless(revision, home, loss, more);
    else if (loss >= 0)
        strike_down(revision, home, NULL, loss, -more);
    else if (g_str_equal(effect->key, FACT_STATUS) && then->kind == GD_KIND_FIGURE)
        revise_status(revision, home, then, effect);
    else if (g_str_equal(effect->key, FACT_REPLACEMENTS))
        revise_replacements(revision, home, more);
}

/* A battle that still ends, but with another winner. */
static void revise_result(Revision *revision)
{
    GdRun *run = revision->run;
    const GArray *effects = revision->job->effects;
    const char *verdict = NULL, *winner = revision->battle->winner;
    GD_EACH_EFFECT (effect, effects) {
        if (g_str_equal(effect->key, FACT_VERDICT) && effect->after.text)
            verdict = effect->before.text;
        else if (g_str_equal(effect->key, FACT_WINNER))
            winner = effect->before.text;
    }
    if (!verdict)
        return;
    GdThing *ledger = gd_ledger_open(run);
    gd_ledger_write(run, ledger, FACT_LEDGER_BATTLE, GD_NUMBER(revision->battle->number));
    gd_ledger_write(run, ledger, FACT_LEDGER_VERDICT, GD_TEXT(verdict));
    gd_ledger_write(run, ledger, FACT_LEDGER_WINNER, GD_TEXT(winner ? winner : ""));
    gd_say(run, GD_LINE_RESULT, "%s", verdict);
    revision->job->mattered++;
}

void gd_put_back_losses(GdPutBack *job)
{
    g_autoptr(GHashTable) changes = gd_tallies_new();
    Revision revision = {job, job->run, gd_chronicle_battle(job->chronicle, job->entry->battle),
                         changes};
    if (!revision.battle)
        return;
    for (guint i = 0; i < job->effects->len && gd_is_running(job->run); i++)
        revise_effect(&revision, &g_array_index(job->effects, GdEffect, i));
    revise_result(&revision);
}
