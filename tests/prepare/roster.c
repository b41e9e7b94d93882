/* Building and arranging forces, and holding them off the table. */
#include "fixture.h"
#include "totals.h"

#define BRIGADES                                                                                   \
    "<command id='left' name='Left'><unit id='a' name='A' type='foot'/><unit id='b' name='B' "     \
    "type='foot'/>"                                                                                \
    "<unit id='c' name='C' type='foot'/></command><command id='right' name='Right'><unit id='d' "  \
    "name='D' type='foot'/></command>"

static void test_adding_numbers_the_names(void)
{
    g_autoptr(GdGame) game = fixture_draft("");
    test_do(game, "add-command to=us name=Horse");
    test_do(game, "add-unit to=horse type=lancers count=2");
    test_do(game, "duplicate unit=lancers-1 count=2");
    g_assert_cmpstr(fixture_names(game, "horse"), ==, "Lancers 1|Lancers 2|Lancers 3|Lancers 4");
    g_assert_cmpstr(fixture_names(game, "lancers-4"), ==, "Captain");
    g_assert_cmpint(test_fact(game, "lancers-4", "number"), ==, 904);
    g_assert_cmpint(gd_totals_of(test_thing(game, "us")).figures, ==, 48);

    test_do(game, "add-command to=us 'name=10th Brigade' count=4");
    g_assert_cmpstr(fixture_names(game, "us"), ==,
                    "Horse|10th Brigade|11th Brigade|12th Brigade|13th Brigade");
    test_do(game, "duplicate unit=horse");
    g_assert_cmpstr(fixture_names(game, "horse-2"), ==, "Lancers 5|Lancers 6|Lancers 7|Lancers 8");
}

static void test_a_copy_keeps_what_was_edited(void)
{
    g_autoptr(GdGame) game = fixture_draft("<unit id='a' name='Guards' type='lancers'/>");
    test_do(game, "set unit=a figures=9 edna=9 mounted=no notes=Elite");
    test_do(game, "add-figure unit=a name=Smith role=bugler");
    g_assert_cmpint(test_figures(game, "a"), ==, 9);
    test_do(game, "add-figure unit=a name=Jones extra=yes");
    test_do(game, "duplicate unit=a");
    g_assert_cmpint(test_figures(game, "guards-2"), ==, 10);
    g_assert_cmpint(test_fact(game, "guards-2", "edna"), ==, 9);
    g_assert_false(gd_has(test_thing(game, "guards-2"), "mounted"));
    g_assert_true(gd_is(test_thing(game, "guards-2"), "notes", "Elite"));
    g_assert_cmpstr(fixture_names(game, "guards-2"), ==, "Captain|Smith|Jones");
}

static void test_limits_warn_and_never_block(void)
{
    g_autoptr(GdGame) game = fixture_draft("");
    test_assert_says(test_do(game, "add-unit to=us type=lancers"),
                     "Army, Lancers: 1, and the rules ask for at least 2.");
    g_autofree char *quiet = test_trace_text(test_do(game, "duplicate unit=lancers-1")->trace);
    g_assert_null(strstr(quiet, "rules"));
    test_assert_says(test_do(game, "duplicate unit=lancers-1 count=2"),
                     "4, and the rules allow at most 3.");
    test_assert_says(test_do(game, "move-to unit=lancers-4 to=nez-perce"), "to another side");
    test_assert_says(test_do(game, "delete unit=lancers-2,lancers-3"), "at least 2");
    test_assert_says(test_do(game, "add-unit to=us type=lancers figures=13"),
                     "more figures than the 12");
}

static void test_moving_and_reordering(void)
{
    g_autoptr(GdGame) game = fixture_draft(BRIGADES);
    test_do(game, "reorder unit=b,c way=up");
    g_assert_cmpstr(fixture_names(game, "left"), ==, "B|C|A");
    test_stopped(game, "reorder unit=b,c way=up", GD_REFUSED, "No further");
    test_do(game, "reorder unit=b way=down");
    test_do(game, "move-to unit=d to=left before=b");
    g_assert_cmpstr(fixture_names(game, "left"), ==, "C|D|B|A");
    test_do(game, "move-to unit=left,a to=right");
    g_assert_true(test_thing(game, "a")->parent == test_thing(game, "left"));
    test_stopped(game, "move-to unit=right to=left", GD_REFUSED, "itself");
    test_stopped(game, "move-to unit=a to=b", GD_REFUSED, "only to a side or a command");
    test_stopped(game, "move-to unit=a to=us before=b", GD_REFUSED, "not among");
    test_do(game, "reorder unit=us way=down");
    g_assert_true(gd_state_all(gd_game_state(game), GD_KIND_SIDE)->pdata[1] ==
                  test_thing(game, "us"));
}

