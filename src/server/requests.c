/* The game and the book are two files, so a command cannot be stored in both at once. The book is
 * told first after which entry the command begins. If the program ends there, the journal says
 * whether it was done: only this server acts in a player's name, and one command at a time. */
#include "requests.h"

#include "identity.h"
#include "players.h"

#define MAX_WAITING 10 /* for each player */
#define SELECT "SELECT number, id, player, moment, call, state, reason FROM command "

static const char *const state_names[] = {"waiting", "done", "refused", "failed", NULL};

const char *gd_request_state_name(GdRequestState state)
{
    return state_names[state];
}

void gd_request_free(GdRequest *request)
{
    if (!request)
        return;
    g_free(request->number);
    g_free(request->id);
    g_free(request->player);
    g_free(request->moment);
    g_free(request->reason);
    g_clear_pointer(&request->call, gd_call_free);
    g_free(request);
}

gboolean gd_request_is_for_gm(const GdRules *rules, const GdRequest *request)
{
    return g_str_equal(request->call->procedure, gd_rules_builtin(rules, "note"));
}

gboolean gd_request_is_message(const GdRules *rules, const GdRequest *request)
{
    return gd_request_is_for_gm(rules, request) ||
           g_str_equal(request->call->procedure, gd_rules_builtin(rules, "send"));
}

static GdGame *game_of(GdRequests *self)
{
    return gd_session_game(self->session);
}

char *gd_moment(const GdState *state)
{
    const GdThing *game = gd_state_game(state);
    const char *phase = gd_get_text(game, FACT_PHASE);
    return g_strdup_printf("%d.%d.%s", gd_get_int(game, FACT_BATTLE), gd_get_int(game, FACT_TURN),
                           phase ? phase : "");
}

/* Takes rows of SELECT, which may be NULL. */
static GPtrArray *read_requests(GPtrArray *taken)
{
    g_autoptr(GPtrArray) rows = taken;
    GPtrArray *requests = g_ptr_array_new_with_free_func((GDestroyNotify)gd_request_free);
    GD_EACH (char *, row, rows) {
        GdCall *call = gd_call_parse(row[4], NULL);
        GdRequest *request = g_new(GdRequest, 1);
        *request = (GdRequest){g_strdup(row[0]),
                               g_strdup(row[1]),
                               g_strdup(row[2]),
                               g_strdup(row[3]),
                               call ? call : gd_call_new(""),
                               GD_REQUEST_WAITING,
                               *row[6] ? g_strdup(row[6]) : NULL};
        while (request->state < GD_REQUEST_FAILED &&
               !g_str_equal(state_names[request->state], row[5]))
            request->state++;
        g_ptr_array_add(requests, request);
    }
    return requests;
}

static gboolean succeeded(GPtrArray *rows)
{
    if (rows)
        g_ptr_array_unref(rows);
    return rows != NULL;
}

GPtrArray *gd_requests_waiting(GdRequests *self)
{
    return read_requests(
        gd_phone_book_query(self->book, NULL, SELECT "WHERE state = 'waiting' ORDER BY number"));
}

GPtrArray *gd_requests_of(GdRequests *self, const char *player)
{
    g_autofree char *holder = gd_game_identify(game_of(self), player, NULL);
    return read_requests(gd_phone_book_query(
        self->book, NULL,
        SELECT "WHERE holder = ? AND asked ORDER BY state = 'waiting' DESC, number DESC "
               "LIMIT " G_STRINGIFY(MAX_WAITING),
        holder));
}

gboolean gd_requests_close(GdRequests *self, const char *number, GdRequestState state,
                           const char *reason, GError **error)
{
    return succeeded(gd_phone_book_query(
        self->book, error, "UPDATE command SET state = ?, reason = ? WHERE number = ?",
        state_names[state], reason, number));
}

