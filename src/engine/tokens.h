/* Decks and bags that rules fill with tokens of their own. */
#pragma once

#include "request.h"

#define GD_JOKER 52 /* its bit in `cards`, after those of gd_card_name() */

/* All the tokens that are alike. */
typedef struct {
    const char *id;       /* of its kind: "flag" */
    const char *kind;     /* text: "Flag"; NULL if its owner's name says it all */
    const char *help;     /* text, or NULL */
    const char *deck;     /* text: what it belongs to, on a printed one */
    GdThing *owner;       /* a side, a command or a unit; or NULL */
    gboolean gives_go;    /* to its owner, whose name alone then means it */
    int count;            /* that can come up */
    const char *why_none; /* text: why a real one does not count, or NULL for "drawn already" */
    guint64 cards;        /* a bit for each playing card that can stand for it */
    gconstpointer data;
} GdToken;

/* As a text: "Flag · Red", "Dusk" or "Red". */
const char *gd_token_title(GdRun *run, const GdToken *token);
/* One of the GdTokens, by the generator or as the GM drew it. NULL once the run has stopped, or if
 * none is left. He may type its owner, a playing card, or words of its title, as "flag:red". */
const GdToken *gd_draw_token(GdRun *run, const char *label, const GPtrArray *tokens);
