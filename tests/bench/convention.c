#include "convention.h"

#include "catalog.h"
#include "games.h"
#include "store.h"

#include <gio/gio.h>
#include <sqlite3.h>

#define UNITS_IN_COMMAND 25

static const GdNode *find_unit(const GdNode *node, const char *id)
{
    GD_EACH (const GdNode, child, node->children) {
        gboolean is_it = g_str_equal(child->name, "unit") && gd_node_is(child, "id", id);
        const GdNode *found = is_it ? child : find_unit(child, id);

        if (found)
            return found;
    }
    return NULL;
}

static int count_units(const GdNode *node)
{
    int count = g_str_equal(node->name, "unit");

    GD_EACH (const GdNode, child, node->children)
        count += count_units(child);
    return count;
}

static GdNode *name_node(GdNode *node, const char *stem, const char *name, int number)
{
    g_autofree char *id = g_strdup_printf("%s-%s-%d", stem, node->name, number);
    g_autofree char *words = g_strdup_printf("%s %d", name, number);

    gd_node_set(node, "id", id);
    gd_node_set(node, "name", words);
    return node;
}

/* Adds copies of one unit, in commands that are dealt round the side's players. */
static void reinforce(GdNode *side, const char *model_id, const char *name, int count)
{
    const GdNode *model = find_unit(side, model_id);
    const char *players[CONVENTION_PLAYERS / 2];
    GdNode *command = NULL;

    for (int i = 0; i < CONVENTION_PLAYERS / 2; i++) {
        g_autofree char *player = g_strconcat(name, " player", NULL);

        players[i] =
            gd_node_get(name_node(gd_node_add(side, "player"), model_id, player, i + 1), "id");
    }
    for (int i = 0; i < count; i++) {
        GdNode *unit = name_node(gd_node_copy(model), model_id, name, i + 1);

        if (i % UNITS_IN_COMMAND == 0) {
            command = name_node(gd_node_add(side, "command"), model_id, "Column",
                                i / UNITS_IN_COMMAND + 1);
            gd_node_set(command, "player", players[i / UNITS_IN_COMMAND % G_N_ELEMENTS(players)]);
        }
        gd_node_set(unit, "number", NULL);
        gd_node_set(unit, "card", NULL);
        g_ptr_array_add(command->children, unit);
    }
}

static GdGame *muster(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) scenario = gd_catalog_load_scenario("big-hole", &error);

    bench_check(error);

    int wanted = CONVENTION_UNITS - count_units(scenario);
    reinforce(gd_node_child(scenario, "side", "us"), "a1", "Platoon", wanted / 2);
    reinforce(gd_node_child(scenario, "side", "nez-perce"), "np1", "Band", wanted - wanted / 2);

    GdGame *game =
        gd_game_create(NULL, &(GdSetup){.document = scenario, .seeded = TRUE, .seed = 1}, &error);
    bench_check(error);
    return game;
}

static gboolean try_line(GdGame *game, const char *line)
{
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    g_autoptr(GdOutcome) outcome = gd_game_do(game, call);

    return outcome->verdict == GD_DONE;
}

/* Each stand fires on every third card and otherwise moves. The scenario's own are not shot at,
 * which keeps Gibbon alive and leaves the other parts their units. */
static void play_a_card(GdGame *game, int card)
{
    bench_do(game, "next");

    const GdState *state = gd_game_state(game);
    const GdThing *active = gd_state_find(state, gd_get_text(gd_state_game(state), "active"));
    if (!active)
        return;

    const char *enemy = g_str_equal(gd_thing_side(active)->id, "us") ? "np1" : "a1";
    g_autofree char *fire = g_strdup_printf("fire unit=%s target=%s-unit-%d range=%d", active->id,
                                            enemy, 1 + card % 900, 40 + card % 400);
    g_autofree char *move = g_strdup_printf("move unit=%s", active->id);
    if (card % 3 != 0 || !try_line(game, fire))
        try_line(game, move);
}

static const char *build(void)
{
    const char *path = bench_path("convention.guidon");
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game = muster();
    const GdState *state = gd_game_state(game);
    double start = bench_now();

    for (int card = 0; gd_game_revision(game) < CONVENTION_ENTRIES; card++)
        play_a_card(game, card);
    gd_game_save_copy(game, path, &error);
    bench_check(error);
    g_print("The convention game: %u players, %u units, %" G_GINT64_FORMAT
            " entries, played in %.0f s\n",
            gd_state_all(state, GD_KIND_PLAYER)->len, gd_state_all(state, GD_KIND_UNIT)->len,
            gd_game_revision(game), (bench_now() - start) / 1000);
    return path;
}

/* GUIDON_CONVENTION names a file that keeps the game between runs, for profiling. */
static const char *original(void)
{
    static const char *path;
    const char *kept = g_getenv("GUIDON_CONVENTION");

    if (!path && kept && g_file_test(kept, G_FILE_TEST_EXISTS))
        path = kept;
    if (path)
        return path;
    path = build();
    if (kept) {
        g_autoptr(GFile) from = g_file_new_for_path(path);
        g_autoptr(GFile) to = g_file_new_for_path(kept);

        g_file_copy(from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
    }
    return path;
}

const char *convention_copy(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) from = g_file_new_for_path(original());
    g_autoptr(GFile) to = g_file_new_for_path(bench_path(name));

    g_file_copy(from, to, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &error);
    bench_check(error);
    sync(); /* or the first commits would wait for this copy */
    return bench_path(name);
}

struct BareFile {
    sqlite3 *db;
    sqlite3_stmt *insert;
};

static void check_sql(const BareFile *file, gboolean worked)
{
    g_autoptr(GError) error = NULL;

    if (!worked)
        gd_fail(&error, "SQLite: %s", sqlite3_errmsg(file->db));
    bench_check(error);
}

BareFile *bare_file_new(const char *name)
{
    static const char settings[] =
        GD_STORE_SETTINGS ";"
                          "CREATE TABLE t (id INTEGER PRIMARY KEY, x TEXT) STRICT";
    BareFile *file = g_new0(BareFile, 1);

    check_sql(file, sqlite3_open(bench_path(name), &file->db) == SQLITE_OK &&
                        sqlite3_exec(file->db, settings, NULL, NULL, NULL) == SQLITE_OK &&
                        sqlite3_prepare_v2(file->db, "INSERT INTO t (x) VALUES ('row')", -1,
                                           &file->insert, NULL) == SQLITE_OK);
    return file;
}

void bare_file_commit(BareFile *file, GArray *samples)
{
    double start = bench_now();

    check_sql(file, sqlite3_step(file->insert) == SQLITE_DONE);
    sqlite3_reset(file->insert);
    bench_sample(samples, start);
}

void bare_file_free(BareFile *file)
{
    sqlite3_finalize(file->insert);
    sqlite3_close(file->db);
    g_free(file);
}
