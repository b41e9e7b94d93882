/* What the fuzz targets share. Each loads its input, and then uses what it loaded. */
#pragma once

#include "random.h"
#include "view.h"

#include <stdint.h>

typedef struct {
    const char *name;
    /* Returns whether the input was accepted. */
    gboolean (*run)(const uint8_t *data, size_t size);
    /* Adds GBytes, made from the project's own files. */
    void (*seed)(GPtrArray *seeds);
    /* In place of libFuzzer's changes to the bytes; or NULL. */
    size_t (*mutate)(uint8_t *data, size_t size, size_t room, unsigned seed);
} FuzzTarget;

extern const FuzzTarget fuzz_scenario, fuzz_pack, fuzz_expression, fuzz_roster, fuzz_typed,
    fuzz_procedure, fuzz_notation, fuzz_source, fuzz_paste, fuzz_game, fuzz_command,
    fuzz_phone_book, fuzz_own_files, fuzz_picture;
/* Ends with a NULL. */
extern const FuzzTarget *const fuzz_targets[];

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/* Writes the input to a file, which a NULL `path` leaves to be chosen, and returns its path. */
const char *fuzz_write(const char *path, const uint8_t *data, size_t size);
/* The input as a text box would give it. */
char *fuzz_text(const uint8_t *data, size_t size);
/* A game in memory of one of the shipped scenarios, which `pick` chooses. */
GdGame *fuzz_shipped_game(guint pick);
guint fuzz_shipped_count(void);
/* The same, shared by all inputs, and so always to be left as it was found. */
GdGame *fuzz_standing_game(guint pick);
/* Likewise a game with players, objectives, events, counters and all that the GM's tools add. */
GdGame *fuzz_furnished_game(void);
/* Undoes what came after an entry, and checks that the state is again as `dump` has it. */
void fuzz_take_back(GdGame *game, gint64 entry, const char *dump);
/* TRUE for one input in `odds`, always the same ones: for work far slower than the parser's. */
gboolean fuzz_one_in(guint odds, const uint8_t *data, size_t size);
/* While this is on, it is TRUE for all. */
void fuzz_spare_nothing(gboolean on);
/* Plays a few random actions, and reads the game as the GM and a side would. */
void fuzz_use(GdGame *game);

/* seeds.c */

GPtrArray *fuzz_seeds(const FuzzTarget *target);
void fuzz_seed_text(GPtrArray *seeds, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The files with that ending in one of the project's folders, in order. */
void fuzz_seed_files(GPtrArray *seeds, const char *folder, const char *suffix);
/* The first group of each match in those files, once. */
GStrv fuzz_find_all(const char *folder, const char *suffix, const char *pattern);
/* A small pack for each example in the reference of the pack language. */
void fuzz_seed_documented_packs(GPtrArray *seeds);

/* mutate-*.c */

/* A text that libFuzzer has changed, or a value that often causes trouble. */
char *fuzz_mutate_text(const char *text, GRand *random);
/* Changes one attribute or element, since changed bytes seldom get past a schema. */
void fuzz_mutate_tree(GdNode *root, GRand *random, char *(*change)(const char *, GRand *));
size_t fuzz_mutate_xml(uint8_t *data, size_t size, size_t room, unsigned seed);
/* Changes one cell or row of a database, which leaves SQLite's own pages whole. */
size_t fuzz_mutate_rows(uint8_t *data, size_t size, size_t room, unsigned seed);
