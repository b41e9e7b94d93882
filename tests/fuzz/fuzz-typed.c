/* Typed commands: a byte that picks the scenario, and then one command to a line. Each is also
 * read as the line of a stored call. */
#include "fuzz.h"
#include "odds.h"
#include "typed.h"

#define MOST_LINES 8

static void attempt(GdGame *game, const GdCall *call, gboolean for_real)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    GdOdds *odds = gd_odds_new(view, call, (GdOddsBudget){.runs = 20, .samples = 5});
    gd_odds_finish(odds);
    gd_odds_free(odds);
    g_autoptr(GdOutcome) outcome = for_real ? gd_game_do(game, call) : gd_game_try(game, call);
    g_free(gd_text_render(outcome->message));
}

static void type_line(GdGame *game, const char *line, gboolean for_real)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdTyped) typed = gd_typed_parse(view, line);
    g_autoptr(GdCall) stored = gd_call_parse(line, NULL);
    if (typed->call && !typed->problem) {
        typed->call->overrule = TRUE;
        attempt(game, typed->call, for_real);
    } else if (stored) {
        attempt(game, stored, for_real);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    g_autoptr(GdGame) fresh = fuzz_one_in(16, data, size) ? fuzz_shipped_game(data[0]) : NULL;
    GdGame *game = fresh ? fresh : fuzz_standing_game(data[0]);
    g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
    g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_LINES);
    gint64 revision = gd_game_revision(game);
    for (GStrv line = lines; *line; line++)
        type_line(game, *line, fresh != NULL);
    if (gd_game_revision(game) != revision)
        fuzz_use(game);
    return 0;
}
