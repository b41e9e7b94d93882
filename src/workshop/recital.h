/* A pack's steps as sentences for paper: no blanks, no ids and no book-keeping. */
#pragma once

#include "node.h"

typedef struct {
    char *words;
    int depth; /* 0 is a heading, 1 a step, and 2 a step within that */
} GdRecitalLine;

/* Some parts, each under its heading, and then the follow-ons, charts with steps and formulas that
 * they lead to. An array that owns its GdRecitalLines. */
GPtrArray *gd_recite_parts(const GPtrArray *parts);
/* One sentence, such as that of a <victory>. */
char *gd_recite(const GdNode *part);
