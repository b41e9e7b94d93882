#include "support.h"

#include "autoplay.h"

#include <gio/gio.h>
#include <sqlite3.h>
#include <unistd.h>

/* Between tests GLib leaks the last one's XDG folders on purpose, so leaks count only within. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define COUNT_LEAKS(on) ((on) ? __lsan_enable() : __lsan_disable())
#else
#define COUNT_LEAKS(on) ((void)0)
#endif

/* Only a power cut could tell that these did nothing, and waiting for the disk is most of the time
 * of many tests. The trials of faults have their own, in game/disk.c. */
__attribute__((weak)) int fsync(int fd)
{
    return 0;
}

__attribute__((weak)) int fdatasync(int fildes)
{
    return 0;
}

typedef struct {
    GTestFunc plain;
    GTestDataFunc with_data;
    gconstpointer data;
} Test;

void test_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    gd_text_init();
    COUNT_LEAKS(FALSE);
}

static void run_test(gconstpointer data)
{
    const Test *test = data;
    COUNT_LEAKS(TRUE);
    if (test->plain)
        test->plain();
    else
        test->with_data(test->data);
    COUNT_LEAKS(FALSE);
}

static void add(const char *path, Test test)
{
    g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_test, g_free);
}

void test_add(const char *path, GTestFunc test)
{
    add(path, (Test){.plain = test});
}

void test_add_with(const char *path, gconstpointer data, GTestDataFunc test)
{
    add(path, (Test){.with_data = test, .data = data});
}

static const char *lasting(char *string)
{
    const char *interned = g_intern_string(string);
    g_free(string);
    return interned;
}

const char *test_path(const char *name)
{
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    return lasting(g_build_filename(g_get_user_cache_dir(), name, NULL));
}

const char *test_write(const char *name, const char *contents)
{
    g_assert_true(g_file_set_contents(test_path(name), contents, -1, NULL));
    return test_path(name);
}

void test_copy(const char *from, const char *to)
{
    g_autofree char *contents = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(from, &contents, &length, NULL));
    g_assert_true(g_file_set_contents_full(to, contents, (gssize)length, G_FILE_SET_CONTENTS_NONE,
                                           0666, NULL));
}

void test_sql(const char *path, const char *sql)
{
    sqlite3 *db;
    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    g_assert_cmpint(sqlite3_exec(db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(db);
}

const char *test_source(const char *relative)
{
    g_assert_nonnull(g_getenv("GUIDON_SOURCE"));
    return lasting(g_build_filename(g_getenv("GUIDON_SOURCE"), relative, NULL));
}

static GdGame *seeded_game(const char *scenario, const char *options, guint64 seed)
{
    static int count;
    g_autofree char *name = g_strdup_printf("game-%d.guidon", ++count);
    g_auto(GStrv) chosen = g_strsplit(options ? options : "", " ", -1);
    g_autoptr(GError) error = NULL;
    GdSetup setup = {scenario, .options = (const char *const *)chosen, .seeded = TRUE,
                     .seed = seed};
    GdGame *game = gd_game_create(test_path(name), &setup, &error);
    g_assert_no_error(error);
    return game;
}

GdGame *test_game(const char *scenario, const char *options)
{
    return seeded_game(scenario, options, 1);
}

static const GdOutcome *run_line(GdGame *game, const char *line)
{
    static GdOutcome *last;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCall) call = gd_call_parse(line, &error);
    g_assert_no_error(error);
    gd_outcome_free(last);
    return last = gd_game_do(game, call);
}

const GdOutcome *test_do(GdGame *game, const char *line)
{
    const GdOutcome *outcome = run_line(game, line);
    if (outcome->verdict != GD_DONE)
        g_error("“%s” was not done: %s", line,
                outcome->need ? gd_need_describe(outcome->need) : gd_text_render(outcome->message));
    return outcome;
}

void test_stopped(GdGame *game, const char *line, GdVerdict verdict, const char *cause)
{
    g_autofree char *before = gd_state_dump(gd_game_state(game));
    gint64 revision = gd_game_revision(game);
    const GdOutcome *outcome = run_line(game, line);
    g_autofree char *message =
        outcome->need ? gd_need_describe(outcome->need) : gd_text_render(outcome->message);
    if (outcome->verdict != verdict)
        g_error("“%s” ended with verdict %d, not %d: %s", line, outcome->verdict, verdict, message);
    test_assert_contains(message, cause);

    g_autofree char *after = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(before, ==, after);
    g_assert_cmpint(gd_game_revision(game), ==, revision);
}

GdThing *test_thing(GdGame *game, const char *id)
{
    GdThing *thing = gd_state_find(gd_game_state(game), id);
    if (!thing)
        g_error("There is no thing “%s”", id);
    return thing;
}

int test_fact(GdGame *game, const char *id, const char *key)
{
    return gd_get_int(test_thing(game, id), key);
}

int test_figures(GdGame *game, const char *unit)
{
    return gd_unit_figures(test_thing(game, unit));
}

gboolean test_goes_without_saying(const GdThing *unit, const char *key)
{
    if (g_str_equal(key, FACT_ARRIVES) || g_str_equal(key, FACT_ARRIVES_ROLL))
        return !gd_is(unit, FACT_PLACE, "held");
    if (g_str_equal(key, FACT_POINTS) || g_str_equal(key, "unit.list-price"))
        return gd_value_equal(gd_get(unit, FACT_POINTS), gd_get(unit, "unit.list-price"));
    if (!g_str_has_suffix(key, "-full"))
        return FALSE;
    g_autofree char *track = g_strndup(key, strlen(key) - strlen("-full"));
    return gd_value_equal(gd_get(unit, key), gd_get(unit, track));
}

char *test_trace_text(const GPtrArray *trace)
{
    GString *text = g_string_new(NULL);
    GD_EACH (GdLine, line, trace) {
        g_autofree char *words = gd_line_render(line);
        g_string_append_printf(text, "%s\n", words);
    }
    return g_string_free(text, FALSE);
}

void test_assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        g_error("“%s” is not in:\n%s", part, text ? text : "(nothing)");
}

