/* How an element reads as a sentence with blanks. One that has no sentence is edited as source. */
#pragma once

#include "blanks.h"

#define GD_MAX_CLAUSES 12

typedef struct {
    const char *elements; /* with spaces between */
    const char *words;    /* a label, with the keys of its blanks between braces */
    /* The same, each shown once it says something, and otherwise offered in a menu. */
    const char *clauses[GD_MAX_CLAUSES];
    const char *holds; /* the group of patterns that can be added inside it, or NULL */
    gboolean (*fits)(const GdNode *node); /* NULL always does */
} GdSentence;

const GdSentence *gd_sentence_for(const GdNode *node);

/* A stretch of a sentence: some words, or else a blank. */
typedef struct {
    char *words;
    const GdBlank *blank;
} GdStretch;

/* In today's language, unless its translation has other blanks. An array that owns its GdPieces. */
GPtrArray *gd_sentence_pieces(const char *words);
/* Whether a node has anything that a clause would show. */
gboolean gd_clause_is_used(const char *clause, const GdNode *node);
/* For a menu: "Only if …". */
char *gd_clause_title(const char *clause);
/* GdBlanks for the attributes that its sentence has no words for, and the inputs that it can pass.
 */
GArray *gd_sentence_loose_blanks(const GdNode *node);
/* The blank of its sentence that shows an attribute, or NULL. */
const GdBlank *gd_sentence_blank_for(const GdNode *node, const char *attribute);
