/* Kills a playing process: at random moments, and in the middle of every procedure's commit.
 * GUIDON_KILLS=1000 and GUIDON_FAULTS=all make these the long runs. */
#include "autoplay.h"
#include "catalog.h"
#include "disk.h"
#include "support.h"
#include "tour.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>

#define QUICK_SAMPLE 15

static gboolean step(GdGame *game, GdRandom *random)
{
    if (!gd_state_is_over(gd_game_state(game)) && gd_random_below(random, 8) > 0)
        return gd_autoplay_improvise(game, random, NULL);
    g_autoptr(GdOutcome) outcome = gd_game_undo(game);
    return outcome->verdict == GD_DONE || !gd_game_fault(game);
}

/* Shows each result, as a front end would, by writing the revision to a pipe. */
static G_NORETURN void play_until_killed(const char *path, guint64 seed, int screen)
{
    GdGame *game = gd_game_open(path, NULL);
    GdRandom random = {seed};
    while (game && step(game, &random)) {
        gint64 shown = gd_game_revision(game);
        if (write(screen, &shown, sizeof shown) != sizeof shown)
            break;
    }
    _exit(1);
}

/* Returns the last revision that was shown. */
static gint64 play_and_kill(const char *path, guint64 seed)
{
    int screen[2], status;
    g_assert_cmpint(pipe(screen), ==, 0);
    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0)
        play_until_killed(path, seed, screen[1]);
    close(screen[1]);

    GdRandom timing = {~seed};
    gint64 shown = 1;
    for (int wait_for = gd_random_below(&timing, 40); wait_for > 0; wait_for--)
        g_assert_cmpint(read(screen[0], &shown, sizeof shown), ==, sizeof shown);
    g_usleep(gd_random_below(&timing, 5000));
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    g_assert_true(WIFSIGNALED(status));
    while (read(screen[0], &shown, sizeof shown) == sizeof shown)
        continue;
    close(screen[0]);
    return shown;
}

/* Returns whether the kill fell in the middle of a commit. */
static gboolean kill_once(const char *scenario, guint64 seed)
{
    GdSetup setup = {scenario, .seeded = TRUE, .seed = seed};
    const char *path = test_path("killed.guidon");
    gd_game_free(gd_game_create(path, &setup, NULL));
    gint64 shown = play_and_kill(path, seed);
    gboolean mid_commit = g_file_test(test_path("killed.guidon-journal"), G_FILE_TEST_EXISTS);

    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game = gd_game_open(path, &error);
    g_assert_true(game && gd_game_verify(game, &error));
    g_assert_cmpint(gd_game_revision(game), >=, shown);
    g_assert_cmpint(gd_game_revision(game), <=, shown + 1);

    /* The same play, undisturbed, must reach exactly this state: no half of an action. */
    g_autoptr(GdGame) twin = gd_game_create(NULL, &setup, NULL);
    GdRandom random = {seed};
    while (gd_game_revision(twin) < gd_game_revision(game))
        g_assert_true(step(twin, &random));
    g_autofree char *expected = gd_state_dump(gd_game_state(twin));
    g_autofree char *found = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(found, ==, expected);
    g_unlink(path);
    return mid_commit;
}

static void test_killed_at_random(void)
{
    int runs = QUICK_SAMPLE, mid_commit = 0;
    gd_parse_int(g_getenv("GUIDON_KILLS"), &runs);
    g_autoptr(GPtrArray) scenarios = gd_catalog_scenarios();
    disk_sync_for_real(TRUE);
    for (int seed = 1; seed <= runs; seed++)
        mid_commit += kill_once(((GdListing *)scenarios->pdata[seed % scenarios->len])->id, seed);
    disk_sync_for_real(FALSE);
    g_test_message("%d kills, %d of them during a commit", runs, mid_commit);
}

static void act(gconstpointer data)
{
    const TourStop *stop = data;
    gd_outcome_free(tour_act(stop->game, stop->call));
}

/* This process keeps the game open meanwhile, as a window would, and takes in what it finds. */
static void kill_at(const TourStop *stop, int operations)
{
    disk_arm(DISK_KILLS, operations, g_get_user_cache_dir());
    gboolean killed = disk_kills(act, stop);
    g_autofree char *on_disk = tour_describe_file(gd_game_path(stop->game));
    if (killed && g_str_equal(on_disk, stop->before))
        return;
    g_assert_cmpstr(on_disk, ==, stop->after);
    tour_take_in(stop);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/kills/killed-at-random", test_killed_at_random);
    tour_add_tests("/kills/every-procedure", kill_at);
    return g_test_run();
}