void gd_requests_withdraw(GdRequests *self, const char *player, const char *id)
{
    g_autofree char *reason = gd_msg("You took it back.");
    g_autoptr(GPtrArray) requests = gd_requests_of(self, player);
    GD_EACH (GdRequest, request, requests) {
        if (request->state == GD_REQUEST_WAITING && g_str_equal(request->id, id))
            gd_requests_close(self, request->number, GD_REQUEST_REFUSED, reason, NULL);
    }
}

/* One that was not done waits again, or is forgotten if it never waited. */
static gboolean settle(GdRequests *self, const char *number, gboolean done, GError **error)
{
    if (done)
        return gd_requests_close(self, number, GD_REQUEST_DONE, NULL, error);
    return succeeded(gd_phone_book_query(
               self->book, error, "DELETE FROM command WHERE number = ? AND NOT asked", number)) &&
           gd_requests_close(self, number, GD_REQUEST_WAITING, NULL, error);
}

/* Returns how many were settled, or -1. */
static int recover(GdRequests *self, GError **error)
{
    if (self->under_way)
        return 0;
    g_autoptr(GPtrArray) rows = gd_phone_book_query(
        self->book, error, "SELECT number, player, begun_after FROM command WHERE state = 'begun'");
    if (rows && rows->len > 0) {
        self->under_way = TRUE;
        gd_session_refresh(self->session);
        self->under_way = FALSE;
    }
    GD_EACH (char *, row, rows) {
        GdSpan since = {.turn = GD_ANY_TURN, .after = g_ascii_strtoll(row[2], NULL, 10)};
        g_autoptr(GPtrArray) entries = gd_game_journal(game_of(self), since, error);
        gboolean done = FALSE;
        GD_EACH (GdEntry, entry, entries)
            done = done || g_strcmp0(entry->actor, row[1]) == 0;
        if (!entries || !settle(self, row[0], done, error))
            return -1;
    }
    return rows ? (int)rows->len : -1;
}

gboolean gd_requests_recover(GdRequests *self, GError **error)
{
    return recover(self, error) >= 0;
}

typedef GdOutcome *(*Doer)(GdSession *session, const char *player, const GdCall *call);

/* A commit that failed at its very end may be in the file, so then only the journal can say. */
static GdOutcome *carry_out(GdRequests *self, const GdRequest *request, Doer doer,
                            const GdCall *call)
{
    self->under_way = TRUE;
    GdOutcome *outcome = doer(self->session, request->player, call);
    self->under_way = FALSE;
    if (outcome->verdict != GD_DONE && gd_game_fault(game_of(self)))
        recover(self, NULL);
    else
        settle(self, request->number, outcome->verdict == GD_DONE, NULL);
    return outcome;
}

static char *revision_of(GdRequests *self)
{
    return g_strdup_printf("%" G_GINT64_FORMAT, gd_game_revision(game_of(self)));
}

GdOutcome *gd_requests_accept(GdRequests *self, const GdRequest *request, const GdCall *call)
{
    g_autoptr(GError) error = NULL;
    if (!gd_requests_recover(self, &error))
        return gd_outcome_refusal(error->message);
    g_autofree char *revision = revision_of(self);
    g_autoptr(GPtrArray) begun =
        gd_phone_book_query(self->book, &error,
                            "UPDATE command SET state = 'begun', begun_after = ? "
                            "WHERE number = ? AND state = 'waiting' RETURNING number",
                            revision, request->number);
    if (!begun || begun->len == 0)
        return gd_outcome_refusal(error ? error->message : _("That request is no longer waiting."));
    return carry_out(self, request, gd_session_grant, call);
}

static char *trust_setting(GdRequests *self, GdTrust kind, const char *id)
{
    gboolean is_player = kind == GD_TRUST_PLAYER;
    g_autofree char *whose = gd_game_identify(game_of(self), is_player ? id : "game", NULL);
    return g_strconcat("trust ", is_player ? "" : id, " ", whose, NULL);
}

gboolean gd_requests_trusts(GdRequests *self, GdTrust kind, const char *id)
{
    if (self->trusted && g_strv_contains(self->trusted, id))
        return TRUE;
    g_autofree char *setting = trust_setting(self, kind, id);
    g_autofree char *value = gd_phone_book_get(self->book, setting);
    return value != NULL;
}

