#include "umpire-tests.h"

GdGame *crossroads(void)
{
    GdGame *game = test_game("sound-of-the-guns", NULL);
    test_do(game, "batch 'actions=add-player side=blue name=Ann; add-player side=blue name=Abe;"
                  "add-player side=grey name=Gus'");
    return game;
}

void play_to_turn(GdGame *game, int turn)
{
    while (test_fact(game, "game", FACT_TURN) < turn)
        test_do(game, "next --force");
}

void play_to_phase(GdGame *game, const char *phase)
{
    while (!gd_is(test_thing(game, "game"), FACT_PHASE, phase))
        test_do(game, "next --force");
}

void undo(GdGame *game)
{
    g_autoptr(GdOutcome) outcome = gd_game_undo(game);
    g_assert_cmpint(outcome->verdict, ==, GD_DONE);
}

void reverse(GdGame *game, gint64 entry)
{
    g_autofree char *line = g_strdup_printf("reverse entry=%d", (int)entry);
    test_do(game, line);
}

int score_seen(GdGame *game, const char *viewer, const char *side)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GArray) scores = gd_scores(view->state);
    for (guint i = 0; i < scores->len; i++) {
        if (g_str_equal(g_array_index(scores, GdScore, i).side->id, side))
            return g_array_index(scores, GdScore, i).total;
    }
    g_assert_not_reached();
}

int lines_read(GdGame *game, const char *viewer, int turn, const char *words)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GPtrArray) log = gd_view_log(view, (GdSpan){.turn = turn}, NULL);
    int count = 0;
    GD_EACH (GdEntry, entry, log) {
        GD_EACH (GdLine, line, entry->trace) {
            g_autofree char *text = gd_line_render(line);
            count += strstr(text, words) != NULL;
        }
    }
    return count;
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_score_tests();
    add_event_tests();
    add_table_tests();
    add_courier_tests();
    add_secret_tests();
    add_scenario_tests();
    return g_test_run();
}
