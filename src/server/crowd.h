/* Keeps one client from crowding out the others. Any thread may call these. */
#pragma once

#include <glib.h>

#define GD_MAX_CONNECTIONS 256
#define GD_MAX_CONNECTIONS_EACH 48

typedef struct GdCrowd GdCrowd;
typedef struct GdVisitor GdVisitor;

GdCrowd *gd_crowd_new(void);
void gd_crowd_free(GdCrowd *crowd);

/* A connection has opened. Past a cap, the one that has gone longest without a whole request is
 * shut down, so that connections that are only held open can never lock a phone out. */
GdVisitor *gd_crowd_enter(GdCrowd *crowd, int socket, const char *address);
void gd_crowd_heard(GdCrowd *crowd, GdVisitor *visitor);
/* Before its socket is closed. */
void gd_crowd_leave(GdCrowd *crowd, GdVisitor *visitor);
const char *gd_visitor_address(const GdVisitor *visitor);

typedef struct {
    double burst, per_second;
} GdRate;

/* Counts a request under a name. FALSE if that name is over its rate. */
gboolean gd_crowd_allows(GdCrowd *crowd, const char *name, GdRate rate);
