/* Undo, real dice, corrections, waiting actions and the past. */
#include "support.h"

static char *dump(GdGame *game)
{
    return gd_state_dump(gd_game_state(game));
}

static void assert_done(GdOutcome *outcome)
{
    g_assert_cmpstr(outcome->message, ==, NULL);
    g_assert_cmpint(outcome->verdict, ==, GD_DONE);
    gd_outcome_free(outcome);
}

static char *log_for(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GPtrArray) entries = gd_view_log(view, GD_WHOLE_JOURNAL, NULL);
    GString *log = g_string_new(NULL);
    GD_EACH (GdEntry, entry, entries) {
        g_autofree char *text = test_trace_text(entry->trace);
        g_string_append(log, text);
    }
    return g_string_free(log, FALSE);
}

static void test_bad_input_changes_nothing(void)
{
    static const char *const cases[][2] = {
        {"fire unit=a9 target=np1 range=30", "no unit “a9”"},
        {"fire unit=99 target=np1 range=30", "no unit “99”"},
        {"fire unit=Company target=np1 range=30", "more than one"},
        {"fire unit=a1 target=np1 range=far", "“far” is not a distance"},
        {"fire unit=a1 target=np1", "Range is missing"},
        {"fire unit=a1 target=np1 rnage=30", "Did you mean “range”?"},
        {"fire unit=a1 target=np1 range=30 rounds=3", "from 1 to 2"},
        {"fire unit=a1 target=np1 range=30 --dice 7,1", "no 7 on a D6"},
        {"fire unit=a1 target=np1 range=30 --dice 1,2,3", "Too many dice"},
        {"fire unit=a1 target=np1 range=30 --dice 1", "Too few dice"},
        {"fire unit=a1 target=np1 range=30 --dice 7total", "the face of each die"},
        {"fire unit=a1 target=np1 range=30 --answer yes", "Too many answers"},
        {"fier", "Did you mean “fire”?"},
        {"set unit=a1 figures=-1", "whole number"},
        {"set unit=a1 figures=4 edan=3", "Did you mean “edna”?"},
        {"set unit=a1 number=3", "has the number 3"},
        {"set unit=a1", "Say what to correct"},
        {"batch actions='set unit=a1 edna=3; set unit=zz edna=3'", "no unit “zz”"},
    };
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strconcat(cases[i][0], " --overrule", NULL);
        test_stopped(game, line, GD_REFUSED, cases[i][1]);
    }
}

static void test_a_total_stands_for_its_dice(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_assert_says(test_do(game, "test unit=a1 --dice '8 total'"), "fails its test by 1");
    test_stopped(game, "test unit=a1 --dice 13total", GD_REFUSED, "cannot give");
}

static void test_undo_is_no_way_to_fish(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *line = "melee unit=a1 target=np1 --force";
    g_autofree char *start = dump(game);
    g_autofree char *first = test_trace_text(test_do(game, line)->trace);
    assert_done(gd_game_undo(game));
    g_autofree char *second = test_trace_text(test_do(game, line)->trace);
    g_assert_cmpstr(first, ==, second);
    g_assert_cmpint(gd_game_redo_entry(game), ==, 0);

    g_autoptr(GdOutcome) again = gd_game_reroll(game);
    g_autoptr(GdOutcome) once_more = gd_game_reroll(game);
    g_autofree char *third = test_trace_text(again->trace);
    g_autofree char *fourth = test_trace_text(once_more->trace);
    test_assert_contains(third, "The GM rolls again");
    g_assert_null(strstr(third, first));
    g_assert_cmpstr(third, !=, fourth);

    assert_done(gd_game_undo(game));
    g_autofree char *end = dump(game);
    g_assert_cmpstr(start, ==, end);
}

static void test_everything_shows_in_the_log(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, "set unit=a1 figures=4 name='Tom & <Jerry>'");
    test_do(game, "note text='100% sure'");
    assert_done(gd_game_undo(game));
    assert_done(gd_game_redo(game));
    test_do(game, "note text=ambush secret=yes");
    assert_done(gd_game_undo(game));
    test_do(game, "end winner=us");
    g_autofree char *log = log_for(game, NULL);
    const char *const parts[] = {
        "Figures 6 → 4", "→ Tom & <Jerry>", "Undone: Note: 100% sure",
        "Redone: Note",  "ambush",          "calls time. Victory: US Army"};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        test_assert_contains(log, parts[i]);

    g_autofree char *players_log = log_for(game, "nez-perce");
    test_assert_contains(players_log, "100% sure");
    g_assert_null(strstr(players_log, "ambush"));
}

