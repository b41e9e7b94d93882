/* An open game whose file is renamed, or has another copied over it. */
#include "files.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

static void assert_replaced(GdGame *game)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(gd_game_refresh(game, &error));
    test_assert_contains(error->message, "Another file has taken");
    g_assert_true(gd_game_is_replaced(game));
    test_stopped(game, "note text=x", GD_REFUSED, "Another file has taken");
}

static void test_another_files_journal_is_left_alone(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, "note text=before-the-rename");
    g_autofree char *path = g_strdup(gd_game_path(game));
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    const char *renamed = test_path("conflict.guidon");
    g_assert_cmpint(g_rename(path, renamed), ==, 0);
    g_autoptr(GBytes) before = gd_file_read(renamed, NULL);

    /* Another game at the old name is in the middle of a commit. */
    test_cli(0, "new %s --scenario rio-grande", path);
    sqlite3 *other;
    sqlite3_open(path, &other);
    g_assert_cmpint(sqlite3_exec(other, "BEGIN; DELETE FROM fact", NULL, NULL, NULL), ==,
                    SQLITE_OK);
    g_assert_cmpint(sqlite3_db_cacheflush(other), ==, SQLITE_OK);

    assert_replaced(game);
    g_assert_null(gd_game_journal(game, GD_WHOLE_JOURNAL, NULL));
    g_assert_true(gd_game_save_as(game, test_path("kept.guidon"), NULL));
    g_assert_true(g_file_test(journal, G_FILE_TEST_EXISTS));
    sqlite3_close(other);

    g_autoptr(GBytes) after = gd_file_read(renamed, NULL);
    g_assert_true(g_bytes_equal(before, after));
    test_do(game, "next");
    test_assert_contains(test_cli(0, "log %s", test_path("kept.guidon")), "before-the-rename");
}

static void test_a_file_that_comes_back_plays_on(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_assert_cmpint(g_rename(gd_game_path(game), test_path("away")), ==, 0);
    test_stopped(game, "next", GD_REFUSED, "moved or deleted");
    g_assert_false(gd_game_is_replaced(game));
    g_assert_cmpint(g_rename(test_path("away"), gd_game_path(game)), ==, 0);
    test_do(game, "next");
}

static void test_a_copy_with_as_many_entries_is_noticed(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *other = test_path("other.guidon");
    test_copy(gd_game_path(game), other);
    test_do(game, "set unit=a1 figures=2");
    test_cli(0, "do %s set unit=a2 figures=3", other);
    test_copy(other, gd_game_path(game));

    assert_replaced(game);
    g_autoptr(GBytes) expected = gd_file_read(other, NULL);
    g_autoptr(GBytes) found = gd_file_read(gd_game_path(game), NULL);
    g_assert_true(g_bytes_equal(expected, found));

    g_assert_true(gd_game_save_as(game, test_path("kept.guidon"), NULL));
    g_autoptr(GdGame) kept = gd_game_open(test_path("kept.guidon"), NULL);
    g_assert_cmpint(test_figures(kept, "a1"), ==, 2);
    g_assert_cmpint(test_figures(kept, "a2"), ==, 6);
}

static void test_an_earlier_or_older_copy_is_noticed(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_copy(gd_game_path(game), test_path("earlier"));
    test_do(game, "next");
    test_copy(test_path("earlier"), gd_game_path(game));
    assert_replaced(game);
    test_copy(test_source("tests/release/format-1/pack.guidon"), gd_game_path(game));
    assert_replaced(game);
}

static void test_a_later_copy_is_followed(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *later = test_path("later.guidon");
    test_copy(gd_game_path(game), later);
    test_cli(0, "do %s set unit=a2 figures=3", later);
    test_copy(later, gd_game_path(game));
    g_assert_true(gd_game_refresh(game, NULL));
    g_assert_cmpint(test_figures(game, "a2"), ==, 3);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/identity/another-files-journal-is-left-alone",
             test_another_files_journal_is_left_alone);
    test_add("/identity/a-file-that-comes-back-plays-on", test_a_file_that_comes_back_plays_on);
    test_add("/identity/a-copy-with-as-many-entries-is-noticed",
             test_a_copy_with_as_many_entries_is_noticed);
    test_add("/identity/an-earlier-or-older-copy-is-noticed",
             test_an_earlier_or_older_copy_is_noticed);
    test_add("/identity/a-later-copy-is-followed", test_a_later_copy_is_followed);
    return g_test_run();
}