void test_assert_says(const GdOutcome *outcome, const char *part)
{
    g_autofree char *text = test_trace_text(outcome->trace);
    test_assert_contains(text, part);
}

static void assert_state(GdGame *game, const char *expected)
{
    g_autofree char *found = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(found, ==, expected);
}

static void travel(GdGame *game, GdOutcome *(*step)(GdGame *game), int count)
{
    for (int i = 0; i <= count; i++) {
        g_autoptr(GdOutcome) outcome = step(game);
        g_assert_cmpint(outcome->verdict, ==, i < count ? GD_DONE : GD_REFUSED);
    }
}

static void assert_facts_are_declared(GdGame *game)
{
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(gd_game_state(game), kind)) {
            for (const GdFact *fact = thing->facts; fact < thing->facts + thing->n_facts; fact++) {
                const GdFactType *row = gd_rules_fact(gd_game_rules(game), fact->key);
                gboolean typed = row->type == GD_VALUE_NONE || row->type == fact->value.type;
                if (row == &gd_undeclared_fact || !(row->kinds & GD_KIND_BIT(kind)) || !typed)
                    g_error("“%s” of “%s” is not as the table of facts has it", fact->key,
                            thing->id);
            }
        }
    }
}

void test_random_battle(const char *scenario, const char *options, guint64 seed, int limit)
{
    g_autoptr(GdGame) game = seeded_game(scenario, options, seed);
    g_autofree char *first = gd_state_dump(gd_game_state(game));
    g_autoptr(GError) error = NULL;
    GdRandom random = {~seed};
    int actions = 0;
    for (; !gd_state_is_over(gd_game_state(game)); actions++) {
        g_assert_cmpint(actions, <, limit);
        if (gd_autoplay_step(game, &random, &error))
            gd_game_audit(game, &error);
        g_assert_no_error(error);
        if (actions % 20 == 0 || gd_state_is_over(gd_game_state(game)))
            assert_facts_are_declared(game);
    }
    g_test_message("%s, seed %d: %d actions, %d turns", scenario, (int)seed, actions,
                   test_fact(game, "game", FACT_TURN));

    g_autofree char *last = gd_state_dump(gd_game_state(game));
    g_autoptr(GdGame) reopened = gd_game_open(gd_game_path(game), &error);
    g_assert_no_error(error);
    assert_state(reopened, last);
    travel(reopened, gd_game_undo, actions);
    assert_state(reopened, first);
    travel(reopened, gd_game_redo, actions);
    assert_state(reopened, last);
}

const char *test_cli(int status, const char *format, ...)
{
    static char *out, *err;
    va_list args;
    va_start(args, format);
    g_autofree char *arguments = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *program = g_shell_quote(g_getenv("GUIDON_CLI"));
    g_autofree char *line = g_strconcat(program, " ", arguments, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));

    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    environment = g_environ_setenv(environment, "XDG_CONFIG_HOME", g_get_user_config_dir(), TRUE);
    environment = g_environ_setenv(environment, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);
    environment = g_environ_setenv(environment, "ASAN_OPTIONS", "exitcode=99", FALSE);
    g_clear_pointer(&out, g_free);
    g_clear_pointer(&err, g_free);
    int wait_status;
    g_assert_true(
        g_spawn_sync(NULL, words, environment, 0, NULL, NULL, &out, &err, &wait_status, NULL));
    if (!WIFEXITED(wait_status) || WEXITSTATUS(wait_status) != status ||
        strstr(err, "runtime error"))
        g_error("guidon-cli %s\nended with wait status %d, not exit %d:\n%s%s", arguments,
                wait_status, status, out, err);
    return status == 0 ? out : err;
}
