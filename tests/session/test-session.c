/* Who may do what, whose a waiting action is, and what the session tells its front end. */
#include "session.h"
#include "support.h"

#define GOMEZ "gomez-player" /* who commands the unit "union" */

static GdSession *open_session(const char *scenario)
{
    return gd_session_new(test_game(scenario, NULL), GD_ACTOR_WINDOW);
}

static const char *path_of(GdSession *session)
{
    return gd_game_path(gd_session_game(session));
}

static GdOutcome *submit(GdSession *session, const char *actor, const char *line, GdVerdict verdict)
{
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);
    GdOutcome *outcome = gd_session_submit(session, actor, call);
    if (outcome->verdict != verdict)
        g_error("%s: verdict %d, %s", line, outcome->verdict, outcome->message);
    return outcome;
}

static void assert_refused(GdSession *session, const char *actor, const char *line,
                           const char *cause)
{
    gint64 revision = gd_game_revision(gd_session_game(session));
    g_autoptr(GdOutcome) outcome = submit(session, actor, line, GD_REFUSED);
    g_autofree char *message = gd_text_render(outcome->message);
    test_assert_contains(message, cause);
    g_assert_cmpint(gd_game_revision(gd_session_game(session)), ==, revision);
}

static GdSession *giving_orders(void)
{
    GdSession *session = open_session("rio-grande");
    test_do(gd_session_game(session), "move-all");
    test_do(gd_session_game(session), "next");
    gd_session_notice(session, NULL);
    return session;
}

static void test_a_player_orders_his_own_units(void)
{
    g_autoptr(GdSession) session = giving_orders();
    g_autoptr(GdOutcome) outcome = submit(session, GOMEZ, "order unit=union order=hold", GD_DONE);
    test_assert_says(outcome, "Union Group");
    g_assert_cmpint(outcome->entry, ==, 0);
    g_assert_cmpuint(outcome->effects->len, ==, 0);
    g_assert_true(gd_is(test_thing(gd_session_game(session), "union"), FACT_ORDER, "hold"));

    test_cli(0, "do %s note text=x", path_of(session));
    const char *log = test_cli(0, "log %s --json", path_of(session));
    test_assert_contains(log, "\"entry\":3,\"actor\":\"gm:window\"");
    test_assert_contains(log, "\"entry\":4,\"actor\":\"" GOMEZ "\"");
    test_assert_contains(log, "\"entry\":5,\"actor\":\"gm:command-line\"");
    g_assert_null(strstr(test_cli(0, "log %s --json --as french", path_of(session)), "actor"));
}

static void test_a_player_can_do_nothing_else(void)
{
    g_autoptr(GdSession) session = giving_orders();
    const char *const lines[] = {
        "next",
        "set unit=union figures=9",
        "batch actions='order unit=union order=hold'",
        "order unit=union order=hold --force",
        "order unit=union order=hold --overrule",
        "order unit=union order=hold --waive 1",
        "order unit=union order=hold --reroll",
        "order unit=union order=hold --dice 6",
    };
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_refused(session, GOMEZ, lines[i], "Only the game master");
    assert_refused(session, GOMEZ, "order unit=aesop order=hold", "not yours");
    assert_refused(session, GOMEZ, "order unit=lancers1 order=hold", "not yours");
    assert_refused(session, GOMEZ, "order order=hold", "unit");
    assert_refused(session, "gm", "order unit=union order=hold", "not a player");
    assert_refused(session, "us", "order unit=union order=hold", "not a player");
    gd_outcome_free(submit(session, GOMEZ, "order unit=union order=mount", GD_WARNED));
    g_autoptr(GdOutcome) undone = gd_session_undo(session, GOMEZ);
    g_assert_cmpint(undone->verdict, ==, GD_REFUSED);

    test_cli(0, "do %s next --overrule", path_of(session));
    gd_session_refresh(session);
    assert_refused(session, GOMEZ, "order unit=union order=hold", "cannot be given an order now");
}

