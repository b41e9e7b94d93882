#include "odds.h"

#include "paths.h"
#include "weighing.h"

#include <math.h>

/* Work is counted, not timed, so that a question always gets the same answer. A die, a card or a
 * pack's step is one unit. A long run is charged to the budget as several ordinary ones. */
#define WORK_OF_A_REQUEST 5
#define WORK_OF_A_RUN 1000
/* All the measures together may use the budget of this many. */
#define MOST_MEASURES_LISTED 8
/* Chances add up to 1 within this, unless some are left out. */
#define ROUNDING 1e-12

typedef enum { TO_LIST, TO_SAMPLE, KNOWN, SECRET } Progress;

typedef struct {
    GdSpread spread;
    Progress progress;
    GHashTable *places; /* a value as a string, to its place in the chances + 1 */
    gboolean reported;  /* in the present run */
    gboolean counts_passes;
} Tally;

struct GdOdds {
    GdContext context;
    GdOracle oracle;
    GdWeigher weigher;
    GdCall *call;
    GdOddsBudget budget;
    GPtrArray *tallies;
    Tally *listing; /* the one whose paths are being listed, or NULL while sampling */
    GdPaths *paths;
    GdOutcome *refusal;
    guint samples;
    guint64 work;                      /* of the present run */
    guint64 runs_listed, runs_sampled; /* as charged to the budget */
    gboolean vetted, has_chance, of_first_roll, peeked, finished;
};

static const GdChoice first_roll[] = {{"roll", N_("First roll")}, {NULL}};

static void clear_chance(gpointer entry)
{
    gd_value_clear(&((GdValueChance *)entry)->value);
}

static Tally *tally_new(const GdChoice *measure)
{
    Tally *tally = g_new0(Tally, 1);

    tally->spread.id = measure->id;
    tally->spread.label = measure->label ? measure->label : measure->id;
    tally->spread.chances = g_array_new(FALSE, FALSE, sizeof(GdValueChance));
    g_array_set_clear_func(tally->spread.chances, clear_chance);
    tally->spread.shown = g_array_new(FALSE, FALSE, sizeof(GdValueChance));
    tally->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return tally;
}

static void tally_free(gpointer data)
{
    Tally *tally = data;

    g_array_unref(tally->spread.chances);
    g_array_unref(tally->spread.shown);
    g_hash_table_unref(tally->places);
    g_free(tally);
}

static void tally_add(gpointer data, GdValue value, double weight)
{
    Tally *tally = data;
    GArray *chances = tally->spread.chances;
    g_autofree char *key = gd_value_to_string(value);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(tally->places, key));

    if (!place) {
        GdValueChance entry = {gd_value_copy(value), 0};

        g_array_append_val(chances, entry);
        place = chances->len;
        g_hash_table_insert(tally->places, g_steal_pointer(&key), GUINT_TO_POINTER(place));
    }
    g_array_index(chances, GdValueChance, place - 1).chance += weight;
}

static int rank_of(GdValue value)
{
    if (value.type == GD_VALUE_NUMBER)
        return 1;
    if (g_strcmp0(value.text, GD_ODDS_NONE) == 0)
        return 0;
    return g_strcmp0(value.text, GD_ODDS_UNKNOWN) == 0 ? 3 : 2;
}

static int compare_values(gconstpointer a, gconstpointer b)
{
    GdValue x = ((const GdValueChance *)a)->value, y = ((const GdValueChance *)b)->value;

    if (x.type != GD_VALUE_NUMBER || y.type != GD_VALUE_NUMBER)
        return rank_of(x) - rank_of(y);
    return (x.number > y.number) - (x.number < y.number);
}

/* Words come in the order of the dice, which would put Yes first on one form and last on the next.
 */
static void put_yes_before_no(GArray *shown)
{
    GdValueChance *all = (GdValueChance *)(gpointer)shown->data;

    for (guint i = 1; i < shown->len; i++) {
        if (gd_value_equal(all[i - 1].value, GD_TEXT("no")) &&
            gd_value_equal(all[i].value, GD_TEXT("yes"))) {
            GdValueChance no = all[i - 1];

            all[i - 1] = all[i];
            all[i] = no;
        }
    }
}

