/* The games opened lately, with enough about each for the start page not to open it. */
#pragma once

#include "view.h"

typedef struct {
    char *path, *title;
    int turn;
    gboolean over;
    gint64 modified; /* in Unix seconds */
} GdRecent;

/* An array that owns its GdRecents: those whose files exist, the ones in progress first. */
GPtrArray *gd_recent_list(void);
/* A line that changes when the list should hear of the game again; NULL for one it never lists. */
char *gd_recent_describe(GdGame *game);
/* Puts such a line first, in place of any other for that file. */
void gd_recent_add(const char *line);
