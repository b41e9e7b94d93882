/* What the tests share. Each test gets its own empty XDG folders. */
#pragma once

#include "games.h"
#include "view.h"

/* In place of g_test_init(), g_test_add_func() and g_test_add_data_func(). */
void test_init(int *argc, char ***argv);
void test_add(const char *path, GTestFunc test);
void test_add_with(const char *path, gconstpointer data, GTestDataFunc test);
/* A path in this test's scratch folder, valid until the program ends. */
const char *test_path(const char *name);
const char *test_write(const char *name, const char *contents);
/* Writes over `to` in place, as `cp` does. */
void test_copy(const char *from, const char *to);
void test_sql(const char *path, const char *sql);
/* A path under the project's top folder. */
const char *test_source(const char *relative);

/* A new game in a real file, with seed 1. `options` is "a=b c=d", or NULL. */
GdGame *test_game(const char *scenario, const char *options);
/* Runs a line such as "fire unit=a1 target=np1 range=30 --dice 3,4 --force", which must succeed.
 * The outcome lasts until the next of these calls. */
const GdOutcome *test_do(GdGame *game, const char *line);
/* The line must end with that verdict, name `cause`, and change nothing. */
void test_stopped(GdGame *game, const char *line, GdVerdict verdict, const char *cause);
GdThing *test_thing(GdGame *game, const char *id);
int test_fact(GdGame *game, const char *id, const char *key);
int test_figures(GdGame *game, const char *unit);
/* What an army need not keep: when a unit came, the length of a track that is whole, and a price
 * that a draft works out anew. */
gboolean test_goes_without_saying(const GdThing *unit, const char *key);
/* A trace in English, a line each. */
char *test_trace_text(const GPtrArray *trace);
void test_assert_contains(const char *text, const char *part);
void test_assert_says(const GdOutcome *outcome, const char *part);

/* Plays at random to the end, within `limit` actions, auditing after each. Then checks that
 * reopening gives the same state, undoing everything the first, and redoing it the last. */
void test_random_battle(const char *scenario, const char *options, guint64 seed, int limit);

/* Runs guidon-cli with shell-style arguments, checks its exit status, and returns standard output
 * if that is 0 and standard error otherwise. Valid until the next call. */
const char *test_cli(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);