/* It borrows the values. "none" is the first of them, if it is there. */
static void list_shown(GdSpread *spread)
{
    GArray *shown = g_array_append_vals(spread->shown, spread->chances->data, spread->chances->len);
    GdValueChance *all = (GdValueChance *)(gpointer)shown->data;

    put_yes_before_no(shown);
    for (guint i = 1; i < shown->len && rank_of(all[0].value) == 0; i++) {
        if (gd_value_equal(all[i].value, GD_NUMBER(0))) {
            all[i].chance += all[0].chance;
            g_array_remove_index(shown, 0);
            return;
        }
    }
}

static void tally_close(Tally *tally, guint samples)
{
    GArray *chances = tally->spread.chances;

    for (guint i = chances->len; i-- > 0;) {
        GdValueChance *entry = &g_array_index(chances, GdValueChance, i);

        entry->chance = MIN(1, entry->chance / MAX(samples, 1));
        if (entry->chance <= 0)
            g_array_remove_index(chances, i);
    }
    g_array_sort(chances, compare_values);
    list_shown(&tally->spread);
    tally->spread.samples = samples;
    /* 1.96 standard errors at the worst case, an even chance. */
    tally->spread.margin = samples ? 0.98 / sqrt(samples) : 0;
    tally->progress = KNOWN;
}

/* The values met so far keep their order, which is that of the readings. */
static void tally_start_again(Tally *tally, Progress progress)
{
    for (guint i = 0; i < tally->spread.chances->len; i++)
        g_array_index(tally->spread.chances, GdValueChance, i).chance = 0;
    tally->progress = progress;
}

static gboolean is_wanted(const GdOdds *odds, const Tally *tally)
{
    if (tally->reported)
        return FALSE;
    return odds->listing ? tally == odds->listing : tally->progress == TO_SAMPLE;
}

static void report(GdOdds *odds, Tally *tally, GdValue value)
{
    odds->peeked |= gd_state_take_peeked(odds->context.state);
    tally->reported = TRUE;
    if (value.type == GD_VALUE_NONE)
        value = GD_TEXT(GD_ODDS_NONE);
    if (odds->peeked)
        tally->progress = SECRET;
    else if (odds->listing)
        gd_paths_end(odds->paths, value);
    else
        tally_add(tally, value, 1);
}

static gboolean on_measured(gpointer data, const char *id, GdValue value)
{
    GdOdds *odds = data;
    gboolean wants_more = !odds->vetted;

    GD_EACH (Tally, tally, odds->tallies) {
        if (!odds->vetted || !is_wanted(odds, tally))
            continue;
        if (g_str_equal(tally->spread.id, id))
            report(odds, tally, value);
        else
            wants_more = TRUE;
    }
    return wants_more;
}

/* The vetting run goes only as far as the first request. */
static gboolean may_chance(GdOdds *odds, int count)
{
    odds->work += WORK_OF_A_REQUEST + count;
    odds->has_chance = TRUE;
    return odds->vetted;
}

static gboolean on_roll(gpointer data, const GdDice *dice, int *faces)
{
    GdOdds *odds = data;

    if (!odds->vetted && dice->reading == GD_READ_FACES && odds->of_first_roll)
        g_ptr_array_set_size(odds->tallies, 0); /* such a reading means nothing to a reader */
    if (!may_chance(odds, dice->count) || !gd_paths_roll(odds->paths, dice, faces))
        return FALSE;
    return !odds->of_first_roll ||
           on_measured(odds, first_roll->id, GD_NUMBER(gd_dice_read(dice, faces).value));
}

static gboolean on_draw(gpointer data, const GdDraw *draw, int *indexes)
{
    GdOdds *odds = data;

    if (!odds->vetted && odds->of_first_roll)
        g_ptr_array_set_size(odds->tallies, 0);
    return may_chance(odds, draw->count) && gd_paths_draw(odds->paths, draw, indexes);
}

static gboolean on_lot(gpointer data, int bound, int *lot)
{
    GdOdds *odds = data;

    return may_chance(odds, 1) && gd_paths_lot(odds->paths, bound, lot);
}

