/* What an author writes in good faith and would otherwise get wrong in silence. */
#pragma once

#include "pack.h"

/* alternatives.c */

/* After "is": reads `1 or 2`, `1-3`, `5+` or `line or column` as one condition of `left`, and moves
 * `at` past it. NULL if something else stands there, one plain value included. */
PackExpr *pack_parse_alternatives(PackScope *scope, const PackExpr *left, const char **at,
                                  gboolean commas);
/* Points out a number or a word that stands by itself beside "and" or "or". */
void pack_check_condition(Pack *pack, const PackExpr *condition, const char *source);

/* ranges.c */

/* Takes the 3-4 or 5+ that ends the brackets of showing(). */
gboolean pack_take_faces(Pack *pack, const GdNode *node, const char **at, PackExpr **from,
                         PackExpr **to);
/* The 4 of at-least="4-6", or the 2 of fails-on="1-2". `source` is the attribute's own string.
 * NULL if it is no such range. */
PackExpr *pack_end_of_range(Pack *pack, const GdNode *step, const char *source);
/* Points out a range that stands by itself at `at`, where it is a subtraction. */
void pack_check_range(Pack *pack, const GdNode *node, const char *source, const char *at);

/* quoted-words.c: a formula, a <let> or a call that gives a quoted word has no list of choices, so
 * the words that it can be are worked out once the whole pack has been read. */

/* Any expression that has been read. */
void pack_note_words(Pack *pack, const PackExpr *expr, PackType wanted, const char *source);
void pack_note_word_comparison(Pack *pack, const PackExpr *a, const PackExpr *b);
/* Whether a formula, a <let> or a <finish> that has been read has this word in quotes. */
gboolean pack_word_is_given(const Pack *pack, const char *word);
void pack_check_words(Pack *pack);

/* slips.c */

/* Reports that would be dropped, misspelt keywords, and distances that are marked in another unit
 * than the rules'. */
void pack_check_slips(Pack *pack);
