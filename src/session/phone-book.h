/* What is kept for a game's phones: the codes, the address, whom the GM trusts, and the commands
 * received. It is an SQLite file in the GM's own folder, found by the game's path, so that no copy,
 * backup or export of the game can hold a code. */
#pragma once

#include "game.h"

typedef struct GdPhoneBook GdPhoneBook;

/* Settings. */
#define GD_PHONES_ADDRESS "address"
#define GD_PHONES_PORT "port"
#define GD_PHONES_SERVED_BY "served-by" /* the GM's actor; absent once he has turned them off */

/* Whoever holds the public code: in place of a player's id. */
#define GD_PHONES_PUBLIC "game"

/* Whether the game has a book, which opening one would make. */
gboolean gd_phone_book_exists(GdGame *game);
/* Free it before the game. */
GdPhoneBook *gd_phone_book_open(GdGame *game, GError **error);
void gd_phone_book_free(GdPhoneBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdPhoneBook, gd_phone_book_free)
/* Fails if another program is serving this game. The claim lasts as long as the book is open. */
gboolean gd_phone_book_claim(GdPhoneBook *book, GError **error);
/* Moves the book after its game, if that has been saved under another name. */
gboolean gd_phone_book_follow(GdPhoneBook *book, GError **error);

/* Runs one statement, with a string or NULL for each of its parameters. Gives an array that owns a
 * GStrv for each row, in which NULL reads as "". */
GPtrArray *gd_phone_book_query(GdPhoneBook *book, GError **error, const char *sql, ...);

char *gd_phone_book_get(GdPhoneBook *book, const char *setting);
/* NULL unsets it. */
gboolean gd_phone_book_set(GdPhoneBook *book, const char *setting, const char *value,
                           GError **error);

/* A player's code, which is made when first asked for. One who takes the id of a player who has
 * left gets another. */
char *gd_phone_book_code(GdPhoneBook *book, const char *player, GError **error);
/* The next gd_phone_book_code() is a new one. */
gboolean gd_phone_book_cancel(GdPhoneBook *book, const char *player, GError **error);

char *gd_phone_url(const char *address, const char *port, const char *code);
/* The URL for a player's printed sheet, or NULL while phones are off. */
char *gd_phone_link(GdGame *game, const char *player);
