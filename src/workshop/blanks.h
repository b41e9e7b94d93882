/* A blank in a sentence or a cell of a table: one thing about an element that the GM can fill in.
 * Most are one attribute. */
#pragma once

#include "phrases.h"
#include "procedure.h"
#include "workshop.h"

typedef enum {
    GD_BLANK_NAME, /* the label, which a new part's id follows */
    GD_BLANK_TEXT,
    GD_BLANK_PROSE, /* may hold {expressions} */
    GD_BLANK_NUMBER,
    GD_BLANK_SWITCH,
    GD_BLANK_CHOICE,
    GD_BLANK_EXPRESSION,
} GdBlankKind;

typedef struct GdBlank GdBlank;

struct GdBlank {
    const char *key;       /* as sentences have it between braces */
    const char *attribute; /* that holds it, or a piece of it. NULL is the element's text */
    const char *name;      /* a label */
    GdBlankKind kind;
    GdMeaning meaning; /* of an expression, or of the phrases that are a choice's */
    const char *empty; /* a label for what it means while empty; NULL if it must be filled in */
    const GdChoice *choices; /* without `empty`, the first is the default */
    const char *parts;       /* the elements whose ids are choices too */
    /* For a blank that is not simply its attribute. */
    char *(*get)(const GdBlank *blank, const GdNode *node);
    void (*set)(const GdBlank *blank, GdNode *node, const char *value);
    void (*list)(const GdBlank *blank, const GdNode *node, GPtrArray *offers);
};

const GdBlank *gd_blank_find(const char *key);
/* These are made for the occasion, and their strings last for ever. */
GdBlank gd_blank_of_attribute(const char *attribute, const char *name, GdBlankKind kind);
/* A <type>'s value of a <stat> or a <state>. */
GdBlank gd_blank_of_value(const GdNode *field);

/* As the source has it; "" if it is empty. */
char *gd_blank_value(const GdBlank *blank, const GdNode *node);
/* As the GM reads it. */
char *gd_blank_words(const GdBlank *blank, const GdNode *node, const GdPhrases *phrases);
/* A value for the words that he has typed. */
char *gd_blank_read(const GdBlank *blank, const char *words, const GdPhrases *phrases);
/* Its menu: an array that owns its GdSuggestions. */
GPtrArray *gd_blank_offers(const GdBlank *blank, const GdNode *node, const GdPhrases *phrases);
/* Sets a value and commits. */
void gd_blank_fill(const GdBlank *blank, GdWorkshop *workshop, GdNode *node, const char *value);
