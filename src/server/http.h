/* The listener, and all that is decided without the game: whether a request may come in, and the
 * page's own files. Each connection has a thread, so a slow or flooding client never holds up the
 * main loop. What needs the game goes through the switchboard. */
#pragma once

#include "switchboard.h"

#include <gio/gio.h>

typedef struct GdHttp GdHttp;

/* Port 0 takes a free one. Nobody is let in until gd_switchboard_admit(). */
GdHttp *gd_http_start(const char *address, int port, GdAnswer answer, gpointer data,
                      GError **error);
void gd_http_stop(GdHttp *http);
/* In its usual spelling. */
const char *gd_http_address(const GdHttp *http);
int gd_http_port(const GdHttp *http);
GdSwitchboard *gd_http_switchboard(GdHttp *http);