static GdSession *waiting_to_fire(void)
{
    GdSession *session = open_session("big-hole");
    test_do(gd_session_game(session), "next --cards AS");
    gd_outcome_free(
        submit(session, GD_ACTOR_WINDOW, "fire unit=a1 target=np1 range=30 --ask-dice", GD_NEEDS));
    return session;
}

static void test_a_note_leaves_a_shot_waiting(void)
{
    g_autoptr(GdSession) session = waiting_to_fire();
    g_assert_cmpstr(test_cli(0, "do %s note text=hello", path_of(session)), ==, "Note: hello\n");
    test_cli(0, "undo %s", path_of(session));
    gd_session_refresh(session);
    g_assert_cmpstr(gd_session_waiting(session, GD_ACTOR_WINDOW)->procedure, ==, "fire");
    g_assert_null(gd_session_waiting(session, GD_ACTOR_COMMAND_LINE));
    test_assert_contains(test_cli(0, "show %s --json", path_of(session)), "\"pending\":\"fire");

    test_assert_contains(test_cli(0, "resume %s --dice 3,4", path_of(session)), "fires at");
    gd_session_refresh(session);
    g_assert_null(gd_session_waiting(session, GD_ACTOR_WINDOW));
}

static void test_a_shot_that_cannot_wait_is_given_up_aloud(void)
{
    g_autoptr(GdSession) session = waiting_to_fire();
    test_assert_contains(test_cli(0, "do %s next", path_of(session)), "(Fire) cannot go on");
    gd_session_refresh(session);
    g_assert_null(gd_session_waiting(session, GD_ACTOR_WINDOW));
    g_assert_null(strstr(test_cli(0, "log %s --as us", path_of(session)), "cannot go on"));
}

static void test_a_waiting_action_can_be_cancelled(void)
{
    g_autoptr(GdSession) session = waiting_to_fire();
    gd_session_cancel(session, GD_ACTOR_COMMAND_LINE);
    g_assert_nonnull(gd_session_waiting(session, GD_ACTOR_WINDOW));
    gd_session_cancel(session, GD_ACTOR_WINDOW);
    test_assert_contains(test_cli(1, "resume %s", path_of(session)), "No action is waiting");
}

static void on_changed(GdSession *session, GHashTable *things, GdOutcome *outcome, GString *told)
{
    g_string_append(told, things && g_hash_table_contains(things, "a1") ? "a1 " : "all ");
}

static void on_replaced(GdSession *session, const char *message, GString *told)
{
    g_string_append(told, "replaced ");
}

static void test_changes_and_trouble_are_told_once(void)
{
    g_autoptr(GdSession) session = open_session("big-hole");
    g_autoptr(GString) told = g_string_new(NULL);
    g_signal_connect(session, "changed", G_CALLBACK(on_changed), told);
    g_signal_connect(session, "replaced", G_CALLBACK(on_replaced), told);
    test_copy(path_of(session), test_path("earlier"));

    gd_outcome_free(submit(session, GD_ACTOR_WINDOW, "set unit=a1 figures=2", GD_DONE));
    gd_outcome_free(submit(session, GD_ACTOR_WINDOW, "nonsense", GD_REFUSED));
    test_cli(0, "undo %s", path_of(session));
    gd_session_refresh(session);
    gd_session_refresh(session);
    test_copy(test_path("earlier"), path_of(session));
    gd_session_refresh(session);
    gd_session_refresh(session);
    g_assert_cmpstr(told->str, ==, "a1 all replaced ");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/session/a-player-orders-his-own-units", test_a_player_orders_his_own_units);
    test_add("/session/a-player-can-do-nothing-else", test_a_player_can_do_nothing_else);
    test_add("/session/a-note-leaves-a-shot-waiting", test_a_note_leaves_a_shot_waiting);
    test_add("/session/a-shot-that-cannot-wait-is-given-up-aloud",
             test_a_shot_that_cannot_wait_is_given_up_aloud);
    test_add("/session/a-waiting-action-can-be-cancelled", test_a_waiting_action_can_be_cancelled);
    test_add("/session/changes-and-trouble-are-told-once", test_changes_and_trouble_are_told_once);
    return g_test_run();
}
