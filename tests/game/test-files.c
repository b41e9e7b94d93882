/* Files that are damaged, foreign, newer or read-only; and backups. */
#include "backup.h"
#include "files.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

/* A closed game that has reached a turn. */
static const char *game_in_turn(int turn)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game,
            "set unit=a1,a2,d1,d2,f1,f2,g1,g2,i1,i2,k1,k2,np1,np2,np3,np4,np5,np6,np7,np8,np9,np10 "
            "out=yes");
    while (test_fact(game, "game", FACT_TURN) < turn)
        test_do(game, "next");
    return g_intern_string(gd_game_path(game));
}

static void assert_refused_untouched(const char *path, GdErrorCode code, const char *cause)
{
    g_autoptr(GBytes) before = gd_file_read(path, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(gd_game_open(path, &error));
    g_assert_error(error, GD_ERROR, (int)code);
    test_assert_contains(error->message, path);
    test_assert_contains(error->message, cause);
    g_autoptr(GBytes) after = gd_file_read(path, NULL);
    g_assert_true(g_bytes_equal(before, after));
}

static void test_other_files_are_not_games(void)
{
    assert_refused_untouched(test_write("empty", ""), GD_ERROR_NOT_GAME, "empty");
    assert_refused_untouched(test_write("text", "Dear diary"), GD_ERROR_NOT_GAME,
                             "not a Guidon game");
    test_sql(test_path("other.db"), "CREATE TABLE fact (x)");
    assert_refused_untouched(test_path("other.db"), GD_ERROR_NOT_GAME, "another program");
}

static void test_a_newer_game_is_refused(void)
{
    const char *path = game_in_turn(1);
    test_sql(path, "PRAGMA user_version = 99");
    assert_refused_untouched(path, GD_ERROR_TOO_NEW, "newer version");
}

static void test_what_is_loaded_is_checked(void)
{
    const char *const spoilers[] = {
        "UPDATE fact SET value = 'a1' WHERE thing = 'company-a' AND key = 'parent'",
        "UPDATE fact SET value = -1 WHERE thing = 'a1' AND key = 'men'",
        "UPDATE fact SET value = 1e30 WHERE thing = 'a1' AND key = 'edna'",
        "UPDATE fact SET value = CAST(x'FF' AS TEXT) WHERE thing = 'a1' AND key = 'name'",
        "DELETE FROM fact WHERE key = 'xml'",
        "DELETE FROM entry",
        "DROP TABLE line",
        "CREATE TRIGGER t AFTER INSERT ON entry BEGIN DELETE FROM fact; END",
    };
    for (guint i = 0; i < G_N_ELEMENTS(spoilers); i++) {
        const char *path = game_in_turn(1);
        test_sql(path, spoilers[i]);
        assert_refused_untouched(path, GD_ERROR_DAMAGED, "damaged");
    }
}

static void test_a_cut_off_game_has_a_backup(void)
{
    const char *path = game_in_turn(8);
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpint(truncate(path, status.st_size - 100), ==, 0);
    assert_refused_untouched(path, GD_ERROR_DAMAGED, "cut off");

    g_autofree char *newest = gd_backup_newest_good(path);
    g_autofree char *folder = g_path_get_dirname(newest);
    g_autoptr(GDir) backups = g_dir_open(folder, 0, NULL);
    int count = 0;
    while (g_dir_read_name(backups))
        count++;
    g_assert_cmpint(count, ==, 5);

    g_assert_cmpint(truncate(newest, 5000), ==, 0);
    test_assert_contains(test_cli(1, "show %s", path), "turn-7.guidon");
    g_autofree char *good = gd_backup_newest_good(path);
    g_autofree char *restored = gd_backup_restore(good, path, NULL);
    g_autoptr(GdGame) game = gd_game_open(restored, NULL);
    g_assert_cmpint(test_fact(game, "game", FACT_TURN), ==, 7);
    assert_refused_untouched(path, GD_ERROR_DAMAGED, "cut off");
}

static void test_a_lost_file_is_rescued(void)
{
    g_autoptr(GdGame) game = gd_game_open(game_in_turn(2), NULL);
    test_do(game, "set unit=np12 figures=1");
    g_autofree char *before = gd_state_dump(gd_game_state(game));
    g_assert_cmpint(truncate(gd_game_path(game), 0), ==, 0);
    test_stopped(game, "next", GD_REFUSED, "damaged");
    g_assert_nonnull(gd_game_fault(game));

    g_assert_true(gd_game_save_as(game, test_path("rescued.guidon"), NULL));
    g_autoptr(GdGame) reopened = gd_game_open(test_path("rescued.guidon"), NULL);
    g_autofree char *after = gd_state_dump(gd_game_state(reopened));
    g_assert_cmpstr(before, ==, after);
    test_do(game, "next");
    test_assert_contains(test_cli(0, "log %s --turn 1", gd_game_path(game)), "The card of");
}

static void test_a_deleted_file_takes_no_action(void)
{
    g_autoptr(GdGame) game = gd_game_open(game_in_turn(1), NULL);
    g_unlink(gd_game_path(game));
    test_stopped(game, "next", GD_REFUSED, "moved or deleted");
    g_assert_true(gd_game_save_as(game, test_path("found.guidon"), NULL));
    test_do(game, "next");
}

static void test_a_read_only_game_can_be_read(void)
{
    const char *path = game_in_turn(2);
    g_chmod(path, 0444);
    g_autoptr(GdGame) game = gd_game_open(path, NULL);
    g_assert_true(gd_game_is_read_only(game));
    test_stopped(game, "next", GD_REFUSED, "read-only");
    test_assert_contains(test_cli(0, "log %s", path), "Turn 2");
    test_cli(0, "print %s log -o %s", path, test_path("log.pdf"));
}

/* The files as a program would leave them that died in the middle of a commit. */
static void copy_in_mid_commit(const char *path, const char *copy)
{
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    g_autofree char *copied_journal = g_strconcat(copy, "-journal", NULL);
    sqlite3 *db;
    sqlite3_open(path, &db);
    g_assert_cmpint(sqlite3_exec(db, "BEGIN; DELETE FROM fact", NULL, NULL, NULL), ==, SQLITE_OK);
    g_assert_cmpint(sqlite3_db_cacheflush(db), ==, SQLITE_OK);
    test_copy(journal, copied_journal);
    test_copy(path, copy);
    sqlite3_close(db);
}

static void test_a_read_only_game_with_a_hot_journal_opens(void)
{
    const char *path = test_path("hot.guidon");
    copy_in_mid_commit(game_in_turn(2), path);
    g_chmod(path, 0444);
    g_autoptr(GBytes) before = gd_file_read(path, NULL);

    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game = gd_game_open(path, &error);
    g_assert_no_error(error);
    g_assert_true(gd_game_is_read_only(game));
    g_assert_cmpint(test_fact(game, "game", FACT_TURN), ==, 2);
    g_autoptr(GBytes) after = gd_file_read(path, NULL);
    g_assert_true(g_bytes_equal(before, after));
    g_assert_true(g_file_test(test_path("hot.guidon-journal"), G_FILE_TEST_EXISTS));
}

static void test_a_lack_of_memory_is_not_damage(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    sqlite3_hard_heap_limit64(1);
    test_stopped(game, "next", GD_REFUSED, "out of memory");
    sqlite3_hard_heap_limit64(0);
    sqlite3_soft_heap_limit64(0);
    test_do(game, "next");
}

static void test_a_game_with_broken_rules_can_be_read(void)
{
    const char *const spoilers[] = {
        "UPDATE fact SET value = '<rules' WHERE key = 'xml'",
        "UPDATE fact SET value = replace(value, '<rules ', '<rules family=\"x\" ') WHERE key = "
        "'xml'",
    };
    for (guint i = 0; i < G_N_ELEMENTS(spoilers); i++) {
        const char *path = game_in_turn(2);
        test_sql(path, spoilers[i]);
        g_autoptr(GBytes) before = gd_file_read(path, NULL);
        g_autoptr(GdGame) game = gd_game_open(path, NULL);
        g_assert_true(gd_game_is_read_only(game));
        const char *reason = gd_game_rules_problem(game)->message;

        test_assert_contains(test_cli(1, "check %s", path), reason);
        test_assert_contains(test_cli(1, "do %s note text=x", path), reason);
        test_assert_contains(test_cli(1, "undo %s", path), "not played");
        test_assert_contains(test_cli(0, "show %s", path), "Company A");
        test_assert_contains(test_cli(0, "log %s --turn 1", path), "The card of");
        test_cli(0, "print %s pack -o %s", path, test_path("pack.pdf"));
        g_autoptr(GBytes) after = gd_file_read(path, NULL);
        g_assert_true(g_bytes_equal(before, after));
    }
}

static void test_nothing_is_stored_that_would_not_open(void)
{
    g_autoptr(GdGame) game = test_game("sound-of-the-guns", NULL);
    test_do(game, "add-unit to=grey type=foot count=600 --overrule");
    test_stopped(game, "set unit=grey figures=1000000 --overrule", GD_REFUSED, "figures at most");
    test_cli(0, "check %s", gd_game_path(game));
}

static void test_play_goes_on_during_a_backup(void)
{
    const char *path = game_in_turn(1);
    test_sql(path, "INSERT INTO line VALUES (1, 999, 'note', NULL, hex(zeroblob(4000000)), 0, '')");
    g_autoptr(GdGame) game = gd_game_open(path, NULL);
    gd_backup_in_background(game);
    while (test_fact(game, "game", FACT_TURN) < 3)
        test_do(game, "next");
    test_do(game, "note text=meanwhile");
    g_clear_pointer(&game, gd_game_free);

    g_autofree char *newest = gd_backup_newest_good(path);
    test_assert_contains(newest, "000003-turn-3.guidon");
}

static void test_a_backup_that_fails_is_told(void)
{
    g_autoptr(GdGame) game = gd_game_open(game_in_turn(1), NULL);
    g_autofree char *backups = gd_user_folder("backups");
    g_assert_cmpint(g_rename(backups, test_path("aside")), ==, 0);
    g_assert_true(g_file_set_contents(backups, "not a folder", -1, NULL));
    test_assert_says(test_do(game, "end"), "No backup could be made");
}

static void test_nothing_overwrites_a_game(void)
{
    const char *path = game_in_turn(2);
    test_assert_contains(test_cli(1, "new %s --scenario big-hole", path), "already exists");
    test_assert_contains(test_cli(1, "print %s log -o %s", path, path), "holds a game");
    test_assert_contains(test_cli(0, "show %s", path), "Turn 2");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/files/other-files-are-not-games", test_other_files_are_not_games);
    test_add("/files/a-newer-game-is-refused", test_a_newer_game_is_refused);
    test_add("/files/what-is-loaded-is-checked", test_what_is_loaded_is_checked);
    test_add("/files/a-cut-off-game-has-a-backup", test_a_cut_off_game_has_a_backup);
    test_add("/files/a-lost-file-is-rescued", test_a_lost_file_is_rescued);
    test_add("/files/a-deleted-file-takes-no-action", test_a_deleted_file_takes_no_action);
    test_add("/files/a-read-only-game-can-be-read", test_a_read_only_game_can_be_read);
    test_add("/files/a-read-only-game-with-a-hot-journal-opens",
             test_a_read_only_game_with_a_hot_journal_opens);
    test_add("/files/a-lack-of-memory-is-not-damage", test_a_lack_of_memory_is_not_damage);
    test_add("/files/a-game-with-broken-rules-can-be-read",
             test_a_game_with_broken_rules_can_be_read);
    test_add("/files/nothing-is-stored-that-would-not-open",
             test_nothing_is_stored_that_would_not_open);
    test_add("/files/play-goes-on-during-a-backup", test_play_goes_on_during_a_backup);
    test_add("/files/a-backup-that-fails-is-told", test_a_backup_that_fails_is_told);
    test_add("/files/nothing-overwrites-a-game", test_nothing_overwrites_a_game);
    return g_test_run();
}
