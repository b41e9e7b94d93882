/* Five linked battles in each family, played at random. With -m thorough, under many seeds. */
#include "autoplay.h"
#include "books.h"
#include "games.h"

#define BATTLES 5
#define ACTIONS 160

typedef struct {
    GdGame *game;
    GdRandom random;
    gboolean meddling; /* the GM also reorganises, and corrects old entries */
    int corrected;
} Campaign;

/* Tries a line that may well be refused. The books must balance either way. */
static gboolean G_GNUC_PRINTF(2, 3) attempt(Campaign *campaign, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *line = g_strdup_vprintf(format, args);
    va_end(args);
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    g_autoptr(GdOutcome) outcome = gd_game_do(campaign->game, call);
    g_test_message("%s: %d", line, outcome->verdict);
    books_assert_balanced(campaign->game);
    return outcome->verdict == GD_DONE;
}

static const char *any_unit(Campaign *campaign)
{
    const GPtrArray *units = gd_state_all(gd_game_state(campaign->game), GD_KIND_UNIT);
    return ((GdThing *)units->pdata[gd_random_below(&campaign->random, (int)units->len)])->id;
}

static void correct_something(Campaign *campaign)
{
    int revision = (int)gd_game_revision(campaign->game);
    int reach = gd_random_below(&campaign->random, 2) ? revision : MIN(revision, 20);
    int entry = revision - gd_random_below(&campaign->random, reach);
    if (gd_random_below(&campaign->random, 2))
        campaign->corrected += attempt(campaign, "reverse entry=%d", entry);
    else
        campaign->corrected +=
            attempt(campaign, "amend entry=%d target=%s --overrule", entry, any_unit(campaign));
}

static void fight(Campaign *campaign)
{
    for (int i = 0; i < ACTIONS && !gd_state_is_over(gd_game_state(campaign->game)); i++) {
        g_autoptr(GError) error = NULL;
        gd_autoplay_step(campaign->game, &campaign->random, &error);
        g_assert_no_error(error);
        if (campaign->meddling && i % 8 == 7)
            correct_something(campaign);
    }
    books_assert_balanced(campaign->game);
    if (!gd_state_is_over(gd_game_state(campaign->game)))
        test_do(campaign->game, "end");
    test_do(campaign->game, "aftermath");
    books_assert_balanced(campaign->game);
}

static void reorganise(Campaign *campaign)
{
    static const char *const lines[] = {"split unit=", "disband unit=", "promote unit=",
                                        "rejoin from=dead who=", "resupply units="};
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
        attempt(campaign, "%s%s", lines[i], any_unit(campaign));
    for (int i = 0; i < 3; i++) {
        const char *unit = any_unit(campaign);
        attempt(campaign, "merge unit=%s into=%s --overrule", unit, any_unit(campaign));
        correct_something(campaign);
    }
}

static gint64 able_figures(GdGame *game)
{
    gint64 able = 0;
    GD_EACH (GdThing, unit, gd_state_all(gd_game_state(game), GD_KIND_UNIT))
        able += gd_unit_figures(unit);
    return able;
}

/* By the test's own count and the journal's, with no help from the state's running totals. */
static void assert_conserved(GdGame *game, gint64 raised)
{
    gint64 lost = 0, resting = 0;
    GD_EACH (GdThing, side, gd_state_all(gd_game_state(game), GD_KIND_SIDE)) {
        for (int battle = 1; battle <= BATTLES; battle++) {
            GdTally tally = books_tally(game, battle, side->id);
            lost += gd_losses_sum(tally.lost);
            raised += tally.joined;
            resting += battle == BATTLES ? gd_losses_sum(tally.resting) : 0;
        }
    }
    g_assert_cmpint(lost, >, 0);
    g_assert_cmpint(raised, ==, able_figures(game) + resting + lost);
}

static void play(const char *scenario, guint64 seed, gboolean meddling)
{
    g_test_message("%s, seed %d", scenario, (int)seed);
    g_autoptr(GdGame) game =
        meddling ? gd_game_create(
                       NULL, &(GdSetup){.scenario = scenario, .seeded = TRUE, .seed = seed}, NULL)
                 : test_game(scenario, NULL);
    Campaign campaign = {game, {seed}, meddling};
    gint64 raised = able_figures(game);
    fight(&campaign);
    for (int battle = 2; battle <= BATTLES; battle++) {
        gint64 before = able_figures(game);
        if (battle % 2 == 1)
            attempt(&campaign, "replacements leaders=yes");
        raised += able_figures(game) - before;
        if (meddling)
            reorganise(&campaign);
        books_next_battle(game, "");
        if (meddling)
            attempt(&campaign, "call-up units=%s", any_unit(&campaign));
        fight(&campaign);
    }
    if (meddling) {
        g_assert_cmpint(campaign.corrected, >, 0);
        return;
    }
    assert_conserved(game, raised);
    g_autoptr(GdGame) reopened = gd_game_open(gd_game_path(game), NULL);
    assert_conserved(reopened, raised);
}

static void test_linked(gconstpointer scenario)
{
    play(scenario, 7, FALSE);
}

static void test_meddling(gconstpointer scenario)
{
    for (guint64 seed = 1; seed <= (g_test_thorough() ? 25 : 1); seed++)
        play(scenario, seed, TRUE);
}

int main(int argc, char **argv)
{
    static const char *const scenarios[] = {"big-hole", "rio-grande", "800-fighting-englishmen",
                                            "sound-of-the-guns"};
    test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        g_autofree char *linked = g_strconcat("/linked/", scenarios[i], NULL);
        g_autofree char *meddling = g_strconcat("/meddling/", scenarios[i], NULL);
        test_add_with(linked, scenarios[i], test_linked);
        test_add_with(meddling, scenarios[i], test_meddling);
    }
    return g_test_run();
}
