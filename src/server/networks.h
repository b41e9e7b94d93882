/* The networks that this computer is on. */
#pragma once

#include <glib.h>

typedef struct {
    char *address;
    char *name; /* for people: "Wi-Fi (wlp3s0)" */
    gboolean is_loopback;
} GdNetwork;

/* An array that owns its GdNetworks, Wi-Fi first and this computer alone last. With
 * GUIDON_LOOPBACK_ONLY set, as for tests that click at random, there is only that last. */
GPtrArray *gd_networks(void);
