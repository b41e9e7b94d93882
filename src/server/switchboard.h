/* Where the connections' threads meet the main loop, which alone may touch the game. It knows whose
 * each code is, hands jobs over one at a time, and keeps each viewer's page so that a poll that
 * finds no change never reaches the main loop. */
#pragma once

#include "letter.h"

typedef enum {
    GD_ROUTE_STATE,
    GD_ROUTE_PAGE,
    GD_ROUTE_REFERENCE,
    GD_ROUTE_PICTURE,
    GD_ROUTE_FORM,
    GD_ROUTE_DO,
    GD_ROUTE_WITHDRAW,
    GD_N_ROUTES,
} GdRoute;

typedef struct {
    GdRoute route;
    const char *viewer;   /* the switchboard fills it in from the code */
    const char *language; /* the phone's, or NULL */
    const GString *body;
    const char *name; /* what follows the code in the path */
} GdJob;

typedef struct GdSwitchboard GdSwitchboard;
/* Called in the main loop, when that has nothing else to do. */
typedef GdLetter *(*GdAnswer)(const GdJob *job, gpointer data);

/* For the main thread. */
GdSwitchboard *gd_switchboard_new(GdAnswer answer, gpointer data);
/* Turns away the jobs that wait, and all that come later. */
void gd_switchboard_close(GdSwitchboard *board);
void gd_switchboard_free(GdSwitchboard *board);
/* `codes` maps each viewer to his code. Any other code stops working. */
void gd_switchboard_admit(GdSwitchboard *board, GHashTable *codes);
/* The pages that are kept are out of date. */
void gd_switchboard_forget(GdSwitchboard *board);
/* Hands over no job for a moment, so that the GM's screen is painted first. */
void gd_switchboard_pause(GdSwitchboard *board);
/* The g_get_monotonic_time() of the last request with a code, or 0. */
gint64 gd_switchboard_last_heard(GdSwitchboard *board, const char *code);

/* For the connections' threads. */
gboolean gd_switchboard_knows(GdSwitchboard *board, const char *code);
/* Waits for the answer, and seals it. Never NULL. */
GdLetter *gd_switchboard_ask(GdSwitchboard *board, const char *code, const GdJob *job);
