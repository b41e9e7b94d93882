#include "score.h"

#include "clock.h"
#include "commands.h"
#include "edits.h"
#include "objectives.h"

/* The four parts of a score then add up within an int. */
static int bounded(gint64 points)
{
    return (int)CLAMP(points, -G_MAXINT / 4, G_MAXINT / 4);
}

static gboolean losses_count(const GdThing *game)
{
    return gd_has(game, FACT_SCORE_PER_FIGURE) || gd_has(game, FACT_SCORE_PER_UNIT) ||
           gd_has(game, FACT_SCORE_COST);
}

gboolean gd_score_is_kept(const GdState *state)
{
    GD_EACH (GdThing, side, gd_state_all(state, GD_KIND_SIDE)) {
        if (gd_has(side, FACT_SCORE_GIVEN) || gd_has(side, FACT_SCORE_TAKEN))
            return TRUE;
    }
    g_autoptr(GPtrArray) objectives = gd_objectives(state);
    return objectives->len > 0 || losses_count(gd_state_game(state));
}

/* What the enemy scores for a unit's losses. One that was merged away has lost nothing. */
static gint64 price_of_losses(const GdThing *game, const GdThing *unit)
{
    gint64 lost = 0;
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        lost += gd_get_int(unit, gd_loss_kinds[loss].total_key);
    gint64 price = lost * gd_get_int(game, FACT_SCORE_PER_FIGURE);
    if (gd_unit_is_lost(unit) && (lost > 0 || gd_has(unit, FACT_OUT))) {
        price += gd_get_int(game, FACT_SCORE_PER_UNIT);
        price += gd_has(game, FACT_SCORE_COST) ? gd_get_int(unit, FACT_POINTS) : 0;
    }
    return price;
}

static void add_losses(GArray *scores, const GdThing *game)
{
    g_autofree gint64 *given_away = g_new0(gint64, scores->len + 1);
    gint64 all = 0;
    for (guint i = 0; i < scores->len; i++) {
        g_autoptr(GPtrArray) units = gd_thing_units(g_array_index(scores, GdScore, i).side);
        GD_EACH (GdThing, unit, units)
            given_away[i] += bounded(price_of_losses(game, unit));
        all += given_away[i];
    }
    for (guint i = 0; i < scores->len; i++)
        g_array_index(scores, GdScore, i).losses = bounded(all - given_away[i]);
}

static GdScore score_without_losses(const GdThing *side, const GPtrArray *objectives,
                                    int ended_turn)
{
    gint64 held = 0, turns = 0;
    GD_EACH (GdThing, objective, objectives) {
        turns += gd_objective_earned(objective, side);
        if (!gd_has(objective, FACT_OBJECTIVE_EACH_TURN))
            held += gd_objective_worth(objective, side);
        else if (ended_turn > 0 && gd_objective_owes(objective, ended_turn))
            turns += gd_objective_worth(objective, side);
    }
    return (GdScore){
        .side = side,
        .objectives = bounded(held),
        .turns = bounded(turns),
        .by_hand = gd_get_int(side, FACT_SCORE_GIVEN) - gd_get_int(side, FACT_SCORE_TAKEN),
    };
}

static GArray *count_scores(const GdState *state, int ended_turn)
{
    GArray *scores = g_array_new(FALSE, FALSE, sizeof(GdScore));
    g_autoptr(GPtrArray) objectives = gd_objectives(state);
    GD_EACH (GdThing, side, gd_state_all(state, GD_KIND_SIDE)) {
        GdScore score = score_without_losses(side, objectives, ended_turn);
        g_array_append_val(scores, score);
    }
    if (losses_count(gd_state_game(state)))
        add_losses(scores, gd_state_game(state));
    for (guint i = 0; i < scores->len; i++) {
        GdScore *score = &g_array_index(scores, GdScore, i);
        score->total = score->objectives + score->turns + score->losses + score->by_hand;
    }
    return scores;
}

GArray *gd_scores(const GdState *state)
{
    /* Calling time is what ends the last turn, so that one counts already. */
    return count_scores(state, gd_in_last_turn(state) ? gd_last_turn(state) : 0);
}

GArray *gd_scores_after_turn(const GdState *state)
{
    if (gd_state_is_over(state))
        return gd_scores(state);
    return count_scores(state, gd_get_int(gd_state_game(state), FACT_TURN));
}