static void test_corrected_figures_come_back(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_do(game, "set unit=a1 figures=4");
    g_assert_cmpint(test_fact(game, "a1", "loss.dead"), ==, 2);
    test_do(game, "set unit=a1 figures=7");
    g_assert_cmpint(test_fact(game, "a1", "loss.dead"), ==, 0);
    g_assert_cmpint(test_fact(game, "a1", "replacements"), ==, 1);
    g_assert_cmpint(test_fact(game, "a1", "dropped"), ==, 0);
}

static void test_a_waiting_action_survives(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_stopped(game, "rush unit=np1 target=a1 --force --ask-dice --dice 1,2", GD_NEEDS,
                 "roll 1 D6");

    g_autoptr(GdGame) reopened = gd_game_open(gd_game_path(game), NULL);
    g_autoptr(GdOutcome) waiting = gd_game_do(reopened, gd_game_pending(reopened));
    g_autoptr(GdCall) call = gd_call_copy(gd_game_pending(reopened));
    test_assert_says(waiting, "passes its test");
    g_assert_false(gd_need_answer(waiting->need, call, "44", NULL));
    g_assert_true(gd_need_answer(waiting->need, call, "4", NULL));
    gd_call_add_dice(call, "5,5");
    assert_done(gd_game_do(reopened, call));
    g_assert_null(gd_game_pending(reopened));
    g_assert_true(gd_game_refresh(game, NULL));
    g_assert_null(gd_game_pending(game));
}

static void test_the_past_can_be_read_and_replayed(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    for (int i = 0; i < 27; i++)
        test_do(game, "next");
    test_do(game, "set unit=a1 figures=5");
    g_autofree char *then = dump(game);
    test_do(game, "next");
    test_do(game, "set unit=a1 figures=1");

    g_autoptr(GdGame) past = gd_game_at_turn(game, 0, 1, NULL);
    test_stopped(past, "next", GD_REFUSED, "once stood");
    g_assert_true(gd_game_save_copy(past, test_path("replay.guidon"), NULL));
    g_autoptr(GdGame) replay = gd_game_open(test_path("replay.guidon"), NULL);
    g_autofree char *replayed = dump(replay);
    g_assert_cmpstr(replayed, ==, then);
    g_assert_true(gd_game_verify(replay, NULL));
    assert_done(gd_game_undo(replay));
    g_assert_cmpint(test_figures(replay, "a1"), ==, 6);
    g_assert_cmpint(test_figures(game, "a1"), ==, 1);
}

static void test_two_programs_share_a_file(void)
{
    g_autoptr(GdGame) window = test_game("big-hole", NULL);
    g_autoptr(GdGame) script = gd_game_open(gd_game_path(window), NULL);
    const GdThing *a1 = test_thing(window, "a1");
    test_do(script, "fire unit=a1 target=np1 range=30 --dice 3,4 --force");
    test_do(window, "fire unit=a1 target=np1 range=30 --dice 3,4 --force");
    g_assert_cmpint(gd_get_int(a1, "ammo"), ==, 7);
    assert_done(gd_game_undo(script));
    g_assert_true(gd_game_refresh(window, NULL));
    g_assert_false(gd_game_refresh(window, NULL));
    g_assert_cmpint(gd_get_int(a1, "ammo"), ==, 8);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/journal/bad-input-changes-nothing", test_bad_input_changes_nothing);
    test_add("/journal/a-total-stands-for-its-dice", test_a_total_stands_for_its_dice);
    test_add("/journal/undo-is-no-way-to-fish", test_undo_is_no_way_to_fish);
    test_add("/journal/everything-shows-in-the-log", test_everything_shows_in_the_log);
    test_add("/journal/corrected-figures-come-back", test_corrected_figures_come_back);
    test_add("/journal/a-waiting-action-survives", test_a_waiting_action_survives);
    test_add("/journal/the-past-can-be-read-and-replayed", test_the_past_can_be_read_and_replayed);
    test_add("/journal/two-programs-share-a-file", test_two_programs_share_a_file);
    return g_test_run();
}
