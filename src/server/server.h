/* Serves one session to the players' phones. It needs the default main loop to be running.
 *
 * Signals, each with the server first and the user data last:
 *   "requests" ()                     those that wait for the GM may have changed
 *   "trouble"  (const char *message)  the codes could not be kept */
#pragma once

#include "requests.h"

/* In place of a port: the one that this game was last served on. */
#define GD_USUAL_PORT (-1)

#define GD_TYPE_SERVER (gd_server_get_type())
G_DECLARE_FINAL_TYPE(GdServer, gd_server, GD, SERVER, GObject)

/* Listens until its last reference goes. Port 0 takes a free one. `host` is the GM's actor. */
GdServer *gd_server_new(GdSession *session, const char *host, const char *address, int port,
                        GError **error);
const char *gd_server_address(GdServer *self);

/* In these, `viewer` is a player's id or GD_PHONES_PUBLIC. The URL is NULL if he has no code. */
char *gd_server_url(GdServer *self, const char *viewer);
/* Seconds since his phone was last heard from, or -1 if it has not been. */
int gd_server_silence(GdServer *self, const char *viewer);
/* His code stops working at once, and he has a new one. */
gboolean gd_server_cancel_code(GdServer *self, const char *viewer, GError **error);

GdRequests *gd_server_requests(GdServer *self);
/* Call it after accepting or closing a request, so that its player is told. */
void gd_server_requests_changed(GdServer *self);
