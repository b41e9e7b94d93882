/* An expression that is being read, as the files that read its parts share it. */
#pragma once

#include "pack.h"

typedef struct {
    PackScope *scope;
    const GdNode *node;
    const char *source, *at;
    const GdChoice *words; /* those that may stand here without quotes */
    int depth;
    gboolean failed;
    gboolean rolls; /* a step wants a number of it, so dice in it are rolled */
} Parser;

void parser_skip_space(Parser *parser);
/* Takes a sign, or a whole word. */
gboolean parser_take(Parser *parser, const char *token);
/* NULL if no name comes next. */
const char *parser_take_name(Parser *parser);

PackExpr *parser_make(Parser *parser, PackOperation operation, PackKind kind, const PackExpr *a,
                      const PackExpr *b);
/* Stands for a part that has a mistake. It fits any type, so that no second mistake follows. */
PackExpr *parser_broken(Parser *parser);
/* Notes a mistake after which the rest cannot be read. */
PackExpr *parser_give_up(Parser *parser, const char *cause);
/* `expr`, or a broken part if it is no number. */
PackExpr *parser_need_number(Parser *parser, PackExpr *expr);
/* The kind of number that holds both. */
PackKind parser_wider(const PackExpr *a, const PackExpr *b);

/* literals.c: a number, and the word after an opening quotation mark. */
PackExpr *pack_parse_number(Parser *parser);
PackExpr *pack_parse_quoted(Parser *parser);
/* functions.c: what is between the brackets that follow `name`. */
PackExpr *pack_parse_function(Parser *parser, const char *name);
/* expression.c: a whole expression, in which `words` need no quotes. */
PackExpr *pack_parse_any(Parser *parser, const GdChoice *words);
