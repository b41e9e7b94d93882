/* Ids and numbered names for new things. */
#pragma once

#include "run.h"

/* Any words as an id that XML and the command line take; `fallback` if they give none. */
char *gd_id_from_words(const char *words, const char *fallback);

/* The names, numbers and cards that a game has given out, so that adding things stays linear. */
typedef struct {
    GHashTable *numbers;  /* a set of units' numbers */
    GHashTable *cards;    /* a set that owns its strings */
    GHashTable *suffixes; /* an id's stem, owned, to the last number tried after it */
    int last_number;
    /* private */
    GdRun *run;
    GHashTable *names;
    GHashTable *highest; /* a series' key to its highest number */
    guint changes_seen;
} GdRegister;

/* As the run's state stands now. Lasts as long as the run. */
GdRegister *gd_register_of(GdRun *run);
/* `name` itself if it is free, which it then no longer is; otherwise gd_register_next_name(). */
const char *gd_register_claim_name(GdRegister *taken, const char *name);
/* The next of the series that `name` belongs to: "Lancers 7", or "3rd Foot" after "2nd Foot". */
const char *gd_register_next_name(GdRegister *taken, const char *name);
gboolean gd_name_is_numbered(const char *name);
