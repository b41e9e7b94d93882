#include "crowd.h"

#include <gio/gnetworking.h>

#ifndef SHUT_RDWR
#define SHUT_RDWR SD_BOTH
#endif

#define MAX_BUCKETS 4096

struct GdVisitor {
    int socket;
    char *address;
};

typedef struct {
    double tokens;
    gint64 filled;
} Bucket;

struct GdCrowd {
    GMutex lock;
    GQueue visitors; /* the one heard from longest ago first; none that has been shut down */
    GHashTable *buckets;
};

GdCrowd *gd_crowd_new(void)
{
    GdCrowd *crowd = g_new0(GdCrowd, 1);
    g_mutex_init(&crowd->lock);
    crowd->buckets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return crowd;
}

void gd_crowd_free(GdCrowd *crowd)
{
    g_hash_table_unref(crowd->buckets);
    g_mutex_clear(&crowd->lock);
    g_free(crowd);
}

static GdVisitor *one_too_many(GdCrowd *crowd, const char *address)
{
    GdVisitor *stalest = NULL;
    int count = 0;
    for (GList *at = crowd->visitors.tail; at; at = at->prev) {
        GdVisitor *visitor = at->data;
        if (g_str_equal(visitor->address, address)) {
            stalest = visitor;
            count++;
        }
    }
    if (count >= GD_MAX_CONNECTIONS_EACH)
        return stalest;
    if (crowd->visitors.length >= GD_MAX_CONNECTIONS)
        return g_queue_peek_head(&crowd->visitors);
    return NULL;
}

GdVisitor *gd_crowd_enter(GdCrowd *crowd, int socket, const char *address)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&crowd->lock);
    GdVisitor *surplus = one_too_many(crowd, address);
    if (surplus) {
        g_queue_remove(&crowd->visitors, surplus);
        shutdown(surplus->socket, SHUT_RDWR);
    }
    GdVisitor *visitor = g_new(GdVisitor, 1);
    *visitor = (GdVisitor){socket, g_strdup(address)};
    g_queue_push_tail(&crowd->visitors, visitor);
    return visitor;
}

void gd_crowd_heard(GdCrowd *crowd, GdVisitor *visitor)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&crowd->lock);
    if (g_queue_remove(&crowd->visitors, visitor))
        g_queue_push_tail(&crowd->visitors, visitor);
}

void gd_crowd_leave(GdCrowd *crowd, GdVisitor *visitor)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&crowd->lock);
    g_queue_remove(&crowd->visitors, visitor);
    g_free(visitor->address);
    g_free(visitor);
}

const char *gd_visitor_address(const GdVisitor *visitor)
{
    return visitor->address;
}

gboolean gd_crowd_allows(GdCrowd *crowd, const char *name, GdRate rate)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&crowd->lock);
    gint64 now = g_get_monotonic_time();
    Bucket *bucket = g_hash_table_lookup(crowd->buckets, name);
    if (!bucket) {
        if (g_hash_table_size(crowd->buckets) >= MAX_BUCKETS)
            g_hash_table_remove_all(crowd->buckets);
        bucket = g_new(Bucket, 1);
        *bucket = (Bucket){rate.burst, now};
        g_hash_table_insert(crowd->buckets, g_strdup(name), bucket);
    }
    double seconds = (double)(now - bucket->filled) / G_USEC_PER_SEC;
    bucket->tokens = MIN(rate.burst, bucket->tokens + seconds * rate.per_second);
    bucket->filled = now;
    if (bucket->tokens < 1)
        return FALSE;
    bucket->tokens--;
    return TRUE;
}
