/* A roster of any kind, from a file or typed into Any Rules. Changed bytes would only spoil a ZIP's
 * checksums, so an input that begins with a form feed is zipped here: each form feed begins a
 * member, whose first line is its name. */
#include "../exchange/rosters.h"
#include "export.h"
#include "fuzz.h"

#include <archive.h>
#include <archive_entry.h>

static GBytes *as_file(const uint8_t *data, size_t size)
{
    if (size == 0 || data[0] != '\f')
        return g_bytes_new(data, size);
    g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
    g_auto(GStrv) members = g_strsplit(text, "\f", 16);
    size_t room = 2 * size + 16384, used = 0;
    char *zipped = g_malloc(room);
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open_memory(zip, zipped, room, &used);
    for (char **member = members; *member; member++) {
        char *contents = strchr(*member, '\n');
        if (!contents || contents == *member)
            continue;
        *contents++ = '\0';
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, *member);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(zip, entry);
        archive_write_data(zip, contents, strlen(contents));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return g_bytes_new_take(zipped, used);
}

static void type_into_any_rules(const uint8_t *data, size_t size)
{
    g_autoptr(GdGame) draft = gd_game_create(NULL, &(GdSetup){"any-rules", .draft = TRUE}, NULL);
    const GdThing *side = gd_state_all(gd_game_state(draft), GD_KIND_SIDE)->pdata[0];
    g_autofree char *text = fuzz_text(data, size);
    gd_outcome_free(gd_import_text(draft, text, side->id));
}

static gboolean run(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = as_file(data, size);
    GdTextHints hints = {.layout = size % 7 ? GD_LAYOUT_GUESS : GD_LAYOUT_OUTLINE,
                         .pasted = size % 2 == 0};
    g_autoptr(GdRosterFile) file = gd_import_read(bytes, "input", &hints, NULL);
    if (!file)
        return FALSE;
    gboolean applies = fuzz_one_in(16, data, size);
    GdGame *game = fuzz_standing_game(size);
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
    if (!applies || plan->n_units >= 500)
        return TRUE;
    gint64 entry = gd_game_undo_entry(game);
    g_autofree char *dump = gd_state_dump(gd_game_state(game));
    g_autoptr(GdOutcome) outcome = gd_import_apply(game, plan);
    if (outcome->verdict == GD_DONE && fuzz_one_in(64, data, size))
        fuzz_use(game);
    fuzz_take_back(game, entry, dump);
    type_into_any_rules(data, size);
    return TRUE;
}

static void seed(GPtrArray *seeds)
{
    fuzz_seed_files(seeds, "tests/fuzz/seeds/roster", "");
    g_ptr_array_add(seeds, zip_bytes("army.csv", "Name,Figures\nRifles,12\n", NULL));
    g_ptr_array_add(seeds, xlsx_bytes("<row><c t='s'><v>0</v></c><c><v>12</v></c></row>",
                                      "<si><t>Rifles</t></si>"));
    for (guint pick = 0; pick < fuzz_shipped_count(); pick++) {
        GdGame *game = fuzz_standing_game(pick);
        g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
        const GdThing *side = gd_state_all(view->state, GD_KIND_SIDE)->pdata[1];
        g_ptr_array_add(seeds, gd_export(view, side, pick % 3 ? GD_EXPORT_CSV : GD_EXPORT_XML));
    }
}

const FuzzTarget fuzz_roster = {"roster", run, seed};
