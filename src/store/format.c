/* The formats of the file: making each from the one before, and knowing one by its tables. */
#include "sql.h"

#include <gio/gio.h>

GResource *gd_sql_get_resource(void);

int gd_sql_format(GdStore *store)
{
    return (int)gd_sql_run(store, gd_sql_query(store, "PRAGMA user_version", ""));
}

/* SQL's `text REGEXP pattern`. */
static void match(sqlite3_context *context, int count, sqlite3_value **values)
{
    const char *pattern = (const char *)sqlite3_value_text(values[0]);
    const char *text = (const char *)sqlite3_value_text(values[1]);
    sqlite3_result_int(context,
                       pattern && text && g_regex_match_simple(pattern, text, G_REGEX_RAW, 0));
}

static void run_script(GdStore *store, int format)
{
    g_autofree char *path = g_strdup_printf("/org/guidon/Guidon/schema/game-%d.sql", format);
    g_autoptr(GBytes) script = g_resource_lookup_data(gd_sql_get_resource(), path, 0, NULL);
    gd_sql_script(store, g_bytes_get_data(script, NULL)); /* a resource ends with a zero */
}

gboolean gd_sql_migrate(GdStore *store, int format, GError **error)
{
    g_autofree char *mark = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            GD_APPLICATION_ID, format);
    sqlite3_create_function(store->db, "regexp", 2, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL, match,
                            NULL, NULL);
    gd_store_begin(store, TRUE);
    /* Asked under the lock: another program may have got here first. */
    for (int next = gd_sql_format(store) + 1; next <= format; next++)
        run_script(store, next);
    gd_sql_script(store, mark);
    return gd_store_end(store, TRUE, error);
}

static GdStore *empty_store(int format)
{
    GdStore *store = gd_sql_connect(NULL, FALSE);
    gboolean made = gd_sql_migrate(store, format, NULL);
    g_assert(made);
    return store;
}

GdStore *gd_store_new(void)
{
    return empty_store(GD_FORMAT);
}

/* The tables and their columns, and the indexes, as one string. */
static char *shape(GdStore *store)
{
    const char *sql =
        "SELECT s.type || s.name || (s.rootpage > 0) || "
        "       iif(s.type = 'index', ifnull(s.sql, ''), '') || "
        "       ifnull(c.name || c.type || c.pk || c.hidden, '') "
        "FROM sqlite_schema AS s "
        "LEFT JOIN pragma_table_xinfo(iif(s.rootpage > 0, s.name, '')) AS c "
        "WHERE s.type <> 'view' AND s.name NOT LIKE 'sqlite_stat%' ORDER BY s.name, c.cid";
    GString *text = g_string_new(NULL);
    sqlite3_stmt *row = gd_sql_query(store, sql, "");
    while (gd_sql_step(store, row))
        g_string_append_printf(text, "%s\n", sqlite3_column_text(row, 0));
    return g_string_free(text, FALSE);
}

gboolean gd_sql_has_shape(GdStore *store, int format)
{
    if (format < 1 || format > GD_FORMAT)
        return FALSE;
    g_autoptr(GdStore) model = empty_store(format);
    g_autofree char *expected = shape(model);
    g_autofree char *found = shape(store);
    return g_str_equal(expected, found);
}