GdOdds *gd_odds_new(const GdView *view, const GdCall *call, GdOddsBudget budget)
{
    GdOdds *odds = g_new0(GdOdds, 1);
    const GdProcedure *procedure = gd_rules_procedure(view->rules, call->procedure);

    odds->oracle = (GdOracle){on_roll, on_draw, on_lot, on_measured, odds, NULL};
    odds->context = gd_view_context(view);
    odds->context.oracle = &odds->oracle;
    odds->context.procedure = procedure;
    odds->budget = budget;
    odds->call = gd_call_copy(call);
    g_ptr_array_set_size(odds->call->dice, 0);
    g_ptr_array_set_size(odds->call->cards, 0);
    gd_call_set_asking(odds->call, FALSE);
    odds->call->reroll = FALSE;
    odds->of_first_roll = !procedure || !procedure->measures || !procedure->measures->id;
    odds->tallies = g_ptr_array_new_with_free_func(tally_free);
    for (const GdChoice *measure = odds->of_first_roll ? first_roll : procedure->measures;
         measure->id && (!budget.measures || odds->tallies->len < budget.measures); measure++)
        g_ptr_array_add(odds->tallies, tally_new(measure));
    return odds;
}

void gd_odds_free(GdOdds *odds)
{
    if (!odds)
        return;
    gd_call_free(odds->call);
    gd_paths_free(odds->paths);
    g_ptr_array_unref(odds->tallies);
    g_clear_pointer(&odds->refusal, gd_outcome_free);
    g_free(odds);
}

static GdVerdict run_once(GdOdds *odds)
{
    GD_EACH (Tally, tally, odds->tallies)
        tally->reported = FALSE;
    gd_state_take_peeked(odds->context.state);
    odds->peeked = FALSE;
    odds->work = 0;

    g_autoptr(GdOutcome) outcome = gd_engine_run(&odds->context, odds->call);
    odds->peeked |= gd_state_take_peeked(odds->context.state);
    odds->work += outcome->steps;
    return outcome->verdict;
}

static void refuse_for_secret(GdOdds *odds)
{
    g_autofree char *message = gd_msg("These odds depend on something that is secret.");

    odds->refusal = gd_outcome_refusal(message);
}

/* A run with an oracle has no words, so the cause comes from a plain one. It stops before any
 * dice, just as the first did. */
static void refuse_in_words(GdOdds *odds)
{
    GdContext context = odds->context;

    context.oracle = NULL;
    odds->refusal = gd_engine_run(&context, odds->call);
    gd_state_take_peeked(context.state);
    if (odds->refusal->verdict == GD_NEEDS) {
        g_autofree char *need = gd_need_describe(odds->refusal->need);
        g_autofree char *message = gd_msg("The odds wait for an answer: %s", need);

        gd_outcome_free(odds->refusal);
        odds->refusal = gd_outcome_refusal(message);
    }
}

static void vet(GdOdds *odds)
{
    GdVerdict verdict = run_once(odds);
    gboolean stopped = verdict != GD_DONE && verdict != GD_CUT_SHORT;

    if (stopped && odds->peeked)
        refuse_for_secret(odds);
    else if (stopped)
        refuse_in_words(odds);
    if (odds->of_first_roll && !odds->has_chance)
        g_ptr_array_set_size(odds->tallies, 0);
    /* A warning that only some dice lead to is taken as waived. */
    odds->call->overrule = TRUE;
    odds->vetted = TRUE;
    odds->finished = stopped;
}

/* Returns how many ordinary runs it cost. */
static guint64 take_path(GdOdds *odds)
{
    GdVerdict verdict = run_once(odds);

    GD_EACH (Tally, tally, odds->tallies)
        if (is_wanted(odds, tally))
            report(odds, tally, GD_TEXT(verdict == GD_DONE ? GD_ODDS_NONE : GD_ODDS_UNKNOWN));
    return 1 + odds->work / WORK_OF_A_RUN;
}

