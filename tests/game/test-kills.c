/* Kills a playing process at random moments. GUIDON_KILLS=1000 makes it the long run. */
#include "autoplay.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>

#define QUICK_SAMPLE 25

static const char *const scenarios[] = {"big-hole", "rio-grande", "800-fighting-englishmen"};

static gboolean step(GdGame *game, GdRandom *random)
{
    if (!gd_state_is_over(gd_game_state(game)) && gd_random_below(random, 8) > 0)
        return gd_autoplay_step(game, random, NULL);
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
static gboolean kill_once(guint64 seed)
{
    GdSetup setup = {scenarios[seed % G_N_ELEMENTS(scenarios)], .seeded = TRUE, .seed = seed};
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
    for (int seed = 1; seed <= runs; seed++)
        mid_commit += kill_once(seed);
    g_test_message("%d kills, %d of them during a commit", runs, mid_commit);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/kills/killed-at-random", test_killed_at_random);
    return g_test_run();
}
