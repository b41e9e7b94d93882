/* Scheduled events, and the clock. */
#include "umpire-tests.h"

static gboolean reminds(GdGame *game, const char *viewer, const char *words)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    gboolean found = FALSE;
    GD_EACH (char, notice, status->notices) {
        g_autofree char *text = gd_text_render(notice);
        found |= strstr(text, words) != NULL;
    }
    return found;
}

static void test_an_event_comes_in_its_turn(gconstpointer scenario)
{
    g_autoptr(GdGame) game = test_game(scenario, NULL);
    test_do(game, "schedule text=Thunder turn=2 for=all");
    test_do(game, "schedule text=Treachery turn=2");
    g_assert_false(reminds(game, "gm", "Thunder"));
    play_to_turn(game, 2);
    g_assert_cmpint(lines_read(game, "all", 2, "Event: Thunder"), ==, 1);
    g_assert_cmpint(lines_read(game, "gm", 2, "Event: Treachery"), ==, 1);
    g_assert_true(reminds(game, "gm", "Treachery"));
    g_assert_false(reminds(game, "all", "Treachery"));
    play_to_turn(game, 3);
    g_assert_false(reminds(game, "gm", "Treachery"));
    g_assert_cmpint(lines_read(game, "all", GD_ANY_TURN, "Thunder"), ==, 1);
    g_assert_cmpint(lines_read(game, "all", GD_ANY_TURN, "Treachery"), ==, 0);
}

static void test_an_event_waits_for_its_phase_and_repeats(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "schedule text=Smoke turn=1 phase=combat every=2 for=Gus");
    play_to_phase(game, "fire");
    g_assert_cmpint(lines_read(game, "Gus", 1, "Smoke"), ==, 0);
    play_to_phase(game, "combat");
    g_assert_cmpint(lines_read(game, "Gus", 1, "Smoke"), ==, 1);
    play_to_turn(game, 5);
    g_assert_cmpint(lines_read(game, "Gus", 3, "Smoke"), ==, 1);
    g_assert_cmpint(lines_read(game, "Gus", GD_ANY_TURN, "Smoke"), ==, 2);
    g_assert_cmpint(lines_read(game, "grey", GD_ANY_TURN, "Smoke"), ==, 0);
}

static void test_events_outlast_new_phases(void)
{
    g_autoptr(GdGame) game = test_game("any-rules", NULL);
    test_do(game, "phases names=Move,Fire");
    test_do(game, "schedule text=Smoke turn=2 phase=fire for=all");
    test_do(game, "batch 'actions=phases names=Move,Shoot; next; next'");
    g_assert_cmpint(lines_read(game, "all", 2, "Smoke"), ==, 1);
}

static void test_dice_give_the_turn(void)
{
    g_autoptr(GdGame) game = crossroads();
    play_to_turn(game, 3);
    test_assert_says(test_do(game, "schedule text=a turn=d6+1 --dice 5"), "Turn 6");
    test_assert_says(test_do(game, "schedule text=b turn=+d6 --dice 5"), "Turn 8");
    test_assert_says(test_do(game, "schedule text=c turn=+2"), "Turn 5");
    test_assert_says(test_do(game, "schedule text=d turn=d6 --dice 1"), "Turn 4");
    test_assert_says(test_do(game, "schedule text=e turn=3"), "Event: e");

    test_do(game, "schedule text=f turn=d1000");
    int first = test_fact(game, "event.6", FACT_DUE);
    gd_outcome_free(gd_game_reroll(game));
    g_assert_cmpint(test_fact(game, "event.6", FACT_DUE), !=, first);
}

static void test_an_event_brings_on_units(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "schedule 'text=Dust to the east' turn=3 units=right-wing");
    play_to_turn(game, 2);
    g_assert_false(gd_unit_in_play(test_thing(game, "b4")));
    play_to_turn(game, 3);
    g_assert_true(gd_unit_in_play(test_thing(game, "b4")));
    g_assert_true(gd_unit_in_play(test_thing(game, "b5")));
    g_assert_cmpint(lines_read(game, "Gus", 3, "Blue Cavalry (5) arrives."), ==, 1);
    g_assert_cmpint(lines_read(game, "Gus", GD_ANY_TURN, "Dust"), ==, 0);
}

