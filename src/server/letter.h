/* An answer to a phone. The main loop only says what is in it, and a connection's thread does the
 * work of writing it out. Several threads may hold one. */
#pragma once

#include "json.h"

typedef struct {
    guint status;
    const char *type;
    /* Once it is sealed: */
    GBytes *body; /* NULL for a bare status */
    char *tag;    /* a hash of the body, which tells no more than the body does */
    /* private */
    JsonBuilder *json;
    gsize sealed;
} GdLetter;

/* `json` is from gd_json_new(), is not finished, and must not be touched again; or it is NULL. */
GdLetter *gd_letter_new(guint status, JsonBuilder *json);
/* {"problem": WORDS}. */
GdLetter *gd_letter_problem(guint status, const char *words);
void gd_letter_seal(GdLetter *letter);

GdLetter *gd_letter_ref(GdLetter *letter);
void gd_letter_unref(GdLetter *letter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdLetter, gd_letter_unref)
