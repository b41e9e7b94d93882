/* Ids and numbered names for new things. */
#pragma once

#include "run.h"

/* Any words as an id that XML and the command line take; `fallback` if they give none. */
char *gd_id_from_words(const char *words, const char *fallback);

/* Hands out names such as "Lancers 7" that go on from the highest in the game. */
typedef struct GdNamer GdNamer;

/* Lasts as long as the run. */
GdNamer *gd_namer_new(GdRun *run);
/* `name` itself if it is free, which it then no longer is; otherwise gd_namer_next(). */
const char *gd_namer_claim(GdNamer *namer, const char *name);
/* The next of the series that `name` belongs to: "Lancers 7", or "3rd Foot" after "2nd Foot". */
const char *gd_namer_next(GdNamer *namer, const char *name);
gboolean gd_name_is_numbered(const char *name);
