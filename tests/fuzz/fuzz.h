/* What the fuzz targets share. Each loads its input, and then uses what it loaded. */
#pragma once

#include "view.h"

#include <stdint.h>

/* Makes GLib's warnings fatal, and keeps the GM's own folders out of reach. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/* Writes the input to this process's scratch file, and returns its path. */
const char *fuzz_write(const uint8_t *data, size_t size);
/* A game in memory of one of the shipped scenarios, which `pick` chooses. */
GdGame *fuzz_shipped_game(guint pick);
/* The same, shared by all inputs and so never to be changed. */
GdGame *fuzz_standing_game(guint pick);
/* TRUE for one input in `odds`, always the same ones: for work far slower than the parser's. */
gboolean fuzz_one_in(guint odds, const uint8_t *data, size_t size);
/* Plays a few random actions, and reads the game as the GM and a side would. */
void fuzz_use(GdGame *game);

/* A text that libFuzzer has changed, or a value that often causes trouble. */
char *fuzz_mutate_text(const char *text, GRand *random);
/* Changes one attribute or element, since changed bytes seldom get past a schema. */
size_t fuzz_mutate_xml(uint8_t *data, size_t size, size_t room, unsigned seed);
