/* A typed command, read by the procedures' own declarations. docs/manual/at-the-table.md has the
 * grammar.
 *
 *   f 2 17 60 cover /34    fire unit=2 target=17 range=60 cover=yes --dice 3,4 */
#pragma once

#include "view.h"

#define GD_TYPED_MAX_BYTES 8192

typedef enum {
    GD_TYPED_NOTHING, /* an empty line, or a first word that names nothing */
    GD_TYPED_CALL,
    GD_TYPED_UNDO,
    GD_TYPED_REDO,
    GD_TYPED_REROLL,
} GdTypedKind;

/* A stretch of the line, in characters. */
typedef struct {
    int start, end;
} GdPlace;

typedef struct {
    char *word;  /* to put in place of GdTyped.completing */
    char *label; /* what it means, in today's language */
} GdCompletion;

typedef struct {
    GdTypedKind kind;
    const GdProcedure *procedure;
    GdCall *call;           /* as much as was understood; NULL unless the kind is GD_TYPED_CALL */
    char *understood;       /* the same in today's language; never NULL */
    char *problem;          /* why the line cannot be done, or NULL */
    gboolean unfinished;    /* nothing is wrong, but the problem is that something is missing */
    GdPlace wrong;          /* the word at fault; the line's end when unfinished */
    GPtrArray *completions; /* GdCompletion, a few at most, for the last word or the next */
    GdPlace completing;
    GHashTable *places; /* private */
} GdTyped;

/* Takes any bytes, changes nothing, and never returns NULL. */
GdTyped *gd_typed_parse(const GdView *view, const char *line);
void gd_typed_free(GdTyped *typed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdTyped, gd_typed_free)

/* Where the line gave a GdOutcome's `culprit`. FALSE if it did not. */
gboolean gd_typed_locate(const GdTyped *typed, const char *culprit, GdPlace *place);
/* How to type a procedure: "f UNIT TARGET RANGE [ROUNDS] [cover]". */
char *gd_typed_usage(const GdProcedure *procedure);
