#include "server.h"

#include "describe.h"
#include "http.h"
#include "page.h"
#include "phone-language.h"
#include "pictures.h"
#include "players.h"

#include <microhttpd.h>

#define FIRST_PORT 8765

struct _GdServer {
    GObject parent;
    GdRequests requests; /* whose session and book it holds */
    GdHttp *http;
    GHashTable *codes;   /* by viewer */
    GHashTable *answers; /* see answer_again() */
    guint review;
    gboolean has_window;
};

G_DEFINE_FINAL_TYPE(GdServer, gd_server, G_TYPE_OBJECT)

enum { REQUESTS, TROUBLE, N_SIGNALS };
static guint signals[N_SIGNALS];

static GdGame *game_of(GdServer *self)
{
    return gd_session_game(self->requests.session);
}

static gboolean add_code(GdServer *self, const char *viewer, GError **error)
{
    char *code = gd_phone_book_code(self->requests.book, viewer, error);
    if (code)
        g_hash_table_insert(self->codes, g_strdup(viewer), code);
    return code != NULL;
}

/* After a failure, those whose codes could not be checked are shut out. */
static gboolean admit_players(GdServer *self, GError **error)
{
    g_hash_table_remove_all(self->codes);
    gboolean whole =
        gd_phone_book_follow(self->requests.book, error) && add_code(self, GD_PHONES_PUBLIC, error);
    GD_EACH (GdThing, player, gd_state_all(gd_game_state(game_of(self)), GD_KIND_PLAYER))
        whole = whole && add_code(self, player->id, error);
    gd_switchboard_admit(gd_http_switchboard(self->http), self->codes);
    return whole;
}

void gd_server_requests_changed(GdServer *self)
{
    gd_switchboard_forget(gd_http_switchboard(self->http));
    g_signal_emit(self, signals[REQUESTS], 0);
}

static gboolean review_requests(gpointer data)
{
    GdServer *self = data;
    self->review = 0;
    if (gd_requests_review(&self->requests))
        gd_server_requests_changed(self);
    return G_SOURCE_REMOVE;
}

static gboolean may_change_players(GdServer *self, GHashTable *things)
{
    const GPtrArray *players = gd_state_all(gd_game_state(game_of(self)), GD_KIND_PLAYER);
    if (!things || players->len + 1 != g_hash_table_size(self->codes))
        return TRUE;
    GD_EACH (GdThing, player, players) {
        if (g_hash_table_contains(things, player->id))
            return TRUE;
    }
    return FALSE;
}

/* The GM is waiting for his screen, so all that can wait does. */
static void on_changed(GdServer *self, GHashTable *things)
{
    gd_switchboard_forget(gd_http_switchboard(self->http));
    g_hash_table_remove_all(self->answers);
    if (self->has_window)
        gd_switchboard_pause(gd_http_switchboard(self->http));
    g_autoptr(GError) error = NULL;
    if (may_change_players(self, things) && !admit_players(self, &error))
        g_signal_emit(self, signals[TROUBLE], 0, error->message);
    if (!self->review)
        self->review = g_idle_add(review_requests, self);
}

static GdLetter *reply_to_request(const GdRequest *request)
{
    g_autofree char *reason = gd_text_render(request->reason);
    if (request->state == GD_REQUEST_REFUSED)
        return gd_letter_problem(MHD_HTTP_CONFLICT, reason);
    if (request->state == GD_REQUEST_FAILED)
        return gd_letter_problem(MHD_HTTP_SERVICE_UNAVAILABLE, reason);
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_string(json, "state", gd_request_state_name(request->state));
    return gd_letter_new(request->state == GD_REQUEST_DONE ? MHD_HTTP_OK : MHD_HTTP_ACCEPTED, json);
}

/* The window repaints from within these, so they run in the GM's language. */
static GdLetter *answer_command(GdServer *self, const GdJob *job, const GdPhoneCommand *command)
{
    g_autoptr(GdRequest) request = NULL;
    if (job->route == GD_ROUTE_WITHDRAW)
        gd_requests_withdraw(&self->requests, job->viewer, command->id);
    else
        request = gd_requests_take(&self->requests, job->viewer, command);
    if (!request || request->number)
        gd_server_requests_changed(self);
    G_GNUC_UNUSED g_autoptr(GdLanguage) language = gd_language_enter(job->language);
    g_autoptr(JsonBuilder) empty = gd_json_new();
    return request ? reply_to_request(request) : gd_letter_new(MHD_HTTP_OK, empty);
}

