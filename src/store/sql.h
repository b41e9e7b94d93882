/* The inside of a store: the connection, and running statements on it. */
#pragma once

#include "store.h"

#include <sqlite3.h>

#define GD_APPLICATION_ID 0x4755444E /* "GUDN" */
#define GD_FORMAT 2

/* An entry, and the random number that it was stored with. */
typedef struct {
    gint64 entry, number;
} GdStamp;

struct GdStore {
    sqlite3 *db;
    char *path; /* NULL in memory */
    gboolean read_only;
    GHashTable *statements; /* by the address of their SQL */
    int depth;              /* of transactions */
    GRecMutex lock;         /* held through each, since a backup is read from another thread */
    GError *failure, *damage;
    gboolean outdated; /* it stands in, in memory, for a file of an older format */
    gboolean watched;  /* it is an open game's file, and `seen` follows its newest entry */
    GdStamp seen;
    gboolean replaced;
};

/* Opens defensively, and checks nothing. */
GdStore *gd_sql_connect(const char *path, gboolean read_only);
/* Remembers what an SQLite result means for the GM. TRUE if it was no failure. */
gboolean gd_sql_check(GdStore *store, int result);
void gd_sql_fail(GdStore *store, GdErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* For this transaction only; gd_store_mark_damaged() is for good. */
void gd_sql_fail_as_damaged(GdStore *store, const char *cause);
/* Hands over the remembered failure. TRUE if there was none. */
gboolean gd_sql_report(GdStore *store, GError **error);

/* Whether the file can still be read at all. */
gboolean gd_sql_is_within_reach(GdStore *store);
/* Whether the file's name now leads to another file, or to none. */
gboolean gd_sql_has_moved(GdStore *store);

int gd_sql_format(GdStore *store);
/* Whether its tables and indexes are those of a format. */
gboolean gd_sql_has_shape(GdStore *store, int format);
/* Runs the scripts that lead from its format to a later one, as one transaction. */
gboolean gd_sql_migrate(GdStore *store, int format, GError **error);

/* Prepares a string literal once, and binds an argument for each letter of `types`: i for an
 * int, l for a gint64, z for one that is NULL when 0, s for a string, v for a GdValue. */
sqlite3_stmt *gd_sql_query(GdStore *store, const char *sql, const char *types, ...);
/* FALSE after the last row or a failure. Step until then, so that no statement holds a lock. */
gboolean gd_sql_step(GdStore *store, sqlite3_stmt *statement);
/* Steps to the end. Returns the first column of the last row, or 0. */
gint64 gd_sql_run(GdStore *store, sqlite3_stmt *statement);
void gd_sql_script(GdStore *store, const char *sql);

/* These borrow from the row, and mark the store damaged on a value that Guidon never writes. */
const char *gd_sql_text(GdStore *store, sqlite3_stmt *row, int column);
GdValue gd_sql_value(GdStore *store, sqlite3_stmt *row, int column);
