#include "fuzz.h"

#include <sqlite3.h>

/* One of the texts that a query gives. */
static char *pick(sqlite3 *db, GRand *random, const char *format, const char *a, const char *b)
{
    char *sql = sqlite3_mprintf(format, a, b);
    sqlite3_stmt *query = NULL;
    char *picked = NULL;
    sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    for (int seen = 1; query && sqlite3_step(query) == SQLITE_ROW; seen++) {
        if (g_rand_int_range(random, 0, seen) == 0) {
            g_free(picked);
            picked = g_strdup((const char *)sqlite3_column_text(query, 0));
        }
    }
    sqlite3_finalize(query);
    sqlite3_free(sql);
    return picked;
}

static void mutate_rows(sqlite3 *db, GRand *random)
{
    g_autofree char *table =
        pick(db, random, "SELECT name FROM sqlite_schema WHERE type = 'table'", NULL, NULL);
    g_autofree char *column =
        pick(db, random, "SELECT name FROM pragma_table_info(%Q)", table, NULL);
    g_autofree char *old = pick(db, random, "SELECT \"%w\" FROM \"%w\"", column, table);
    g_autofree char *other = pick(db, random, "SELECT \"%w\" FROM \"%w\"", column, table);
    g_autofree char *changed =
        g_rand_int_range(random, 0, 3) ? fuzz_mutate_text(old ? old : "", random) : g_strdup(other);
    int number = 0;
    char *value = changed && gd_parse_int(changed, &number) ? sqlite3_mprintf("%d", number)
                                                            : sqlite3_mprintf("%Q", changed);
    char *change =
        g_rand_int_range(random, 0, 6)
            ? sqlite3_mprintf("UPDATE OR REPLACE \"%w\" SET \"%w\" = %s", table, column, value)
            : sqlite3_mprintf("DELETE FROM \"%w\"", table);
    char *sql =
        sqlite3_mprintf("PRAGMA ignore_check_constraints = ON; %s WHERE CAST(\"%w\" AS TEXT) IS %Q",
                        change, column, old);
    sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    sqlite3_free(change);
    sqlite3_free(value);
}

size_t fuzz_mutate_rows(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    if (seed % 8 == 0)
        return LLVMFuzzerMutate(data, size, room);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    sqlite3 *db = NULL;
    sqlite3_int64 new_size = 0;
    sqlite3_open(":memory:", &db);
    sqlite3_deserialize(db, "main", data, (sqlite3_int64)size, (sqlite3_int64)room, 0);
    mutate_rows(db, random);
    sqlite3_serialize(db, "main", &new_size, SQLITE_SERIALIZE_NOCOPY);
    sqlite3_close(db);
    return new_size > 0 ? (size_t)new_size : size;
}