static GdLetter *answer_with_picture(const GdView *view, const char *name)
{
    g_autoptr(GBytes) file = gd_page_picture(view, name);
    const char *type = file ? gd_picture_type(file) : NULL;
    if (!type)
        return gd_letter_new(MHD_HTTP_NOT_FOUND, NULL);
    GdLetter *letter = gd_letter_new(MHD_HTTP_OK, NULL);
    letter->type = type;
    letter->body = g_steal_pointer(&file);
    return letter;
}

static GdLetter *answer_question(GdServer *self, const GdJob *job, const GdCall *call)
{
    gboolean is_public = g_str_equal(job->viewer, GD_PHONES_PUBLIC);
    g_autoptr(GdView) view = is_public ? gd_view_new(game_of(self), GD_VIEWER_PUBLIC, NULL)
                                       : gd_player_view(game_of(self), job->viewer);
    if (!view)
        return gd_letter_new(MHD_HTTP_NOT_FOUND, NULL);
    if (job->route == GD_ROUTE_PICTURE)
        return answer_with_picture(view, job->name);

    /* `state` is for scripts, and reads as the command line prints it. */
    G_GNUC_UNUSED g_autoptr(GdLanguage) language =
        gd_language_enter(job->route == GD_ROUTE_STATE ? NULL : job->language);
    g_autoptr(JsonBuilder) json = gd_json_new();
    if (job->route == GD_ROUTE_STATE)
        gd_json_view(json, view);
    else if (job->route == GD_ROUTE_REFERENCE)
        gd_page_reference(json, view);
    else if (job->route == GD_ROUTE_PAGE && !gd_page_describe(json, view, &self->requests))
        return gd_letter_new(MHD_HTTP_SERVICE_UNAVAILABLE, NULL);
    else if (job->route == GD_ROUTE_FORM && !gd_page_form(json, view, call))
        return gd_letter_problem(MHD_HTTP_CONFLICT, _("Only the game master can do that."));
    return gd_letter_new(MHD_HTTP_OK, json);
}

/* The state, the reference and pictures are large, so each is made once for a change however often
 * it is asked for. Unlike a page, they are given only after a look for other programs' changes. */
static GdLetter *answer_again(GdServer *self, const GdJob *job)
{
    gboolean translated = job->route == GD_ROUTE_REFERENCE && job->language;
    g_autofree char *key =
        g_strjoin(" ", job->viewer, translated ? job->language : "", job->name, NULL);
    GdLetter *kept = g_hash_table_lookup(self->answers, key);
    if (kept)
        return gd_letter_ref(kept);
    GdLetter *letter = answer_question(self, job, NULL);
    if (letter->status == MHD_HTTP_OK)
        g_hash_table_insert(self->answers, g_steal_pointer(&key), gd_letter_ref(letter));
    return letter;
}

static GdPhoneCommand *read_command(const GdJob *job, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GdLanguage) language = gd_language_enter(job->language);
    g_autoptr(GdPhoneCommand) command =
        gd_phone_command_parse(job->body->str, job->body->len, error);
    if (!command)
        return NULL;
    gboolean lacks_id = !command->id && job->route != GD_ROUTE_FORM;
    if (lacks_id || (!command->call && job->route != GD_ROUTE_WITHDRAW)) {
        gd_fail(error, _("The command has no “%s”."), lacks_id ? "id" : "procedure");
        return NULL;
    }
    return g_steal_pointer(&command);
}

static GdLetter *answer(const GdJob *job, gpointer data)
{
    GdServer *self = data;
    g_autofree char *code = g_strdup(g_hash_table_lookup(self->codes, job->viewer));
    gd_session_refresh(self->requests.session);
    if (g_strcmp0(code, g_hash_table_lookup(self->codes, job->viewer)) != 0)
        return gd_letter_new(MHD_HTTP_NOT_FOUND, NULL); /* another program has just removed him */
    if (self->review) {
        g_source_remove(self->review);
        review_requests(self);
    }
    if (job->route == GD_ROUTE_STATE || job->route == GD_ROUTE_REFERENCE ||
        job->route == GD_ROUTE_PICTURE)
        return answer_again(self, job);
    if (job->route == GD_ROUTE_PAGE)
        return answer_question(self, job, NULL);
    if (g_str_equal(job->viewer, GD_PHONES_PUBLIC))
        return gd_letter_new(MHD_HTTP_FORBIDDEN, NULL);

    g_autoptr(GError) error = NULL;
    g_autoptr(GdPhoneCommand) command = read_command(job, &error);
    if (!command)
        return gd_letter_problem(MHD_HTTP_BAD_REQUEST, error->message);
    if (job->route == GD_ROUTE_FORM)
        return answer_question(self, job, command->call);
    return answer_command(self, job, command);
}

