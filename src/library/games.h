/* Starting and opening games. */
#pragma once

#include "game.h"

typedef struct {
    const char *scenario;        /* an id or a path */
    const GdNode *document;      /* or a <scenario> in hand */
    const char *const *options;  /* NAME=VALUE, up to a NULL; may be NULL */
    const char *const *overlays; /* house rules by id or path, likewise */
    gboolean seeded;
    guint64 seed;
    gboolean draft; /* for editing: the battle does not start */
} GdSetup;

/* Never overwrites. A NULL path makes a game in memory. */
GdGame *gd_game_create(const char *path, const GdSetup *request, GError **error);
/* A file that cannot be written opens read-only. One of an older format is migrated. See
 * GdErrorCode, and backup.h. */
GdGame *gd_game_open(const char *path, GError **error);
/* The same, but an older file is left as it is, and its game is read-only. */
GdGame *gd_game_open_to_read(const char *path, GError **error);
