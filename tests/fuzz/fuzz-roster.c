/* A roster of any kind. Changed bytes would only spoil a ZIP's checksums, so an input that begins
 * with "xlsx" is a sheet's rows, a form feed and the shared strings, and is zipped here. */
#include "../exchange/rosters.h"
#include "fuzz.h"

static GBytes *as_file(const uint8_t *data, size_t size)
{
    if (size <= 4 || memcmp(data, "xlsx", 4) != 0)
        return g_bytes_new(data, size);
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) parts = g_strsplit(text, "\f", 2);
    return xlsx_bytes(parts[0] + 4, parts[1] ? parts[1] : "");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = as_file(data, size);
    GdTextHints hints = {.layout = size % 7 ? GD_LAYOUT_GUESS : GD_LAYOUT_OUTLINE,
                         .pasted = size % 2 == 0};
    g_autoptr(GdRosterFile) file = gd_import_read(bytes, "input", &hints, NULL);
    if (!file)
        return 0;
    gboolean applies = fuzz_one_in(16, data, size);
    g_autoptr(GdGame) fresh = applies ? fuzz_shipped_game(size) : NULL;
    GdGame *game = fresh ? fresh : fuzz_standing_game(size);
    const GdThing *side = gd_state_all(gd_game_state(game), GD_KIND_SIDE)->pdata[0];
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    choices->side = size % 5 ? g_strdup(side->id) : NULL;
    choices->ratio = (int)(size % 3) * 10;
    choices->figures = (int)(size % 2) * 4;
    choices->base = (int)(size % 4) - 1;
    choices->counters = size % 13 < 4;
    /* Some mending, as in the preview. */
    for (size_t i = 0; i + 1 < MIN(size, 6); i += 2) {
        gpointer row = GINT_TO_POINTER(data[size - i - 1] % 32);
        g_hash_table_insert(choices->kinds, row, GINT_TO_POINTER(GD_ROW_UNIT + data[i] % 2));
        g_hash_table_insert(choices->indents, row, GINT_TO_POINTER(data[i + 1] % 5 - 2));
        gd_import_set_cell(choices, data[i] % 32, data[i + 1] % 8, i ? "7" : "");
    }
    choices->interactive = TRUE;
    g_autoptr(GdImportPlan) plan =
        gd_import_plan(size % 11 || applies ? game : NULL, file, choices);
    /* A few bytes can stand for 100,000 rows, which only take long. */
    g_autoptr(GdOutcome) outcome =
        applies && plan->n_units < 500 ? gd_import_apply(game, plan) : NULL;
    if (outcome && outcome->verdict == GD_DONE)
        fuzz_use(game);
    return 0;
}