static char *port_of(GdServer *self)
{
    return g_strdup_printf("%d", gd_http_port(self->http));
}

static gboolean start_listening(GdServer *self, const char *address, int port, GError **error)
{
    if (port != GD_USUAL_PORT) {
        self->http = gd_http_start(address, port, answer, self, error);
        return self->http != NULL;
    }
    g_autofree char *last = gd_phone_book_get(self->requests.book, GD_PHONES_PORT);
    guint64 usual = FIRST_PORT;
    if (last)
        g_ascii_string_to_unsigned(last, 10, 1, G_MAXUINT16, &usual, NULL);
    /* Once codes may have been printed with a port, no other will do. */
    return start_listening(self, address, (int)usual, last ? error : NULL) ||
           (!last && start_listening(self, address, 0, error));
}

GdServer *gd_server_new(GdSession *session, const char *host, const char *address, int port,
                        GError **error)
{
    g_return_val_if_fail(GD_IS_SESSION(session) && host && address, NULL);
    g_autoptr(GdServer) self = g_object_new(GD_TYPE_SERVER, NULL);
    self->has_window = g_str_equal(host, GD_ACTOR_WINDOW);
    GdPhoneBook *book = gd_phone_book_open(gd_session_game(session), error);
    self->requests = (GdRequests){g_object_ref(session), book};
    if (!book || !gd_phone_book_claim(book, error) ||
        !gd_requests_recover(&self->requests, error) ||
        !start_listening(self, address, port, error) || !admit_players(self, error))
        return NULL;

    g_autofree char *taken = port_of(self);
    if (!gd_phone_book_set(book, GD_PHONES_ADDRESS, gd_server_address(self), error) ||
        !gd_phone_book_set(book, GD_PHONES_PORT, taken, error) ||
        !gd_phone_book_set(book, GD_PHONES_SERVED_BY, host, error))
        return NULL;
    gd_requests_review(&self->requests);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return g_steal_pointer(&self);
}

const char *gd_server_address(GdServer *self)
{
    return gd_http_address(self->http);
}

char *gd_server_url(GdServer *self, const char *viewer)
{
    const char *code = g_hash_table_lookup(self->codes, viewer);
    g_autofree char *port = port_of(self);
    return code ? gd_phone_url(gd_server_address(self), port, code) : NULL;
}

int gd_server_silence(GdServer *self, const char *viewer)
{
    const char *code = g_hash_table_lookup(self->codes, viewer);
    gint64 heard = code ? gd_switchboard_last_heard(gd_http_switchboard(self->http), code) : 0;
    return heard ? (int)((g_get_monotonic_time() - heard) / G_USEC_PER_SEC) : -1;
}

gboolean gd_server_cancel_code(GdServer *self, const char *viewer, GError **error)
{
    return gd_phone_book_cancel(self->requests.book, viewer, error) && admit_players(self, error);
}

GdRequests *gd_server_requests(GdServer *self)
{
    return &self->requests;
}

static void gd_server_finalize(GObject *object)
{
    GdServer *self = GD_SERVER(object);
    g_clear_pointer(&self->http, gd_http_stop);
    g_clear_handle_id(&self->review, g_source_remove);
    g_hash_table_unref(self->codes);
    g_hash_table_unref(self->answers);
    gd_phone_book_free(self->requests.book);
    g_object_unref(self->requests.session);
    G_OBJECT_CLASS(gd_server_parent_class)->finalize(object);
}

static void gd_server_class_init(GdServerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gd_server_finalize;
    signals[REQUESTS] = g_signal_new("requests", GD_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
    signals[TROUBLE] = g_signal_new("trouble", GD_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void gd_server_init(GdServer *self)
{
    self->answers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)gd_letter_unref);
    self->codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}