int gd_score_of(const GdThing *side)
{
    g_autoptr(GArray) scores = gd_scores(side->state);
    for (guint i = 0; i < scores->len; i++) {
        if (g_array_index(scores, GdScore, i).side == side)
            return g_array_index(scores, GdScore, i).total;
    }
    return 0;
}

const GdThing *gd_score_leader(const GdState *state)
{
    if (!gd_score_is_kept(state))
        return NULL;
    g_autoptr(GArray) scores = gd_scores(state);
    const GdThing *leader = NULL;
    int best = G_MININT;
    for (guint i = 0; i < scores->len; i++) {
        const GdScore *score = &g_array_index(scores, GdScore, i);
        if (score->total >= best)
            leader = score->total > best ? score->side : NULL;
        best = MAX(best, score->total);
    }
    return leader;
}

char *gd_score_describe(const GdScore *score)
{
    GString *parts = g_string_new(NULL);
    if (score->objectives)
        gd_append_text(parts, ", ", gd_msg("%d for objectives held", score->objectives));
    if (score->turns)
        gd_append_text(parts, ", ", gd_msg("%d turn by turn", score->turns));
    if (score->losses)
        gd_append_text(parts, ", ", gd_msg("%d for enemy losses", score->losses));
    if (score->by_hand)
        gd_append_text(parts, ", ", gd_msg("%d awarded", score->by_hand));
    return g_string_free(parts, FALSE);
}

char *gd_scoring_describe(const GdState *state)
{
    const GdThing *game = gd_state_game(state);
    if (!losses_count(game))
        return NULL;
    GString *parts = g_string_new(NULL);
    if (gd_has(game, FACT_SCORE_PER_FIGURE))
        gd_append_text(parts, ", ",
                       gd_msg("%d for each figure", gd_get_int(game, FACT_SCORE_PER_FIGURE)));
    if (gd_has(game, FACT_SCORE_PER_UNIT))
        gd_append_text(parts, ", ",
                       gd_msg("%d for each whole unit", gd_get_int(game, FACT_SCORE_PER_UNIT)));
    if (gd_has(game, FACT_SCORE_COST))
        gd_append_text(parts, ", ", gd_msg("what each whole unit cost"));
    return g_string_free(parts, FALSE);
}

static void score(GdRun *run)
{
    gd_require_battle(run);
    gd_award(run, gd_in_thing(run, "side"), gd_in_int(run, "points"), gd_edit_words(run, "why"));
}

static void scoring(GdRun *run)
{
    gd_set_game_numbers(run);
    g_autofree char *terms = gd_scoring_describe(gd_run_state(run));
    if (terms)
        gd_say(run, GD_LINE_HEAD, "Points for enemy losses: %s.", terms);
    else
        gd_say(run, GD_LINE_HEAD, "Enemy losses give no points.");
}

const GdProcedure gd_score_procedures[] = {
    {
        .id = "score",
        .label = N_("Award points"),
        .help = N_("Give a side points by hand, or take some away with a minus."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"side", N_("Side"), .type = GD_INPUT_THING, .required = TRUE,
                 .kinds = GD_KIND_BIT(GD_KIND_SIDE)},
                {"points", N_("Points"), .type = GD_INPUT_NUMBER, .required = TRUE,
                 .min = -GD_MAX_POINTS, .max = GD_MAX_POINTS},
                {"why", N_("Reason"), .type = GD_INPUT_TEXT},
                {NULL},
            },
        .run = score,
    },
    {
        .id = "scoring",
        .label = N_("Points for losses"),
        .help = N_("What a side scores for the enemy’s losses. A whole unit counts once it has no "
                   "figures left or is out of the fight."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"per-figure", N_("For each figure"), .max = GD_MAX_POINTS,
                 GD_GAME_NUMBER(GD_INPUT_NUMBER, FACT_SCORE_PER_FIGURE)},
                {"per-unit", N_("For each whole unit"), .max = GD_MAX_POINTS,
                 GD_GAME_NUMBER(GD_INPUT_NUMBER, FACT_SCORE_PER_UNIT)},
                {"cost", N_("A whole unit also gives the points that it cost"),
                 GD_GAME_NUMBER(GD_INPUT_SWITCH, FACT_SCORE_COST)},
                {NULL},
            },
        .run = scoring,
    },
    {NULL},
};