static void test_the_gm_hurries_cancels_or_reverses(void)
{
    g_autoptr(GdGame) game = crossroads();
    test_do(game, "schedule text=Early turn=2 for=all");
    test_do(game, "schedule text=Never turn=2 for=all units=b1");
    gint64 mistake = test_do(game, "schedule text=Mistake turn=2 for=all units=b2")->entry;
    test_do(game, "happen event=1");
    test_stopped(game, "postpone event=1", GD_REFUSED, "happened already");
    test_assert_says(test_do(game, "postpone event=3 turns=2"), "until turn 4: Mistake");
    test_assert_says(test_do(game, "unschedule event=Never"), "Still off the table");
    reverse(game, mistake);
    g_assert_null(gd_state_find(gd_game_state(game), "event.3"));
    g_assert_true(gd_unit_in_play(test_thing(game, "b2")));
    /* This one takes the cancelled event's number, but not its unit. */
    test_do(game, "schedule text=Other turn=2 units=b3");
    play_to_turn(game, 2);
    g_assert_false(gd_unit_in_play(test_thing(game, "b1")));
    g_assert_cmpint(lines_read(game, "all", 1, "Event: Early"), ==, 1);
    g_assert_cmpint(lines_read(game, "all", GD_ANY_TURN, "Event:"), ==, 1);
}

static void test_mistakes_are_refused(void)
{
    g_autoptr(GdGame) game = crossroads();
    play_to_turn(game, 2);
    test_stopped(game, "schedule text=x turn=1", GD_REFUSED, "Turn 1 is past");
    test_stopped(game, "schedule text=x turn=0", GD_REFUSED, "neither a turn");
    test_stopped(game, "schedule text=x turn=soon", GD_REFUSED, "neither a turn");
    test_stopped(game, "schedule text=x turn=0d6", GD_REFUSED, "neither a turn");
    test_stopped(game, "schedule 'text= ' turn=3", GD_REFUSED, "Say what happens");
    test_stopped(game, "schedule text=x turn=3 for=Zed", GD_REFUSED, "“Zed” is not one of");
    test_stopped(game, "schedule text=x turn=3 for=Eve", GD_REFUSED, "no player or side “Eve”");
    test_stopped(game, "schedule text=x turn=3 phase=tea", GD_REFUSED, "“tea” is not one of");
    test_stopped(game, "clock start=25:00", GD_REFUSED, "not a time of day");
    test_stopped(game, "clock start=6:75", GD_REFUSED, "not a time of day");
}

static void assert_time(GdGame *game, int turn, const char *expected)
{
    g_autofree char *text = gd_clock_time(gd_game_state(game), turn);
    g_autofree char *time = gd_text_render(text);
    g_assert_cmpstr(time, ==, expected);
}

static void test_the_clock(void)
{
    static const char *const spellings[][2] = {
        {"6.30", "06:30"}, {"0630", "06:30"},    {"630", "06:30"},  {"6h30", "06:30"},
        {"18", "18:00"},   {"6:30 PM", "18:30"}, {"12am", "00:00"},
    };
    g_autoptr(GdGame) game = crossroads();
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *line = g_strdup_printf("clock 'start=%s'", spellings[i][0]);
        test_do(game, line);
        assert_time(game, 1, spellings[i][1]);
    }
    test_do(game, "clock start=23:15 minutes=25");
    test_do(game, "clock last-turn=5");
    assert_time(game, 3, "00:05, day 2");
    play_to_turn(game, 2);
    g_assert_cmpint(lines_read(game, "all", 2, "The time is 23:40."), ==, 1);
    test_do(game, "clock minutes=0");
    assert_time(game, 1, "");
    g_assert_cmpint(gd_last_turn(gd_game_state(game)), ==, 5);
}

void add_event_tests(void)
{
    static const char *const scenarios[] = {"sound-of-the-guns", "rio-grande", "big-hole",
                                            "any-rules"};
    for (guint i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        g_autofree char *path = g_strconcat("/events/come-in-their-turn/", scenarios[i], NULL);
        test_add_with(path, scenarios[i], test_an_event_comes_in_its_turn);
    }
    test_add("/events/wait-for-a-phase-and-repeat", test_an_event_waits_for_its_phase_and_repeats);
    test_add("/events/outlast-new-phases", test_events_outlast_new_phases);
    test_add("/events/dice-give-the-turn", test_dice_give_the_turn);
    test_add("/events/bring-on-units", test_an_event_brings_on_units);
    test_add("/events/hurried-cancelled-or-reversed", test_the_gm_hurries_cancels_or_reverses);
    test_add("/events/mistakes-are-refused", test_mistakes_are_refused);
    test_add("/events/the-clock", test_the_clock);
}