static Tally *first_in(const GdOdds *odds, Progress progress)
{
    GD_EACH (Tally, tally, odds->tallies)
        if (tally->progress == progress)
            return tally;
    return NULL;
}

/* A first roll is read as the rule requests it in play, so it gets no weigher. */
static void begin_listing(GdOdds *odds, Tally *tally)
{
    odds->paths = gd_paths_new_every();
    odds->listing = tally;
    odds->weigher =
        (GdWeigher){tally->spread.id, tally->counts_passes, gd_paths_is_new, gd_paths_arrive,
                    gd_paths_lap,     gd_paths_foresee,     odds->paths};
    odds->oracle.weigher = odds->of_first_roll ? NULL : &odds->weigher;
}

/* If loops run to their limit too often to leave that out, their passes are told apart. */
static void conclude_listing(GdOdds *odds, Tally *tally, gboolean complete)
{
    double left_out = gd_paths_weigh(odds->paths, tally_add, tally);

    if (complete && left_out <= GD_ODDS_MOST_BOUND) {
        tally->spread.bound = left_out > ROUNDING ? left_out : 0;
        tally_close(tally, 0);
        return;
    }
    tally->counts_passes = gd_paths_have_laps(odds->paths) && complete;
    tally_start_again(tally, tally->counts_passes ? TO_LIST : TO_SAMPLE);
}

static void list_one_path(GdOdds *odds, Tally *tally)
{
    if (!odds->paths)
        begin_listing(odds, tally);
    guint64 cost = take_path(odds);
    odds->runs_listed += cost;
    gboolean too_long = gd_paths_exceed(odds->paths, odds->budget.runs) ||
                        odds->runs_listed > (guint64)odds->budget.runs * MOST_MEASURES_LISTED;
    if (tally->progress == TO_LIST && !too_long && gd_paths_next(odds->paths, cost))
        return;
    if (tally->progress == TO_LIST)
        conclude_listing(odds, tally, !too_long);
    odds->oracle.weigher = NULL;
    g_clear_pointer(&odds->paths, gd_paths_free);
}

/* One sample serves every measure that could not be listed. */
static void sample_one_path(GdOdds *odds)
{
    if (!odds->paths)
        odds->paths = gd_paths_new_random();
    odds->listing = NULL;
    odds->runs_sampled += take_path(odds);
    odds->samples++;
    if (odds->runs_sampled < odds->budget.samples)
        return;
    GD_EACH (Tally, tally, odds->tallies)
        if (tally->progress == TO_SAMPLE)
            tally_close(tally, odds->samples);
}

static void conclude(GdOdds *odds)
{
    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);

    if (spreads->len == 0 && first_in(odds, SECRET))
        refuse_for_secret(odds);
    odds->finished = TRUE;
}

static void work(GdOdds *odds)
{
    Tally *next = first_in(odds, TO_LIST);

    if (!odds->vetted)
        vet(odds);
    else if (next)
        list_one_path(odds, next);
    else if (first_in(odds, TO_SAMPLE))
        sample_one_path(odds);
    else
        conclude(odds);
}

gboolean gd_odds_step(GdOdds *odds, gint64 microseconds)
{
    gint64 deadline = g_get_monotonic_time() + microseconds;

    while (!odds->finished) {
        work(odds);
        if (g_get_monotonic_time() >= deadline)
            break;
    }
    return !odds->finished;
}

void gd_odds_finish(GdOdds *odds)
{
    while (!odds->finished)
        work(odds);
}

const GdOutcome *gd_odds_refusal(const GdOdds *odds)
{
    return odds->refusal;
}

GPtrArray *gd_odds_spreads(const GdOdds *odds)
{
    GPtrArray *spreads = g_ptr_array_new();

    GD_EACH (Tally, tally, odds->tallies) {
        gboolean never_reported =
            tally->spread.chances->len == 1 && gd_spread_chance(&tally->spread, GD_ODDS_NONE) > 0;

        if (tally->progress == KNOWN && !never_reported)
            g_ptr_array_add(spreads, &tally->spread);
    }
    return spreads;
}

gboolean gd_odds_has_chance(const GdOdds *odds)
{
    return odds->has_chance;
}