static void test_nesting_has_a_limit(void)
{
    g_autoptr(GString) forces = g_string_new(NULL);
    for (int i = GD_MAX_NESTING; i > 0; i--) {
        g_autofree char *open = g_strdup_printf("<command id='c%d' name='C'>", i);
        g_string_append(g_string_prepend(forces, open), "</command>");
    }
    g_autoptr(GdGame) game = fixture_draft(forces->str);
    test_do(game, "add-unit to=c64 type=lancers");
    test_stopped(game, "add-command to=c64", GD_REFUSED, "64");
}

static void test_edits_in_a_battle_can_be_undone(void)
{
    static const char *const lines[] = {"add-side name=Settlers",
                                        "add-command to=us name=Reserve",
                                        "duplicate unit=a1 count=3",
                                        "move-to unit=a2 to=reserve",
                                        "add-figure unit=a2 name=Smith extra=yes",
                                        "share side=us players=3",
                                        "hold-back unit=reserve arrives=D6",
                                        "delete unit=np1,d1",
                                        "describe title=Other",
                                        "brief side=us text=Wait"};
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autofree char *before = gd_state_dump(gd_game_state(game));
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GError) error = NULL;
        test_do(game, lines[i]);
        gd_game_audit(game, &error);
        g_assert_no_error(error);
    }
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++)
        gd_outcome_free(gd_game_undo(game));
    g_autofree char *after = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(after, ==, before);
}

static void play_to_turn(GdGame *game, int turn)
{
    while (test_fact(game, "game", "turn") < turn)
        test_do(game, "next");
}

static void test_held_units_arrive_in_secret(void)
{
    g_autoptr(GdGame) game = test_game(fixture_scenario(BRIGADES), NULL);
    test_stopped(game, "hold-back unit=a arrives=1", GD_REFUSED, "has begun");
    test_stopped(game, "hold-back unit=a arrives=soon", GD_REFUSED, "neither a turn");
    test_stopped(game, "hold-back unit=a arrives=D1", GD_REFUSED, "neither a turn");
    test_do(game, "hold-back unit=left 'arrives=d6 + 1' --dice 2");
    g_assert_cmpint(test_fact(game, "c", "arrives"), ==, 4);

    g_autofree char *ours = fixture_log(game, "us");
    g_autofree char *theirs = fixture_log(game, "nez-perce");
    test_assert_contains(ours, "will arrive on turn 4");
    g_assert_null(strstr(theirs, "rriv"));
    g_autoptr(GdView) view = gd_view_new(game, "nez-perce", NULL);
    g_assert_false(gd_has(gd_state_find(view->state, "c"), "arrives"));

    test_do(game, "bring-on unit=a");
    g_assert_true(gd_unit_in_play(test_thing(game, "a")));
    play_to_turn(game, 3);
    g_assert_false(gd_unit_in_play(test_thing(game, "c")));
    play_to_turn(game, 4);
    g_assert_true(gd_unit_in_play(test_thing(game, "c")));
}

static void test_details_and_options(void)
{
    g_autoptr(GdGame) game = fixture_draft("");
    test_do(game, "describe date=1877 summary=Short");
    test_do(game, "describe summary=");
    g_assert_true(gd_is(test_thing(game, "game"), "date", "1877"));
    g_assert_false(gd_has(test_thing(game, "game"), "summary"));
    test_stopped(game, "describe title=", GD_REFUSED, "title");
    test_do(game, "options scale=25mm");
    g_assert_cmpstr(gd_rules_setting(gd_game_rules(game), gd_game_state(game), "scale"), ==,
                    "25mm");
    test_stopped(game, "options scael=25mm", GD_REFUSED, "scale");
    test_stopped(game, "options scale=54mm", GD_REFUSED, "54mm");
    test_do(game, "brief side=us text=Ambush");
    g_autofree char *log = fixture_log(game, "nez-perce");
    g_assert_null(strstr(log, "Ambush"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/roster/numbered-names", test_adding_numbers_the_names);
    test_add("/roster/copy", test_a_copy_keeps_what_was_edited);
    test_add("/roster/limits", test_limits_warn_and_never_block);
    test_add("/roster/move", test_moving_and_reordering);
    test_add("/roster/nesting", test_nesting_has_a_limit);
    test_add("/roster/undo", test_edits_in_a_battle_can_be_undone);
    test_add("/roster/arrivals", test_held_units_arrive_in_secret);
    test_add("/roster/details", test_details_and_options);
    return g_test_run();
}
