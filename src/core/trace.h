/* What an action has to say for itself, line by line. */
#pragma once

#include "error.h"

typedef enum {
    GD_LINE_HEAD,    /* who does what */
    GD_LINE_DICE,    /* a roll; the text says what for */
    GD_LINE_CARDS,   /* a draw; the same */
    GD_LINE_WORKING, /* arithmetic */
    GD_LINE_RESULT,
    GD_LINE_EVENT,    /* a result that the battle's report should remember */
    GD_LINE_TABLE,    /* what to do on the table */
    GD_LINE_OVERRULE, /* a warning that the GM waived */
    GD_LINE_NOTE,     /* the GM's note or correction */
    GD_N_LINE_KINDS,
} GdLineKind;

/* An audience is NULL for everyone, GD_AUDIENCE_GM, or the id of a side, a player or a unit.
 * A unit stands for whoever commands it: its player, or its side while it has none. */
#define GD_AUDIENCE_GM "game"

typedef struct {
    GdLineKind kind;
    char *audience;
    char *text;  /* see text.h */
    int sides;   /* of the dice; in a line of cards, 0 or GD_TOKEN_SIDES */
    char *faces; /* the faces or cards with spaces between, or NULL */
} GdLine;

/* The line draws a pack's own token. Its text names it, and `faces` is how to type it. */
#define GD_TOKEN_SIDES 1

/* The dice or playing cards to show with a line, or NULL. */
const char *gd_line_pieces(const GdLine *line);

/* An array that owns its GdLines. */
GPtrArray *gd_trace_new(void);
GdLine *gd_trace_add(GPtrArray *trace, GdLineKind kind, const char *audience, const char *text);
GdLine *gd_trace_add_copy(GPtrArray *trace, const GdLine *line);

/* The line in today's language, with its dice or cards. */
char *gd_line_render(const GdLine *line);
/* Whether a log without the arithmetic keeps this line. */
gboolean gd_line_is_brief(const GdLine *line);
const char *gd_line_kind_name(GdLineKind kind);
/* GD_LINE_RESULT for a name that is none. */
GdLineKind gd_line_kind_parse(const char *name);
