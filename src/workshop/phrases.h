/* Expressions in the GM's own words: `up(unit.figures / 2)` is "round up(Unit's figures ÷ 2)".
 * Whatever has no phrase is left as it is, in both directions, so nothing is ever lost. */
#pragma once

#include "node.h"

typedef enum {
    GD_MEANS_NUMBER = 1 << 0,
    GD_MEANS_CONDITION = 1 << 1,
    GD_MEANS_WORD = 1 << 2, /* one of several choices */
    GD_MEANS_UNIT = 1 << 3,
    GD_MEANS_FIGURE = 1 << 4,
    GD_MEANS_COMMAND = 1 << 5,
    GD_MEANS_SIDE = 1 << 6,
    GD_MEANS_GROUP = 1 << 7,
    GD_MEANS_CHOICE = 1 << 8, /* what a word can be */
    GD_MEANS_FUNCTION = 1 << 9,
    GD_MEANS_ARITHMETIC = 1 << 10,
    GD_MEANS_COMPARISON = 1 << 11,
    GD_MEANS_LINK = 1 << 12, /* and, or */
    GD_MEANS_SETTABLE = 1 << 13,
} GdMeaning;

#define GD_MEANS_VALUE (GD_MEANS_NUMBER | GD_MEANS_WORD | GD_MEANS_CHOICE | GD_MEANS_CONDITION)

/* A line of a menu. */
typedef struct {
    char *words, *value;
    gboolean unfinished;   /* something more must be picked after it */
    gboolean takes_number; /* its words are a number, for which another may be typed */
} GdSuggestion;

GPtrArray *gd_suggestions_new(void);
GdSuggestion *gd_suggestions_add(GPtrArray *offers, const char *words, const char *value);

typedef struct GdPhrases GdPhrases;

/* What can be said anywhere in the part that a node is in. Good until the tree changes. */
GdPhrases *gd_phrases_new(const GdNode *node);
void gd_phrases_free(GdPhrases *phrases);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdPhrases, gd_phrases_free)

char *gd_phrases_say(const GdPhrases *phrases, const char *expression);
char *gd_phrases_read(const GdPhrases *phrases, const char *words);
/* The same for the expressions between the braces of a sentence. */
char *gd_phrases_say_prose(const GdPhrases *phrases, const char *prose);
char *gd_phrases_read_prose(const GdPhrases *phrases, const char *words);

/* Adds what `node` can name that has one of those meanings. The values are expressions. */
void gd_phrases_list(const GdPhrases *phrases, const GdNode *node, GdMeaning meanings,
                     GPtrArray *offers);
/* Adds the ways to go on with an expression. Each value is the whole of the new one. */
void gd_phrases_continue(const GdPhrases *phrases, const GdNode *node, GdMeaning wanted,
                         const char *expression, GPtrArray *offers);

/* The <choice>s or other parts that a stat, an input or a chart can be. Unref the array. */
GPtrArray *gd_part_choices(const GdNode *node);
/* The ids of the numbers that any weapon has. Unref the array. */
GPtrArray *gd_weapon_columns(const GdNode *root);
char *gd_weapon_column_title(const GdNode *root, const char *id);
