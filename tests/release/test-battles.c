/* Battles that the release fought and saved: see record-battles. Each is migrated and undone to its
 * start. Then today's rules must give, action by action, every die and fact that the release gave.
 */
#include "support.h"

#include <archive.h>
#include <archive_entry.h>

/* In memory from here on, which spares a thousand syncs. */
static GdGame *in_memory(GdGame *game)
{
    g_autoptr(GdStore) store = gd_store_open(gd_game_path(game), NULL);
    GdGmTool *toolkit = g_new0(GdGmTool, gd_game_rules(game)->tools->len + 1);
    g_test_queue_free(toolkit);
    GD_EACH (GdGmTool, tool, gd_game_rules(game)->tools)
        toolkit[tool_at] = *tool;
    return gd_game_load(gd_store_copy_to_memory(store, NULL), NULL, toolkit, NULL);
}

static void step(GdGame *game, GdOutcome *(*way)(GdGame *game))
{
    g_autoptr(GdOutcome) outcome = way(game);
    g_assert_cmpint(outcome->verdict, ==, GD_DONE);
}

/* Only the order of positions matters, and a phase's losses are now kept only for rules that read
 * them. */
static gboolean is_book_keeping(const char *key)
{
    return g_str_equal(key, FACT_POSITION) || g_str_equal(key, "phase.lost");
}

static void assert_same_facts(const GdState *today, const GdState *released, const GdEntry *entry)
{
    g_autoptr(GArray) changes = gd_state_difference(released, today);
    GD_EACH_EFFECT (change, changes) {
        /* A key that is new since the release has a dot. */
        gboolean is_new = change->before.type == GD_VALUE_NONE && strchr(change->key, '.');
        g_autofree char *was = gd_text_render(change->before.text);
        g_autofree char *is = gd_text_render(change->after.text);
        if (is_new || is_book_keeping(change->key) || (*was && g_str_equal(was, is)))
            continue;
        g_error("After “%s”, %s of %s was %d “%s” and is %d “%s”", entry->call, change->key,
                change->thing, change->before.number, was, change->after.number, is);
    }
}

static char *spell_chance(const GPtrArray *trace)
{
    GString *words = g_string_new(NULL);
    GD_EACH (GdLine, line, trace)
        if (line->kind == GD_LINE_DICE || line->kind == GD_LINE_CARDS)
            g_string_append_printf(words, "%d: %s; ", line->sides, line->faces);
    return g_string_free(words, FALSE);
}

static void do_again(GdGame *game, const GdEntry *entry)
{
    g_autoptr(GdCall) call = gd_call_parse(entry->call, NULL);
    g_autoptr(GdOutcome) outcome = gd_game_do(game, call);
    if (outcome->verdict != GD_DONE)
        g_error("“%s” was not done: %s", entry->call, gd_text_render(outcome->message));
    g_autofree char *today = spell_chance(outcome->trace);
    g_autofree char *released = spell_chance(entry->trace);
    g_assert_cmpstr(today, ==, released);
}

static void fight_again(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) migrated = gd_game_open(path, &error);
    g_assert_no_error(error);
    g_assert_true(gd_game_verify(migrated, NULL));
    g_autoptr(GdGame) game = in_memory(migrated);
    g_autoptr(GPtrArray) entries =
        gd_game_journal(game, (GdSpan){.turn = GD_ANY_TURN, .after = 1}, NULL);
    int turns = test_fact(game, "game", FACT_TURN);
    g_test_message("%s: %u actions in %d turns", strrchr(path, '/') + 1, entries->len, turns);
    while (gd_game_undo_entry(game))
        step(game, gd_game_undo);

    /* The first quarter is redone, so that play goes on from what the release left in mid-battle.
     */
    g_autoptr(GdState) released = gd_state_copy(gd_game_state(game));
    GD_EACH (GdEntry, entry, entries) {
        g_autoptr(GArray) effects = gd_game_effects(migrated, entry->id, NULL);
        gd_effects_apply(effects, released);
        if (entry_at < entries->len / 4)
            step(game, gd_game_redo);
        else
            do_again(game, entry);
        assert_same_facts(gd_game_state(game), released, entry);
    }
}

static void test_battles(void)
{
    struct archive *archive = archive_read_new();
    archive_read_support_filter_xz(archive);
    archive_read_support_format_tar(archive);
    archive_read_open_filename(archive, test_source("tests/release/battles.tar.xz"), 65536);
    int battles = 0;
    for (struct archive_entry *member; archive_read_next_header(archive, &member) == ARCHIVE_OK;) {
        gssize size = archive_entry_size(member);
        g_autofree char *contents = g_malloc(size);
        g_assert_cmpint(archive_read_data(archive, contents, size), ==, size);
        const char *path = test_path(archive_entry_pathname(member));
        g_assert_true(g_file_set_contents_full(path, contents, size, 0, 0600, NULL));
        fight_again(path);
        battles++;
    }
    archive_read_free(archive);
    g_assert_cmpint(battles, >=, 15);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/released-battles/are-fought-again", test_battles);
    return g_test_run();
}
