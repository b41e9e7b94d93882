/* What phrases.c and vocabulary.c share. */
#pragma once

#include "phrases.h"

typedef struct {
    char *expression, *words;
    GdMeaning meaning;
    const GdNode *step;    /* that gives it a value, if it has none before; or NULL */
    const GdNode *choices; /* for gd_part_choices(), if it is a word; or NULL */
} GdPhrase;

/* An array that owns its GdPhrases, the likeliest first. Two may have the same words. */
GPtrArray *gd_vocabulary_of(const GdNode *part);
