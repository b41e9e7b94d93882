/* The convention game, and the baseline of every figure that includes a commit. */
#pragma once

#include "bench.h"

#define CONVENTION_PLAYERS 16
#define CONVENTION_UNITS 2000
#define CONVENTION_ENTRIES 100000
#define FRAME_MS (1000.0 / 60)

/* A fresh copy of a Big Hole of that size. The game is played once for each run. */
const char *convention_copy(const char *name);

typedef struct BareFile BareFile;

/* An SQLite file with a game file's settings and one table. */
BareFile *bare_file_new(const char *name);
/* Adds the time of inserting and committing one row. */
void bare_file_commit(BareFile *file, GArray *samples);
void bare_file_free(BareFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BareFile, bare_file_free)
