#include "fuzz.h"

#include "autoplay.h"
#include "catalog.h"
#include "export.h"
#include "games.h"
#include "odds.h"
#include "sheet.h"

#include <glib/gstdio.h>

#define STEPS 8

static char *input_path;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_autofree char *scratch = g_dir_make_tmp("guidon-fuzz-XXXXXX", NULL);
    g_assert(scratch);
    g_setenv("XDG_DATA_HOME", scratch, TRUE);
    g_setenv("XDG_CONFIG_HOME", scratch, TRUE);
    input_path = g_build_filename(scratch, "input", NULL);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    gd_text_init();
    return 0;
}

const char *fuzz_write(const uint8_t *data, size_t size)
{
    /* GLib 2.74 does not shorten a file that it writes in place. */
    g_unlink(input_path);
    if (!g_file_set_contents_full(input_path, (const char *)data, (gssize)size,
                                  G_FILE_SET_CONTENTS_NONE, 0600, NULL))
        g_error("Cannot write %s", input_path);
    return input_path;
}

static const char *scenario_for(guint pick)
{
    static GPtrArray *scenarios;
    if (!scenarios)
        scenarios = gd_catalog_scenarios();
    return ((const GdListing *)scenarios->pdata[pick % scenarios->len])->id;
}

GdGame *fuzz_shipped_game(guint pick)
{
    GdGame *game =
        gd_game_create(NULL, &(GdSetup){scenario_for(pick), .seeded = TRUE, .seed = 1}, NULL);
    g_assert(game);
    return game;
}

GdGame *fuzz_standing_game(guint pick)
{
    static GHashTable *games;
    if (!games)
        games = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(games, scenario_for(pick)))
        g_hash_table_insert(games, (char *)scenario_for(pick), fuzz_shipped_game(pick));
    return g_hash_table_lookup(games, scenario_for(pick));
}

gboolean fuzz_one_in(guint odds, const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return g_bytes_hash(bytes) % odds == 0;
}

static void read_as(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    if (!view)
        return;
    g_autoptr(GPtrArray) log = gd_view_log(view, (GdSpan){.turn = GD_ANY_TURN, .newest = 20}, NULL);
    gd_status_free(gd_view_status(view));
    g_bytes_unref(gd_export(view, NULL, GD_EXPORT_CSV));
    if (log)
        GD_EACH (GdEntry, entry, log)
            GD_EACH (GdLine, line, entry->trace)
                g_free(gd_line_render(line));
}

/* One sheet a run, chosen by the game itself so that a run can be repeated. */
static void compose_a_sheet(GdGame *game)
{
    g_autoptr(GPtrArray) sheets = gd_sheets_all();
    g_autofree char *dump = gd_state_dump(gd_game_state(game));
    const GdSheet *sheet = sheets->pdata[g_str_hash(dump) % (sheets->len - 1)];
    GdSheetJob job = gd_sheet_job(sheet->id);
    GdDocument *document = gd_sheet_compose(game, &job, NULL);
    if (document)
        gd_document_free(document);
}

static void weigh_last_action(GdGame *game)
{
    g_autoptr(GdCall) call = gd_game_reroll_call(game, NULL);
    g_autoptr(GdView) view = call ? gd_view_new(game, NULL, NULL) : NULL;
    if (!view)
        return;
    call->force = call->overrule = TRUE;
    g_autoptr(GdOdds) odds = gd_odds_new(view, call, (GdOddsBudget){.runs = 50, .samples = 5});
    gd_odds_finish(odds);
}

void fuzz_use(GdGame *game)
{
    GdRandom random = {1};
    for (int i = 0; i < STEPS && gd_autoplay_step(game, &random, NULL); i++)
        weigh_last_action(game);
    const GPtrArray *sides = gd_state_all(gd_game_state(game), GD_KIND_SIDE);
    gd_game_audit(game, NULL);
    read_as(game, NULL);
    read_as(game, sides->len ? ((GdThing *)sides->pdata[0])->id : GD_VIEWER_PUBLIC);
    compose_a_sheet(game);
    gd_outcome_free(gd_game_undo(game));
    gd_outcome_free(gd_game_redo(game));
}
