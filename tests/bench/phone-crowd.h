/* Phones for the benchmark: threads that poll a server on the loopback address as the page does. */
#pragma once

#include "bench.h"

typedef struct PhoneCrowd PhoneCrowd;

/* Leaves the game as if the window had last served it on the loopback address, so that the window
 * serves it again. Gives the players' URLs. */
GStrv phone_crowd_prepare(const char *path);
/* One phone for each URL. They wait for the server to come up. */
PhoneCrowd *phone_crowd_new(GStrv urls);
/* Adds one more that asks for the state as fast as it can, and connections that say nothing. */
void phone_crowd_add_pests(PhoneCrowd *crowd, const char *url);
/* Whether every phone has had a new page since a bench_now(). */
gboolean phone_crowd_has_news(PhoneCrowd *crowd, double since);
/* The median time of a poll that found no change. */
double phone_crowd_quiet_poll(PhoneCrowd *crowd);
void phone_crowd_free(PhoneCrowd *crowd);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PhoneCrowd, phone_crowd_free)
