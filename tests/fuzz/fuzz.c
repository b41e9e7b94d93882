#include "fuzz.h"

#include "any-call.h"
#include "autoplay.h"
#include "catalog.h"
#include "export.h"
#include "games.h"
#include "odds.h"
#include "sheet.h"
#include "support.h"

#include <glib/gstdio.h>

#define STEPS 8

const FuzzTarget *const fuzz_targets[] = {
    &fuzz_scenario,  &fuzz_pack,       &fuzz_expression, &fuzz_roster,  &fuzz_typed,
    &fuzz_procedure, &fuzz_notation,   &fuzz_source,     &fuzz_paste,   &fuzz_game,
    &fuzz_command,   &fuzz_phone_book, &fuzz_own_files,  &fuzz_picture, NULL,
};

static gboolean spares_nothing;

const char *fuzz_write(const char *path, const uint8_t *data, size_t size)
{
    path = path ? path : test_path("input");
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    /* GLib 2.74 does not shorten a file that it writes in place. */
    g_unlink(path);
    if (!g_file_set_contents_full(path, (const char *)data, (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                  0600, NULL))
        g_error("Cannot write %s", path);
    return path;
}

char *fuzz_text(const uint8_t *data, size_t size)
{
    g_autofree char *typed = g_strndup(size ? (const char *)data : "", size);
    return g_utf8_make_valid(typed, -1);
}

static const GPtrArray *scenarios(void)
{
    static GPtrArray *listings;
    if (!listings)
        listings = gd_catalog_scenarios();
    return listings;
}

guint fuzz_shipped_count(void)
{
    return scenarios()->len;
}

static const char *scenario_for(guint pick)
{
    return ((const GdListing *)scenarios()->pdata[pick % scenarios()->len])->id;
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

GdGame *fuzz_furnished_game(void)
{
    static GdGame *game;
    if (game)
        return game;
    game = gd_game_create(NULL, &(GdSetup){"big-hole", .seeded = TRUE, .seed = 1}, NULL);
    g_auto(GStrv) lines = test_tour_lines();
    for (char **line = lines; !g_str_has_prefix(*line, "unschedule"); line++) {
        g_autoptr(GdCall) call = test_tour_call(game, *line);
        gd_outcome_free(gd_game_do(game, call));
    }
    return game;
}

void fuzz_take_back(GdGame *game, gint64 entry, const char *dump)
{
    gd_game_cancel_pending(game, NULL);
    while (gd_game_undo_entry(game) > entry) {
        g_autoptr(GdOutcome) outcome = gd_game_undo(game);
        g_assert_cmpint(outcome->verdict, ==, GD_DONE);
    }
    g_autofree char *now = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(now, ==, dump);
}

void fuzz_spare_nothing(gboolean on)
{
    spares_nothing = on;
}

gboolean fuzz_one_in(guint odds, const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return spares_nothing || g_bytes_hash(bytes) % odds == 0;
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
    g_autofree char *dump = gd_state_dump(gd_game_state(game));
    GdRandom random = {g_str_hash(dump)};
    for (int i = 0; i < STEPS && gd_autoplay_improvise(game, &random, NULL); i++)
        if (i % 3 == 2)
            weigh_last_action(game);
    const GPtrArray *sides = gd_state_all(gd_game_state(game), GD_KIND_SIDE);
    gd_game_audit(game, NULL);
    read_as(game, NULL);
    read_as(game, sides->len ? ((GdThing *)sides->pdata[0])->id : GD_VIEWER_PUBLIC);
    compose_a_sheet(game);
    gd_outcome_free(gd_game_undo(game));
    gd_outcome_free(gd_game_redo(game));
}
