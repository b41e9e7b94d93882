/* A window's server for phones, which is off until the GM turns it on, and comes back on with the
 * game for as long as he leaves it so.
 *
 * Signal, with the user data last:
 *   "changed" ()  it has been turned on or off, or the requests have changed; and every second
 * while it is on, for who is connected */
#pragma once

#include "desk.h"
#include "server.h"

#define GD_TYPE_PHONES (gd_phones_get_type())
G_DECLARE_FINAL_TYPE(GdPhones, gd_phones, GD, PHONES, GObject)

/* The desk's own, made when first asked for. */
GdPhones *gd_phones_of(GdDesk *desk);
/* NULL while they are off. */
GdServer *gd_phones_server(GdPhones *self);
gboolean gd_phones_turn_on(GdPhones *self, const char *address, GError **error);
void gd_phones_turn_off(GdPhones *self);

/* These need the server to be on. */
gboolean gd_phones_is_connected(GdPhones *self, const char *viewer);
/* Whether the laptop has left the network that the codes lead to. */
gboolean gd_phones_lost_network(GdPhones *self);
/* How many of a player's units could have an order now, and have none. */
int gd_phones_orders_owed(GdPhones *self, const GdThing *player);
