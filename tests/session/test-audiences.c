/* A secret line is for the thing that it was written for, not for whatever has that id now. */
#include "log-index.h"
#include "support.h"

static gboolean reads(GdGame *game, const char *viewer, const char *word)
{
    const char *path = gd_game_path(game);
    gboolean in_log = strstr(test_cli(0, "log %s --as %s", path, viewer), word) != NULL;
    g_autofree char *printed = NULL;
    test_cli(0, "print %s log --as %s -o %s", path, viewer, test_path("log.md"));
    g_assert_true(g_file_get_contents(test_path("log.md"), &printed, NULL, NULL));
    g_assert_cmpint(strstr(printed, word) != NULL, ==, in_log);
    return in_log;
}

static guint hits(GdLogIndex *index, GdGame *game, const char *viewer, const char *word)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    guint total = 0;
    while (gd_log_index_step(index, G_USEC_PER_SEC))
        continue;
    g_ptr_array_unref(gd_log_index_find(index, view, word, 10, &total, NULL));
    return total;
}

static void undo(GdGame *game, int count)
{
    for (int i = 0; i < count; i++) {
        g_autoptr(GdOutcome) outcome = gd_game_undo(game);
        g_assert_cmpint(outcome->verdict, ==, GD_DONE);
    }
}

static void test_a_new_sam_reads_only_his_own(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    g_autoptr(GdLogIndex) index = gd_log_index_new(game);
    test_do(game, "add-player side=us name=Sam");
    test_do(game, "note text=ambush for=Sam");
    g_assert_true(reads(game, "Sam", "ambush"));
    g_assert_cmpuint(hits(index, game, "Sam", "ambush"), ==, 1);

    test_do(game, "remove-player player=Sam");
    test_do(game, "add-player side=french name=Sam");
    test_do(game, "note text=retreat for=Sam");
    g_assert_false(reads(game, "Sam", "ambush"));
    g_assert_true(reads(game, "Sam", "retreat"));
    g_assert_true(reads(game, "gm", "ambush"));
    g_assert_cmpuint(hits(index, game, "Sam", "ambush"), ==, 0);
    g_assert_cmpuint(hits(index, game, "Sam", "retreat"), ==, 1);

    /* The first Sam is back, and the second's undone note is not his. */
    undo(game, 3);
    test_do(game, "note text=rally for=Sam");
    g_assert_true(reads(game, "Sam", "ambush"));
    g_assert_true(reads(game, "Sam", "rally"));
    g_assert_false(reads(game, "Sam", "retreat"));
    g_assert_cmpuint(hits(index, game, "Sam", "ambush"), ==, 1);
    g_assert_cmpuint(hits(index, game, "Sam", "retreat"), ==, 0);
}

static void test_an_undone_sam_keeps_his_secrets(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, "add-player side=us name=Sam");
    test_do(game, "note text=ambush for=Sam");
    undo(game, 2);
    test_do(game, "add-player side=french name=Sam");
    g_assert_false(reads(game, "Sam", "ambush"));
}

static void test_a_new_side_reads_only_its_own(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_do(game, "add-side name=Apache");
    test_do(game, "note text=ambush for=Apache");
    g_assert_true(reads(game, "Apache", "ambush"));
    test_do(game, "delete unit=Apache --overrule");
    test_do(game, "add-side name=Apache");
    g_assert_false(reads(game, "Apache", "ambush"));
}

static void test_a_secret_roll_is_taken_again_in_secret(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *path = gd_game_path(game);
    g_autofree char *before = g_strdup(test_cli(0, "log %s --as us", path));
    test_do(game, "roll dice=d6 secret=yes");
    test_cli(0, "reroll %s", path);
    test_cli(0, "reroll %s", path);
    test_cli(0, "undo %s", path);
    g_assert_cmpstr(test_cli(0, "log %s --as us", path), ==, before);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/audiences/a-new-sam-reads-only-his-own", test_a_new_sam_reads_only_his_own);
    test_add("/audiences/an-undone-sam-keeps-his-secrets", test_an_undone_sam_keeps_his_secrets);
    test_add("/audiences/a-new-side-reads-only-its-own", test_a_new_side_reads_only_its_own);
    test_add("/audiences/a-secret-roll-is-taken-again-in-secret",
             test_a_secret_roll_is_taken_again_in_secret);
    return g_test_run();
}
