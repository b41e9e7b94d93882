#include "phone-book.h"

#include "files.h"
#include "identity.h"
#include "system.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#define CODE_BYTES 16
#define BUSY_MILLISECONDS 2000

struct GdPhoneBook {
    GdGame *game;
    char *game_path, *path;
    sqlite3 *db;
    int lock;
};

/* A holder is what gd_game_identify() gives for a player. server/requests.c keeps the commands. */
static const char schema[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
    "CREATE TABLE IF NOT EXISTS setting (name TEXT PRIMARY KEY, value TEXT NOT NULL);"
    "CREATE TABLE IF NOT EXISTS code (holder TEXT PRIMARY KEY, code TEXT NOT NULL);"
    "CREATE TABLE IF NOT EXISTS command (number INTEGER PRIMARY KEY, holder TEXT, id TEXT,"
    "  player TEXT, call TEXT, moment TEXT, asked INTEGER, state TEXT, reason TEXT,"
    "  begun_after INTEGER, UNIQUE (holder, id));"
    "CREATE INDEX IF NOT EXISTS command_state ON command (state);";

static char *path_for(GdGame *game)
{
    g_autofree char *real = gd_system_real_path(gd_game_path(game));
    g_autofree char *name =
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, real ? real : gd_game_path(game), -1);
    g_autofree char *folder = gd_user_folder("phones");
    return g_build_filename(folder, name, NULL);
}

static gboolean fail(const GdPhoneBook *book, const char *cause, GError **error)
{
    g_autofree char *name = g_filename_display_name(book->path);
    g_set_error(error, GD_ERROR, GD_ERROR_IO, _("The phones’ codes cannot be kept in %s: %s"), name,
                cause);
    return FALSE;
}

gboolean gd_phone_book_exists(GdGame *game)
{
    g_autofree char *path = gd_game_path(game) ? path_for(game) : NULL;
    return path && g_file_test(path, G_FILE_TEST_EXISTS);
}

GdPhoneBook *gd_phone_book_open(GdGame *game, GError **error)
{
    g_return_val_if_fail(gd_game_path(game) != NULL, NULL);
    g_autoptr(GdPhoneBook) book = g_new0(GdPhoneBook, 1);
    *book = (GdPhoneBook){game, g_strdup(gd_game_path(game)), path_for(game), .lock = -1};
    g_autofree char *folder = g_path_get_dirname(book->path);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        fail(book, g_strerror(errno), error);
        return NULL;
    }
    if (sqlite3_open(book->path, &book->db) != SQLITE_OK || g_chmod(book->path, 0600) != 0 ||
        sqlite3_busy_timeout(book->db, BUSY_MILLISECONDS) != SQLITE_OK ||
        sqlite3_exec(book->db, schema, NULL, NULL, NULL) != SQLITE_OK) {
        fail(book, sqlite3_errmsg(book->db), error);
        return NULL;
    }
    return g_steal_pointer(&book);
}

void gd_phone_book_free(GdPhoneBook *book)
{
    if (!book)
        return;
    sqlite3_close(book->db);
    if (book->lock >= 0)
        close(book->lock);
    g_free(book->game_path);
    g_free(book->path);
    g_free(book);
}

gboolean gd_phone_book_claim(GdPhoneBook *book, GError **error)
{
    g_return_val_if_fail(book->lock < 0, FALSE);
    g_autofree char *path = g_strconcat(book->path, ".lock", NULL);
    book->lock = g_open(path, O_RDWR | O_CREAT | GD_O_PLAIN, 0600);
    if (book->lock < 0)
        return fail(book, g_strerror(errno), error);
    if (!gd_system_lock(book->lock))
        return gd_fail(error, _("Another Guidon is already serving this game to phones."));
    return TRUE;
}

gboolean gd_phone_book_follow(GdPhoneBook *book, GError **error)
{
    if (g_str_equal(book->game_path, gd_game_path(book->game)))
        return TRUE;
    g_autoptr(GdPhoneBook) other = gd_phone_book_open(book->game, error);
    if (!other || !gd_phone_book_claim(other, error))
        return FALSE;
    sqlite3_backup *copy = sqlite3_backup_init(other->db, "main", book->db, "main");
    gboolean whole = copy && sqlite3_backup_step(copy, -1) == SQLITE_DONE;
    sqlite3_backup_finish(copy);
    if (!whole)
        return fail(other, sqlite3_errmsg(other->db), error);

    /* The file that is left behind is a copy now, and the codes must not open it. */
    sqlite3_exec(book->db, "DELETE FROM code; DELETE FROM setting", NULL, NULL, NULL);
    GdPhoneBook old = *book;
    *book = *other;
    *other = old;
    return TRUE;
}

