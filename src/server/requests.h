/* What becomes of a player's commands. An order is done at once. Anything else is a request, which
 * waits for the GM unless he has let it through. Each command is kept in the phone book under its
 * id, so that sending it again does nothing twice. */
#pragma once

#include "phone-book.h"
#include "phone-command.h"
#include "session.h"

/* A player's procedure for a message: `text`, and `to` unless it is for the GM. */
#define GD_MESSAGE_PROCEDURE GD_BUILT_IN "message"

typedef enum {
    GD_REQUEST_WAITING,
    GD_REQUEST_DONE,
    GD_REQUEST_REFUSED,
    GD_REQUEST_FAILED, /* a file is at fault, and it may be sent again */
} GdRequestState;

typedef struct {
    char *number; /* in the book */
    char *id, *player, *moment;
    GdCall *call; /* a message is the GM's `note` or `send` by now */
    GdRequestState state;
    char *reason; /* a text, or NULL */
} GdRequest;

void gd_request_free(GdRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdRequest, gd_request_free)
const char *gd_request_state_name(GdRequestState state);
gboolean gd_request_is_message(const GdRules *rules, const GdRequest *request);
gboolean gd_request_is_for_gm(const GdRules *rules, const GdRequest *request);

/* All borrowed. */
typedef struct {
    GdSession *session;
    GdPhoneBook *book;
    const char *const *trusted; /* ids of players and procedures besides the book's, or NULL */
    gboolean under_way;         /* a command is in the game's hands just now */
} GdRequests;

/* The battle, turn and phase, as one word. */
char *gd_moment(const GdState *state);
/* Settles a command that was under way when the program last ended, or when a file failed. */
gboolean gd_requests_recover(GdRequests *self, GError **error);
/* The command has an id and a call. Never NULL. */
GdRequest *gd_requests_take(GdRequests *self, const char *player, const GdPhoneCommand *command);
void gd_requests_withdraw(GdRequests *self, const char *player, const char *id);
/* Recovers, and refuses those that the game has moved past. TRUE if there were any. */
gboolean gd_requests_review(GdRequests *self);

/* These give arrays that own their GdRequests: all that wait, oldest first, and a player's last
 * few, newest first. */
GPtrArray *gd_requests_waiting(GdRequests *self);
GPtrArray *gd_requests_of(GdRequests *self, const char *player);

/* Does it in the player's name, as `call`, which is the request's with the GM's `ask_` flags.
 * Unless the outcome is done, nothing has changed and the request still waits. */
GdOutcome *gd_requests_accept(GdRequests *self, const GdRequest *request, const GdCall *call);
/* For one that the GM has done himself, or declines. `reason` is a text, or NULL. */
gboolean gd_requests_close(GdRequests *self, const char *number, GdRequestState state,
                           const char *reason, GError **error);

/* Whose requests, and which, need no asking. */
typedef enum { GD_TRUST_PLAYER, GD_TRUST_PROCEDURE } GdTrust;

gboolean gd_requests_trusts(GdRequests *self, GdTrust kind, const char *id);
gboolean gd_requests_trust(GdRequests *self, GdTrust kind, const char *id, gboolean on,
                           GError **error);
