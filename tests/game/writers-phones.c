/* A phone's command is kept in two files. Wherever the writing stops, sending it again must leave
 * it done exactly once. */
#include "disk.h"
#include "requests.h"
#include "snapshot.h"
#include "support.h"
#include "writers.h"

#define GAME test_path("club.guidon")
#define SCENARIO                                                                                   \
    "<scenario id='ford' title='Ford'><rules id='club' version='2'><order id='hold'/>"             \
    "<stat id='order' lasts='turn'/>"                                                              \
    "<phase id='move' orders='yes'/><procedure id='shout'><input id='unit'/><say>Ho!</say>"        \
    "</procedure></rules><side id='red' name='Red'><unit id='a' name='A' figures='4'/></side>"     \
    "</scenario>"

typedef struct {
    const char *name, *line;
    gboolean trusted;
} Command;

static const Command commands[] = {
    {"order", "order unit=a order=hold"},
    {"request", "shout unit=a"},
    {"trusted-request", "shout unit=a", TRUE},
    {"message", GD_MESSAGE_PROCEDURE " text=Help"},
};

static const char *player_of(GdRequests *requests)
{
    GdState *state = gd_game_state(gd_session_game(requests->session));
    return ((GdThing *)gd_state_all(state, GD_KIND_PLAYER)->pdata[0])->id;
}

static GdRequests open_phones(void)
{
    GdSession *session = gd_session_new(gd_game_open(GAME, NULL), GD_ACTOR_WINDOW);
    GdRequests requests = {session, gd_phone_book_open(gd_session_game(session), NULL)};
    g_assert_true(requests.book && gd_requests_recover(&requests, NULL));
    return requests;
}

static void close_phones(GdRequests *requests)
{
    gd_phone_book_free(requests->book);
    g_object_unref(requests->session);
}

static void accept_all(GdRequests *requests)
{
    gd_requests_review(requests);
    g_autoptr(GPtrArray) waiting = gd_requests_waiting(requests);
    GD_EACH (GdRequest, request, waiting)
        gd_outcome_free(gd_requests_accept(requests, request, request->call));
}

static GdRequestState post(GdRequests *requests, const Command *command)
{
    g_autoptr(GdCall) call = gd_call_parse(command->line, NULL);
    g_autoptr(GdRequest) request =
        gd_requests_take(requests, player_of(requests), &(GdPhoneCommand){"once", .call = call});
    return request->state;
}

static int times_done(GdRequests *requests)
{
    g_autoptr(GPtrArray) entries =
        gd_game_journal(gd_session_game(requests->session), (GdSpan){.turn = GD_ANY_TURN}, NULL);
    int times = 0;
    GD_EACH (GdEntry, entry, entries)
        times += g_strcmp0(entry->actor, player_of(requests)) == 0;
    return times;
}

static void assert_is_done_once(GdRequests *requests, const Command *command, const char *code)
{
    post(requests, command);
    accept_all(requests);
    g_assert_cmpint(post(requests, command), ==, GD_REQUEST_DONE);
    g_assert_cmpint(times_done(requests), ==, 1);
    g_autofree char *same = gd_phone_book_code(requests->book, player_of(requests), NULL);
    g_assert_cmpstr(same, ==, code);
}

typedef struct {
    DiskMishap kind;
    const char *folder;
} Mishap;

static gboolean fail_at(const Command *command, const char *code, const Mishap *mishap,
                        int operations)
{
    GdRequests requests = open_phones();
    disk_arm(mishap->kind, operations, mishap->folder);
    GdRequestState told = post(&requests, command);
    accept_all(&requests);
    gboolean struck = disk_disarm();

    /* A phone sends again only what has failed. What it was told is waiting is left to the GM. */
    g_assert_cmpint(told, !=, GD_REQUEST_REFUSED);
    accept_all(&requests);
    if (told != GD_REQUEST_FAILED)
        g_assert_cmpint(times_done(&requests), ==, 1);
    assert_is_done_once(&requests, command, code);
    close_phones(&requests);
    return struck;
}

static void serve(gconstpointer command)
{
    GdRequests requests = open_phones();
    post(&requests, command);
    accept_all(&requests);
    close_phones(&requests);
}

static gboolean kill_at(const Command *command, const char *code, int operations)
{
    disk_arm(DISK_KILLS, operations, snapshot_root());
    gboolean killed = disk_kills(serve, command);
    GdRequests requests = open_phones();
    assert_is_done_once(&requests, command, code);
    close_phones(&requests);
    return killed;
}

/* Returns the player's code. */
static char *prepare(gboolean trusted)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = gd_game_create(GAME, &(GdSetup){test_write("ford.xml", SCENARIO)}, &error);
    g_assert_no_error(error);
    test_do(game, "share side=red names=Ann");
    gd_game_free(game);
    GdRequests requests = open_phones();
    gd_requests_trust(&requests, GD_TRUST_PLAYER, player_of(&requests), trusted, NULL);
    char *code = gd_phone_book_code(requests.book, player_of(&requests), NULL);
    close_phones(&requests);
    return code;
}

static void test_command(gconstpointer data)
{
    const Command *command = data;
    g_autofree char *code = prepare(command->trusted);
    g_autoptr(GHashTable) start = snapshot_take();
    /* The game may be on a stick, while the book is always on the laptop's own disk. */
    const Mishap mishaps[] = {{DISK_FULL, snapshot_root()},
                              {DISK_PULLED, snapshot_root()},
                              {DISK_PULLED, g_get_user_cache_dir()},
                              {DISK_KILLS}};
    for (const Mishap *mishap = mishaps; mishap < mishaps + G_N_ELEMENTS(mishaps); mishap++) {
        int operations = 0;
        do
            snapshot_restore(start);
        while (mishap->kind == DISK_KILLS ? kill_at(command, code, operations++)
                                          : fail_at(command, code, mishap, operations++));
        g_test_message("%d operations", operations - 1);
        g_assert_cmpint(operations, >, 10);
    }
}

/* When the game is saved elsewhere, the printed codes must go on working. */
static void test_book_follows(void)
{
    g_autofree char *code = prepare(FALSE);
    g_autoptr(GHashTable) start = snapshot_take();
    gboolean struck = TRUE;
    for (int operations = 0; struck; operations++) {
        snapshot_restore(start);
        GdRequests requests = open_phones();
        GdGame *game = gd_session_game(requests.session);
        g_assert_true(gd_game_save_as(game, test_path("moved.guidon"), NULL));
        disk_arm(DISK_FULL, operations, snapshot_root());
        gd_phone_book_follow(requests.book, NULL);
        struck = disk_disarm();
        g_assert_true(gd_phone_book_follow(requests.book, NULL));
        assert_is_done_once(&requests, commands, code);
        close_phones(&requests);
    }
}

void add_phone_tests(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *path = g_strconcat("/writers/phones/", commands[i].name, NULL);
        test_add_with(path, &commands[i], test_command);
    }
    test_add("/writers/phones/book-follows", test_book_follows);
}
