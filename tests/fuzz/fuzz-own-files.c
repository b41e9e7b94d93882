/* The files that Guidon keeps for itself, as a crash or a text editor may have left them. */
#include "book.h"
#include "files.h"
#include "fuzz.h"
#include "page.h"
#include "pictures.h"
#include "play/kept-list.h"
#include "players.h"
#include "preferences.h"
#include "support.h"

#include <glib/gstdio.h>

/* A copy of the furnished game, in a file. */
static GdSession *session_in_a_file(void)
{
    static GdSession *session;
    const char *path = test_path("served.guidon");
    if (session && g_str_equal(gd_game_path(gd_session_game(session)), path))
        return session;
    g_clear_object(&session);
    g_assert_true(gd_game_save_copy(fuzz_furnished_game(), path, NULL));
    return session = gd_session_new(gd_game_open(path, NULL), GD_ACTOR_WINDOW);
}

/* The game's file in a folder where files are named by a hash of its path. */
static char *file_beside_game(const char *folder_name)
{
    g_autofree char *folder = gd_user_folder(folder_name);
    g_autofree char *name = g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, gd_game_path(gd_session_game(session_in_a_file())), -1);
    return g_build_filename(folder, name, NULL);
}

static const char *first_player(GdGame *game)
{
    return ((GdThing *)gd_state_all(gd_game_state(game), GD_KIND_PLAYER)->pdata[0])->id;
}

/* The phone book */

static gboolean run_phone_book(const uint8_t *data, size_t size)
{
    GdGame *game = gd_session_game(session_in_a_file());
    g_autofree char *path = file_beside_game("phones");
    fuzz_write(path, data, size);
    g_autoptr(GdPhoneBook) book = gd_phone_book_open(game, NULL);
    GdRequests requests = {session_in_a_file(), book};
    if (!book || !gd_requests_recover(&requests, NULL))
        return FALSE;
    g_free(gd_phone_link(game, first_player(game)));
    gd_requests_review(&requests);
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GPtrArray) waiting = gd_requests_waiting(&requests);
    GD_EACH (GdRequest, request, waiting)
        g_free(gd_request_describe(view, request));
    if (fuzz_one_in(4, data, size)) {
        g_autoptr(GdView) own = gd_player_view(game, first_player(game));
        g_autoptr(JsonBuilder) json = gd_json_new();
        gd_page_describe(json, own, &requests);
    }
    return waiting->len > 0;
}

static void seed_phone_book(GPtrArray *seeds)
{
    static const char *const lines[] = {GD_MESSAGE_PROCEDURE " text=Help", "move unit=a1",
                                        "fire unit=a1 target=np1 range=30 --dice 3,4"};
    GdGame *game = gd_session_game(session_in_a_file());
    GdRequests requests = {session_in_a_file(), gd_phone_book_open(game, NULL)};
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GdCall) call = gd_call_parse(lines[i], NULL);
        GdPhoneCommand command = {(char *)lines[i], .call = call};
        gd_request_free(gd_requests_take(&requests, first_player(game), &command));
    }
    gd_phone_book_set(requests.book, GD_PHONES_SERVED_BY, GD_ACTOR_WINDOW, NULL);
    gd_phone_book_set(requests.book, GD_PHONES_ADDRESS, "127.0.0.1", NULL);
    gd_phone_book_set(requests.book, GD_PHONES_PORT, "8080", NULL);
    g_free(gd_phone_book_code(requests.book, first_player(game), NULL));
    /* The mutator's database in memory cannot have a write-ahead log. */
    g_ptr_array_unref(gd_phone_book_query(requests.book, NULL, "PRAGMA journal_mode = DELETE"));
    gd_phone_book_free(requests.book);
    g_autofree char *path = file_beside_game("phones");
    g_ptr_array_add(seeds, gd_file_read(path, NULL));
}

const FuzzTarget fuzz_phone_book = {"phone-book", run_phone_book, seed_phone_book,
                                    fuzz_mutate_rows};

/* Preferences, a list of actions that was not yet resolved, and a book's values */

static const GdRules *rules_with_a_book(void)
{
    guint pick = 0;
    while (!gd_pack_book_id(gd_game_rules(fuzz_standing_game(pick))))
        pick++;
    return gd_game_rules(fuzz_standing_game(pick));
}

static gboolean read_preferences(const uint8_t *data, size_t size)
{
    g_autofree char *path =
        g_build_filename(g_get_user_config_dir(), "guidon", "preferences.ini", NULL);
    fuzz_write(path, data, size);
    gd_preference_set("tape", "cm"); /* which reads the file again */
    g_autofree char *tape = gd_preference_get("tape");
    g_assert_cmpstr(tape, ==, "cm");
    g_strfreev(gd_preference_get_list("recent-games"));
    return gd_preference_is_on(GD_PREFER_REAL_DICE);
}

static gboolean read_list(const uint8_t *data, size_t size)
{
    g_autofree char *path = file_beside_game("lists");
    fuzz_write(path, data, size);
    g_autoptr(GPtrArray) calls = g_ptr_array_new_with_free_func((GDestroyNotify)gd_call_free);
    gd_kept_list_load(gd_session_game(session_in_a_file()), calls);
    return calls->len > 0;
}

static gboolean run_own_files(const uint8_t *data, size_t size)
{
    if (size == 0 || data[0] != '<')
        return read_preferences(data, size) + read_list(data, size) > 0;
    int values = gd_book_import(rules_with_a_book(), fuzz_write(NULL, data, size), NULL);
    g_autofree char *folder = gd_user_folder("books");
    g_autofree char *kept =
        g_strdup_printf("%s/%s.xml", folder, gd_pack_book_id(rules_with_a_book()));
    g_unlink(kept);
    return values > 0;
}

static void seed_own_files(GPtrArray *seeds)
{
    fuzz_seed_text(seeds, "# Mine\n[Guidon]\nreal-dice=true\ntape=in\n"
                          "recent-games=file:///a.guidon 3 on Big Hole\\; 1877;\n");
    fuzz_seed_text(seeds, "[List]\nrevision=1\nactions=fire unit=a1 target=np1 range=30;next;\n");
    g_autoptr(GPtrArray) cells = gd_pack_book_cells(rules_with_a_book());
    const GdBookCell *cell = cells->pdata[0];
    fuzz_seed_text(seeds, "<book-values book='%s'><value of='%s' is='%s'/></book-values>",
                   gd_pack_book_id(rules_with_a_book()), cell->key, cell->house);
}

const FuzzTarget fuzz_own_files = {"own-files", run_own_files, seed_own_files};

/* A picture, from the GM's file or from a stranger's game */

static gboolean run_picture(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    int width = 0, height = 0;
    /* A few bytes can stand for millions of pixels, which only take long. */
    if (gd_picture_measure(bytes, &width, &height) && MAX(width, height) > 300 &&
        MAX(width, height) < 20000)
        return FALSE;
    GdPixels pixels;
    if (gd_picture_decode(bytes, &pixels, NULL))
        g_bytes_unref(pixels.rgb);
    g_free(gd_picture_address(bytes));
    g_autoptr(GBytes) kept = gd_picture_read(fuzz_write(NULL, data, size), NULL);
    if (!kept)
        return FALSE;
    g_assert_true(gd_picture_decode(kept, &pixels, NULL));
    g_bytes_unref(pixels.rgb);
    return TRUE;
}

static void seed_picture(GPtrArray *seeds)
{
    fuzz_seed_files(seeds, "tests/fuzz/seeds/picture", "");
}

const FuzzTarget fuzz_picture = {"picture", run_picture, seed_picture};
