#include "birthmark.h"

#include "sql.h"

char *gd_store_birthmark(GdStore *store, const char *thing)
{
    /* The set-up, entry 1, has no effects. */
    const char *sql = "SELECT id || ':' || ifnull(stamp, 0) FROM entry WHERE id = ("
                      "SELECT ifnull(max(entry), 1) FROM effect JOIN entry ON entry.id = entry "
                      "WHERE thing = ? AND key = 'kind' AND old IS NULL AND standing = 0)";
    char *mark = NULL;
    sqlite3_stmt *row = gd_sql_query(store, sql, "s", thing);
    while (gd_sql_step(store, row))
        mark = g_strdup((const char *)sqlite3_column_text(row, 0));
    return mark;
}