static GStrv read_row(sqlite3_stmt *statement)
{
    int count = sqlite3_column_count(statement);
    GStrv row = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        const char *value = (const char *)sqlite3_column_text(statement, i);
        row[i] = g_strdup(value ? value : "");
    }
    return row;
}

GPtrArray *gd_phone_book_query(GdPhoneBook *book, GError **error, const char *sql, ...)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(book->db, sql, -1, &statement, NULL) != SQLITE_OK) {
        fail(book, sqlite3_errmsg(book->db), error);
        return NULL;
    }
    va_list values;
    va_start(values, sql);
    for (int i = 1; i <= sqlite3_bind_parameter_count(statement); i++)
        sqlite3_bind_text(statement, i, va_arg(values, const char *), -1, SQLITE_STATIC);
    va_end(values);

    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    while (sqlite3_step(statement) == SQLITE_ROW)
        g_ptr_array_add(rows, read_row(statement));
    if (sqlite3_finalize(statement) != SQLITE_OK) {
        fail(book, sqlite3_errmsg(book->db), error);
        return NULL;
    }
    return g_steal_pointer(&rows);
}

/* Takes the rows, which may be NULL. */
static char *first_value(GPtrArray *taken)
{
    g_autoptr(GPtrArray) rows = taken;
    return rows && rows->len > 0 ? g_strdup(((GStrv)rows->pdata[0])[0]) : NULL;
}

char *gd_phone_book_get(GdPhoneBook *book, const char *setting)
{
    return first_value(
        gd_phone_book_query(book, NULL, "SELECT value FROM setting WHERE name = ?", setting));
}

gboolean gd_phone_book_set(GdPhoneBook *book, const char *setting, const char *value,
                           GError **error)
{
    const char *sql =
        value ? "REPLACE INTO setting VALUES (?, ?)" : "DELETE FROM setting WHERE name = ?";
    g_autoptr(GPtrArray) rows = gd_phone_book_query(book, error, sql, setting, value);
    return rows != NULL;
}

static char *new_code(const GdPhoneBook *book, GError **error)
{
    guint8 bytes[CODE_BYTES];
    if (!gd_system_random(bytes, sizeof bytes)) {
        fail(book, g_strerror(errno), error);
        return NULL;
    }
    GString *code = g_string_new(NULL);
    for (guint i = 0; i < sizeof bytes; i++)
        g_string_append_printf(code, "%02x", bytes[i]);
    return g_string_free(code, FALSE);
}

char *gd_phone_book_code(GdPhoneBook *book, const char *player, GError **error)
{
    g_autofree char *holder = gd_game_identify(book->game, player, error);
    if (!holder)
        return NULL;
    char *code = first_value(
        gd_phone_book_query(book, NULL, "SELECT code FROM code WHERE holder = ?", holder));
    if (code)
        return code;

    /* Another program may have made one meanwhile, and then that one stands. */
    const char *sql = "INSERT INTO code VALUES (?, ?) "
                      "ON CONFLICT DO UPDATE SET code = code RETURNING code";
    g_autofree char *fresh = new_code(book, error);
    return fresh ? first_value(gd_phone_book_query(book, error, sql, holder, fresh)) : NULL;
}

gboolean gd_phone_book_cancel(GdPhoneBook *book, const char *player, GError **error)
{
    g_autofree char *holder = gd_game_identify(book->game, player, error);
    g_autoptr(GPtrArray) rows =
        holder ? gd_phone_book_query(book, error, "DELETE FROM code WHERE holder = ?", holder)
               : NULL;
    return rows != NULL;
}

char *gd_phone_url(const char *address, const char *port, const char *code)
{
    g_autofree char *path = g_strconcat("/", code, "/", NULL);
    return g_uri_join(G_URI_FLAGS_NONE, "http", NULL, address, (int)g_ascii_strtoll(port, NULL, 10),
                      path, NULL, NULL);
}

char *gd_phone_link(GdGame *game, const char *player)
{
    g_autoptr(GdPhoneBook) book =
        gd_phone_book_exists(game) ? gd_phone_book_open(game, NULL) : NULL;
    if (!book)
        return NULL;
    g_autofree char *served_by = gd_phone_book_get(book, GD_PHONES_SERVED_BY);
    g_autofree char *address = gd_phone_book_get(book, GD_PHONES_ADDRESS);
    g_autofree char *port = gd_phone_book_get(book, GD_PHONES_PORT);
    gboolean has_port = port && g_ascii_string_to_unsigned(port, 10, 1, G_MAXUINT16, NULL, NULL);
    g_autofree char *code =
        served_by && address && has_port ? gd_phone_book_code(book, player, NULL) : NULL;
    return code ? gd_phone_url(address, port, code) : NULL;
}
