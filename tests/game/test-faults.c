/* Fails each write, sync and removal in turn, as a full disk or a pulled stick would. */
#include "disk.h"
#include "files.h"
#include "support.h"
#include "tour.h"
#include "xml.h"

/* Games are here, and backups and the like are not. */
#define STICK g_get_user_cache_dir()

static void assert_file_agrees(GdGame *game, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) reopened = gd_game_open(path, &error);
    g_assert_no_error(error);
    g_assert_true(gd_game_verify(reopened, NULL));
    g_autofree char *on_screen = gd_state_dump(gd_game_state(game));
    g_autofree char *on_disk = gd_state_dump(gd_game_state(reopened));
    g_assert_cmpstr(on_screen, ==, on_disk);
}

static void assert_tells_of_fault(GdGame *game, const GdOutcome *outcome)
{
    test_assert_contains(outcome->message, gd_game_path(game));
    test_assert_contains(outcome->message, "Nothing was changed");
    g_assert_nonnull(gd_game_fault(game));
}

static GdOutcome *fire(GdGame *game)
{
    g_autoptr(GdCall) call = gd_call_parse("fire unit=a1 target=np1 range=30 --force", NULL);
    return gd_game_do(game, call);
}

/* Returns whether the fault was reached. */
static gboolean fail_once(GdOutcome *(*action)(GdGame *game), int operation, gboolean lasting)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autofree char *path = g_strdup(gd_game_path(game));
    g_autofree char *folder = gd_user_folder("games/elsewhere");
    g_autofree char *elsewhere =
        g_strdup_printf("%s-%d-%d-%d", folder, operation, lasting, action == fire);
    test_do(game, "set unit=a1 ammo=5");
    gint64 revision = gd_game_revision(game);
    disk_arm(lasting ? DISK_PULLED : DISK_FULL, operation, STICK);
    g_autoptr(GdOutcome) outcome = action(game);

    g_assert_cmpint(test_fact(game, "a1", "ammo") != 5, ==, outcome->verdict == GD_DONE);
    if (outcome->verdict != GD_DONE) {
        assert_tells_of_fault(game, outcome);
        g_assert_true(gd_game_save_as(game, elsewhere, NULL));
        assert_file_agrees(game, elsewhere);
    }
    gboolean struck = disk_disarm();
    /* If the stick went at the last sync, nobody could tell whether the action had reached it. */
    g_autoptr(GdGame) on_stick = gd_game_open(path, NULL);
    if (!lasting || gd_game_revision(on_stick) != revision + 1)
        assert_file_agrees(game, path);
    test_do(game, "next");
    return struck;
}

static void fail_each(GdOutcome *(*action)(GdGame *game), gboolean lasting)
{
    int operations = 0;
    while (fail_once(action, operations, lasting))
        operations++;
    g_test_message("%d writes, syncs and removals failed in turn", operations);
    g_assert_cmpint(operations, >=, 10);
}

static void test_a_full_disk(void)
{
    fail_each(fire, FALSE);
}

static void test_a_pulled_stick(void)
{
    fail_each(fire, TRUE);
}

static void test_undo_on_a_full_disk(void)
{
    fail_each(gd_game_undo, FALSE);
}

static char *spell_rules(GdGame *game)
{
    return gd_xml_write(gd_game_rules(game)->document);
}

/* By turns the disk is full and the stick is pulled. */
static void fail_at(const TourStop *stop, int operations)
{
    static guint count;
    const char *path = gd_game_path(stop->game);
    g_autofree char *rules_before = spell_rules(stop->game);
    DiskMishap mishap = count++ % 2 ? DISK_PULLED : DISK_FULL;
    disk_arm(mishap, operations, STICK);
    g_autoptr(GdOutcome) outcome = tour_act(stop->game, stop->call);
    disk_disarm();

    g_autofree char *on_screen = tour_describe(stop->game);
    g_assert_cmpstr(on_screen, ==, outcome->verdict == GD_REFUSED ? stop->before : stop->after);
    if (outcome->verdict == GD_REFUSED) {
        assert_tells_of_fault(stop->game, outcome);
        g_autofree char *rules_after = spell_rules(stop->game);
        g_assert_cmpstr(rules_after, ==, rules_before);
    }
    /* A stick that went at the last sync may have the action, which is taken in once it is back. */
    g_autofree char *on_disk = tour_describe_file(path);
    if (mishap == DISK_PULLED && outcome->verdict == GD_REFUSED &&
        g_str_equal(on_disk, stop->after))
        tour_take_in(stop);
    else
        g_assert_cmpstr(on_disk, ==, on_screen);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/faults/a-full-disk", test_a_full_disk);
    test_add("/faults/a-pulled-stick", test_a_pulled_stick);
    test_add("/faults/undo-on-a-full-disk", test_undo_on_a_full_disk);
    tour_add_tests("/faults/every-procedure", fail_at);
    return g_test_run();
}
