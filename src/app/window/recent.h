/* The games opened lately, with enough about each for the start page not to open it. */
#pragma once

#include "desk.h"

typedef struct {
    char *path, *title;
    int turn;
    gboolean over;
    gint64 modified; /* in Unix seconds */
} GdRecent;

/* An array that owns its GdRecents: those whose files exist, the ones in progress first. */
GPtrArray *gd_recent_list(void);
/* Keeps the list up to date with the desk's game. */
void gd_recent_follow(GdDesk *desk);
/* The path of the game that was open when the program last failed to end in good order, or NULL.
 * It is told only once, in case it is opening that game that crashes. */
char *gd_recent_take_interrupted(void);
