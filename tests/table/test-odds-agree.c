/* In every shipped scenario, the odds of what the random player does agree with real rolls of it.
 * This also catches a rule that reads its dice otherwise than it declares. */
#include "autoplay.h"
#include "odds.h"
#include "support.h"

#include <math.h>

#define ACTIONS 150
#define TRIALS_OF_EACH 2
#define ROLLS 800
#define BUDGET ((GdOddsBudget){.runs = 2000, .samples = ROLLS})

static GdOutcome *roll_for_real(GdGame *game, const GdCall *call, GdRandom *random)
{
    GdContext context = gd_game_context(game);
    g_autofree char *seed = g_strdup_printf("%x%x", gd_random_below(random, G_MAXINT),
                                            gd_random_below(random, G_MAXINT));

    gd_state_put(context.state, "game", "secret.generator", GD_TEXT(seed));
    return gd_engine_run(&context, call);
}

static void assert_agrees(const GdSpread *spread, const GPtrArray *outcomes, const char *line)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter iter;
    gpointer value, count;

    for (guint i = 0; i < spread->chances->len; i++)
        g_hash_table_insert(
            counts, gd_value_to_string(g_array_index(spread->chances, GdValueChance, i).value), 0);
    GD_EACH (const GdOutcome, outcome, outcomes) {
        GdValue measure = gd_outcome_measure(outcome, spread->id);
        char *key = measure.type ? gd_value_to_string(measure) : g_strdup(GD_ODDS_NONE);

        count = g_hash_table_lookup(counts, key);
        g_hash_table_insert(counts, key, GINT_TO_POINTER(GPOINTER_TO_INT(count) + 1));
    }
    g_hash_table_iter_init(&iter, counts);
    while (g_hash_table_iter_next(&iter, &value, &count)) {
        double chance = gd_spread_chance(spread, value);
        double seen = (double)GPOINTER_TO_INT(count) / ROLLS;
        double slack = 5 * sqrt(chance * (1 - chance) / ROLLS) + 3.0 / ROLLS + spread->margin;

        if (fabs(seen - chance) > slack || (chance == 0 && !spread->samples))
            g_test_fail_printf("%s: %s=%s has odds %f, but came up %f", line, spread->id,
                               (char *)value, chance, seen);
    }
}

/* Returns how many measures were compared. */
static guint compare(GdGame *game, const GdCall *call, GdRandom *random)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdOdds) odds = gd_odds_new(view, call, BUDGET);
    g_autoptr(GPtrArray) outcomes = g_ptr_array_new_with_free_func((GDestroyNotify)gd_outcome_free);
    g_autofree char *line = gd_call_to_line(call);
    g_autofree char *seed = g_strdup(gd_get_text(gd_state_game(view->state), "secret.generator"));

    gd_odds_finish(odds);
    g_assert_null(gd_odds_refusal(odds));
    for (int i = 0; i < ROLLS; i++)
        g_ptr_array_add(outcomes, roll_for_real(game, call, random));
    gd_state_put(view->state, "game", "secret.generator", GD_TEXT(seed));

    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);
    GD_EACH (const GdSpread, spread, spreads)
        assert_agrees(spread, outcomes, line);
    return spreads->len;
}

/* The newest action, as it would be asked for with nothing typed in. */
static GdCall *last_call(GdGame *game)
{
    g_autoptr(GdEntry) entry = gd_game_entry(game, gd_game_undo_entry(game), NULL);
    GdCall *call = gd_call_parse(entry->call, NULL);

    g_ptr_array_set_size(call->dice, 0);
    g_ptr_array_set_size(call->cards, 0);
    g_ptr_array_set_size(call->answers, 0);
    call->overrule = TRUE;
    return call;
}

static void test_scenario(gconstpointer id)
{
    g_autoptr(GdGame) game = gd_game_create(NULL, &(GdSetup){id, .seeded = TRUE, .seed = 1}, NULL);
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GdRandom random = {8};
    guint compared = 0;

    for (int i = 0; i < ACTIONS && gd_autoplay_step(game, &random, NULL); i++) {
        g_autoptr(GdCall) call = last_call(game);
        int trials = GPOINTER_TO_INT(g_hash_table_lookup(tried, call->procedure));

        if (trials == TRIALS_OF_EACH ||
            !gd_rules_procedure(gd_game_rules(game), call->procedure)->measures)
            continue;
        g_hash_table_insert(tried, g_strdup(call->procedure), GINT_TO_POINTER(trials + 1));
        gd_outcome_free(gd_game_undo(game));
        compared += compare(game, call, &random);
        gd_outcome_free(gd_game_redo(game));
    }
    g_test_message("%u measures of %u procedures", compared, g_hash_table_size(tried));
    g_assert_cmpuint(compared, >=, 2);
}

int main(int argc, char **argv)
{
    static const char *const scenarios[] = {
        "big-hole",
        "rio-grande",
        "800-fighting-englishmen",
        "bugles-boots-saddles",
        "sound-of-the-guns",
        "chassepot-needlegun",
        "glint-of-bayonets",
        "flames-in-the-punjab",
        "hedgerow-platoon",
        "round-shot",
    };

    test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        g_autofree char *name = g_strconcat("/odds-agree/", scenarios[i], NULL);

        test_add_with(name, scenarios[i], test_scenario);
    }
    return g_test_run();
}
