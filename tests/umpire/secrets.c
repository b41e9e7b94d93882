/* Two games that differ in one secret look the same to those who are not in on it. */
#include "describe.h"
#include "umpire-tests.h"

/* His whole state, his JSON, and every line of his log with its dice. */
static char *all_he_knows(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(JsonBuilder) builder = gd_json_new();
    gd_json_view(builder, view);
    g_autofree char *json = gd_json_finish(builder);
    g_autofree char *state = gd_state_dump(view->state);
    GString *known = g_string_new(json);
    g_string_append(known, state);
    g_autoptr(GPtrArray) log = gd_view_log(view, (GdSpan){.turn = GD_ANY_TURN}, NULL);
    GD_EACH (GdEntry, entry, log) {
        g_autofree char *lines = test_trace_text(entry->trace);
        g_string_append_printf(known, "%d %s", entry->turn, lines);
    }
    return g_string_free(known, FALSE);
}

static GdGame *play(const char *secret)
{
    GdGame *game = crossroads();
    test_do(game, "add-table name=Sky 'rows=1-500 Rain; 501-1000 Sun'");
    g_auto(GStrv) lines = g_strsplit(secret, "|", -1);
    for (char **line = lines; *line; line++)
        test_do(game, *line);
    test_do(game, "add-objective name=Hill points=1");
    test_do(game, "add-unit to=blue name=Mill figures=5");
    test_do(game, "send text=Open to=Ann delay=1");
    test_do(game, "roll-table table=sky");
    play_to_turn(game, 4);
    test_do(game, "roll-table table=sky");
    test_do(game, "end draw=yes");
    return game;
}

static void test_others_see_no_difference(gconstpointer secret)
{
    static const char *const others[] = {"all", "blue", "Ann"};
    g_autoptr(GdGame) with = play(secret);
    g_autoptr(GdGame) without = play("");
    for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autofree char *one = all_he_knows(with, others[i]);
        g_autofree char *other = all_he_knows(without, others[i]);
        g_assert_cmpstr(one, ==, other);
    }
    g_autofree char *one = all_he_knows(with, "Gus");
    g_autofree char *other = all_he_knows(without, "Gus");
    g_assert_cmpstr(one, !=, other);
}

void add_secret_tests(void)
{
    static const char *const secrets[][2] = {
        {"objective", "add-objective name=Mill points=3 scored=turn for=grey|"
                      "claim objective=mill side=grey"},
        {"event", "schedule text=Ford turn=d2+1 for=grey every=1 table=sky"},
        {"message", "send text=Charge to=Gus delay=d2"},
        {"captured-message",
         "send text=Charge to=Ann delay=2d6|courier message=1 fate=lose by=Gus"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(secrets); i++) {
        g_autofree char *path = g_strconcat("/secrets/", secrets[i][0], NULL);
        test_add_with(path, secrets[i][1], test_others_see_no_difference);
    }
}