gboolean gd_requests_trust(GdRequests *self, GdTrust kind, const char *id, gboolean on,
                           GError **error)
{
    g_autofree char *setting = trust_setting(self, kind, id);
    return gd_phone_book_set(self->book, setting, on ? "yes" : NULL, error);
}

/* The GM's own procedure that carries a player's message, with nothing of his but the words. */
static GdCall *message_call(const GdView *view, const GdCall *asked, char **objection)
{
    const char *to = gd_call_get(asked, "to"), *typed = gd_call_get(asked, "text");
    g_autofree char *words = g_strstrip(g_strdup(typed ? typed : ""));
    const GdThing *reader = to ? gd_state_find(view->state, to) : NULL;
    if (!*words) {
        *objection = gd_msg("The message is empty.");
        return NULL;
    }
    if (to && (!reader || reader->kind != GD_KIND_PLAYER || reader == view->viewer ||
               gd_thing_side(reader) != gd_thing_side(view->viewer))) {
        *objection = gd_msg("A courier rides only to another player on your side.");
        return NULL;
    }
    GdCall *call = gd_call_new(gd_rules_builtin(view->rules, to ? "send" : "note"));
    gd_call_set(call, "text", words);
    gd_call_set(call, "to", to);
    gd_call_set(call, to ? "from" : "for", view->viewer->id);
    return call;
}

/* Why the game has left a request behind, or NULL. */
static char *lateness(const GdView *view, const GdRequest *request)
{
    g_autofree char *now = gd_moment(view->state);
    if (!request->moment || g_str_equal(now, request->moment))
        return NULL;
    return gd_msg("The game has moved on to another phase.");
}

static char *objection_now(GdRequests *self, const GdRequest *request)
{
    g_autoptr(GdView) view = gd_player_view(game_of(self), request->player);
    if (!view)
        return gd_msg("You are not a player in this game.");
    if (gd_request_is_message(view->rules, request))
        return NULL;
    char *objection = lateness(view, request);
    if (!objection) {
        G_GNUC_UNUSED g_autoptr(GdCall) vetted = gd_player_vet(view, request->call, &objection);
    }
    return objection;
}

gboolean gd_requests_review(GdRequests *self)
{
    gboolean any = recover(self, NULL) > 0;
    g_autoptr(GPtrArray) waiting = gd_requests_waiting(self);
    GD_EACH (GdRequest, request, waiting) {
        g_autofree char *objection = objection_now(self, request);
        if (objection)
            any |= gd_requests_close(self, request->number, GD_REQUEST_REFUSED, objection, NULL);
    }
    return any;
}

/* Takes the reason. */
static void turn_down(GdRequest *request, GdRequestState state, char *reason)
{
    request->state = state;
    request->reason = reason;
}

static void fail(GdRequest *request)
{
    turn_down(request, GD_REQUEST_FAILED,
              gd_msg("Guidon cannot write to its files. Tell the game master."));
}

static gboolean write_down(GdRequests *self, const GdView *view, GdRequest *request, gboolean asked)
{
    g_autofree char *holder = gd_game_identify(game_of(self), request->player, NULL);
    g_autofree char *line = gd_call_to_line(request->call), *now = gd_moment(view->state);
    g_autofree char *revision = revision_of(self);
    g_autoptr(GPtrArray) rows = gd_phone_book_query(
        self->book, NULL,
        "INSERT INTO command (holder, id, player, call, moment, asked, state, begun_after) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
        holder, request->id, request->player, line, now, asked ? "1" : "0",
        asked ? "waiting" : "begun", revision);
    if (rows)
        request->number = g_strdup(((GStrv)rows->pdata[0])[0]);
    else
        fail(request);
    return rows != NULL;
}

