/* A disk on which things go wrong to order. It stands in for the C library's own calls, so SQLite,
 * GLib and Guidon all meet it. An operation is any creation, write, sync, renaming or removal. */
#pragma once

#include <glib.h>

typedef enum {
    DISK_FULL,   /* that one operation fails */
    DISK_PULLED, /* so does every later one, and every read */
    DISK_KILLS,  /* the process is killed in the middle of it */
} DiskMishap;

/* Lets `operations` pass, on files whose paths begin with `prefix`, and then strikes. */
void disk_arm(DiskMishap mishap, int operations, const char *prefix);
/* Returns whether it struck. */
gboolean disk_disarm(void);
/* Runs `work` in a child process, which the armed disk is to kill. Returns whether it did. */
gboolean disk_kills(void (*work)(gconstpointer data), gconstpointer data);
/* Whether GUIDON_FAULTS=all asks for the long run. Otherwise only the first and the third of a run
 * of writes to one file count as operations, since the rest are like those. */
gboolean disk_is_thorough(void);
/* A sync matters only to a power cut, so by default one that does not fail is skipped. */
void disk_sync_for_real(gboolean on);
