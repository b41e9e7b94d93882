/* Typed commands: a byte that picks the scenario, and then one command to a line. */
#include "fuzz.h"
#include "odds.h"
#include "typed.h"

#define MOST_LINES 8

/* Returns whether the line was understood. */
static gboolean type_line(GdGame *game, const char *line, gboolean for_real)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdTyped) typed = gd_typed_parse(view, line);
    if (!typed->call || typed->problem)
        return FALSE;
    typed->call->overrule = TRUE;
    if (for_real) {
        g_autoptr(GdOdds) odds =
            gd_odds_new(view, typed->call, (GdOddsBudget){.runs = 20, .samples = 5});
        gd_odds_finish(odds);
    }
    g_autoptr(GdOutcome) outcome =
        for_real ? gd_game_do(game, typed->call) : gd_game_try(game, typed->call);
    g_free(gd_text_render(outcome->message));
    return TRUE;
}

static gboolean run(const uint8_t *data, size_t size)
{
    if (size < 2)
        return FALSE;
    GdGame *game = data[0] == 'f' ? fuzz_furnished_game() : fuzz_standing_game(data[0]);
    gint64 entry = gd_game_undo_entry(game);
    g_autofree char *dump = fuzz_one_in(16, data, size) ? gd_state_dump(gd_game_state(game)) : NULL;
    g_autofree char *text = fuzz_text(data + 1, size - 1);
    g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_LINES);
    gboolean understood = FALSE;
    for (GStrv line = lines; *line; line++)
        understood |= type_line(game, *line, dump != NULL);
    if (dump)
        fuzz_take_back(game, entry, dump);
    return understood;
}

static void seed(GPtrArray *seeds)
{
    fuzz_seed_text(seeds, "ff 102 125 60 cover /34\nagain\nundo");
    fuzz_seed_text(seeds, "ffire a1 np1 30 /7 hits");
    fuzz_seed_text(seeds, "fa1 -2 fatigue+1 shaken");
    fuzz_seed_text(seeds, "froll 4d6kh3+1 /1 2 3 4");
    fuzz_seed_text(seeds, "fnext /KH");
    for (guint pick = 1; pick <= fuzz_shipped_count(); pick++) {
        GdGame *game = fuzz_standing_game(pick);
        const GPtrArray *units = gd_state_all(gd_game_state(game), GD_KIND_UNIT);
        GD_EACH (GdProcedure, procedure, gd_game_rules(game)->procedures)
            if (procedure->key && procedure->weight > 0)
                fuzz_seed_text(seeds, "%c%s 1", pick, procedure->key);
        fuzz_seed_text(seeds, "%cf 1 %u 6 /3 4", pick, units->len);
    }
}

const FuzzTarget fuzz_typed = {"typed", run, seed};