static void give_order(GdRequests *self, const GdView *view, GdRequest *request)
{
    /* Tried first, so that a refusal costs no writing. */
    g_autoptr(GdOutcome) tried = gd_player_try(game_of(self), request->player, request->call);
    if (tried->verdict != GD_DONE) {
        turn_down(request, GD_REQUEST_REFUSED, g_strdup(tried->message));
        return;
    }
    if (!write_down(self, view, request, FALSE))
        return;
    g_autoptr(GdOutcome) outcome = carry_out(self, request, gd_session_submit, request->call);
    if (outcome->verdict == GD_DONE)
        request->state = GD_REQUEST_DONE;
    else if (gd_game_fault(game_of(self)))
        fail(request);
    else
        turn_down(request, GD_REQUEST_REFUSED, g_strdup(outcome->message));
}

static gboolean needs_no_asking(GdRequests *self, const GdView *view, const GdRequest *request)
{
    if (gd_request_is_for_gm(view->rules, request))
        return FALSE;
    if (!gd_request_is_message(view->rules, request) &&
        gd_player_involves_friends(view, request->call))
        return FALSE;
    return gd_requests_trusts(self, GD_TRUST_PLAYER, request->player) ||
           gd_requests_trusts(self, GD_TRUST_PROCEDURE, request->call->procedure);
}

static gboolean has_too_many_waiting(GdRequests *self, const char *player)
{
    g_autoptr(GPtrArray) requests = gd_requests_of(self, player);
    return requests->len == MAX_WAITING &&
           ((GdRequest *)requests->pdata[MAX_WAITING - 1])->state == GD_REQUEST_WAITING;
}

static void ask(GdRequests *self, const GdView *view, GdRequest *request)
{
    g_autoptr(GdCall) asked = g_steal_pointer(&request->call);
    char *objection = NULL;
    if (has_too_many_waiting(self, request->player))
        objection = gd_msg("The game master has %d requests of yours already.", MAX_WAITING);
    else if (g_str_equal(asked->procedure, GD_MESSAGE_PROCEDURE))
        request->call = message_call(view, asked, &objection);
    else
        request->call = gd_player_vet(view, asked, &objection);
    if (!request->call) {
        turn_down(request, GD_REQUEST_REFUSED, objection);
        return;
    }
    if (!write_down(self, view, request, TRUE) || !needs_no_asking(self, view, request))
        return;

    /* A question, a warning or a refusal is still for the GM, and the request then waits. */
    g_autoptr(GdCall) call = gd_call_copy(request->call);
    call->ask_answers = TRUE;
    g_autoptr(GdOutcome) outcome = gd_requests_accept(self, request, call);
    if (outcome->verdict == GD_DONE)
        request->state = GD_REQUEST_DONE;
}

GdRequest *gd_requests_take(GdRequests *self, const char *player, const GdPhoneCommand *command)
{
    g_return_val_if_fail(command->id && command->call, NULL);
    g_autoptr(GdRequest) request = g_new(GdRequest, 1);
    *request = (GdRequest){NULL, g_strdup(command->id), g_strdup(player), g_strdup(command->moment),
                           gd_call_copy(command->call)};
    g_autofree char *holder = gd_game_identify(game_of(self), player, NULL);
    GPtrArray *rows = NULL;
    if (holder && gd_requests_recover(self, NULL))
        rows = gd_phone_book_query(self->book, NULL, SELECT "WHERE holder = ? AND id = ?", holder,
                                   command->id);
    if (!rows) {
        fail(request);
        return g_steal_pointer(&request);
    }
    g_autoptr(GPtrArray) earlier = read_requests(rows);
    if (earlier->len > 0)
        return g_ptr_array_steal_index(earlier, 0);

    g_autoptr(GdView) view = gd_player_view(game_of(self), player);
    if (!view) {
        turn_down(request, GD_REQUEST_REFUSED, gd_msg("You are not a player in this game."));
        return g_steal_pointer(&request);
    }
    char *late = lateness(view, request);
    if (late)
        turn_down(request, GD_REQUEST_REFUSED, late);
    else if (gd_call_is_order(view->rules, request->call))
        give_order(self, view, request);
    else
        ask(self, view, request);
    return g_steal_pointer(&request);
}
